/* The members of a trace's steps in JSON. */
#ifndef VIEW_TRACE_TRACE_JSON_H
#define VIEW_TRACE_TRACE_JSON_H

#include "view/trace/trace_state.h"

/* Writes nothing for DLX_NONE. */
void put_number_if_any(struct json *json, const char *name, uint32_t number);

void put_matrix_members(struct trace *trace, struct introduction *words);
void put_step_members(struct trace *trace, const dlx_event *event);

#endif
