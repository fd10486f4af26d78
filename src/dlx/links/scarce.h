/* Finding the items that are forced or stuck. The links note each item that is left with no more
 * options than it needs, so only those have to be looked at. */
#ifndef DLX_LINKS_SCARCE_H
#define DLX_LINKS_SCARCE_H

#include "base/bit_words.h"
#include "dlx/links/links.h"

/* More scarce items than this are not all looked at, or a chain of forced moves would take
 * quadratic time. A stuck one among them will come up. */
enum { SCARCE_ITEMS_COMPARED = 256 };

/* An item that is stuck or, failing that, forced; DLX_NONE if there is neither. */
INLINE uint32_t stuck_or_forced_item(struct links *links) {
    if (links->now.scarce - links->now.scarce_checked > SCARCE_ITEMS_COMPARED)
        return next_scarce_item(links);
    uint32_t first = links->now.scarce, stuck = DLX_NONE;
    for (uint32_t k = links->now.scarce; k-- > links->now.scarce_checked;) {
        const struct column *column = &links->columns[links->scarce[k]];
        /* Worked out without an `if`, which would be too hard to predict. */
        const int32_t excess = column->length - column->need + column->settled * (1 << 30);
        first = excess <= 0 ? k : first;
        stuck = excess < 0 ? links->scarce[k] : stuck;
    }
    links->now.scarce_checked = first;
    return stuck != DLX_NONE || first == links->now.scarce ? stuck : links->scarce[first];
}

#endif
