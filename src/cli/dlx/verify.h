/* dlx --verify. */
#ifndef CLI_DLX_VERIFY_H
#define CLI_DLX_VERIFY_H

#include "cli/dlx/problem.h"

enum exit_status verify(const struct problem *problem);

#endif
