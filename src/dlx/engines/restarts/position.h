/* A place in the search: the options chosen, and those that are left as a set of bits.
 *
 * It does the job of the links with far fewer writes. Choosing an option clears its rivals a word
 * at a time, and only primary items keep a count. With few items, those counts come back from a
 * copy; with many, each removed option is counted in again. */
#ifndef DLX_ENGINES_RESTARTS_POSITION_H
#define DLX_ENGINES_RESTARTS_POSITION_H

#include "dlx/engines/busiest_item.h"
#include "dlx/engines/restarts/masks.h"

struct moment {
    uint32_t removals, chosen, left;
};

struct position {
    const dlx_matrix *matrix;
    struct masks masks;
    uint64_t *options; /* those that are left */
    uint64_t *spared;  /* empty between calls */
    int32_t *excess;   /* by primary item; see busiest_item.h */
    uint32_t *uses;    /* by item: the chosen options that hold it */
    uint32_t *chosen;
    struct mask *removals;
    struct moment now;
    uint32_t counted; /* the removals that `excess` allows for: all, unless an item is stuck */
    uint32_t *scarce; /* items whose excess has fallen to 0, and that wait for their options */
    uint32_t scarce_start, scarce_end;
    uint32_t stuck; /* an item with fewer options than it needs, or DLX_NONE */
    bool copies_counts;
    ARRAY(int32_t) copies;
    uint64_t work;
};

/* False when memory runs out. Free the position either way. */
bool dlx_position_init(struct position *position, const dlx_matrix *matrix, bool copies_counts);
void dlx_position_free(struct position *position);

/* The moves are for an option that is left, while no item is stuck. */
void dlx_position_take(struct position *position, uint32_t option);
void dlx_position_drop(struct position *position, uint32_t option);

/* If all of a needy item's options give some item a colour, it will have one of those colours. This
 * removes the options that give it another, and tells whether there were any. It looks only at the
 * items with few options. `scratch` has room for that many. */
bool dlx_position_narrow_colours(struct position *position, uint32_t *scratch);

/* An option that some item cannot do without, or DLX_NONE. */
uint32_t dlx_position_forced(struct position *position);

/* Notes that the search may return to `now`, where nothing is forced or stuck. `depth` is the
 * number of such moments before it. False when memory runs out. */
bool dlx_position_save(struct position *position, size_t depth);
void dlx_position_return(struct position *position, struct moment moment, size_t depth);

/* Writes the options that an item has left, and returns how many. */
uint32_t dlx_position_list(struct position *position, uint32_t item, uint32_t *options);

#endif
