/* Setting a searcher up, and reading its results. Its search is in search.c. */
#include "dlx/engines/tiling/searcher.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct searcher *dlx_searcher_new(const struct tileset *tiles, const struct settings *settings,
                                  const uint16_t *order, struct half *half) {
    struct searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher)
        return NULL;
    const size_t frames = tiles->cell_count + EXTRA_FRAMES;
    searcher->tiles = tiles;
    searcher->settings = settings;
    searcher->order = order;
    searcher->half = half;
    searcher->frames = dlx_allocate(frames, sizeof *searcher->frames);
    searcher->live = dlx_allocate(frames * tiles->vector_count * tiles->words, sizeof(word_vector));
    searcher->moves =
        dlx_allocate(frames * (tiles->shape_count * tiles->size + 1), sizeof *searcher->moves);
    searcher->scratch = dlx_allocate(dlx_learning_scratch_size(tiles), sizeof(float));
    searcher->failures.cell_words = tiles->words;
    searcher->failures.need_words = (tiles->primary_count + 7) / 8;
    searcher->capped_failures = searcher->failures;
    searcher->capped_failures.capped = true;
    if (!searcher->frames || !searcher->live || !searcher->moves || !searcher->scratch) {
        dlx_searcher_free(searcher);
        return NULL;
    }
    return searcher;
}

void dlx_searcher_free(struct searcher *searcher) {
    if (!searcher)
        return;
    for (size_t k = 0; k < MAX_FRAMES; k++)
        dlx_weights_free(searcher->learned[k]);
    dlx_failures_clear(&searcher->failures);
    dlx_failures_clear(&searcher->capped_failures);
    free(searcher->frames);
    free(searcher->live);
    free(searcher->moves);
    free(searcher->scratch);
    free(searcher);
}

void dlx_searcher_begin(struct searcher *searcher, const struct tiling_question *question,
                        const struct learned_weights *learned, int32_t cap, size_t table_bytes) {
    const struct tileset *tiles = searcher->tiles;
    searcher->frames[0] = (struct frame){.region = question->region, .learned = learned};
    memcpy(searcher->live, question->live,
           (size_t)tiles->vector_count * tiles->words * sizeof(word_vector));
    searcher->needs = question->needs;
    searcher->depth = searcher->learned_depth = 0;
    searcher->frames[0].region.allowance = searcher->cap = cap;
    searcher->failures.byte_limit = searcher->half ? table_bytes / 4 : table_bytes;
    searcher->capped_failures.byte_limit = table_bytes - searcher->failures.byte_limit;
}

void dlx_searcher_lower_cap(struct searcher *searcher, int32_t cap) {
    assert(searcher->half && cap >= 0 && cap < searcher->cap);
    for (uint32_t depth = 0; depth <= searcher->depth; depth++)
        searcher->frames[depth].region.allowance -= searcher->cap - cap;
    searcher->cap = cap;
}

void dlx_searcher_sample(const struct searcher *searcher) {
    struct half *half = searcher->half;
    const struct region *region = &searcher->frames[searcher->depth].region;
    uint32_t empty = 0;
    for (uint32_t word = 0; word < searcher->tiles->words; word++)
        empty += count_bits(half->cells[word] & ~region->open[word]);
    for (uint32_t depth = 1; depth < searcher->depth; depth++) {
        const struct move move = searcher->moves[searcher->frames[depth].next - 1];
        if (move.shape == LEAVE_EMPTY)
            continue;
        const struct option_shape *shape = &searcher->tiles->shapes[move.shape];
        const uint32_t covered = cells_within(shape, move.cell, half->cells);
        half->samples.used[move.primary] += (float)covered / (float)shape->size;
        empty -= covered;
    }
    half->samples.used[EMPTY_CELLS] += (float)empty;
    half->samples.charged += (float)(searcher->cap - region->allowance);
    half->samples.count++;
}

size_t dlx_searcher_bytes(const struct tileset *tiles) {
    const size_t frame = sizeof(struct frame) +
                         sizeof(word_vector) * tiles->vector_count * tiles->words +
                         sizeof(struct move) * tiles->shape_count * tiles->size;
    return sizeof(struct searcher) + frame * (tiles->cell_count + EXTRA_FRAMES) +
           dlx_learning_scratch_size(tiles) * sizeof(float);
}

void dlx_searcher_report(struct searcher *searcher, uint32_t depth, struct statistics *statistics) {
    if (!searcher->totals[DLX_STAT_NODES] && !searcher->totals[DLX_STAT_CUT_LEARNED])
        return;
    for (size_t k = 0; k < STATISTIC_COUNT; k++) {
        statistics->totals[k] += searcher->totals[k];
        searcher->totals[k] = 0;
    }
    for (uint32_t level = 0; level < searcher->tiles->cell_count + EXTRA_FRAMES; level++) {
        count_nodes_at(statistics, depth + level, searcher->level_nodes[level]);
        searcher->level_nodes[level] = 0;
    }
}

void dlx_searcher_solution(const struct searcher *searcher, uint32_t *options) {
    uint32_t count = 0;
    for (uint32_t depth = 1; depth <= searcher->depth; depth++) {
        const struct move move = searcher->moves[searcher->frames[depth].next - 1];
        if (move.shape != LEAVE_EMPTY)
            options[count++] =
                searcher->tiles
                    ->option_of_slot[move.shape * searcher->tiles->words * 64 + move.cell];
    }
    assert(searcher->needs.total == 0);
}

/* A guess at the size of a move's subtree, beside its siblings': the less surplus, the smaller. */
static double promise(const struct frame *frame, struct move move) {
    const double kept = 1 - (double)move.cost / (frame->region.surplus + 1), squared = kept * kept;
    return squared * squared * squared * squared;
}

double dlx_searcher_done(const struct searcher *searcher) {
    double done = 0, share = 1;
    for (uint32_t depth = 1; depth <= searcher->depth; depth++) {
        const struct frame *frame = &searcher->frames[depth];
        const uint32_t current = frame->next - (depth < searcher->depth);
        double behind = 0, here = 0, all = 1e-30;
        for (uint32_t k = frame->first; k < frame->end; k++) {
            const double size = promise(frame, searcher->moves[k]);
            behind += k < current ? size : 0;
            here += k == current ? size : 0;
            all += size;
        }
        done += share * behind / all;
        share *= here / all;
    }
    return done;
}
