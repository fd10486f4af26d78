/* The command line of dlx. */
#ifndef CLI_DLX_OPTIONS_H
#define CLI_DLX_OPTIONS_H

#include "cli/common/run.h"

enum {
    OPTION_INPUT = FIRST_OWN_OPTION,
    OPTION_COSTS,
    OPTION_CHEAPEST,
    OPTION_ESTIMATE,
    OPTION_CORE
};

extern const struct program dlx_program;

#endif
