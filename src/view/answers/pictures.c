#include "view/answers/pictures.h"

enum { CELL_PIXELS = 32, GAP_PIXELS = 16 };

/* Light enough for black letters, which tell the pieces apart where colour cannot. By CIEDE2000 any
 * two are over 14 apart, those of the pentominoes' names 19, and the first eight 25. */
static const struct ink {
    uint8_t terminal;
    const char *web;
} inks[SHADE_COUNT] = {{105, "#8787ff"}, {166, "#d75f00"}, {191, "#d7ff5f"}, {36, "#00af87"},
                       {212, "#ff87d7"}, {38, "#00afd7"},  {100, "#878700"}, {223, "#ffd7af"},
                       {197, "#ff005f"}, {102, "#878787"}, {217, "#ffafaf"}, {51, "#00ffff"},
                       {144, "#afaf87"}, {209, "#ff875f"}, {32, "#0087d7"},  {220, "#ffd700"},
                       {158, "#afffd7"}, {153, "#afd7ff"}, {146, "#afafd7"}, {48, "#00ff87"},
                       {70, "#5faf00"},  {225, "#ffd7ff"}, {172, "#d78700"}, {138, "#af8787"},
                       {134, "#af5fd7"}, {230, "#ffffd7"}};

static const struct ink *ink_at(const struct picture *picture, uint32_t row, uint32_t column) {
    return &inks[picture->shades[row][column] % SHADE_COUNT];
}

void write_picture(FILE *out, const struct picture *picture, bool coloured) {
    for (uint32_t row = 0; row < picture->rows; row++) {
        for (uint32_t column = 0; column < picture->columns; column++) {
            const char cell = picture->cells[row][column];
            if (coloured && is_piece_cell(cell))
                fprintf(out, "\033[38;5;16;48;5;%um%c\033[0m",
                        ink_at(picture, row, column)->terminal, cell);
            else
                putc(cell, out);
        }
        putc('\n', out);
    }
}

void write_json_rows(FILE *out, const struct picture *picture) {
    for (uint32_t row = 0; row < picture->rows; row++)
        fprintf(out, "%c\"%s\"", row ? ',' : '[', picture->cells[row]);
    putc(']', out);
}

static void write_json_cells(FILE *out, const struct point *cells, uint32_t size) {
    for (uint32_t k = 0; k < size; k++)
        fprintf(out, "%c[%d,%d]", k ? ',' : '[', cells[k].row, cells[k].column);
    putc(']', out);
}

void write_json_hint(FILE *out, const struct hint *hint) {
    fprintf(out, "{\"letter\":\"%c\",\"hint\":true,\"cells\":", hint->name);
    write_json_cells(out, hint->cells, hint->size);
    putc('}', out);
}

void write_json_packing(FILE *out, const struct model *model, const struct packing *packing) {
    const struct puzzle *puzzle = model->puzzle;
    struct picture picture;
    model_draw(model, packing, &picture);
    fputs("{\"board\":", out);
    write_json_rows(out, &picture);
    fputs(",\"pieces\":[", out);
    for (size_t hint = 0; hint < puzzle->hints.count; hint++) {
        fputs(hint ? "," : "", out);
        write_json_hint(out, &puzzle->hints.at[hint]);
    }
    struct point cells[MAX_BOARD_CELLS];
    for (uint32_t entry = 0; entry < packing->count; entry++) {
        fprintf(out, "%s{\"letter\":\"%c\",\"cells\":", entry || puzzle->hints.count ? "," : "",
                puzzle->pieces[packing->pieces[entry]].name);
        write_json_cells(out, cells,
                         model_option_cells(model, model_option_of(model, packing, entry), cells));
        putc('}', out);
    }
    fputs("]}", out);
}

static bool is_drawn(char cell) {
    return cell != NO_CELL && cell != WALL_CELL;
}

/* A number that two neighbours share only if no line is to come between them. */
static uint32_t region_at(const struct picture *picture, uint32_t row, uint32_t column) {
    if (row >= picture->rows || column >= picture->columns ||
        !is_drawn(picture->cells[row][column]))
        return 0;
    return (uint32_t)picture->shades[row][column] << 8 | (unsigned char)picture->cells[row][column];
}

static void draw_board(FILE *out, const struct picture *picture) {
    for (uint32_t at = 0; at < picture->rows * picture->columns; at++) {
        const uint32_t row = at / picture->columns, column = at % picture->columns;
        const char cell = picture->cells[row][column];
        if (is_drawn(cell))
            fprintf(out, "<rect x=\"%u\" y=\"%u\" width=\"%d\" height=\"%d\" fill=\"%s\"/>",
                    column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS,
                    is_piece_cell(cell) ? ink_at(picture, row, column)->web : "#f8f9fa");
        if (is_piece_cell(cell))
            fprintf(out, "<text x=\"%u\" y=\"%u\">%c</text>\n",
                    column * CELL_PIXELS + CELL_PIXELS / 2, row * CELL_PIXELS + CELL_PIXELS / 2 + 5,
                    cell);
    }
    /* A line wherever two neighbours differ. Row or column -1 wraps round, to off the board. */
    fputs("<path stroke=\"#212529\" stroke-width=\"2\" stroke-linecap=\"square\" d=\"", out);
    for (uint32_t row = 0; row <= picture->rows; row++)
        for (uint32_t column = 0; column <= picture->columns; column++) {
            const uint32_t region = region_at(picture, row, column);
            if (region != region_at(picture, row - 1, column))
                fprintf(out, "M%u %uh%d", column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS);
            if (region != region_at(picture, row, column - 1))
                fprintf(out, "M%u %uv%d", column * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS);
        }
    fputs("\"/>\n", out);
}

void write_svg_packings(FILE *out, const struct model *model, const uint32_t *words, size_t count) {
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
    for (size_t k = 0; k < count; k++, words += 1 + *words) {
        struct packing packing;
        struct picture picture;
        model_packing(model, words + 1, *words, &packing);
        model_draw(model, &packing, &picture);
        fprintf(out, "<g transform=\"translate(%zu %zu)\">\n",
                k % fitting * step_x + GAP_PIXELS / 2, k / fitting * step_y + GAP_PIXELS / 2);
        draw_board(out, &picture);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
}
