#include "support/priced.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t below(uint64_t *seed, uint32_t bound) {
    return (uint32_t)random_uniform(seed, bound);
}

static int64_t invent_cost(uint64_t *seed, uint32_t kind, uint32_t option, uint32_t options) {
    const int64_t share = INT64_MAX / options, sign = below(seed, 2) ? 1 : -1;
    switch (kind) {
    case 0:
        return 7;
    case 1:
        return below(seed, 3);
    case 2:
        return sign * below(seed, 1000);
    case 3:
        return -6 * (int64_t)below(seed, 50);
    case 4:
        return share - below(seed, 4);
    case 5:
        return sign * (share - below(seed, 4));
    case 6:
        return sign * (int64_t)random_uniform(seed, (uint64_t)share);
    case 7:
        return below(seed, 4) ? below(seed, 100) : share;
    case 8: /* the absolute values add up to just INT64_MAX */
        return option ? sign : sign * (INT64_MAX - (options - 1));
    default:
        return 1 + below(seed, 999);
    }
}

void priced_invent(struct priced *problem, uint64_t seed) {
    *problem = (struct priced){.primaries = 1 + below(&seed, 12)};
    problem->items = problem->primaries + below(&seed, 2) * below(&seed, 7);
    const bool has_bounds = below(&seed, 3) == 0;
    const uint32_t colours = below(&seed, 3), kind = below(&seed, 13);
    problem->options = 1 + below(&seed, has_bounds ? 22 : PRICED_OPTIONS);
    for (uint32_t item = 0; item < problem->primaries; item++) {
        problem->max[item] = has_bounds ? 1 + below(&seed, 3) : 1;
        problem->min[item] = has_bounds ? below(&seed, problem->max[item] + 1) : 1;
        if (has_bounds && below(&seed, 16) == 0)
            problem->max[item] = DLX_MAX_BOUND;
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        for (uint32_t left = 1 + below(&seed, 4); left > 0; left--)
            problem->cells[option][below(&seed, problem->primaries)] = 1;
        for (uint32_t item = problem->primaries; item < problem->items; item++)
            if (below(&seed, 5) == 0)
                problem->cells[option][item] = (uint8_t)(1 + below(&seed, 1 + colours));
        problem->costs[option] = invent_cost(&seed, kind, option, problem->options);
    }
}

dlx_matrix *priced_matrix(const struct priced *problem) {
    static const char *const colour_names[] = {NULL, NULL, "red", "blue"};
    dlx_matrix *matrix = dlx_matrix_new();
    bool fine = matrix != NULL;
    for (uint32_t item = 0; fine && item < problem->items; item++) {
        char name[16];
        (void)snprintf(name, sizeof name, "i%u", (unsigned)item);
        fine =
            DLX_OK == (item < problem->primaries
                           ? dlx_add_primary(matrix, name, problem->min[item], problem->max[item])
                           : dlx_add_secondary(matrix, name));
    }
    for (uint32_t option = 0; fine && option < problem->options; option++) {
        uint32_t items[PRICED_ITEMS], size = 0;
        const char *colours[PRICED_ITEMS];
        for (uint32_t item = 0; item < problem->items; item++)
            if (problem->cells[option][item]) {
                colours[size] = colour_names[problem->cells[option][item]];
                items[size++] = item;
            }
        fine = dlx_add_option(matrix, items, colours, size) == DLX_OK &&
               dlx_set_cost(matrix, option, problem->costs[option]) == DLX_OK;
    }
    if (!fine)
        abort();
    return matrix;
}

static int64_t cost_of(const struct priced *problem, uint64_t options) {
    int64_t cost = 0;
    for (uint32_t option = 0; option < problem->options; option++)
        cost += options >> option & 1 ? problem->costs[option] : 0;
    return cost;
}

/* For a primary item, its uses. For a secondary one, its cell in the options taken. */
struct usage {
    uint32_t of[PRICED_ITEMS];
};

static bool add_option(const struct priced *problem, uint32_t option, struct usage *usage) {
    for (uint32_t item = 0; item < problem->items; item++) {
        const uint32_t cell = problem->cells[option][item];
        if (cell == 0)
            continue;
        if (item < problem->primaries ? usage->of[item] == problem->max[item]
                                      : usage->of[item] && (cell == 1 || cell != usage->of[item]))
            return false;
        usage->of[item] = item < problem->primaries ? usage->of[item] + 1 : cell;
    }
    return true;
}

/* Decides each undecided option of `item` in turn, and then goes on to the next item. */
static void extend(const struct priced *problem, uint32_t item, uint64_t decided, uint64_t taken,
                   const struct usage *usage, priced_solutions *all) {
    if (item == problem->primaries) {
        if ((taken & problem->forced) == problem->forced &&
            !ARRAY_PUSH(*all, ((struct priced_solution){cost_of(problem, taken), taken})))
            abort();
        return;
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        const uint64_t bit = UINT64_C(1) << option;
        if (!problem->cells[option][item] || decided & bit)
            continue;
        decided |= bit;
        struct usage more = *usage;
        if (add_option(problem, option, &more))
            extend(problem, item, decided, taken | bit, &more, all);
    }
    if (usage->of[item] >= problem->min[item])
        extend(problem, item + 1, decided, taken, usage, all);
}

static int compare(const void *left, const void *right) {
    const struct priced_solution *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return (a->options > b->options) - (a->options < b->options);
}

void priced_solve(const struct priced *problem, priced_solutions *all) {
    all->count = 0;
    extend(problem, 0, problem->forbidden, 0, &(struct usage){{0}}, all);
    if (all->count > 0)
        qsort(all->at, all->count, sizeof *all->at, compare);
}

size_t priced_find(const struct priced *problem, const priced_solutions *all, uint64_t options) {
    const struct priced_solution wanted = {cost_of(problem, options), options};
    const struct priced_solution *found =
        all->count ? bsearch(&wanted, all->at, all->count, sizeof wanted, compare) : NULL;
    return found ? (size_t)(found - all->at) : all->count;
}
