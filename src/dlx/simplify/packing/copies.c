#include "dlx/simplify/packing/copies.h"

#include "base/bit_words.h"

#include <stdlib.h>

/* Whose options hold a secondary item, as far as the first two owners. */
struct usage {
    uint32_t owners[2], counts[2];
    uint32_t second_end; /* the place after the second owner's last such option, in its list */
    bool other_owners;
};

struct finder {
    const dlx_matrix *matrix;
    struct copies *copies;
    struct usage *usages; /* by item */
    bool *single;  /* by primary item: it is covered exactly once, and owns all its options */
    bool *follows; /* by primary item: order items lead to it */
};

static void note_usage(struct usage *usage, uint32_t owner, uint32_t place) {
    const size_t which = usage->counts[0] && usage->owners[0] != owner;
    if (which && usage->counts[1] && usage->owners[1] != owner) {
        usage->other_owners = true;
        return;
    }
    usage->owners[which] = owner;
    usage->counts[which]++;
    usage->second_end = place + 1;
}

static void survey(struct finder *finder) {
    const dlx_matrix *matrix = finder->matrix;
    const struct item_lists *lists = &finder->copies->lists;
    for (uint32_t item = matrix->primary_count; item-- > 0;)
        for (uint32_t place = 0; place < holder_count(lists, item); place++)
            finder->copies->owners[holders_of(lists, item)[place].option] = item;
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        finder->single[item] = dlx_item_min(matrix, item) == 1 && dlx_item_max(matrix, item) == 1;
        for (uint32_t place = 0; place < holder_count(lists, item); place++) {
            const uint32_t option = holders_of(lists, item)[place].option;
            if (finder->copies->owners[option] != item) {
                finder->single[item] = false;
                continue;
            }
            EACH_ENTRY(entry, matrix, option)
                if (entry->item >= matrix->primary_count)
                    note_usage(&finder->usages[entry->item], item, place);
        }
    }
}

/* No two options of a solution can hold such an item, so it rules nothing out. */
static bool is_private(const struct finder *finder, uint32_t item) {
    const struct usage *usage = &finder->usages[item];
    return usage->counts[0] && !usage->counts[1] && finder->single[usage->owners[0]];
}

/* The option's order item, or DLX_NONE. A cell in a corner can look like one, but cells come first.
 */
static uint32_t order_item(const struct finder *finder, uint32_t option, uint32_t owner) {
    uint32_t found = DLX_NONE;
    EACH_ENTRY(entry, finder->matrix, option) {
        const struct usage *usage = &finder->usages[entry->item];
        if (usage->owners[0] == owner && usage->counts[0] == 1 && !usage->other_owners &&
            usage->counts[1] == usage->second_end && finder->single[usage->owners[1]] &&
            !finder->matrix->items.at[entry->item].coloured &&
            (found == DLX_NONE || entry->item > found))
            found = entry->item;
    }
    return found;
}

/* If all of an item's options have order items that lead to one other item, links the two. */
static void link_to_next(struct finder *finder, uint32_t item) {
    struct copies *copies = finder->copies;
    const struct holder *holders = holders_of(&copies->lists, item);
    const uint32_t length = holder_count(&copies->lists, item);
    uint32_t next = DLX_NONE;
    for (uint32_t place = 0; place < length; place++) {
        const uint32_t order = order_item(finder, holders[place].option, item);
        if (order == DLX_NONE || (place && finder->usages[order].owners[1] != next))
            return;
        next = finder->usages[order].owners[1];
    }
    if (next == DLX_NONE || finder->follows[next])
        return;
    finder->follows[next] = true;
    copies->primaries[item].next = next;
    for (uint32_t place = 0; place < length; place++)
        copies->roles[order_item(finder, holders[place].option, item)] = ROLE_ORDER;
}

/* An option holds no order items but those that join its owner to the copies before and after. */
static bool is_in_body(const struct finder *finder, uint32_t item, uint32_t owner) {
    return item != owner && finder->copies->roles[item] == ROLE_PLAIN && !is_private(finder, item);
}

static bool same_body(const struct finder *finder, uint32_t left, uint32_t left_owner,
                      uint32_t right, uint32_t right_owner) {
    const dlx_matrix *matrix = finder->matrix;
    const struct entry *other = matrix->entries.at + option_start(matrix, right),
                       *end = matrix->entries.at + option_end(matrix, right);
    EACH_ENTRY(entry, matrix, left) {
        if (!is_in_body(finder, entry->item, left_owner))
            continue;
        while (other < end && !is_in_body(finder, other->item, right_owner))
            other++;
        if (other == end || other->item != entry->item || other->colour != entry->colour)
            return false;
        other++;
    }
    while (other < end && !is_in_body(finder, other->item, right_owner))
        other++;
    return other == end;
}

/* Whether the copy's list ends with the bodies of the first copy's, from place `from` on. */
static bool ends_alike(const struct finder *finder, uint32_t first, uint32_t from, uint32_t copy) {
    const struct copies *copies = finder->copies;
    const uint32_t length = holder_count(&copies->lists, first);
    if (from >= length || holder_count(&copies->lists, copy) < length - from)
        return false;
    for (uint32_t place = from; place < length; place++)
        if (!same_body(finder, holders_of(&copies->lists, first)[place].option, first,
                       option_of_copy(copies, first, place, copy), copy))
            return false;
    return true;
}

/* Copy number n, from 0, can take only the bodies from place n on. Each of those options must leave
 * the next copy exactly the later bodies. Then its other options are in no solution. */
static bool is_ordered_chain(const struct finder *finder, uint32_t first) {
    const struct copies *copies = finder->copies;
    const uint32_t length = holder_count(&copies->lists, first);
    for (uint32_t copy = first, number = 0; copies->primaries[copy].next != DLX_NONE; number++) {
        const uint32_t next = copies->primaries[copy].next;
        if (!ends_alike(finder, first, number + 1, next))
            return false;
        for (uint32_t place = number; place < length; place++) {
            const uint32_t order =
                order_item(finder, option_of_copy(copies, first, place, copy), copy);
            if (holder_count(&copies->lists, next) - finder->usages[order].counts[1] !=
                length - place - 1)
                return false;
        }
        copy = next;
    }
    return true;
}

/* Drops all that is not in the bodies of an item's options. */
static void keep_only_bodies(const struct finder *finder, uint32_t owner) {
    struct copies *copies = finder->copies;
    for (uint32_t place = 0; place < holder_count(&copies->lists, owner); place++)
        EACH_ENTRY(entry, finder->matrix, holders_of(&copies->lists, owner)[place].option)
            if (entry->item != owner && !is_in_body(finder, entry->item, owner))
                copies->roles[entry->item] = ROLE_DROPPED;
}

static void merge(const struct finder *finder, uint32_t first, bool ordered) {
    struct copies *copies = finder->copies;
    keep_only_bodies(finder, first);
    for (uint32_t copy = copies->primaries[first].next; copy != DLX_NONE;
         copy = copies->primaries[copy].next) {
        keep_only_bodies(finder, copy);
        copies->roles[copy] = ROLE_DROPPED;
        copies->primaries[first].count++;
        copies->any_merged = true;
    }
    copies->primaries[first].ordered = ordered;
}

static bool stands_alone(const struct finder *finder, uint32_t item) {
    return finder->single[item] && !finder->follows[item] &&
           finder->copies->primaries[item].next == DLX_NONE;
}

/* What an item's bodies are like. */
struct summary {
    uint64_t hash;
    uint32_t item;
    bool equal_sizes;
    bool exclusive; /* each has an item that only one option of a solution can hold */
};

static struct summary summarize(const struct finder *finder, uint32_t item) {
    const struct item_lists *lists = &finder->copies->lists;
    struct summary summary = {holder_count(lists, item), item, true, true};
    for (uint32_t place = 0, last_size = 0; place < holder_count(lists, item); place++) {
        uint32_t size = 0;
        bool exclusive = false;
        EACH_ENTRY(entry, finder->matrix, holders_of(lists, item)[place].option)
            if (is_in_body(finder, entry->item, item)) {
                summary.hash = hash_step(summary.hash, (uint64_t)entry->item << 32 | entry->colour);
                exclusive |= !entry->colour && dlx_item_max(finder->matrix, entry->item) == 1;
                size++;
            }
        summary.equal_sizes &= size > 0 && (place == 0 || size == last_size);
        summary.exclusive &= exclusive;
        last_size = size;
    }
    return summary;
}

static int by_hash(const void *left, const void *right) {
    const struct summary *a = left, *b = right;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    return (a->item > b->item) - (a->item < b->item);
}

static void merge_unordered(const struct finder *finder, struct summary *summaries, size_t count) {
    struct copies *copies = finder->copies;
    qsort(summaries, count, sizeof *summaries, by_hash);
    for (size_t start = 0, end; start < count; start = end) {
        const uint32_t first = summaries[start].item;
        uint32_t last = first;
        for (end = start + 1; end < count && summaries[end].hash == summaries[start].hash; end++) {
            const uint32_t copy = summaries[end].item;
            if (holder_count(&copies->lists, copy) == holder_count(&copies->lists, first) &&
                ends_alike(finder, first, 0, copy))
                last = copies->primaries[last].next = copy;
        }
        if (last != first)
            merge(finder, first, false);
    }
}

static void find(struct finder *finder, struct summary *summaries, bool unordered_too) {
    struct copies *copies = finder->copies;
    const uint32_t primary_count = finder->matrix->primary_count;
    survey(finder);
    for (uint32_t item = 0; item < primary_count; item++) {
        copies->primaries[item] = (struct copy){.next = DLX_NONE, .count = 1, .ordered = true};
        if (finder->single[item])
            link_to_next(finder, item);
    }
    size_t count = 0;
    for (uint32_t item = 0; item < primary_count; item++) {
        if (stands_alone(finder, item)) {
            summaries[count] = summarize(finder, item);
            /* The private items are then no cells, but what is left of some order items. */
            if (summaries[count].equal_sizes)
                keep_only_bodies(finder, item);
            count += summaries[count].exclusive;
        } else if (finder->single[item] && !finder->follows[item] &&
                   is_ordered_chain(finder, item)) {
            merge(finder, item, true);
        }
    }
    if (unordered_too)
        merge_unordered(finder, summaries, count);
}

bool dlx_copies_find(struct copies *copies, const dlx_matrix *matrix, bool unordered_too) {
    const uint32_t primary_count = matrix->primary_count;
    *copies =
        (struct copies){.owners = dlx_allocate(matrix->option_ends.count, sizeof *copies->owners),
                        .primaries = dlx_allocate(primary_count, sizeof *copies->primaries),
                        .roles = dlx_allocate_zeroed(matrix->items.count, sizeof *copies->roles)};
    struct finder finder = {matrix, copies,
                            dlx_allocate_zeroed(matrix->items.count, sizeof *finder.usages),
                            dlx_allocate(primary_count, sizeof(bool)),
                            dlx_allocate_zeroed(primary_count, sizeof(bool))};
    struct summary *summaries = dlx_allocate(primary_count, sizeof *summaries);
    const bool fine = copies->owners && copies->primaries && copies->roles && finder.usages &&
                      finder.single && finder.follows && summaries &&
                      dlx_item_lists_init(&copies->lists, matrix);
    if (fine)
        find(&finder, summaries, unordered_too);
    free(finder.usages);
    free(finder.single);
    free(finder.follows);
    free(summaries);
    return fine;
}

void dlx_copies_free(struct copies *copies) {
    dlx_item_lists_free(&copies->lists);
    free(copies->primaries);
    free(copies->roles);
    free(copies->owners);
}
