/* What a case of the cover task is made from: an exact-cover problem, in which a set of items is
 * the bits of one word. */
#ifndef GRADE_COVER_PROBLEM_H
#define GRADE_COVER_PROBLEM_H

#include "grade/case.h"

enum { MOST_ITEMS = 63, MOST_OPTIONS = 250, ITEM_NAME_SIZE = 4 };

typedef uint64_t item_set;

struct row {
    item_set items;
    item_set red, blue; /* those of them that it gives a colour */
};

struct problem {
    uint32_t item_count, option_count;
    uint32_t primary_count; /* the primary items come first */
    uint8_t least[MOST_ITEMS], most[MOST_ITEMS];
    struct row rows[MOST_OPTIONS];
    bool tests_speed;
};

static inline item_set only(uint32_t item) {
    return (item_set)1 << item;
}

static inline item_set first_items(uint32_t count) {
    return only(count) - 1;
}

/* No options, and primary items that are covered once. */
void problem_begin(struct problem *problem, uint32_t item_count);

void problem_add(struct problem *problem, item_set items);

/* A random problem with these features, built around `planted` solutions. */
void problem_draw(struct problem *problem, uint32_t item_count, uint32_t option_count,
                  uint32_t planted, uint32_t features, uint64_t *seed);

void problem_shuffle(struct problem *problem, uint64_t *seed);

struct problem problem_of(const struct test_case *test);

/* "a" to "z", and then "a1" and so on. Returns `name`. */
const char *item_name(uint32_t item, char name[ITEM_NAME_SIZE]);

/* "R", "B" or NULL. */
const char *colour_in(const struct row *row, uint32_t item);

#endif
