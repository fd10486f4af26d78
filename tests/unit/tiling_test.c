/* The tiling engine's learned and failures, which only larger searches reach. */
#include "unit/suites.h"

#include "base/cpu.h"
#include "dlx/solver.h"
#include "dlx/tiling/learn.h"
#include "pack/generate.h"
#include "support/setup.h"

#include <stdlib.h>
#include <string.h>

struct weighed {
    const struct model *model;
    const struct plan *plan;
    const struct learned_weights *learned;
    int32_t surplus;
    uint64_t packings;
};

/* Every packing must spend exactly the surplus, on its options' excess and its empty cells, and the
 * options_by_excess must allow each of its options. */
static bool weigh_packing(void *user, const char *board) {
    struct weighed *weighed = user;
    const struct model *model = weighed->model;
    const struct learned_weights *learned = weighed->learned;
    const uint32_t words = weighed->plan->words, columns = model->board.columns;
    ck_assert_msg(weighed->surplus >= 0, "a learned refuted\n%s", board);
    int32_t spent = 0;
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        const char *at = board + cell + cell / columns;
        if (*at == '.')
            spent += learned->weights[cell];
        if (*at == '.' || strchr(board, *at) != at)
            continue;
        const uint32_t shape = weighed->plan->first_shape[model->puzzle->kind_of[*at - 'A']];
        const int32_t excess = learned->excess[shape * words * 64 + cell];
        const word_vector *step =
            learned->options_by_excess +
            (size_t)(excess >> learned->step_shift) * weighed->plan->vector_count * words;
        ck_assert(excess >= 0 && excess <= weighed->surplus &&
                  step[shape / 4 * words][shape % 4] >> cell & 1);
        spent += excess;
    }
    ck_assert_int_eq(spent, weighed->surplus);
    return ++weighed->packings < 50;
}

/* Returns whether the learned refuted the board; counts the packings that it was checked against.
 */
static bool check_weights(struct naive pieces, uint32_t side, bool vectors, uint64_t *packings) {
    const struct board board = board_rectangle(side, side);
    struct puzzle puzzle;
    struct setup setup = {0};
    struct attempt attempt = {0};
    puzzle_of_naive(&pieces, &puzzle);
    ck_assert_int_eq(attempt_open(&attempt, request_for(&setup, &puzzle, &board), &board), DLX_OK);
    const dlx_solver *solver = attempt.solver;
    struct plan plan = {0};
    struct tiling_question question;
    ck_assert(!dlx_plan_init(&plan, &solver->links, &solver->settings));
    dlx_plan_question(&plan, &solver->links, &solver->settings.weighings, ANY_NUMBER_EMPTY,
                      &question);
    struct learned_weights *blank = dlx_weights_new(&plan), *learned = dlx_weights_new(&plan);
    float *scratch = dlx_allocate(dlx_learning_scratch_size(&plan), sizeof *scratch);
    const struct tiling_subproblem whole = {question.live, question.region.open, &question.needs};
    struct weighed weighed = {&attempt.model, &plan, learned,
                              dlx_learn(&plan, whole, blank, 64, vectors, scratch, learned), 0};
    naive_board text;
    naive_rectangle(text, (int)side, (int)side);
    pieces.visit = weigh_packing;
    pieces.user = &weighed;
    naive_pack(&pieces, text);
    *packings += weighed.packings;
    free(scratch);
    dlx_weights_free(blank);
    dlx_weights_free(learned);
    dlx_plan_free(&plan);
    attempt_close(&attempt);
    puzzle_free(&puzzle);
    return weighed.surplus < 0;
}

START_TEST(learned_weights_hold_for_the_naive_solvers_packings) {
    uint64_t seed = 3, packings = 0, refuted = 0;
    for (uint32_t round = 0; round < 200; round++) {
        char letters[16];
        random_letters(&seed, 5 + round % 4, 1 + random_below(&seed, 5), letters);
        refuted += check_weights(naive_of_letters(letters), round % 4 < 2 ? 5 : 6,
                                 _i && dlx_cpu_has_vectors(), &packings);
    }
    ck_assert(refuted >= 20 && packings >= 500);
}
END_TEST

/* These are too large for the naive solver. The links, which it vouches for, stand in for it. */
START_TEST(agrees_with_the_links_on_larger_inputs) {
    struct setup setups[] = {
        {.engine = DLX_ENGINE_BITS},
        {.extra_jobs = 2},
        {.no_vectors = true, .memory = 100000},
        {.no_learning = true},
        {.no_memo = true, .request.rules_off = {[RULE_WEIGHTS] = true, [RULE_RESIDUES] = true}}};
    uint64_t seed = (uint64_t)_i;
    for (uint32_t round = 0; round < 40; round++) {
        char letters[32];
        naive_board expected, found;
        const uint32_t count = 14 + random_below(&seed, 6);
        random_letters(&seed, count, 2 + random_below(&seed, 7), letters);
        struct naive pieces = naive_of_letters(letters);
        if (_i == 1) {
            pieces.pictures[0] = pentominoes[random_below(&seed, 12)];
            pieces.pictures[5] = "##/#.";
            pieces.flip = round % 4 == 0;
        }
        struct setup links = {.engine = DLX_ENGINE_LINKS};
        ck_assert_int_eq(solve_with(&links, &pieces, expected), DLX_OK);
        for (size_t k = 0; k < LENGTH_OF(setups); k++) {
            ck_assert_int_eq(solve_with(&setups[k], &pieces, found), DLX_OK);
            ck_assert_str_eq(found, expected);
        }
    }
    ck_assert(setups[0].totals[DLX_STAT_CUT_LEARNED] > 0 &&
              setups[0].totals[DLX_STAT_CUT_MEMO] > 0);
    ck_assert_uint_eq(setups[3].totals[DLX_STAT_CUT_LEARNED], 0);
    ck_assert_uint_eq(setups[4].totals[DLX_STAT_CUT_MEMO], 0);
}
END_TEST

/* Boards of more than 128 cells take the copy of the search that is not unrolled. */
START_TEST(agrees_with_the_links_on_many_pieces) {
    uint64_t seed = 9;
    char letters[MAX_PIECES + 1];
    naive_board expected, found;
    random_letters(&seed, (uint32_t)(33 + 18 * _i), TETROMINO_COUNT, letters);
    const struct naive pieces = naive_of_letters(letters);
    struct setup links = {.engine = DLX_ENGINE_LINKS}, bits = {.engine = DLX_ENGINE_BITS};
    ck_assert_int_eq(solve_with(&links, &pieces, expected), DLX_OK);
    ck_assert_int_eq(solve_with(&bits, &pieces, found), DLX_OK);
    ck_assert_str_eq(found, expected);
}
END_TEST

/* Each is easy from one side of the board and takes many millions of nodes from another. */
START_TEST(the_race_finds_the_easy_side) {
    static const char *const inputs[] = {"bbbbbbbbblllllllllllllllll",
                                         "aaaaaaaaasssssssssssssssss"};
    const struct naive pieces = naive_of_letters(inputs[_i]);
    struct setup setup = {0};
    naive_board found;
    ck_assert_int_eq(solve_with(&setup, &pieces, found), DLX_OK);
    ck_assert_uint_eq(strcspn(found, "\n"), 12);
    ck_assert_uint_lt(setup.totals[DLX_STAT_NODES], 500000);
}
END_TEST

TEST_CASE(tiling) {
    tcase_add_loop_test(tests, learned_weights_hold_for_the_naive_solvers_packings, 0, 2);
    tcase_add_loop_test(tests, agrees_with_the_links_on_larger_inputs, 0, 2);
    tcase_add_loop_test(tests, agrees_with_the_links_on_many_pieces, 0, 2);
    tcase_add_loop_test(tests, the_race_finds_the_easy_side, 0, 2);
}
