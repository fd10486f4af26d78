/* dlx --count with several files. */
#ifndef CLI_DLX_COUNTS_H
#define CLI_DLX_COUNTS_H

#include "cli/common/run.h"

/* A file that fails does not stop the rest; the time limit and a signal do. */
enum exit_status count_files(struct run *run);

#endif
