/* The cases of the fillit task; docs/grading.md says what each group is for. Outside `large`,
 * `ladder` and `audit`, good files have at most 6 pieces, so that plain backtracking solves them at
 * once: those groups test answers, not speed. */
#include "grade/fillit/fillit.h"

#include "grade/fillit/mistakes.h"
#include "grade/suite.h"

#include <stdio.h>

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
    if (maker->status == DLX_OK)
        maker->status = make_fillit_case(&test, recipe, &maker->suite->rules, NULL);
    return maker->status == DLX_OK ? (uint32_t)strcspn(test.answer, "\n") : 0;
}

static bool packs_at_first_try(const struct recipe *recipe, uint32_t side) {
    struct square square = {.side = side};
    for (uint32_t piece = 0; piece < recipe->piece_count; piece++)
        if (!square_put_first(&square, recipe->pieces[piece]))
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
    maker_add(maker, &(struct recipe){.call = CALL_NO_FILE}, "no-file");
    maker_add(
        maker,
        &(struct recipe){.call = CALL_TWO_FILES, .piece_count = 1, .pieces = {block_of_shape(0)}},
        "two-files");
    maker_add(maker, &(struct recipe){.call = CALL_MISSING_FILE}, "missing-file");
    maker_add(maker, &(struct recipe){.call = CALL_FOLDER}, "folder");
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
    maker_add(maker, &recipe, label);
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
        maker_add(maker, &recipe, label);
    }
}

/* A reader may check only its first block, or all but its last, so each flaw is put in each. */
static void make_bad_files(struct maker *maker) {
    for (const struct flaw *flaw = flaw_table(); flaw->name; flaw++) {
        if (flaw->only_42 && maker->suite->rules.dialect != DIALECT_42)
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
                maker_add(maker, &(struct recipe){.piece_count = 1, .pieces = {block}}, NULL);
        }
}

/* Random pieces seldom tell a slip in the order of placements from the right order, so these are
 * picked because they do. A third of the pieces repeat an earlier one, as several mistakes need. */
static void add_exposing(struct maker *maker, enum mistake mistake) {
    enum { CASES = 4, MOST_TRIES = 4000 };
    for (uint32_t found = 0, tries = 0; found < CASES && tries < MOST_TRIES; tries++) {
        struct recipe recipe = random_recipe(maker, 5);
        for (uint32_t piece = 1; piece < recipe.piece_count; piece++)
            if (random_below(&maker->seed, 3) == 0)
                recipe.pieces[piece] = recipe.pieces[random_below(&maker->seed, piece)];
        if (exposes(&recipe, side_by_area(recipe.piece_count), mistake)) {
            maker_add(maker, &recipe, NULL);
            found++;
        }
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
            maker_add(maker, &recipe, NULL);
            maker_add(maker, &backwards, NULL);
        }
    for (enum mistake mistake = NO_MISTAKE + 1; mistake < MISTAKE_COUNT; mistake++)
        add_exposing(maker, mistake);
}

static void add_drawn_from(struct maker *maker, uint32_t count, block_cells one,
                           block_cells other) {
    struct recipe recipe = {.piece_count = count};
    for (uint32_t piece = 0; piece < count; piece++)
        recipe.pieces[piece] =
            block_anywhere(random_below(&maker->seed, 2) ? one : other, &maker->seed);
    maker_add(maker, &recipe, NULL);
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
            maker_add(maker, &recipe, NULL);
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
        maker_add(maker, &recipe, NULL);
    }
}

static void make_ladder(struct maker *maker) {
    for (uint32_t count = 1; count <= MOST_PIECES; count++)
        for (int letter = 'a'; letter <= 'c'; letter++) {
            const struct recipe recipe = random_recipe(maker, count);
            char label[16];
            snprintf(label, sizeof label, "%02u%c", count, letter);
            maker_add(maker, &recipe, label);
        }
}

/* The smallest cases keep the ordinary time, to be done soon with a program that always hangs. */
static void add_audited(struct maker *maker, const struct recipe *recipe) {
    struct test_case *test = maker_add(maker, recipe, NULL);
    if (test && recipe->piece_count > 4) {
        test->has_audit_time = true;
        test->timeout_hint = "it does not end within the time that the audit allows";
    }
}

/* What 01-edu's audit tries, with pieces of our own. Its timed example has 12 pieces, some of them
 * alike, that leave one cell of a 7x7 square empty. So have these, and plain backtracking makes
 * about as many placements on each of them as on that one. */
static void make_audit(struct maker *maker) {
    enum { TIMED_PIECES = 12 };
    static const uint8_t timed[][TIMED_PIECES] = {{18, 0, 17, 1, 7, 4, 0, 17, 4, 4, 2, 16},
                                                  {6, 2, 2, 15, 14, 0, 0, 4, 0, 2, 2, 6},
                                                  {12, 15, 0, 6, 17, 17, 0, 10, 16, 0, 17, 6}};
    static const char *const flaws[] = {"five-cells", "diagonal", "two-pairs", "no-cells",
                                        "no-gap"};
    static const uint32_t counts[] = {1, 4, 8, 11};
    if (maker->suite->rules.dialect != DIALECT_01)
        return;
    for (const struct flaw *flaw = flaw_table(); flaw->name; flaw++)
        for (size_t k = 0; k < LENGTH_OF(flaws); k++)
            if (strcmp(flaw->name, flaws[k]) == 0)
                add_flawed(maker, flaw, 1U + (flaw->place == FLAW_IN_GAP),
                           flaw->place == FLAW_IN_GAP, "");
    for (size_t k = 0; k < LENGTH_OF(counts); k++) {
        const struct recipe recipe = easy_recipe(maker, counts[k]);
        add_audited(maker, &recipe);
    }
    for (size_t k = 0; k < LENGTH_OF(timed); k++) {
        struct recipe recipe = {.piece_count = TIMED_PIECES};
        for (uint32_t piece = 0; piece < TIMED_PIECES; piece++)
            recipe.pieces[piece] = block_anywhere(block_of_shape(timed[k][piece]), &maker->seed);
        add_audited(maker, &recipe);
    }
}

static const struct group groups[] = {
    {"usage", make_usage, GROUP_SMALL},     {"bad-files", make_bad_files, GROUP_SMALL},
    {"shapes", make_shapes, GROUP_SMALL},   {"order", make_order, GROUP_SMALL},
    {"repeats", make_repeats, GROUP_SMALL}, {"tight", make_tight, GROUP_SMALL},
    {"large", make_large, GROUP_LARGE},     {"ladder", make_ladder, GROUP_LADDER},
    {"audit", make_audit, GROUP_AUDIT},     {0}};

const struct task fillit_task = {.unit = "pieces",
                                 .greatest_difficulty = MOST_PIECES,
                                 .groups = groups,
                                 .make_case = make_fillit_case,
                                 .judge = judge_fillit,
                                 .shrink = shrink_fillit};
