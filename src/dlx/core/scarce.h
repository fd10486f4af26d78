/* Finding the items that are forced or stuck. The links note an item each time that it is left with
 * no more options than it needs, so only the noted ones have to be looked at. */
#ifndef DLX_CORE_SCARCE_H
#define DLX_CORE_SCARCE_H

#include "base/bit_words.h"
#include "dlx/core/links.h"

/* An item that is stuck or, failing that, forced; DLX_NONE if there is neither. An item is noted
 * again when it gets stuck, so each note is looked at for that only once. */
INLINE uint32_t stuck_or_forced_item(struct links *links) {
    uint32_t stuck = DLX_NONE;
    for (uint32_t k = links->now.scarce; k-- > links->now.scarce_unstuck;) {
        const struct column *column = &links->columns[links->scarce[k]];
        /* Worked out without an `if`, which would be too hard to predict. */
        const int32_t excess = column->length - column->need + column->settled * (1 << 30);
        stuck = excess < 0 ? links->scarce[k] : stuck;
    }
    if (stuck != DLX_NONE)
        return stuck;
    links->now.scarce_unstuck = links->now.scarce;
    return next_scarce_item(links);
}

#endif
