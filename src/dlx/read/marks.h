/* What people and spreadsheets put in a cell in place of 0 and 1. */
#ifndef DLX_READ_MARKS_H
#define DLX_READ_MARKS_H

#include "base/fields.h"

enum mark {
    MARK_OTHER, /* a name, or any other number */
    MARK_BLANK,
    MARK_ZERO, /* also False and 0,0 */
    MARK_ONE,
    MARK_NO,
    MARK_TICK, /* also yes */
    MARK_CROSS /* which means 1 on its own, but 0 if ticks fill all other cells */
};

enum mark dlx_mark_of(struct span cell);

/* The separator of a table whose cells may hold marks, or ' '. Leaves the text rewound. */
char dlx_separator_of_marks(struct text *text);

/* Whether each of the first rows under the top one has a mark, and a separator other than ' '.
 * Marks that we do not know show by being repeated. */
bool dlx_looks_like_marks(struct text *text);

#endif
