#include "grade/fillit/recipe.h"

#include "pack/read/pieces.h"
#include "pack/solve/solve.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(struct recipe) <= CASE_RECIPE_SIZE, "a case holds its recipe");

struct recipe recipe_of(const struct test_case *test) {
    struct recipe recipe;
    memcpy(&recipe, test->recipe, sizeof recipe);
    return recipe;
}

static void append(struct test_case *test, struct span bytes) {
    assert(test->file_length + bytes.length <= sizeof test->file);
    memcpy(test->file + test->file_length, bytes.at, bytes.length);
    test->file_length += bytes.length;
}

static bool is_flawed(const struct recipe *recipe, enum flaw_place place) {
    return recipe->flaw && recipe->flaw->place == place;
}

static void write_file(struct test_case *test, const struct recipe *recipe) {
    if (is_flawed(recipe, FLAW_AT_START) || is_flawed(recipe, FLAW_IN_WHOLE))
        append(test, recipe->flaw->text);
    for (uint32_t piece = 0; piece < recipe->piece_count; piece++) {
        const bool here = piece == recipe->flawed_piece;
        char block[BLOCK_TEXT_SIZE];
        block_text(recipe->pieces[piece], block);
        if (piece > 0)
            append(test,
                   here && is_flawed(recipe, FLAW_IN_GAP) ? recipe->flaw->text : dlx_span_of("\n"));
        append(test,
               here && is_flawed(recipe, FLAW_IN_BLOCK) ? recipe->flaw->text : dlx_span_of(block));
    }
    if (is_flawed(recipe, FLAW_AT_END)) {
        test->file_length--;
        append(test, recipe->flaw->text);
    }
}

dlx_status case_puzzle(const struct test_case *test, enum dialect dialect, struct puzzle *puzzle) {
    const struct reading_rules rules = {
        .dialect = dialect, .min_pieces = 1, .max_pieces = MOST_PIECES};
    struct fault fault;
    return puzzle_read(case_file(test), &rules, puzzle, &fault);
}

static bool may_go_on(void *user, double done) {
    const struct watcher *watcher = user;
    (void)done;
    return watcher->may_go_on(watcher->user);
}

static void watch_solver(void *watcher, const struct attempt *attempt, enum milestone milestone,
                         uint32_t piece, uint32_t option) {
    (void)piece;
    (void)option;
    if (watcher && milestone == MILESTONE_OPENED)
        dlx_on_progress(attempt->solver, may_go_on, watcher);
}

static dlx_status write_packing(struct test_case *test, const struct puzzle *puzzle,
                                struct watcher *watcher) {
    const struct request request = {.puzzle = puzzle, .listen = watch_solver, .user = watcher};
    struct attempt attempt = {0};
    struct packing packing;
    dlx_status status = attempt_find(&attempt, &request);
    if (status == DLX_OK)
        status = attempt_first(&attempt, &packing);
    if (status == DLX_OK) {
        struct picture picture;
        model_draw(&attempt.model, &packing, &picture);
        /* 26 pieces fit in 24x24 even with a block each. */
        assert(picture.rows * (picture.columns + 1) < sizeof test->answer);
        char *end = test->answer;
        for (uint32_t row = 0; row < picture.rows; row++) {
            memcpy(end, picture.cells[row], picture.columns);
            end += picture.columns;
            *end++ = '\n';
        }
    }
    attempt_close(&attempt);
    return status;
}

dlx_status make_fillit_case(struct test_case *test, const void *any_recipe,
                            const struct rules *rules, struct watcher *watcher) {
    const struct recipe *recipe = any_recipe;
    const enum dialect dialect = rules->dialect;
    *test = (struct test_case){.call = recipe->call, .size = recipe->piece_count};
    memcpy(test->recipe, recipe, sizeof *recipe);
    write_file(test, recipe);
    if (recipe->call != CALL_FILE) {
        const bool miscounted = recipe->call == CALL_NO_FILE || recipe->call == CALL_TWO_FILES;
        test->expectation = miscounted && dialect == DIALECT_42 ? EXPECT_USAGE : EXPECT_ANYTHING;
        return DLX_OK;
    }
    struct puzzle puzzle;
    dlx_status status = case_puzzle(test, dialect, &puzzle);
    if (status == DLX_OK) {
        test->difficulty = recipe->piece_count;
        test->has_other_answers = dialect == DIALECT_01;
        snprintf(test->contents, sizeof test->contents, "%u piece%s", recipe->piece_count,
                 recipe->piece_count == 1 ? "" : "s");
        status = recipe->flaw ? DLX_BAD_INPUT : write_packing(test, &puzzle, watcher);
    } else if (status == DLX_BAD_INPUT && recipe->flaw) {
        test->expectation = EXPECT_ERROR;
        test->flaw = recipe->flaw->description;
        snprintf(test->answer, sizeof test->answer, "%s\n", error_word(dialect));
        status = DLX_OK;
    }
    puzzle_free(&puzzle);
    return status;
}
