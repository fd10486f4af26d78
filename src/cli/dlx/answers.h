/* The answers of the dlx program: solutions and counts. */
#ifndef CLI_DLX_ANSWERS_H
#define CLI_DLX_ANSWERS_H

#include "cli/dlx/problem.h"

/* Does the job that the options ask for, and writes its answer, into the trace if there is one. */
dlx_status search(const struct problem *problem);

/* Gives the plain reasons for there being no solution, if there are any: assumptions that clash,
 * and items with too few options. */
void say_why_none(const struct problem *problem);

#endif
