/* The key under which a subproblem is remembered. Equal keys must mean equal numbers of solutions.
 *
 * The long key is the subproblem itself: which options are left, which primary items are unsettled,
 * and the bound of each item with a multiplicity. Whether two options clash never changes, so
 * nothing else bears on the count.
 *
 * The short key has a bit for each item that is unsettled and, if it is secondary, still in some
 * option. Without colours and multiplicities an option leaves only when one of its items is covered
 * or it is forbidden. So the options left are just those whose items all have their bit, less the
 * forbidden ones, and the key is enough for as long as the same options are forbidden. */
#ifndef DLX_ENGINES_BACKTRACK_KEY_H
#define DLX_ENGINES_BACKTRACK_KEY_H

#include "dlx/core/links.h"

struct key {
    uint64_t *words; /* NULL until the first key is made */
    uint32_t length;
    uint64_t hash;
    bool is_short;
    ARRAY(uint32_t) multiple; /* the items with max > 1 */
};

bool dlx_has_short_keys(const dlx_matrix *matrix);

/* Makes the key of the subproblem that the links hold. Returns the work, or 0 without memory. */
uint64_t dlx_key_make(struct key *key, const struct links *links);
void dlx_key_free(struct key *key);

#endif
