/* The steps of a sweep. A step is some options of which a solution holds at most one: those of an
 * item with max 1, or else a single option. A solution is then one choice at each step, an option
 * or none. Solutions are ordered by their first choice that differs, with none after the options.
 */
#ifndef DLX_ENGINES_SWEEP_SCHEDULE_H
#define DLX_ENGINES_SWEEP_SCHEDULE_H

#include "dlx/engines/sweep/order.h"

struct step {
    uint32_t item;
    uint32_t first, end; /* in `options` */
};

/* Where an item's value lies in a state, for as long as it is on the frontier. */
struct state_field {
    uint64_t mask;
    uint8_t word, shift;
};

struct schedule {
    uint32_t *options;
    ARRAY(struct step) steps;
    uint32_t *steps_ahead;      /* for each item, the number of steps with an option of it */
    struct state_field *fields; /* by item */
    uint32_t bits;              /* the most that are in use at once */
    uint32_t words;             /* in a state; 0 if the frontier is too wide */
};

/* For the ordering's best order. False when memory runs out. Free the schedule either way. */
bool dlx_schedule_init(struct schedule *schedule, const struct ordering *ordering);
void dlx_schedule_free(struct schedule *schedule);

#endif
