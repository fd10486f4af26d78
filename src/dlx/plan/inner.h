/* A question that a method asks in its turn, about a simpler problem. It has links, a plan and a
 * race of its own, and all the settings of the question that it serves. */
#ifndef DLX_PLAN_INNER_H
#define DLX_PLAN_INNER_H

#include "dlx/plan/dispatch.h"

/* All zeros is closed. It must not move while it is open. */
struct inner {
    struct settings settings;
    struct links links;
    struct dispatch dispatch;
    struct sink sink;
};

/* Opens it on another matrix, to which the cells and weighings of `outer` do not apply; or on a
 * copy of the links. False when memory runs out. Close it either way. */
bool dlx_inner_open(struct inner *inner, const struct settings *outer, const dlx_matrix *matrix);
bool dlx_inner_open_copy(struct inner *inner, const struct settings *outer,
                         const struct links *links);
void dlx_inner_close(struct inner *inner);

/* The outer question as an inner one, without its assumptions and with `bytes` less memory. */
struct question dlx_inner_question(const struct question *outer, size_t bytes);

/* One turn. Its work and statistics go to `sink`, and its results to the inner sink. */
enum outcome dlx_inner_run(struct inner *inner, uint64_t work, struct sink *sink);

/* About how much memory it takes before it searches, for a problem as large as the links'. */
static inline size_t inner_bytes(const struct links *links) {
    return sizeof(struct inner) + dlx_links_bytes(links->matrix);
}

#endif
