#include "pack/solve/cases.h"

#include "base/bit_words.h"

#include <stdlib.h>

/* Each further item adds cases, and each case has the cost of starting a search. */
enum { MOST_ITEMS = 2 };

/* Symmetry k is bit k. The one that moves nothing has no bit. */
typedef uint64_t symmetry_set;

struct divider {
    const struct model *model;
    dlx_solver *solver;
    struct symmetries symmetries;
    uint32_t cells[MAX_BOARD_CELLS]; /* their items, in the order that a search is likely to take */
    uint16_t places[MAX_BOARD_CELLS]; /* of each cell in that order */
    case_solver *solve;
    void *user;
};

/* Those of a group that leave an option as it is; or, past the options, an item. */
static symmetry_set fixing(const struct divider *divider, symmetry_set group, uint32_t index) {
    symmetry_set fixed = 0;
    for (symmetry_set rest = group; rest; rest &= rest - 1)
        if (divider->symmetries.images[lowest_bit(rest)][index] == index)
            fixed |= rest & -rest;
    return fixed;
}

static bool is_open_on(const struct divider *divider, uint32_t option, uint32_t item) {
    for (uint32_t k = 0; k <= model_option_size(divider->model, option); k++)
        if (dlx_option_item(divider->model->matrix, option, k) == item)
            return dlx_is_open(divider->solver, option);
    return false;
}

/* The options to look through for an item. */
struct option_range {
    uint32_t first, end;
};

static struct option_range range_of(const struct model *model, uint32_t item) {
    return item < model->group_count
               ? (struct option_range){model->first_option[item], model->first_option[item + 1]}
               : (struct option_range){0, dlx_option_count(model->matrix)};
}

struct choice {
    uint32_t item;
    symmetry_set group; /* that leaves it where it is */
    uint32_t orbits;
};

/* The more symmetries the better, and then the fewer orbits. They must take a quarter off. */
static void consider(const struct divider *divider, symmetry_set group, uint32_t item,
                     struct choice *best) {
    const struct model *model = divider->model;
    struct choice own = {item, fixing(divider, group, dlx_option_count(model->matrix) + item), 0};
    const uint32_t size = count_bits(own.group), best_size = count_bits(best->group);
    if (!size || size < best_size + (item >= model->group_count))
        return;
    uint32_t options = 0, fixed = 0;
    const struct option_range range = range_of(model, item);
    for (uint32_t option = range.first; option < range.end; option++)
        if (is_open_on(divider, option, item)) {
            options++;
            fixed += 1 + count_bits(fixing(divider, own.group, option));
        }
    own.orbits = fixed / (size + 1); /* by Burnside's lemma */
    if (4 * own.orbits < 3 * options && (size > best_size || own.orbits < best->orbits))
        *best = own;
}

/* A flat board with no single piece is best counted by the sweep engine, for which a case costs as
 * much as the whole. */
static struct choice choose(const struct divider *divider, symmetry_set group, uint32_t depth) {
    const struct model *model = divider->model;
    struct choice best = {0};
    for (uint32_t item = 0; item < model->group_count; item++)
        if (dlx_item_min(model->matrix, item) == 1 && dlx_item_max(model->matrix, item) == 1)
            consider(divider, group, item, &best);
    if (!covers_every_cell(model) || (model->board.box.layers == 1 && !depth))
        return best;
    struct choice cell = {0};
    for (uint32_t place = 0; place < model->cell_count; place++)
        consider(divider, group, divider->cells[place], &cell);
    return count_bits(cell.group) + (depth > 0) > count_bits(best.group) && cell.group ? cell
                                                                                       : best;
}

/* The sooner a search meets the options that are kept, the more it gains. */
static uint32_t lateness(const struct divider *divider, uint32_t option) {
    const struct model *model = divider->model;
    uint32_t sum = 0;
    for (uint32_t k = model_option_size(model, option); k > 0; k--)
        sum += divider->places[dlx_option_item(model->matrix, option, k) - model->group_count];
    return sum;
}

/* Whether an option is the one to keep of its orbit. Going by the symmetries first makes fewer
 * cases. */
static bool is_kept(const struct divider *divider, symmetry_set group, uint32_t option) {
    const symmetry_set own = fixing(divider, group, option);
    const uint64_t rank = (uint64_t)lateness(divider, option) << 32 | option;
    for (symmetry_set rest = group; rest; rest &= rest - 1) {
        const uint32_t image = divider->symmetries.images[lowest_bit(rest)][option];
        const symmetry_set other = fixing(divider, group, image);
        if (other != own ? other < own : ((uint64_t)lateness(divider, image) << 32 | image) < rank)
            return false;
    }
    return true;
}

/* One symmetry for each image of the option. They do as well for any that keeps the same ones. */
static struct symmetry_case case_of(const struct divider *divider, symmetry_set group,
                                    uint32_t option, const struct symmetry_case *outer) {
    struct symmetry_case own = {.outer = outer, .count = 1};
    for (symmetry_set rest = group; rest; rest &= rest - 1) {
        const uint32_t *images = divider->symmetries.images[lowest_bit(rest)];
        bool is_new = images[option] != option;
        for (uint32_t k = 1; k < own.count; k++)
            is_new &= own.images[k][option] != images[option];
        if (is_new)
            own.images[own.count++] = images;
    }
    own.weight = outer->weight * own.count;
    return own;
}

struct candidate {
    uint32_t option;
    bool is_kept, is_done;
    symmetry_set group;
};

static dlx_status divide(const struct divider *divider, symmetry_set group, uint32_t depth,
                         const struct symmetry_case *outer) {
    const struct choice choice =
        group && depth < MOST_ITEMS ? choose(divider, group, depth) : (struct choice){0};
    if (!choice.group)
        return divider->solve(divider->user, divider->solver, outer);
    const struct option_range range = range_of(divider->model, choice.item);
    struct candidate *const all = dlx_allocate(range.end - range.first, sizeof *all), *end = all;
    if (!all)
        return DLX_NO_MEMORY;
    for (uint32_t option = range.first; option < range.end; option++)
        if (is_open_on(divider, option, choice.item))
            *end++ = (struct candidate){option, is_kept(divider, choice.group, option), false,
                                        fixing(divider, choice.group, option)};
    dlx_status status = DLX_OK;
    for (const struct candidate *first = all; status == DLX_OK && first < end; first++) {
        if (!first->is_kept || first->is_done)
            continue;
        uint32_t forbidden = 0;
        for (struct candidate *other = all; status == DLX_OK && other < end; other++) {
            if (other->is_kept && other->group == first->group) {
                other->is_done = true;
            } else {
                status = dlx_forbid(divider->solver, other->option);
                forbidden += status == DLX_OK;
            }
        }
        const struct symmetry_case own = case_of(divider, choice.group, first->option, outer);
        if (status == DLX_OK)
            status = divide(divider, first->group, depth + 1, &own);
        while (forbidden-- > 0)
            dlx_retract(divider->solver);
    }
    free(all);
    return status;
}

/* Mirror images serve wherever they are packings too, whether or not the pieces may flip. */
dlx_status for_each_case(const struct attempt *attempt, dlx_solver *solver, case_solver *solve,
                         void *user) {
    const struct model *model = &attempt->model;
    const struct symmetry_case whole = {.count = 1, .weight = 1};
    if (!may_take_short_cuts(attempt))
        return solve(user, solver, &whole);
    struct divider divider = {.model = model, .solver = solver, .solve = solve, .user = user};
    model_cell_order(model, box_narrowest_order(model->board.box), divider.cells);
    for (uint32_t place = 0; place < model->cell_count; place++)
        divider.places[divider.cells[place] - model->group_count] = (uint16_t)place;
    const dlx_status status =
        symmetries_find(&divider.symmetries, model, true)
            ? divide(&divider, (UINT64_C(1) << divider.symmetries.count) - 1, 0, &whole)
            : DLX_NO_MEMORY;
    symmetries_free(&divider.symmetries);
    return status;
}
