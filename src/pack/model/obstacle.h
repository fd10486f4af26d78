/* Plain reasons why a board has no packing, which need no search. */
#ifndef PACK_MODEL_OBSTACLE_H
#define PACK_MODEL_OBSTACLE_H

#include "pack/model/patterns.h"

struct obstacle {
    bool is_about_area;      /* so no turning or flipping can remove it */
    const struct kind *kind; /* the one that fits nowhere, or NULL */
    int32_t period;          /* of the diagonals that the text counts, or 0 */
    char text[256];
};

/* False if it finds none. `rules_off` may be NULL. */
bool find_obstacle(const struct model *model, const bool *rules_off, struct obstacle *obstacle);

#endif
