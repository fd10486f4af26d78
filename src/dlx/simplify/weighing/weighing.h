/* Weighings: pruning by comparing what the primary items still owe with what is still free.
 *
 * Why a plain weighing is sound: the options that would finish the solution share no weighted item,
 * and use only free ones, so together they weigh at most what is free. Each use of a priced item is
 * a different option, which weighs at least the priced item's price. So what is owed cannot exceed
 * what is free.
 *
 * Why a modulus is sound: those options weigh exactly what is owed, modulo m. So what is free minus
 * what is owed is the weight of the items that stay empty. If none may, that must be 0; if one may,
 * it must be 0 or that item's weight. */
#ifndef DLX_SIMPLIFY_WEIGHING_WEIGHING_H
#define DLX_SIMPLIFY_WEIGHING_WEIGHING_H

#include "dlx/core/links.h"

struct weighing {
    uint64_t *values; /* for each item: its price if it is primary, otherwise its weight */
    uint32_t modulus;
};

struct weighings {
    ARRAY(struct weighing) all;
    ARRAY(uint32_t) weighted; /* items with a weight in any of them */
    uint32_t
        area; /* the one that counts the free items, or DLX_NONE; see dlx_weighings_find_area */
    uint64_t area_unit;
    bool in_ring; /* the weighted items are just those that may be branched on */
};

enum { ANY_NUMBER_EMPTY = INT32_MAX };

/* What the weighings say of one node. */
struct balance {
    int32_t max_empty;                    /* at most this many of the free items can stay empty */
    uint32_t residues[DLX_MAX_WEIGHINGS]; /* free minus owed; known only if max_empty <= 1 */
};

struct weighing_request {
    const uint32_t *items;
    const int32_t *weights;
    uint32_t count;
    const uint32_t *priced;
    uint32_t priced_count, modulus;
};

dlx_status dlx_weighings_add(struct weighings *weighings, const dlx_matrix *matrix,
                             const struct weighing_request *request);
void dlx_weighings_free(struct weighings *weighings);

/* Finds a plain weighing with a single positive weight, which it gives to every item that may be
 * branched on or has a weight under a modulus. */
void dlx_weighings_find_area(struct weighings *weighings, const struct links *links);

/* True if the node may still have a solution. If not, `cut` says why. `scratch` has room for the
 * weighted items. */
bool dlx_weigh(const struct weighings *weighings, const struct links *links, uint32_t *scratch,
               struct balance *balance, dlx_event *cut);

/* The same, for a caller without scratch space: DLX_OK, DLX_NO_SOLUTION or DLX_NO_MEMORY. */
dlx_status dlx_weigh_once(const struct weighings *weighings, const struct links *links,
                          struct balance *balance);

/* The statistic that counts a cut that dlx_weigh made. */
static inline dlx_statistic cause_of(const struct weighings *weighings, const dlx_event *cut) {
    return cut->kind == DLX_EVENT_RESIDUE     ? DLX_STAT_CUT_RESIDUES
           : cut->weighing == weighings->area ? DLX_STAT_CUT_AREA
                                              : DLX_STAT_CUT_WEIGHTS;
}

/* A weighing's free weight minus what is owed, modulo its modulus. */
uint32_t dlx_residue(const struct weighings *weighings, uint32_t number, const struct links *links,
                     uint32_t *scratch);

bool dlx_may_stay_empty(const struct weighings *weighings, const struct balance *balance,
                        uint32_t item);

#endif
