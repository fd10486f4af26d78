/* fillit's matrix and search, in the puzzle's own terms. */
#ifndef VIEW_TRACE_PACK_WORDS_H
#define VIEW_TRACE_PACK_WORDS_H

#include "pack/solve/solve.h"
#include "view/trace/trace.h"

struct subject pack_subject(const struct attempt *attempt);

/* The options of a packing, ascending, in `options`. */
struct selection pack_selection(const struct model *model, const struct packing *packing,
                                uint32_t options[MAX_COPIES]);

/* Where a placement lies: "r2c3". */
void say_place(const struct model *model, uint32_t option, struct phrase *phrase);

/* pack_milestones.c. Adds a milestone to a trace. */
void trace_milestone(struct trace *trace, const struct attempt *attempt, enum milestone milestone,
                     uint32_t piece, uint32_t option);

#endif
