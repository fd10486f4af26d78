/* Breaking symmetry. With four colours for a map, it makes no difference which one the first
 * country gets, so only one need be tried.
 *
 * Say that options a and b share an item that is covered exactly once, and that an automorphism of
 * the matrix takes a to b. It takes solutions to solutions, one to one. So just as many solutions
 * have b as have a, and if it keeps the options' costs, they cost the same. Each solution has just
 * one option of the item. Forbidding b therefore leaves a solution if there was one, and a cheapest
 * one; and a count can weigh each solution with a by the number of options that a stands for. What
 * is left after the forced moves is a new matrix, which may have automorphisms of its own. */
#ifndef DLX_SIMPLIFY_SYMMETRY_SYMMETRY_H
#define DLX_SIMPLIFY_SYMMETRY_SYMMETRY_H

#include "dlx/core/links.h"
#include "dlx/simplify/cases.h"

enum preserved { A_SOLUTION, THE_LEAST_COST, THE_COUNT };

/* Works for about `work` at most, and leaves the links as they were. Adds no case if it finds no
 * symmetry; otherwise one that forbids such options or, for THE_COUNT, one for each weight. False
 * when memory runs out. */
bool dlx_break_symmetry(struct links *links, enum preserved preserved, int64_t work,
                        struct cases *cases);

/* About how much memory that takes. */
size_t dlx_symmetry_bytes(const struct links *links);

#endif
