/* The memo: how many solutions each subproblem met so far has. Whole keys are compared, never just
 * their hashes. Any number of threads may use it at once: it is cut into shards by the hash, and
 * each shard has a lock.
 *
 * A full shard forgets the less useful half of its records. A record is the more useful the more
 * work it stands for, and the more recently it was used. That costs time, and never an answer. */
#ifndef DLX_ENGINES_BACKTRACK_MEMO_H
#define DLX_ENGINES_BACKTRACK_MEMO_H

#include "base/number.h"
#include "dlx/engines/backtrack/key.h"

struct memo;

/* NULL when memory runs out. `threads` may use it. */
struct memo *dlx_memo_new(size_t byte_limit, uint32_t threads);
void dlx_memo_free(struct memo *memo);

/* Sets `count`, and `nodes` to the size that the subproblem's tree has without a memo. */
bool dlx_memo_find(struct memo *memo, const struct key *key, struct number *count, double *nodes);

/* `work` is what finding the count took. Without memory this does nothing. Returns whether
 * records were forgotten to make space. */
bool dlx_memo_store(struct memo *memo, const struct key *key, const struct number *count,
                    double nodes, uint64_t work);

#endif
