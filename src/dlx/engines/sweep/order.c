/* The first trial is the order of the file, which is often a good one. The others are greedy: the
 * next item is the one, among those that the frontier touches, that widens the frontier least. */
#include "dlx/engines/sweep/order.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_TRIALS = 3,
    CANDIDATES_RATED = 96,
    WORK_PER_ENTRY = 3,
    LONGEST_TRIAL = 10000000, /* in work, since a trial cannot pause */
    RATINGS_PER_ENTRY = 64    /* a trial that needs more has a frontier too wide to sweep */
};
#define HOPELESS 1e300

static uint8_t bits_for(uint64_t greatest) {
    return (uint8_t)(64 - __builtin_clzll(greatest | 1));
}

static uint32_t length_of(const struct ordering *ordering, uint32_t item) {
    return ordering->lists.starts[item + 1] - ordering->lists.starts[item];
}

/* A primary item's field counts its options; a secondary one's is 0, 1, or its colour plus 1. */
static uint8_t width_of(const struct ordering *ordering, uint32_t item) {
    const uint32_t max = dlx_item_max(ordering->matrix, item), length = length_of(ordering, item);
    uint64_t greatest = max < length ? max : length;
    EACH_HOLDER(holder, &ordering->lists, item)
        if ((uint64_t)holder->colour + 1 > greatest)
            greatest = (uint64_t)holder->colour + 1;
    return bits_for(greatest);
}

/* How many bits the frontier would gain if this item came next. */
static int32_t rate(struct ordering *ordering, uint32_t item) {
    uint32_t count = 0;
    EACH_HOLDER(holder, &ordering->lists, item) {
        ordering->work++;
        if (ordering->decided[holder->option])
            continue;
        EACH_ENTRY(entry, ordering->matrix, holder->option) {
            ordering->touched[count] = entry->item;
            count += ordering->passing[entry->item]++ == 0;
            ordering->work += WORK_PER_ENTRY;
        }
    }
    int32_t gain = 0;
    while (count-- > 0) {
        const uint32_t other = ordering->touched[count], ahead = ordering->ahead[other];
        gain += ordering->widths[other] *
                ((ahead == length_of(ordering, other)) - (ahead == ordering->passing[other]));
        ordering->passing[other] = 0;
    }
    return gain;
}

static void add_candidate(struct ordering *ordering, uint32_t item) {
    if (item < ordering->matrix->primary_count && !ordering->listed[item]) {
        ordering->listed[item] = true;
        ordering->candidates[ordering->candidate_count++] = item;
    }
}

static void enter_frontier(struct ordering *ordering, uint32_t item, bool greedy) {
    ordering->frontier_bits += ordering->widths[item];
    if (!greedy)
        return;
    add_candidate(ordering, item);
    if (item >= ordering->matrix->primary_count)
        EACH_HOLDER(holder, &ordering->lists, item)
            EACH_ENTRY(entry, ordering->matrix, holder->option) {
                add_candidate(ordering, entry->item);
                ordering->work++;
            }
}

/* Few of the bit patterns ever occur, so a bit is taken to make 1.5 times the states. */
static double states_for(uint32_t bits) {
    double states = 1, power = 1.5;
    for (; bits > 0; bits /= 2, power *= power)
        states *= bits % 2 ? power : 1;
    return states;
}

static void pass(struct ordering *ordering, uint32_t item, bool greedy) {
    const double states = states_for(ordering->frontier_bits);
    uint32_t options = 0;
    EACH_HOLDER(holder, &ordering->lists, item) {
        if (ordering->decided[holder->option])
            continue;
        ordering->decided[holder->option] = true;
        options++;
        EACH_ENTRY(entry, ordering->matrix, holder->option) {
            if (ordering->ahead[entry->item] == length_of(ordering, entry->item))
                enter_frontier(ordering, entry->item, greedy);
            if (--ordering->ahead[entry->item] == 0)
                ordering->frontier_bits -= ordering->widths[entry->item];
            ordering->work += WORK_PER_ENTRY;
        }
    }
    /* Under a multiplicity each option is a step of its own, with the frontier of the last. */
    ordering->trial.cost += dlx_item_max(ordering->matrix, item) > 1
                                ? options * states_for(ordering->frontier_bits)
                                : states * (1 + options / 8.0);
    if (ordering->frontier_bits > MAX_FRONTIER_BITS)
        ordering->trial.cost = HOPELESS;
}

/* Ties go to the oldest candidate, or after the first trials to any. */
static uint32_t take_candidate(struct ordering *ordering, uint32_t first) {
    uint32_t best = first, *candidates = ordering->candidates;
    int64_t least = INT64_MAX;
    for (uint32_t k = first; k < ordering->candidate_count && k < first + CANDIDATES_RATED; k++) {
        const uint64_t noise = ordering->trials < FIRST_TRIALS
                                   ? 0
                                   : random_word(&ordering->seed) % (8U << ordering->trials % 3);
        const int64_t rating = (int64_t)rate(ordering, candidates[k]) * 8 + (int64_t)noise;
        if (rating < least) {
            best = k;
            least = rating;
        }
    }
    const uint32_t item = candidates[best];
    memmove(candidates + first + 1, candidates + first, (best - first) * sizeof *candidates);
    return item;
}

/* The end of a good order lies at an edge of the problem, and so is a good place to start. */
static uint32_t first_item(struct ordering *ordering) {
    const uint32_t count = ordering->matrix->primary_count;
    if (ordering->trials >= FIRST_TRIALS && ordering->trials % 4 != 0)
        return (uint32_t)(random_word(&ordering->seed) % count);
    if (ordering->trials > 1)
        return ordering->best.items[count - 1];
    uint32_t best = 0;
    for (uint32_t item = 1; item < count; item++)
        best = length_of(ordering, item) < length_of(ordering, best) ? item : best;
    return best;
}

void dlx_ordering_try(struct ordering *ordering) {
    const dlx_matrix *matrix = ordering->matrix;
    const bool greedy = ordering->trials > 0;
    const uint64_t allowed =
        1000000 + (uint64_t)entry_count(matrix) * RATINGS_PER_ENTRY * WORK_PER_ENTRY;
    const uint64_t work_limit =
        !greedy ? UINT64_MAX : ordering->work + (allowed < LONGEST_TRIAL ? allowed : LONGEST_TRIAL);
    for (uint32_t item = 0; item < matrix->items.count; item++)
        ordering->ahead[item] = length_of(ordering, item);
    memset(ordering->decided, 0, dlx_option_count(matrix) * sizeof *ordering->decided);
    memset(ordering->listed, 0, matrix->primary_count * sizeof *ordering->listed);
    ordering->work += 100 + matrix->items.count;
    ordering->candidate_count = ordering->frontier_bits = 0;
    ordering->trial.cost = 0;
    if (greedy && matrix->primary_count)
        add_candidate(ordering, first_item(ordering));
    uint32_t place = 0;
    for (uint32_t unlisted = 0;
         place < matrix->primary_count && ordering->trial.cost < ordering->best.cost &&
         ordering->work < work_limit;
         place++) {
        while (place == ordering->candidate_count)
            add_candidate(ordering, unlisted++);
        ordering->trial.items[place] = greedy ? take_candidate(ordering, place) : place;
        pass(ordering, ordering->trial.items[place], greedy);
    }
    if (place == matrix->primary_count && ordering->trial.cost < ordering->best.cost) {
        const struct order old = ordering->best;
        ordering->best = ordering->trial;
        ordering->trial = old;
    }
    ordering->trials++;
}

bool dlx_ordering_begin(struct ordering *ordering, const dlx_matrix *matrix) {
    const size_t items = matrix->items.count, primaries = matrix->primary_count;
    *ordering = (struct ordering){.matrix = matrix,
                                  .widths = dlx_allocate(items, sizeof(uint8_t)),
                                  .best = {dlx_allocate(primaries, sizeof(uint32_t)), HOPELESS},
                                  .trial = {dlx_allocate(primaries, sizeof(uint32_t)), 0},
                                  .ahead = dlx_allocate(items, sizeof(uint32_t)),
                                  .passing = dlx_allocate_zeroed(items, sizeof(uint32_t)),
                                  .decided = dlx_allocate(dlx_option_count(matrix), sizeof(bool)),
                                  .listed = dlx_allocate(primaries, sizeof(bool)),
                                  .candidates = dlx_allocate(primaries, sizeof(uint32_t)),
                                  .touched = dlx_allocate(items + 1, sizeof(uint32_t)),
                                  .work = 8 * (uint64_t)entry_count(matrix)};
    if (!ordering->widths || !ordering->best.items || !ordering->trial.items || !ordering->ahead ||
        !ordering->passing || !ordering->decided || !ordering->listed || !ordering->candidates ||
        !ordering->touched || !dlx_item_lists_init(&ordering->lists, matrix))
        return false;
    for (uint32_t item = 0; item < items; item++)
        ordering->widths[item] = width_of(ordering, item);
    for (uint32_t item = 0; item < primaries; item++)
        ordering->best.items[item] = item;
    dlx_ordering_try(ordering);
    return true;
}

bool dlx_ordering_init(struct ordering *ordering, const dlx_matrix *matrix) {
    if (!dlx_ordering_begin(ordering, matrix))
        return false;
    while (ordering->trials < FIRST_TRIALS)
        dlx_ordering_try(ordering);
    return true;
}

void dlx_ordering_free(struct ordering *ordering) {
    dlx_item_lists_free(&ordering->lists);
    void *const arrays[] = {ordering->widths, ordering->best.items, ordering->trial.items,
                            ordering->ahead,  ordering->passing,    ordering->decided,
                            ordering->listed, ordering->candidates, ordering->touched};
    for (size_t k = 0; k < LENGTH_OF(arrays); k++)
        free(arrays[k]);
    *ordering = (struct ordering){0};
}
