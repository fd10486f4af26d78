/* Working out how a 0/1 matrix is laid out: its separator, its header and its row labels. */
#ifndef DLX_READ_ZERO_ONE_LAYOUT_H
#define DLX_READ_ZERO_ONE_LAYOUT_H

#include "base/fields.h"
#include "dlx/dlx.h"

struct layout {
    char separator;
    bool has_header, has_corner, has_labels;
    bool writes_zeros; /* as 0, and not as empty fields */
    size_t margin;     /* empty columns to the left of the table */
    size_t columns;    /* not counting the margin or the labels */
};

bool dlx_looks_like_zero_one(struct text *text);

/* Fails if the layout is in doubt. Leaves the text at the first row. */
dlx_status dlx_find_layout(struct text *text, struct layout *layout);

/* The fields of the current line. */
struct field_cursor dlx_layout_fields(const struct text *text, const struct layout *layout);

/* Whether this is the first field of a CSV dump, of any version. */
bool dlx_is_our_corner(struct span corner);

#endif
