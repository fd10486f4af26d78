/* Where a search stands, worked out from the changes that the engine reports. */
#ifndef VIEW_SEARCH_STATE_H
#define VIEW_SEARCH_STATE_H

#include "view/columns.h"

struct column_state {
    uint32_t open; /* how many of its options are not hidden */
    uint32_t uses; /* how many are chosen */
    bool covered;
};

struct search_state {
    const dlx_matrix *matrix;
    struct column_state *columns;
    struct columns by_item;
    bool *hidden;
    uint32_t *chosen, chosen_count; /* in the order of choosing */
};

/* The state before any move. False when memory runs out; free it whatever this returns. */
bool search_state_open(struct search_state *state, const dlx_matrix *matrix);
void search_state_free(struct search_state *state);

/* Events that are not changes to the matrix do nothing. */
void search_state_apply(struct search_state *state, const dlx_event *event);

/* How many more options an item must get. */
uint32_t rows_needed(const struct search_state *state, uint32_t item);

#endif
