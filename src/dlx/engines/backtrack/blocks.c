/* Branches in blocks, for an item with many colours.
 *
 * Giving an item a colour hides all its options of other colours. If n branches each do that to n
 * options, the time is quadratic. So when a block of branches all colour one item, the options that
 * have none of the block's colours are dropped once, for all of them. Every branch would hide those
 * anyway, so the subproblems below are the same. Blocks within blocks make the time n log n. */
#include "dlx/engines/backtrack/worker.h"

#include "base/bit_words.h"

/* The node by which an option colours the unsettled item with the longest list, or DLX_NONE. */
static uint32_t costliest_colouring(const struct links *links, uint32_t node) {
    uint32_t best = DLX_NONE;
    int32_t longest = 0;
    for (uint32_t other = links->nodes[node].right; other != node;
         other = links->nodes[other].right) {
        const struct column *column = &links->columns[links->nodes[other].item];
        if (links->colours[other] && !column->settled && column->length > longest) {
            best = other;
            longest = column->length;
        }
    }
    return best;
}

/* The colour that the option of `node` gives an item; 0 for none. */
static uint32_t colour_given(const struct links *links, uint32_t node, uint32_t item) {
    for (uint32_t other = links->nodes[node].right; other != node;
         other = links->nodes[other].right)
        if (links->nodes[other].item == item)
            return links->colours[other];
    return 0;
}

/* Marks the colours of up to `size` branches from `node` on, and returns how many have one. The set
 * is by hash: a colour that is marked by mistake only keeps an option that could have gone. */
static uint32_t mark_colours(const struct links *links, uint32_t node, uint32_t item, uint32_t size,
                             uint64_t *marked, uint32_t bits) {
    uint32_t count = 0;
    for (uint32_t colour;
         count < size && node >= links->item_count && (colour = colour_given(links, node, item));
         count++) {
        set_bit(marked, colour % bits);
        node = links->nodes[node].down;
    }
    return count;
}

/* A block of the current branch and up to `size` - 1 after it. False if none is made. */
static bool open_block(struct worker *worker, const struct choice *choice, uint32_t size) {
    struct links *links = worker->search.links;
    const uint64_t least = worker->assignment->settings->thresholds.least_list_for_blocks;
    const uint32_t colouring = costliest_colouring(links, choice->node);
    if (colouring == DLX_NONE || !ARRAY_RESERVE(worker->blocks, 1))
        return false;
    const uint32_t item = links->nodes[colouring].item, bits = size * 64 - 1;
    uint64_t *marked = (uint64_t)links->columns[item].length < least
                           ? NULL
                           : dlx_allocate_zeroed(size, sizeof *marked);
    size = marked ? mark_colours(links, choice->node, item, size, marked, bits) : 0;
    if (size > 1) {
        worker->blocks.at[worker->blocks.count++] = (struct block){
            worker->search.choices.count, choice->next - 1, choice->next - 1 + size, links->now};
        worker->statistics.occasions[OCCASION_BLOCK]++;
        links->options_hidden += (uint32_t)links->columns[item].length;
        EACH_NODE(node, links, item)
            if (!links->colours[node] || !has_bit(marked, links->colours[node] % bits))
                dlx_links_drop(links, node);
    }
    free(marked);
    return size > 1;
}

void dlx_enter_blocks(struct worker *worker) {
    struct links *links = worker->search.links;
    const size_t level = worker->search.choices.count;
    struct choice *choice = &worker->search.choices.at[level - 1];
    const uint32_t branch = choice->next - 1;
    /* Under a multiplicity the branches drop options of their own, which must stay dropped. */
    if (!links->columns[choice->pick.item].settled)
        return;
    uint32_t first = worker->frames.at[level - 1].first_branch, end = choice->end;
    for (; worker->blocks.count; worker->blocks.count--) {
        const struct block *block = &worker->blocks.at[worker->blocks.count - 1];
        if (block->level < level)
            break;
        if (block->level == level && branch < block->end) {
            first = block->first;
            end = block->end;
            break;
        }
        if (block->level == level)
            dlx_links_undo(links, block->before);
    }
    const struct thresholds *thresholds = &worker->assignment->settings->thresholds;
    const uint32_t parts = (uint32_t)thresholds->blocks_in_a_block;
    for (uint32_t size = (end - first) / parts;
         size >= thresholds->least_branches_in_block && choice->node != choice->pick.item;
         size = size / parts) {
        if (!open_block(worker, choice, size < end - branch ? size : end - branch))
            break;
        end = worker->blocks.at[worker->blocks.count - 1].end;
    }
    choice->shared = links->now;
}
