/* Outside `large` and `ladder`, good files have at most 6 pieces, so
 * that plain backtracking solves them at once: those groups test answers, not speed. */
#include "grade/fillit/groups.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct maker {
    struct suite *suite;
    enum group group;
    uint64_t seed;
    dlx_status status; /* after a failure, nothing more is made */
};

static bool solve(struct maker *maker, const struct recipe *recipe, struct test_case *test) {
    if (maker->status == DLX_OK)
        maker->status = case_make(test, recipe, maker->suite->dialect, NULL);
    return maker->status == DLX_OK;
}

/* A case without a label gets its number in the group. */
static void add(struct maker *maker, const struct recipe *recipe, const char *label) {
    struct suite *suite = maker->suite;
    struct named_case added;
    if (label)
        snprintf(added.name, sizeof added.name, "%s-%s", group_name(maker->group), label);
    else
        snprintf(added.name, sizeof added.name, "%s-%03zu", group_name(maker->group),
                 suite->cases.count - suite->group_start[maker->group] + 1);
    if (solve(maker, recipe, &added.test) && !ARRAY_PUSH(suite->cases, added))
        maker->status = DLX_NO_MEMORY;
}

static block_cells random_piece(struct maker *maker) {
    return block_anywhere(block_of_shape(random_below(&maker->seed, TETROMINO_COUNT)),
                          &maker->seed);
}

static struct recipe random_recipe(struct maker *maker, uint32_t count) {
    struct recipe recipe = {.piece_count = count};
    for (uint32_t piece = 0; piece < count; piece++)
        recipe.pieces[piece] = random_piece(maker);
    return recipe;
}

static uint32_t side_by_area(uint32_t piece_count) {
    uint32_t side = 2;
    while (side * side < 4 * piece_count)
        side++;
    return side;
}

/* 0 after a failure. */
static uint32_t smallest_side(struct maker *maker, const struct recipe *recipe) {
    struct test_case test;
    return solve(maker, recipe, &test) ? (uint32_t)strcspn(test.answer, "\n") : 0;
}

static bool packs_at_first_try(const struct recipe *recipe, uint32_t side) {
    struct first_fit square = {.side = side};
    for (uint32_t piece = 0; piece < recipe->piece_count; piece++)
        if (!first_fit_add(&square, recipe->pieces[piece]))
            return false;
    return true;
}

/* Pieces that even the plainest solver packs without taking one back. The count must leave a good
 * many cells to spare, or such pieces are too rare to find. */
static struct recipe easy_recipe(struct maker *maker, uint32_t count) {
    for (;;) {
        const struct recipe recipe = random_recipe(maker, count);
        if (packs_at_first_try(&recipe, side_by_area(count)))
            return recipe;
    }
}

static void make_usage(struct maker *maker) {
    add(maker, &(struct recipe){.call = CALL_NO_FILE}, "no-file");
    add(maker,
        &(struct recipe){.call = CALL_TWO_FILES, .piece_count = 1, .pieces = {block_of_shape(0)}},
        "two-files");
    add(maker, &(struct recipe){.call = CALL_MISSING_FILE}, "missing-file");
    add(maker, &(struct recipe){.call = CALL_FOLDER}, "folder");
}

static void add_flawed(struct maker *maker, const struct flaw *flaw, uint32_t count,
                       uint32_t flawed_piece, const char *where) {
    /* Easy, so that a program which misses the flaw is told so, and does not just time out. */
    struct recipe recipe =
        count > MOST_PIECES ? easy_recipe(maker, count) : random_recipe(maker, count);
    recipe.flaw = flaw;
    recipe.flawed_piece = flawed_piece;
    char label[32];
    snprintf(label, sizeof label, "%s%s", flaw->name, where);
    add(maker, &recipe, label);
}

/* What a reader has learned from one piece may blind it to a flaw in the next. */
static void add_after_each_shape(struct maker *maker, const struct flaw *flaw) {
    for (uint32_t shape = 0; shape < TETROMINO_COUNT; shape++) {
        const struct recipe recipe = {.piece_count = 2,
                                      .pieces = {block_of_shape(shape), block_of_shape(shape)},
                                      .flaw = flaw,
                                      .flawed_piece = 1};
        char label[32];
        snprintf(label, sizeof label, "%s-after-%02u", flaw->name, shape + 1);
        add(maker, &recipe, label);
    }
}

/* A reader may check only its first block, or all but its last, so each flaw is put in each. */
static void make_bad_files(struct maker *maker) {
    for (const struct flaw *flaw = flaw_table(); flaw->name; flaw++) {
        if (flaw->only_42 && maker->suite->dialect != DIALECT_42)
            continue;
        switch (flaw->place) {
        case FLAW_IN_BLOCK:
            add_flawed(maker, flaw, 1, 0, "");
            add_flawed(maker, flaw, 3, 0, "-first");
            add_flawed(maker, flaw, 3, 1, "-middle");
            add_flawed(maker, flaw, 3, 2, "-last");
            if (flaw->after_each_shape)
                add_after_each_shape(maker, flaw);
            break;
        case FLAW_IN_GAP:
            add_flawed(maker, flaw, 3, 1, "-first");
            add_flawed(maker, flaw, 3, 2, "-last");
            break;
        case FLAW_AT_START:
        case FLAW_AT_END:
            add_flawed(maker, flaw, 1, 0, "");
            add_flawed(maker, flaw, 3, 0, "-of-three");
            break;
        case FLAW_IN_WHOLE:
            add_flawed(maker, flaw, 0, 0, "");
            break;
        case FLAW_IN_COUNT:
            add_flawed(maker, flaw, MOST_PIECES + 1, 0, "");
            break;
        }
    }
}

static void make_shapes(struct maker *maker) {
    for (uint32_t shape = 0; shape < TETROMINO_COUNT; shape++)
        for (uint32_t place = 0; place < 16; place++) {
            const block_cells block = block_moved(block_of_shape(shape), place / 4, place % 4);
            if (block)
                add(maker, &(struct recipe){.piece_count = 1, .pieces = {block}}, NULL);
        }
}

/* Each set of pieces forwards and backwards. In every other set, an earlier piece must give up its
 * first place for the sake of a later one. */
static void make_order(struct maker *maker) {
    for (uint32_t count = 2; count <= 5; count++)
        for (uint32_t set = 0; set < 6; set++) {
            struct recipe recipe = random_recipe(maker, count);
            while (set % 2 && packs_at_first_try(&recipe, smallest_side(maker, &recipe)))
                recipe = random_recipe(maker, count);
            struct recipe backwards = recipe;
            for (uint32_t piece = 0; piece < count; piece++)
                backwards.pieces[piece] = recipe.pieces[count - 1 - piece];
            add(maker, &recipe, NULL);
            add(maker, &backwards, NULL);
        }
}

static void add_drawn_from(struct maker *maker, uint32_t count, block_cells one,
                           block_cells other) {
    struct recipe recipe = {.piece_count = count};
    for (uint32_t piece = 0; piece < count; piece++)
        recipe.pieces[piece] =
            block_anywhere(random_below(&maker->seed, 2) ? one : other, &maker->seed);
    add(maker, &recipe, NULL);
}

static void make_repeats(struct maker *maker) {
    for (uint32_t count = 2; count <= 4; count += 2)
        for (uint32_t shape = 0; shape < TETROMINO_COUNT; shape++)
            add_drawn_from(maker, count, block_of_shape(shape), block_of_shape(shape));
    for (uint32_t mix = 0; mix < 12; mix++) {
        const block_cells one = random_piece(maker), other = random_piece(maker);
        add_drawn_from(maker, 3 + mix / 3, one, other);
    }
}

/* The square has cells enough for all the pieces and holds all but the last, which then `fits` or
 * does not. */
static void add_tight(struct maker *maker, uint32_t count, bool fits) {
    const uint32_t side = side_by_area(count);
    while (maker->status == DLX_OK) {
        const struct recipe recipe = random_recipe(maker, count);
        struct recipe fewer = recipe;
        fewer.piece_count--;
        if ((smallest_side(maker, &recipe) == side) == fits &&
            smallest_side(maker, &fewer) <= side) {
            add(maker, &recipe, NULL);
            return;
        }
    }
}

/* 2, 4 and 6 pieces leave at most one cell of their square to spare, so for them it is also worth
 * trying pieces that only just fit. */
static void make_tight(struct maker *maker) {
    static const uint32_t counts[] = {2, 3, 4, 6};
    for (size_t k = 0; k < LENGTH_OF(counts); k++)
        for (uint32_t round = 0; round < 4; round++) {
            add_tight(maker, counts[k], false);
            if (counts[k] != 3)
                add_tight(maker, counts[k], true);
        }
}

static void make_large(struct maker *maker) {
    static const uint32_t counts[] = {10, 13, 17, 21, MOST_PIECES};
    for (size_t k = 0; k < LENGTH_OF(counts); k++) {
        const struct recipe recipe = easy_recipe(maker, counts[k]);
        add(maker, &recipe, NULL);
    }
}

static void make_ladder(struct maker *maker) {
    for (uint32_t count = 1; count <= MOST_PIECES; count++)
        for (int letter = 'a'; letter <= 'c'; letter++) {
            const struct recipe recipe = random_recipe(maker, count);
            char label[16];
            snprintf(label, sizeof label, "%02u%c", count, letter);
            add(maker, &recipe, label);
        }
}

static const struct {
    const char *name;
    void (*make)(struct maker *maker);
} groups[GROUP_COUNT] = {
    [GROUP_USAGE] = {"usage", make_usage},       [GROUP_BAD_FILES] = {"bad-files", make_bad_files},
    [GROUP_SHAPES] = {"shapes", make_shapes},    [GROUP_ORDER] = {"order", make_order},
    [GROUP_REPEATS] = {"repeats", make_repeats}, [GROUP_TIGHT] = {"tight", make_tight},
    [GROUP_LARGE] = {"large", make_large},       [GROUP_LADDER] = {"ladder", make_ladder}};

const char *group_name(enum group group) {
    return groups[group].name;
}

dlx_status suite_make(struct suite *suite, enum dialect dialect, uint64_t seed) {
    *suite = (struct suite){.dialect = dialect, .seed = seed};
    struct maker maker = {.suite = suite};
    for (maker.group = 0; maker.group < GROUP_COUNT; maker.group++) {
        /* A stream for each group, so that the dialects differ only where their rules do. */
        maker.seed = seed + ((uint64_t)maker.group << 48);
        groups[maker.group].make(&maker);
        suite->group_start[maker.group + 1] = suite->cases.count;
    }
    return maker.status;
}

void suite_free(struct suite *suite) {
    free(suite->cases.at);
}
