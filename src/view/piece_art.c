#include "view/piece_art.h"

#include <string.h>

enum { INDENT = 4, GAP = 3, LINE_WIDTH = 80 };

static size_t width_of(const struct figure *figure) {
    const size_t caption = strlen(figure->caption);
    return GAP + (caption > figure->shape->columns ? caption : figure->shape->columns);
}

/* Pads the line, which has got to *column, as far as `wanted`. */
static void move_to(FILE *out, size_t *column, size_t wanted) {
    for (; *column < wanted; ++*column)
        putc(' ', out);
}

/* A shape's cells are in reading order, so each line is written from left to right. */
static void draw_line(FILE *out, const struct figure *figures, uint32_t count, int32_t row) {
    size_t column = 0, left = INDENT;
    for (const struct figure *figure = figures; figure < figures + count; figure++) {
        for (uint32_t k = 0; k < figure->shape->size; k++)
            if (figure->shape->cells[k].row == row) {
                move_to(out, &column, left + (size_t)figure->shape->cells[k].column);
                putc(figure->letter, out);
                column++;
            }
        left += width_of(figure);
    }
    putc('\n', out);
}

static void draw_captions(FILE *out, const struct figure *figures, uint32_t count) {
    size_t column = 0, left = INDENT;
    for (const struct figure *figure = figures; figure < figures + count; figure++) {
        if (*figure->caption) {
            move_to(out, &column, left);
            fputs(figure->caption, out);
            column += strlen(figure->caption);
        }
        left += width_of(figure);
    }
    fputs(column ? "\n" : "", out);
}

void draw_figures(FILE *out, const struct figure *figures, uint32_t count) {
    for (uint32_t start = 0, end = 0; start < count; start = end) {
        size_t width = INDENT;
        uint32_t rows = 0;
        for (; end < count && (end == start || width + width_of(&figures[end]) <= LINE_WIDTH);
             end++) {
            width += width_of(&figures[end]);
            rows = figures[end].shape->rows > rows ? figures[end].shape->rows : rows;
        }
        fputs(start ? "\n" : "", out);
        for (uint32_t row = 0; row < rows; row++)
            draw_line(out, figures + start, end - start, (int32_t)row);
        draw_captions(out, figures + start, end - start);
    }
}
