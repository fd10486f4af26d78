#include "pack/model/obstacle.h"

#include <stdio.h>

#define REPORT(obstacle, ...)                                                                      \
    (snprintf((obstacle)->text, sizeof(obstacle)->text, __VA_ARGS__), true)

uint32_t greatest_optional_area(const struct puzzle *puzzle, uint32_t area) {
    /* For each sum: 0 if it cannot be made, or 1 + the fewest copies of the latest kind in it. */
    uint16_t copies[MAX_BOARD_CELLS + 1] = {1};
    for (const struct kind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->kind_count; kind++)
        for (uint32_t sum = 0, size = kind->poses[0].size; sum <= area; sum++)
            if (copies[sum])
                copies[sum] = 1;
            else if (sum >= size && copies[sum - size] &&
                     copies[sum - size] <= kind->most - kind->copies)
                copies[sum] = (uint16_t)(copies[sum - size] + 1);
    while (!copies[area])
        area--;
    return area;
}

uint64_t area_of_all_copies(const struct puzzle *puzzle) {
    uint64_t area = 0;
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        area += (uint64_t)puzzle->kinds[kind].most * puzzle->kinds[kind].poses[0].size;
    return area;
}

static bool find_wrong_area(const struct model *model, struct obstacle *obstacle) {
    const struct puzzle *puzzle = model->puzzle;
    const uint32_t cells = model->cell_count;
    if (cells < puzzle->area)
        return REPORT(obstacle, "too few cells: it has %u%s, and the pieces%s have %s%u", cells,
                      puzzle->hints.count ? " free" : "", puzzle->hints.count ? " left" : "",
                      puzzle->fills ? "at least " : "", puzzle->area);
    if (!puzzle->fills ||
        puzzle->area + greatest_optional_area(puzzle, cells - puzzle->area) == cells)
        return false;
    const uint64_t most = area_of_all_copies(puzzle);
    if (most < cells)
        return REPORT(obstacle,
                      "too many cells: all %u must be covered, and the pieces have only %u", cells,
                      (uint32_t)most);
    return REPORT(obstacle,
                  "all %u cells must be covered, and no choice of pieces has exactly that many",
                  cells);
}

static bool has_reserved_cells(const struct board *board) {
    for (uint32_t index = 0; index < board->rows * board->columns; index++)
        if (board_reserves(board, board_point(board, index)))
            return true;
    return false;
}

static bool find_misfit(const struct model *model, struct obstacle *obstacle) {
    for (uint32_t group = 0; group < model->group_count; group++) {
        const struct kind *kind = model_kind_of_group(model, group);
        if (!kind->copies || model->first_option[group] < model->first_option[group + 1])
            continue;
        const char *name = dlx_item_name(model->matrix, group);
        obstacle->kind = kind;
        if (!kind_is_within(kind, model->board.box))
            return REPORT(obstacle, "piece %s is too long or too wide: it fits nowhere", name);
        return REPORT(obstacle, "piece %s fits nowhere: %s is always in its way", name,
                      has_reserved_cells(&model->board) ? "a hole, a hint or a cell to leave empty"
                                                        : "a hole in the board");
    }
    return false;
}

static bool find_unreached_cell(const struct model *model, struct obstacle *obstacle) {
    bool reached[MAX_BOARD_CELLS];
    if (model_reach(model, reached) == model->cell_count)
        return false;
    uint32_t cell = 0;
    while (reached[cell])
        cell++;
    return REPORT(obstacle, "every cell must be covered, but no piece can lie on %s",
                  dlx_item_name(model->matrix, model->group_count + cell));
}

struct share {
    uint32_t marked, cells;
};

static bool is_below(struct share left, struct share right) {
    return left.marked * right.cells < right.marked * left.cells;
}

/* The share of marked cells in a filled board is a mean of the shares in its placements. So it
 * cannot be above all of those, or below all of them. */
static bool find_uneven_marks(const struct model *model, int32_t period,
                              struct obstacle *obstacle) {
    const struct pattern pattern = dlx_diagonal_pattern(period);
    struct share board = {0, model->cell_count};
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        board.marked += (uint32_t)pattern_weight(&pattern, &model->board, model->cell_points[cell]);
    struct share lowest = {1, 0}, highest = {0, 1};
    for (uint32_t option = 0; option < dlx_option_count(model->matrix); option++) {
        const struct share own = {(uint32_t)pattern_option_weight(&pattern, model, option),
                                  model_option_size(model, option)};
        lowest = is_below(lowest, own) ? lowest : own;
        highest = is_below(own, highest) ? highest : own;
        if (!is_below(board, lowest) && !is_below(highest, board))
            return false;
    }
    obstacle->period = period;
    char where[48] = "the light squares of a chessboard";
    if (period > 2 || !box_is_square(model->board.box))
        snprintf(where, sizeof where, "one diagonal in %d", period);
    const bool has_too_many = is_below(highest, board);
    const struct share nearest = has_too_many ? highest : lowest;
    return REPORT(
        obstacle,
        "%u of its %u cells are on %s, but wherever a piece lies, at %s %u in %u of its cells are",
        board.marked, board.cells, where, has_too_many ? "most" : "least", nearest.marked,
        nearest.cells);
}

bool find_obstacle(const struct model *model, const bool *rules_off, struct obstacle *obstacle) {
    obstacle->kind = NULL;
    obstacle->period = 0;
    obstacle->is_about_area =
        !(rules_off && rules_off[RULE_AREA]) && find_wrong_area(model, obstacle);
    if (obstacle->is_about_area || find_misfit(model, obstacle))
        return true;
    if (!model->puzzle->fills || !model->cell_count)
        return false;
    if (find_unreached_cell(model, obstacle))
        return true;
    if (rules_off && rules_off[RULE_WEIGHTS])
        return false;
    const int32_t length = (int32_t)kind_length(puzzle_longest(model->puzzle));
    return find_uneven_marks(model, 2, obstacle) ||
           (length > 2 && find_uneven_marks(model, length, obstacle));
}
