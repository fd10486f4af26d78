/* Packings up to the symmetries of the board: those of the allowed moves that map its usable cells
 * onto themselves, and each hint onto a hint. */
#ifndef PACK_SOLVE_SYMMETRY_H
#define PACK_SOLVE_SYMMETRY_H

#include "pack/solve/solve.h"

struct symmetries {
    uint32_t count; /* no two alike, and each moves something */
    /* Where each takes each option. Then come the groups and cells, item k as options + k. */
    uint32_t *images[MOTION_COUNT];
};

/* With `mirror`, also those that flip, if they turn the pieces into each other. False when memory
 * runs out. Free them either way. */
bool symmetries_find(struct symmetries *symmetries, const struct model *model, bool mirror);
void symmetries_free(struct symmetries *symmetries);

/* Whether no symmetry turns the packing into an earlier one. One in each class is like that. */
bool is_first_of_its_class(const struct symmetries *symmetries, const struct model *model,
                           const struct packing *packing);

/* After attempt_find has succeeded: forbids placements that no such first packing has, so that a
 * walk meets fewer of the others. */
dlx_status forbid_later_images(const struct symmetries *symmetries, struct attempt *attempt);

#endif
