/* The words of a trace. */
#ifndef VIEW_TRACE_NARRATE_H
#define VIEW_TRACE_NARRATE_H

#include "view/trace/trace_state.h"

/* introduce.c: the goal, and the terms that this matrix needs. */
void introduce(const struct trace *trace, struct introduction *words);

/* narrate.c: one of the engine's steps. */
void narrate(const struct trace *trace, const dlx_event *event, struct story *story);

/* narrate_changes.c. Each adds whole sentences about the changes that came with a step. */
void tell_candidates(const struct trace *trace, const dlx_event *choice, struct phrase *detail);
void tell_covering(const struct trace *trace, uint32_t taken, struct phrase *detail);
void tell_uncovering(const struct trace *trace, struct phrase *detail);

/* Adds `before` and "rows 1 and 2": those with a change of this kind. Returns how many there are,
 * and adds nothing if there are none. */
uint32_t name_changed_rows(const struct trace *trace, dlx_event_kind kind, const char *before,
                           struct phrase *phrase);

#endif
