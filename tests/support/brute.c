#include "support/brute.h"

#include <string.h>

static void invent_option(struct brute *problem, struct dice *dice, uint8_t *cells, bool packing,
                          uint32_t colourable) {
    const uint32_t size = packing ? 1 + roll(dice, 2) : 0;
    for (uint32_t k = 0; k < size; k++)
        cells[problem->primaries + roll(dice, problem->items - problem->primaries)] = PLAIN;
    for (uint32_t item = packing ? problem->items : 0; item < problem->items; item++)
        if (roll(dice, item < problem->primaries ? 5 : 3) == 0)
            cells[item] = (uint8_t)(PLAIN + (item >= colourable ? roll(dice, 3) : 0));
    cells[roll(dice, problem->primaries)] = PLAIN;
}

void brute_invent(struct brute *problem, struct dice *dice, bool packing) {
    *problem = (struct brute){.primaries = 1 + roll(dice, packing ? 3 : 5)};
    const uint32_t secondaries = packing + roll(dice, 7);
    problem->items = problem->primaries + secondaries;
    problem->options = roll(dice, BRUTE_OPTIONS + 1);
    const uint32_t bounds = roll(dice, 3); /* all 1:1, all exact, or any */
    for (uint32_t item = 0; item < problem->primaries; item++) {
        problem->max[item] = bounds ? 1 + roll(dice, 3) : 1;
        problem->min[item] = bounds == 2 ? roll(dice, problem->max[item] + 1) : problem->max[item];
    }
    const uint32_t colourable = problem->primaries + roll(dice, secondaries + 1);
    for (uint32_t option = 0; option < problem->options; option++)
        if (option > 0 && roll(dice, packing ? 40 : 10) == 0)
            memcpy(problem->cells[option], problem->cells[roll(dice, option)], BRUTE_ITEMS);
        else
            invent_option(problem, dice, problem->cells[option], packing, colourable);
}

dlx_matrix *brute_matrix(const struct brute *problem) {
    static const char *const colour_names[] = {NULL, NULL, "red", "blue", "green", "white"};
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t item = 0; item < problem->items; item++) {
        const char name[] = {(char)('a' + item % 26), (char)(item < 26 ? '\0' : '2'), '\0'};
        if (item < problem->primaries)
            dlx_add_primary(matrix, name, problem->min[item], problem->max[item]);
        else
            dlx_add_secondary(matrix, name);
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        uint32_t items[LARGER_ITEMS], size = 0;
        const char *colours[LARGER_ITEMS];
        /* Each option starts at another item, since an option may list them in any order. */
        for (uint32_t k = 0; k < problem->items; k++) {
            items[size] = (k + option) % problem->items;
            colours[size] = colour_names[problem->cells[option][items[size]]];
            size += problem->cells[option][items[size]] != ABSENT;
        }
        dlx_add_option(matrix, items, colours, size);
    }
    return matrix;
}

bool brute_is_solution(const struct brute *problem, uint64_t subset) {
    if (subset & problem->forbidden || ~subset & problem->forced)
        return false;
    for (uint32_t item = 0; item < problem->items; item++) {
        uint32_t uses = 0, kinds = 0;
        for (uint32_t option = 0; option < problem->options; option++)
            if (subset >> option & 1 && problem->cells[option][item] != ABSENT) {
                uses++;
                kinds |= 1U << problem->cells[option][item];
            }
        const bool one_colour = kinds != 1U << PLAIN && (kinds & (kinds - 1)) == 0;
        if (item < problem->primaries ? uses < problem->min[item] || uses > problem->max[item]
                                      : uses > 1 && !one_colour)
            return false;
    }
    return true;
}

struct trial {
    const struct brute *problem;
    uint64_t holders[LARGER_ITEMS], clashes[LARGER_OPTIONS]; /* sets of options */
    uint64_t *solutions;
    uint32_t count, limit;
};

static uint32_t size_of(uint64_t set) {
    return (uint32_t)__builtin_popcountll(set);
}

/* Tries `subset`, and then adds to it each of `allowed`, which all come after its own. It passes
 * over only the subsets that have an item too often, or cannot have it often enough. */
static void extend(struct trial *trial, uint64_t subset, uint64_t allowed) {
    const struct brute *problem = trial->problem;
    bool complete = true;
    for (uint32_t item = 0; item < problem->primaries; item++) {
        const uint32_t uses = size_of(subset & trial->holders[item]);
        if (uses + size_of(allowed & trial->holders[item]) < problem->min[item])
            return;
        if (uses == problem->max[item])
            allowed &= ~trial->holders[item];
        complete &= uses >= problem->min[item];
    }
    if (problem->forced & ~(subset | allowed))
        return;
    if (complete && brute_is_solution(problem, subset) && trial->count++ < trial->limit)
        trial->solutions[trial->count - 1] = subset;
    for (; allowed && trial->count <= trial->limit; allowed &= allowed - 1)
        extend(trial, subset | (allowed & -allowed),
               allowed & (allowed - 1) & ~trial->clashes[__builtin_ctzll(allowed)]);
}

uint32_t brute_solve(const struct brute *problem, uint64_t *solutions, uint32_t limit) {
    struct trial trial = {.problem = problem, .limit = limit};
    trial.solutions = solutions;
    uint64_t all = 0;
    for (uint32_t option = 0; option < problem->options; option++) {
        all |= UINT64_C(1) << option;
        for (uint32_t item = 0; item < problem->items; item++) {
            const uint8_t cell = problem->cells[option][item];
            trial.holders[item] |= (uint64_t)(cell != ABSENT) << option;
            for (uint32_t other = 0; cell && item >= problem->primaries && other < problem->options;
                 other++)
                if (problem->cells[other][item] &&
                    (cell == PLAIN || problem->cells[other][item] != cell))
                    trial.clashes[option] |= UINT64_C(1) << other;
        }
    }
    extend(&trial, 0, all & ~problem->forbidden);
    return trial.count;
}
