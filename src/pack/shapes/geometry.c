#include "pack/shapes/geometry.h"

#include <stdio.h>

bool box_is_allowed(struct box box) {
    return box_longest_side(box) <= MAX_SIDE && box_volume(box) <= MAX_BOARD_CELLS &&
           box.layers * box.columns <= MAX_LAYERED_COLUMNS;
}

uint32_t box_longest_side(struct box box) {
    const uint32_t side = box.rows > box.columns ? box.rows : box.columns;
    return side > box.layers ? side : box.layers;
}

struct bounds no_bounds(void) {
    return (struct bounds){{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
}

static void widen(int32_t *low, int32_t *high, int32_t value) {
    *low = value < *low ? value : *low;
    *high = value > *high ? value : *high;
}

void bounds_add(struct bounds *bounds, struct position at) {
    widen(&bounds->low.layer, &bounds->high.layer, at.layer);
    widen(&bounds->low.row, &bounds->high.row, at.row);
    widen(&bounds->low.column, &bounds->high.column, at.column);
}

struct box bounds_box(struct bounds bounds) {
    const struct position span = position_minus(bounds.high, bounds.low);
    return (struct box){.layers = (uint32_t)span.layer + 1,
                        .rows = (uint32_t)span.row + 1,
                        .columns = (uint32_t)span.column + 1};
}

int reading_order(const void *left, const void *right) {
    const struct point *a = left, *b = right;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

uint32_t box_neighbours(struct box box, struct point point,
                        struct point neighbours[MAX_NEIGHBOURS]) {
    const struct position at = position_of(box, point);
    const struct cell_form *form = box_form(box, at);
    uint32_t count = 0;
    for (uint32_t k = 0; form && k < form->neighbour_count; k++)
        if (box_has(box, position_plus(at, form->neighbours[k])))
            neighbours[count++] = point_of(box, position_plus(at, form->neighbours[k]));
    return count;
}

bool motion_is_allowed(uint32_t motion, struct moves moves) {
    return (moves.flip || motion % 2 == 0) && (moves.rotate || motion < 2);
}

struct position box_moved(struct box box, struct point point, uint32_t motion) {
    struct position at = position_of(box, point);
    at.column += (int32_t)box.phase;
    at = lattice_of(box.lattice)->moved(at, motion);
    at.column -= (int32_t)box.phase;
    return at;
}

enum axis { LAYERS, ROWS, COLUMNS, AXIS_COUNT };

struct sweep {
    enum axis axes[AXIS_COUNT]; /* the one that changes most slowly comes first */
    bool backwards;             /* along that one */
};

/* A rectangle is swept from each side. A solid is swept along each axis, the longest first. */
static struct sweep sweep_of(struct box box, uint32_t number) {
    if (box.layers == 1)
        return number == 0 || number == 3 ? (struct sweep){{ROWS, COLUMNS, LAYERS}, number >= 2}
                                          : (struct sweep){{COLUMNS, ROWS, LAYERS}, number >= 2};
    const uint32_t sides[AXIS_COUNT] = {box.layers, box.rows, box.columns};
    enum axis sorted[AXIS_COUNT];
    for (uint32_t axis = 0; axis < AXIS_COUNT; axis++) {
        uint32_t rank = 0;
        for (uint32_t other = 0; other < AXIS_COUNT; other++)
            rank += sides[other] > sides[axis] || (sides[other] == sides[axis] && other < axis);
        sorted[rank] = (enum axis)axis;
    }
    return (struct sweep){{sorted[number], sorted[number == 0], sorted[number == 2 ? 1 : 2]},
                          false};
}

uint32_t box_order_count(struct box box) {
    return box.layers == 1 ? 4 : AXIS_COUNT;
}

uint32_t box_narrowest_order(struct box box) {
    return box.layers == 1 && box.columns > box.rows;
}

void box_cell_order(struct box box, uint32_t sweep, struct point *points) {
    const int32_t sides[AXIS_COUNT] = {(int32_t)box.layers, (int32_t)box.rows,
                                       (int32_t)box.columns};
    const struct sweep order = sweep_of(box, sweep);
    const enum axis slow = order.axes[0], middle = order.axes[1], fast = order.axes[2];
    int32_t at[AXIS_COUNT] = {0};
    for (int32_t slice = 0; slice < sides[slow]; slice++) {
        at[slow] = order.backwards ? sides[slow] - 1 - slice : slice;
        for (at[middle] = 0; at[middle] < sides[middle]; at[middle]++)
            for (at[fast] = 0; at[fast] < sides[fast]; at[fast]++)
                *points++ = point_of(box, (struct position){at[LAYERS], at[ROWS], at[COLUMNS]});
    }
}

struct point box_flatten(struct box box, struct point point) {
    const struct position at = position_of(box, point);
    return (struct point){at.row + at.layer, at.column};
}

const char *box_size_text(struct box box, char text[PLACE_TEXT]) {
    if (box.layers > 1)
        snprintf(text, PLACE_TEXT, "%ux%ux%u", box.layers, box.rows, box.columns);
    else
        snprintf(text, PLACE_TEXT, "%ux%u", box.rows, box.columns);
    return text;
}

const char *box_cell_name(struct box box, struct point point, char text[PLACE_TEXT]) {
    const struct position at = position_of(box, point);
    if (box.layers > 1)
        snprintf(text, PLACE_TEXT, "l%dr%dc%d", at.layer + 1, at.row + 1, at.column + 1);
    else
        snprintf(text, PLACE_TEXT, "r%dc%d", at.row + 1, at.column + 1);
    return text;
}

const char *box_cell_words(struct box box, struct point point, char text[PLACE_TEXT]) {
    const struct position at = position_of(box, point);
    if (box.layers > 1)
        snprintf(text, PLACE_TEXT, "layer %d, row %d, column %d", at.layer + 1, at.row + 1,
                 at.column + 1);
    else
        snprintf(text, PLACE_TEXT, "row %d, column %d", at.row + 1, at.column + 1);
    return text;
}

/* Takes a letter and a number from 1 off the front of `rest`. */
static bool take_coordinate(struct span *rest, const char *letter, int32_t *coordinate) {
    if (!dlx_span_starts_like(*rest, letter))
        return false;
    size_t length = 1;
    int32_t number = 0;
    for (; length < rest->length && is_digit(rest->at[length]); length++)
        number = number > MAX_SIDE ? number : 10 * number + (rest->at[length] - '0');
    *rest = (struct span){rest->at + length, rest->length - length};
    *coordinate = number - 1;
    return length > 1;
}

bool box_read_cell_name(struct box box, struct span name, struct position *at) {
    at->layer = 0;
    const bool needs_layer = box.layers > 1 || dlx_span_starts_like(name, "l");
    return (!needs_layer || take_coordinate(&name, "l", &at->layer)) &&
           take_coordinate(&name, "r", &at->row) && take_coordinate(&name, "c", &at->column) &&
           name.length == 0;
}
