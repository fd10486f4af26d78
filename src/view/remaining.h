/* What is left of a matrix once some options are forced and others forbidden. */
#ifndef VIEW_REMAINING_H
#define VIEW_REMAINING_H

#include "view/subject.h"

enum fate { FATE_LEFT, FATE_FORCED, FATE_FORBIDDEN, FATE_CLASHES };

/* What the forced options have done to an item. */
struct coverage {
    uint32_t uses, last_user;
    const char *colour;
};

struct remaining {
    const struct subject *whole;
    struct coverage *items;
    enum fate *assumed; /* for each option; never FATE_CLASHES */
    dlx_matrix *matrix; /* see remaining_subject */
};

/* Nothing is assumed at first. False when memory runs out; free it whatever this returns. */
bool remaining_open(struct remaining *remaining, const struct subject *whole);
void remaining_free(struct remaining *remaining);

/* The option must be FATE_LEFT. */
void remaining_force(struct remaining *remaining, uint32_t option);

/* Whether an item has all the options that it can take, or its colour. */
bool is_covered(const struct remaining *remaining, uint32_t item);

/* An item that cannot take this option as well, or DLX_NONE. */
uint32_t clashing_item(const struct remaining *remaining, uint32_t option);

enum fate fate_of(const struct remaining *remaining, uint32_t option);

/* Fills in `words`, and returns them: "forced", "clashes with row 3 in column a", or "" if it is
 * left. */
const char *tell_fate(const struct remaining *remaining, uint32_t option, struct phrase *words);

/* The items and options that are left, as a matrix with the labels of the whole. A file needs a
 * primary item, so with `as_file` one stays even if all are covered, and then asks for nothing. */
dlx_status remaining_subject(struct remaining *remaining, bool as_file, struct subject *subject);

#endif
