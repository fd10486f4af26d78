/* Finding the way in which a text makes sense. */
#ifndef DLX_READ_GUESS_H
#define DLX_READ_GUESS_H

#include "dlx/read/size_line.h"

/* How a text was read, and what came of it. */
struct reading {
    dlx_status status;
    struct reader reader;
    dlx_format format;
    struct size_line size; /* the line that was taken for one */
    uint32_t reach;        /* the line that it got to, to tell which of two faults to report */
    bool looks_like_matrix, valid_both_ways; /* only for DLX_FORMAT_AUTO */
};

/* The first reading that succeeds or, if none does, the one that got furthest. `cost_column` may be
 * NULL. Free the reading whatever its status. */
void dlx_guess(const struct text *text, dlx_format format, const char *cost_column,
               struct reading *best);
void dlx_reading_free(struct reading *reading);

/* Another format in which the text is valid, or DLX_FORMAT_AUTO. */
dlx_format dlx_suggest_format(const struct text *text, const struct reading *failed);

#endif
