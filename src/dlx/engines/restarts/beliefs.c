#include "dlx/engines/restarts/beliefs.h"

#include <stdlib.h>

/* Messages are kept between this and its inverse, so that no option ever looks certain. */
#define STRONGEST_MESSAGE 1e5

static size_t node_count(const dlx_matrix *matrix) {
    return (size_t)dlx_item_count(matrix) + entry_count(matrix);
}

size_t dlx_beliefs_bytes(const dlx_matrix *matrix) {
    return node_count(matrix) * sizeof(float) + dlx_option_count(matrix) * sizeof(double);
}

bool dlx_beliefs_init(struct beliefs *beliefs, const dlx_matrix *matrix) {
    *beliefs = (struct beliefs){.messages = dlx_allocate(node_count(matrix), sizeof(float)),
                                .odds = dlx_allocate(dlx_option_count(matrix), sizeof(double))};
    return beliefs->messages && beliefs->odds;
}

void dlx_beliefs_free(struct beliefs *beliefs) {
    free(beliefs->messages);
    free(beliefs->odds);
    *beliefs = (struct beliefs){0};
}

void dlx_beliefs_reset(struct beliefs *beliefs, const dlx_matrix *matrix) {
    for (size_t node = node_count(matrix); node-- > 0;)
        beliefs->messages[node] = 1;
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
static void revise_single(struct beliefs *beliefs, const struct links *links, uint32_t item) {
    double total = links->columns[item].need <= 0;
    EACH_NODE(node, links, item)
        total += beliefs->odds[option_of(links, node)] /= beliefs->messages[node];
    EACH_NODE(node, links, item) {
        double *odds = &beliefs->odds[option_of(links, node)];
        const double old = beliefs->messages[node], rivals = old * (total - *odds);
        beliefs->messages[node] = within_limits(old * (rivals + 3) / (3 * rivals + 1));
        *odds *= beliefs->messages[node];
    }
}

/* An item that can take several scales all their odds alike, until it expects about enough. */
static void revise_multiple(struct beliefs *beliefs, const struct links *links, uint32_t item) {
    const struct column *column = &links->columns[item];
    double expected = 0;
    EACH_NODE(node, links, item)
        expected += 1 - 1 / (1 + beliefs->odds[option_of(links, node)]);
    if (expected >= column->need && expected <= column->bound)
        return;
    const double factor = (expected < column->need ? column->need : column->bound) / expected;
    EACH_NODE(node, links, item) {
        const float message = within_limits(beliefs->messages[node] * factor);
        beliefs->odds[option_of(links, node)] *= message / beliefs->messages[node];
        beliefs->messages[node] = message;
    }
}

/* Items with colours send no messages, since their options need not compete. */
uint64_t dlx_beliefs_revise(struct beliefs *beliefs, const struct links *links) {
    uint64_t work = links->item_count;
    for (uint32_t item = 0; item < links->item_count; item++) {
        const struct column *column = &links->columns[item];
        if (column->settled || !column->length || links->matrix->items.at[item].coloured)
            continue;
        (column->bound > 1 ? revise_multiple : revise_single)(beliefs, links, item);
        work += BELIEF_WORK_PER_ENTRY * ((uint64_t)column->length + 2);
    }
    return work;
}
