#include "view/answers/piece_art.h"

#include "pack/shapes/board.h"

#include <string.h>

enum { INDENT = 4, GAP = 3, LINE_WIDTH = 80 };

/* 1 if a drawing of the shape must start with a dot, for its cells to have the right forms. */
static size_t lead_of(const struct shape *shape) {
    return shape->phase && lattice_of(shape->lattice)->forms[1];
}

static size_t width_of(const struct figure *figure) {
    const size_t caption = strlen(figure->caption);
    const size_t width = lead_of(figure->shape) + box_width(shape_box(figure->shape));
    return GAP + (caption > width ? caption : width);
}

/* Pads the line, which has got to *column, as far as `wanted`. */
static void move_to(FILE *out, size_t *column, size_t wanted) {
    for (; *column < wanted; ++*column)
        putc(' ', out);
}

static void draw_line(FILE *out, const struct figure *figures, uint32_t count, int32_t row) {
    size_t column = 0, left = INDENT;
    for (const struct figure *figure = figures; figure < figures + count; figure++) {
        const struct shape *shape = figure->shape;
        const struct box box = shape_box(shape);
        if (lead_of(shape) && row < (int32_t)box.rows) {
            move_to(out, &column, left);
            putc(EMPTY_CELL, out);
            column++;
        }
        for (struct point at = {row, 0};
             row < (int32_t)box.rows && at.column < (int32_t)box_width(box); at.column++) {
            const bool is_wall = !box_has(box, position_of(box, at));
            if (!is_wall && !shape_has(shape, position_of(box, at)))
                continue;
            move_to(out, &column, left + lead_of(shape) + (size_t)at.column);
            putc(is_wall ? WALL_CELL : figure->letter, out);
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
