#include "view/search_state.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

bool search_state_open(struct search_state *state, const dlx_matrix *matrix) {
    *state = (struct search_state){
        .matrix = matrix,
        .columns = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *state->columns),
        .hidden = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *state->hidden),
        .chosen = dlx_allocate(dlx_option_count(matrix), sizeof *state->chosen)};
    if (!state->columns || !state->hidden || !state->chosen ||
        !columns_make(&state->by_item, matrix))
        return false;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        state->columns[item].open = uses_of_item(&state->by_item, item).count;
    return true;
}

void search_state_free(struct search_state *state) {
    free(state->columns);
    columns_free(&state->by_item);
    free(state->hidden);
    free(state->chosen);
    *state = (struct search_state){0};
}

static void set_hidden(struct search_state *state, uint32_t option, bool hidden) {
    if (state->hidden[option] == hidden)
        return;
    state->hidden[option] = hidden;
    for (uint32_t k = 0; k < dlx_option_size(state->matrix, option); k++) {
        struct column_state *column = &state->columns[dlx_option_item(state->matrix, option, k)];
        column->open = hidden ? column->open - 1 : column->open + 1;
    }
}

static void choose(struct search_state *state, uint32_t option) {
    if (state->chosen_count == dlx_option_count(state->matrix))
        return;
    state->chosen[state->chosen_count++] = option;
    for (uint32_t k = 0; k < dlx_option_size(state->matrix, option); k++)
        state->columns[dlx_option_item(state->matrix, option, k)].uses++;
}

/* An option that was chosen before the observing began is not on the list. */
static void unchoose(struct search_state *state, uint32_t option) {
    uint32_t after = state->chosen_count;
    while (after > 0 && state->chosen[after - 1] != option)
        after--;
    if (after == 0)
        return;
    memmove(&state->chosen[after - 1], &state->chosen[after],
            (state->chosen_count - after) * sizeof *state->chosen);
    state->chosen_count--;
    for (uint32_t k = 0; k < dlx_option_size(state->matrix, option); k++)
        state->columns[dlx_option_item(state->matrix, option, k)].uses--;
}

void search_state_apply(struct search_state *state, const dlx_event *event) {
    if (event->kind == DLX_EVENT_SELECT)
        choose(state, event->option);
    else if (event->kind == DLX_EVENT_UNSELECT)
        unchoose(state, event->option);
    else if (event->kind == DLX_EVENT_HIDE || event->kind == DLX_EVENT_UNHIDE)
        set_hidden(state, event->option, event->kind == DLX_EVENT_HIDE);
    else if (event->kind == DLX_EVENT_COVER || event->kind == DLX_EVENT_UNCOVER)
        state->columns[event->item].covered = event->kind == DLX_EVENT_COVER;
}

uint32_t rows_needed(const struct search_state *state, uint32_t item) {
    const uint32_t least = dlx_item_min(state->matrix, item), uses = state->columns[item].uses;
    return item < dlx_primary_count(state->matrix) && least > uses ? least - uses : 0;
}
