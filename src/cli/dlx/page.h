/* dlx --format=html. */
#ifndef CLI_DLX_PAGE_H
#define CLI_DLX_PAGE_H

#include "cli/dlx/problem.h"

dlx_status write_page(struct problem *problem);

#endif
