#include "dlx/engines/clauses/trail.h"

#include "base/bit_words.h"

#include <assert.h>
#include <stdlib.h>

/* Of assigning a variable and taking that back; of a look at a constraint's member; and at a watch.
 */
enum {
    WORK_PER_VALUE = 9,
    WORK_PER_NEEDY_CONSTRAINT = 2,
    WORK_PER_MEMBER = 2,
    WORK_PER_WATCH = 3,
    WORK_PER_CLAUSE = 14
};

bool dlx_trail_init(struct trail *trail, const struct formula *formula, const dlx_matrix *matrix,
                    struct learned *learned) {
    const size_t variables = formula->variable_count;
    *trail = (struct trail){
        .formula = formula,
        .learned = learned,
        .holds = dlx_allocate_zeroed(variables * 2, sizeof *trail->holds),
        .origins = dlx_allocate(variables, sizeof *trail->origins),
        .constraints = dlx_allocate(formula->constraint_count, sizeof *trail->constraints),
        .excess = dlx_allocate(formula->constraint_count, sizeof *trail->excess),
        .literals = dlx_allocate(variables, sizeof *trail->literals),
        .level_starts = dlx_allocate(variables + 3, sizeof *trail->level_starts),
        .scarce = dlx_allocate((size_t)formula->constraint_count * 2 + 1, sizeof *trail->scarce)};
    if (!trail->holds || !trail->origins || !trail->constraints || !trail->excess ||
        !trail->literals || !trail->level_starts || !trail->scarce)
        return false;
    for (uint32_t number = 0; number < formula->constraint_count; number++) {
        const int32_t min = (int32_t)dlx_item_min(matrix, number);
        const int32_t size =
            (int32_t)(formula->members.starts[number + 1] - formula->members.starts[number]);
        trail->constraints[number] =
            (struct constraint){0, min, (int32_t)dlx_item_max(matrix, number)};
        trail->excess[number] = min > 0 ? size - min : SATISFIED;
        if (min > 0 && size <= min)
            trail->scarce[trail->scarce_count++] = number;
    }
    return true;
}

void dlx_trail_free(struct trail *trail) {
    free(trail->holds);
    free(trail->origins);
    free(trail->constraints);
    free(trail->excess);
    free(trail->literals);
    free(trail->level_starts);
    free(trail->scarce);
    *trail = (struct trail){0};
}

INLINE void record(struct trail *trail, uint32_t literal, uint32_t reason) {
    assert(!has_value(trail, variable_of(literal)));
    trail->holds[literal] = true;
    trail->origins[variable_of(literal)] = (struct origin){trail->level, reason};
    trail->literals[trail->size++] = literal;
}

/* A constraint is noted when its excess falls to 0 and to -1, so at most twice. */
INLINE void make_false(struct trail *trail, uint32_t variable, uint32_t reason) {
    record(trail, literal_of(variable, false), reason);
    int32_t *const excess = trail->excess;
    uint32_t *scarce = trail->scarce + trail->scarce_count;
    EACH_IN(number, trail->formula->needy, variable) {
        /* Written always and kept sometimes, because an `if` here is too hard to predict. */
        *scarce = *number;
        scarce += (uint32_t)excess[*number]-- <= 1;
    }
    trail->scarce_count = (uint32_t)(scarce - trail->scarce);
}

INLINE void make_true(struct trail *trail, uint32_t variable, uint32_t reason) {
    record(trail, literal_of(variable, true), reason);
    EACH_IN(number, trail->formula->constraints, variable)
        if (++trail->constraints[*number].trues == trail->constraints[*number].min)
            trail->excess[*number] += SATISFIED;
}

void dlx_trail_assign(struct trail *trail, uint32_t literal, uint32_t reason) {
    if (literal & 1)
        make_true(trail, variable_of(literal), reason);
    else
        make_false(trail, variable_of(literal), reason);
}

void dlx_trail_open_level(struct trail *trail) {
    assert(trail->propagated == trail->size && trail->scarce_count == 0);
    trail->level_starts[++trail->level] = trail->size;
}

INLINE enum propagation conflict(struct trail *trail, uint32_t reason, uint32_t variable) {
    trail->conflict = (struct conflict){reason, variable};
    return CONFLICT;
}

/* A true variable fills its constraints, and sets its colours. */
INLINE enum propagation follow_true(struct trail *trail, uint32_t variable) {
    const struct formula *formula = trail->formula;
    EACH_IN(number, formula->constraints, variable) {
        const struct constraint constraint = trail->constraints[*number];
        if (constraint.trues > constraint.max)
            return conflict(trail, reason_of(BY_FULL_CONSTRAINT, *number), DLX_NONE);
        if (constraint.trues < constraint.max)
            continue;
        const uint32_t reason = constraint.max == 1 ? reason_of(BY_VARIABLE, variable)
                                                    : reason_of(BY_FULL_CONSTRAINT, *number);
        EACH_IN(member, formula->members, *number)
            if (!has_value(trail, *member))
                make_false(trail, *member, reason);
        trail->work += WORK_PER_MEMBER * (formula->members.starts[*number + 1] -
                                          formula->members.starts[*number] + 2);
    }
    EACH_IN(colour, formula->implied, variable) {
        if (is_false(trail, *colour))
            return conflict(trail, reason_of(BY_VARIABLE, variable), *colour);
        if (!is_true(trail, *colour))
            make_true(trail, *colour, reason_of(BY_VARIABLE, variable));
    }
    return PROPAGATED;
}

/* A false colour takes its options with it. */
INLINE enum propagation follow_false_colour(struct trail *trail, uint32_t colour) {
    const struct formula *formula = trail->formula;
    trail->work +=
        WORK_PER_MEMBER * (formula->implying.starts[colour + 1] - formula->implying.starts[colour]);
    EACH_IN(option, formula->implying, colour) {
        if (is_true(trail, *option))
            return conflict(trail, reason_of(BY_VARIABLE, colour), *option);
        if (!is_false(trail, *option))
            make_false(trail, *option, reason_of(BY_VARIABLE, colour));
    }
    return PROPAGATED;
}

/* A constraint without excess needs all the members that it has left. */
INLINE enum propagation follow_scarce(struct trail *trail, uint32_t number) {
    const struct formula *formula = trail->formula;
    const struct constraint *constraint = &trail->constraints[number];
    if (trail->excess[number] < 0)
        return conflict(trail, reason_of(BY_NEEDY_CONSTRAINT, number), DLX_NONE);
    EACH_IN(member, formula->members, number) {
        if (constraint->trues >= constraint->min)
            break;
        trail->work += WORK_PER_MEMBER;
        if (!has_value(trail, *member))
            make_true(trail, *member, reason_of(BY_NEEDY_CONSTRAINT, number));
    }
    return PROPAGATED;
}

/* The place of a literal, after the watched ones, that has not failed; or the clause's size. */
INLINE uint32_t find_unfailed(struct trail *trail, const struct clause *clause) {
    uint32_t place = 2;
    while (place < clause->size && trail->holds[negation(clause->literals[place])])
        place++;
    trail->work += WORK_PER_CLAUSE + place;
    return place;
}

/* Each clause that watches a failed literal finds another to watch, or forces its last one. */
INLINE enum propagation follow_clauses(struct trail *trail, uint32_t failed) {
    struct watches *watches = &trail->learned->watches[failed];
    struct watch *kept = watches->at;
    enum propagation result = PROPAGATED;
    trail->work += WORK_PER_WATCH * watches->count;
    for (const struct watch *next = watches->at, *end = next + watches->count; next < end; next++) {
        *kept++ = *next;
        if (trail->holds[next->blocker] || result != PROPAGATED)
            continue;
        struct clause *clause = clause_at(trail->learned, next->clause);
        const uint32_t other = clause->literals[0] ^ clause->literals[1] ^ failed;
        kept[-1].blocker = other;
        if (trail->holds[other])
            continue;
        const uint32_t place = find_unfailed(trail, clause);
        if (place < clause->size && trail->holds[clause->literals[place]]) {
            kept[-1].blocker = clause->literals[place];
        } else if (place < clause->size) {
            clause->literals[0] = other;
            clause->literals[1] = clause->literals[place];
            clause->literals[place] = failed;
            if (!add_watch(trail->learned, clause->literals[1], *--kept))
                result = NO_MEMORY_TO_PROPAGATE;
        } else if (trail->holds[negation(other)]) {
            result = conflict(trail, reason_of(BY_CLAUSE, next->clause), DLX_NONE);
        } else {
            dlx_trail_assign(trail, other, reason_of(BY_CLAUSE, next->clause));
        }
    }
    watches->count = (uint32_t)(kept - watches->at);
    return result;
}

enum propagation dlx_trail_propagate(struct trail *trail) {
    enum propagation result = PROPAGATED;
    while (result == PROPAGATED) {
        if (trail->scarce_count) {
            result = follow_scarce(trail, trail->scarce[--trail->scarce_count]);
            continue;
        }
        if (trail->propagated == trail->size)
            break;
        const uint32_t literal = trail->literals[trail->propagated++];
        if (literal & 1)
            result = follow_true(trail, variable_of(literal));
        else if (variable_of(literal) >= trail->formula->option_count)
            result = follow_false_colour(trail, variable_of(literal));
        if (result == PROPAGATED && trail->learned->watches[negation(literal)].count)
            result = follow_clauses(trail, negation(literal));
    }
    return result;
}

void dlx_trail_undo(struct trail *trail, uint32_t level) {
    if (level >= trail->level)
        return;
    const struct formula *formula = trail->formula;
    const uint32_t size = trail->level_starts[level + 1];
    uint64_t work = (uint64_t)WORK_PER_VALUE * (trail->size - size);
    for (uint32_t place = size; place < trail->size; place++) {
        const uint32_t literal = trail->literals[place], variable = variable_of(literal);
        trail->holds[literal] = false;
        if (literal & 1) {
            EACH_IN(number, formula->constraints, variable)
                if (trail->constraints[*number].trues-- == trail->constraints[*number].min)
                    trail->excess[*number] -= SATISFIED;
        } else {
            EACH_IN(number, formula->needy, variable) {
                trail->excess[*number]++;
                work += WORK_PER_NEEDY_CONSTRAINT;
            }
        }
    }
    trail->work += work;
    trail->size = trail->propagated = size;
    trail->scarce_count = 0;
    trail->level = level;
}

uint32_t dlx_trail_explain(struct trail *trail, uint32_t reason, uint32_t variable,
                           uint32_t *causes) {
    const uint32_t number = reason / 4;
    uint32_t count = 0;
    if (reason % 4 == BY_VARIABLE) {
        causes[count++] = number;
    } else if (reason % 4 == BY_CLAUSE) {
        const struct clause *clause = clause_at(trail->learned, number);
        for (uint32_t k = 0; k < clause->size; k++) {
            causes[count] = variable_of(clause->literals[k]);
            count += causes[count] != variable;
        }
    } else {
        /* When a constraint forces one member, it forces all that have no value. So those with the
         * other value all came before. */
        EACH_IN(member, trail->formula->members, number) {
            causes[count] = *member;
            count += trail->holds[literal_of(*member, reason % 4 == BY_FULL_CONSTRAINT)];
        }
    }
    trail->work += 2 + count;
    return count;
}
