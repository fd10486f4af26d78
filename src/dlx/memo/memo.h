/* The memo: how many solutions each subproblem met so far has.
 *
 * The key is the subproblem itself: which options are left, which primary items are unsettled, and
 * how much room each item with a multiplicity has. Whether two options clash never changes, so
 * nothing else bears on the count. A key made of the free items would be shorter, but it misses
 * colours, and options that were forbidden or used up. Whole keys are compared, never just hashes.
 *
 * A full memo starts again from empty. That costs time, and never an answer. */
#ifndef DLX_MEMO_MEMO_H
#define DLX_MEMO_MEMO_H

#include "base/number.h"
#include "dlx/links/links.h"

struct memo_slot {
    uint32_t hash;
    uint32_t record; /* its offset in `records`, plus 1 */
};

struct memo {
    size_t byte_limit;
    uint64_t *key; /* that of the current node; NULL until the first look-up */
    uint32_t key_words, hash;
    ARRAY(uint32_t) multiple; /* the items with max > 1 */
    ARRAY(uint64_t) records;  /* each: key, nodes, length of high, low, high */
    struct memo_slot *slots;
    size_t slot_count, used;
};

struct memo_result {
    double nodes; /* the size of the subproblem's tree, had nothing been remembered */
    uint64_t low;
    const uint64_t *high;
    size_t high_count;
};

/* Both are about the subproblem that the links now hold. Without memory they do nothing. */
bool dlx_memo_find(struct memo *memo, const struct links *links, struct memo_result *result);
void dlx_memo_store(struct memo *memo, const struct links *links, const struct number *count,
                    double nodes);

/* Leaves the memo empty, and fit to use again. */
void dlx_memo_free(struct memo *memo);

#endif
