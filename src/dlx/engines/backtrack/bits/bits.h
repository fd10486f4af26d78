/* The bits engine: searches one subtree with the live options as a set of bits.
 *
 * Taking an option is one AND with the set of those it does not clash with, and there is nothing
 * to undo. The sets of clashes take space quadratic in the options, so the links walk the top of
 * the tree and hand over subtrees that are small enough. With few items, words.h is faster still.
 */
#ifndef DLX_ENGINES_BACKTRACK_BITS_BITS_H
#define DLX_ENGINES_BACKTRACK_BITS_BITS_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_bits_engine;

#endif
