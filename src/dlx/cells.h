/* The cells of a delimited text file, as a spreadsheet or a person writes one. */
#ifndef DLX_CELLS_H
#define DLX_CELLS_H

#include "dlx/text.h"

struct cell {
    struct span text; /* trimmed, without outer quotes; inner ones are still doubled */
    bool quoted;
};

struct cell_cursor {
    struct span rest;
    char separator; /* ' ' stands for any run of white space */
    bool finished;
};

/* Moves to the next line that has something in it, other than a comment or Excel's "sep=". */
bool dlx_next_row(struct text *text);

/* The comma, semicolon or tab that separates a row's cells; ' ' if it has none. */
char dlx_row_separator(struct span row);

/* False when the row has no more cells. */
bool dlx_next_cell(struct cell_cursor *cursor, struct cell *cell);

#endif
