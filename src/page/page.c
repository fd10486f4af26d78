#include "page/page.h"

#include "view/answers/pictures.h"
#include "view/escape.h"

/* Made by embed.sh. It defines explorer_style, explorer_body and explorer_script. */
#include "explorer.inc"

void page_begin(FILE *out, const char *program, const char *file) {
    fprintf(out,
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<link rel=\"icon\" href=\"data:,\">\n<title>%s: ",
            program);
    put_xml(out, file);
    fprintf(out,
            "</title>\n<style>\n%s</style>\n</head>\n<body>\n%s"
            "<script type=\"application/x-ndjson\" id=\"trace\">\n",
            (const char *)explorer_style, (const char *)explorer_body);
}

void page_end(FILE *out, const struct picture *answer) {
    fputs("</script>\n<script type=\"application/json\" id=\"final-board\" data-shades=\"", out);
    /* A letter for each cell. Copies that touch have the same name, but not the same shade. */
    for (uint32_t row = 0; answer && row < answer->rows; row++)
        for (uint32_t column = 0; column < answer->columns; column++)
            putc(is_piece_cell(answer->cells[row][column]) ? 'a' + answer->shades[row][column] % 26
                                                           : '.',
                 out);
    fputs("\">", out);
    if (answer)
        write_json_rows(out, answer);
    else
        fputs("null", out);
    fprintf(out, "</script>\n<script type=\"module\">\n%s</script>\n</body>\n</html>\n",
            (const char *)explorer_script);
}
