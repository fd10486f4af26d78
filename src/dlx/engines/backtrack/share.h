/* Sharing one search among threads. Each worker has its own copy of the links, and all use one
 * memo. When one runs out of work, a busy one gives away half of the untried branches nearest its
 * root, which are likely the largest. */
#ifndef DLX_ENGINES_BACKTRACK_SHARE_H
#define DLX_ENGINES_BACKTRACK_SHARE_H

#include "dlx/engines/backtrack/worker.h"

struct sharing;

/* Adds helpers to a worker, as many as `bytes` allows. NULL if that is none. */
struct sharing *dlx_sharing_new(struct worker *leader, size_t bytes);
void dlx_sharing_free(struct sharing *sharing);

/* Like an engine's `run`. */
enum outcome dlx_sharing_run(struct sharing *sharing, uint64_t work, struct sink *sink);
struct progress dlx_sharing_progress(const struct sharing *sharing);

#endif
