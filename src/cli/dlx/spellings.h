/* Finding the options that a line of an answer names. */
#ifndef CLI_DLX_SPELLINGS_H
#define CLI_DLX_SPELLINGS_H

#include "base/array.h"
#include "view/answers/solutions.h"

/* How an option is written, in a form that ignores spacing, and the order and cost of items. */
struct spelt_option {
    const char *key;
    uint32_t option;
};

struct spellings {
    enum option_style style;
    struct spelt_option *options; /* sorted by key, and then by number */
    uint32_t count;
    char *keys;
    ARRAY(struct span) words;
    ARRAY(char) key; /* the latest one made */
};

/* Both are false when memory runs out. Free the spellings whatever this returns. */
bool spellings_make(struct spellings *spellings, const dlx_matrix *matrix, enum option_style style);
void spellings_free(struct spellings *spellings);

/* The options that are written like `line` are those from *first up to, but not, *end. */
bool spellings_find(struct spellings *spellings, struct span line, uint32_t *first, uint32_t *end);

#endif
