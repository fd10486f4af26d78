#include "pack/patterns.h"

#include "base/array.h"

#include <stdlib.h>

static int32_t every_cell(struct point cell, int32_t period) {
    (void)cell;
    return period;
}

/* A bar as long as the period crosses one of these lines wherever it lies. The last line of each
 * period is taken, because a board has the fewest of those. */
static int32_t some_rows(struct point cell, int32_t period) {
    return cell.row % period == period - 1;
}

static int32_t some_columns(struct point cell, int32_t period) {
    return cell.column % period == period - 1;
}

static int32_t some_diagonals(struct point cell, int32_t period) {
    return (cell.row + cell.column) % period == period - 1;
}

/* A square, an S or a Z covers one of these wherever it lies. */
static int32_t crossings(struct point cell, int32_t period) {
    return some_rows(cell, period) && some_columns(cell, period);
}

static int32_t dark_squares(struct point cell, int32_t period) {
    return !some_diagonals(cell, period);
}

/* Moving a piece of n cells changes either sum by a multiple of n. */
static int32_t row_numbers(struct point cell, int32_t period) {
    return (cell.row + 1) % period;
}

static int32_t column_numbers(struct point cell, int32_t period) {
    return (cell.column + 1) % period;
}

/* The greatest common divisor of the sizes of the pieces. */
static int32_t common_size(const struct puzzle *puzzle) {
    uint32_t divisor = 0;
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        for (uint32_t other = puzzle->kinds[kind].poses[0].size; other;) {
            const uint32_t remainder = divisor % other;
            divisor = other;
            other = remainder;
        }
    return (int32_t)divisor;
}

/* The least that a kind can weigh, wherever it lies. The patterns repeat, so few places need
 * trying. */
static int32_t least_weight(const struct kind *kind, const struct pattern *pattern) {
    int32_t least = INT32_MAX;
    for (uint32_t pose = 0; pose < kind->pose_count; pose++)
        for (int32_t shift = 0; least > 0 && shift < pattern->period * pattern->period; shift++) {
            int32_t weight = 0;
            for (uint32_t k = 0; k < kind->poses[pose].size; k++) {
                const struct point cell = kind->poses[pose].cells[k];
                weight += pattern->weight((struct point){cell.row + shift / pattern->period,
                                                         cell.column + shift % pattern->period},
                                          pattern->period);
            }
            least = weight < least ? weight : least;
        }
    return least;
}

/* Each weighing slows every node, and one with a quarter to spare hardly ever cuts. */
static bool is_worth_weighing(const struct model *model, const struct pattern *pattern) {
    int64_t balance = 0;
    for (uint32_t kind = 0; kind < model->puzzle->kind_count; kind++)
        balance += 4 * (int64_t)least_weight(&model->puzzle->kinds[kind], pattern) *
                   model->puzzle->kinds[kind].copies;
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        balance -= 3 * (int64_t)pattern->weight(model->cell_points[cell], pattern->period);
    return balance > 0;
}

struct guide {
    dlx_solver *solver;
    const struct model *model;
    uint32_t *items;
    int32_t *weights;
};

static dlx_status add_pattern(const struct guide *guide, const struct pattern *pattern) {
    const struct model *model = guide->model;
    uint32_t payers[MAX_PIECES];
    for (uint32_t group = 0; group < model->group_count; group++)
        payers[group] = group;
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        guide->items[cell] = model->group_count + cell;
        guide->weights[cell] = pattern->weight(model->cell_points[cell], pattern->period);
    }
    return dlx_add_weighing(guide->solver, guide->items, guide->weights, model->cell_count, payers,
                            model->group_count,
                            pattern->rule == RULE_RESIDUES ? (uint32_t)pattern->period : 0);
}

static dlx_status add_patterns(const struct guide *guide, const bool *rules_off,
                               struct patterns *patterns) {
    const struct model *model = guide->model;
    const int32_t length = (int32_t)kind_length(puzzle_longest(model->puzzle));
    const int32_t size = common_size(model->puzzle);
    /* On a whole rectangle the colours of a chessboard are too even to tell anything. */
    const int32_t chess = model->cell_count < model->board.rows * model->board.columns ? 2 : 0;
    const struct pattern candidates[] = {
        {RULE_AREA, "all cells", every_cell, 1},
        {RULE_WEIGHTS, "one row in ", some_rows, length},
        {RULE_WEIGHTS, "one column in ", some_columns, length},
        {RULE_WEIGHTS, "one diagonal in ", some_diagonals, length},
        {RULE_WEIGHTS, "the cells in an even row and column", crossings, 2},
        {RULE_WEIGHTS, "the light squares", some_diagonals, chess},
        {RULE_WEIGHTS, "the dark squares", dark_squares, chess},
        {RULE_RESIDUES, "row numbers modulo ", row_numbers, size},
        {RULE_RESIDUES, "column numbers modulo ", column_numbers, size},
    };
    patterns->count = 0;
    for (size_t k = 0; k < LENGTH_OF(candidates); k++) {
        const struct pattern *candidate = &candidates[k];
        if (rules_off[candidate->rule] || (candidate->period < 2 && candidate->rule != RULE_AREA))
            continue;
        if (candidate->rule == RULE_WEIGHTS && !is_worth_weighing(model, candidate))
            continue;
        const dlx_status status = add_pattern(guide, candidate);
        if (status == DLX_OK)
            patterns->at[patterns->count++] = *candidate;
        else if (status != DLX_UNSOUND)
            return status;
    }
    return DLX_OK;
}

/* Suggests filling the board from each of its four sides. */
static dlx_status add_sweeps(const struct guide *guide) {
    const struct model *model = guide->model;
    const uint32_t rows = model->board.rows, columns = model->board.columns;
    dlx_status status = DLX_OK;
    for (uint32_t side = 0; status == DLX_OK && side < 4; side++) {
        const bool by_rows = side == 0 || side == 3, backwards = side >= 2;
        const uint32_t lines = by_rows ? rows : columns, length = by_rows ? columns : rows;
        uint32_t count = 0;
        for (uint32_t at = 0; at < rows * columns; at++) {
            const uint32_t line = backwards ? lines - 1 - at / length : at / length;
            const uint32_t item = model->cell_items[by_rows ? line * columns + at % length
                                                            : at % length * columns + line];
            if (item != DLX_NONE)
                guide->items[count++] = item;
        }
        status = dlx_branch_on(guide->solver, guide->items, count);
    }
    return status;
}

dlx_status guide_solver(dlx_solver *solver, const struct model *model, const bool *rules_off,
                        struct patterns *patterns) {
    const struct guide guide = {solver, model, dlx_allocate(model->cell_count, sizeof(uint32_t)),
                                dlx_allocate(model->cell_count, sizeof(int32_t))};
    dlx_status status = guide.items && guide.weights ? add_sweeps(&guide) : DLX_NO_MEMORY;
    if (status == DLX_OK)
        status = add_patterns(&guide, rules_off, patterns);
    free(guide.items);
    free(guide.weights);
    return status;
}
