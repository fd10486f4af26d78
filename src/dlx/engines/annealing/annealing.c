#include "dlx/engines/annealing/annealing.h"

#include "base/luby.h"
#include "base/random.h"
#include "dlx/core/item_lists.h"

enum { BYTES_PER_ENTRY = 8, BYTES_PER_OPTION = 40, BYTES_PER_ITEM = 16 };
enum { ODDS_COUNT = 32, ROUNDS_PER_TEMPERATURE = 50, WORK_PER_STEP = 30 };

/* For each temperature in turn: what one more unit of error does to the odds of a choice. Tight
 * problems are solved at the warm ones, and large loose ones only at the cold. */
static const float temperatures[] = {0.48F, 0.45F, 0.42F, 0.4F, 0.37F, 0.34F, 0.3F, 0.2F, 0.05F};

struct group {
    uint32_t start, end; /* of its choices */
    uint32_t chosen;     /* an option, or DLX_NONE */
};

struct annealing {
    const struct settings *settings;
    struct subproblem copy;
    ARRAY(struct group) groups;
    ARRAY(uint32_t) choices; /* options, and DLX_NONE in a group that may go without */
    int32_t *uses;           /* by item */
    int32_t *rises;          /* by item: what one more use would add to the error */
    int64_t *added;          /* by choice of the group at hand: what it would add */
    int64_t error;
    float odds[ODDS_COUNT]; /* by how much more a choice adds than the best one */
    uint64_t phases, steps_left, seed, work;
    uint32_t next_group, depth;
    bool all_needed; /* every group must have an option */
};

static void drop_question(struct annealing *annealing) {
    dlx_subproblem_free(&annealing->copy);
    free(annealing->groups.at);
    free(annealing->choices.at);
    free(annealing->uses);
    free(annealing->rises);
    free(annealing->added);
    *annealing = (struct annealing){.settings = annealing->settings};
}

static void close_annealing(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_annealing(const struct links *links, const struct settings *settings,
                                  void **state) {
    bool has_multiplicity = false;
    for (uint32_t item = 0; item < links->item_count; item++) {
        if (links->matrix->items.at[item].coloured)
            return "the matrix has colours";
        has_multiplicity |= links->matrix->items.at[item].max > 1;
    }
    return has_multiplicity ? open_empty_state(sizeof(struct annealing), settings, state)
                            : "no item can take several options";
}

/* (n + 1)^2 - n^2 is 2n + 1. Bounds are below 2^30, so this fits. */
static int32_t rise_of(const struct item *item, int32_t uses) {
    const int32_t min = (int32_t)item->min, max = (int32_t)item->max;
    return uses < min ? 2 * (uses - min) + 1 : uses >= max ? 2 * (uses - max) + 1 : 0;
}

/* Adds an option to those chosen, with `by` 1, or takes it away, with -1. */
static void change(struct annealing *annealing, uint32_t option, int32_t by) {
    const dlx_matrix *matrix = &annealing->copy.matrix;
    if (option == DLX_NONE)
        return;
    EACH_ENTRY(entry, matrix, option) {
        int32_t *rise = &annealing->rises[entry->item];
        const int32_t old = *rise;
        *rise = rise_of(&matrix->items.at[entry->item], annealing->uses[entry->item] += by);
        annealing->error += by > 0 ? old : -*rise;
    }
    annealing->work += 3 * (uint64_t)dlx_option_size(matrix, option);
}

static bool end_group(struct annealing *annealing, size_t start, bool needed) {
    annealing->all_needed &= needed;
    return (needed || ARRAY_PUSH(annealing->choices, DLX_NONE)) &&
           ARRAY_PUSH(
               annealing->groups,
               ((struct group){(uint32_t)start, (uint32_t)annealing->choices.count, DLX_NONE}));
}

/* Each item with a max of 1 gets its options as a group, unless one of them has a group already.
 * The options that remain are groups of one. */
static bool make_groups(struct annealing *annealing, const struct item_lists *lists,
                        bool *grouped) {
    const dlx_matrix *matrix = &annealing->copy.matrix;
    bool fine = annealing->all_needed = true;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        bool suits =
            dlx_item_max(matrix, item) == 1 && lists->starts[item] < lists->starts[item + 1];
        EACH_HOLDER(holder, lists, item)
            suits &= !grouped[holder->option];
        if (!suits)
            continue;
        const size_t start = annealing->choices.count;
        EACH_HOLDER(holder, lists, item) {
            grouped[holder->option] = true;
            fine &= ARRAY_PUSH(annealing->choices, holder->option);
        }
        fine &= end_group(annealing, start, dlx_item_min(matrix, item) > 0);
    }
    for (uint32_t option = 0; fine && option < dlx_option_count(matrix); option++)
        if (!grouped[option])
            fine = ARRAY_PUSH(annealing->choices, option) &&
                   end_group(annealing, annealing->choices.count - 1, false);
    return fine;
}

static const char *pose_annealing(void *state, const struct question *question) {
    struct annealing *annealing = state;
    const dlx_matrix *original = question->links->matrix, *matrix = &annealing->copy.matrix;
    drop_question(annealing);
    if (dlx_subproblem_bytes(question->links) + (size_t)entry_count(original) * BYTES_PER_ENTRY +
                (size_t)dlx_option_count(original) * BYTES_PER_OPTION +
                (size_t)dlx_item_count(original) * BYTES_PER_ITEM >
            question->memory ||
        !dlx_subproblem_init(&annealing->copy, question->links, question->balance.max_empty))
        return TOO_LITTLE_MEMORY;
    annealing->uses = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof(int32_t));
    annealing->rises = dlx_allocate(dlx_item_count(matrix), sizeof(int32_t));
    annealing->added = dlx_allocate((size_t)dlx_option_count(matrix) + 1, sizeof(int64_t));
    bool *grouped = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *grouped);
    struct item_lists lists = {0};
    const bool fine = annealing->uses && annealing->rises && annealing->added && grouped &&
                      dlx_item_lists_init(&lists, matrix) &&
                      make_groups(annealing, &lists, grouped);
    bool may_be_solved = annealing->groups.count > 0;
    for (uint32_t number = 0; fine && may_be_solved && number < dlx_item_count(matrix); number++) {
        const struct item *item = &matrix->items.at[number];
        /* This also keeps the error below the square of the number of entries. */
        may_be_solved = item->min <= lists.starts[number + 1] - lists.starts[number];
        annealing->rises[number] = rise_of(item, 0);
        annealing->error += (int64_t)item->min * item->min;
    }
    dlx_item_lists_free(&lists);
    free(grouped);
    annealing->depth = question->depth;
    annealing->seed = question->seeded ? annealing->settings->seed : 0;
    return !fine ? TOO_LITTLE_MEMORY : may_be_solved ? NULL : "there are too few options";
}

/* The passes through the temperatures take longer and longer. */
static void next_temperature(struct annealing *annealing) {
    const uint64_t phase = annealing->phases++, count = LENGTH_OF(temperatures);
    annealing->steps_left =
        luby(phase / count + 1) * ROUNDS_PER_TEMPERATURE * annealing->groups.count;
    annealing->odds[0] = 1;
    /* The floor keeps the floats from underflow, which is slow. The last odds stay 0. */
    for (size_t k = 1; k + 1 < ODDS_COUNT; k++)
        annealing->odds[k] = annealing->odds[k - 1] * temperatures[phase % count] + 1e-12F;
}

static float odds_of(const struct annealing *annealing, int64_t worse) {
    return annealing->odds[worse < ODDS_COUNT ? worse : ODDS_COUNT - 1];
}

static void choose_afresh(struct annealing *annealing, struct group *group) {
    const dlx_matrix *matrix = &annealing->copy.matrix;
    const uint32_t *choices = annealing->choices.at + group->start;
    const uint32_t count = group->end - group->start;
    int64_t *const added = annealing->added, least = INT64_MAX;
    change(annealing, group->chosen, -1);
    uint64_t work = WORK_PER_STEP + 4 * (uint64_t)count;
    for (uint32_t k = 0; k < count; k++) {
        int64_t sum = 0;
        if (choices[k] != DLX_NONE)
            EACH_ENTRY(entry, matrix, choices[k]) {
                sum += annealing->rises[entry->item];
                work++;
            }
        added[k] = sum;
        least = sum < least ? sum : least;
    }
    float total = 0;
    for (uint32_t k = 0; k < count; k++)
        total += odds_of(annealing, added[k] - least);
    float drawn = total * (float)(random_word(&annealing->seed) >> 40) / (1 << 24);
    uint32_t place = 0;
    while (place + 1 < count && (drawn -= odds_of(annealing, added[place] - least)) >= 0)
        place++;
    change(annealing, group->chosen = choices[place], 1);
    annealing->work += work;
}

static enum outcome report_solution(struct annealing *annealing, struct sink *sink) {
    uint32_t *options = annealing->choices.at, size = 0; /* the choices are no longer needed */
    for (size_t k = 0; k < annealing->groups.count; k++)
        if (annealing->groups.at[k].chosen != DLX_NONE)
            options[size++] = annealing->groups.at[k].chosen;
    return report_from_copy(&annealing->copy, options, size, sink) ? OUTCOME_FINISHED
                                                                   : OUTCOME_NO_MEMORY;
}

static enum outcome run_annealing(void *state, uint64_t work, struct sink *sink) {
    struct annealing *annealing = state;
    for (annealing->work = 0; annealing->error && annealing->work < work; annealing->steps_left--) {
        if (!annealing->steps_left)
            next_temperature(annealing);
        count_visit(sink->statistics, annealing->depth);
        choose_afresh(annealing, &annealing->groups.at[annealing->next_group]);
        if (++annealing->next_group == annealing->groups.count)
            annealing->next_group = 0;
    }
    sink->work += annealing->work;
    /* It does best where each step must exchange one option for another. */
    sink->promise = annealing->all_needed ? PROMISE_GOOD : PROMISE_POOR;
    return annealing->error ? OUTCOME_PAUSED : report_solution(annealing, sink);
}

const struct engine dlx_annealing_engine = {.name = "annealing",
                                            .goals = GOAL_ONE,
                                            .open = open_annealing,
                                            .pose = pose_annealing,
                                            .run = run_annealing,
                                            .close = close_annealing};
