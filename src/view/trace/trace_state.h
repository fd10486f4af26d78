/* What a trace knows as it goes. trace.c keeps it, and those who word the steps read it. */
#ifndef VIEW_TRACE_TRACE_STATE_H
#define VIEW_TRACE_TRACE_STATE_H

#include "base/array.h"
#include "view/subject.h"
#include "view/trace/tree.h"

enum trace_style { TRACE_TEXT, TRACE_JSON, TRACE_SVG, TRACE_PAGE };

/* A page is cut at the first of these, and is refused for a matrix with more entries. */
enum { PAGE_STEPS = 3000, PAGE_CHANGES = 1000000, PAGE_ENTRIES = 2000000 };

/* The page draws the links of a matrix up to this size. */
enum { LINKS_VIEW_ITEMS = 24, LINKS_VIEW_OPTIONS = 32 };

struct trace {
    FILE *out;
    enum trace_style style;
    dlx_branch branch;
    struct json json; /* the step that is being written */

    /* The caller may set these four after trace_open. */
    enum aim aim;
    bool in_part, up_to_symmetry;
    uint32_t depth_limit; /* deeper steps are left out */

    struct tree tree; /* for TRACE_SVG */
    struct subject subject;
    struct search_state state;
    bool with_links, has_costs;
    ARRAY(dlx_event) changes; /* since the last step that was written */
    ARRAY(uint32_t) kept;     /* for AIM_FIRST, the latest solution */
    uint32_t announced;       /* the option that the last step asked about, or DLX_NONE */
    uint64_t counted_before;  /* the steps at which the memo added solutions */
    uint64_t steps, changes_written, solutions, answers;
    bool omitting;     /* the last step was too deep */
    bool cut;          /* the page or the picture is full */
    dlx_status status; /* DLX_OK, or why the trace ended early */
};

/* Whether a step of the memo says how many solutions it adds. */
static inline bool has_memo_count(const dlx_event *event) {
    return event->kind == DLX_EVENT_MEMO && event->available && event->available < UINT64_MAX;
}

#endif
