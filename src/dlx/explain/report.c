#include "dlx/explain/report.h"

#include <stdlib.h>

/* One allocation: the lists lie one after another in `numbers`. */
struct report {
    dlx_reason reason;
    size_t used;
    uint32_t numbers[];
};

static struct report *new_report(dlx_reason_kind kind, size_t moves, size_t items) {
    struct report *report = malloc(sizeof *report + (2 * moves + 5 * items + 1) * sizeof(uint32_t));
    if (report) {
        const dlx_list none = {report->numbers, 0};
        report->used = 0;
        report->reason = (dlx_reason){.kind = kind,
                                      .forbidden = none,
                                      .forced = none,
                                      .moves = none,
                                      .move_items = none.at,
                                      .items = none,
                                      .weights = (const int32_t *)none.at,
                                      .tight_items = none,
                                      .tight_weights = (const int32_t *)none.at,
                                      .core = none};
    }
    return report;
}

void dlx_reason_free(dlx_reason *reason) {
    free(reason);
}

/* A list must be finished before the next is begun. */
static void append(struct report *report, dlx_list *list, uint32_t number) {
    if (!list->count++)
        list->at = report->numbers + report->used;
    report->numbers[report->used++] = number;
}

static void append_assumption(struct report *report, struct move move) {
    dlx_reason *reason = &report->reason;
    append(report, move.item == MOVE_FORBIDS ? &reason->forbidden : &reason->forced, move.option);
}

/* Lists the items whose weight is not 0, and returns their weights. */
static const int32_t *append_weights(struct report *report, dlx_list *list, const int32_t *weights,
                                     uint32_t items) {
    for (uint32_t item = 0; item < items; item++)
        if (weights[item])
            append(report, list, item);
    int32_t *copies = (int32_t *)report->numbers + report->used;
    for (uint32_t k = 0; k < list->count; k++)
        copies[k] = weights[list->at[k]];
    report->used += list->count;
    return copies;
}

static void append_core(struct report *report, const bool *has_item, uint32_t items) {
    for (uint32_t item = 0; item < items; item++)
        if (has_item[item])
            append(report, &report->reason.core, item);
}

dlx_reason *dlx_report_chain(struct chain *chain, dlx_reason_kind kind,
                             const struct reason *reason) {
    const uint32_t items = dlx_item_count(chain->matrix);
    struct report *report = new_report(kind, chain->move_count, items);
    if (!report)
        return NULL;
    dlx_reason *result = &report->reason;
    for (uint32_t k = 0; k < chain->move_count; k++)
        if (is_assumption(chain->moves[k]))
            append_assumption(report, chain->moves[k]);
        else
            append(report, &result->moves, chain->moves[k].option);
    if (!reason)
        append(report, &result->forced, chain->clashing);
    result->move_items = report->numbers + report->used;
    for (uint32_t k = chain->move_count - result->moves.count; k < chain->move_count; k++)
        report->numbers[report->used++] = chain->moves[k].item;
    if (reason)
        result->weights = append_weights(report, &result->items, reason->weights, items);
    if (reason && reason->modulus)
        result->tight_weights = append_weights(report, &result->tight_items, reason->tight, items);
    result->modulus = reason ? reason->modulus : 0;
    dlx_chain_trace(chain, reason);
    append_core(report, chain->item_needed, items);
    return result;
}

dlx_reason *dlx_report_core(const struct core *core) {
    const uint32_t items = dlx_item_count(core->matrix);
    struct report *report = new_report(DLX_REASON_SEARCH, core->assumption_count, items);
    if (!report)
        return NULL;
    for (uint32_t k = 0; k < core->assumption_count; k++)
        if (core->has[k])
            append_assumption(report, core->assumptions[k]);
    append_core(report, core->has + core->assumption_count, items);
    return &report->reason;
}
