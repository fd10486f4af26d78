#include "dlx/engines/cheapest/lookahead.h"

#include "base/bit_words.h"

#include <stdlib.h>

enum {
    MAX_OPTIONS = 4096, /* with more, hardly any search would end within its budget */
    COUNT_BITS = 5,     /* items with 31 options or more all count as long */
    MARGIN_BITS = 22    /* so that the excess of 128 options adds up within 31 bits */
};

bool dlx_lookahead_init(struct lookahead *lookahead, const dlx_matrix *matrix) {
    const uint32_t capacity = 8 * (uint32_t)least_of(dlx_option_count(matrix), MAX_OPTIONS);
    *lookahead = (struct lookahead){
        .options = dlx_allocate(capacity, sizeof *lookahead->options),
        .capacity = capacity,
        .bits = dlx_allocate(dlx_item_count(matrix), sizeof *lookahead->bits),
    };
    return lookahead->options && lookahead->bits;
}

void dlx_lookahead_free(struct lookahead *lookahead) {
    free(lookahead->options);
    free(lookahead->bits);
}

INLINE bool is_empty(item_set set) {
    return (set[0] | set[1]) == 0;
}

INLINE item_set only(uint32_t bit) {
    return (item_set){(uint64_t)(bit < 64) << bit % 64, (uint64_t)(bit >= 64) << bit % 64};
}

INLINE uint32_t first_of(item_set set) {
    return set[0] ? lowest_bit(set[0]) : 64 + lowest_bit(set[1]);
}

struct subtree {
    struct small_option *options;
    uint32_t count, level;
    item_set needed;
    int32_t margin;
};

/* One option of each needed group will be taken, so the least excess in the group is spent for
 * certain. Moves it out of the options and the margin. Each group must have an option. */
INLINE void spend_least_excess(const struct lookahead *lookahead, struct subtree *node) {
    int32_t least[LOOKAHEAD_ITEMS + 1];
    for (uint32_t group = 0; group < lookahead->group_count; group++)
        least[group] = INT32_MAX;
    least[lookahead->group_count] = 0;
    for (uint32_t k = 0; k < node->count; k++) {
        const struct small_option *option = &node->options[k];
        int32_t *slot = &least[option->group];
        *slot = option->excess < *slot ? option->excess : *slot;
    }
    for (uint32_t group = 0; group < lookahead->group_count; group++)
        node->margin -= least[group] == INT32_MAX ? 0 : least[group];
    uint32_t kept = 0;
    for (uint32_t k = 0; node->margin >= 0 && k < node->count; k++) {
        struct small_option option = node->options[k];
        option.excess -= least[option.group];
        node->options[kept] = option;
        kept += option.excess <= node->margin;
    }
    node->count = kept;
}

/* A needed item with the fewest options. All items are counted at once: digits[d] has bit d of each
 * count. */
INLINE item_set fewest_options(const struct subtree *node) {
    item_set digits[COUNT_BITS] = {0}, overflow = {0};
    for (uint32_t k = 0; k < node->count; k++) {
        item_set carry = node->options[k].items;
        UNROLLED
        for (uint32_t d = 0; d < COUNT_BITS; d++) {
            digits[d] ^= carry;
            carry &= ~digits[d];
        }
        overflow |= carry;
    }
    item_set fewest = node->needed;
    UNROLLED
    for (uint32_t d = COUNT_BITS; d-- > 0;) {
        const item_set lower = fewest & ~(digits[d] | overflow);
        fewest = is_empty(lower) ? fewest : lower;
    }
    return only(first_of(fewest));
}

/* True if the option is in no solution of the parent; false if it is, or the budget ran out. */
static bool refutes(struct lookahead *lookahead, const struct subtree *parent,
                    struct small_option taken) {
    struct subtree node = {parent->options + parent->count, 0, parent->level + 1,
                           parent->needed & ~taken.items, parent->margin - taken.excess};
    if (is_empty(node.needed) || lookahead->work > lookahead->max_work ||
        (size_t)(node.options - lookahead->options) + parent->count > lookahead->capacity)
        return false;
    lookahead->nodes++;
    count_nodes_at(lookahead->statistics, node.level, 1);
    /* Written always and kept sometimes, because an `if` here is too hard to predict. */
    for (uint32_t k = 0; k < parent->count; k++) {
        const struct small_option option = parent->options[k];
        node.options[node.count] = option;
        node.count += is_empty(option.items & taken.items) & (option.excess <= node.margin);
    }
    item_set reached = {0};
    for (uint32_t k = 0; k < node.count; k++)
        reached |= node.options[k].items;
    lookahead->work += 30 + parent->count + node.count / 2;
    if (!is_empty(node.needed & ~reached))
        return true;
    lookahead->work += 50 + 5 * node.count;
    spend_least_excess(lookahead, &node);
    const item_set item = fewest_options(&node);
    for (uint32_t k = 0; k < node.count; k++)
        if (!is_empty(node.options[k].items & item) && !refutes(lookahead, &node, node.options[k]))
            return false;
    return true;
}

/* Gives each item a bit, the needed groups' items first. False if there are too many. */
static bool number_items(struct lookahead *lookahead, const struct bound *bound, item_set *needed) {
    uint32_t count = 0;
    for (uint32_t g = 0; g < bound->group_count; g++)
        count += bound->groups[g].needed;
    if (count + bound->priced_count > LOOKAHEAD_ITEMS)
        return false;
    lookahead->group_count = count;
    for (uint32_t bit = 0; bit < count; bit++)
        *needed |= only(bit);
    for (uint32_t k = 0; k < bound->priced_count; k++, count++) {
        const struct priced_item *priced = &bound->priced[k];
        lookahead->bits[priced->item] = (uint8_t)(priced->bound == 1 ? count : LOOKAHEAD_ITEMS);
        if (priced->bound == 1 && priced->need == 1)
            *needed |= only(count);
    }
    return true;
}

/* Copies the options within the margin. Amounts are rounded down, as in dlx_scale. */
static bool load(struct lookahead *lookahead, const struct bound *bound, int64_t margin,
                 struct subtree *root) {
    uint32_t shift = 0;
    while (margin >> shift >> MARGIN_BITS)
        shift++;
    root->margin = (int32_t)(margin >> shift);
    for (uint32_t g = 0, next = 0, start = 0, group_bit = 0; g < bound->group_count; g++) {
        const struct group group = bound->groups[g];
        for (; next < group.end; start = bound->candidates[next++].end) {
            const int64_t excess = bound->excess[bound->candidates[next].option];
            if (excess > margin)
                continue;
            if (root->count == MAX_OPTIONS)
                return false;
            item_set items = group.needed ? only(group_bit) : (item_set){0};
            for (uint32_t k = start; k < bound->candidates[next].end; k++)
                if (lookahead->bits[bound->entries[k]] < LOOKAHEAD_ITEMS)
                    items |= only(lookahead->bits[bound->entries[k]]);
            root->options[root->count++] = (struct small_option){
                items, (int32_t)(excess >> shift),
                (uint16_t)(group.needed ? group_bit : lookahead->group_count), (uint16_t)next};
        }
        group_bit += group.needed;
    }
    return true;
}

/* The place of the item's option with the most excess, or DLX_NONE. */
static uint32_t dearest_option(const struct subtree *root, item_set item) {
    uint32_t dearest = DLX_NONE;
    for (uint32_t k = 0; k < root->count; k++)
        if (!is_empty(root->options[k].items & item) &&
            (dearest == DLX_NONE || root->options[k].excess > root->options[dearest].excess))
            dearest = k;
    return dearest;
}

enum lookahead_result dlx_look_ahead(struct lookahead *lookahead, struct bound *bound,
                                     int64_t margin, uint64_t budget, uint32_t level) {
    struct subtree root = {.options = lookahead->options, .level = level};
    if (bound->candidate_count > UINT16_MAX || !number_items(lookahead, bound, &root.needed) ||
        is_empty(root.needed))
        return LOOKAHEAD_TOO_LARGE;
    lookahead->work += bound->candidate_count + 2 * (uint64_t)bound->entry_count;
    if (!load(lookahead, bound, margin, &root))
        return LOOKAHEAD_TOO_LARGE;
    /* The options with most excess come first, since they have the smallest subtrees. */
    const item_set item = fewest_options(&root);
    enum lookahead_result result = LOOKAHEAD_NOTHING;
    for (uint32_t place; (place = dearest_option(&root, item)) != DLX_NONE;) {
        lookahead->work += root.count;
        lookahead->max_work = lookahead->work + budget;
        if (!refutes(lookahead, &root, root.options[place]))
            return result;
        result = LOOKAHEAD_SOME_OPTIONS;
        bound->excess[bound->candidates[root.options[place].candidate].option] = margin + 1;
        root.options[place] = root.options[--root.count];
    }
    return LOOKAHEAD_NO_SOLUTION;
}
