/* The answers of the dlx program: solutions and counts. */
#ifndef CLI_DLX_ANSWERS_H
#define CLI_DLX_ANSWERS_H

#include "cli/dlx_problem.h"

/* Does the job that the options ask for, and writes its answer, into the trace if there is one. */
dlx_status search(const struct problem *problem);

/* Names the items that have too few options for any solution. */
void name_short_items(const struct problem *problem);

#endif
