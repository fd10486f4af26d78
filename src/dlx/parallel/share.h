/* Sharing one search among threads. Each has its own copy of the links. When one runs out of work,
 * a busy one gives away the untried branches nearest its root, which are likely the largest. */
#ifndef DLX_PARALLEL_SHARE_H
#define DLX_PARALLEL_SHARE_H

#include "dlx/links/search.h"

/* Asked now and then, on the caller's thread; false stops the work. */
struct watcher {
    bool (*go_on)(void *context, double done, uint64_t nodes);
    void *context;
    void (*keep_solution)(void *context, const struct search *finder);
};

/* Finishes a paused search, with the results of dlx_search_run. It has ended on return; its count
 * and statistics include the other threads'. */
dlx_status dlx_share_search(struct search *search, const struct watcher *watcher);

#endif
