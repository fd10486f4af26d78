/* A search, told step by step from the engine's events: as text, as JSON lines, or as the data of
 * the explorer page. docs/formats.md lists the steps. */
#ifndef VIEW_TRACE_TRACE_H
#define VIEW_TRACE_TRACE_H

#include "base/array.h"
#include "view/dump/dump.h"

enum trace_style { TRACE_TEXT, TRACE_JSON, TRACE_PAGE };

/* A page is cut at the first of these, and is refused for a matrix with more entries. */
enum { PAGE_STEPS = 3000, PAGE_CHANGES = 1000000, PAGE_ENTRIES = 2000000 };

/* The page draws the links of a matrix up to this size. */
enum { LINKS_VIEW_ITEMS = 24, LINKS_VIEW_OPTIONS = 32 };

struct trace {
    FILE *out;
    enum trace_style style;
    bool branch_first;

    /* The caller may set these three after trace_open. */
    enum aim aim;
    bool in_part;
    uint32_t depth_limit; /* deeper steps are left out */

    struct subject subject;
    struct search_state state;
    bool with_links;
    ARRAY(dlx_event) changes; /* since the last step that was written */
    ARRAY(uint32_t) kept;     /* for AIM_FIRST, the latest solution */
    uint32_t announced;       /* the option that the last step asked about, or DLX_NONE */
    uint64_t steps, changes_written, solutions, answers;
    bool omitting;     /* the last step was too deep */
    bool cut;          /* the page is full */
    dlx_status status; /* DLX_OK, or why the trace ended early */
};

void trace_open(struct trace *trace, FILE *out, enum trace_style style, dlx_branch branch);
void trace_close(struct trace *trace);

/* Starts on a new matrix, and observes its solver. */
void trace_matrix(struct trace *trace, const struct subject *subject, dlx_solver *solver,
                  const char *sentence);

/* A step of the caller's own, such as a question. `option` may be DLX_NONE. */
void trace_remark(struct trace *trace, const char *event, uint32_t option, const char *sentence);

/* What the program would have printed, as a last step for the styles that allow nothing else. */
void trace_answer(struct trace *trace, struct selection solution, const char *sentence);
void trace_count(struct trace *trace, const char *decimal);

/* The same, for a count that was given up at `decimal`. */
void trace_partial_count(struct trace *trace, const char *decimal);

/* Writes the start of such a last step in JSON. The caller adds members, and then "}\n". */
void trace_begin_count(struct trace *trace, const char *decimal, const char *sentence);

#endif
