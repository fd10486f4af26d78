/* From the links to the bits: copying a subproblem, and packing its options into sets. */
#include "dlx/bits/state.h"

#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

struct bits *dlx_bits_new(const dlx_matrix *matrix) {
    struct bits *bits = calloc(1, sizeof *bits);
    if (!bits)
        return NULL;
    bits->has_vectors = dlx_cpu_has_vectors();
    bits->group_of_item = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof(uint16_t));
    bits->seen = dlx_allocate_zeroed(words_for(dlx_option_count(matrix)), sizeof(uint64_t));
    if (!bits->group_of_item || !bits->seen) {
        dlx_bits_free(bits);
        return NULL;
    }
    return bits;
}

void dlx_bits_free(struct bits *bits) {
    if (!bits)
        return;
    for (size_t words = 0; words <= MAX_WORDS; words++)
        free(bits->packings[words].members);
    free(bits->group_of_item);
    free(bits->seen);
    free(bits);
}

static uint16_t add_group(struct bits *bits, uint32_t item, uint32_t colour) {
    bits->groups[bits->group_count] = (struct group){.item = item, .colour = colour};
    if (item != DLX_NONE && !colour)
        bits->group_of_item[item] = (uint16_t)(bits->group_count + 1);
    return (uint16_t)bits->group_count++;
}

static bool load_columns(struct bits *bits, const struct links *links, int32_t max_empty) {
    memset(bits->optional, 0, sizeof bits->optional);
    memset(bits->counted, 0, sizeof bits->counted);
    EACH_ITEM(item, links, required) {
        if (bits->group_count == MAX_COLUMNS)
            return false;
        const uint16_t column = add_group(bits, item, 0);
        bits->bound[column] = links->columns[item].bound;
        bits->slack[column] = links->columns[item].slack;
        if (links->columns[item].bound != 1 || links->columns[item].need != 1)
            set_bit(bits->counted, column);
    }
    EACH_ITEM(item, links, optional) {
        if (!links->columns[item].length)
            continue;
        if (bits->group_count == MAX_COLUMNS)
            return false;
        /* With no max_empty, every solution covers the item: it is as good as primary. */
        const uint16_t column = add_group(bits, item, 0);
        if (max_empty > 0)
            set_bit(bits->optional, column);
    }
    bits->column_count = bits->group_count;
    bits->column_words = words_for(bits->column_count);
    bits->plain = bits->column_words == 1 && !bits->optional[0] && !bits->counted[0];
    add_group(bits, DLX_NONE, 0);
    return true;
}

/* There must be room for two more groups. */
static struct use use_of(struct bits *bits, const struct links *links, struct entry entry) {
    const uint16_t known = bits->group_of_item[entry.item];
    const uint16_t group = known ? (uint16_t)(known - 1) : add_group(bits, entry.item, 0);
    if (links->columns[entry.item].bound > 1)
        return (struct use){group, group};
    if (!entry.colour)
        return (struct use){group, (uint16_t)bits->column_count};
    uint16_t *link = &bits->groups[group].next_colour;
    while (*link && bits->groups[*link].colour != entry.colour)
        link = &bits->groups[*link].next_colour;
    if (!*link)
        *link = add_group(bits, entry.item, entry.colour);
    return (struct use){group, *link};
}

static bool load_option(struct bits *bits, const struct links *links, uint32_t option) {
    if (bits->option_count == MAX_OPTIONS)
        return false;
    uint32_t uses = bits->use_ends[bits->option_count];
    for (uint32_t k = option_start(links->matrix, option); k < option_end(links->matrix, option);
         k++) {
        const struct entry entry = links->matrix->entries.at[k];
        /* All options left agree with an item that has its colour, so it causes no clash. */
        if (links->columns[entry.item].settled)
            continue;
        if (uses == MAX_USES || bits->group_count + 2 > MAX_GROUPS)
            return false;
        bits->uses[uses++] = use_of(bits, links, entry);
    }
    set_bit(bits->seen, option);
    bits->options[bits->option_count++] = option;
    bits->use_ends[bits->option_count] = uses;
    return true;
}

static bool load_options(struct bits *bits, const struct links *links) {
    EACH_ITEM(item, links, required)
        EACH_NODE(node, links, item) {
            const uint32_t option = option_of(links, node);
            if (!has_bit(bits->seen, option) && !load_option(bits, links, option))
                return false;
        }
    return true;
}

bool dlx_bits_load(struct bits *bits, const struct bits_job *job) {
    bits->option_count = bits->group_count = 0;
    const bool fits =
        load_columns(bits, job->links, job->max_empty) && load_options(bits, job->links);
    for (uint32_t k = 0; k < bits->group_count; k++)
        if (bits->groups[k].item != DLX_NONE)
            bits->group_of_item[bits->groups[k].item] = 0;
    for (uint32_t k = 0; k < bits->option_count; k++)
        clear_bit(bits->seen, bits->options[k]);
    return fits;
}

static struct packing *reserve_packing(struct bits *bits, uint32_t words) {
    struct packing *packing = &bits->packings[words];
    const size_t options = (size_t)words * 64, members = (size_t)bits->group_count * words;
    const size_t sets = members + options * (words + bits->column_words);
    const size_t needed = sets + options * sizeof(uint16_t) / sizeof(uint64_t);
    if (needed > bits->packing_capacity[words] &&
        !dlx_array_grow(&packing->members, &bits->packing_capacity[words], needed,
                        sizeof(uint64_t)))
        return NULL;
    packing->words = words;
    packing->clashes = packing->members + members;
    packing->columns_of = packing->clashes + options * words;
    packing->options = (uint16_t *)(packing->members + sets);
    memset(packing->members, 0, members * sizeof(uint64_t));
    return packing;
}

INLINE void fill_packing(const struct bits *bits, const struct packing *packing, uint32_t count,
                         const size_t words, const size_t column_words) {
    uint64_t *const members = packing->members;
    const uint32_t nobody = bits->column_count;
    for (uint32_t option = 0; option < count; option++) {
        const uint32_t *range = &bits->use_ends[packing->options[option]];
        uint64_t columns[MAX_COLUMN_WORDS] = {0};
        for (uint32_t k = range[0]; k < range[1]; k++) {
            const struct use use = bits->uses[k];
            set_bit(members + use.group * words, option);
            if (use.friends != nobody)
                set_bit(members + use.friends * words, option);
            if (use.group < nobody)
                columns[column_words == 1 ? 0 : use.group / 64] |= UINT64_C(1) << use.group % 64;
        }
        memcpy(packing->columns_of + option * column_words, columns,
               column_words * sizeof *columns);
    }
    for (uint32_t option = 0; option < count; option++) {
        const uint32_t *range = &bits->use_ends[packing->options[option]];
        uint64_t *restrict clashes = packing->clashes + option * words;
        for (size_t word = 0; word < words; word++)
            clashes[word] = word == option / 64 ? UINT64_C(1) << option % 64 : 0;
        for (uint32_t k = range[0]; k < range[1]; k++) {
            const uint64_t *group = members + bits->uses[k].group * words;
            const uint64_t *friends = members + bits->uses[k].friends * words;
            for (size_t word = 0; word < words; word++)
                clashes[word] |= group[word] & ~friends[word];
        }
    }
}

const struct packing *dlx_bits_pack(struct bits *bits, const struct packing *from,
                                    const uint64_t *live, uint32_t count) {
    const struct packing *packing = reserve_packing(bits, count ? words_for(count) : 1);
    if (!packing)
        return NULL;
    uint32_t packed = 0;
    for (uint32_t word = 0; from && word < from->words; word++)
        for (uint64_t rest = live[word]; rest; rest &= rest - 1)
            packing->options[packed++] = from->options[word * 64 + lowest_bit(rest)];
    for (; packed < count; packed++)
        packing->options[packed] = (uint16_t)packed;
    if (bits->column_words == 1 && packing->words == 1)
        fill_packing(bits, packing, count, 1, 1);
    else if (bits->column_words == 1 && packing->words == 2)
        fill_packing(bits, packing, count, 2, 1);
    else
        fill_packing(bits, packing, count, packing->words, bits->column_words);
    return packing;
}
