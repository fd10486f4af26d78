/* The cases of the cover task. Each group aims at one of the classic mistakes. */
#include "grade/cover/cover.h"

#include "grade/cover/writing.h"
#include "grade/suite.h"
#include "pack/shapes/generate.h"

#include <stdio.h>
#include <string.h>

/* Each word is an option, and each letter in it an item. */
static void add_spelt(struct maker *maker, const char *label, uint32_t item_count,
                      const char *options) {
    struct problem problem;
    problem_begin(&problem, item_count);
    struct span rest = dlx_span_of(options);
    for (struct span word; (word = dlx_span_word(&rest)).length;) {
        item_set items = 0;
        for (uint32_t item = 0; item < item_count; item++)
            if (memchr(word.at, 'a' + (int)item, word.length))
                items |= only(item);
        problem_add(&problem, items);
    }
    maker_add(maker, &problem, label);
}

static void make_basics(struct maker *maker) {
    add_spelt(maker, "one-cell", 1, "a");
    add_spelt(maker, "one-row", 3, "abc");
    add_spelt(maker, "diagonal", 3, "a b c");
    add_spelt(maker, "two-solutions", 2, "a b ab");
    add_spelt(maker, "overlap", 3, "ab bc");
    add_spelt(maker, "triangle", 3, "ab bc ac");
    add_spelt(maker, "every-subset", 4, "a b c d ab ac ad bc bd cd abc abd acd bcd abcd");
}

typedef void problem_change(struct problem *problem, uint32_t round, uint64_t *seed);

/* Problems of growing size, each changed once it is drawn. */
static void add_random(struct maker *maker, uint32_t count, uint32_t features,
                       problem_change *change) {
    for (uint32_t round = 0; round < count && maker->status == DLX_OK;) {
        const uint32_t items = 3 + 6 * round / count;
        struct problem problem;
        problem_draw(&problem, items, items + random_below(&maker->seed, items), round % 4,
                     features, &maker->seed);
        if (change)
            change(&problem, round, &maker->seed);
        round += maker_add(maker, &problem, NULL) != NULL;
    }
}

/* The first item, the last or one between gives its options to another. */
// NOLINTNEXTLINE(readability-non-const-parameter): it must be a problem_change.
static void empty_an_item(struct problem *problem, uint32_t round, uint64_t *seed) {
    (void)seed;
    const uint32_t item = (problem->item_count - 1) * (round % 3) / 2;
    for (struct row *row = problem->rows; row < problem->rows + problem->option_count; row++)
        if (row->items & only(item))
            row->items = (row->items & ~only(item)) | only((item + 1) % problem->item_count);
}

static void repeat_options(struct problem *problem, uint32_t round, uint64_t *seed) {
    for (uint32_t extra = 2 + round % 3; extra > 0; extra--)
        problem_add(problem, problem->rows[random_below(seed, problem->option_count)].items);
    problem_shuffle(problem, seed);
}

/* The only solution is the last branch at every level, or the first: a new item is in all options
 * but one, and these all miss another item. */
static void solve_at_one_end(struct problem *problem, uint32_t round, uint64_t *seed) {
    const struct problem drawn = *problem;
    const uint32_t items = drawn.item_count + 1, split = 1 + random_below(seed, items - 1);
    const item_set all = first_items(items), shared = only(items - 1);
    problem_begin(problem, items);
    for (uint32_t option = 0; option <= drawn.option_count; option++) {
        if (option == (round % 3 ? drawn.option_count : 0)) {
            problem_add(problem, all & ~first_items(split));
            problem_add(problem, first_items(split));
        }
        if (option < drawn.option_count)
            problem_add(problem, (drawn.rows[option].items & ~only(0)) | shared);
    }
}

static void make_empty(struct maker *maker) {
    add_random(maker, 12, 0, empty_an_item);
}

static void make_duplicates(struct maker *maker) {
    add_spelt(maker, "twice", 2, "ab ab");
    add_random(maker, 15, 0, repeat_options);
}

static void make_last(struct maker *maker) {
    add_random(maker, 12, 0, solve_at_one_end);
}

static void crowd(struct problem *problem, uint32_t round, uint64_t *seed) {
    problem_draw(problem, 4 + round % 4, 18 + 4 * (round % 4), 0, 0, seed);
}

/* Links that are put back in the wrong order mostly mend themselves. They do not where many options
 * overlap in few items: about one such problem in five shows the mistake. */
static void make_backtrack(struct maker *maker) {
    add_random(maker, 30, 0, NULL);
    add_random(maker, 60, 0, crowd);
}

static void add_with(struct maker *maker, uint32_t feature, uint32_t allowed) {
    const uint32_t features = maker->suite->rules.features & allowed;
    if (!(features & feature))
        return;
    add_random(maker, 20, feature == FEATURE_MULTIPLICITIES ? feature : features, NULL);
    add_random(maker, 20, features, NULL);
}

static void make_secondary(struct maker *maker) {
    add_with(maker, FEATURE_SECONDARY, FEATURE_SECONDARY);
}

static void make_colours(struct maker *maker) {
    add_with(maker, FEATURE_COLOURS, FEATURE_SECONDARY | FEATURE_COLOURS);
}

static void make_multiplicities(struct maker *maker) {
    add_with(maker, FEATURE_MULTIPLICITIES, UINT32_MAX);
}

/* Decoys are items in a ring. Each can be covered alone, or with one of its three neighbours on
 * either side, so it has 7 options, and n of them can be covered in over 2^n ways. A search that
 * branches on them before an item with fewer options does not end. */
static void add_decoys(struct problem *problem, item_set decoys) {
    uint32_t ring[MOST_ITEMS], count = 0;
    for (uint32_t item = 0; item < problem->item_count; item++)
        if (decoys & only(item))
            ring[count++] = item;
    for (uint32_t k = 0; k < count; k++)
        for (uint32_t step = 0; step <= 3; step++)
            problem_add(problem, only(ring[k]) | only(ring[(k + step) % count]));
}

/* An item and its mirror image, which always go together, so that it does not matter from which
 * end a program looks at the items. */
static item_set from_both_ends(const struct problem *problem, uint32_t item) {
    return only(item) | only(problem->item_count - 1 - item);
}

/* Lengths that are not restored leave every answer right, and only mislead the choice of item. The
 * gate's first option leads to several that cover all the decoys, which makes their lengths
 * negative. Its second leaves the trap without options, but the decoys now look better still. */
static void make_lengths(struct maker *maker) {
    enum { ITEMS = 48, REPEATS = 6 };
    struct problem problem;
    problem_begin(&problem, ITEMS);
    const item_set gate = from_both_ends(&problem, 0), trap = from_both_ends(&problem, 1),
                   key = from_both_ends(&problem, 2);
    const item_set decoys = first_items(ITEMS) & ~(gate | trap | key);
    problem_add(&problem, gate | trap);
    problem_add(&problem, gate | key);
    problem_add(&problem, trap | key);
    problem_add(&problem, trap | key);
    for (uint32_t k = 0; k < REPEATS; k++)
        problem_add(&problem, key | decoys);
    add_decoys(&problem, decoys);
    struct test_case *test = maker_add(maker, &problem, NULL);
    if (test)
        test->timeout_hint = "it misses an item with no options left, as happens when uncovering "
                             "does not restore the lengths";
}

/* In the middle of the decoys are three items that pairs cannot cover, though each has options.
 * Branching on one of them shows at once that only the large options help. Those are in the middle
 * too, so that neither the first branch nor the last is lucky. */
static void make_ladder(struct maker *maker) {
    for (uint32_t items = 11; items <= MOST_ITEMS; items += 4) {
        struct problem problem;
        problem_begin(&problem, items);
        problem.tests_speed = true;
        const item_set all = first_items(items), three = first_items(3) << (items / 2 - 1);
        add_decoys(&problem, all & ~three);
        const uint32_t middle = problem.option_count / 2;
        for (uint32_t k = 0, count = 1 + random_below(&maker->seed, 3); k < count; k++) {
            problem_add(&problem, problem.rows[middle + k].items);
            problem.rows[middle + k].items = all & ~only(k);
        }
        for (uint32_t k = 0; k < 3; k++)
            problem_add(&problem, three & ~only(items / 2 - 1 + k));
        char label[16];
        snprintf(label, sizeof label, "%02u", items);
        maker_add(maker, &problem, label);
    }
}

static const struct group groups[] = {{"basics", make_basics, GROUP_SMALL},
                                      {"empty", make_empty, GROUP_SMALL},
                                      {"duplicates", make_duplicates, GROUP_SMALL},
                                      {"last", make_last, GROUP_SMALL},
                                      {"backtrack", make_backtrack, GROUP_SMALL},
                                      {"secondary", make_secondary, GROUP_SMALL},
                                      {"colours", make_colours, GROUP_SMALL},
                                      {"multiplicities", make_multiplicities, GROUP_SMALL},
                                      {"lengths", make_lengths, GROUP_LARGE},
                                      {"ladder", make_ladder, GROUP_LADDER},
                                      {0}};

const struct task cover_task = {.unit = "items",
                                .greatest_difficulty = MOST_ITEMS,
                                .feeds_standard_input = true,
                                .groups = groups,
                                .make_case = make_cover_case,
                                .judge = judge_cover,
                                .shrink = shrink_cover};
