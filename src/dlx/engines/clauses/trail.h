/* The trail: the literals that hold so far, in order. Each is a decision, which opens a new level,
 * or has a reason among those before it. */
#ifndef DLX_ENGINES_CLAUSES_TRAIL_H
#define DLX_ENGINES_CLAUSES_TRAIL_H

#include "dlx/engines/busiest_item.h"
#include "dlx/engines/clauses/formula.h"
#include "dlx/engines/clauses/learned.h"

/* A reason is one of these, plus 4 times a number. */
enum reason_kind {
    BY_VARIABLE,         /* the value of that one variable */
    BY_FULL_CONSTRAINT,  /* its true members */
    BY_NEEDY_CONSTRAINT, /* its false members */
    BY_CLAUSE
};
#define NO_REASON UINT32_MAX

static inline uint32_t reason_of(enum reason_kind kind, uint32_t number) {
    return number * 4 + kind;
}

struct origin {
    uint32_t level, reason;
};

struct constraint {
    int32_t trues;
    int32_t min, max;
};

/* A reason for a literal whose negation holds; or, without a literal, a broken constraint or
 * clause. */
struct conflict {
    uint32_t reason, variable;
};

struct trail {
    const struct formula *formula;
    struct learned *learned;
    bool *holds; /* by literal; neither of a variable's two holds while it has no value */
    struct origin *origins;
    struct constraint *constraints;
    int32_t *excess; /* by constraint, as in busiest_item.h; kept up only if min > 0 */
    uint32_t *literals;
    uint32_t size, propagated;
    uint32_t *level_starts; /* by level, from 1 */
    uint32_t level;
    uint32_t *scarce; /* constraints that have lost their excess, and wait to be looked at */
    uint32_t scarce_count;
    struct conflict conflict;
    uint64_t work;
};

enum propagation { PROPAGATED, CONFLICT, NO_MEMORY_TO_PROPAGATE };

/* False when memory runs out. Free the trail either way. */
bool dlx_trail_init(struct trail *trail, const struct formula *formula, const dlx_matrix *matrix,
                    struct learned *learned);
void dlx_trail_free(struct trail *trail);

/* The variable must have no value yet. */
void dlx_trail_assign(struct trail *trail, uint32_t literal, uint32_t reason);
void dlx_trail_open_level(struct trail *trail);

/* Adds all that follows from the trail, until it is done or meets a conflict. */
enum propagation dlx_trail_propagate(struct trail *trail);

/* Takes back the levels above this one. */
void dlx_trail_undo(struct trail *trail, uint32_t level);

/* Writes the variables whose values make up a reason, and returns how many. `variable` is
 * the one that it is the reason for, or DLX_NONE. `causes` has room for one more than all. */
uint32_t dlx_trail_explain(struct trail *trail, uint32_t reason, uint32_t variable,
                           uint32_t *causes);

static inline bool is_true(const struct trail *trail, uint32_t variable) {
    return trail->holds[literal_of(variable, true)];
}

static inline bool is_false(const struct trail *trail, uint32_t variable) {
    return trail->holds[literal_of(variable, false)];
}

static inline bool has_value(const struct trail *trail, uint32_t variable) {
    return is_true(trail, variable) != is_false(trail, variable);
}

#endif
