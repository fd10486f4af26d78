/* The moves, and their undoing. Read links.h first, and search.c next. */
#include "dlx/core/links.h"

#include "base/bit_words.h"

#include <assert.h>

/* Takes a node out of its list. Returns the new top of the stack of scarce items. */
INLINE uint32_t *unlink_node(struct node *nodes, struct column *columns, uint32_t node,
                             uint32_t *scarce) {
    const struct node leaving = nodes[node];
    assert(nodes[leaving.up].down == node && nodes[leaving.down].up == node);
    nodes[leaving.up].down = leaving.down;
    nodes[leaving.down].up = leaving.up;
    struct column *column = &columns[leaving.item];
    /* Written always and kept sometimes, because an `if` here is too hard to predict. */
    *scarce = leaving.item;
    return scarce + (--column->length <= column->need);
}

INLINE void relink_node(struct node *nodes, struct column *columns, uint32_t node) {
    const struct node returning = nodes[node];
    nodes[returning.up].down = node;
    nodes[returning.down].up = node;
    columns[returning.item].length++;
}

/* Unlinks the rest of a node's option. The node itself stays, so that its list can find the option
 * again. */
INLINE uint32_t *hide(struct node *nodes, struct column *columns, uint32_t node, uint32_t *scarce) {
    for (uint32_t other = nodes[node].right; other != node; other = nodes[other].right)
        scarce = unlink_node(nodes, columns, other, scarce);
    return scarce;
}

INLINE void unhide(struct node *nodes, struct column *columns, uint32_t node) {
    for (uint32_t other = nodes[node].right; other != node; other = nodes[other].right)
        relink_node(nodes, columns, other);
}

INLINE void record(struct links *links, enum change_kind kind, uint32_t at,
                   const uint32_t *scarce) {
    links->changes[links->now.changes++] = (struct change){kind, at};
    links->now.scarce = (uint32_t)(scarce - links->scarce);
}

INLINE void cover(struct links *links, uint32_t item) {
    struct node *const nodes = links->nodes;
    struct column *const columns = links->columns;
    struct column *const column = &columns[item];
    assert(!column->settled);
    columns[column->prev].next = column->next;
    columns[column->next].prev = column->prev;
    column->settled = true;
    links->options_hidden += (uint32_t)column->length;
    uint32_t *scarce = links->scarce + links->now.scarce;
    for (uint32_t node = nodes[item].down; node != item; node = nodes[node].down)
        scarce = hide(nodes, columns, node, scarce);
    record(links, CHANGE_COVER, item, scarce);
}

/* Goes up the list where cover went down: the last to leave is the first to come back. */
INLINE void uncover(struct links *links, uint32_t item) {
    struct node *const nodes = links->nodes;
    struct column *const columns = links->columns;
    struct column *const column = &columns[item];
    for (uint32_t node = nodes[item].up; node != item; node = nodes[node].up)
        unhide(nodes, columns, node);
    columns[column->prev].next = item;
    columns[column->next].prev = item;
    column->settled = false;
}

/* Like cover, but spares the options that give the item the same colour as `model` does. */
INLINE void colour(struct links *links, uint32_t model) {
    struct node *const nodes = links->nodes;
    const uint32_t *const colours = links->colours;
    const uint32_t item = nodes[model].item, wanted = colours[model];
    links->columns[item].settled = true;
    links->options_hidden += (uint32_t)links->columns[item].length;
    uint32_t *scarce = links->scarce + links->now.scarce;
    for (uint32_t node = nodes[item].down; node != item; node = nodes[node].down)
        if (colours[node] != wanted)
            scarce = hide(nodes, links->columns, node, scarce);
    record(links, CHANGE_COLOUR, model, scarce);
}

INLINE void uncolour(struct links *links, uint32_t model) {
    struct node *const nodes = links->nodes;
    const uint32_t *const colours = links->colours;
    const uint32_t item = nodes[model].item, wanted = colours[model];
    for (uint32_t node = nodes[item].up; node != item; node = nodes[node].up)
        if (colours[node] != wanted)
            unhide(nodes, links->columns, node);
    links->columns[item].settled = false;
}

INLINE void change_bound(struct column *column, int32_t by) {
    column->bound += by;
    column->need = column->bound > column->slack ? column->bound - column->slack : 0;
}

/* Counts one more option for an item that may get several. */
INLINE void use(struct links *links, uint32_t item) {
    change_bound(&links->columns[item], -1);
    record(links, CHANGE_USE, item, links->scarce + links->now.scarce);
}

void dlx_links_cover(struct links *links, uint32_t item) {
    cover(links, item);
}

void dlx_links_drop(struct links *links, uint32_t node) {
    uint32_t *scarce = hide(links->nodes, links->columns, node, links->scarce + links->now.scarce);
    record(links, CHANGE_DROP, node, unlink_node(links->nodes, links->columns, node, scarce));
}

/* It goes on even once an item is stuck: testing for that would cost what it saves. */
void dlx_links_take(struct links *links, uint32_t node) {
    links->chosen[links->now.chosen++] = node;
    uint32_t other = node, size = 0;
    do {
        const uint32_t item = links->nodes[other].item;
        struct column *const column = &links->columns[item];
        if (column->settled) {
            /* The item that was branched on, or one that already has this colour. */
        } else if (column->bound > 1) {
            use(links, item);
        } else if (links->colours && links->colours[other]) {
            colour(links, other);
        } else {
            cover(links, item);
        }
        other = links->nodes[other].right;
        size++;
    } while (other != node);
    links->now.chosen_entries += size;
}

void dlx_links_undo(struct links *links, struct mark mark) {
    assert(mark.changes <= links->now.changes && mark.chosen <= links->now.chosen);
    for (uint32_t k = links->now.changes; k > mark.changes; k--) {
        const struct change change = links->changes[k - 1];
        if (change.kind == CHANGE_COVER) {
            uncover(links, change.at);
        } else if (change.kind == CHANGE_COLOUR) {
            uncolour(links, change.at);
        } else if (change.kind == CHANGE_USE) {
            change_bound(&links->columns[change.at], 1);
        } else {
            relink_node(links->nodes, links->columns, change.at);
            unhide(links->nodes, links->columns, change.at);
        }
    }
    links->now = mark;
}

void dlx_links_repeat(struct links *links, struct change change) {
    if (change.kind == CHANGE_COVER) {
        dlx_links_cover(links, change.at);
    } else if (change.kind == CHANGE_COLOUR) {
        colour(links, change.at);
    } else if (change.kind == CHANGE_USE) {
        use(links, change.at);
    } else {
        dlx_links_drop(links, change.at);
    }
}

bool dlx_links_has(const struct links *links, uint32_t option) {
    uint32_t node = first_node_of(links, option);
    while (links->nodes[node].item >= links->matrix->primary_count)
        node++;
    const struct node *primary = &links->nodes[node];
    return !links->columns[primary->item].settled && links->nodes[primary->up].down == node;
}
