/* The search of the bits engine. It is written once, as `explore`, and compiled for each small
 * number of words, so that the loops over words unroll and the sets stay in registers. */
#include "dlx/bits/state.h"

#include "base/cpu.h"

#include <string.h>

enum {
    POLL_NODES = 4096,
    UNROLLED_WORDS = 4,
    PACKING_COST = 28 /* of one word of one option, in words counted; found by trial */
};

/* Where a search stands. Only the first `words` and `column_words` of the sets are used. */
struct position {
    uint64_t open[MAX_COLUMN_WORDS];
    uint64_t live[MAX_WORDS];
};

typedef void explorer(struct bits *bits, const struct packing *packing, struct position *position,
                      uint32_t depth, int32_t max_empty);

/* What one copy of `explore` is compiled for. */
struct variant {
    size_t words, column_words;
    bool plain, vectors;
    explorer *self;
};

static explorer *explorer_for(uint32_t words, bool plain, bool vectors);

struct branching {
    uint32_t column;
    uint32_t branches; /* 0 at a dead end, UINT32_MAX at a solution */
};

INLINE uint32_t options_left(const struct packing *packing, const struct position *position,
                             uint32_t column, const struct variant variant) {
    const uint64_t *members = packing->members + column * variant.words;
    uint32_t count = 0;
    UNROLLED
    for (size_t word = 0; word < variant.words; word++)
        count += count_bits(members[word] & position->live[word]);
    return count;
}

INLINE int32_t need_of(const struct bits *bits, uint32_t column) {
    return bits->bound[column] > bits->slack[column] ? bits->bound[column] - bits->slack[column]
                                                     : 0;
}

INLINE struct branching choose_plain(const struct packing *packing, const struct position *position,
                                     const struct variant variant) {
    uint32_t best = UINT32_MAX;
    for (uint64_t rest = position->open[0]; rest; rest &= rest - 1) {
        const uint32_t column = lowest_bit(rest);
        const uint32_t key = options_left(packing, position, column, variant) * 64 + column;
        best = key < best ? key : best;
        if (key < 64)
            break;
    }
    return (struct branching){best % 64, best == UINT32_MAX ? best : best / 64};
}

/* Also closes the columns that have no option left and need none. Each optional one among them
 * uses up a max_empty: by the area weighing, no solution leaves more than `max_empty` of them
 * empty. */
INLINE struct branching choose(struct bits *bits, const struct packing *packing,
                               struct position *position, int32_t *max_empty,
                               const struct variant variant) {
    uint32_t best = UINT32_MAX;
    for (uint32_t word = 0; word < variant.column_words; word++) {
        const uint64_t unusual = bits->optional[word] | bits->counted[word];
        for (uint64_t rest = position->open[word]; rest; rest &= rest - 1) {
            const uint32_t column = word * 64 + lowest_bit(rest);
            const int32_t left = (int32_t)options_left(packing, position, column, variant);
            int32_t branches = left;
            if (unusual >> column % 64 & 1) {
                const bool optional = has_bit(bits->optional, column);
                const int32_t need = optional ? *max_empty == 0 : need_of(bits, column);
                if (left == 0 && need == 0) {
                    clear_bit(position->open, column);
                    *max_empty -= optional;
                    continue;
                }
                branches = left - need + 1;
            }
            if (branches <= 0)
                return (struct branching){column, 0};
            const uint32_t key = (uint32_t)branches * MAX_COLUMNS + column;
            best = key < best ? key : best;
        }
    }
    return (struct branching){best % MAX_COLUMNS, best == UINT32_MAX ? best : best / MAX_COLUMNS};
}

INLINE void take(const struct bits *bits, const struct packing *packing, uint32_t option,
                 const struct position *from, struct position *to, const struct variant variant) {
    const uint64_t *clashes = packing->clashes + option * variant.words;
    const uint64_t *columns = packing->columns_of + option * variant.column_words;
    UNROLLED
    for (size_t word = 0; word < variant.words; word++)
        to->live[word] = from->live[word] & ~clashes[word];
    for (size_t word = 0; word < variant.column_words; word++)
        to->open[word] =
            from->open[word] & ~(columns[word] & ~(variant.plain ? 0 : bits->counted[word]));
}

/* Gives the option's counted columns `change` more room; those left with none lose their options.
 */
INLINE void count_uses(struct bits *bits, const struct packing *packing, uint32_t option,
                       struct position *position, int32_t change, const struct variant variant) {
    const uint64_t *columns = packing->columns_of + option * variant.column_words;
    for (uint32_t word = 0; !variant.plain && word < variant.column_words; word++)
        for (uint64_t rest = columns[word] & bits->counted[word]; rest; rest &= rest - 1) {
            const uint32_t column = word * 64 + lowest_bit(rest);
            bits->bound[column] += change;
            for (size_t k = 0; bits->bound[column] == 0 && k < variant.words; k++)
                position->live[k] &= ~packing->members[column * variant.words + k];
        }
}

static void poll(struct bits *bits) {
    const struct bits_job *job = bits->job;
    const uint64_t fresh = bits->nodes - job->nodes;
    job->statistics->totals[DLX_STAT_NODES] += fresh;
    job->statistics->totals[DLX_STAT_BITS_NODES] += fresh;
    bits->job->nodes = bits->nodes;
    if (bits->outcome != BITS_FINISHED || bits->nodes < bits->next_poll)
        return;
    bits->next_poll = bits->nodes + POLL_NODES;
    if (bits->nodes > job->node_budget)
        bits->outcome = BITS_GAVE_UP;
    else if (!job->poll.go_on(job->poll.context))
        bits->outcome = BITS_STOPPED;
}

static void keep_solution(struct bits *bits, uint32_t depth) {
    for (uint32_t k = 0; k < depth; k++)
        bits->job->solution[k] = bits->options[bits->path[k]];
    bits->job->solution_size = depth;
    bits->outcome = BITS_FOUND;
}

static void fill_live(struct position *position, uint32_t words, uint32_t count) {
    for (uint32_t word = 0; word < words; word++)
        position->live[word] =
            count >= word * 64 + 64 ? UINT64_MAX : (UINT64_C(1) << count % 64) - 1;
}

/* Packs the live options into fewer words and goes on there, if the subtree is likely to be large
 * enough to repay that. */
INLINE bool explore_repacked(struct bits *bits, const struct packing *packing,
                             struct position *position, uint32_t depth, int32_t max_empty,
                             uint32_t open_count, const struct variant variant) {
    uint32_t count = 0;
    for (size_t word = 0; word < variant.words; word++)
        count += count_bits(position->live[word]);
    const uint32_t words = words_for(count);
    const uint64_t saving =
        (uint64_t)bits->typical[open_count] * open_count * (variant.words - words);
    if (saving <= (uint64_t)count * (words + 2) * PACKING_COST)
        return false;
    const struct packing *smaller = dlx_bits_pack(bits, packing, position->live, count);
    if (!smaller)
        return false;
    fill_live(position, words, count);
    /* The node is about to be visited a second time. */
    bits->nodes--;
    bits->level_nodes[depth]--;
    explorer_for(words, variant.plain, variant.vectors)(bits, smaller, position, depth, max_empty);
    return true;
}

/* Tries a column's options in turn. Each is out of `live` for those that follow, so when the last
 * branch is to take none, the position is ready for it. */
INLINE void branch(struct bits *bits, const struct packing *packing, struct position *position,
                   uint32_t depth, int32_t max_empty, struct branching branching,
                   const struct variant variant) {
    const uint64_t *members = packing->members + branching.column * variant.words;
    struct position child;
    for (uint32_t word = 0; word < variant.words; word++)
        for (uint64_t rest = members[word] & position->live[word]; rest; rest &= rest - 1) {
            const uint32_t option = word * 64 + lowest_bit(rest);
            bits->path[depth] = packing->options[option];
            take(bits, packing, option, position, &child, variant);
            count_uses(bits, packing, option, &child, -1, variant);
            variant.self(bits, packing, &child, depth + 1, max_empty);
            count_uses(bits, packing, option, &child, 1, variant);
            if (bits->outcome != BITS_FINISHED || (!variant.plain && --branching.branches == 0))
                return;
            if (!variant.plain)
                clear_bit(position->live, option);
        }
    if (!variant.plain)
        variant.self(bits, packing, position, depth, max_empty);
}

INLINE uint32_t only_option(const struct packing *packing, const struct position *position,
                            uint32_t column, const struct variant variant) {
    const uint64_t *members = packing->members + column * variant.words;
    uint32_t option = 0;
    UNROLLED
    for (uint32_t word = 0; word < variant.words; word++) {
        const uint64_t found = members[word] & position->live[word];
        option = found ? word * 64 + lowest_bit(found) : option;
    }
    return option;
}

INLINE void explore(struct bits *bits, const struct packing *packing, struct position *position,
                    uint32_t depth, int32_t max_empty, const struct variant variant) {
    struct branching branching;
    for (;; depth++) {
        bits->nodes++;
        bits->level_nodes[depth]++;
        branching = variant.plain ? choose_plain(packing, position, variant)
                                  : choose(bits, packing, position, &max_empty, variant);
        if (!variant.plain || branching.branches != 1)
            break;
        const uint32_t option = only_option(packing, position, branching.column, variant);
        bits->path[depth] = packing->options[option];
        take(bits, packing, option, position, position, variant);
    }
    if (branching.branches == 0) {
        bits->dead_ends++;
        return;
    }
    if (branching.branches == UINT32_MAX) {
        bits->solutions++;
        if (bits->job->solution)
            keep_solution(bits, depth);
        return;
    }
    if (!variant.plain && depth == BITS_MAX_DEPTH)
        bits->outcome = BITS_GAVE_UP;
    if (bits->nodes >= bits->next_poll)
        poll(bits);
    if (bits->outcome != BITS_FINISHED)
        return;
    if (variant.words == 1) {
        branch(bits, packing, position, depth, max_empty, branching, variant);
        return;
    }
    uint32_t open_count = 0;
    for (size_t word = 0; word < variant.column_words; word++)
        open_count += count_bits(position->open[word]);
    const uint64_t before = bits->nodes;
    if (!explore_repacked(bits, packing, position, depth, max_empty, open_count, variant))
        branch(bits, packing, position, depth, max_empty, branching, variant);
    uint32_t *typical = &bits->typical[open_count];
    *typical = (uint32_t)((*typical * UINT64_C(15) + (bits->nodes - before) + 8) / 16);
}

/* 0 words stands for any number. */
#define EXPLORER(name, target, word_count, is_plain, has_vectors)                                  \
    target static void name(struct bits *bits, const struct packing *packing,                      \
                            struct position *position, uint32_t depth, int32_t max_empty) {        \
        explore(bits, packing, position, depth, max_empty,                                         \
                (struct variant){(word_count) ? (word_count) : packing->words,                     \
                                 (is_plain) ? 1 : bits->column_words, is_plain, has_vectors,       \
                                 name});                                                           \
    }
#define EXPLORERS(words)                                                                           \
    EXPLORER(general_##words, , words, false, false)                                               \
    EXPLORER(plain_##words, , words, true, false)                                                  \
    EXPLORER(general_vectors_##words, FOR_VECTORS, words, false, true)                             \
    EXPLORER(plain_vectors_##words, FOR_VECTORS, words, true, true)
#define EXPLORER_ROW(words)                                                                        \
    {                                                                                              \
        {general_##words, plain_##words}, {                                                        \
            general_vectors_##words, plain_vectors_##words                                         \
        }                                                                                          \
    }

EXPLORERS(0)
EXPLORERS(1)
EXPLORERS(2)
EXPLORERS(3)
EXPLORERS(4)

static explorer *explorer_for(uint32_t words, bool plain, bool vectors) {
    static explorer *const explorers[UNROLLED_WORDS + 1][2][2] = {
        EXPLORER_ROW(0), EXPLORER_ROW(1), EXPLORER_ROW(2), EXPLORER_ROW(3), EXPLORER_ROW(4)};
    return explorers[words <= UNROLLED_WORDS ? words : 0][vectors][plain];
}

enum bits_outcome dlx_bits_search(struct bits *bits, struct bits_job *job) {
    const struct packing *packing =
        dlx_bits_load(bits, job) ? dlx_bits_pack(bits, NULL, NULL, bits->option_count) : NULL;
    if (!packing)
        return BITS_GAVE_UP;
    struct position position = {0};
    fill_live(&position, packing->words, bits->option_count);
    for (uint32_t column = 0; column < bits->column_count; column++)
        set_bit(position.open, column);
    bits->job = job;
    bits->outcome = BITS_FINISHED;
    bits->nodes = bits->solutions = bits->dead_ends = 0;
    bits->next_poll = POLL_NODES;
    explorer_for(packing->words, bits->plain,
                 job->vectors && bits->has_vectors)(bits, packing, &position, 0, job->max_empty);

    /* The links have counted the root already. */
    bits->nodes--;
    bits->level_nodes[0]--;
    bits->next_poll = UINT64_MAX;
    poll(bits);
    job->solutions = bits->solutions;
    job->statistics->totals[DLX_STAT_CUT_STUCK] += bits->dead_ends;
    for (uint32_t depth = 0; depth <= BITS_MAX_DEPTH && (!depth || bits->level_nodes[depth]);
         depth++) {
        count_nodes_at(job->statistics, job->depth + depth, bits->level_nodes[depth]);
        bits->level_nodes[depth] = 0;
    }
    return bits->outcome;
}
