/* Setting a lane up, and reading its results. Its search is in tiling_search.c. */
#include "dlx/tiling/searcher.h"

#include <stdlib.h>
#include <string.h>

struct lane *dlx_lane_new(const struct plan *plan, const struct settings *settings,
                          const uint16_t *sweep) {
    struct lane *lane = calloc(1, sizeof *lane);
    if (!lane)
        return NULL;
    const size_t frames = plan->cell_count + EXTRA_FRAMES;
    lane->plan = plan;
    lane->settings = settings;
    lane->sweep = sweep;
    lane->frames = dlx_allocate(frames, sizeof *lane->frames);
    lane->live = dlx_allocate(frames * plan->quad_count * plan->words, sizeof(quad));
    lane->moves = dlx_allocate(frames * (plan->family_count * plan->size + 1), sizeof *lane->moves);
    lane->scratch = dlx_allocate(dlx_learning_scratch_size(plan), sizeof(float));
    lane->failures.cell_words = plan->words;
    lane->failures.need_words = (plan->payer_count + 7) / 8;
    if (!lane->frames || !lane->live || !lane->moves || !lane->scratch) {
        dlx_lane_free(lane);
        return NULL;
    }
    return lane;
}

void dlx_lane_free(struct lane *lane) {
    if (!lane)
        return;
    for (size_t k = 0; k < MAX_FRAMES; k++)
        dlx_lesson_free(lane->lessons[k]);
    dlx_failures_clear(&lane->failures);
    free(lane->frames);
    free(lane->live);
    free(lane->moves);
    free(lane->scratch);
    free(lane);
}

void dlx_lane_begin(struct lane *lane, const struct tiling_question *question,
                    const struct lesson *lesson) {
    const struct plan *plan = lane->plan;
    lane->frames[0] = (struct frame){.region = question->region, .lesson = lesson};
    memcpy(lane->live, question->live, (size_t)plan->quad_count * plan->words * sizeof(quad));
    lane->needs = question->needs;
    lane->depth = lane->taught = 0;
    lane->work = 0;
}

uint32_t dlx_lane_solution(const struct lane *lane, uint32_t *options) {
    uint32_t count = 0;
    for (uint32_t depth = 1; depth <= lane->depth; depth++) {
        const struct move move = lane->moves[lane->frames[depth].next - 1];
        if (move.family != LEAVE_EMPTY)
            options[count++] =
                lane->plan->option_of_slot[move.family * lane->plan->words * 64 + move.cell];
    }
    return count;
}

/* A guess at the size of a move's subtree, beside its siblings': the less slack, the smaller. */
static double promise(const struct frame *frame, struct move move) {
    const double kept = 1 - (double)move.cost / (frame->region.slack + 1), squared = kept * kept;
    return squared * squared * squared * squared;
}

double dlx_lane_done(const struct lane *lane) {
    double done = 0, share = 1;
    for (uint32_t depth = 1; depth <= lane->depth; depth++) {
        const struct frame *frame = &lane->frames[depth];
        const uint32_t current = frame->next - (depth < lane->depth);
        double behind = 0, here = 0, all = 1e-30;
        for (uint32_t k = frame->first; k < frame->end; k++) {
            const double size = promise(frame, lane->moves[k]);
            behind += k < current ? size : 0;
            here += k == current ? size : 0;
            all += size;
        }
        done += share * behind / all;
        share *= here / all;
    }
    return done;
}
