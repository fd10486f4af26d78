#include "grade/cover/problem.h"

#include "grade/task.h"
#include "pack/shapes/generate.h"

_Static_assert(sizeof(struct problem) <= CASE_RECIPE_SIZE, "a case holds its recipe");

void problem_begin(struct problem *problem, uint32_t item_count) {
    memset(problem, 0, sizeof *problem);
    problem->item_count = problem->primary_count = item_count;
    memset(problem->least, 1, item_count);
    memset(problem->most, 1, item_count);
}

/* An option needs a primary item. */
void problem_add(struct problem *problem, item_set items) {
    if (items & first_items(problem->primary_count) && problem->option_count < MOST_OPTIONS)
        problem->rows[problem->option_count++] = (struct row){.items = items};
}

/* Deals the items out to a few options, leaving some of the secondary ones out. */
static void plant_solution(struct problem *problem, uint64_t *seed) {
    enum { MOST_PARTS = 5 };
    item_set parts[MOST_PARTS] = {0};
    const uint32_t count = 2 + random_below(seed, MOST_PARTS - 1);
    for (uint32_t item = 0; item < problem->item_count; item++) {
        const uint32_t uses =
            item < problem->primary_count ? problem->most[item] : random_below(seed, 2);
        for (uint32_t k = 0, part = random_below(seed, count); k < uses; k++)
            parts[(part + k) % count] |= only(item);
    }
    for (uint32_t part = 0; part < count; part++)
        problem_add(problem, parts[part]);
}

static void add_random_option(struct problem *problem, uint64_t *seed) {
    item_set items = only(random_below(seed, problem->primary_count));
    for (uint32_t extra = random_below(seed, 4); extra > 0; extra--)
        items |= only(random_below(seed, problem->item_count));
    problem_add(problem, items);
}

static void colour_at_random(struct problem *problem, struct row *row, uint64_t *seed) {
    for (uint32_t item = problem->primary_count; item < problem->item_count; item++) {
        const uint32_t choice = random_below(seed, 6);
        row->red |= choice < 2 ? only(item) : 0;
        row->blue |= choice == 2 ? only(item) : 0;
    }
    row->items |= row->red | row->blue;
}

void problem_draw(struct problem *problem, uint32_t item_count, uint32_t option_count,
                  uint32_t planted, uint32_t features, uint64_t *seed) {
    problem_begin(problem, item_count);
    if (features & FEATURE_SECONDARY && item_count > 1)
        problem->primary_count -= 1 + random_below(seed, item_count / 2);
    for (uint32_t item = 0; item < problem->primary_count; item++)
        if (features & FEATURE_MULTIPLICITIES && random_below(seed, 3)) {
            problem->most[item] = (uint8_t)(1 + random_below(seed, 3));
            problem->least[item] = (uint8_t)random_below(seed, problem->most[item] + 1U);
        }
    for (; planted > 0; planted--)
        plant_solution(problem, seed);
    while (problem->option_count < option_count)
        add_random_option(problem, seed);
    for (uint32_t option = 0; features & FEATURE_COLOURS && option < problem->option_count;
         option++)
        colour_at_random(problem, &problem->rows[option], seed);
    problem_shuffle(problem, seed);
}

void problem_shuffle(struct problem *problem, uint64_t *seed) {
    for (uint32_t count = problem->option_count; count > 1; count--) {
        struct row *chosen = &problem->rows[random_below(seed, count)];
        const struct row last = problem->rows[count - 1];
        problem->rows[count - 1] = *chosen;
        *chosen = last;
    }
}

struct problem problem_of(const struct test_case *test) {
    struct problem problem;
    memcpy(&problem, test->recipe, sizeof problem);
    return problem;
}

const char *item_name(uint32_t item, char name[ITEM_NAME_SIZE]) {
    name[0] = (char)('a' + item % 26);
    name[1] = (char)(item < 26 ? '\0' : '0' + item / 26);
    name[2] = '\0';
    return name;
}

const char *colour_in(const struct row *row, uint32_t item) {
    return row->red & only(item) ? "R" : row->blue & only(item) ? "B" : NULL;
}
