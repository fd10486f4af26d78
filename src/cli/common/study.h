/* --remaining and --frequencies. */
#ifndef CLI_COMMON_STUDY_H
#define CLI_COMMON_STUDY_H

#include "cli/common/rows.h"

/* dump, with the assumptions in the formats that can hold them, or with --remaining. */
enum exit_status dump_assuming(struct run *run, const struct subject *subject,
                               struct assumptions assumptions, struct selection solution);

/* As text or JSON. `solver` is NULL if the assumptions clash. With no solution, it writes zeros and
 * returns DLX_NO_SOLUTION. */
dlx_status write_frequencies(struct run *run, const struct subject *subject, dlx_solver *solver);

#endif
