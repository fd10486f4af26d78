/* Cutting a failing input down, for as long as it fails in the same way. The task proposes simpler
 * recipes, and this tries them. */
#ifndef GRADE_SHRINKER_H
#define GRADE_SHRINKER_H

#include "grade/tester.h"

struct shrinker {
    struct tester tester;
    struct trial *best;
    uint64_t seed; /* for the task's random tries */
    uint32_t runs, timeouts;
    bool gave_up;
    int error;
};

/* Replaces *trial. Sets *finished unless it gave up, after too many runs or timeouts. Returns 0 or
 * an errno, as tester_try does. */
int shrink(const struct tester *tester, struct trial *trial, bool *finished);

/* Makes the recipe the best one, if it fails as that does. */
bool shrinker_try(struct shrinker *shrinker, const void *recipe);

/* Whether to look for a small failing input at random, before cutting down a large one. A timeout
 * needs its size, and a bad file its flaw. */
static inline bool may_try_at_random(const struct shrinker *shrinker) {
    return shrinker->best->verdict != GRADE_TIMEOUT &&
           shrinker->best->test.expectation == EXPECT_ANSWER;
}

/* Tries the best recipe without `count` of its parts. */
typedef bool part_dropper(struct shrinker *shrinker, uint32_t first, uint32_t count);

/* Drops half of the parts at a time, then a quarter, and so on down to one. True if any went. */
bool shrinker_drop(struct shrinker *shrinker, uint32_t parts, part_dropper *try_without);

#endif
