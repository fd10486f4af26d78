/* The tiling engine: answers "is there a solution?" for matrices of one common kind.
 *
 * Each option must hold one primary item, its payer, and otherwise only cells: secondary items that
 * may be branched on. Numbering the cells in item order, options that have the same payer and are
 * shifts of each other form a family. Then one set of bits holds all live options of a family, and
 * a few shifts and ANDs update it. A grid gives such a matrix, but nothing here knows of grids.
 *
 * The order in which cells are filled can change the size of the tree a thousandfold, and no cheap
 * test tells the best one. So several searches, the lanes, race each other: one for each order that
 * the caller suggested, and one that branches on the cell with the fewest options. */
#ifndef DLX_TILING_TILING_H
#define DLX_TILING_TILING_H

#include "dlx/parallel/share.h"

enum { MAX_SWEEPS = 7 };

/* The orders given to dlx_branch_on, one after another. */
struct sweeps {
    ARRAY(uint32_t) items;
    size_t ends[MAX_SWEEPS];
    uint32_t count;
};

struct tiling;

/* NULL if the matrix is not of the right kind, or memory is short. */
struct tiling *dlx_tiling_new(const struct links *links, const struct sweeps *sweeps,
                              const struct settings *settings);
void dlx_tiling_free(struct tiling *tiling);

/* Drops the failures remembered so far. They hold only while no forbidden option comes back. */
void dlx_tiling_forget(struct tiling *tiling);

/* Completes the partial solution on the search's links, and leaves the options in its `extra`. */
dlx_status dlx_tiling_solve(struct tiling *tiling, struct search *search,
                            const struct watcher *watcher);

#endif
