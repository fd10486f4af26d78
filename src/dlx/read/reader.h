/* What the readers of the file formats share. dlx-format(5) describes the formats. */
#ifndef DLX_READ_READER_H
#define DLX_READ_READER_H

#include "base/fields.h"
#include "dlx/core/matrix.h"

/* Which lines are comments in a DLX file, besides those that start with '|'. */
enum comments {
    BAR_COMMENTS,
    PLAIN_COMMENTS,  /* "//" and "#" too, but "#1" may start the line of items */
    LEADING_COMMENTS /* and every such line above the items */
};

struct row_cost {
    const char *row; /* where its line starts */
    int64_t cost;
};

struct line_warning {
    uint32_t line;
    const char *message;
};

/* One attempt to read a text as one format. */
struct reader {
    struct text text;
    struct fault fault;
    dlx_matrix *matrix;
    ARRAY(struct line_warning) warnings; /* given only once the format is certain */
    const char *note;                    /* a guess that the user should hear of, or NULL */
    enum comments comments;
    bool has_header;         /* a 0/1 matrix was found to have one */
    const char *cost_column; /* of a 0/1 matrix, or NULL */
    ARRAY(struct row_cost) row_costs;
    ARRAY(uint32_t) labelled_items; /* the item of each of matrix->item_labels */
    ARRAY(char) spelling;           /* room for the DLX name of an item that has a label */
    ARRAY(char) word;               /* room for a name or a label that had to be rewritten */
    char *copy;                     /* of the text, once a part of it has been overwritten */

    /* The option being read. */
    bool has_cost;
    int64_t cost;
};

/* adding.c. Each of these records a fault at `where`, a byte of the current line, when it fails. */

/* Declares an item from `name` or, if it is primary, `max|name` or `min:max|name`. */
dlx_status dlx_read_item(struct reader *reader, struct span token, bool primary, const char *where);

/* The same for the other formats, where a name may be any text. What DLX cannot hold becomes the
 * item's label, and the item gets a name like it. */
dlx_status dlx_read_heading(struct reader *reader, struct span token, bool primary,
                            const char *where);

/* A field with its quotes undoubled, and LF for each line break. The result lasts until the next
 * call. False when memory runs out. */
bool dlx_read_field(struct reader *reader, struct field field, struct span *result);

/* Gives an item a label, unless an item already goes by that. False when memory runs out. */
bool dlx_label_item(struct reader *reader, uint32_t item, struct span label);

/* Declares the next item as primary, with its number from 1 after `prefix` for a name. */
dlx_status dlx_read_numbered_item(struct reader *reader, const char *prefix, const char *where);

void dlx_read_option_begin(struct reader *reader);
dlx_status dlx_read_entry(struct reader *reader, uint32_t item, struct span colour,
                          const char *where);

/* An entry whose item is declared, as primary, by its first use. The name may be any text. */
dlx_status dlx_read_member(struct reader *reader, struct span name, const char *where);

/* The label may be empty. */
dlx_status dlx_read_option_end(struct reader *reader, struct span label);

/* A warning about the current line. */
#define TAKEN_FOR_COMMENT                                                                          \
    "this was taken for a comment; if it is a row, put its label in double quotes"
dlx_status dlx_read_warn(struct reader *reader, const char *message);

/* cost.c. Adds a number of the current line to the option's cost. */
dlx_status dlx_read_cost(struct reader *reader, struct span number);
dlx_status dlx_refuse_costs(struct reader *reader, const char *where); /* as too large */

/* The readers. */
dlx_status dlx_read_knuth(struct reader *reader);
dlx_status dlx_read_zero_one(struct reader *reader);
dlx_status dlx_read_sets(struct reader *reader);
dlx_status dlx_read_orlib(struct reader *reader);

/* market.c */
bool dlx_is_matrix_market(struct text *text);
dlx_status dlx_read_matrix_market(struct reader *reader);

/* lists.c. The rows are 0s and 1s for DLX_FORMAT_MATRIX, and names for DLX_FORMAT_SETS. */
bool dlx_looks_like_lists(struct text *text, dlx_format format);
bool dlx_starts_nested_lists(struct text *text);
dlx_status dlx_read_lists(struct reader *reader, dlx_format format);

/* foreign.c: the name of a well-known format that we do not read, if the text is in one. */
#define MARKDOWN_FENCE "```"
const char *dlx_foreign_format(struct text *text);

#endif
