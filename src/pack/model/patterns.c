#include "pack/model/patterns.h"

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

int32_t pattern_weight(const struct pattern *pattern, const struct board *board,
                       struct point cell) {
    return pattern->weight(box_flatten(board->box, cell), pattern->period);
}

int32_t pattern_option_weight(const struct pattern *pattern, const struct model *model,
                              uint32_t option) {
    int32_t weight = 0;
    for (uint32_t k = model_option_size(model, option); k-- > 0;)
        weight += pattern_weight(pattern, &model->board, model_option_cell(model, option, k));
    return weight;
}

struct pattern diagonal_pattern(int32_t period) {
    return (struct pattern){RULE_WEIGHTS, "one diagonal in ", some_diagonals, period};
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
                const struct point cell = shape_flattened_cell(&kind->poses[pose], k);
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
        balance -= 3 * (int64_t)pattern_weight(pattern, &model->board, model->cell_points[cell]);
    return balance > 0;
}

struct guide {
    dlx_solver *solver;
    const struct model *model;
    uint32_t *items;
    int32_t *weights;
};

/* One that does not hold for these pieces is left out. */
static dlx_status add_pattern(const struct guide *guide, const struct pattern *pattern,
                              struct patterns *patterns) {
    const struct model *model = guide->model;
    uint32_t groups[MAX_PIECES];
    for (uint32_t group = 0; group < model->group_count; group++)
        groups[group] = group;
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        guide->items[cell] = model->group_count + cell;
        guide->weights[cell] = pattern_weight(pattern, &model->board, model->cell_points[cell]);
    }
    const dlx_status status = dlx_add_weighing(
        guide->solver, guide->items, guide->weights, model->cell_count, groups, model->group_count,
        pattern->rule == RULE_RESIDUES ? (uint32_t)pattern->period : 0);
    if (status == DLX_OK)
        patterns->at[patterns->count++] = *pattern;
    return status == DLX_UNSOUND ? DLX_OK : status;
}

static dlx_status add_patterns(const struct guide *guide, const bool *rules_off,
                               struct patterns *patterns) {
    const struct model *model = guide->model;
    const int32_t length = (int32_t)kind_length(puzzle_longest(model->puzzle));
    const int32_t size = common_size(model->puzzle);
    /* On a whole rectangle the colours of a chessboard are too even to tell anything. */
    const int32_t chess = model->cell_count < model->board.rows * model->board.columns ? 2 : 0;
    /* Of a flattened solid, only the diagonals mean anything. */
    const int32_t flat = model->board.box.layers == 1;
    const struct pattern candidates[] = {
        {RULE_AREA, "all cells", every_cell, 1},
        {RULE_WEIGHTS, "one row in ", some_rows, flat * length},
        {RULE_WEIGHTS, "one column in ", some_columns, flat * length},
        diagonal_pattern(length),
        {RULE_WEIGHTS, "the cells in an even row and column", crossings, flat * 2},
        {RULE_WEIGHTS, "the light squares", some_diagonals, chess},
        {RULE_WEIGHTS, "the dark squares", dark_squares, chess},
        {RULE_RESIDUES, "row numbers modulo ", row_numbers, flat * size},
        {RULE_RESIDUES, "column numbers modulo ", column_numbers, flat * size},
    };
    for (size_t k = 0; k < LENGTH_OF(candidates); k++) {
        const struct pattern *candidate = &candidates[k];
        if (rules_off[candidate->rule] || (candidate->period < 2 && candidate->rule != RULE_AREA))
            continue;
        if (candidate->rule == RULE_WEIGHTS && !is_worth_weighing(model, candidate))
            continue;
        const dlx_status status = add_pattern(guide, candidate, patterns);
        if (status != DLX_OK)
            return status;
    }
    return DLX_OK;
}

/* From each side. The diagonals would save a tenth of the nodes, for twice the searchers to race.
 */
static dlx_status add_sweeps(const struct guide *guide) {
    const struct box box = guide->model->board.box;
    dlx_status status = DLX_OK;
    for (uint32_t sweep = 0; status == DLX_OK && sweep < box_sweep_count(box); sweep++) {
        model_sweep(guide->model, sweep, guide->items);
        status = dlx_branch_on(guide->solver, guide->items, guide->model->cell_count);
    }
    return status;
}

/* Free the guide whatever this returns. */
static dlx_status guide_open(struct guide *guide, dlx_solver *solver, const struct model *model) {
    *guide = (struct guide){solver, model, dlx_allocate(model->cell_count, sizeof(uint32_t)),
                            dlx_allocate(model->cell_count, sizeof(int32_t))};
    return guide->items && guide->weights ? DLX_OK : DLX_NO_MEMORY;
}

static void guide_free(const struct guide *guide) {
    free(guide->items);
    free(guide->weights);
}

dlx_status guide_solver(dlx_solver *solver, const struct model *model, const bool *rules_off,
                        struct patterns *patterns) {
    patterns->count = 0;
    if (model->puzzle->fills || !model->group_count)
        return DLX_OK;
    struct guide guide;
    dlx_status status = guide_open(&guide, solver, model);
    if (status == DLX_OK)
        status = add_sweeps(&guide);
    if (status == DLX_OK)
        status = add_patterns(&guide, rules_off, patterns);
    guide_free(&guide);
    return status;
}

/* With one cell to spare, the parity says what colour that has. With none, it either rules the
 * board out at once or never cuts, since no move changes it. */
static bool parity_can_cut(const struct model *model, const struct pattern *parity) {
    bool reached[MAX_BOARD_CELLS];
    const uint32_t cells = model_reach(model, reached);
    if (cells != model->puzzle->area)
        return cells == model->puzzle->area + 1;
    uint32_t sum = 0;
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        sum += reached[cell] && pattern_weight(parity, &model->board, model->cell_points[cell]);
    for (uint32_t group = 0; group < model->group_count; group++)
        if (model->first_option[group] < model->first_option[group + 1])
            sum += dlx_item_min(model->matrix, group) *
                   (uint32_t)pattern_option_weight(parity, model, model->first_option[group]);
    return sum % 2 != 0;
}

/* Moving, turning or flipping a piece at most swaps its dark and light squares. If it has an even
 * number of cells, that keeps the parity of the dark ones, even where the residues of the rows and
 * columns do not hold. Where both of those do, they imply it. */
dlx_status add_parity(dlx_solver *solver, const struct model *model, const bool *rules_off,
                      struct patterns *patterns) {
    const struct pattern parity = {RULE_RESIDUES, "the chessboard colouring modulo ", dark_squares,
                                   2};
    uint32_t residues = 0;
    for (uint32_t k = 0; k < patterns->count; k++)
        residues += patterns->at[k].rule == RULE_RESIDUES;
    if (rules_off[RULE_RESIDUES] || model->puzzle->fills || !model->group_count || residues == 2 ||
        common_size(model->puzzle) % 2 || !parity_can_cut(model, &parity))
        return DLX_OK;
    struct guide guide;
    dlx_status status = guide_open(&guide, solver, model);
    if (status == DLX_OK)
        status = add_pattern(&guide, &parity, patterns);
    guide_free(&guide);
    return status;
}
