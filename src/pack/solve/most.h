/* Covering as many cells of a board as the pieces can. */
#ifndef PACK_SOLVE_MOST_H
#define PACK_SOLVE_MOST_H

#include "pack/solve/solve.h"

struct most {
    struct packing packing;
    uint32_t covered, bound; /* its cells; and no packing covers more than `bound` */
};

/* The request has a board, and a puzzle of which any copy may be left out. After DLX_OK the bound
 * is met; after DLX_STOPPED `most` holds the best so far. The attempt's model is left open. */
dlx_status attempt_most(struct attempt *attempt, const struct request *request, struct most *most);

#endif
