/* A reason for "no solution" that another program can check: as JSON, or as the dump of its core.
 */
#ifndef CLI_COMMON_CERTIFICATE_H
#define CLI_COMMON_CERTIFICATE_H

#include "cli/common/run.h"

bool wants_certificate(const struct options *options);

/* Comes before a reason is written in any form. `reason` is NULL if there is a solution. */
void begin_reason(struct run *run, const dlx_reason *reason);

/* Without a reason, the solver holds a solution. `file` is for messages. */
enum exit_status write_certificate(struct run *run, const char *file, const dlx_matrix *matrix,
                                   const dlx_solver *solver, const dlx_reason *reason);

#endif
