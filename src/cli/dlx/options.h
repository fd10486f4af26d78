/* The command line of dlx. */
#ifndef CLI_DLX_OPTIONS_H
#define CLI_DLX_OPTIONS_H

#include "cli/common/run.h"

enum { OPTION_INPUT = FIRST_OWN_OPTION, OPTION_COSTS, OPTION_CHEAPEST, OPTION_ESTIMATE };

/* Only a search that may leave the links can start at random. */
static inline bool is_kept_on_the_links(const struct options *options) {
    return has_any(options, "trace part textbook engine=links") ||
           options->value[OPTION_BRANCH] != DLX_BRANCH_FEWEST;
}

extern const struct program dlx_program;

#endif
