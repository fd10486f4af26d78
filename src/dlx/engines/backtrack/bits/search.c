/* The search of the bits engine. It is written once, as `explore`, and compiled for each small
 * number of words, so that the loops over words unroll and the sets stay in registers. */
#include "dlx/engines/backtrack/bits/state.h"

#include "base/cpu.h"

#include <assert.h>
#include <string.h>

enum {
    WORK_PER_NODE = 14,
    WORK_PER_SOLUTION = 20,
    RENUMBERING_COST = 28 /* of one word of one option, in words counted; found by trial */
};

/* Where a search stands. Only the first `words` and `column_words` of the sets are used. */
struct position {
    uint64_t open[MAX_COLUMN_WORDS];
    uint64_t live[MAX_WORDS];
};

typedef void explorer(struct bits *bits, const struct numbering *numbering,
                      struct position *position, uint32_t depth, int32_t max_empty);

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

INLINE uint32_t options_left(const struct numbering *numbering, const struct position *position,
                             uint32_t column, const struct variant variant) {
    const uint64_t *members = numbering->members + column * variant.words;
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

INLINE void take(struct bits *bits, const struct numbering *numbering, uint32_t option,
                 const struct position *from, struct position *to, const struct variant variant) {
    const uint64_t *clashes = numbering->clashes + option * variant.words;
    const uint64_t *columns = numbering->columns_of + option * variant.column_words;
    if (variant.words > UNROLLED_WORDS && !has_bit(clashes, option)) {
        fill_clashes(bits, numbering, option, variant.words);
        bits->work += WORK_PER_NODE + 2 * variant.words;
    }
    UNROLLED
    for (size_t word = 0; word < variant.words; word++)
        to->live[word] = from->live[word] & ~clashes[word];
    for (size_t word = 0; word < variant.column_words; word++)
        to->open[word] =
            from->open[word] & ~(columns[word] & ~(variant.plain ? 0 : bits->counted[word]));
}

INLINE uint32_t only_option(const struct numbering *numbering, const struct position *position,
                            uint32_t column, const struct variant variant) {
    const uint64_t *members = numbering->members + column * variant.words;
    uint32_t option = 0;
    UNROLLED
    for (uint32_t word = 0; word < variant.words; word++) {
        const uint64_t found = members[word] & position->live[word];
        option = found ? word * 64 + lowest_bit(found) : option;
    }
    return option;
}

/* Goes one level down, by the only option that a column has left. */
INLINE void take_forced(struct bits *bits, const struct numbering *numbering,
                        struct position *position, uint32_t column, uint32_t *depth,
                        const struct variant variant) {
    const uint32_t option = only_option(numbering, position, column, variant);
    bits->path[(*depth)++] = numbering->options[option];
    take(bits, numbering, option, position, position, variant);
    bits->nodes++;
    bits->level_nodes[*depth]++;
    bits->work += WORK_PER_NODE;
}

INLINE struct branching choose_plain(const struct numbering *numbering,
                                     const struct position *position,
                                     const struct variant variant) {
    uint32_t best = UINT32_MAX;
    for (uint64_t rest = position->open[0]; rest; rest &= rest - 1) {
        const uint32_t column = lowest_bit(rest);
        const uint32_t key = options_left(numbering, position, column, variant) * 64 + column;
        best = key < best ? key : best;
        if (key < 64)
            break;
    }
    return (struct branching){best % 64, best == UINT32_MAX ? best : best / 64};
}

/* Also closes the columns that have no option left and need none. Each optional one among them
 * stays empty, and by the area weighing no solution leaves more than `max_empty` of them so.
 *
 * With many columns one pass finds many forced moves, so they are made on the way; their order does
 * not change where they end. If `depth` has grown, the choice is out of date. */
INLINE struct branching choose(struct bits *bits, const struct numbering *numbering,
                               struct position *position, uint32_t *depth, int32_t *max_empty,
                               const struct variant variant) {
    uint32_t best = UINT32_MAX;
    for (uint32_t word = 0; word < variant.column_words; word++) {
        const uint64_t unusual = bits->optional[word] | bits->counted[word];
        for (uint64_t rest = position->open[word]; rest; rest &= rest - 1) {
            const uint32_t column = word * 64 + lowest_bit(rest);
            const int32_t left = (int32_t)options_left(numbering, position, column, variant);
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
            if (branches == 1 && !bits->has_counted) {
                take_forced(bits, numbering, position, column, depth, variant);
                rest &= position->open[word] | UINT64_C(1) << column % 64;
                continue;
            }
            const uint32_t key = (uint32_t)branches * MAX_COLUMNS + column;
            best = key < best ? key : best;
        }
    }
    return (struct branching){best % MAX_COLUMNS, best == UINT32_MAX ? best : best / MAX_COLUMNS};
}

/* Gives the option's counted columns a bound `change` higher; those left with 0 lose their options.
 */
INLINE void count_uses(struct bits *bits, const struct numbering *numbering, uint32_t option,
                       struct position *position, int32_t change, const struct variant variant) {
    const uint64_t *columns = numbering->columns_of + option * variant.column_words;
    for (uint32_t word = 0; !variant.plain && word < variant.column_words; word++)
        for (uint64_t rest = columns[word] & bits->counted[word]; rest; rest &= rest - 1) {
            const uint32_t column = word * 64 + lowest_bit(rest);
            bits->bound[column] += change;
            for (size_t k = 0; bits->bound[column] == 0 && k < variant.words; k++)
                position->live[k] &= ~numbering->members[column * variant.words + k];
        }
}

static void unwind(struct bits *bits, enum outcome outcome) {
    bits->unwinding = true;
    bits->outcome = outcome;
}

static void report_solution(struct bits *bits, uint32_t depth) {
    uint32_t *solution = new_solution(bits->sink, depth);
    for (uint32_t k = 0; solution && k < depth; k++)
        solution[k] = bits->options[bits->path[k]];
    bits->work += WORK_PER_SOLUTION + 4 * depth;
    if (!solution || bits->goal == GOAL_ONE)
        unwind(bits, solution ? OUTCOME_FINISHED : OUTCOME_NO_MEMORY);
    else if (is_full(bits->sink))
        bits->work_limit = 0;
}

/* The recursion pauses by returning, with `path` leading to the branch that it was about to take.
 * To go on, it follows that path down again, and passes over the options before it. */
static void pause_before(struct bits *bits, uint32_t depth) {
    bits->resume_depth = depth + 1;
    unwind(bits, OUTCOME_PAUSED);
}

/* The nodes on the path were counted before, and the way down should not eat up the turn. */
static void finish_resuming(struct bits *bits) {
    memset(bits->level_nodes, 0, bits->resume_depth * sizeof *bits->level_nodes);
    bits->resume_depth = 0;
    bits->nodes = 0;
    bits->work_limit += bits->work;
}

/* Whether to go into the branch that takes `option`, which is a number in the subproblem. */
INLINE bool enters(struct bits *bits, uint32_t depth, uint16_t option) {
    if (__builtin_expect(bits->resume_depth != 0, 0)) {
        if (option != bits->path[depth])
            return false;
        if (depth + 1 == bits->resume_depth)
            finish_resuming(bits);
        return true;
    }
    bits->path[depth] = option;
    if (__builtin_expect(bits->work > bits->work_limit, 0))
        pause_before(bits, depth);
    return !bits->unwinding;
}

static void fill_live(struct position *position, uint32_t words, uint32_t count) {
    for (uint32_t word = 0; word < words; word++)
        position->live[word] =
            count >= word * 64 + 64 ? UINT64_MAX : (UINT64_C(1) << count % 64) - 1;
}

/* Renumbers the live options to fill fewer words and goes on there, if the subtree is likely to be
 * large enough to repay that. */
INLINE bool explore_renumbered(struct bits *bits, const struct numbering *numbering,
                               struct position *position, uint32_t depth, int32_t max_empty,
                               uint32_t open_count, const struct variant variant) {
    uint32_t count = 0;
    for (size_t word = 0; word < variant.words; word++)
        count += count_bits(position->live[word]);
    const uint32_t words = words_for(count);
    const uint64_t saving =
        (uint64_t)bits->typical[open_count] * open_count * (variant.words - words);
    if (saving <= (uint64_t)count * (words + 2) * RENUMBERING_COST)
        return false;
    const struct numbering *smaller = dlx_bits_renumber(bits, numbering, position->live, count);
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
INLINE void branch(struct bits *bits, const struct numbering *numbering, struct position *position,
                   uint32_t depth, int32_t max_empty, struct branching branching,
                   const struct variant variant) {
    const uint64_t *members = numbering->members + branching.column * variant.words;
    struct position child;
    for (uint32_t word = 0; word < variant.words; word++)
        for (uint64_t rest = members[word] & position->live[word]; rest; rest &= rest - 1) {
            const uint32_t option = word * 64 + lowest_bit(rest);
            if (enters(bits, depth, numbering->options[option])) {
                take(bits, numbering, option, position, &child, variant);
                count_uses(bits, numbering, option, &child, -1, variant);
                variant.self(bits, numbering, &child, depth + 1, max_empty);
                count_uses(bits, numbering, option, &child, 1, variant);
            }
            if (bits->unwinding || (!variant.plain && --branching.branches == 0))
                return;
            if (!variant.plain)
                clear_bit(position->live, option);
        }
    if (!variant.plain)
        variant.self(bits, numbering, position, depth, max_empty);
}

INLINE uint32_t count_open(const struct position *position, const struct variant variant) {
    uint32_t count = 0;
    for (size_t word = 0; word < variant.column_words; word++)
        count += count_bits(position->open[word]);
    return count;
}

INLINE void expand(struct bits *bits, const struct numbering *numbering, struct position *position,
                   uint32_t depth, int32_t max_empty, struct branching branching,
                   uint32_t open_count, const struct variant variant) {
    if (variant.words == 1) {
        branch(bits, numbering, position, depth, max_empty, branching, variant);
        return;
    }
    const uint64_t before = bits->resume_depth ? 0 : bits->nodes;
    if (!explore_renumbered(bits, numbering, position, depth, max_empty, open_count, variant))
        branch(bits, numbering, position, depth, max_empty, branching, variant);
    uint32_t *typical = &bits->typical[open_count];
    if (!bits->unwinding || bits->nodes - before > *typical)
        *typical = (uint32_t)((*typical * UINT64_C(15) + (bits->nodes - before) + 8) / 16);
}

INLINE struct cached_count *slot_for(struct bits *bits, const struct position *position,
                                     const struct variant variant) {
    return &bits->cache[hash_words(position->open, variant.column_words) >> (64 - CACHE_BITS)];
}

INLINE bool recall(struct bits *bits, const struct cached_count *slot,
                   const struct position *position, const struct variant variant) {
    if (slot->subtree != bits->subtree ||
        !same_words(slot->open, position->open, variant.column_words))
        return false;
    bits->cache_hits++;
    bits->solutions += slot->solutions;
    bits->nodes_saved += slot->nodes;
    return true;
}

/* Each solution is a node. Keeping both below 2^32 also keeps a turn's sums from overflowing. */
INLINE void remember(const struct bits *bits, struct cached_count *slot,
                     const struct position *position, uint64_t solutions, uint64_t nodes,
                     const struct variant variant) {
    if (nodes > UINT32_MAX)
        return;
    slot->subtree = bits->subtree;
    slot->solutions = (uint32_t)solutions;
    slot->nodes = (uint32_t)nodes;
    for (size_t word = 0; word < variant.column_words; word++)
        slot->open[word] = position->open[word];
}

INLINE void explore(struct bits *bits, const struct numbering *numbering, struct position *position,
                    uint32_t depth, int32_t max_empty, const struct variant variant) {
    struct branching branching;
    uint32_t open_count, depth_before;
    bits->nodes++;
    bits->level_nodes[depth]++;
    bits->work += WORK_PER_NODE;
    do {
        depth_before = depth;
        open_count = count_open(position, variant);
        bits->work += open_count * (variant.words + (variant.plain ? 1 : 8)) / 3;
        branching = variant.plain ? choose_plain(numbering, position, variant)
                                  : choose(bits, numbering, position, &depth, &max_empty, variant);
        if (variant.plain && branching.branches == 1)
            take_forced(bits, numbering, position, branching.column, &depth, variant);
    } while (depth != depth_before && branching.branches != 0);
    if (branching.branches == 0) {
        bits->dead_ends++;
        return;
    }
    if (branching.branches == UINT32_MAX) {
        bits->solutions++;
        if (bits->goal != GOAL_COUNT)
            report_solution(bits, depth);
        return;
    }
    assert(depth < MAX_DEPTH);
    /* On the way back down after a pause, only a part of the node is left to count. */
    const bool caches = bits->uses_cache && !bits->resume_depth;
    struct cached_count *slot = caches ? slot_for(bits, position, variant) : NULL;
    if (slot && recall(bits, slot, position, variant))
        return;
    const uint64_t solutions = bits->solutions, nodes = bits->nodes + bits->nodes_saved;
    expand(bits, numbering, position, depth, max_empty, branching, open_count, variant);
    if (slot && !bits->unwinding)
        remember(bits, slot, position, bits->solutions - solutions,
                 bits->nodes + bits->nodes_saved - nodes, variant);
}

/* 0 words stands for any number. */
#define EXPLORER(name, target, word_count, is_plain, has_vectors)                                  \
    target static void name(struct bits *bits, const struct numbering *numbering,                  \
                            struct position *position, uint32_t depth, int32_t max_empty) {        \
        explore(bits, numbering, position, depth, max_empty,                                       \
                (struct variant){(word_count) ? (word_count) : numbering->words,                   \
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

enum outcome dlx_bits_search(struct bits *bits) {
    struct position position = {0};
    fill_live(&position, bits->root->words, bits->option_count);
    for (uint32_t column = 0; column < bits->column_count; column++)
        set_bit(position.open, column);
    bits->unwinding = false;
    bits->outcome = OUTCOME_FINISHED;
    explorer_for(bits->root->words, bits->plain, bits->vectors)(bits, bits->root, &position, 0,
                                                                bits->max_empty);
    return bits->outcome;
}
