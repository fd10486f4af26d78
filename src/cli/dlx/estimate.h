/* dlx --estimate. */
#ifndef CLI_DLX_ESTIMATE_H
#define CLI_DLX_ESTIMATE_H

#include "cli/dlx/problem.h"

dlx_status write_estimate(const struct problem *problem);

#endif
