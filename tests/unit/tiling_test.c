/* The tiling engine's learned weights, halves and failures, which by default only larger searches
 * reach. */
#include "unit/suites.h"

#include "base/cpu.h"
#include "base/random.h"
#include "dlx/api/solver.h"
#include "dlx/engines/tiling/race.h"
#include "dlx/engines/tiling/tiling.h"
#include "pack/shapes/generate.h"
#include "support/setup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct weighed {
    const struct model *model;
    const struct tileset *tiles;
    const struct learned_weights *learned;
    int32_t surplus;
    uint64_t packings;
};

/* Every packing must spend exactly the surplus, on its options' excess and its empty cells, and the
 * sets of affordable options must hold each of its own. */
static bool weigh_packing(void *user, const char *board) {
    struct weighed *weighed = user;
    const struct model *model = weighed->model;
    const struct learned_weights *learned = weighed->learned;
    const uint32_t words = weighed->tiles->words, columns = model->board.columns;
    ck_assert_msg(weighed->surplus >= 0, "the weights refuted\n%s", board);
    int32_t spent = 0;
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        const char *at = board + cell + cell / columns;
        if (*at == '.')
            spent += learned->weights[cell];
        if (*at == '.' || strchr(board, *at) != at)
            continue;
        const uint32_t shape = weighed->tiles->first_shape[model->puzzle->kind_of[*at - 'A']];
        const int32_t excess = learned->excess.by_slot[shape * words * 64 + cell];
        const word_vector *step =
            affordable(&learned->excess, excess, (size_t)weighed->tiles->vector_count * words);
        ck_assert(excess >= 0 && excess <= weighed->surplus &&
                  step[shape / 4 * words][shape % 4] >> cell & 1);
        spent += excess;
    }
    ck_assert_int_eq(spent, weighed->surplus);
    return ++weighed->packings < 50;
}

/* Returns whether the weights refuted the board; counts the packings that it was checked against.
 */
static bool check_weights(struct naive pieces, uint32_t side, bool vectors, uint64_t *packings) {
    const struct board board = board_rectangle(side, side);
    struct puzzle puzzle;
    struct setup setup = {0};
    struct attempt attempt = {0};
    puzzle_of_naive(&pieces, &puzzle);
    ck_assert_int_eq(attempt_open(&attempt, request_for(&setup, &puzzle, &board), &board), DLX_OK);
    const dlx_solver *solver = attempt.solver;
    struct tileset tiles = {0};
    struct tiling_question question;
    ck_assert(!dlx_tileset_init(&tiles, &solver->links, &solver->settings));
    dlx_tileset_question(&tiles, &solver->links, &solver->settings.weighings, ANY_NUMBER_EMPTY,
                         &question);
    struct learned_weights *blank = dlx_weights_new(&tiles), *learned = dlx_weights_new(&tiles);
    float *scratch = dlx_allocate(dlx_learning_scratch_size(&tiles), sizeof *scratch);
    const struct tiling_subproblem whole = {question.live, question.region.open, &question.needs};
    struct weighed weighed = {&attempt.model, &tiles, learned,
                              dlx_learn(&tiles, whole, blank, 64, vectors, scratch, learned), 0};
    naive_board text;
    naive_rectangle(text, (int)side, (int)side);
    pieces.visit = weigh_packing;
    pieces.user = &weighed;
    naive_pack(&pieces, text);
    *packings += weighed.packings;
    free(scratch);
    dlx_weights_free(blank);
    dlx_weights_free(learned);
    dlx_tileset_free(&tiles);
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

/* ---- Small boards, with thresholds so low that every stage is reached ---- */

enum { MOST_KINDS = 4, SMALL_SIDE = 7 };

struct small {
    uint32_t rows, columns, kinds, needs[MOST_KINDS];
    uint32_t items[SMALL_SIDE * SMALL_SIDE]; /* DLX_NONE in a hole */
    dlx_matrix *matrix;
    uint32_t first_option[MOST_KINDS + 1];
    uint64_t cells[MOST_KINDS * SMALL_SIDE * SMALL_SIDE]; /* by option */
    bool forbidden[MOST_KINDS * SMALL_SIDE * SMALL_SIDE];
};

static void add_placements(struct small *small, uint32_t kind, const char *picture) {
    const size_t width = strcspn(picture, "/") + 1;
    for (uint32_t corner = 0; corner < small->rows * small->columns; corner++) {
        uint32_t items[8] = {kind}, size = 1;
        uint64_t cells = 0;
        bool fits = true;
        for (size_t k = 0; fits && picture[k]; k++) {
            const size_t row = corner / small->columns + k / width,
                         column = corner % small->columns + k % width,
                         at = row * small->columns + column;
            if (picture[k] != '#')
                continue;
            fits = row < small->rows && column < small->columns && small->items[at] != DLX_NONE;
            items[size++] = fits ? small->items[at] : 0;
            cells |= fits ? UINT64_C(1) << at : 0;
        }
        if (fits) {
            small->cells[dlx_option_count(small->matrix)] = cells;
            dlx_add_option(small->matrix, items, NULL, size);
        }
    }
    small->first_option[kind + 1] = dlx_option_count(small->matrix);
}

static uint32_t below(uint64_t *seed, uint32_t bound) {
    return (uint32_t)random_uniform(seed, bound);
}

/* Tetrominoes that nearly fill a board with up to two holes. */
static void invent_small(struct small *small, uint64_t *seed) {
    *small = (struct small){.rows = 4 + below(seed, 3),
                            .columns = 5 + below(seed, 2),
                            .kinds = 2 + below(seed, MOST_KINDS - 1),
                            .matrix = dlx_matrix_new()};
    const uint32_t places = small->rows * small->columns;
    const uint32_t holes[] = {below(seed, 2 * places), below(seed, 2 * places)};
    for (uint32_t piece = 0, pieces = (places - 1 - below(seed, 8)) / 4; piece < pieces; piece++)
        small->needs[below(seed, small->kinds)]++;
    char name[16];
    for (uint32_t kind = 0; kind < small->kinds; kind++) {
        snprintf(name, sizeof name, "k%u", kind);
        dlx_add_primary(small->matrix, name, small->needs[kind],
                        small->needs[kind] + !small->needs[kind]);
    }
    for (uint32_t at = 0; at < places; at++) {
        snprintf(name, sizeof name, "c%u", at);
        small->items[at] =
            at == holes[0] || at == holes[1] ? DLX_NONE : dlx_item_count(small->matrix);
        if (small->items[at] != DLX_NONE)
            dlx_add_secondary(small->matrix, name);
    }
    for (uint32_t kind = 0; kind < small->kinds; kind++)
        add_placements(small, kind, naive_tetromino((char)('a' + below(seed, 19))));
}

/* Plain backtracking: `left` more options of `kind` from `option` on, and then the later kinds. */
static bool can_complete(const struct small *small, uint32_t kind, uint32_t left, uint32_t option,
                         uint64_t taken) {
    if (!left)
        return kind + 1 == small->kinds || can_complete(small, kind + 1, small->needs[kind + 1],
                                                        small->first_option[kind + 1], taken);
    for (; option < small->first_option[kind + 1]; option++)
        if (!small->forbidden[option] && !(small->cells[option] & taken) &&
            can_complete(small, kind, left - 1, option + 1, taken | small->cells[option]))
            return true;
    return false;
}

/* Gives the four orders `repeats` times over, and the area if asked to. */
static dlx_solver *solver_for(const struct small *small, uint32_t repeats, bool area) {
    dlx_solver *solver = dlx_solver_new(small->matrix);
    uint32_t order[SMALL_SIDE * SMALL_SIDE], count = 0;
    int32_t ones[SMALL_SIDE * SMALL_SIDE];
    for (uint32_t side = 0; side < 4 * repeats; side++) {
        const uint32_t places = small->rows * small->columns;
        count = 0;
        for (uint32_t step = 0; step < places; step++) {
            const uint32_t at = side & 2 ? places - 1 - step : step;
            order[count] =
                small->items[side & 1 ? at % small->rows * small->columns + at / small->rows : at];
            ones[count] = 1;
            count += order[count] != DLX_NONE;
        }
        ck_assert_int_eq(dlx_branch_on(solver, order, count), DLX_OK);
    }
    if (area)
        ck_assert_int_eq(dlx_add_weighing(solver, order, ones, count,
                                          (const uint32_t[]){0, 1, 2, 3}, small->kinds, 0),
                         DLX_OK);
    struct thresholds *low = &solver->settings.thresholds;
    low->tiling_nodes_before_learning = low->tiling_nodes_before_halves = 1;
    low->tiling_nodes_before_relearning = 12;
    low->tiling_nodes_before_threads = 16;
    low->tiling_failure_divisor = 200;
    return solver;
}

static void check_solution(const struct small *small, const uint32_t *options, uint32_t size) {
    uint64_t taken = 0;
    uint32_t used[MOST_KINDS] = {0};
    bool sound = true;
    for (uint32_t k = 0; k < size; k++) {
        sound &= !small->forbidden[options[k]] && !(small->cells[options[k]] & taken);
        taken |= small->cells[options[k]];
        used[dlx_option_item(small->matrix, options[k], 0)]++;
    }
    ck_assert(sound && memcmp(used, small->needs, sizeof used) == 0);
}

/* Forbids an option of each solution until none is left, and so asks about boards with very few.
 * Then takes that back. Returns how many solutions it saw. */
static uint32_t forbid_until_none(struct small *small, dlx_solver *solver, uint64_t *seed) {
    uint32_t forbidden = 0, size;
    for (; dlx_solve(solver) == DLX_OK; forbidden++) {
        const uint32_t *solution = dlx_solution(solver, &size),
                       option = solution[below(seed, size)];
        check_solution(small, solution, size);
        small->forbidden[option] = true;
        dlx_forbid(solver, option);
    }
    ck_assert(!can_complete(small, 0, small->needs[0], 0, 0));
    for (uint32_t k = 0; k < forbidden; k++)
        dlx_retract(solver);
    memset(small->forbidden, 0, sizeof small->forbidden);
    ck_assert_int_eq(dlx_solve(solver), forbidden ? DLX_OK : DLX_NO_SOLUTION);
    return forbidden;
}

static const dlx_engine_report *tiling_report(const dlx_solver *solver) {
    uint32_t index = 0;
    while (strcmp(dlx_engine_at(solver, index)->name, dlx_tiling_engine.name) != 0)
        index++;
    return dlx_engine_at(solver, index);
}

/* The variants: as it comes; with threads; with tiny tables; without learning; with twelve orders.
 */
START_TEST(agrees_with_plain_backtracking_on_small_boards) {
    uint64_t seed = (uint64_t)_i, solutions = 0, nodes = 0, remembered = 0;
    for (uint32_t round = 0; round < 600; round++) {
        struct small small;
        invent_small(&small, &seed);
        dlx_solver *solver = solver_for(&small, _i == 4 ? 3 : 1, round % 8 != 0);
        dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_BITS);
        dlx_set(solver, DLX_SET_JOBS, _i == 1 ? 3 : 1);
        dlx_set(solver, DLX_SET_MEMORY, _i == 2 ? 12000 : 64 << 20);
        dlx_set(solver, DLX_SET_LEARNING, _i != 3 && round % 3);
        solutions += forbid_until_none(&small, solver, &seed);
        ck_assert_ptr_null(tiling_report(solver)->declined);
        nodes += tiling_report(solver)->nodes;
        remembered += dlx_stat(solver, DLX_STAT_CUT_MEMO);
        dlx_solver_free(solver);
        dlx_matrix_free(small.matrix);
    }
    ck_assert(solutions > 300 && nodes > 20000 && remembered > 100);
}
END_TEST

/* Runs a searcher for each half by itself, so that no other can answer first. */
static bool halves_find_one(const struct small *small, struct searcher_race *race,
                            uint64_t *rounds) {
    struct halving *halving = &race->halvings[*rounds % race->halving_count];
    struct searcher *searchers[2];
    dlx_halving_cut(halving, race->tiles, &race->question, race->learned);
    for (uint32_t side = 0; side < 2; side++)
        searchers[side] =
            dlx_searcher_new(race->tiles, race->settings,
                             race->tiles->orders[halving->orders[side]], &halving->halves[side]);
    enum searcher_state state = SEARCHER_RUNNING;
    for (uint32_t side = 0; state == SEARCHER_RUNNING; side = !side) {
        struct half *half = &halving->halves[side];
        if (half->cap == NO_CAP) {
            dlx_halving_begin_round(halving, side);
            dlx_searcher_begin(searchers[side], &race->question, race->learned, half->cap, 1 << 20);
            ++*rounds;
        } else if (half->cap < searchers[side]->cap) {
            dlx_searcher_lower_cap(searchers[side], half->cap);
        }
        state = dlx_searcher_run(searchers[side], 5);
        half->round_work += 5;
        if (state == SEARCHER_FOUND) {
            uint32_t options[MAX_CELLS];
            dlx_searcher_solution(searchers[side], options);
            check_solution(small, options, race->question.needs.total);
        } else if (state == SEARCHER_FAILED && !dlx_halving_end_round(halving, side, half->cap)) {
            state = SEARCHER_RUNNING;
        }
    }
    dlx_halving_correct(halving, race->tiles, &race->question);
    dlx_searcher_free(searchers[0]);
    dlx_searcher_free(searchers[1]);
    return state == SEARCHER_FOUND;
}

START_TEST(two_halves_miss_no_solution) {
    uint64_t seed = 7, rounds = 0, answers[2] = {0};
    for (uint32_t round = 0; round < 1500; round++) {
        struct small small;
        struct tileset tiles = {0};
        struct searcher_race race = {0};
        invent_small(&small, &seed);
        dlx_solver *solver = solver_for(&small, 1, false);
        ck_assert(!dlx_tileset_init(&tiles, &solver->links, &solver->settings) &&
                  dlx_searchers_init(&race, &tiles, &solver->settings));
        ck_assert_uint_eq(race.halving_count, 2);
        ck_assert_uint_le(tiles.shape_count, small.kinds); /* whatever the holes */
        struct learned_weights *blank = dlx_weights_new(&tiles);
        race.learned = blank;
        for (bool found = true; found;) {
            dlx_tileset_question(&tiles, &solver->links, &solver->settings.weighings,
                                 ANY_NUMBER_EMPTY, &race.question);
            found = halves_find_one(&small, &race, &rounds);
            answers[found]++;
            for (uint32_t k = 0; found && k < 3; k++) {
                const uint32_t option = below(&seed, dlx_option_count(small.matrix));
                small.forbidden[option] = true;
                dlx_forbid(solver, option);
            }
        }
        ck_assert(!can_complete(&small, 0, small.needs[0], 0, 0));
        dlx_weights_free(blank);
        dlx_searchers_free(&race);
        dlx_tileset_free(&tiles);
        dlx_solver_free(solver);
        dlx_matrix_free(small.matrix);
    }
    ck_assert(answers[true] > 1000 && rounds > 2 * (answers[true] + answers[false]));
}
END_TEST

/* One order takes a million nodes to show that these do not fit in 11x11. */
START_TEST(halves_shorten_a_long_no) {
    const struct naive pieces = naive_of_letters("mnmnnmnnmnmnmmnmnnnmnnnnnm");
    struct setup setup = {.engine = DLX_ENGINE_BITS};
    naive_board found;
    ck_assert_int_eq(solve_with(&setup, &pieces, found), DLX_OK);
    ck_assert_uint_eq(strcspn(found, "\n"), 12);
    ck_assert_uint_lt(setup.totals[DLX_STAT_NODES], 200000);
}
END_TEST

TEST_CASE(tiling) {
    tcase_add_loop_test(tests, agrees_with_plain_backtracking_on_small_boards, 0, 5);
    tcase_add_test(tests, two_halves_miss_no_solution);
    tcase_add_test(tests, halves_shorten_a_long_no);
    tcase_add_loop_test(tests, learned_weights_hold_for_the_naive_solvers_packings, 0, 2);
    tcase_add_loop_test(tests, agrees_with_the_links_on_larger_inputs, 0, 2);
    tcase_add_loop_test(tests, agrees_with_the_links_on_many_pieces, 0, 2);
    tcase_add_loop_test(tests, the_race_finds_the_easy_side, 0, 2);
}
