#include "pack/shape.h"

#include "base/array.h"

#include <stdlib.h>

bool motion_is_allowed(uint32_t motion, struct moves moves) {
    return (moves.flip || motion % 2 == 0) && (moves.rotate || motion < 2);
}

struct point point_moved(struct point point, uint32_t motion, uint32_t rows, uint32_t columns) {
    if (motion % 2)
        point.column = (int32_t)columns - 1 - point.column;
    for (uint32_t turn = 0; turn < motion / 2; turn++) {
        const uint32_t height = turn % 2 ? columns : rows;
        point = (struct point){point.column, (int32_t)height - 1 - point.row};
    }
    return point;
}

static int reading_order(const void *left, const void *right) {
    const struct point *a = left, *b = right;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

void shape_normalise(struct shape *shape) {
    qsort(shape->cells, shape->size, sizeof *shape->cells, reading_order);
    const int32_t top = shape->cells[0].row, bottom = shape->cells[shape->size - 1].row;
    int32_t left = INT32_MAX, right = 0;
    for (uint32_t k = 0; k < shape->size; k++) {
        left = shape->cells[k].column < left ? shape->cells[k].column : left;
        right = shape->cells[k].column > right ? shape->cells[k].column : right;
    }
    for (uint32_t k = 0; k < shape->size; k++)
        shape->cells[k] = (struct point){shape->cells[k].row - top, shape->cells[k].column - left};
    shape->rows = (uint32_t)(bottom - top + 1);
    shape->columns = (uint32_t)(right - left + 1);
}

bool shape_moved(const struct shape *shape, uint32_t motion, struct shape *copy) {
    *copy = (struct shape){.cells = dlx_allocate(shape->size, sizeof *copy->cells),
                           .size = shape->size};
    if (!copy->cells)
        return false;
    for (uint32_t k = 0; k < shape->size; k++)
        copy->cells[k] = point_moved(shape->cells[k], motion, shape->rows, shape->columns);
    shape_normalise(copy);
    return true;
}

int shape_compare(const struct shape *left, const struct shape *right) {
    if (left->size != right->size)
        return left->size < right->size ? -1 : 1;
    for (uint32_t k = 0; k < left->size; k++) {
        const struct point a = {left->cells[k].row, left->cells[k].column - left->cells[0].column};
        const struct point b = {right->cells[k].row,
                                right->cells[k].column - right->cells[0].column};
        const int order = reading_order(&a, &b);
        if (order)
            return order;
    }
    return 0;
}

uint32_t shape_stray_cell(const struct shape *shape) {
    /* An empty row above and below spares the tests for the edges. */
    uint64_t cells[MAX_SIDE + 2] = {0}, reached[MAX_SIDE + 2] = {0};
    for (uint32_t k = 0; k < shape->size; k++)
        cells[shape->cells[k].row + 1] |= UINT64_C(1) << shape->cells[k].column;
    reached[1] = UINT64_C(1) << shape->cells[0].column;
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (uint32_t row = 1; row <= shape->rows; row++) {
            const uint64_t near =
                reached[row] << 1 | reached[row] >> 1 | reached[row - 1] | reached[row + 1];
            spreading |= (near & cells[row] & ~reached[row]) != 0;
            reached[row] |= near & cells[row];
        }
    }
    uint32_t index = 0;
    while (index < shape->size &&
           reached[shape->cells[index].row + 1] >> shape->cells[index].column & 1)
        index++;
    return index;
}
