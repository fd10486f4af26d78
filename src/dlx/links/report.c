/* Telling an observer what the links did.
 *
 * The moves themselves report nothing, so that they run at full speed. They need not: a covered
 * item's list still holds the options that it hid, and their nodes still point at their old
 * neighbours. The events are read from there. */
#include "dlx/links/search.h"

dlx_event dlx_event_of(const struct search *search, dlx_event_kind kind) {
    return (dlx_event){.kind = kind,
                       .depth = search->depth,
                       .item = DLX_NONE,
                       .option = DLX_NONE,
                       .above = DLX_NONE,
                       .below = DLX_NONE,
                       .weighing = DLX_NONE};
}

void dlx_report(struct search *search, const dlx_event *event) {
    const struct settings *settings = search->settings;
    if (!search->census && !settings->observer(settings->observer_user, event) &&
        search->halt == DLX_OK)
        halt_search(search, DLX_STOPPED);
}

static void report_plain(struct search *search, dlx_event_kind kind, uint32_t item,
                         uint32_t option) {
    dlx_event event = dlx_event_of(search, kind);
    event.item = item;
    event.option = option;
    dlx_report(search, &event);
}

static uint32_t option_or_head(const struct links *links, uint32_t node) {
    return node < links->item_count ? DLX_NONE : option_of(links, node);
}

/* `stays` is the node of the option that was left in its list, or DLX_NONE. */
static void report_option(struct search *search, uint32_t node, uint32_t stays, bool undoing) {
    const struct links *links = &search->links;
    const uint32_t option = option_of(links, node);
    report_plain(search, undoing ? DLX_EVENT_UNHIDE : DLX_EVENT_HIDE, DLX_NONE, option);
    uint32_t other = node;
    do {
        other = links->nodes[other].right;
        dlx_event event = dlx_event_of(search, undoing ? DLX_EVENT_RELINK : DLX_EVENT_UNLINK);
        event.item = links->nodes[other].item;
        event.option = option;
        event.above = option_or_head(links, links->nodes[other].up);
        event.below = option_or_head(links, links->nodes[other].down);
        if (other != stays)
            dlx_report(search, &event);
    } while (other != node);
}

static void report_change(struct search *search, struct change change, bool undoing) {
    const struct links *links = &search->links;
    if (change.kind == CHANGE_DROP)
        report_option(search, change.at, DLX_NONE, undoing);
    if (change.kind == CHANGE_DROP || change.kind == CHANGE_USE)
        return;
    const uint32_t item = links->nodes[change.at].item;
    report_plain(search, undoing ? DLX_EVENT_UNCOVER : DLX_EVENT_COVER, item, DLX_NONE);
    for (uint32_t node = item;;) {
        node = undoing ? links->nodes[node].up : links->nodes[node].down;
        if (node == item)
            break;
        if (change.kind == CHANGE_COVER || links->colours[node] != links->colours[change.at])
            report_option(search, node, node, undoing);
    }
}

void dlx_report_changes(struct search *search, struct mark since) {
    const struct links *links = &search->links;
    for (uint32_t k = since.chosen; k < links->now.chosen; k++)
        report_plain(search, DLX_EVENT_SELECT, DLX_NONE, option_of(links, links->chosen[k]));
    for (uint32_t k = since.changes; k < links->now.changes; k++)
        report_change(search, links->changes[k], false);
}

void dlx_report_undoing(struct search *search, struct mark target, dlx_event_kind step) {
    const struct links *links = &search->links;
    for (uint32_t k = links->now.changes; k > target.changes; k--)
        report_change(search, links->changes[k - 1], true);
    for (uint32_t k = links->now.chosen; k > target.chosen; k--)
        report_plain(search, DLX_EVENT_UNSELECT, DLX_NONE, option_of(links, links->chosen[k - 1]));
    report_plain(search, step, DLX_NONE, DLX_NONE);
}
