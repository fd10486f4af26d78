/* The ways to make a file bad. To add one, add a line to flaws.c. */
#ifndef GRADE_FILLIT_FLAWS_H
#define GRADE_FILLIT_FLAWS_H

#include "base/text.h"

/* What the flaw's text stands in place of. */
enum flaw_place {
    FLAW_IN_BLOCK, /* one piece's four lines */
    FLAW_IN_GAP,   /* the blank line before one piece */
    FLAW_AT_START, /* nothing: it comes before the first piece */
    FLAW_AT_END,   /* the last newline */
    FLAW_IN_WHOLE, /* the whole file */
    FLAW_IN_COUNT  /* nothing: there are too many pieces */
};

struct flaw {
    const char *name;
    const char *description; /* it follows "a file with" */
    enum flaw_place place;
    struct span text;
    bool only_42;          /* 01-edu's subject does not say that such a file is bad */
    bool after_each_shape; /* it is also tried after each of the 19 good pieces */
};

/* The flaws, ended by one without a name. */
const struct flaw *flaw_table(void);

#endif
