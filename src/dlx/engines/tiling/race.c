#include "dlx/engines/tiling/race.h"

#include "base/cpu.h"

#include <stdlib.h>

enum {
    SLICE = 512, /* in nodes; the others stop within one slice of a win */
    MAX_HALVINGS = 4
};

/* The later order that is most nearly this one backwards, or DLX_NONE if none is much like that. */
static uint32_t opposite_of(const struct tileset *tiles, uint32_t order) {
    uint16_t places[MAX_CELLS];
    for (uint32_t place = 0; place < tiles->real_cell_count; place++)
        places[tiles->orders[order][place]] = (uint16_t)place;
    uint32_t opposite = DLX_NONE, fewest = tiles->real_cell_count / 8 + 1;
    for (uint32_t other = order + 1; other < tiles->order_count; other++) {
        uint32_t shared = 0; /* by their first halves */
        for (uint32_t place = 0; place < tiles->real_cell_count / 2; place++)
            shared += places[tiles->orders[other][place]] < tiles->real_cell_count / 2;
        if (shared < fewest) {
            fewest = shared;
            opposite = other;
        }
    }
    return opposite;
}

static bool add_contenders(struct searcher_race *race) {
    const struct tileset *tiles = race->tiles;
    race->contender_count = race->whole_count = tiles->order_count + 1;
    for (uint32_t order = 0; order < tiles->order_count; order++) {
        race->contenders[order + 1].order = tiles->orders[order];
        const uint32_t opposite = race->halving_count < MAX_HALVINGS && order < 2 * MAX_HALVINGS
                                      ? opposite_of(tiles, order)
                                      : DLX_NONE;
        if (opposite == DLX_NONE)
            continue;
        struct halving *halving = &race->halvings[race->halving_count++];
        if (!dlx_halving_init(halving, tiles, order, opposite))
            return false;
        for (uint32_t side = 0; side < 2; side++)
            race->contenders[race->contender_count++] = (struct contender){
                .order = tiles->orders[halving->orders[side]], .halving = halving, .side = side};
    }
    return true;
}

bool dlx_searchers_init(struct searcher_race *race, const struct tileset *tiles,
                        const struct settings *settings) {
    race->contender_count = race->halving_count = 0;
    race->tiles = tiles;
    race->settings = settings;
    race->vectors = settings->vectors && dlx_cpu_has_vectors();
    const size_t most = tiles->order_count + 1 + 2 * MAX_HALVINGS;
    race->contenders = dlx_allocate_zeroed(most, sizeof *race->contenders);
    race->runners = dlx_allocate_zeroed(most, sizeof *race->runners);
    race->halvings = dlx_allocate_zeroed(MAX_HALVINGS, sizeof *race->halvings);
    if (race->contenders && race->runners && race->halvings && add_contenders(race))
        return true;
    dlx_searchers_free(race);
    return false;
}

void dlx_searchers_free(struct searcher_race *race) {
    for (uint32_t k = 0; k < race->contender_count; k++)
        dlx_searcher_free(race->contenders[k].searcher);
    for (uint32_t k = 0; k < race->halving_count; k++)
        dlx_halving_free(&race->halvings[k]);
    free(race->contenders);
    free(race->halvings);
    free(race->runners);
}

void dlx_searchers_forget(struct searcher_race *race) {
    for (uint32_t k = 0; k < race->contender_count; k++)
        if (race->contenders[k].searcher) {
            dlx_failures_clear(&race->contenders[k].searcher->failures);
            dlx_failures_clear(&race->contenders[k].searcher->capped_failures);
        }
}

void dlx_searchers_restart(struct searcher_race *race) {
    for (uint32_t k = 0; k < race->contender_count; k++) {
        struct contender *contender = &race->contenders[k];
        contender->begun = false;
        contender->work = 0;
        contender->done = contender->clock = 0;
    }
    race->halved = false;
}

static void correct_costs(struct searcher_race *race) {
    for (uint32_t k = 0; race->halved && k < race->halving_count; k++)
        dlx_halving_correct(&race->halvings[k], race->tiles, &race->question);
}

void dlx_searchers_halve(struct searcher_race *race) {
    correct_costs(race);
    for (uint32_t k = 0; k < race->halving_count; k++)
        dlx_halving_cut(&race->halvings[k], race->tiles, &race->question, race->learned);
    for (uint32_t k = race->whole_count; k < race->contender_count; k++) {
        struct contender *contender = &race->contenders[k];
        if (!race->halved)
            contender->clock = race->contenders[0].clock;
        contender->begun = false;
        if (contender->searcher) /* they hold only for the old charges */
            dlx_failures_clear(&contender->searcher->capped_failures);
    }
    race->halved = true;
}

/* ---- Whose slice is next ---- */

static uint32_t racing_count(const struct searcher_race *race) {
    return race->halved ? race->contender_count : race->whole_count;
}

static double work_left(const struct contender *contender) {
    if (contender->halving)
        return dlx_halving_work_left(contender->halving);
    return ((double)contender->work + 1) * (1.05 - contender->done) / (contender->done + 1e-9);
}

double dlx_searchers_work_left(const struct searcher_race *race) {
    double least = work_left(race->contenders);
    for (uint32_t k = 1; k < racing_count(race); k++) {
        const double left = work_left(&race->contenders[k]);
        least = left < least ? left : least;
    }
    return least;
}

/* Both signs of promise can mislead, so every searcher keeps a small share, and past wins count for
 * less as this question drags on. Nothing is known of a halving until a round of it has ended. The
 * factors were found by trial. */
static double share_of(const struct contender *contender, double won_scale, double near) {
    const struct halving *halving = contender->halving;
    const bool untried =
        halving && halving->halves[0].refuted < 0 && halving->halves[1].refuted < 0;
    return 1 + 60 * contender->won / won_scale + (untried ? 0 : 200 * near * near * near);
}

static void rank(void *context) {
    struct searcher_race *race = context;
    double won_scale = 1 + (double)race->work / 5;
    const double least_left = dlx_searchers_work_left(race);
    for (uint32_t k = 0; k < racing_count(race); k++)
        won_scale += race->contenders[k].won;
    for (uint32_t k = 0; k < racing_count(race); k++) {
        struct contender *contender = &race->contenders[k];
        race->runners[k].sits_out =
            contender->halving && dlx_halving_should_wait(contender->halving, contender->side);
        if (race->runners[k].sits_out)
            contender->clock = contender[contender->side ? -1 : 1].clock;
        contender->share = share_of(contender, won_scale, least_left / work_left(contender));
        race->runners[k].due = contender->clock + (double)SLICE / contender->share;
    }
}

/* ---- Slices ---- */

static void finish(struct searcher_race *race, enum outcome outcome, const struct contender *winner,
                   bool found) {
    if (race->outcome != OUTCOME_PAUSED)
        return;
    race->outcome = outcome;
    race->winner = winner;
    race->found = found;
}

/* Called without the lock. NULL when memory runs out. */
static struct searcher *get_ready(const struct searcher_race *race, struct contender *contender,
                                  int32_t cap) {
    if (!contender->searcher)
        contender->searcher = dlx_searcher_new(
            race->tiles, race->settings, contender->order,
            contender->halving ? &contender->halving->halves[contender->side] : NULL);
    struct searcher *searcher = contender->searcher;
    if (searcher && !contender->begun) {
        searcher->vectors = race->vectors;
        dlx_searcher_begin(searcher, &race->question, race->learned, cap, race->table_bytes);
        contender->begun = true;
    }
    if (searcher && cap < searcher->cap)
        dlx_searcher_lower_cap(searcher, cap);
    return searcher;
}

static uint64_t run_slice(void *context, uint32_t runner, uint32_t thread, pthread_mutex_t *lock) {
    (void)thread;
    struct searcher_race *race = context;
    struct contender *contender = &race->contenders[runner];
    const uint64_t longest = SLICE / race->settings->thresholds.tiling_failure_divisor + 1,
                   length = race->end - race->work < longest ? race->end - race->work : longest;
    const double share = contender->share;
    struct half *half = contender->halving ? &contender->halving->halves[contender->side] : NULL;
    if (half && !contender->begun)
        dlx_halving_begin_round(contender->halving, contender->side);
    const int32_t cap = half ? half->cap : 0;
    pthread_mutex_unlock(lock);
    struct searcher *searcher = get_ready(race, contender, cap);
    const uint64_t before = searcher ? searcher->work : 0;
    const enum searcher_state state =
        searcher ? dlx_searcher_run(searcher, length) : SEARCHER_FAILED;
    const double done = searcher && !half ? dlx_searcher_done(searcher) : 0;
    pthread_mutex_lock(lock);
    if (!searcher) {
        finish(race, OUTCOME_NO_MEMORY, NULL, false);
        return END_OF_TURN;
    }
    const uint64_t work = searcher->work - before;
    race->work += work;
    contender->work += work;
    contender->clock += (double)work / share;
    contender->done = done;
    if (half)
        half->round_work += work;
    if (state == SEARCHER_FAILED && half &&
        !dlx_halving_end_round(contender->halving, contender->side, cap))
        contender->begun = false;
    else if (state != SEARCHER_RUNNING)
        finish(race, OUTCOME_FINISHED, contender, state == SEARCHER_FOUND);
    return race->outcome == OUTCOME_PAUSED && race->work < race->end ? work : END_OF_TURN;
}

void dlx_searchers_run(struct searcher_race *race, uint64_t end, uint32_t threads) {
    const struct scheduler scheduler = {race->runners, racing_count(race), race, rank, run_slice};
    race->end = end;
    if (race->work < end)
        dlx_schedule(&scheduler, threads < scheduler.count ? threads : scheduler.count, 2 * end);
}

void dlx_searchers_conclude(struct searcher_race *race) {
    const struct contender *winner = race->winner;
    for (uint32_t k = 0; k < race->contender_count; k++) {
        struct contender *contender = &race->contenders[k];
        const bool won = contender == winner ||
                         (winner && winner->halving && contender->halving == winner->halving);
        contender->won = contender->won * 0.4 + (won ? (double)contender->work : 0);
    }
    correct_costs(race);
}
