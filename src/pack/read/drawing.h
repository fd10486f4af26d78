/* A piece or a board as people draw it: any character for a cell, '.' or a space for none, rows of
 * any length, and '|' between layers. */
#ifndef PACK_READ_DRAWING_H
#define PACK_READ_DRAWING_H

#include "base/array.h"
#include "dlx/dlx.h"
#include "pack/shapes/shape.h"

struct drawn_row {
    struct span line; /* not blank */
    uint32_t number;
};

/* A character that stands for a cell. */
struct mark {
    struct position at;
    struct span ink;
    uint32_t line, column; /* in the file */
};

/* Start from all zeros and a lattice, add the rows, and then scan them. */
struct drawing {
    enum lattice_id lattice;
    ARRAY(struct drawn_row) rows;
    ARRAY(struct mark) marks; /* in reading order, and shifted into the corner of `box` */
    struct box box;
    struct position corner; /* where the box starts among the characters */
    bool has_dots;
};

/* What the rest of the file says about the white space that starts a row. */
struct indenting {
    bool is_ignored; /* whatever the drawing looks like */
    size_t margin;   /* the least that any row of the file has */
    bool is_alone;   /* there is no other drawing, so the margin may be empty cells of this one */
};

bool is_blank_line(struct span line);
size_t indent_of(struct span line);

/* Adds the text's current line. False when memory runs out. */
bool drawing_add_row(struct drawing *drawing, const struct text *text);

/* Finds the marks, of which there may be none. DLX_TOO_LARGE, with the fault placed but not worded,
 * at the first that makes the drawing larger than any board. */
dlx_status drawing_scan(struct drawing *drawing, struct indenting indenting, struct fault *fault);

/* Makes `shape`, whose cells must have room, what the marks form on a lattice. */
void drawing_shape(const struct drawing *drawing, enum lattice_id lattice, struct shape *shape);

bool drawing_is_connected(const struct drawing *drawing, enum lattice_id lattice);

/* Adds to a fault how the drawing's lattice is drawn, and any other on which it is connected. */
dlx_status drawing_name_cure(const struct drawing *drawing, struct fault *fault);

/* Whether every second column is empty, as in "# # #". */
bool drawing_is_spaced_out(const struct drawing *drawing);

void drawing_free(struct drawing *drawing);

bool is_same_ink(struct span left, struct span right);

static inline bool is_letter(char byte) {
    return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
}

/* The letter or digit that an ink is, or '\0'. */
char name_of_ink(struct span ink);

#endif
