#include "dlx/explain/core.h"

#include <stdio.h>
#include <stdlib.h>

/* A core on its way to being a matrix. */
struct cutting {
    const struct core *core;
    dlx_matrix *cut;
    bool named;
    uint32_t *numbers; /* of each item in the cut matrix; DLX_NONE if it is left out */
    uint32_t *own;     /* of each option: its own item, if it is forced; or these two: */
};
#define NOT_ASSUMED DLX_NONE
#define FORBIDDEN (DLX_NONE - 1)

static bool copy_items(struct cutting *cutting, uint32_t first, uint32_t end) {
    const dlx_matrix *matrix = cutting->core->matrix;
    dlx_matrix *cut = cutting->cut;
    for (uint32_t item = first; item < end; item++) {
        const bool kept = cutting->core->has[cutting->core->assumption_count + item];
        cutting->numbers[item] = kept ? (uint32_t)cut->items.count : DLX_NONE;
        if (!kept)
            continue;
        struct item copy = {.min = matrix->items.at[item].min, .max = matrix->items.at[item].max};
        if (cutting->named && matrix->items.at[item].label) {
            if (!dlx_names_add(&cut->item_labels, dlx_span_of(dlx_item_label(matrix, item))))
                return false;
            copy.label = (uint32_t)cut->item_labels.starts.count;
        }
        if (!ARRAY_PUSH(cut->items, copy) ||
            (cutting->named &&
             !dlx_names_add(&cut->item_names, dlx_span_of(dlx_item_name(matrix, item)))))
            return false;
    }
    return true;
}

/* "row7", or "row7-2" and so on if the matrix has such an item already. */
static bool name_own_item(const struct cutting *cutting, uint32_t option) {
    const dlx_matrix *matrix = cutting->core->matrix;
    char name[32];
    snprintf(name, sizeof name, "row%u", dlx_option_row(matrix, option));
    for (uint32_t k = 2; dlx_names_find(&matrix->item_names, dlx_span_of(name)) != DLX_NONE; k++)
        snprintf(name, sizeof name, "row%u-%u", dlx_option_row(matrix, option), k);
    return dlx_names_add(&cutting->cut->item_names, dlx_span_of(name));
}

static bool copy_assumptions(struct cutting *cutting) {
    const struct core *core = cutting->core;
    for (uint32_t option = 0; option < core->matrix->option_ends.count; option++)
        cutting->own[option] = NOT_ASSUMED;
    for (uint32_t k = 0; k < core->assumption_count; k++) {
        const struct move move = core->assumptions[k];
        if (!core->has[k])
            continue;
        if (cutting->own[move.option] == NOT_ASSUMED)
            cutting->own[move.option] =
                move.item == MOVE_FORBIDS ? FORBIDDEN : (uint32_t)cutting->cut->items.count;
        if (move.item == MOVE_FORCES &&
            (!ARRAY_PUSH(cutting->cut->items, ((struct item){.min = 1, .max = 1})) ||
             (cutting->named && !name_own_item(cutting, move.option))))
            return false;
    }
    return true;
}

static bool copy_label(const struct cutting *cutting, uint32_t option) {
    const char *label = dlx_option_label(cutting->core->matrix, option);
    char row[16];
    snprintf(row, sizeof row, "%u", dlx_option_row(cutting->core->matrix, option));
    return dlx_matrix_set_label(cutting->cut, dlx_option_count(cutting->cut) - 1,
                                dlx_span_of(label ? label : row));
}

/* An option that is left without a primary item is of no use to any solution, and is dropped. */
static bool copy_option(const struct cutting *cutting, uint32_t option) {
    const dlx_matrix *matrix = cutting->core->matrix;
    enum refusal refusal = ACCEPTED;
    dlx_draft_begin(cutting->cut);
    EACH_ENTRY(entry, matrix, option) {
        if (refusal != ACCEPTED || cutting->numbers[entry->item] == DLX_NONE)
            continue;
        const struct span colour =
            entry->colour ? dlx_span_of(dlx_names_get(&matrix->colour_names, entry->colour - 1))
                          : (struct span){0};
        refusal = dlx_draft_add(cutting->cut, cutting->numbers[entry->item], colour);
    }
    if (refusal == ACCEPTED && cutting->own[option] != NOT_ASSUMED)
        refusal = dlx_draft_add(cutting->cut, cutting->own[option], (struct span){0});
    if (refusal == ACCEPTED)
        refusal = dlx_draft_keep(cutting->cut);
    return refusal == REFUSED_WITHOUT_PRIMARY ||
           (refusal == ACCEPTED && (!cutting->named || copy_label(cutting, option)));
}

/* NULL when memory runs out. */
static dlx_matrix *cut_down(const struct core *core, bool named) {
    const dlx_matrix *matrix = core->matrix;
    struct cutting cutting = {core, dlx_matrix_new(), named,
                              dlx_allocate(matrix->items.count, sizeof(uint32_t)),
                              dlx_allocate(matrix->option_ends.count, sizeof(uint32_t))};
    bool fine = cutting.cut && cutting.numbers && cutting.own &&
                copy_items(&cutting, 0, matrix->primary_count) && copy_assumptions(&cutting);
    if (fine)
        cutting.cut->primary_count = dlx_item_count(cutting.cut);
    fine = fine && copy_items(&cutting, matrix->primary_count, dlx_item_count(matrix));
    for (uint32_t option = 0; fine && option < matrix->option_ends.count; option++)
        fine = cutting.own[option] == FORBIDDEN || copy_option(&cutting, option);
    free(cutting.numbers);
    free(cutting.own);
    if (!fine)
        dlx_matrix_free(cutting.cut);
    return fine ? cutting.cut : NULL;
}

dlx_matrix *dlx_core_matrix(const dlx_matrix *matrix, const dlx_reason *reason) {
    const uint32_t forbidden = reason->forbidden.count, count = forbidden + reason->forced.count;
    struct move *assumptions = dlx_allocate(count, sizeof *assumptions);
    bool *has = dlx_allocate_zeroed(count + matrix->items.count, sizeof *has);
    dlx_matrix *cut = NULL;
    if (assumptions && has) {
        for (uint32_t k = 0; k < count; k++) {
            assumptions[k] = k < forbidden
                                 ? (struct move){reason->forbidden.at[k], MOVE_FORBIDS}
                                 : (struct move){reason->forced.at[k - forbidden], MOVE_FORCES};
            has[k] = true;
        }
        for (uint32_t k = 0; k < reason->core.count; k++)
            has[count + reason->core.at[k]] = true;
        cut = cut_down(&(struct core){matrix, assumptions, count, has}, true);
    }
    free(assumptions);
    free(has);
    return cut;
}

static bool pass_on_progress(void *user, double done) {
    (void)done;
    const struct effort *effort = user;
    return !effort->progress || effort->progress(effort->user, effort->done);
}

static dlx_status search(const struct core *core, uint64_t nodes, struct effort *effort) {
    dlx_matrix *cut = cut_down(core, false);
    dlx_solver *solver = cut ? dlx_solver_new(cut) : NULL;
    dlx_status status = DLX_NO_MEMORY;
    if (solver) {
        dlx_set(solver, DLX_SET_MEMORY, effort->memory);
        dlx_on_progress(solver, pass_on_progress, effort);
        status = solve_within(solver, nodes, effort);
    }
    dlx_solver_free(solver);
    dlx_matrix_free(cut);
    return status;
}

/* Tries to do without the doubtful members, more at a time while that works. Those for which
 * `nodes` was too little to tell are left in `doubtful`. */
static dlx_status shrink_once(struct core *core, uint32_t *doubtful, uint32_t *count,
                              uint64_t nodes, struct effort *effort) {
    const uint32_t members = core->assumption_count + dlx_item_count(core->matrix);
    uint32_t left = 0;
    for (uint32_t next = 0, step = 1, successes = 0; next < *count;) {
        effort->done = 1 - (double)(left + *count - next) / members;
        step = step < *count - next ? step : *count - next;
        for (uint32_t k = next; k < next + step; k++)
            core->has[doubtful[k]] = false;
        const dlx_status status = search(core, nodes, effort);
        if (status == DLX_NO_SOLUTION) {
            next += step;
            step *= ++successes > 1 ? 2 : 1;
            continue;
        }
        for (uint32_t k = next; k < next + step; k++)
            core->has[doubtful[k]] = true;
        if (status != DLX_OK && (status != DLX_STOPPED || effort->stopped || !effort->nodes_left))
            return status;
        if (step == 1 && status == DLX_STOPPED)
            doubtful[left++] = doubtful[next];
        successes = 0;
        next += step == 1;
        step = (step + 1) / 2;
    }
    *count = left;
    return DLX_OK;
}

/* With fewer items a search can be far longer, so the quick decisions are all made first. A member
 * that is needed now is needed in any smaller core too. */
dlx_status dlx_core_shrink(struct core *core, uint64_t nodes, struct effort *effort) {
    uint32_t count = core->assumption_count + dlx_item_count(core->matrix);
    uint32_t *doubtful = dlx_allocate(count, sizeof *doubtful);
    dlx_status status = doubtful ? DLX_OK : DLX_NO_MEMORY;
    for (uint32_t k = 0; doubtful && k < count; k++)
        doubtful[k] = k;
    for (nodes = 2 * nodes + 1000; status == DLX_OK && count; nodes *= 8)
        status = shrink_once(core, doubtful, &count, nodes, effort);
    free(doubtful);
    return status;
}
