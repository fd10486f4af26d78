/* The bound at the root of a tree. It gets many more steps than that of any other node, since it
 * gives the first proof, and the guidance that every search starts from. */
#ifndef DLX_ENGINES_CHEAPEST_ROOT_H
#define DLX_ENGINES_CHEAPEST_ROOT_H

#include "dlx/engines/cheapest/tree.h"

/* Works out a first bound and guidance, for a tree that is at its root. */
void dlx_root_begin(struct tree *tree, struct guidance *guidance);

/* Makes step `number`, from 1. True if that was the last, and the guidance has been updated. */
bool dlx_root_step(struct tree *tree, struct guidance *guidance, uint32_t number);

/* Every solution costs more than this. */
int64_t dlx_root_proven(const struct tree *tree);

#endif
