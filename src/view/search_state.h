/* Where a search stands, worked out from the changes that the engine reports. */
#ifndef VIEW_SEARCH_STATE_H
#define VIEW_SEARCH_STATE_H

#include "dlx/dlx.h"

struct column_state {
    uint32_t first, end; /* its options are column_options[first] up to, but not, [end] */
    uint32_t open;       /* those of them that are not hidden */
    uint32_t uses;       /* those that are chosen */
    bool covered;
};

struct search_state {
    const dlx_matrix *matrix;
    struct column_state *columns;
    uint32_t *column_options;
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
