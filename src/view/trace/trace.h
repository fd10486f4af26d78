/* A search, told step by step from the engine's events: as text, as JSON lines, as a picture, or as
 * the data of the explorer page. docs/formats.md lists the steps. */
#ifndef VIEW_TRACE_TRACE_H
#define VIEW_TRACE_TRACE_H

#include "view/trace/trace_state.h"

void trace_open(struct trace *trace, FILE *out, enum trace_style style, dlx_branch branch);
void trace_close(struct trace *trace); /* which draws the picture */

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

/* Starts such a last step. If that is JSON it returns true, and the caller finishes trace->json. */
bool trace_begin_count(struct trace *trace, const char *decimal, const char *sentence);

#endif
