/* What the choices of one step do to a state. */
#ifndef DLX_ENGINES_SWEEP_MOVES_H
#define DLX_ENGINES_SWEEP_MOVES_H

#include "base/bit_words.h"
#include "dlx/engines/sweep/schedule.h"

/* An option's use of an item whose field is more than a bit for "covered". */
struct field_use {
    struct state_field field;
    bool counts;    /* it adds 1, up to `value`; otherwise it sets the field to `value`: */
    uint64_t value; /* 1 for no colour, which agrees with nothing */
};

/* After the step, on an item that counts. With n steps ahead, it must have min - n already. If it
 * has min, and n more would not pass max, its exact number no longer matters: that becomes min. */
struct count_check {
    struct state_field field;
    uint64_t least, min, harmless;
};

struct moves {
    uint32_t count;         /* of the options */
    ARRAY(uint64_t) covers; /* for each, the bits that it sets; they must be clear */
    ARRAY(struct field_use) uses;
    ARRAY(uint32_t) use_ends;
    ARRAY(struct count_check) checks;
    uint64_t own[MAX_STATE_WORDS];      /* the bit of the step's item, which all its options set */
    uint64_t required[MAX_STATE_WORDS]; /* items that leave the frontier, and must be covered */
    uint64_t leaving[MAX_STATE_WORDS];
    uint32_t *last_steps; /* by item, plus 1 */
};

/* Readies a step; they must come in order, as each counts down the schedule's `steps_ahead`. False
 * when memory runs out. */
bool dlx_moves_prepare(struct moves *moves, struct schedule *schedule, const dlx_matrix *matrix,
                       uint32_t step);
void dlx_moves_free(struct moves *moves);

INLINE bool apply_use(const struct field_use *use, uint64_t *state) {
    uint64_t *word = &state[use->field.word];
    const uint64_t value = (*word & use->field.mask) >> use->field.shift;
    if (use->counts ? value >= use->value : value && (value != use->value || value == 1))
        return false;
    *word = use->counts ? *word + (UINT64_C(1) << use->field.shift)
                        : *word | use->value << use->field.shift;
    return true;
}

/* False if the option does not fit the state. */
INLINE bool take_option(const struct moves *moves, uint32_t move, const uint64_t *state,
                        uint64_t *next, const size_t words) {
    const uint64_t *covers = moves->covers.at + move * words;
    uint64_t clashes = 0;
    for (size_t word = 0; word < words; word++) {
        clashes |= state[word] & covers[word];
        next[word] = state[word] | covers[word];
    }
    if (clashes)
        return false;
    for (uint32_t k = moves->use_ends.at[move]; k < moves->use_ends.at[move + 1]; k++)
        if (!apply_use(&moves->uses.at[k], next))
            return false;
    return true;
}

/* Takes the items that have no step ahead out of the state. False if it can lead to no solution. */
INLINE bool finish_step(const struct moves *moves, uint64_t *state, const size_t words) {
    for (size_t word = 0; word < words; word++)
        if (moves->required[word] & ~state[word])
            return false;
    for (size_t k = 0; k < moves->checks.count; k++) {
        const struct count_check *check = &moves->checks.at[k];
        uint64_t *word = &state[check->field.word];
        const uint64_t value = (*word & check->field.mask) >> check->field.shift;
        if (value < check->least)
            return false;
        if (value > check->min && value <= check->harmless)
            *word -= (value - check->min) << check->field.shift;
    }
    for (size_t word = 0; word < words; word++)
        state[word] &= ~moves->leaving[word];
    return true;
}

#endif
