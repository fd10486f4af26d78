/* Breaking symmetry, for a search that wants only one solution. With four colours for a map, it
 * makes no difference which one the first country gets, so only one need be tried.
 *
 * Say that options a and b share an item that is covered exactly once, and that an automorphism of
 * the matrix takes a to b. It takes solutions to solutions, and so does its inverse. So if some
 * solution has b, another has a, and that one has no other option of the item. Dropping b, and any
 * other option that is like one that stays, therefore leaves a solution if there was one. What is
 * left after the forced moves is a new matrix, which may have automorphisms of its own. */
#ifndef DLX_SIMPLIFY_SYMMETRY_SYMMETRY_H
#define DLX_SIMPLIFY_SYMMETRY_SYMMETRY_H

#include "dlx/core/links.h"

/* Drops such options from the links, for about `work` at most, and makes no other move. Returns how
 * many. It stops early when memory runs out. */
size_t dlx_break_symmetry(struct links *links, int64_t work);

/* About how much memory that takes. */
size_t dlx_symmetry_bytes(const struct links *links);

#endif
