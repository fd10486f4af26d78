/* The moves themselves report nothing, so that they run at full speed. They need not: a covered
 * item's list still holds the options that it hid, and their nodes still point at their old
 * neighbours. The events are read from there. */
#include "dlx/core/report.h"

struct telling {
    struct reporter *reporter;
    uint32_t depth;
    bool undoing;
};

dlx_event dlx_event_of(dlx_event_kind kind, uint32_t depth) {
    return (dlx_event){.kind = kind,
                       .depth = depth,
                       .item = DLX_NONE,
                       .option = DLX_NONE,
                       .above = DLX_NONE,
                       .below = DLX_NONE,
                       .weighing = DLX_NONE};
}

static void tell(struct reporter *reporter, const dlx_event *event) {
    if (!reporter->observer(reporter->user, event))
        reporter->wants_to_stop = true;
}

static void tell_plain(struct telling telling, dlx_event_kind kind, uint32_t item,
                       uint32_t option) {
    dlx_event event = dlx_event_of(kind, telling.depth);
    event.item = item;
    event.option = option;
    tell(telling.reporter, &event);
}

static uint32_t option_or_head(const struct links *links, uint32_t node) {
    return node < links->item_count ? DLX_NONE : option_of(links, node);
}

/* `stays` is the node of the option that was left in its list, or DLX_NONE. */
static void tell_option(struct telling telling, uint32_t node, uint32_t stays) {
    const struct links *links = telling.reporter->links;
    const uint32_t option = option_of(links, node);
    tell_plain(telling, telling.undoing ? DLX_EVENT_UNHIDE : DLX_EVENT_HIDE, DLX_NONE, option);
    uint32_t other = node;
    do {
        other = links->nodes[other].right;
        dlx_event event =
            dlx_event_of(telling.undoing ? DLX_EVENT_RELINK : DLX_EVENT_UNLINK, telling.depth);
        event.item = links->nodes[other].item;
        event.option = option;
        event.above = option_or_head(links, links->nodes[other].up);
        event.below = option_or_head(links, links->nodes[other].down);
        if (other != stays)
            tell(telling.reporter, &event);
    } while (other != node);
}

/* As on the links, an item leaves before its options do, and comes back after them. */
static void tell_change(struct telling telling, struct change change) {
    const struct links *links = telling.reporter->links;
    if (change.kind == CHANGE_DROP)
        tell_option(telling, change.at, DLX_NONE);
    if (change.kind == CHANGE_DROP || change.kind == CHANGE_USE)
        return;
    const uint32_t item = links->nodes[change.at].item;
    if (!telling.undoing)
        tell_plain(telling, DLX_EVENT_COVER, item, DLX_NONE);
    for (uint32_t node = item;;) {
        node = telling.undoing ? links->nodes[node].up : links->nodes[node].down;
        if (node == item)
            break;
        if (change.kind == CHANGE_COVER || links->colours[node] != links->colours[change.at])
            tell_option(telling, node, node);
    }
    if (telling.undoing)
        tell_plain(telling, DLX_EVENT_UNCOVER, item, DLX_NONE);
}

static void catch_up(struct reporter *reporter, uint32_t depth) {
    const struct links *links = reporter->links;
    const struct telling telling = {reporter, depth, false};
    for (uint32_t k = reporter->told.chosen; k < links->now.chosen; k++)
        tell_plain(telling, DLX_EVENT_SELECT, DLX_NONE, option_of(links, links->chosen[k]));
    for (uint32_t k = reporter->told.changes; k < links->now.changes; k++)
        tell_change(telling, links->changes[k]);
    reporter->told = links->now;
}

void dlx_report(struct reporter *reporter, const dlx_event *step) {
    catch_up(reporter, step->depth);
    tell(reporter, step);
}

void dlx_report_undoing(struct reporter *reporter, uint32_t depth, struct mark target,
                        dlx_event_kind kind) {
    const struct links *links = reporter->links;
    const struct telling telling = {reporter, depth, true};
    catch_up(reporter, depth);
    for (uint32_t k = links->now.changes; k > target.changes; k--)
        tell_change(telling, links->changes[k - 1]);
    for (uint32_t k = links->now.chosen; k > target.chosen; k--)
        tell_plain(telling, DLX_EVENT_UNSELECT, DLX_NONE, option_of(links, links->chosen[k - 1]));
    reporter->told = target;
    tell_plain(telling, kind, DLX_NONE, DLX_NONE);
}

void dlx_report_item(struct reporter *reporter, dlx_event_kind kind, uint32_t depth, uint32_t node,
                     uint32_t branch, uint32_t branches) {
    const struct links *links = reporter->links;
    dlx_event event = dlx_event_of(kind, depth);
    event.item = links->nodes[node].item;
    event.option = option_or_head(links, node);
    event.branch = branch;
    event.branches = branches;
    if (kind == DLX_EVENT_CHOOSE || kind == DLX_EVENT_STUCK)
        event.options = (uint32_t)links->columns[event.item].length;
    if (kind == DLX_EVENT_STUCK)
        event.owed = (uint64_t)links->columns[event.item].need;
    dlx_report(reporter, &event);
}

void dlx_report_solution(struct reporter *reporter, uint32_t depth) {
    dlx_solution_set(reporter->solution, reporter->links, reporter->links->now.chosen, NULL, 0);
    const dlx_event event = dlx_event_of(DLX_EVENT_SOLUTION, depth);
    dlx_report(reporter, &event);
}
