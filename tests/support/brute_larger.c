/* Random problems with a few dozen options, of kinds that suit one engine or another. */
#include "support/brute.h"

#include <string.h>

static void set_sizes(struct brute *problem, uint32_t primaries, uint32_t secondaries,
                      uint32_t options) {
    *problem = (struct brute){
        .primaries = primaries, .items = primaries + secondaries, .options = options};
    for (uint32_t item = 0; item < primaries; item++)
        problem->min[item] = problem->max[item] = 1;
}

static void loosen_bounds(struct brute *problem, struct dice *dice) {
    for (uint32_t count = roll(dice, 5); count > 0; count--) {
        const uint32_t item = roll(dice, problem->primaries);
        problem->max[item] = 1 + roll(dice, 4);
        problem->min[item] =
            roll(dice, 2) ? problem->max[item] : roll(dice, problem->max[item] + 1);
    }
}

/* Options of two or three primary items, some with coloured secondary ones. */
static void invent_sets(struct brute *problem, struct dice *dice) {
    const uint32_t secondaries = roll(dice, 2) * roll(dice, 8), colours = roll(dice, 2) * 3;
    set_sizes(problem, 9 + roll(dice, 8), secondaries, 30 + roll(dice, 35));
    if (roll(dice, 2))
        loosen_bounds(problem, dice);
    for (uint32_t option = 0; option < problem->options; option++) {
        for (uint32_t size = 3 + roll(dice, 2); size > 0; size--)
            problem->cells[option][roll(dice, problem->primaries)] = PLAIN;
        for (uint32_t size = secondaries ? roll(dice, 3) : 0; size > 0; size--)
            problem->cells[option][problem->primaries + roll(dice, secondaries)] =
                (uint8_t)(PLAIN + roll(dice, colours + 1));
    }
}

/* A few kinds of option, each many times over, for items that take several. */
static void invent_duplicates(struct brute *problem, struct dice *dice) {
    set_sizes(problem, 2 + roll(dice, 3), 1, 8 + roll(dice, 8));
    for (uint32_t item = 0; item < problem->primaries; item++) {
        problem->max[item] = 1 + roll(dice, 4);
        problem->min[item] = problem->max[item] - roll(dice, 2);
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        uint8_t *cells = problem->cells[option];
        if (option && roll(dice, 2)) {
            memcpy(cells, problem->cells[option - 1], sizeof *problem->cells);
            continue;
        }
        for (uint32_t size = 1 + roll(dice, 2); size > 0; size--)
            cells[roll(dice, problem->primaries)] = PLAIN;
        cells[problem->primaries] = (uint8_t)(roll(dice, 2) * (PLAIN + roll(dice, 3)));
    }
}

/* Three components, which only the options of item 0 connect, if it has any. */
static void invent_components(struct brute *problem, struct dice *dice) {
    enum { COMPONENTS = 3, COMPONENT_SIZE = 4 };
    set_sizes(problem, 1 + COMPONENTS * COMPONENT_SIZE, COMPONENTS, 16 + roll(dice, 19));
    if (roll(dice, 3) == 0)
        loosen_bounds(problem, dice);
    const uint32_t connecting = roll(dice, 4) ? 2 + roll(dice, 3) : 0;
    problem->min[0] = connecting > 0;
    for (uint32_t option = 0; option < problem->options; option++) {
        uint8_t *cells = problem->cells[option];
        cells[0] = option < connecting;
        for (uint32_t component = 0; component < COMPONENTS; component++) {
            if (!cells[0] && component != option % COMPONENTS)
                continue;
            for (uint32_t size = 1 + roll(dice, 3); size > 0; size--)
                cells[1 + component * COMPONENT_SIZE + roll(dice, COMPONENT_SIZE)] = PLAIN;
            if (roll(dice, 4) == 0)
                cells[problem->primaries + component] = (uint8_t)(PLAIN + roll(dice, 3));
        }
    }
}

/* Each primary item is a variable, and its options clash at random: there are few solutions, and
 * many dead ends on the way. */
static void invent_clashes(struct brute *problem, struct dice *dice) {
    const uint32_t variables = 11 + roll(dice, 6), secondaries = 24 + roll(dice, 9),
                   colours = roll(dice, 2) * 2;
    set_sizes(problem, variables, secondaries, variables * 4);
    for (uint32_t option = 0; option < problem->options; option++) {
        problem->cells[option][option / 4] = PLAIN;
        for (uint32_t size = 2 + colours; size > 0; size--)
            problem->cells[option][variables + roll(dice, secondaries)] =
                (uint8_t)(colours ? PLAIN + 1 + roll(dice, colours) : PLAIN);
    }
}

/* Shapes that slide along a row of cells, which their copies nearly fill. */
static void invent_packing(struct brute *problem, struct dice *dice) {
    const uint32_t shapes = 2 + roll(dice, 3);
    uint32_t patterns[4], area = 0;
    set_sizes(problem, shapes, 0, 0);
    for (uint32_t shape = 0; shape < shapes; shape++) {
        patterns[shape] = 1 | 2U << roll(dice, 3) | roll(dice, 2) << roll(dice, 5);
        problem->min[shape] = problem->max[shape] = 1 + roll(dice, 2);
        area += problem->min[shape] * (uint32_t)__builtin_popcount(patterns[shape]);
    }
    const uint32_t cells = area + roll(dice, 3);
    problem->items += cells;
    for (uint32_t shape = 0; shape < shapes; shape++)
        for (uint32_t at = 0;
             patterns[shape] << at >> cells == 0 && problem->options < LARGER_OPTIONS; at++) {
            uint8_t *row = problem->cells[problem->options++];
            row[shape] = PLAIN;
            for (uint32_t cell = 0; cell < cells; cell++)
                row[shapes + cell] = patterns[shape] << at >> cell & 1;
        }
}

/* Items stand in rings, and each option comes with those that it turns into when all rings, and the
 * colours, turn by one place. Sometimes one detail spoils the symmetry. */
void brute_invent_symmetric(struct brute *problem, struct dice *dice) {
    const uint32_t ring = 2 + roll(dice, 3), rings = 12 / ring, colours = roll(dice, 2) ? ring : 0;
    const uint32_t fixed = 1 + roll(dice, 2), first_secondary = fixed + rings * ring;
    set_sizes(problem, first_secondary, 2 * ring, (28 + roll(dice, 16)) / ring * ring);
    const uint32_t twice = roll(dice, 3) ? 0 : 1 + roll(dice, 2);
    for (uint32_t item = first_secondary - ring; twice && item < first_secondary; item++) {
        problem->min[item] = twice;
        problem->max[item] = 2;
    }
    for (uint32_t first = 0; first < problem->options; first += ring) {
        const uint32_t primaries = 2 + roll(dice, 2), size = primaries + roll(dice, 3);
        for (uint32_t k = 0; k < size; k++) {
            const uint32_t start =
                fixed + ring * (k < primaries ? roll(dice, rings) : rings + roll(dice, 2));
            const uint32_t place = roll(dice, ring), colour = roll(dice, ring);
            for (uint32_t turn = 0; turn < ring; turn++)
                problem->cells[first + turn][start + (place + turn) % ring] =
                    (uint8_t)(k >= primaries && colours ? PLAIN + 1 + (colour + turn) % colours
                                                        : PLAIN);
        }
        for (uint32_t turn = 0; first / ring < fixed && turn < ring; turn++)
            problem->cells[first + turn][first / ring] = PLAIN;
    }
    if (roll(dice, 6) == 0)
        loosen_bounds(problem, dice);
    if (roll(dice, 6) == 0)
        problem->cells[roll(dice, problem->options)][first_secondary + roll(dice, 2 * ring)] =
            (uint8_t)(PLAIN + roll(dice, colours + 1));
}

bool brute_invent_larger(struct brute *problem, struct dice *dice) {
    static void (*const kinds[])(struct brute *, struct dice *) = {
        invent_packing,         invent_sets,       invent_sets,
        invent_components,      invent_components, invent_clashes,
        brute_invent_symmetric, invent_duplicates};
    const uint32_t kind = roll(dice, sizeof kinds / sizeof *kinds);
    kinds[kind](problem, dice);
    return kind == 0;
}
