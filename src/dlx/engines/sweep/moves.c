#include "dlx/engines/sweep/moves.h"

#include <stdlib.h>
#include <string.h>

static bool add_entry(struct moves *moves, const struct schedule *schedule,
                      const dlx_matrix *matrix, struct entry entry, uint64_t *covers) {
    const struct item *item = &matrix->items.at[entry.item];
    const struct state_field field = schedule->fields[entry.item];
    if (item->max == 1 && !item->coloured) {
        covers[field.word] |= field.mask;
        return true;
    }
    const struct field_use use = {field, item->max > 1,
                                  item->max > 1 ? item->max : (uint64_t)entry.colour + 1};
    return ARRAY_PUSH(moves->uses, use);
}

/* Once for each item of the step. */
static bool pass_item(struct moves *moves, struct schedule *schedule, const dlx_matrix *matrix,
                      uint32_t number) {
    const struct item *item = &matrix->items.at[number];
    const struct state_field field = schedule->fields[number];
    const uint32_t ahead = --schedule->steps_ahead[number];
    if (ahead == 0)
        moves->leaving[field.word] |= field.mask;
    if (ahead == 0 && item->max == 1 && item->min == 1)
        moves->required[field.word] |= field.mask;
    const struct count_check check = {field, item->min > ahead ? item->min - ahead : 0, item->min,
                                      item->max > ahead ? item->max - ahead : 0};
    return item->max == 1 || (!check.least && check.harmless <= check.min) ||
           ARRAY_PUSH(moves->checks, check);
}

bool dlx_moves_prepare(struct moves *moves, struct schedule *schedule, const dlx_matrix *matrix,
                       uint32_t number) {
    const struct step step = schedule->steps.at[number];
    moves->count = step.end - step.first;
    moves->covers.count = moves->uses.count = moves->use_ends.count = moves->checks.count = 0;
    if (!moves->last_steps)
        moves->last_steps = dlx_allocate_zeroed(matrix->items.count, sizeof *moves->last_steps);
    if (!moves->last_steps ||
        !ARRAY_RESERVE(moves->covers, (size_t)moves->count * schedule->words) ||
        !ARRAY_RESERVE(moves->use_ends, (size_t)moves->count + 1))
        return false;
    memset(moves->covers.at, 0, (size_t)moves->count * schedule->words * sizeof(uint64_t));
    for (size_t word = 0; word < MAX_STATE_WORDS; word++)
        moves->own[word] = moves->required[word] = moves->leaving[word] = 0;
    if (dlx_item_max(matrix, step.item) == 1)
        moves->own[schedule->fields[step.item].word] = schedule->fields[step.item].mask;
    bool fine = true;
    moves->use_ends.at[0] = 0;
    for (uint32_t move = 0; move < moves->count; move++) {
        EACH_ENTRY(entry, matrix, schedule->options[step.first + move]) {
            fine &= add_entry(moves, schedule, matrix, *entry,
                              moves->covers.at + (size_t)move * schedule->words);
            if (moves->last_steps[entry->item] != number + 1)
                fine &= pass_item(moves, schedule, matrix, entry->item);
            moves->last_steps[entry->item] = number + 1;
        }
        moves->use_ends.at[move + 1] = (uint32_t)moves->uses.count;
    }
    return fine;
}

void dlx_moves_free(struct moves *moves) {
    free(moves->covers.at);
    free(moves->uses.at);
    free(moves->use_ends.at);
    free(moves->checks.at);
    free(moves->last_steps);
    *moves = (struct moves){0};
}
