/* The search tree that one order of the cells gives, and the plain way to walk it. */
#ifndef DLX_ENGINES_FILL_TREE_H
#define DLX_ENGINES_FILL_TREE_H

#include "base/bit_words.h"
#include "dlx/engines/fill/cells.h"

/* Cells go by their place in the order. In a window, bit k stands for the cell k places on. */
enum { WINDOW_CELLS = 121, MOST_MOVES = 256 };

struct fill_node {
    uint64_t taken[2]; /* a window from `cell` */
    uint64_t uses;
    uint32_t cell; /* the first empty one; `cell_count` once all are covered */
};

typedef ARRAY(struct fill_node) fill_nodes;

/* An option, as seen from its first cell. */
struct fill_move {
    uint64_t cells[2];
    uint64_t uses;
};

struct fill_tree {
    const struct fill_items *items;
    uint32_t cell_count;
    uint32_t *first_move; /* of each cell, and then their end */
    struct fill_move *moves;
    uint64_t *closed; /* by cell: the lowest bits of the counters that no move from it on adds to */
    /* The next two leave out the root, which is never looked up in a table. */
    uint32_t span, most_moves;
    bool is_wide; /* some window needs its second word */
};

/* With `piece_first` the scarcest piece counts as a cell, before all others. NULL, or why the order
 * does not suit. Free the tree either way. */
const char *dlx_fill_tree_init(struct fill_tree *tree, const struct fill_items *items,
                               uint32_t order_number, bool piece_first);
void dlx_fill_tree_free(struct fill_tree *tree);

/* Appends a node's children, or counts it if it is a solution. False when memory runs out. */
bool dlx_fill_expand(const struct fill_tree *tree, struct fill_node node, fill_nodes *children,
                     uint64_t *solutions, uint64_t *work);

/* Guesses the number of nodes, by keeping a random `sample` of each level. Negative when memory
 * runs out. */
double dlx_fill_estimate(const struct fill_tree *tree, uint32_t sample, uint64_t *work);

/* Moves a random choice of `count` of the nodes to the front, in random order. */
void dlx_fill_shuffle(struct fill_node *nodes, size_t total, size_t count);

/* The move must fit. It covers the node's own cell, so the window moves on by at least one. */
INLINE struct fill_node after_move(struct fill_node node, const struct fill_move *move,
                                   const bool is_wide) {
    uint64_t low = (node.taken[0] | move->cells[0]) >> 1, high = 0;
    node.cell++;
    if (is_wide) {
        high = node.taken[1] | move->cells[1];
        low |= high << 63;
        high >>= 1;
        if (low == UINT64_MAX) {
            low = high;
            high = 0;
            node.cell += 64;
        }
    }
    const uint32_t run = lowest_bit(~low);
    return (struct fill_node){{low >> run | high << 1 << (63 - run), high >> run},
                              node.uses + move->uses,
                              node.cell + run};
}

#endif
