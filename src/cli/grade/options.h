/* The command line of fillit-grade. */
#ifndef CLI_GRADE_OPTIONS_H
#define CLI_GRADE_OPTIONS_H

#include "cli/common/run.h"

enum { OPTION_CASE_TIME = FIRST_OWN_OPTION, OPTION_REQUIRE, OPTION_KEEP, OPTION_WRITE };

extern const struct program grade_program;

#endif
