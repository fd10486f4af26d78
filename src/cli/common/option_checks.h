/* What can be amiss in a command line that parses. */
#ifndef CLI_COMMON_OPTION_CHECKS_H
#define CLI_COMMON_OPTION_CHECKS_H

#include "cli/common/options.h"

/* Refuses the options if the output would overwrite an input. Returns whether that input is also
 * standard output, so that nothing at all may be printed there. */
bool protect_inputs(struct options *options);

/* The option that leaves a given one without effect, as in "--generate", or NULL. */
const char *why_no_effect(const struct options *options, enum option_id id);

#endif
