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

/* The most cells, up to `area`, that copies beyond the least can add up to. */
uint32_t greatest_optional_area(const struct puzzle *puzzle, uint32_t area);

/* With every range at its top. */
uint64_t area_of_all_copies(const struct puzzle *puzzle);

/* False if it finds none. `rules_off` may be NULL. */
bool find_obstacle(const struct model *model, const bool *rules_off, struct obstacle *obstacle);

#endif
