/* The quick way to walk a tree.
 *
 * Each group of a few cells in a node's window, and each byte of its counters, rules out some of
 * the moves of its cell. A table has the set that is left for each value of each, so a few ANDs
 * give exactly the moves that fit.
 *
 * What slows a plain depth-first search then is that the processor cannot foresee its branches. So
 * this one takes a batch of nodes off its stack and makes one move from each, in a loop without
 * branches. */
#ifndef DLX_ENGINES_FILL_SEARCH_H
#define DLX_ENGINES_FILL_SEARCH_H

#include "dlx/engines/fill/tree.h"

enum { FILL_BATCH = 64 };

struct fill_tables {
    const struct fill_tree *tree;
    bool vectors;
    uint32_t words;                 /* in a set of moves: 1 or 4 */
    uint32_t groups, counter_bytes; /* each has a table, for each cell */
    size_t words_per_cell;
    uint64_t *sets;
    void *memory;
};

/* A node, with up to 64 of the moves that have yet to be made from it. */
struct fill_branch {
    uint64_t taken[2], uses;
    uint32_t cell, first_move;
    uint64_t moves;
};

struct fill_stack {
    ARRAY(struct fill_branch) branches;
    uint64_t nodes, solutions;
};

size_t dlx_fill_table_bytes(const struct fill_tree *tree);
uint32_t dlx_fill_node_work(const struct fill_tree *tree);

/* False when memory runs out, here and below. Free `memory` either way. */
bool dlx_fill_tables_init(struct fill_tables *tables, const struct fill_tree *tree, bool vectors);

/* Puts a node other than the root on the stack. */
bool dlx_fill_push(const struct fill_tables *tables, struct fill_stack *stack,
                   struct fill_node node);

/* Searches while the stack has more than `least` branches, and fewer than `nodes` nodes. */
bool dlx_fill_search(const struct fill_tables *tables, struct fill_stack *stack, size_t least,
                     uint64_t nodes);

#endif
