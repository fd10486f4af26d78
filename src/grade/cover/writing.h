/* From a problem to its file, its table and its right answer. */
#ifndef GRADE_COVER_WRITING_H
#define GRADE_COVER_WRITING_H

#include "grade/cover/problem.h"
#include "grade/task.h"

/* The task's make_case. A problem is no fair case if it has no option, if choosing nothing solves
 * it, or if it has hundreds of solutions. */
dlx_status make_cover_case(struct test_case *test, const void *any_problem,
                           const struct rules *rules, struct watcher *watcher);

#endif
