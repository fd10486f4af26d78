/* Making and freeing the links. */
#include "dlx/core/links.h"

#include <stdlib.h>
#include <string.h>

/* The stacks get their greatest possible size at once, so that no move can fail. Pages that a
 * search never reaches are never touched. */
static bool allocate(struct links *links, const dlx_matrix *matrix) {
    const uint32_t items = dlx_item_count(matrix), options = dlx_option_count(matrix);
    const size_t entries = entry_count(matrix);
    bool coloured = false;
    for (uint32_t item = matrix->primary_count; item < items; item++)
        coloured |= matrix->items.at[item].coloured;
    *links = (struct links){
        .matrix = matrix,
        .item_count = items,
        .nodes = dlx_allocate(items + entries, sizeof *links->nodes),
        .entry_options = dlx_allocate(entries, sizeof *links->entry_options),
        .colours = coloured ? dlx_allocate_zeroed(items + entries, sizeof *links->colours) : NULL,
        .columns = dlx_allocate(items + 2, sizeof *links->columns),
        .required = items,
        .optional = items + 1,
        .changes = dlx_allocate(items + entries + options, sizeof *links->changes),
        .chosen = dlx_allocate(options, sizeof *links->chosen),
        .scarce = dlx_allocate(items + entries + 1, sizeof *links->scarce),
    };
    return links->nodes && links->entry_options && (links->colours || !coloured) &&
           links->columns && links->changes && links->chosen && links->scarce;
}

static void join_ring(struct links *links, uint32_t ring, uint32_t item) {
    struct column *const columns = links->columns;
    columns[item].prev = columns[ring].prev;
    columns[item].next = ring;
    columns[columns[ring].prev].next = item;
    columns[ring].prev = item;
}

static void link_option(struct links *links, uint32_t option) {
    const uint32_t first = first_node_of(links, option);
    const uint32_t end = links->item_count + option_end(links->matrix, option);
    for (uint32_t node = first; node < end; node++) {
        const uint32_t entry = node - links->item_count;
        const uint32_t item = links->matrix->entries.at[entry].item;
        const uint32_t last = links->nodes[item].up;
        links->nodes[node] = (struct node){last, item, node + 1 < end ? node + 1 : first, item};
        links->nodes[last].down = node;
        links->nodes[item].up = node;
        links->columns[item].length++;
        links->entry_options[entry] = option;
        if (links->colours)
            links->colours[node] = links->matrix->entries.at[entry].colour;
    }
}

bool dlx_links_init(struct links *links, const dlx_matrix *matrix) {
    if (!allocate(links, matrix))
        return false;
    for (uint32_t item = 0; item <= links->optional; item++)
        links->columns[item] = (struct column){.need = -1, .bound = 1, .prev = item, .next = item};
    for (uint32_t item = 0; item < links->item_count; item++)
        links->nodes[item] = (struct node){item, item, item, item};
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        link_option(links, option);
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        struct column *column = &links->columns[item];
        column->need = (int32_t)dlx_item_min(matrix, item);
        column->bound = (int32_t)dlx_item_max(matrix, item);
        column->slack = column->bound - column->need;
        join_ring(links, links->required, item);
        if (column->length <= column->need)
            links->scarce[links->now.scarce++] = item;
    }
    return true;
}

#define COPY(field, count) memcpy(links->field, original->field, (count) * sizeof *links->field)

bool dlx_links_copy(struct links *links, const struct links *original) {
    if (!allocate(links, original->matrix))
        return false;
    const size_t items = links->item_count, entries = entry_count(links->matrix);
    links->now = original->now;
    COPY(nodes, items + entries);
    COPY(entry_options, entries);
    if (links->colours)
        COPY(colours, items + entries);
    COPY(columns, items + 2);
    COPY(changes, links->now.changes);
    COPY(chosen, links->now.chosen);
    COPY(scarce, links->now.scarce);
    return true;
}

void dlx_links_free(struct links *links) {
    free(links->nodes);
    free(links->entry_options);
    free(links->colours);
    free(links->columns);
    free(links->changes);
    free(links->chosen);
    free(links->scarce);
}

size_t dlx_links_bytes(const dlx_matrix *matrix) {
    const size_t per_node = sizeof(struct node) + sizeof(struct change) + 3 * sizeof(uint32_t);
    return ((size_t)entry_count(matrix) + dlx_item_count(matrix)) * per_node +
           dlx_item_count(matrix) * sizeof(struct column) +
           dlx_option_count(matrix) * (sizeof(struct change) + sizeof(uint32_t));
}

uint32_t dlx_work_per_option(const dlx_matrix *matrix) {
    enum { ENTRIES_IN_CACHE = 50000 };
    const uint64_t entries = entry_count(matrix);
    return (uint32_t)(10 + entries * (entries > ENTRIES_IN_CACHE ? 4 : 2) /
                               (dlx_option_count(matrix) + 1));
}

bool dlx_links_are_sound(const struct links *links) {
    for (uint32_t item = 0; item < links->item_count; item++) {
        int32_t length = 0;
        EACH_NODE(node, links, item) {
            const struct node *here = &links->nodes[node];
            if (here->item != item || links->nodes[here->up].down != node ||
                links->nodes[here->down].up != node)
                return false;
            length++;
        }
        if (length != links->columns[item].length)
            return false;
    }
    return true;
}

void dlx_links_allow_branching(struct links *links, uint32_t item) {
    if (!may_branch_on(links, item))
        join_ring(links, links->optional, item);
}
