/* What the readers of the two file formats share. */
#ifndef DLX_READ_READ_H
#define DLX_READ_READ_H

#include "dlx/matrix/matrix.h"

struct reader {
    struct text text;
    struct fault fault;
    dlx_matrix *matrix;
    ARRAY(uint32_t) dropped_lines; /* warned of only once the format is certain */
};

/* Each of these records a fault at `where`, a byte of the current line, when it fails. */

/* Declares an item from `name` or, if it is primary, `max|name` or `min:max|name`. */
dlx_status dlx_read_item(struct reader *reader, struct span token, bool primary, const char *where);
dlx_status dlx_read_entry(struct reader *reader, uint32_t item, struct span colour,
                          const char *where);
dlx_status dlx_read_option_end(struct reader *reader);

dlx_status dlx_read_knuth(struct reader *reader);
dlx_status dlx_read_zero_one(struct reader *reader);

#endif
