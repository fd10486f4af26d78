/* Finding an automorphism of a graph: a permutation of its vertices that keeps their kinds and the
 * edges between them.
 *
 * Each vertex gets a label, a hash of its kind, which is then mixed with its neighbours' labels
 * again and again. An automorphism can only take a vertex to one with the same label. To take a to
 * b, there are two sets of labels, and a in the one gets the same fresh label as b in the other.
 * Once that has spread, equal labels suggest the permutation. It is only a guess until it has been
 * checked edge by edge, so the search may miss an automorphism but never reports a false one. */
#ifndef DLX_SIMPLIFY_SYMMETRY_AUTOMORPHISM_H
#define DLX_SIMPLIFY_SYMMETRY_AUTOMORPHISM_H

#include "dlx/simplify/symmetry/graph.h"

struct automorphism {
    const struct graph *graph;
    int64_t work_left; /* it gives up when this is used up */
    uint64_t *labels;  /* with no vertex singled out */
    uint32_t *image;   /* the result: where each vertex goes */

    uint64_t *from, *to; /* the two sets of labels */
    struct bucket {
        uint64_t label;
        uint32_t first; /* of a chain of vertices, or DLX_NONE */
        bool used;
    } * buckets;
    uint32_t bucket_count;
    uint32_t *next;     /* in a chain */
    bool *is_neighbour; /* all false between checks */
};

/* Works out `labels`. False when memory runs out. Free it either way. */
bool dlx_automorphism_init(struct automorphism *search, const struct graph *graph, int64_t work);
void dlx_automorphism_free(struct automorphism *search);

/* Whether it found one that takes vertex a to vertex b. */
bool dlx_automorphism_find(struct automorphism *search, uint32_t a, uint32_t b);

#endif
