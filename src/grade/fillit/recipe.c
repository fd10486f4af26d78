#include "grade/fillit/recipe.h"

#include "pack/solve/solve.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

const char *const *call_arguments(enum call call) {
    static const char *const arguments[][3] = {[CALL_FILE] = {CASE_FILE_NAME},
                                               [CALL_NO_FILE] = {NULL},
                                               [CALL_TWO_FILES] = {CASE_FILE_NAME, CASE_FILE_NAME},
                                               [CALL_MISSING_FILE] = {"missing.txt"},
                                               [CALL_FOLDER] = {"."}};
    return arguments[call];
}

static void append(struct test_case *test, struct span bytes) {
    assert(test->file_length + bytes.length <= sizeof test->file);
    memcpy(test->file + test->file_length, bytes.at, bytes.length);
    test->file_length += bytes.length;
}

static bool is_flawed(const struct recipe *recipe, enum flaw_place place) {
    return recipe->flaw && recipe->flaw->place == place;
}

static void write_file(struct test_case *test) {
    const struct recipe *recipe = &test->recipe;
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

dlx_status case_make(struct test_case *test, const struct recipe *recipe, enum dialect dialect,
                     struct watcher *watcher) {
    *test = (struct test_case){.recipe = *recipe};
    write_file(test);
    if (recipe->call != CALL_FILE) {
        const bool miscounted = recipe->call == CALL_NO_FILE || recipe->call == CALL_TWO_FILES;
        test->expectation = miscounted && dialect == DIALECT_42 ? EXPECT_USAGE : EXPECT_ANYTHING;
        return DLX_OK;
    }
    struct puzzle puzzle;
    dlx_status status = case_puzzle(test, dialect, &puzzle);
    if (status == DLX_OK) {
        status = recipe->flaw ? DLX_BAD_INPUT : write_packing(test, &puzzle, watcher);
    } else if (status == DLX_BAD_INPUT && recipe->flaw) {
        test->expectation = EXPECT_ERROR;
        snprintf(test->answer, sizeof test->answer, "%s\n", error_word(dialect));
        status = DLX_OK;
    }
    puzzle_free(&puzzle);
    return status;
}
