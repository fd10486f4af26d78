/* Telling an observer what the links did. The inline functions do nothing if `reporter` is NULL, so
 * an observed search runs the same code as any other. */
#ifndef DLX_CORE_REPORT_H
#define DLX_CORE_REPORT_H

#include "dlx/core/solution.h"

struct reporter {
    dlx_observer *observer;
    void *user;
    const struct links *links;
    struct solution *solution; /* what dlx_solution shows */
    struct mark told;          /* the observer knows the changes up to here */
    bool wants_to_stop;
};

/* An event about nothing yet. */
dlx_event dlx_event_of(dlx_event_kind kind, uint32_t depth);

/* Tells of the changes that the observer does not know yet, and then of the step. */
void dlx_report(struct reporter *reporter, const dlx_event *step);

/* Comes before the undo itself, and ends with a step of this kind. */
void dlx_report_undoing(struct reporter *reporter, uint32_t depth, struct mark target,
                        dlx_event_kind kind);

/* `node` is an item, or for DLX_EVENT_TAKE a node of the option. */
void dlx_report_item(struct reporter *reporter, dlx_event_kind kind, uint32_t depth, uint32_t node,
                     uint32_t branch, uint32_t branches);

void dlx_report_solution(struct reporter *reporter, uint32_t depth);

static inline void report_choice(struct reporter *reporter, uint32_t depth, uint32_t item,
                                 uint32_t branches) {
    if (reporter)
        dlx_report_item(reporter, DLX_EVENT_CHOOSE, depth, item, 0, branches);
}

static inline void report_move(struct reporter *reporter, uint32_t depth, uint32_t node,
                               uint32_t branch, uint32_t branches) {
    if (reporter)
        dlx_report_item(reporter,
                        node < reporter->links->item_count ? DLX_EVENT_SKIP : DLX_EVENT_TAKE, depth,
                        node, branch + 1, branches);
}

static inline void report_stuck(struct reporter *reporter, uint32_t depth, uint32_t item) {
    if (reporter)
        dlx_report_item(reporter, DLX_EVENT_STUCK, depth, item, 0, 0);
}

static inline void report_assumption(struct reporter *reporter, uint32_t option, bool forces) {
    if (!reporter)
        return;
    dlx_event event = dlx_event_of(forces ? DLX_EVENT_FORCE : DLX_EVENT_FORBID, 0);
    event.option = option;
    dlx_report(reporter, &event);
}

static inline void report_undoing(struct reporter *reporter, uint32_t depth, struct mark target,
                                  dlx_event_kind kind) {
    if (reporter)
        dlx_report_undoing(reporter, depth, target, kind);
}

#endif
