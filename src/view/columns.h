/* A matrix by its columns. */
#ifndef VIEW_COLUMNS_H
#define VIEW_COLUMNS_H

#include "dlx/dlx.h"

struct column_entry {
    const char *colour; /* or NULL */
    uint32_t option;
};

/* Some uses of one item. Those without a colour come first, and then each colour's together. */
struct uses {
    const struct column_entry *at;
    uint32_t count;
};

struct columns {
    struct column_entry *uses;
    uint32_t *starts; /* one for each item, and then the end */
};

/* False when memory runs out. Free the columns whatever this returns. */
bool columns_make(struct columns *columns, const dlx_matrix *matrix);
void columns_free(struct columns *columns);

struct uses uses_of_item(const struct columns *columns, uint32_t item);

/* Takes the uses that can all be in one solution off the front of a secondary item's column: one
 * without a colour, or all of one colour. */
struct uses take_compatible(struct uses *rest);

#endif
