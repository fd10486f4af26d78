/* A problem divided into cases, each of which forces and forbids some options. No solution belongs
 * to two cases, and each solution of a case stands for as many of the problem's as its weight. */
#ifndef DLX_SIMPLIFY_CASES_H
#define DLX_SIMPLIFY_CASES_H

#include "base/number.h"

struct move {
    uint32_t option;
    bool forces;
};

/* It keeps the first `kept` moves of the case before it, and then makes its own. */
struct one_case {
    size_t kept, moves_end;
    struct number weight;
};

struct cases {
    ARRAY(struct move) moves;
    ARRAY(struct one_case) all;
};

/* Both are false when memory runs out. */
static inline bool add_move(struct cases *cases, uint32_t option, bool forces) {
    return ARRAY_PUSH(cases->moves, ((struct move){option, forces}));
}

/* Ends a case with the moves added since the last. A NULL weight is 1. */
static inline bool end_case(struct cases *cases, size_t kept, const struct number *weight) {
    return ARRAY_PUSH(cases->all, ((struct one_case){kept, cases->moves.count, {.low = 1}})) &&
           (!weight || number_copy(&cases->all.at[cases->all.count - 1].weight, weight));
}

static inline void free_cases(struct cases *cases) {
    for (size_t k = 0; k < cases->all.count; k++)
        number_free(&cases->all.at[k].weight);
    free(cases->all.at);
    free(cases->moves.at);
    *cases = (struct cases){0};
}

#endif
