/* fillit's answers, lists and counts against the naive backtracker. */
#include "unit/suites.h"

#include "base/bit_words.h"
#include "pack/shapes/generate.h"
#include "pack/solve/count.h"
#include "pack/solve/most.h"
#include "pack/solve/skyline.h"
#include "pack/solve/symmetry.h"
#include "support/setup.h"

#include <stdlib.h>
#include <string.h>

/* A bit each for the area, weights, residues, memo, branching, model and engine. */
enum { SETUP_COUNT = 128 };

static struct setup setup_number(uint32_t bits) {
    return (struct setup){.request = {.rules_off = {bits & 1, bits & 2, bits & 4},
                                      .branch = bits & 16 ? DLX_BRANCH_FIRST : DLX_BRANCH_FEWEST,
                                      .model = bits & 32 ? MODEL_PIECES : MODEL_SHAPES},
                          .no_memo = bits & 8,
                          .engine = bits & 64 ? DLX_ENGINE_BITS : DLX_ENGINE_LINKS};
}

START_TEST(finds_the_naive_answer_with_each_rule_on_and_off) {
    uint64_t seed = (uint64_t)_i;
    for (uint32_t round = 0; round < 8; round++) {
        char letters[16];
        naive_board expected, found;
        random_letters(&seed, 1 + round, 1 + random_below(&seed, _i % 2 ? 3 : TETROMINO_COUNT),
                       letters);
        const struct naive pieces = naive_of_letters(letters);
        naive_smallest(&pieces, expected);
        for (uint32_t bits = 0; bits < SETUP_COUNT; bits++) {
            struct setup setup = setup_number(bits);
            if (solve_with(&setup, &pieces, found) != DLX_OK || strcmp(found, expected) != 0)
                ck_abort_msg("%s, setup %u: wanted\n%sgot\n%s", letters, bits, expected, found);
        }
    }
}
END_TEST

/* With no spare cell or one, where the residues decide. */
START_TEST(each_rule_cuts_and_stays_right_on_tight_boards) {
    uint64_t seed = 5;
    struct setup setup = {.engine = (dlx_engine)_i};
    for (uint32_t round = 0; round < 150; round++) {
        char letters[16];
        naive_board expected, found;
        random_letters(&seed, round % 5 ? 6 : 9, 1 + random_below(&seed, TETROMINO_COUNT), letters);
        const struct naive pieces = naive_of_letters(letters);
        naive_smallest(&pieces, expected);
        ck_assert_int_eq(solve_with(&setup, &pieces, found), DLX_OK);
        ck_assert_str_eq(found, expected);
    }
    for (int rule = DLX_STAT_CUT_AREA; rule <= DLX_STAT_CUT_RESIDUES; rule++)
        ck_assert_uint_gt(setup.totals[rule], 0);
}
END_TEST

struct list {
    ARRAY(char) boards; /* each ended by a NUL */
    size_t count;
    const struct symmetries *symmetries;
};

static bool add_board(void *user, const char *board) {
    struct list *list = user;
    if (!ARRAY_RESERVE(list->boards, strlen(board) + 1) || !list->boards.at)
        return false;
    memcpy(list->boards.at + list->boards.count, board, strlen(board) + 1);
    list->boards.count += strlen(board) + 1;
    return ++list->count < 1500;
}

static bool add_packing(void *user, const struct attempt *attempt, const struct packing *packing) {
    const struct list *list = user;
    naive_board text;
    board_text(&attempt->model, packing, text);
    return (list->symmetries &&
            !is_first_of_its_class(list->symmetries, &attempt->model, packing)) ||
           add_board(user, text);
}

/* What is left of a moved packing without its letters: for each cell, where its piece starts. */
static void outline(const char *board, uint32_t motion, char *result) {
    const uint32_t columns = (uint32_t)strcspn(board, "\n"),
                   rows = (uint32_t)strlen(board) / (columns + 1);
    const uint32_t new_columns = motion / 2 % 2 ? rows : columns;
    naive_board moved;
    naive_rectangle(moved, (int)(motion / 2 % 2 ? columns : rows), (int)new_columns);
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t column = 0; column < columns; column++) {
            const uint32_t across = motion % 2 ? columns - 1 - column : column,
                           down = rows - 1 - row;
            const uint32_t back = columns - 1 - across, stride = new_columns + 1;
            const uint32_t places[] = {row * stride + across, across * stride + down,
                                       down * stride + back, back * stride + row};
            moved[places[motion / 2]] = board[row * (columns + 1) + column];
        }
    for (size_t at = 0; at == 0 || moved[at - 1]; at++)
        result[at] =
            (char)(moved[at] >= 'A' ? 'A' + (strchr(moved, moved[at]) - moved) : moved[at]);
}

/* Keeps each packing that is not the image of one kept before. */
static void keep_classes(const struct list *all, struct moves moves, struct list *classes) {
    struct list outlines = {0};
    for (const char *board = all->boards.at; board < all->boards.at + all->boards.count;
         board += strlen(board) + 1) {
        const size_t size = strlen(board) + 1;
        naive_board image;
        bool known = false;
        for (uint32_t motion = 0; motion < (moves.rotate ? 8 : 2); motion += moves.flip ? 1 : 2) {
            outline(board, motion, image);
            for (size_t k = 0; k < outlines.count; k++)
                known |= strcmp(image, outlines.boards.at + k * size) == 0;
        }
        outline(board, 0, image);
        if (!known && add_board(&outlines, image))
            add_board(classes, board);
    }
    free(outlines.boards.at);
}

static void check_list(struct setup *setup, const struct puzzle *puzzle, const struct board *board,
                       const struct list *expected, bool unique) {
    struct attempt attempt = {0};
    struct symmetries symmetries = {0};
    struct list found = {.symmetries = unique ? &symmetries : NULL};
    ck_assert_int_eq(attempt_find(&attempt, request_for(setup, puzzle, board)),
                     expected->count ? DLX_OK : DLX_NO_SOLUTION);
    ck_assert(symmetries_find(&symmetries, &attempt.model, setup->request.mirror));
    if (expected->count) {
        ck_assert_int_eq(attempt_walk(&attempt, add_packing, &found), DLX_OK);
        ck_assert_uint_eq(found.count, expected->count);
        ck_assert(memcmp(found.boards.at, expected->boards.at, found.boards.count) == 0);
        found.count = found.boards.count = 0;
        ck_assert_int_eq(attempt_find(&attempt, &setup->request), DLX_OK);
        if (unique)
            ck_assert_int_eq(forbid_later_images(&symmetries, &attempt), DLX_OK);
        ck_assert_int_eq(attempt_list(&attempt, add_packing, &found), DLX_OK);
        ck_assert_uint_eq(found.count, expected->count);
        ck_assert(memcmp(found.boards.at, expected->boards.at, found.boards.count) == 0);
        ck_assert_int_eq(attempt_open(&attempt, &setup->request, board), DLX_OK);
    }
    struct number count = {0};
    if (!unique || setup->request.model == MODEL_SHAPES) {
        ck_assert_int_eq((unique ? count_classes : count_packings)(&attempt, &count), DLX_OK);
        ck_assert_uint_eq(count.low, expected->count);
        for (uint64_t limit = 1; limit < 40; limit *= 3) {
            setup->request.count_limit = limit;
            number_clear(&count);
            ck_assert_int_eq((unique ? count_classes : count_packings)(&attempt, &count), DLX_OK);
            ck_assert_uint_eq(count.low, limit < expected->count ? limit : expected->count);
        }
        setup->request.count_limit = 0;
    }
    number_free(&count);
    free(found.boards.at);
    symmetries_free(&symmetries);
    attempt_close(&attempt);
}

static int by_text(const void *left, const void *right) {
    return strcmp(left, right);
}

static void check_any_order(const struct puzzle *puzzle, const struct board *board,
                            struct list *all) {
    struct setup setup = {.request.any_order = true};
    struct attempt attempt = {0};
    struct list found = {0};
    ck_assert_int_eq(attempt_find(&attempt, request_for(&setup, puzzle, board)), DLX_OK);
    ck_assert_int_eq(attempt_list(&attempt, add_packing, &found), DLX_OK);
    ck_assert_uint_eq(found.count, all->count);
    qsort(found.boards.at, found.count, all->boards.count / all->count, by_text);
    qsort(all->boards.at, all->count, all->boards.count / all->count, by_text);
    ck_assert(memcmp(found.boards.at, all->boards.at, all->boards.count) == 0);
    free(found.boards.at);
    attempt_close(&attempt);
}

/* Whether some letter is on just the cells of an option. */
static bool has_placement(const char *board, const struct model *model, uint32_t option) {
    const uint32_t size = model_option_size(model, option);
    char letter = 0;
    for (uint32_t k = 0; k < size; k++) {
        const struct point cell = model_option_cell(model, option, k);
        const char own = board[cell.row * ((int32_t)model->board.columns + 1) + cell.column];
        if (own == '.' || (k && own != letter))
            return false;
        letter = own;
    }
    uint32_t count = 0;
    for (; *board; board++)
        count += *board == letter;
    return count == size;
}

static void check_assumptions(const struct puzzle *puzzle, const struct board *board,
                              const struct list *all, uint64_t *seed) {
    struct model model;
    ck_assert_int_eq(model_build(&model, puzzle, board, MODEL_SHAPES), DLX_OK);
    struct option_assumption assumptions[2];
    for (size_t k = 0; k < LENGTH_OF(assumptions); k++)
        assumptions[k] = (struct option_assumption){
            random_below(seed, dlx_option_count(model.matrix)), random_below(seed, 2)};
    struct list kept = {0};
    for (const char *text = all->boards.at; text < all->boards.at + all->boards.count;
         text += strlen(text) + 1)
        if (has_placement(text, &model, assumptions[0].option) == assumptions[0].is_forced &&
            has_placement(text, &model, assumptions[1].option) == assumptions[1].is_forced)
            add_board(&kept, text);
    struct setup setup = {.request = {.assumptions = assumptions, .assumption_count = 2}};
    check_list(&setup, puzzle, board, &kept, false);
    free(kept.boards.at);
    model_free(&model);
}

static void check_mirror_classes(const struct puzzle *puzzle, const struct board *board,
                                 const struct list *all) {
    struct list classes = {0};
    keep_classes(all, (struct moves){puzzle->moves.rotate, true}, &classes);
    check_list(&(struct setup){.request.mirror = true}, puzzle, board, &classes, true);
    free(classes.boards.at);
}

/* Returns the number of packings; 0 too if there are too many to compare. */
static size_t check_board(struct naive pieces, const struct board *board, uint64_t *seed) {
    naive_board text;
    naive_rectangle(text, (int)board->rows, (int)board->columns);
    for (uint32_t row = 0; row < board->rows; row++)
        for (uint32_t column = 0; column < board->columns; column++)
            if (!board_has(board, (struct point){(int32_t)row, (int32_t)column}))
                text[row * (board->columns + 1) + column] = ' ';
    struct list all = {0}, classes = {0};
    pieces.visit = add_board;
    pieces.user = &all;
    const bool complete = naive_pack(&pieces, text);
    struct puzzle puzzle;
    puzzle_of_naive(&pieces, &puzzle);
    if (complete && all.count)
        keep_classes(&all, puzzle.moves, &classes);
    for (uint32_t round = 0; complete && round < 6; round++) {
        /* Both models and both engines with every rule on, and then anything. */
        struct setup setup = setup_number(round < 4 ? round * 32 : random_below(seed, SETUP_COUNT));
        check_list(&setup, &puzzle, board, &all, false);
        check_list(&setup, &puzzle, board, &classes, true);
    }
    if (complete && all.count) {
        check_assumptions(&puzzle, board, &all, seed);
        if (!puzzle_unmirrored_kind(&puzzle))
            check_mirror_classes(&puzzle, board, &all);
        check_any_order(&puzzle, board, &all);
    }
    puzzle_free(&puzzle);
    free(all.boards.at);
    free(classes.boards.at);
    return complete ? all.count : 0;
}

START_TEST(a_memo_keyed_by_free_cells_would_miscount_these) {
    const struct board board = board_rectangle(5, 5);
    uint64_t seed = 0;
    ck_assert_uint_eq(check_board(naive_of_letters("hgcc"), &board, &seed), 221);
    ck_assert_uint_eq(check_board(naive_of_letters("ijnj"), &board, &seed), 112);
}
END_TEST

/* Family 0 has pieces of many sizes, 1 tetrominoes, and 2 pentominoes. */
static const char *random_picture(uint64_t *seed, uint32_t family) {
    static const char *const mixed[] = {"#",     "##",    "#/#",     "###",
                                        "##/#.", ".#/##", "###/###", "#.#/###"};
    if (family == 0)
        return mixed[random_below(seed, LENGTH_OF(mixed))];
    return family == 1 ? naive_tetromino((char)('a' + random_below(seed, TETROMINO_COUNT)))
                       : pentominoes[random_below(seed, 12)];
}

START_TEST(lists_and_counts_mixed_pieces_on_any_board) {
    uint64_t seed = (uint64_t)_i;
    size_t solvable = 0;
    for (uint32_t round = 0; round < 100; round++) {
        const uint32_t rows = 2 + random_below(&seed, 4);
        struct board board = board_rectangle(rows, 3 + random_below(&seed, 3));
        for (uint32_t holes = random_below(&seed, 3); holes > 0; holes--) {
            const uint32_t column = random_below(&seed, board.columns);
            if (column)
                clear_bit(board.usable, board_index(&board, (struct point){1, (int32_t)column}));
        }
        struct naive pieces = {.rotate = _i & 1, .flip = _i & 2};
        const uint32_t family = random_below(&seed, 4), spare = random_below(&seed, 4);
        for (uint32_t area = 0;
             !area || (area + spare + 2 < board_area(&board) && pieces.piece_count < 6);) {
            const char *picture =
                random_picture(&seed, family < 3 ? family : random_below(&seed, 3));
            if (pieces.piece_count && random_below(&seed, 3) == 0)
                picture = pieces.pictures[pieces.piece_count - 1];
            pieces.pictures[pieces.piece_count++] = picture;
            for (; *picture; picture++)
                area += *picture == '#';
        }
        solvable += check_board(pieces, &board, &seed) > 0;
    }
    ck_assert_uint_ge(solvable, 10);
}
END_TEST

/* Sets that are their own mirror image, though some of their pieces are not. */
START_TEST(a_mirror_may_swap_pieces) {
    static const char *const pairs[][2] = {{"###/#..", "###/..#"},
                                           {"##./.##", ".##/##."},
                                           {"##/##/#.", "##/##/.#"},
                                           {"##/#.", "##/.#"},
                                           {"##", "##"}};
    uint64_t seed = 3;
    size_t solvable = 0;
    for (uint32_t round = 0; round < 60; round++) {
        struct naive pieces = {.rotate = round % 4};
        const struct board board = board_rectangle(4, 4 + round % 3 / 2);
        for (uint32_t area = 0; area + 5 < board_area(&board);) {
            const char *const *pair = pairs[random_below(&seed, LENGTH_OF(pairs))];
            pieces.pictures[pieces.piece_count++] = pair[0];
            pieces.pictures[pieces.piece_count++] = pair[1];
            for (const char *cell = pair[0]; *cell; cell++)
                area += *cell == '#' ? 2 : 0;
        }
        solvable += check_board(pieces, &board, &seed) > 0;
    }
    ck_assert_uint_ge(solvable, 10);
}
END_TEST

START_TEST(rectangles_that_cannot_slide_give_the_first_packing) {
    static const char *const rectangles[] = {
        "##/##",         "###/###", "##/##/##", "###/###/###",
        "####/####",     "#####",   "#/#/#/#",  "####/####/####/####",
        "####/####/####"};
    enum { PLAIN, WITH_CORNERS, WITH_SKYLINE, WAYS };
    uint64_t seed = 4 + (uint64_t)_i, nodes[WAYS] = {0};
    for (uint32_t round = 0; round < 25; round++) {
        struct naive pieces = {.rotate = round % 2, .piece_count = 2 + (int)(round % 5)};
        for (int k = 0; k < pieces.piece_count; k++)
            pieces.pictures[k] = rectangles[random_below(&seed, LENGTH_OF(rectangles))];
        naive_board expected, found;
        naive_smallest(&pieces, expected);
        for (int way = PLAIN; way < WAYS; way++) {
            struct setup setup = {
                .request = {.wants_one = way != PLAIN, .names_engine = way != WITH_SKYLINE}};
            ck_assert_int_eq(solve_with(&setup, &pieces, found), DLX_OK);
            ck_assert_str_eq(found, expected);
            nodes[way] += setup.totals[DLX_STAT_NODES];
        }
    }
    ck_assert_uint_ne(nodes[WITH_CORNERS], nodes[PLAIN]); /* so the rule has come into play */
}
END_TEST

static bool stop_at_once(void *user, const char *board) {
    (void)user, (void)board;
    return false;
}

START_TEST(the_skyline_packs_rectangles_just_where_the_naive_solver_does) {
    static const char *const rectangles[] = {
        "#",     "##",          "#/#/#",     "##/##", "###/###",        "##/##/##",
        "#####", "###/###/###", "####/####", "#/#",   "####/####/####", "####/####/####/####"};
    uint64_t seed = (uint64_t)_i;
    uint32_t answers[2] = {0};
    for (uint32_t round = 0; round < 300; round++) {
        const uint32_t rows = 4 + random_below(&seed, 3), columns = 4 + random_below(&seed, 4);
        struct naive pieces = {.rotate = round % 2, .visit = stop_at_once};
        for (uint32_t tries = 0, room = rows * columns; tries < 9 && pieces.piece_count < 7;
             tries++) {
            const char *picture = rectangles[random_below(&seed, LENGTH_OF(rectangles))];
            uint32_t size = 0;
            for (const char *at = picture; *at; at++)
                size += *at == '#';
            if (size > room)
                continue;
            room -= size;
            pieces.pictures[pieces.piece_count++] = picture;
        }
        naive_board text;
        naive_rectangle(text, (int)rows, (int)columns);
        const bool fits = !naive_pack(&pieces, text);
        struct puzzle puzzle;
        puzzle_of_naive(&pieces, &puzzle);
        const struct board board = board_rectangle(rows, columns);
        const struct request request = {.puzzle = &puzzle, .wants_one = round % 4 < 2};
        struct attempt attempt = {0};
        ck_assert_int_eq(attempt_open(&attempt, &request, &board), DLX_OK);
        ck_assert_int_eq(solve_with_skyline(&attempt, false), fits ? DLX_OK : DLX_NO_SOLUTION);
        answers[fits]++;
        attempt_close(&attempt);
        puzzle_free(&puzzle);
    }
    ck_assert_uint_gt(answers[false], 30);
    ck_assert_uint_gt(answers[true], 30);
}
END_TEST

START_TEST(the_most_cells_are_those_of_the_largest_subset_that_fits) {
    uint64_t seed = 6;
    for (uint32_t round = 0; round < 60; round++) {
        const struct board board = board_rectangle(3 + round % 2, 3 + round % 3);
        struct naive pieces = {.rotate = round % 5 < 2, .piece_count = 6};
        for (int k = 0; k < pieces.piece_count; k++)
            pieces.pictures[k] = k && round % 7 < 2 ? pieces.pictures[0]
                                                    : random_picture(&seed, random_below(&seed, 3));
        uint32_t best = 0;
        for (uint32_t chosen = 1; chosen < 1U << pieces.piece_count; chosen++) {
            struct naive subset = {.rotate = pieces.rotate, .visit = stop_at_once};
            uint32_t area = 0;
            for (uint32_t rest = chosen; rest; rest &= rest - 1) {
                const char *picture = subset.pictures[subset.piece_count++] =
                    pieces.pictures[lowest_bit(rest)];
                for (; *picture; picture++)
                    area += *picture == '#';
            }
            naive_board text;
            naive_rectangle(text, (int)board.rows, (int)board.columns);
            if (area > best && area <= board_area(&board) && !naive_pack(&subset, text))
                best = area;
        }
        struct puzzle puzzle;
        puzzle_of_naive(&pieces, &puzzle);
        for (uint32_t piece = 0; piece < puzzle.piece_count; piece++)
            puzzle.pieces[piece].least = 0;
        ck_assert(puzzle_regroup(&puzzle));
        struct attempt attempt = {0};
        struct most most;
        ck_assert_int_eq(
            attempt_most(&attempt, &(struct request){.puzzle = &puzzle, .board = &board}, &most),
            DLX_OK);
        ck_assert(most.covered == best && most.bound == best);
        naive_board text;
        board_text(&attempt.model, &most.packing, text);
        for (const char *cell = text; *cell; cell++)
            best -= *cell >= 'A';
        ck_assert_uint_eq(best, 0);
        attempt_close(&attempt);
        puzzle_free(&puzzle);
    }
}
END_TEST

START_TEST(without_order_columns_identical_pieces_are_told_apart) {
    const struct naive pieces = naive_of_letters("cccb");
    const struct board board = board_rectangle(5, 5);
    struct puzzle puzzle;
    struct attempt attempt = {0};
    uint64_t counts[2];
    puzzle_of_naive(&pieces, &puzzle);
    for (int unordered = 0; unordered < 2; unordered++) {
        struct setup setup = {.request.model = unordered ? MODEL_PIECES_UNORDERED : MODEL_PIECES};
        ck_assert_int_eq(attempt_open(&attempt, request_for(&setup, &puzzle, &board), &board),
                         DLX_OK);
        counts[unordered] = strtoull(count_of(attempt.solver), NULL, 10);
        attempt_close(&attempt);
    }
    ck_assert(counts[0] > 0 && counts[1] == 6 * counts[0]);
    puzzle_free(&puzzle);
}
END_TEST

TEST_CASE(packing) {
    tcase_add_loop_test(tests, finds_the_naive_answer_with_each_rule_on_and_off, 0, 1);
    tcase_add_loop_test(tests, each_rule_cuts_and_stays_right_on_tight_boards, DLX_ENGINE_AUTO,
                        DLX_ENGINE_BITS + 1);
    tcase_add_test(tests, a_memo_keyed_by_free_cells_would_miscount_these);
    tcase_add_loop_test(tests, lists_and_counts_mixed_pieces_on_any_board, 3, 4);
    tcase_add_test(tests, a_mirror_may_swap_pieces);
    tcase_add_loop_test(tests, rectangles_that_cannot_slide_give_the_first_packing, 0, 1);
    tcase_add_loop_test(tests, the_skyline_packs_rectangles_just_where_the_naive_solver_does, 0, 1);
    tcase_add_test(tests, the_most_cells_are_those_of_the_largest_subset_that_fits);
    tcase_add_test(tests, without_order_columns_identical_pieces_are_told_apart);
}

SLOW_TEST_CASE(more_packings) {
    tcase_add_loop_test(tests, finds_the_naive_answer_with_each_rule_on_and_off, 1, 4);
    tcase_add_loop_test(tests, lists_and_counts_mixed_pieces_on_any_board, 0, 3);
    tcase_add_loop_test(tests, rectangles_that_cannot_slide_give_the_first_packing, 1, 8);
    tcase_add_loop_test(tests, the_skyline_packs_rectangles_just_where_the_naive_solver_does, 1, 8);
}
