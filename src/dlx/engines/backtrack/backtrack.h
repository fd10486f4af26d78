/* The links as an engine: Algorithm X from ../links, with all its hooks in place. They add the
 * weighings, the parts, the memo, the hand-over of subtrees to other engines, and threads. */
#ifndef DLX_ENGINES_BACKTRACK_BACKTRACK_H
#define DLX_ENGINES_BACKTRACK_BACKTRACK_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_links_engine;

#endif
