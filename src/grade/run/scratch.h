/* The folder that a program runs in, for one case. */
#ifndef GRADE_RUN_SCRATCH_H
#define GRADE_RUN_SCRATCH_H

#include "base/text.h"

enum { PATH_SIZE = 4096 };

struct scratch {
    char path[PATH_SIZE]; /* empty if there is no folder */
};

/* Makes a new folder in `parent`, with one file in it. Returns 0 or an errno; remove it either
 * way. */
int scratch_make(struct scratch *scratch, const char *parent, const char *name, struct span bytes);

/* Removes whatever the program left there too. It follows no symbolic link. */
void scratch_remove(const struct scratch *scratch);

#endif
