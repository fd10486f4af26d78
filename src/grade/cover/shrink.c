/* Fewer options first, then fewer items, entries, colours and bounds, until no step helps. Every
 * step that is kept takes something away, so the loop ends. */
#include "grade/cover/cover.h"

#include "grade/cover/problem.h"
#include "grade/shrinker.h"

static struct problem best_problem(const struct shrinker *shrinker) {
    return problem_of(&shrinker->best->test);
}

/* An option that has lost its last primary item goes too. */
static bool try_problem(struct shrinker *shrinker, struct problem *problem) {
    uint32_t kept = 0;
    for (uint32_t option = 0; option < problem->option_count; option++)
        if (problem->rows[option].items & first_items(problem->primary_count))
            problem->rows[kept++] = problem->rows[option];
    problem->option_count = kept;
    return shrinker_try(shrinker, problem);
}

static bool try_without_options(struct shrinker *shrinker, uint32_t first, uint32_t count) {
    struct problem problem = best_problem(shrinker);
    memset(problem.rows + first, 0, count * sizeof *problem.rows);
    return try_problem(shrinker, &problem);
}

/* The later items move down. */
static item_set without(item_set items, uint32_t item) {
    return (items & first_items(item)) | (items >> 1 & ~first_items(item));
}

static bool try_without_items(struct shrinker *shrinker, uint32_t first, uint32_t count) {
    struct problem problem = best_problem(shrinker);
    for (; count > 0; count--) {
        for (struct row *row = problem.rows; row < problem.rows + problem.option_count; row++)
            *row = (struct row){without(row->items, first), without(row->red, first),
                                without(row->blue, first)};
        problem.item_count--;
        problem.primary_count -= first < problem.primary_count;
        memmove(problem.least + first, problem.least + first + 1, problem.item_count - first);
        memmove(problem.most + first, problem.most + first + 1, problem.item_count - first);
    }
    return try_problem(shrinker, &problem);
}

/* Without the entry, or else without its colour. */
static bool simplify_entry(struct shrinker *shrinker, uint32_t option, uint32_t item) {
    struct problem problem = best_problem(shrinker);
    const struct row was = problem.rows[option];
    if (!(was.items & only(item)))
        return false;
    const item_set others = ~only(item);
    problem.rows[option] = (struct row){was.items & others, was.red & others, was.blue & others};
    if (try_problem(shrinker, &problem))
        return true;
    problem = best_problem(shrinker);
    problem.rows[option] = (struct row){was.items, was.red & others, was.blue & others};
    return colour_in(&was, item) && try_problem(shrinker, &problem);
}

/* Exactly once, or else one time fewer. */
static bool simplify_bounds(struct shrinker *shrinker, uint32_t item) {
    struct problem problem = best_problem(shrinker);
    const uint8_t least = problem.least[item], most = problem.most[item];
    problem.least[item] = problem.most[item] = 1;
    if ((least != 1 || most != 1) && try_problem(shrinker, &problem))
        return true;
    problem.least[item] = (uint8_t)(least - (least == most));
    problem.most[item] = (uint8_t)(most - 1);
    return most > 2 && try_problem(shrinker, &problem);
}

static bool simplify(struct shrinker *shrinker) {
    bool changed = false;
    for (uint32_t item = 0; item < best_problem(shrinker).item_count; item++) {
        changed |= simplify_bounds(shrinker, item);
        for (uint32_t option = 0; option < best_problem(shrinker).option_count; option++)
            changed |= simplify_entry(shrinker, option, item);
    }
    return changed;
}

/* Smaller and smaller inputs can end at one that is still large, while a quite different small one
 * fails too. */
static void try_at_random(struct shrinker *shrinker) {
    enum { MOST_OPTIONS_TRIED = 8, TRIES = 30 };
    const uint32_t features = shrinker->tester.suite->rules.features;
    const uint32_t before = best_problem(shrinker).option_count;
    for (uint32_t options = 1; options <= MOST_OPTIONS_TRIED && options < before; options++)
        for (uint32_t round = 0; round < TRIES; round++) {
            struct problem problem;
            problem_draw(&problem, 2 + round % 4, options, 0, round % 3 ? features : 0,
                         &shrinker->seed);
            if (shrinker_try(shrinker, &problem))
                return;
        }
}

void shrink_cover(struct shrinker *shrinker) {
    if (may_try_at_random(shrinker))
        try_at_random(shrinker);
    while (shrinker_drop(shrinker, best_problem(shrinker).option_count, try_without_options) ||
           shrinker_drop(shrinker, best_problem(shrinker).item_count, try_without_items) ||
           simplify(shrinker))
        continue;
}
