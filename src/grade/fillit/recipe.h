/* What a case of the fillit task is made from, and the file and the right answer that follow. */
#ifndef GRADE_FILLIT_RECIPE_H
#define GRADE_FILLIT_RECIPE_H

#include "grade/fillit/blocks.h"
#include "grade/fillit/flaws.h"
#include "grade/task.h"

enum { MOST_PIECES = 26 };

struct recipe {
    enum call call;
    uint32_t piece_count;
    block_cells pieces[MOST_PIECES + 1];
    const struct flaw *flaw; /* NULL for a good file */
    uint32_t flawed_piece;   /* for a flaw in a block, or in the gap before it */
};

/* The task's make_case. It fails with DLX_BAD_INPUT if the recipe's flaw leaves the file good, as a
 * missing gap does where there is one piece. */
dlx_status make_fillit_case(struct test_case *test, const void *any_recipe,
                            const struct rules *rules, struct watcher *watcher);

struct recipe recipe_of(const struct test_case *test);

/* Free the puzzle whatever this returns. */
dlx_status case_puzzle(const struct test_case *test, enum dialect dialect, struct puzzle *puzzle);

static inline const char *error_word(enum dialect dialect) {
    return dialect == DIALECT_42 ? "error" : "ERROR";
}

#endif
