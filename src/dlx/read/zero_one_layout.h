/* Working out how a 0/1 matrix is laid out: its separator, its header and its row labels. */
#ifndef DLX_READ_ZERO_ONE_LAYOUT_H
#define DLX_READ_ZERO_ONE_LAYOUT_H

#include "base/fields.h"
#include "dlx/dlx.h"

struct layout {
    char separator;
    bool has_header, has_corner, has_labels;
    bool has_row_numbers; /* besides the labels; they count as margin */
    bool writes_zeros;    /* as 0, and not as empty fields */
    size_t late_labels;   /* the field that holds the labels, if that is not the first; or 0 */
    size_t margin;        /* empty columns to the left of the table */
    size_t columns;       /* not counting the margin or the labels */
};

bool dlx_looks_like_zero_one(struct text *text);

/* Fails if the layout is in doubt. Leaves the text at the first row. */
dlx_status dlx_find_layout(struct text *text, struct layout *layout);

/* The fields of the current line. */
struct field_cursor dlx_layout_fields(const struct text *text, const struct layout *layout);

/* What the rows under any header hold at one place, counted from the margin. */
enum column_kind {
    COLUMN_OF_MARKS, /* some 0 or 1, or too few rows to tell */
    COLUMN_OF_NUMBERS,
    COLUMN_OF_LABELS, /* text in every row */
    COLUMN_OF_NOTES   /* text in some rows */
};

enum column_kind dlx_column_kind(struct text text, const struct layout *layout, size_t place);

/* Whether this is the first field of a CSV dump, of any version. */
bool dlx_is_our_corner(struct span corner);

#endif
