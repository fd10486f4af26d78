/* The dancing links: the matrix as circular lists, and the moves that a search makes on them.
 *
 * Each 1 of the matrix is a node, in a vertical list for its item and a horizontal ring for its
 * option. A node that leaves its list keeps its own `up` and `down`, so it can put itself back,
 * provided that changes are undone in the reverse of the order they were made in. `changes` records
 * that order. No left link is needed: the nodes of one option lie in different lists, so they may
 * come back in any order. */
#ifndef DLX_CORE_LINKS_H
#define DLX_CORE_LINKS_H

#include "dlx/core/matrix.h"

/* Node i is the head of item i's list. The entries of the matrix follow, in order. */
struct node {
    uint32_t up, down, right, item;
};

struct column {
    int32_t length; /* options left in the list */
    int32_t need;   /* options it must still get; -1 for a secondary item */
    int32_t bound;  /* options it may still get */
    int32_t slack;  /* max - min */
    uint32_t prev, next;
    bool settled; /* covered or coloured; the fields above are then frozen and mean nothing */
};

enum change_kind { CHANGE_COVER, CHANGE_COLOUR, CHANGE_USE, CHANGE_DROP };

struct change {
    enum change_kind kind;
    uint32_t at; /* an item for CHANGE_COVER and CHANGE_USE, otherwise a node */
};

/* How full each stack is: a moment that the links can be taken back to. */
struct mark {
    uint32_t changes, chosen, scarce;
    uint32_t scarce_checked; /* the scarce items below this place have been dealt with */
    uint32_t scarce_unstuck; /* and those below this one were not stuck when they were looked at */
    uint32_t chosen_entries; /* the total size of the chosen options */
};

struct links {
    const dlx_matrix *matrix;
    uint32_t item_count;
    struct node *nodes;
    uint32_t *entry_options;
    uint32_t *colours;      /* by node; NULL if the matrix has none */
    struct column *columns; /* the items, then the heads of the two rings below */
    uint32_t required;      /* ring of the unsettled primary items */
    uint32_t optional;      /* ring of the unsettled secondary items that may be branched on */
    struct change *changes;
    uint32_t *chosen; /* the partial solution: one node of each option */
    uint32_t *scarce; /* items that were left with no more options than they need */
    struct mark now;
    uint64_t options_hidden; /* so far; a measure of work */
};

/* Both return false when memory runs out. Free the links either way. */
bool dlx_links_init(struct links *links, const dlx_matrix *matrix);
bool dlx_links_copy(struct links *links, const struct links *original);
void dlx_links_free(struct links *links);
size_t dlx_links_bytes(const dlx_matrix *matrix);

/* About how many nanoseconds it takes to hide an option and bring it back. */
uint32_t dlx_work_per_option(const dlx_matrix *matrix);

/* Whether every list is well formed and as long as its item says. For assertions. */
bool dlx_links_are_sound(const struct links *links);

/* Puts a secondary item in the `optional` ring. Only before any move. */
void dlx_links_allow_branching(struct links *links, uint32_t item);

/* Settles an item, and hides every option that holds it. */
void dlx_links_cover(struct links *links, uint32_t item);

/* Hides one option. */
void dlx_links_drop(struct links *links, uint32_t node);

/* Adds an option to the partial solution. It must be hidden already, by a cover or a drop. */
void dlx_links_take(struct links *links, uint32_t node);

void dlx_links_undo(struct links *links, struct mark mark);

/* Makes a change that was recorded on other links, at a moment when they were just like these. */
void dlx_links_repeat(struct links *links, struct change change);

/* Whether an option is still in the lists. */
bool dlx_links_has(const struct links *links, uint32_t option);

static inline uint32_t option_of(const struct links *links, uint32_t node) {
    return links->entry_options[node - links->item_count];
}

static inline uint32_t first_node_of(const struct links *links, uint32_t option) {
    return links->item_count + option_start(links->matrix, option);
}

static inline bool may_branch_on(const struct links *links, uint32_t item) {
    return links->columns[item].next != item;
}

/* The first item that has no more options than it needs, and so is forced or stuck; or DLX_NONE. */
static inline uint32_t next_scarce_item(struct links *links) {
    for (; links->now.scarce_checked < links->now.scarce; links->now.scarce_checked++) {
        const uint32_t item = links->scarce[links->now.scarce_checked];
        const struct column *column = &links->columns[item];
        if (!column->settled && column->length <= column->need)
            return item;
    }
    return DLX_NONE;
}

/* Loops over the items of a ring, and over the nodes in an item's list. */
#define EACH_ITEM(item, links, ring)                                                               \
    for (uint32_t item = (links)->columns[(links)->ring].next; (item) != (links)->ring;            \
         (item) = (links)->columns[item].next)
#define EACH_NODE(node, links, item)                                                               \
    for (uint32_t node = (links)->nodes[item].down; (node) != (item);                              \
         (node) = (links)->nodes[node].down)

#endif
