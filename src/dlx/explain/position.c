#include "dlx/explain/position.h"

#include <stdlib.h>
#include <string.h>

bool dlx_position_init(struct position *position, const dlx_matrix *matrix) {
    const size_t items = matrix->items.count, options = matrix->option_ends.count;
    *position = (struct position){.matrix = matrix,
                                  .fates = dlx_allocate(options, sizeof(struct fate)),
                                  .tallies = dlx_allocate(items, sizeof(struct tally)),
                                  .moves = dlx_allocate(options, sizeof(struct move)),
                                  .tight = dlx_allocate(items, sizeof(uint32_t)),
                                  .short_items = dlx_allocate(items, sizeof(uint32_t)),
                                  .move_needed = dlx_allocate(options, sizeof(bool)),
                                  .item_needed = dlx_allocate(items, sizeof(bool)),
                                  .full_item_traced = dlx_allocate(items, sizeof(bool)),
                                  .rest.primary_count = matrix->primary_count};
    dlx_matrix *rest = &position->rest;
    return position->fates && position->tallies && position->moves && position->tight &&
           position->short_items && position->move_needed && position->item_needed &&
           position->full_item_traced && dlx_item_lists_init(&position->lists, matrix) &&
           ARRAY_RESERVE(rest->items, items) && ARRAY_RESERVE(rest->option_ends, options) &&
           ARRAY_RESERVE(rest->entries, entry_count(matrix));
}

void dlx_position_free(struct position *position) {
    dlx_item_lists_free(&position->lists);
    free(position->fates);
    free(position->tallies);
    free(position->moves);
    free(position->tight);
    free(position->short_items);
    free(position->move_needed);
    free(position->item_needed);
    free(position->full_item_traced);
    free(position->rest.items.at);
    free(position->rest.option_ends.at);
    free(position->rest.entries.at);
}

static bool is_tight(const struct position *position, uint32_t item) {
    return position->tallies[item].possible == position->matrix->items.at[item].min;
}

static void rule_out(struct position *position, uint32_t option, uint32_t item) {
    position->fates[option] = (struct fate){OPTION_OUT, position->move_count, item};
    EACH_ENTRY(entry, position->matrix, option) {
        if (is_tight(position, entry->item))
            position->short_items[position->short_count++] = entry->item;
        position->tallies[entry->item].possible--;
        if (is_tight(position, entry->item))
            position->tight[position->tight_count++] = entry->item;
    }
}

static void take(struct position *position, uint32_t option) {
    position->fates[option] = (struct fate){OPTION_TAKEN, position->move_count, DLX_NONE};
    EACH_ENTRY(entry, position->matrix, option)
        if (++position->tallies[entry->item].taken == position->matrix->items.at[entry->item].max)
            EACH_HOLDER(holder, &position->lists, entry->item)
                if (position->fates[holder->option].state == OPTION_OPEN &&
                    (!entry->colour || holder->colour != entry->colour))
                    rule_out(position, holder->option, entry->item);
}

/* Does nothing if the move is not legal. */
static void make_move(struct position *position, struct move move) {
    if (move.item == MOVE_FORCES && position->fates[move.option].state == OPTION_OUT)
        position->clashing = move.option;
    if (position->fates[move.option].state != OPTION_OPEN ||
        (!is_assumption(move) && !is_tight(position, move.item)))
        return;
    if (move.item == MOVE_FORBIDS)
        rule_out(position, move.option, DLX_NONE);
    else
        take(position, move.option);
    position->moves[position->move_count++] = move;
}

void dlx_position_replay(struct position *position, const struct move *moves, uint32_t count,
                         uint32_t skipped) {
    const dlx_matrix *matrix = position->matrix;
    position->move_count = position->tight_count = position->short_count = 0;
    position->clashing = DLX_NONE;
    memset(position->fates, 0, matrix->option_ends.count * sizeof *position->fates);
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        const uint32_t options = position->lists.starts[item + 1] - position->lists.starts[item];
        position->tallies[item] = (struct tally){0, options};
        if (is_tight(position, item))
            position->tight[position->tight_count++] = item;
        if (options < matrix->items.at[item].min)
            position->short_items[position->short_count++] = item;
    }
    for (uint32_t k = 0; k < count && position->clashing == DLX_NONE; k++)
        if (k != skipped)
            make_move(position, moves[k]);
}

/* First come, first served, which keeps the chains of moves short. */
void dlx_position_propagate(struct position *position) {
    for (uint32_t k = 0; k < position->tight_count; k++)
        EACH_HOLDER(holder, &position->lists, position->tight[k])
            make_move(position, (struct move){holder->option, position->tight[k]});
}

const dlx_matrix *dlx_position_rest(struct position *position) {
    const dlx_matrix *matrix = position->matrix;
    dlx_matrix *rest = &position->rest;
    rest->items.count = rest->entries.count = rest->option_ends.count = 0;
    for (uint32_t k = 0; k < matrix->items.count; k++) {
        const struct item *item = &matrix->items.at[k];
        const uint32_t taken = position->tallies[k].taken;
        rest->items.at[rest->items.count++] =
            (struct item){.min = item->min > taken ? item->min - taken : 0,
                          .max = item->max > taken ? item->max - taken : 0};
    }
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        if (position->fates[option].state != OPTION_OPEN)
            continue;
        EACH_ENTRY(entry, matrix, option)
            rest->entries.at[rest->entries.count++] = *entry;
        rest->option_ends.at[rest->option_ends.count++] = (uint32_t)rest->entries.count;
    }
    return rest;
}

/* Marks what made an option taken or out. An item that may be covered twice or more rules options
 * out only with all of the moves that filled it. */
static void need_fate(struct position *position, uint32_t option) {
    const struct fate *fate = &position->fates[option];
    position->move_needed[fate->move] = true;
    if (fate->item == DLX_NONE || position->full_item_traced[fate->item])
        return;
    position->item_needed[fate->item] = position->full_item_traced[fate->item] = true;
    if (position->matrix->items.at[fate->item].max > 1)
        EACH_HOLDER(holder, &position->lists, fate->item)
            if (position->fates[holder->option].state == OPTION_TAKEN)
                position->move_needed[position->fates[holder->option].move] = true;
}

/* Whether the reason relies on an option's fate. If it were open, a weighing would count it in if
 * it weighs more than 0, and out if it weighs less. */
static bool matters(const struct position *position, const struct reason *reason, uint32_t option) {
    if (position->fates[option].state == OPTION_OPEN)
        return false;
    const int64_t weight = dlx_option_weight(position->matrix, reason->weights, option);
    if (reason->modulus)
        return weight % reason->modulus != 0;
    return position->fates[option].state == OPTION_OUT ? weight > 0 : weight < 0;
}

uint32_t dlx_position_trace(struct position *position, const struct reason *reason) {
    const size_t items = position->matrix->items.count;
    memset(position->move_needed, 0, position->move_count * sizeof(bool));
    memset(position->item_needed, 0, items * sizeof(bool));
    memset(position->full_item_traced, 0, items * sizeof(bool));
    if (!reason)
        need_fate(position, position->clashing);
    for (uint32_t item = 0; reason && item < items; item++) {
        if (!reason->weights[item])
            continue;
        position->item_needed[item] = true;
        EACH_HOLDER(holder, &position->lists, item)
            if (matters(position, reason, holder->option))
                need_fate(position, holder->option);
    }
    uint32_t count = 0, traced_item = DLX_NONE;
    for (uint32_t k = position->move_count; k-- > 0;) {
        const struct move move = position->moves[k];
        count += position->move_needed[k];
        if (!position->move_needed[k] || is_assumption(move) || move.item == traced_item)
            continue;
        traced_item = move.item; /* an item's moves come together, and need the same */
        position->item_needed[move.item] = true;
        EACH_HOLDER(holder, &position->lists, move.item)
            if (position->fates[holder->option].state == OPTION_OUT &&
                position->fates[holder->option].move < k)
                need_fate(position, holder->option);
    }
    return count;
}

void dlx_position_keep_needed(struct position *position) {
    const struct move clash = {position->clashing, MOVE_FORCES};
    uint32_t count = 0;
    for (uint32_t k = 0; k < position->move_count; k++)
        if (position->move_needed[k])
            position->moves[count++] = position->moves[k];
    dlx_position_replay(position, position->moves, count, DLX_NONE);
    if (clash.option != DLX_NONE)
        make_move(position, clash);
}
