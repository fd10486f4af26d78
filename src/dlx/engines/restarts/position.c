#include "dlx/engines/restarts/position.h"

#include "base/bit_words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OPTIONS_TO_NARROW = 32 };
enum { WORK_PER_MOVE = 30, WORK_PER_WORD = 8, WORK_PER_OPTION = 2 };

#define EACH_OPTION(option, mask)                                                                  \
    for (uint64_t rest = (mask).bits, (option) = 0;                                                \
         rest && ((option) = (uint64_t)(mask).word * 64 + lowest_bit(rest), true);                 \
         rest &= rest - 1)

static void count_in(struct position *position, struct mask mask) {
    int32_t *const excess = position->excess;
    uint64_t work = WORK_PER_WORD;
    EACH_OPTION(option, mask) {
        work += WORK_PER_OPTION;
        EACH_PRIMARY(item, &position->masks, option) {
            excess[*item]++;
            work++;
        }
    }
    position->work += work;
}

/* Works out every excess from the options that are left. */
static void recount(struct position *position) {
    const dlx_matrix *matrix = position->matrix;
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        const int32_t need = (int32_t)matrix->items.at[item].min - (int32_t)position->uses[item];
        position->excess[item] = need > 0 ? -need : SATISFIED;
    }
    for (uint32_t word = 0; word < words_for(dlx_option_count(matrix)); word++)
        if (position->options[word])
            count_in(position, (struct mask){position->options[word], word});
    position->scarce_start = position->scarce_end = 0;
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        if (position->excess[item] <= 0)
            position->scarce[position->scarce_end++] = item;
    position->counted = position->now.removals;
    position->work += 3 * matrix->primary_count + dlx_option_count(matrix) / 64;
}

/* Stops early once an item is stuck. */
static void count_out(struct position *position) {
    int32_t *const excess = position->excess, any_negative = 0;
    uint32_t *scarce = position->scarce + position->scarce_end, next = position->counted;
    uint64_t work = 0;
    while (next < position->now.removals && any_negative >= 0) {
        const struct mask mask = position->removals[next++];
        work += WORK_PER_WORD;
        EACH_OPTION(option, mask) {
            work += WORK_PER_OPTION;
            EACH_PRIMARY(item, &position->masks, option) {
                /* Written always and kept sometimes, because an `if` is too hard to predict. */
                const int32_t left = --excess[ *scarce = *item];
                scarce += left == 0;
                any_negative |= left;
                work++;
            }
        }
    }
    position->counted = next;
    position->scarce_end = (uint32_t)(scarce - position->scarce);
    position->work += work;
}

/* An excess passes 0 on its way down, so a stuck item is among the scarce ones. */
static void find_stuck(struct position *position, uint32_t first) {
    for (uint32_t k = position->scarce_end; k-- > first;)
        if (position->excess[position->scarce[k]] < 0)
            position->stuck = position->scarce[k];
}

bool dlx_position_init(struct position *position, const dlx_matrix *matrix, bool copies_counts) {
    const uint32_t options = dlx_option_count(matrix);
    *position = (struct position){
        .matrix = matrix,
        .options = dlx_allocate_zeroed(words_for(options), sizeof(uint64_t)),
        .spared = dlx_allocate_zeroed(words_for(options), sizeof(uint64_t)),
        .excess = dlx_allocate(matrix->primary_count, sizeof(int32_t)),
        .uses = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof(uint32_t)),
        .chosen = dlx_allocate(options, sizeof(uint32_t)),
        .removals = dlx_allocate((size_t)options + 1, sizeof(struct mask)),
        .now.left = options,
        .scarce = dlx_allocate((size_t)matrix->primary_count + 1, sizeof(uint32_t)),
        .stuck = DLX_NONE,
        .copies_counts = copies_counts};
    if (!position->options || !position->spared || !position->excess || !position->uses ||
        !position->chosen || !position->removals || !position->scarce ||
        !dlx_masks_init(&position->masks, matrix))
        return false;
    for (uint32_t option = 0; option < options; option++)
        set_bit(position->options, option);
    recount(position);
    find_stuck(position, 0);
    return true;
}

void dlx_position_free(struct position *position) {
    dlx_masks_free(&position->masks);
    void *const arrays[] = {position->options,   position->spared, position->excess,
                            position->uses,      position->chosen, position->removals,
                            position->copies.at, position->scarce};
    for (size_t k = 0; k < LENGTH_OF(arrays); k++)
        free(arrays[k]);
    *position = (struct position){0};
}

/* Removes an item's options, but for those that are spared. */
static void remove_options_of(struct position *position, uint32_t item) {
    uint64_t *const options = position->options;
    const uint64_t *const spared = position->spared;
    struct mask *removal = position->removals + position->now.removals;
    EACH_MASK(mask, &position->masks, item) {
        const uint32_t word = mask->word;
        const uint64_t bits = options[word] & mask->bits & ~spared[word];
        options[word] ^= bits;
        *removal = (struct mask){bits, word};
        removal += bits != 0;
    }
    position->now.removals = (uint32_t)(removal - position->removals);
    position->work += 8 + position->masks.starts.at[item + 1] - position->masks.starts.at[item];
}

static void give_colour(struct position *position, uint32_t item, uint32_t group) {
    EACH_MASK(mask, &position->masks, group)
        position->spared[mask->word] = mask->bits;
    remove_options_of(position, item);
    EACH_MASK(mask, &position->masks, group)
        position->spared[mask->word] = 0;
    position->work += 10 + position->masks.starts.at[group + 1] - position->masks.starts.at[group];
}

/* After options have been removed. */
static void update_counts(struct position *position) {
    uint32_t removed = 0;
    for (uint32_t k = position->counted; k < position->now.removals; k++)
        removed += count_bits(position->removals[k].bits);
    position->now.left -= removed;
    position->work += WORK_PER_MOVE;
    if (position->copies_counts &&
        removed > position->now.left + position->matrix->primary_count / 2)
        recount(position);
    else
        count_out(position);
    find_stuck(position, position->scarce_start);
}

/* The option's items lose one option and need one fewer, so their excess stays as it is. */
void dlx_position_take(struct position *position, uint32_t option) {
    const dlx_matrix *matrix = position->matrix;
    clear_bit(position->options, option);
    position->chosen[position->now.chosen++] = option;
    for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++) {
        const struct entry entry = matrix->entries.at[k];
        const struct item *item = &matrix->items.at[entry.item];
        const uint32_t uses = ++position->uses[entry.item];
        if (uses == item->min)
            position->excess[entry.item] += SATISFIED;
        if (uses == item->max && entry.colour)
            give_colour(position, entry.item, position->masks.colour_groups[k]);
        else if (uses == item->max)
            remove_options_of(position, entry.item);
    }
    position->now.left--;
    update_counts(position);
}

void dlx_position_drop(struct position *position, uint32_t option) {
    clear_bit(position->options, option);
    position->removals[position->now.removals++] =
        (struct mask){UINT64_C(1) << option % 64, option / 64};
    position->now.left--;
    count_out(position);
}

uint32_t dlx_position_forced(struct position *position) {
    for (; position->scarce_start < position->scarce_end; position->scarce_start++) {
        const uint32_t item = position->scarce[position->scarce_start];
        if (!is_needy(position->excess[item]))
            continue;
        EACH_MASK(mask, &position->masks, item) {
            position->work++;
            if (position->options[mask->word] & mask->bits)
                return mask->word * 64 + lowest_bit(position->options[mask->word] & mask->bits);
        }
    }
    position->scarce_start = position->scarce_end = 0;
    return DLX_NONE;
}

bool dlx_position_save(struct position *position, size_t depth) {
    const size_t count = position->copies_counts ? position->matrix->primary_count : 0;
    position->copies.count = depth * count;
    if (!ARRAY_RESERVE(position->copies, count + 1))
        return false;
    memcpy(position->copies.at + depth * count, position->excess, count * sizeof(int32_t));
    position->work += count / 8;
    return true;
}

void dlx_position_return(struct position *position, struct moment moment, size_t depth) {
    const dlx_matrix *matrix = position->matrix;
    for (uint32_t k = moment.removals; k < position->now.removals; k++) {
        position->options[position->removals[k].word] |= position->removals[k].bits;
        if (!position->copies_counts && k < position->counted)
            count_in(position, position->removals[k]);
    }
    for (uint32_t k = moment.chosen; k < position->now.chosen; k++) {
        set_bit(position->options, position->chosen[k]);
        EACH_ENTRY(entry, matrix, position->chosen[k])
            if (position->uses[entry->item]-- == matrix->items.at[entry->item].min)
                position->excess[entry->item] -= SATISFIED;
    }
    if (position->copies_counts)
        memcpy(position->excess, position->copies.at + depth * matrix->primary_count,
               matrix->primary_count * sizeof(int32_t));
    position->work += WORK_PER_MOVE + 2 * (position->now.removals - moment.removals);
    position->now = moment;
    position->counted = moment.removals;
    position->scarce_start = position->scarce_end = 0;
    position->stuck = DLX_NONE;
}

uint32_t dlx_position_list(struct position *position, uint32_t item, uint32_t *options) {
    uint32_t count = 0;
    EACH_MASK(mask, &position->masks, item) {
        const struct mask left = {position->options[mask->word] & mask->bits, mask->word};
        EACH_OPTION(option, left)
            options[count++] = (uint32_t)option;
        position->work++;
    }
    position->work += (uint64_t)WORK_PER_OPTION * count;
    return count;
}

/* The colour group of an option's entry for this item; DLX_NONE if it gives the item no colour. */
static uint32_t group_of(const struct position *position, uint32_t option, uint32_t item) {
    EACH_ENTRY(entry, position->matrix, option)
        if (entry->item == item && entry->colour)
            return position->masks.colour_groups[entry - position->matrix->entries.at];
    return DLX_NONE;
}

/* Keeps only those of an item's options that agree with one of these in its colour. */
static void narrow_item(struct position *position, uint32_t item, const uint32_t *options,
                        uint32_t count) {
    uint32_t groups[MOST_OPTIONS_TO_NARROW];
    for (uint32_t k = 0; k < count; k++) {
        position->work += 4;
        if ((groups[k] = group_of(position, options[k], item)) == DLX_NONE)
            return;
    }
    for (uint32_t k = 0; k < count; k++)
        EACH_MASK(mask, &position->masks, groups[k]) {
            position->spared[mask->word] |= mask->bits;
            position->work++;
        }
    remove_options_of(position, item);
    EACH_MASK(mask, &position->masks, item)
        position->spared[mask->word] = 0;
}

bool dlx_position_narrow_colours(struct position *position, uint32_t *scratch) {
    const dlx_matrix *matrix = position->matrix;
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        if (position->excess[item] >= MOST_OPTIONS_TO_NARROW || matrix->items.at[item].max > 1)
            continue;
        const uint32_t count = dlx_position_list(position, item, scratch);
        if (count > 0)
            EACH_ENTRY(entry, matrix, scratch[0])
                if (entry->colour && !position->uses[entry->item])
                    narrow_item(position, entry->item, scratch, count);
    }
    position->work += matrix->primary_count;
    const bool any = position->counted < position->now.removals;
    update_counts(position);
    return any;
}
