/* Setting the bits engine up. */
#include "dlx/engines/backtrack/bits/state.h"

#include "base/cpu.h"

/* Enough for subtrees of a few hundred options, however little memory is allowed. */
enum { LEAST_BYTES = 128 << 10 };

static void close_bits(void *state) {
    struct bits *bits = state;
    for (size_t words = 0; words <= MAX_WORDS; words++)
        free(bits->numberings[words].members);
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

static const char *pose_bits(void *state, const struct question *question) {
    struct bits *bits = state;
    if (question->in_order && may_branch_on(question->links, question->links->optional))
        return "it would branch on secondary items in another order";
    bits->bytes_allowed = question->memory > LEAST_BYTES ? question->memory : LEAST_BYTES;
    if (!dlx_bits_load(bits, question))
        return "the subtrees have too many options or items";
    if (greatest_depth(bits) > MAX_DEPTH)
        return "the solutions may have too many options";
    bits->root = dlx_bits_renumber(bits, NULL, NULL, bits->option_count);
    bits->goal = question->goal;
    bits->max_empty = question->balance.max_empty;
    bits->depth = question->depth;
    bits->resume_depth = 0;
    return bits->root ? NULL : TOO_LITTLE_MEMORY;
}

const struct engine dlx_bits_engine = {.name = "bits",
                                       .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                       .open = open_bits,
                                       .pose = pose_bits,
                                       .run = dlx_bits_run,
                                       .close = close_bits};
