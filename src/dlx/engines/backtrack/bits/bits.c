#include "dlx/engines/backtrack/bits/bits.h"

#include "base/cpu.h"
#include "dlx/engines/backtrack/bits/words.h"

#include <assert.h>

/* Enough for subtrees of a few hundred options, however little memory is allowed. */
enum { LEAST_BYTES = 128 << 10 };

static void close_bits(void *state) {
    struct bits *bits = state;
    for (size_t words = 0; words <= MAX_WORDS; words++)
        free(bits->numberings[words].members);
    free(bits->word_search.stack.at);
    free(bits->group_of_item);
    free(bits->seen);
    free(bits);
}

static const char *open_bits(const struct links *links, const struct settings *settings,
                             void **state) {
    struct bits *bits = calloc(1, sizeof *bits);
    if (!bits)
        return TOO_LITTLE_MEMORY;
    bits->vectors = settings->vectors && dlx_cpu_has_vectors();
    bits->memo = settings->memo;
    bits->least_options_for_words = settings->thresholds.least_options_for_words;
    bits->group_of_item = dlx_allocate_zeroed(links->item_count, sizeof(uint16_t));
    bits->seen = dlx_allocate_zeroed(words_for(dlx_option_count(links->matrix)), sizeof(uint64_t));
    if (!bits->group_of_item || !bits->seen) {
        close_bits(bits);
        return TOO_LITTLE_MEMORY;
    }
    *state = bits;
    return NULL;
}

/* Each option of a solution uses up some of a column's bound. */
static uint64_t greatest_depth(const struct bits *bits) {
    uint64_t depth = 0;
    for (uint32_t column = 0; column < bits->column_count; column++)
        depth += (uint64_t)bits->bound[column];
    return depth < bits->option_count ? depth : bits->option_count;
}

static bool covers_each_item_once(const struct bits *bits) {
    return has_no_bits(bits->optional, bits->column_words) && !bits->has_counted &&
           bits->group_count == bits->column_count + 1;
}

static const char *pose_bits(void *state, const struct question *question) {
    struct bits *bits = state;
    if (question->in_order && may_branch_on(question->links, question->links->optional))
        return "it would branch on secondary items in another order";
    bits->bytes_allowed = question->memory > LEAST_BYTES ? question->memory : LEAST_BYTES;
    if (!dlx_bits_load(bits, question))
        return "the subtrees have too many options or items";
    if (greatest_depth(bits) > MAX_DEPTH)
        return "the solutions may have too many options";
    bits->goal = question->goal;
    bits->max_empty = question->balance.max_empty;
    bits->depth = question->depth;
    bits->resume_depth = 0;
    bits->has_begun = false;
    bits->subtree++;
    bits->uses_cache = bits->memo && bits->goal == GOAL_COUNT && covers_each_item_once(bits);
    bits->word_search.is_in_use = dlx_words_begin(bits);
    if (bits->word_search.is_in_use)
        return NULL;
    bits->root = dlx_bits_renumber(bits, NULL, NULL, bits->option_count);
    return bits->root ? NULL : TOO_LITTLE_MEMORY;
}

static void report_statistics(struct bits *bits, struct statistics *statistics) {
    statistics->totals[DLX_STAT_NODES] += bits->nodes;
    statistics->totals[DLX_STAT_CUT_STUCK] += bits->dead_ends;
    statistics->totals[DLX_STAT_CUT_MEMO] += bits->cache_hits;
    statistics->occasions[OCCASION_CACHE_HIT] += bits->cache_hits;
    for (uint32_t depth = 0; bits->nodes > 0; depth++) {
        assert(depth <= MAX_DEPTH && bits->level_nodes[depth] <= bits->nodes);
        count_nodes_at(statistics, bits->depth + depth, bits->level_nodes[depth]);
        bits->nodes -= bits->level_nodes[depth];
        bits->level_nodes[depth] = 0;
    }
}

static enum outcome run_bits(void *state, uint64_t work, struct sink *sink) {
    struct bits *bits = state;
    bits->sink = sink;
    bits->solutions = bits->dead_ends = bits->cache_hits = bits->nodes_saved = 0;
    bits->work_limit = bits->work + work;
    const enum outcome outcome =
        bits->word_search.is_in_use ? dlx_words_run(bits) : dlx_bits_search(bits);
    /* The links have counted the root already. */
    bits->nodes -= !bits->has_begun;
    bits->level_nodes[0] -= !bits->has_begun;
    bits->has_begun = true;
    report_statistics(bits, sink->statistics);
    sink->nodes_saved += bits->nodes_saved;
    sink->work += bits->work;
    bits->work = 0;
    return number_add(&sink->count, bits->solutions, NULL, 0) ? outcome : OUTCOME_NO_MEMORY;
}

const struct engine dlx_bits_engine = {.name = "bits",
                                       .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                       .open = open_bits,
                                       .pose = pose_bits,
                                       .run = run_bits,
                                       .close = close_bits};
