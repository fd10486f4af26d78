#include "dlx/explain/chain.h"

#include <stdlib.h>
#include <string.h>

bool dlx_chain_init(struct chain *chain, const dlx_matrix *matrix) {
    const size_t items = matrix->items.count, options = matrix->option_ends.count;
    *chain = (struct chain){.matrix = matrix,
                            .fates = dlx_allocate(options, sizeof(struct fate)),
                            .tallies = dlx_allocate(items, sizeof(struct tally)),
                            .moves = dlx_allocate(options, sizeof(struct move)),
                            .tight = dlx_allocate(items, sizeof(uint32_t)),
                            .short_items = dlx_allocate(items, sizeof(uint32_t)),
                            .move_needed = dlx_allocate(options, sizeof(bool)),
                            .item_needed = dlx_allocate(items, sizeof(bool)),
                            .full_item_traced = dlx_allocate(items, sizeof(bool)),
                            .rest.primary_count = matrix->primary_count};
    dlx_matrix *rest = &chain->rest;
    return chain->fates && chain->tallies && chain->moves && chain->tight && chain->short_items &&
           chain->move_needed && chain->item_needed && chain->full_item_traced &&
           dlx_item_lists_init(&chain->lists, matrix) && ARRAY_RESERVE(rest->items, items) &&
           ARRAY_RESERVE(rest->option_ends, options) &&
           ARRAY_RESERVE(rest->entries, entry_count(matrix));
}

void dlx_chain_free(struct chain *chain) {
    dlx_item_lists_free(&chain->lists);
    free(chain->fates);
    free(chain->tallies);
    free(chain->moves);
    free(chain->tight);
    free(chain->short_items);
    free(chain->move_needed);
    free(chain->item_needed);
    free(chain->full_item_traced);
    free(chain->rest.items.at);
    free(chain->rest.option_ends.at);
    free(chain->rest.entries.at);
}

static bool is_tight(const struct chain *chain, uint32_t item) {
    return chain->tallies[item].possible == chain->matrix->items.at[item].min;
}

static void rule_out(struct chain *chain, uint32_t option, uint32_t item) {
    chain->fates[option] = (struct fate){OPTION_OUT, chain->move_count, item};
    EACH_ENTRY(entry, chain->matrix, option) {
        if (is_tight(chain, entry->item))
            chain->short_items[chain->short_count++] = entry->item;
        chain->tallies[entry->item].possible--;
        if (is_tight(chain, entry->item))
            chain->tight[chain->tight_count++] = entry->item;
    }
}

static void take(struct chain *chain, uint32_t option) {
    chain->fates[option] = (struct fate){OPTION_TAKEN, chain->move_count, DLX_NONE};
    EACH_ENTRY(entry, chain->matrix, option)
        if (++chain->tallies[entry->item].taken == chain->matrix->items.at[entry->item].max)
            EACH_HOLDER(holder, &chain->lists, entry->item)
                if (chain->fates[holder->option].state == OPTION_OPEN &&
                    (!entry->colour || holder->colour != entry->colour))
                    rule_out(chain, holder->option, entry->item);
}

/* Does nothing if the move is not legal. */
static void make_move(struct chain *chain, struct move move) {
    if (move.item == MOVE_FORCES && chain->fates[move.option].state == OPTION_OUT)
        chain->clashing = move.option;
    if (chain->fates[move.option].state != OPTION_OPEN ||
        (!is_assumption(move) && !is_tight(chain, move.item)))
        return;
    if (move.item == MOVE_FORBIDS)
        rule_out(chain, move.option, DLX_NONE);
    else
        take(chain, move.option);
    chain->moves[chain->move_count++] = move;
}

void dlx_chain_replay(struct chain *chain, const struct move *moves, uint32_t count,
                      uint32_t skipped) {
    const dlx_matrix *matrix = chain->matrix;
    chain->move_count = chain->tight_count = chain->short_count = 0;
    chain->clashing = DLX_NONE;
    memset(chain->fates, 0, matrix->option_ends.count * sizeof *chain->fates);
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        const uint32_t options = chain->lists.starts[item + 1] - chain->lists.starts[item];
        chain->tallies[item] = (struct tally){0, options};
        if (is_tight(chain, item))
            chain->tight[chain->tight_count++] = item;
        if (options < matrix->items.at[item].min)
            chain->short_items[chain->short_count++] = item;
    }
    for (uint32_t k = 0; k < count && chain->clashing == DLX_NONE; k++)
        if (k != skipped)
            make_move(chain, moves[k]);
}

/* First come, first served, which keeps the chains of moves short. */
void dlx_chain_propagate(struct chain *chain) {
    for (uint32_t k = 0; k < chain->tight_count; k++)
        EACH_HOLDER(holder, &chain->lists, chain->tight[k])
            make_move(chain, (struct move){holder->option, chain->tight[k]});
}

const dlx_matrix *dlx_chain_rest(struct chain *chain) {
    const dlx_matrix *matrix = chain->matrix;
    dlx_matrix *rest = &chain->rest;
    rest->items.count = rest->entries.count = rest->option_ends.count = 0;
    for (uint32_t k = 0; k < matrix->items.count; k++) {
        const struct item *item = &matrix->items.at[k];
        const uint32_t taken = chain->tallies[k].taken;
        rest->items.at[rest->items.count++] =
            (struct item){.min = item->min > taken ? item->min - taken : 0,
                          .max = item->max > taken ? item->max - taken : 0};
    }
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        if (chain->fates[option].state != OPTION_OPEN)
            continue;
        EACH_ENTRY(entry, matrix, option)
            rest->entries.at[rest->entries.count++] = *entry;
        rest->option_ends.at[rest->option_ends.count++] = (uint32_t)rest->entries.count;
    }
    return rest;
}

/* Marks what made an option taken or out. An item that may be covered twice or more rules options
 * out only with all of the moves that filled it. */
static void need_fate(struct chain *chain, uint32_t option) {
    const struct fate *fate = &chain->fates[option];
    chain->move_needed[fate->move] = true;
    if (fate->item == DLX_NONE || chain->full_item_traced[fate->item])
        return;
    chain->item_needed[fate->item] = chain->full_item_traced[fate->item] = true;
    if (chain->matrix->items.at[fate->item].max > 1)
        EACH_HOLDER(holder, &chain->lists, fate->item)
            if (chain->fates[holder->option].state == OPTION_TAKEN)
                chain->move_needed[chain->fates[holder->option].move] = true;
}

/* Whether the reason relies on an option's fate. If it were open, a weighing would count it in if
 * it weighs more than 0, and out if it weighs less. */
static bool matters(const struct chain *chain, const struct reason *reason, uint32_t option) {
    if (chain->fates[option].state == OPTION_OPEN)
        return false;
    if (reason->modulus &&
        dlx_option_weight(chain->matrix, reason->weights, option) % reason->modulus)
        return true;
    const int64_t weight =
        dlx_option_weight(chain->matrix, reason->modulus ? reason->tight : reason->weights, option);
    return chain->fates[option].state == OPTION_OUT ? weight > 0 : weight < 0;
}

uint32_t dlx_chain_trace(struct chain *chain, const struct reason *reason) {
    const size_t items = chain->matrix->items.count;
    memset(chain->move_needed, 0, chain->move_count * sizeof(bool));
    memset(chain->item_needed, 0, items * sizeof(bool));
    memset(chain->full_item_traced, 0, items * sizeof(bool));
    if (!reason)
        need_fate(chain, chain->clashing);
    for (uint32_t item = 0; reason && item < items; item++) {
        if (!reason->weights[item] && !(reason->modulus && reason->tight[item]))
            continue;
        chain->item_needed[item] = true;
        EACH_HOLDER(holder, &chain->lists, item)
            if (matters(chain, reason, holder->option))
                need_fate(chain, holder->option);
    }
    uint32_t count = 0, traced_item = DLX_NONE;
    for (uint32_t k = chain->move_count; k-- > 0;) {
        const struct move move = chain->moves[k];
        count += chain->move_needed[k];
        if (!chain->move_needed[k] || is_assumption(move) || move.item == traced_item)
            continue;
        traced_item = move.item; /* an item's moves come together, and need the same */
        chain->item_needed[move.item] = true;
        EACH_HOLDER(holder, &chain->lists, move.item)
            if (chain->fates[holder->option].state == OPTION_OUT &&
                chain->fates[holder->option].move < k)
                need_fate(chain, holder->option);
    }
    return count;
}

void dlx_chain_keep_needed(struct chain *chain) {
    const struct move clash = {chain->clashing, MOVE_FORCES};
    uint32_t count = 0;
    for (uint32_t k = 0; k < chain->move_count; k++)
        if (chain->move_needed[k])
            chain->moves[count++] = chain->moves[k];
    dlx_chain_replay(chain, chain->moves, count, DLX_NONE);
    if (clash.option != DLX_NONE)
        make_move(chain, clash);
}
