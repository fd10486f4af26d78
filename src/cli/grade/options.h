/* The command line of fillit-grade. */
#ifndef CLI_GRADE_OPTIONS_H
#define CLI_GRADE_OPTIONS_H

#include "cli/common/run.h"

enum {
    OPTION_CASE_TIME = FIRST_OWN_OPTION,
    OPTION_REQUIRE,
    OPTION_KEEP,
    OPTION_WRITE,
    OPTION_TASK,
    OPTION_COMMAND,
    OPTION_BUILD,
    OPTION_BUILD_TIME,
    OPTION_AUDIT_TIME,
    OPTION_CASE_FORMAT,
    OPTION_ANSWER,
    OPTION_FEATURES
};

/* The values of --task. */
enum { TASK_FILLIT, TASK_COVER };

extern const struct program grade_program;

#endif
