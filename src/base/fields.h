/* The fields of a 0/1 matrix, as a spreadsheet or a person writes one. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include "base/text.h"

/* How many rows are enough for a guess about the whole file. */
enum { SAMPLE_ROWS = 8 };

/* In the order that they are tried. */
#define SEPARATORS ",;\t "

struct field {
    struct span text; /* trimmed, without outer quotes; inner ones are still doubled */
    bool quoted;
};

struct field_cursor {
    struct span rest;
    char separator; /* ' ' stands for any run of white space */
    bool finished;
};

/* Whether this is the line such as "sep=;" that Excel takes at the top of a file. */
bool dlx_names_separator(struct span line);

/* Whether a line has something in it, other than a comment or "sep=". */
bool dlx_is_row(struct span line);

/* Extends the current line to the end of any quoted field that it leaves open. */
void dlx_close_quotes(struct text *text);

/* Moves to the next line, and closes its quotes unless it is a comment. */
bool dlx_next_record(struct text *text);

/* Whether a line starts with a field such as "# 1". */
bool dlx_has_hash_label(struct span line, char separator);

/* Like dlx_is_row for the current record, but it knows of labels such as "# 1". */
bool dlx_is_at_row(const struct text *text);

/* Moves to the next record that is a row. */
bool dlx_next_row(struct text *text);

/* The comma, semicolon, tab or ' ' that separates the fields. Leaves the text rewound. */
char dlx_find_separator(struct text *text);

/* Decides whether lines such as "# 1,0,1" are rows with the label "# 1". They are where the other
 * rows have names for labels, so that these cannot be rows that were commented out. So is "#
 * Al,0,1" under a header that has no other rows. */
void dlx_find_hash_labels(struct text *text);

/* A cursor at the field that follows the first `margin` of a row. */
struct field_cursor dlx_fields_of(struct span row, char separator, size_t margin);

/* Whether the next field is a bare 0 or 1, and a separator follows it. Most are. */
static inline bool starts_with_plain_bit(const struct field_cursor *cursor) {
    const struct span rest = cursor->rest;
    return rest.length >= 2 && (rest.at[0] == '0' || rest.at[0] == '1') &&
           rest.at[1] == cursor->separator && !cursor->finished;
}

/* False when the row has no more fields. */
bool dlx_next_field(struct field_cursor *cursor, struct field *field);

/* Whether a field is the digit, also as a spreadsheet or NumPy writes it: 1.0, 1E+00. */
bool dlx_is_bit(struct span text, char digit);

/* Whether a field is True or False, in any case. If so, *digit is '1' or '0'. */
bool dlx_is_truth(struct span text, char *digit);

/* Whether a field is 0, 1, a colour or empty. Anything else is a name. */
bool dlx_is_value(struct span text);

/* What some fields of a row or a column hold. Start from all zeros. */
struct series {
    size_t length, zeros, ones, names, numbers;
    bool counts_up; /* from 0 or 1 to `last`, as numbered rows or columns do */
    size_t last;
};

void dlx_series_add(struct series *series, struct span text);

struct row_summary {
    struct span first;
    size_t fields, filled;   /* `filled` leaves out the empty fields at the end */
    size_t margin;           /* the empty fields at the start */
    struct series all, rest; /* the fields that are not empty, with and without the first */
};

struct row_summary dlx_summarise(struct field_cursor cursor);

#endif
