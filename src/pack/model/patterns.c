#include "pack/model/patterns.h"

#include "base/number.h"

#include <stdlib.h>

/* The patterns see a solid flattened, so only its diagonals mean anything to them. */
static int32_t flat_weight(const struct pattern *pattern, struct point cell) {
    return pattern->weight((struct location){{0, cell.row, cell.column}}, pattern->period);
}

int32_t pattern_weight(const struct pattern *pattern, const struct board *board,
                       struct point cell) {
    return flat_weight(pattern, box_flatten(board->box, cell));
}

int32_t pattern_option_weight(const struct pattern *pattern, const struct model *model,
                              uint32_t option) {
    int32_t weight = 0;
    for (uint32_t k = model_option_size(model, option); k-- > 0;)
        weight += pattern_weight(pattern, &model->board, model_option_cell(model, option, k));
    return weight;
}

static int32_t common_size(const struct puzzle *puzzle) {
    uint64_t divisor = 0;
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        divisor = greatest_common_divisor(divisor, puzzle->kinds[kind].poses[0].size);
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
                weight +=
                    flat_weight(pattern, (struct point){cell.row + shift / pattern->period,
                                                        cell.column + shift % pattern->period});
            }
            least = weight < least ? weight : least;
        }
    return least;
}

static bool is_tight(const struct model *model, const struct pattern *pattern) {
    double owed = 0, available = 0;
    for (const struct kind *kind = model->puzzle->kinds;
         kind < model->puzzle->kinds + model->puzzle->kind_count; kind++)
        owed += (double)least_weight(kind, pattern) * kind->copies;
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        available += pattern_weight(pattern, &model->board, model->cell_points[cell]);
    return is_worth_weighing(owed, available);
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
    const bool is_flat = model->board.box.layers == 1;
    const struct patterns candidates = dlx_list_patterns((struct pattern_clues){
        .length = (int32_t)kind_length(puzzle_longest(model->puzzle)),
        .common_size = common_size(model->puzzle),
        .has_holes = model->cell_count < model->board.rows * model->board.columns,
        .has_axis = {[ROW] = is_flat, [COLUMN] = is_flat}});
    dlx_status status = DLX_OK;
    for (const struct pattern *own = candidates.at;
         status == DLX_OK && own < candidates.at + candidates.count; own++)
        if (!rules_off[own->rule] && (own->rule != RULE_WEIGHTS || is_tight(model, own)))
            status = add_pattern(guide, own, patterns);
    return status;
}

/* From each side. The diagonals would save a tenth of the nodes, for twice the searchers to race.
 */
static dlx_status add_orders(const struct guide *guide) {
    const struct box box = guide->model->board.box;
    dlx_status status = DLX_OK;
    for (uint32_t order = 0; status == DLX_OK && order < box_order_count(box); order++) {
        model_cell_order(guide->model, order, guide->items);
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
        status = add_orders(&guide);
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
    const struct pattern parity = dlx_parity_pattern();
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
