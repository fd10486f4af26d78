/* The loop of one searcher. A subtree that grows large is given up and started again with weights
 * learned for it; the failures remembered on the way keep most of the work. */
#include "dlx/engines/tiling/node.h"

#include "base/cpu.h"

#include <assert.h>

/* Speed changes little if it is halved or doubled. By then the fractional bound is reached, so more
 * rounds cannot make it stronger. */
enum { ROUNDS = 48 };

/* A sample costs about as much as a node. */
enum { NODES_PER_SAMPLE = 64 };

/* A short search is fastest with a table that stays in the cache. A long one meets the same small
 * subproblems again and again, and gains by remembering those too. */
static struct memo_policy memo_policy(const struct searcher *searcher) {
    const struct thresholds *thresholds = &searcher->settings->thresholds;
    const uint32_t divisor = (uint32_t)thresholds->tiling_failure_divisor;
    if (searcher->nodes < thresholds->tiling_nodes_before_small_failures)
        return (struct memo_policy){.least_needs = 7 / divisor, .least_nodes = 12 / divisor};
    return (struct memo_policy){.least_needs = 7 / divisor, .least_nodes = 8 / divisor};
}

INLINE word_vector *live_at(const struct searcher *searcher, uint32_t depth,
                            const struct sizes sizes) {
    return searcher->live + depth * sizes.words * searcher->tiles->vector_count;
}

INLINE bool cut(struct searcher *searcher, dlx_statistic reason) {
    searcher->totals[reason]++;
    return false;
}

/* Once the open cells all lie beyond the cut, nothing more is charged, and the cap plays no part.
 */
INLINE struct failures *table_for(struct searcher *searcher, const uint64_t *open, size_t words) {
    uint64_t charged = 0;
    for (size_t word = 0; searcher->half && word < words; word++)
        charged |= open[word] & searcher->half->cells[word];
    return charged ? &searcher->capped_failures : &searcher->failures;
}

/* Completes a frame whose region is set, from the live options `before`. False if it is dead. */
INLINE bool expand(struct searcher *searcher, uint32_t depth, const word_vector *before,
                   uint64_t satisfied, const struct sizes sizes) {
    const struct tileset *tiles = searcher->tiles;
    struct frame *frame = &searcher->frames[depth];
    struct region *region = &frame->region;
    word_vector *live = live_at(searcher, depth, sizes);
    uint64_t reachable[MAX_CELL_WORDS], emptiable[MAX_CELL_WORDS];
    if (region->allowance < 0)
        return cut(searcher, DLX_STAT_CUT_LEARNED);
    assert(region->surplus >= 0);
    update_live(searcher, frame, before, satisfied, live, reachable, sizes);
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        region->max_empty -= (int32_t)count_bits(region->open[word] & ~reachable[word]);
    if (region->max_empty < 0)
        return cut(searcher, DLX_STAT_CUT_AREA);

    const struct failures *failures = table_for(searcher, reachable, sizes.words);
    const uint64_t *failure = NULL;
    if (failures->capacity && searcher->needs.total >= searcher->policy.least_needs) {
        failure = first_failure(failures, reachable, sizes.words);
        __builtin_prefetch(failure);
    }
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++) {
        for (uint64_t lost = region->open[word] & ~reachable[word]; lost; lost &= lost - 1)
            give_up_cell(searcher, frame, (uint32_t)word * 64 + lowest_bit(lost));
        region->open[word] = reachable[word];
    }
    if (region->surplus < 0 || region->allowance < 0)
        return cut(searcher, DLX_STAT_CUT_LEARNED);
    if (!find_emptiable(tiles, region, emptiable, sizes))
        return cut(searcher, DLX_STAT_CUT_RESIDUES);
    if (has_no_bits(reachable, sizes.words))
        return cut(searcher, DLX_STAT_CUT_STUCK);
    const uint32_t cell = choose_cell(searcher, frame, live, emptiable, sizes);
    list_moves(searcher, frame, live, cell, has_bit(emptiable, cell), sizes);
    if (failure && is_known_failure(failures, failure, region, &searcher->needs, sizes.words))
        return cut(searcher, DLX_STAT_CUT_MEMO);
    return true;
}

INLINE void inherit(const struct searcher *searcher, const struct frame *parent,
                    struct frame *child, const struct sizes sizes) {
    for (size_t word = 0; word < sizes.words; word++)
        child->region.open[word] = parent->region.open[word];
    child->region.max_empty = parent->region.max_empty;
    child->region.allowance = parent->region.allowance;
    child->region.surplus = parent->region.surplus;
    for (size_t k = 0; k < MAX_RESIDUES; k++)
        child->region.residues[k] = parent->region.residues[k];
    child->learned = parent->learned;
    child->order_at = parent->order_at;
    child->first = parent->end;
    child->nodes_before = searcher->nodes;
}

INLINE void apply(struct searcher *searcher, struct move move, struct frame *frame,
                  const struct sizes sizes) {
    uint64_t pattern = 1;
    if (move.shape == LEAVE_EMPTY) {
        frame->region.max_empty--;
        give_up_cell(searcher, frame, move.cell);
    } else {
        pattern = searcher->tiles->shapes[move.shape].pattern;
        frame->region.surplus -= move.cost;
        if (searcher->half)
            frame->region.allowance -=
                searcher->half->charges.by_slot[move.shape * sizes.words * 64 + move.cell];
        add_need(&searcher->needs, move.primary, -1);
    }
    const uint64_t low = pattern << move.cell % 64, high = pattern >> 1 >> (63 - move.cell % 64);
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        frame->region.open[word] &= ~(word == move.cell / 64U       ? low
                                      : word == move.cell / 64U + 1 ? high
                                                                    : 0);
}

/* Leaves the deepest frame, and undoes the move that led to it. */
INLINE void pop(struct searcher *searcher) {
    if (searcher->learned_depth >= searcher->depth)
        searcher->learned_depth = searcher->depth - 1;
    if (--searcher->depth == 0)
        return;
    const struct move move = searcher->moves[searcher->frames[searcher->depth].next - 1];
    add_need(&searcher->needs, move.primary % MAX_PRIMARIES, move.shape != LEAVE_EMPTY);
}

INLINE void fail(struct searcher *searcher) {
    const struct frame *frame = &searcher->frames[searcher->depth];
    if (searcher->settings->memo && frame->region.allowance >= 0 &&
        searcher->needs.total >= searcher->policy.least_needs &&
        searcher->nodes - frame->nodes_before >= searcher->policy.least_nodes)
        dlx_failures_add(table_for(searcher, frame->region.open, searcher->tiles->words),
                         &frame->region, &searcher->needs);
    pop(searcher);
}

/* Goes back to the first frame without weights of its own, and learns some. False if they show the
 * frame to be dead. Without memory for them, the frame just starts again. */
static bool relearn(struct searcher *searcher) {
    const struct tileset *tiles = searcher->tiles;
    const uint32_t depth = searcher->learned_depth + 1;
    while (searcher->depth > depth)
        pop(searcher);
    searcher->learned_depth = depth;
    if (!searcher->learned[depth])
        searcher->learned[depth] = dlx_weights_new(tiles);
    if (!searcher->learned[depth])
        return true;
    struct frame *frame = &searcher->frames[depth];
    const struct tiling_subproblem subproblem = {
        live_at(searcher, depth, (struct sizes){tiles->words, 0}), frame->region.open,
        &searcher->needs};
    frame->region.surplus = dlx_learn(tiles, subproblem, frame->learned, ROUNDS, searcher->vectors,
                                      searcher->scratch, searcher->learned[depth]);
    frame->learned = searcher->learned[depth];
    searcher->work += (uint64_t)ROUNDS * NODES_PER_ROUND;
    return frame->region.surplus >= 0 || cut(searcher, DLX_STAT_CUT_LEARNED);
}

INLINE bool should_relearn(const struct searcher *searcher) {
    return searcher->learned_depth < searcher->depth && searcher->settings->learning &&
           searcher->nodes - searcher->frames[searcher->learned_depth + 1].nodes_before >
               searcher->settings->thresholds.tiling_nodes_before_relearning;
}

INLINE enum searcher_state run(struct searcher *searcher, uint64_t work_limit,
                               const struct sizes sizes) {
    if (!searcher->needs.total)
        return SEARCHER_FOUND;
    do {
        /* Each turn prepares one frame, at `depth`, and then expands it. */
        uint32_t depth = searcher->depth + 1, satisfied = LEAVE_EMPTY;
        struct frame *parent = &searcher->frames[searcher->depth];
        if (searcher->depth == 0) {
            inherit(searcher, parent, parent + 1, sizes);
        } else if (parent->next == parent->end) {
            fail(searcher);
            continue;
        } else if (should_relearn(searcher)) {
            if (!relearn(searcher)) {
                fail(searcher);
                continue;
            }
            depth = searcher->depth;
        } else {
            const struct move move = searcher->moves[parent->next++];
            inherit(searcher, parent, parent + 1, sizes);
            apply(searcher, move, parent + 1, sizes);
            if (!searcher->needs.total)
                return SEARCHER_FOUND;
            satisfied = need_of(&searcher->needs, move.primary % MAX_PRIMARIES) ? LEAVE_EMPTY
                                                                                : move.primary;
        }
        const word_vector *before = live_at(searcher, searcher->depth, sizes);
        searcher->depth = depth;
        searcher->nodes++;
        searcher->work++;
        searcher->level_nodes[depth - 1]++;
        if (!expand(searcher, depth, before, satisfied, sizes))
            pop(searcher);
    } while (searcher->depth && searcher->work < work_limit);
    return searcher->depth ? SEARCHER_RUNNING : SEARCHER_FAILED;
}

INLINE enum searcher_state run_by_size(struct searcher *searcher, uint64_t work_limit) {
    const struct sizes sizes = {searcher->tiles->words, searcher->tiles->size};
    if (sizes.words == 2 && sizes.size == 4)
        return run(searcher, work_limit, (struct sizes){2, 4});
    return run(searcher, work_limit, sizes);
}

static enum searcher_state run_anywhere(struct searcher *searcher, uint64_t work_limit) {
    return run_by_size(searcher, work_limit);
}

FOR_VECTORS static enum searcher_state run_with_vectors(struct searcher *searcher,
                                                        uint64_t work_limit) {
    return run_by_size(searcher, work_limit);
}

enum searcher_state dlx_searcher_run(struct searcher *searcher, uint64_t work) {
    const uint64_t before = searcher->nodes;
    searcher->policy = memo_policy(searcher);
    const uint64_t end = searcher->work + work, step = searcher->half ? NODES_PER_SAMPLE : work;
    enum searcher_state state = SEARCHER_RUNNING;
    while (state == SEARCHER_RUNNING && searcher->work < end) {
        const uint64_t pause = searcher->work + step < end ? searcher->work + step : end;
        state = (searcher->vectors ? run_with_vectors : run_anywhere)(searcher, pause);
        if (searcher->half && state == SEARCHER_RUNNING)
            dlx_searcher_sample(searcher);
    }
    searcher->totals[DLX_STAT_NODES] += searcher->nodes - before;
    return state;
}
