#include "view/pictures.h"

#include "base/array.h"

enum { CELL_PIXELS = 32, GAP_PIXELS = 16 };

/* Light enough for black letters, which tell the pieces apart where colour cannot. */
static const struct ink {
    uint8_t terminal;
    const char *web;
} inks[] = {{117, "#87d7ff"}, {215, "#ffaf5f"}, {114, "#87d787"}, {218, "#ffafd7"},
            {228, "#ffff87"}, {147, "#afafff"}, {209, "#ff875f"}, {79, "#5fd7af"},
            {180, "#d7af87"}, {75, "#5fafff"},  {149, "#afd75f"}, {176, "#d787d7"},
            {252, "#d0d0d0"}};

static bool is_piece(char cell) {
    return cell != EMPTY_CELL && cell != NO_CELL;
}

static const struct ink *ink_of(char letter) {
    return &inks[(unsigned char)letter % LENGTH_OF(inks)];
}

void write_picture(FILE *out, const struct picture *picture, bool coloured) {
    for (uint32_t row = 0; row < picture->rows; row++) {
        for (const char *cell = picture->cells[row]; *cell; cell++)
            if (coloured && is_piece(*cell))
                fprintf(out, "\033[38;5;16;48;5;%um%c\033[0m", ink_of(*cell)->terminal, *cell);
            else
                putc(*cell, out);
        putc('\n', out);
    }
}

void write_json_rows(FILE *out, const struct picture *picture) {
    for (uint32_t row = 0; row < picture->rows; row++)
        fprintf(out, "%c\"%s\"", row ? ',' : '[', picture->cells[row]);
    putc(']', out);
}

void write_json_packing(FILE *out, const struct model *model, const struct packing *packing) {
    struct picture picture;
    model_draw(model, packing, &picture);
    fputs("{\"board\":", out);
    write_json_rows(out, &picture);
    for (uint32_t piece = 0; piece < model->puzzle->piece_count; piece++) {
        const uint32_t option = model_option_of(model, packing, piece);
        fprintf(out, "%s{\"letter\":\"%c\",\"cells\":", piece ? "," : ",\"pieces\":[",
                piece_letter(piece));
        for (uint32_t k = 0; k < model_option_size(model, option); k++) {
            const struct point cell = model_option_cell(model, option, k);
            fprintf(out, "%c[%d,%d]", k ? ',' : '[', cell.row, cell.column);
        }
        fputs("]}", out);
    }
    fputs("]}", out);
}

static char cell_at(const struct picture *picture, uint32_t row, uint32_t column) {
    return (char)(row < picture->rows && column < picture->columns ? picture->cells[row][column]
                                                                   : NO_CELL);
}

static void draw_board(FILE *out, const struct picture *picture) {
    for (uint32_t at = 0; at < picture->rows * picture->columns; at++) {
        const uint32_t row = at / picture->columns, column = at % picture->columns;
        const char cell = picture->cells[row][column];
        if (cell != NO_CELL)
            fprintf(out, "<rect x=\"%u\" y=\"%u\" width=\"%d\" height=\"%d\" fill=\"%s\"/>",
                    column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS,
                    is_piece(cell) ? ink_of(cell)->web : "#f8f9fa");
        if (is_piece(cell))
            fprintf(out, "<text x=\"%u\" y=\"%u\">%c</text>\n",
                    column * CELL_PIXELS + CELL_PIXELS / 2, row * CELL_PIXELS + CELL_PIXELS / 2 + 5,
                    cell);
    }
    /* A line wherever two neighbours differ. Row or column -1 wraps round, to off the board. */
    fputs("<path stroke=\"#212529\" stroke-width=\"2\" stroke-linecap=\"square\" d=\"", out);
    for (uint32_t row = 0; row <= picture->rows; row++)
        for (uint32_t column = 0; column <= picture->columns; column++) {
            const char cell = cell_at(picture, row, column);
            if (cell != cell_at(picture, row - 1, column))
                fprintf(out, "M%u %uh%d", column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS);
            if (cell != cell_at(picture, row, column - 1))
                fprintf(out, "M%u %uv%d", column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS);
        }
    fputs("\"/>\n", out);
}

void write_svg_packings(FILE *out, const struct model *model, const struct packing *packings,
                        size_t count) {
    const size_t step_x = model->board.columns * CELL_PIXELS + GAP_PIXELS;
    const size_t step_y = model->board.rows * CELL_PIXELS + GAP_PIXELS;
    const size_t fitting = 1 + 1000 / step_x, across = count < fitting ? count : fitting;
    const size_t width = across * step_x, height = (count + fitting - 1) / fitting * step_y;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" viewBox=\"0 0 "
            "%zu %zu\" "
            "font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            width, height, width, height);
    for (size_t k = 0; k < count; k++) {
        struct picture picture;
        model_draw(model, &packings[k], &picture);
        fprintf(out, "<g transform=\"translate(%zu %zu)\">\n",
                k % fitting * step_x + GAP_PIXELS / 2, k / fitting * step_y + GAP_PIXELS / 2);
        draw_board(out, &picture);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
}
