/* A search tree, gathered from the steps of a trace and drawn as SVG with its root at the left. */
#ifndef VIEW_TRACE_TREE_H
#define VIEW_TRACE_TREE_H

#include "base/array.h"
#include "view/subject.h"

enum { MAX_TREE_NODES = 2000, NODE_TEXT_BYTES = 128 };

enum node_kind {
    NODE_OPEN, /* the search has not looked at it yet */
    NODE_CHOICE,
    NODE_SOLUTION,
    NODE_DEAD_END,
    NODE_REMEMBERED,
    NODE_FOLDED, /* what lies below it is too deep to show */
    NODE_HEADING /* no node, but a line of text between trees */
};

struct tree_node {
    enum node_kind kind;
    uint32_t parent, depth;
    uint64_t nodes_below, solutions_below; /* if it is folded */
    char move[NODE_TEXT_BYTES], text[NODE_TEXT_BYTES];
    uint32_t top, bottom; /* the heights of its first and last child, or its own */
};

/* Start from all zeros. Each node comes after its parent. */
struct tree {
    ARRAY(struct tree_node) nodes;
    size_t current; /* 1 + the index of the node that the search is at; 0 before the first */
    uint32_t start; /* the depth at which the latest search began */
    uint64_t visited, solutions;
};

/* Both are false when memory runs out. */
bool tree_add_heading(struct tree *tree, const char *text);
bool tree_add_step(struct tree *tree, const struct subject *subject, const dlx_event *event,
                   uint32_t depth_limit);

void tree_draw(struct tree *tree, bool is_cut, FILE *out);

#endif
