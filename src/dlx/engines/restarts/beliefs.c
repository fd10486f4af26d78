#include "dlx/engines/restarts/beliefs.h"

#include "base/bit_words.h"

#include <stdlib.h>

/* Messages are kept between this and its inverse, so that no option ever looks certain. */
#define STRONGEST_MESSAGE 1e5

bool dlx_beliefs_init(struct beliefs *beliefs, const dlx_matrix *matrix) {
    const size_t options = dlx_option_count(matrix);
    *beliefs = (struct beliefs){.messages = dlx_allocate(entry_count(matrix), sizeof(float)),
                                .odds = dlx_allocate(options, sizeof(double)),
                                .left = dlx_allocate(options + 1, sizeof(uint32_t))};
    return beliefs->messages && beliefs->odds && beliefs->left;
}

void dlx_beliefs_free(struct beliefs *beliefs) {
    free(beliefs->messages);
    free(beliefs->odds);
    free(beliefs->left);
    *beliefs = (struct beliefs){0};
}

void dlx_beliefs_reset(struct beliefs *beliefs, const dlx_matrix *matrix) {
    for (uint32_t holder = entry_count(matrix); holder-- > 0;)
        beliefs->messages[holder] = 1;
    for (uint32_t option = dlx_option_count(matrix); option-- > 0;)
        beliefs->odds[option] = 1;
}

/* Written so that a result that is not a number is caught too. */
static float within_limits(double message) {
    return (float)(message > STRONGEST_MESSAGE       ? STRONGEST_MESSAGE
                   : message > 1 / STRONGEST_MESSAGE ? message
                                                     : 1 / STRONGEST_MESSAGE);
}

/* An item that takes one more option at most. An option competes with the odds that the others
 * have without this item, and with leaving the item as it is, if that is allowed. A message goes
 * only part of the way to its new value, or the rounds would swing to and fro. */
static void revise_item(struct beliefs *beliefs, const struct holder *holders, uint32_t count,
                        bool needed) {
    double total = !needed;
    for (uint32_t *k = beliefs->left; k < beliefs->left + count; k++)
        total += beliefs->odds[holders[*k].option] /= beliefs->messages[*k];
    for (uint32_t *k = beliefs->left; k < beliefs->left + count; k++) {
        double *odds = &beliefs->odds[holders[*k].option];
        const double old = beliefs->messages[*k], rivals = old * (total - *odds);
        beliefs->messages[*k] = within_limits(old * (rivals + 3) / (3 * rivals + 1));
        *odds *= beliefs->messages[*k];
    }
}

/* An item that can take several options sends no messages, since they need not compete. */
void dlx_beliefs_revise(struct beliefs *beliefs, struct position *position) {
    const struct item_lists *lists = &position->masks.lists;
    position->work += position->matrix->items.count;
    for (uint32_t number = 0; number < position->matrix->items.count; number++) {
        const struct item *item = &position->matrix->items.at[number];
        if (position->uses[number] || item->max > 1)
            continue;
        uint32_t count = 0;
        for (uint32_t k = lists->starts[number]; k < lists->starts[number + 1]; k++) {
            beliefs->left[count] = k;
            count += has_bit(position->options, lists->holders[k].option);
        }
        revise_item(beliefs, lists->holders, count, item->min > 0);
        position->work += lists->starts[number + 1] - lists->starts[number] +
                          BELIEF_WORK_PER_ENTRY * ((uint64_t)count + 2);
    }
}
