/* The members of a trace's steps in JSON. Each is written after a comma. */
#ifndef VIEW_TRACE_TRACE_JSON_H
#define VIEW_TRACE_TRACE_JSON_H

#include "view/trace/trace.h"

/* Writes nothing for DLX_NONE. */
void put_json_number(FILE *out, const char *name, uint32_t number);

void put_matrix_members(const struct trace *trace, const struct introduction *words);
void put_step_members(const struct trace *trace, const dlx_event *event);

#endif
