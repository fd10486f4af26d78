/* One test of a program: a recipe, and the file and the right answer that follow from it. */
#ifndef GRADE_FILLIT_RECIPE_H
#define GRADE_FILLIT_RECIPE_H

#include "grade/fillit/blocks.h"
#include "grade/fillit/flaws.h"
#include "grade/run/watcher.h"
#include "pack/shapes/puzzle.h"

enum { MOST_PIECES = 26, CASE_FILE_SIZE = 640, CASE_ANSWER_SIZE = 1024 };

/* What the program's command line names. */
enum call { CALL_FILE, CALL_NO_FILE, CALL_TWO_FILES, CALL_MISSING_FILE, CALL_FOLDER };

/* Shrinking changes the recipe and not the bytes, so that a file keeps the one flaw that it had. */
struct recipe {
    enum call call;
    uint32_t piece_count;
    block_cells pieces[MOST_PIECES + 1];
    const struct flaw *flaw; /* NULL for a good file */
    uint32_t flawed_piece;   /* for a flaw in a block, or in the gap before it */
};

enum expectation {
    EXPECT_BOARD,
    EXPECT_ERROR,
    EXPECT_USAGE,
    EXPECT_ANYTHING /* the subject is silent: the program must only end without a crash */
};

struct test_case {
    struct recipe recipe;
    enum expectation expectation;
    size_t file_length;
    char file[CASE_FILE_SIZE];
    char answer[CASE_ANSWER_SIZE]; /* the first packing or the error word; otherwise empty */
};

/* Fails with DLX_BAD_INPUT if the recipe's flaw leaves the file good, as a missing gap does where
 * there is one piece, and with DLX_STOPPED if the watcher, which may be NULL, says so. */
dlx_status case_make(struct test_case *test, const struct recipe *recipe, enum dialect dialect,
                     struct watcher *watcher);

static inline const char *error_word(enum dialect dialect) {
    return dialect == DIALECT_42 ? "error" : "ERROR";
}

static inline struct span case_file(const struct test_case *test) {
    return (struct span){test->file, test->file_length};
}

/* Free the puzzle whatever this returns. */
dlx_status case_puzzle(const struct test_case *test, enum dialect dialect, struct puzzle *puzzle);

/* The name of the file, in the folder where the program runs. */
#define CASE_FILE_NAME "input.txt"

/* What follows the program's name on its command line, ended by NULL. */
const char *const *call_arguments(enum call call);

#endif
