/* The number of solutions, with which a page that lists or counts them ends. */
#ifndef CLI_COMMON_PAGE_TOTAL_H
#define CLI_COMMON_PAGE_TOTAL_H

#include "cli/common/run.h"

/* A count that has reached --limit is told as "at least". */
void trace_total(struct run *run, const char *decimal);

/* After a whole listing: the number of answers in the page. */
void total_of_listing(struct run *run);

/* After a cut, if there is a solution: counts with a solver that nobody observes. A long count is
 * given up, and the page says how far it got. */
dlx_status total_of_count(struct run *run, dlx_solver *solver);

#endif
