/* From the links to the bits: copying a subproblem, and making sets of its options. */
#include "dlx/engines/backtrack/bits/state.h"

#include "dlx/core/solution.h"

#include <string.h>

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
        /* If none may stay empty, every solution covers the item: it is as good as primary. */
        const uint16_t column = add_group(bits, item, 0);
        bits->bound[column] = 0;
        if (max_empty > 0)
            set_bit(bits->optional, column);
    }
    bits->column_count = bits->group_count;
    bits->column_words = words_for(bits->column_count);
    bits->has_counted = !has_no_bits(bits->counted, bits->column_words);
    bits->plain = bits->column_words == 1 && !bits->optional[0] && !bits->has_counted;
    add_group(bits, DLX_NONE, 0);
    return true;
}

/* An item may have many colours, so its list is walked only if the hint is wrong. */
static uint16_t group_of_colour(struct bits *bits, uint16_t item_group, struct entry entry) {
    uint16_t *hint = &bits->recent_groups[(item_group * 97U + entry.colour) % RECENT_GROUPS];
    if (*hint < bits->group_count && bits->groups[*hint].item == entry.item &&
        bits->groups[*hint].colour == entry.colour)
        return *hint;
    uint16_t *link = &bits->groups[item_group].next_colour;
    while (*link && bits->groups[*link].colour != entry.colour)
        link = &bits->groups[*link].next_colour;
    if (!*link)
        *link = add_group(bits, entry.item, entry.colour);
    return *hint = *link;
}

/* There must be room for two more groups. */
static struct use use_of(struct bits *bits, const struct links *links, struct entry entry) {
    const uint16_t known = bits->group_of_item[entry.item];
    const uint16_t group = known ? (uint16_t)(known - 1) : add_group(bits, entry.item, 0);
    if (links->columns[entry.item].bound > 1)
        return (struct use){group, group};
    if (!entry.colour)
        return (struct use){group, (uint16_t)bits->column_count};
    return (struct use){group, group_of_colour(bits, group, entry)};
}

static bool load_uses(struct bits *bits, const struct links *links, uint32_t number) {
    const uint32_t option = bits->options[number];
    uint32_t uses = bits->use_ends[number];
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
    bits->use_ends[number + 1] = uses;
    return true;
}

static bool list_options(struct bits *bits, const struct links *links) {
    EACH_ITEM(item, links, required)
        EACH_NODE(node, links, item) {
            const uint32_t option = option_of(links, node);
            if (has_bit(bits->seen, option))
                continue;
            if (bits->option_count == MAX_OPTIONS)
                return false;
            set_bit(bits->seen, option);
            bits->options[bits->option_count++] = option;
        }
    return true;
}

bool dlx_bits_load(struct bits *bits, const struct question *question) {
    const struct links *links = question->links;
    bits->option_count = bits->group_count = 0;
    bool fits = load_columns(bits, links, question->balance.max_empty) && list_options(bits, links);
    for (uint32_t k = 0; k < bits->option_count; k++)
        clear_bit(bits->seen, bits->options[k]);
    /* With its columns and options in the links' order, this engine walks the links' own tree. */
    if (fits && question->in_order)
        dlx_sort_options(bits->options, bits->option_count, bits->seen);
    for (uint32_t k = 0; fits && k < bits->option_count; k++)
        fits = load_uses(bits, links, k);
    for (uint32_t k = 0; k < bits->group_count; k++)
        if (bits->groups[k].item != DLX_NONE)
            bits->group_of_item[bits->groups[k].item] = 0;
    bits->work = 300 + 8 * (uint64_t)(bits->option_count + bits->column_count) +
                 (fits ? 7 * bits->use_ends[bits->option_count] : 0);
    return fits;
}

static struct numbering *reserve_numbering(struct bits *bits, uint32_t words) {
    struct numbering *numbering = &bits->numberings[words];
    const size_t options = (size_t)words * 64, members = (size_t)bits->group_count * words;
    const size_t sets = members + options * (words + bits->column_words);
    const size_t needed = sets + options * sizeof(uint16_t) / sizeof(uint64_t);
    const size_t held = bits->numbering_capacity[words];
    if (needed > held) {
        const size_t bytes = bits->bytes_held + (needed - held) * sizeof(uint64_t);
        uint64_t *grown = bytes > bits->bytes_allowed
                              ? NULL
                              : realloc(numbering->members, needed * sizeof(uint64_t));
        if (!grown)
            return NULL;
        numbering->members = grown;
        bits->numbering_capacity[words] = needed;
        bits->bytes_held = bytes;
    }
    numbering->words = words;
    numbering->clashes = numbering->members + members;
    numbering->columns_of = numbering->clashes + options * words;
    numbering->options = (uint16_t *)(numbering->members + sets);
    memset(numbering->members, 0, members * sizeof(uint64_t));
    return numbering;
}

INLINE void fill_numbering(const struct bits *bits, const struct numbering *numbering,
                           uint32_t count, const size_t words, const size_t column_words) {
    uint64_t *const members = numbering->members;
    const uint32_t nobody = bits->column_count;
    for (uint32_t option = 0; option < count; option++) {
        const uint32_t *range = &bits->use_ends[numbering->options[option]];
        uint64_t columns[MAX_COLUMN_WORDS] = {0};
        for (uint32_t k = range[0]; k < range[1]; k++) {
            const struct use use = bits->uses[k];
            set_bit(members + use.group * words, option);
            if (use.compatible != nobody)
                set_bit(members + use.compatible * words, option);
            if (use.group < nobody)
                columns[column_words == 1 ? 0 : use.group / 64] |= UINT64_C(1) << use.group % 64;
        }
        memcpy(numbering->columns_of + option * column_words, columns,
               column_words * sizeof *columns);
    }
    for (uint32_t option = 0; option < count; option++)
        if (words <= UNROLLED_WORDS)
            fill_clashes(bits, numbering, option, words);
        else
            numbering->clashes[option * words + option / 64] = 0;
}

const struct numbering *dlx_bits_renumber(struct bits *bits, const struct numbering *from,
                                          const uint64_t *live, uint32_t count) {
    const struct numbering *numbering = reserve_numbering(bits, count ? words_for(count) : 1);
    if (!numbering)
        return NULL;
    uint32_t listed = 0;
    for (uint32_t word = 0; from && word < from->words; word++)
        for (uint64_t rest = live[word]; rest; rest &= rest - 1)
            numbering->options[listed++] = from->options[word * 64 + lowest_bit(rest)];
    for (; listed < count; listed++)
        numbering->options[listed] = (uint16_t)listed;
    const uint64_t uses =
        (uint64_t)count * bits->use_ends[bits->option_count] / (bits->option_count + 1);
    bits->work += 50 + bits->group_count * numbering->words / 4 + uses * 7;
    if (bits->column_words == 1 && numbering->words == 1)
        fill_numbering(bits, numbering, count, 1, 1);
    else if (bits->column_words == 1 && numbering->words == 2)
        fill_numbering(bits, numbering, count, 2, 1);
    else
        fill_numbering(bits, numbering, count, numbering->words, bits->column_words);
    return numbering;
}
