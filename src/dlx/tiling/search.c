/* The loop of one lane. A subtree that grows large is given up and started again with a lesson of
 * its own; the failures remembered on the way keep most of the work. */
#include "dlx/tiling/node.h"

#include "base/cpu.h"

/* These trade the cost of a lesson or a look-up against what it saves. They were found by trial,
 * and speed changes little if any is halved or doubled. */
enum { NODES_BEFORE_LESSON = 4000, ROUNDS = 48, NODES_PER_ROUND = 4, LONG_SEARCH = 300000 };

/* A short search is fastest with a table that stays in the cache. A long one meets the same small
 * subproblems again and again, and gains by remembering those too. */
static struct memo_policy memo_policy(const struct lane *lane) {
    if (lane->nodes < LONG_SEARCH)
        return (struct memo_policy){.least_needs = 10, .least_nodes = 32};
    return (struct memo_policy){.least_needs = 7, .least_nodes = 8};
}

INLINE quad *live_at(const struct lane *lane, uint32_t depth, const struct sizes sizes) {
    return lane->live + depth * sizes.words * lane->plan->quad_count;
}

INLINE bool cut(struct lane *lane, dlx_statistic reason) {
    lane->statistics.totals[reason]++;
    return false;
}

/* Completes a frame whose region is set, from the live options `before`. False if it is dead. */
INLINE bool expand(struct lane *lane, uint32_t depth, const quad *before, uint64_t satisfied,
                   const struct sizes sizes) {
    const struct plan *plan = lane->plan;
    struct frame *frame = &lane->frames[depth];
    struct region *region = &frame->region;
    quad *live = live_at(lane, depth, sizes);
    uint64_t reachable[MAX_CELL_WORDS], emptiable[MAX_CELL_WORDS];
    update_live(lane, frame, before, satisfied, live, reachable, sizes);
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        region->spare -= (int32_t)count_bits(region->open[word] & ~reachable[word]);
    if (region->spare < 0)
        return cut(lane, DLX_STAT_CUT_AREA);

    const uint64_t *failure = NULL;
    if (lane->failures.capacity && lane->needs.total >= lane->policy.least_needs) {
        failure = first_failure(&lane->failures, reachable, sizes.words);
        __builtin_prefetch(failure);
    }
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++) {
        for (uint64_t lost = region->open[word] & ~reachable[word]; lost; lost &= lost - 1)
            give_up_cell(plan, frame, (uint32_t)word * 64 + lowest_bit(lost));
        region->open[word] = reachable[word];
    }
    if (region->slack < 0)
        return cut(lane, DLX_STAT_CUT_LEARNED);
    if (!find_emptiable(plan, region, emptiable, sizes))
        return cut(lane, DLX_STAT_CUT_RESIDUES);
    if (is_vacant(reachable, sizes.words))
        return cut(lane, DLX_STAT_CUT_STUCK);
    const uint32_t cell = choose_cell(lane, frame, live, emptiable, sizes);
    list_moves(lane, frame, live, cell, has_bit(emptiable, cell), sizes);
    if (failure && is_known_failure(&lane->failures, failure, reachable, &lane->needs, sizes.words))
        return cut(lane, DLX_STAT_CUT_MEMO);
    return true;
}

INLINE void inherit(const struct lane *lane, const struct frame *parent, struct frame *child,
                    const struct sizes sizes) {
    for (size_t word = 0; word < sizes.words; word++)
        child->region.open[word] = parent->region.open[word];
    child->region.spare = parent->region.spare;
    child->region.slack = parent->region.slack;
    for (size_t k = 0; k < MAX_RESIDUES; k++)
        child->region.residues[k] = parent->region.residues[k];
    child->lesson = parent->lesson;
    child->sweep_at = parent->sweep_at;
    child->first = parent->end;
    child->nodes_before = lane->nodes;
}

INLINE void apply(struct lane *lane, struct move move, struct frame *frame,
                  const struct sizes sizes) {
    uint64_t pattern = 1;
    if (move.family == LEAVE_EMPTY) {
        frame->region.spare--;
        give_up_cell(lane->plan, frame, move.cell);
    } else {
        pattern = lane->plan->families[move.family].pattern;
        frame->region.slack -= move.cost;
        add_need(&lane->needs, move.payer, -1);
    }
    const uint64_t low = pattern << move.cell % 64, high = pattern >> 1 >> (63 - move.cell % 64);
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        frame->region.open[word] &= ~(word == move.cell / 64U       ? low
                                      : word == move.cell / 64U + 1 ? high
                                                                    : 0);
}

/* Leaves the deepest frame, and undoes the move that led to it. */
INLINE void pop(struct lane *lane) {
    if (lane->taught >= lane->depth)
        lane->taught = lane->depth - 1;
    if (--lane->depth == 0)
        return;
    const struct move move = lane->moves[lane->frames[lane->depth].next - 1];
    add_need(&lane->needs, move.payer % MAX_PAYERS, move.family != LEAVE_EMPTY);
}

INLINE void fail(struct lane *lane) {
    const struct frame *frame = &lane->frames[lane->depth];
    if (lane->settings->memo && lane->needs.total >= lane->policy.least_needs &&
        lane->nodes - frame->nodes_before >= lane->policy.least_nodes)
        dlx_failures_add(&lane->failures, frame->region.open, &lane->needs);
    pop(lane);
}

/* Goes back to the first frame without a lesson of its own, and gives it one. False if the lesson
 * shows the frame to be dead. Without memory for it, the frame just starts again. */
static bool teach(struct lane *lane) {
    const struct plan *plan = lane->plan;
    const uint32_t depth = lane->taught + 1;
    while (lane->depth > depth)
        pop(lane);
    lane->taught = depth;
    if (!lane->lessons[depth])
        lane->lessons[depth] = dlx_lesson_new(plan);
    if (!lane->lessons[depth])
        return true;
    struct frame *frame = &lane->frames[depth];
    const struct tiling_subproblem subproblem = {
        live_at(lane, depth, (struct sizes){plan->words, 0}), frame->region.open, &lane->needs};
    frame->region.slack = dlx_learn(plan, subproblem, frame->lesson, ROUNDS, lane->vectors,
                                    lane->scratch, lane->lessons[depth]);
    frame->lesson = lane->lessons[depth];
    lane->work += (uint64_t)ROUNDS * NODES_PER_ROUND;
    return frame->region.slack >= 0 || cut(lane, DLX_STAT_CUT_LEARNED);
}

INLINE bool needs_lesson(const struct lane *lane) {
    return lane->taught < lane->depth && lane->settings->learning &&
           lane->nodes - lane->frames[lane->taught + 1].nodes_before > NODES_BEFORE_LESSON;
}

INLINE enum lane_state run(struct lane *lane, uint64_t work_limit, const struct sizes sizes) {
    if (!lane->needs.total)
        return LANE_FOUND;
    do {
        /* Each turn prepares one frame, at `depth`, and then expands it. */
        uint32_t depth = lane->depth + 1, satisfied = LEAVE_EMPTY;
        struct frame *parent = &lane->frames[lane->depth];
        if (lane->depth == 0) {
            inherit(lane, parent, parent + 1, sizes);
        } else if (parent->next == parent->end) {
            fail(lane);
            continue;
        } else if (needs_lesson(lane)) {
            if (!teach(lane)) {
                fail(lane);
                continue;
            }
            depth = lane->depth;
        } else {
            const struct move move = lane->moves[parent->next++];
            inherit(lane, parent, parent + 1, sizes);
            apply(lane, move, parent + 1, sizes);
            if (!lane->needs.total)
                return LANE_FOUND;
            satisfied = need_of(&lane->needs, move.payer % MAX_PAYERS) ? LEAVE_EMPTY : move.payer;
        }
        const quad *before = live_at(lane, lane->depth, sizes);
        lane->depth = depth;
        lane->nodes++;
        lane->work++;
        lane->statistics.level_nodes[depth - 1]++;
        if (!expand(lane, depth, before, satisfied, sizes))
            pop(lane);
    } while (lane->depth && lane->work < work_limit);
    return lane->depth ? LANE_RUNNING : LANE_FAILED;
}

INLINE enum lane_state run_by_size(struct lane *lane, uint64_t work_limit) {
    const struct sizes sizes = {lane->plan->words, lane->plan->size};
    if (sizes.words == 2 && sizes.size == 4)
        return run(lane, work_limit, (struct sizes){2, 4});
    return run(lane, work_limit, sizes);
}

static enum lane_state run_anywhere(struct lane *lane, uint64_t work_limit) {
    return run_by_size(lane, work_limit);
}

FOR_VECTORS static enum lane_state run_with_vectors(struct lane *lane, uint64_t work_limit) {
    return run_by_size(lane, work_limit);
}

enum lane_state dlx_lane_run(struct lane *lane, uint64_t work) {
    const uint64_t before = lane->nodes;
    lane->policy = memo_policy(lane);
    const enum lane_state state =
        (lane->vectors ? run_with_vectors : run_anywhere)(lane, lane->work + work);
    lane->statistics.totals[DLX_STAT_NODES] += lane->nodes - before;
    lane->statistics.totals[DLX_STAT_BITS_NODES] += lane->nodes - before;
    return state;
}
