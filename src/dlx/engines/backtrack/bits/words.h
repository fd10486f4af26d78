/* The bits engine's search for a subtree with at most 64 items, and no colours or multiplicities.
 *
 * Each option is then one word, with a bit for each item, and a node is a list of the options that
 * are left. Two options clash if their words share a bit. One pass over the parent's list, four
 * words at a time, shows whether an item is left with no option or with one. Most nodes end there,
 * before their own list is made. It walks the same tree as the links. */
#ifndef DLX_ENGINES_BACKTRACK_BITS_WORDS_H
#define DLX_ENGINES_BACKTRACK_BITS_WORDS_H

#include "dlx/engines/backtrack/bits/state.h"

/* After dlx_bits_load. False if the subproblem does not suit, or memory is short. */
bool dlx_words_begin(struct bits *bits);

/* Goes on until the work limit, and adds to the counts in `bits`. */
enum outcome dlx_words_run(struct bits *bits);

#endif
