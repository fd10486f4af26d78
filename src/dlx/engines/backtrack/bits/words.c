#include "dlx/engines/backtrack/bits/words.h"

#include "base/cpu.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { LANES = 4, COUNT_DIGITS = 6, WORK_PER_NODE = 12, WORK_PER_SOLUTION = 20 };

/* A list is followed by zeros, so that it can be read in whole vectors. */
typedef uint64_t lanes __attribute__((vector_size(8 * LANES), aligned(8), may_alias));
#define LANES_AT(words) (*(lanes *)(words))
#define OTHER_LANES(four, nearest)                                                                 \
    ((nearest) ? (lanes){(four)[1], (four)[0], (four)[3], (four)[2]}                               \
               : (lanes){(four)[2], (four)[3], (four)[0], (four)[1]})

INLINE uint64_t any_lane(const lanes *four) {
    return ((*four)[0] | (*four)[1]) | ((*four)[2] | (*four)[3]);
}

/* ---- From options to words, and back ---- */

/* The place in `by_hash` that has this word's option, or else the vacant one for it. */
static uint16_t *place_of(struct word_search *search, uint64_t word) {
    size_t place = hash_step(0, word) & search->hash_mask;
    while (search->by_hash[place] && search->stack.at[search->by_hash[place] - 1] != word)
        place = (place + 1) & search->hash_mask;
    return &search->by_hash[place];
}

/* False if two options have the same word, so that a solution would not tell which it has. */
static bool index_words(struct word_search *search, uint32_t count) {
    for (search->hash_mask = 1; search->hash_mask < 2 * count - 1;)
        search->hash_mask = 2 * search->hash_mask + 1;
    memset(search->by_hash, 0, (search->hash_mask + 1) * sizeof *search->by_hash);
    for (uint32_t option = 0; option < count; option++) {
        uint16_t *place = place_of(search, search->stack.at[option]);
        if (*place)
            return false;
        *place = (uint16_t)(option + 1);
    }
    return true;
}

/* The root is reached by the one branch of a level above it, which takes nothing. */
bool dlx_words_begin(struct bits *bits) {
    struct word_search *search = &bits->word_search;
    const uint32_t count = bits->option_count, nobody = bits->column_count;
    const size_t most_bytes = (size_t)(nobody + 3) * (count + LANES) * sizeof(uint64_t);
    search->stack.count = 0;
    if (!bits->plain || bits->group_count > 65 || count < bits->least_options_for_words ||
        bits->bytes_held + most_bytes > bits->bytes_allowed ||
        !ARRAY_RESERVE(search->stack, count + LANES))
        return false;
    uint64_t *words = search->stack.at;
    for (uint32_t option = 0; option < count; option++) {
        uint64_t word = 0;
        for (uint32_t k = bits->use_ends[option]; k < bits->use_ends[option + 1]; k++) {
            const struct use use = bits->uses[k];
            if (use.compatible != nobody)
                return false;
            word |= UINT64_C(1) << (use.group - (use.group > nobody));
        }
        words[option] = word;
    }
    LANES_AT(words + count) = (lanes){0};
    search->levels[0] = (struct word_level){.open = UINT64_MAX >> (64 - nobody),
                                            .count = count,
                                            .next = count + LANES - 1,
                                            .end = count + LANES};
    search->level_count = 1;
    bits->work += bits->use_ends[count] + 2 * (uint64_t)count;
    return bits->goal == GOAL_COUNT || index_words(search, count);
}

static enum outcome report_solution(struct bits *bits, uint32_t depth) {
    struct word_search *search = &bits->word_search;
    uint32_t *solution = new_solution(bits->sink, depth);
    if (!solution)
        return OUTCOME_NO_MEMORY;
    for (uint32_t k = 0; k < depth; k++)
        solution[k] = bits->options[*place_of(search, search->path[k + 1]) - 1];
    bits->work += WORK_PER_SOLUTION + 6 * depth;
    if (is_full(bits->sink))
        bits->work_limit = 0;
    return bits->goal == GOAL_ONE ? OUTCOME_FINISHED : OUTCOME_PAUSED;
}

/* ---- Passes over a list ---- */

struct holders {
    uint64_t some, several; /* the items that have an option, and those that have two or more */
};

/* Of the options that do not clash with `taken`. */
INLINE struct holders holders_left(const uint64_t *list, uint32_t count, uint64_t taken) {
    lanes some = {0}, several = {0};
    for (uint32_t k = 0; k < count; k += LANES) {
        const lanes words = LANES_AT(list + k), left = words & (lanes)((words & taken) == 0);
        several |= some & left;
        some |= left;
    }
    const uint64_t low = some[0] | some[1], high = some[2] | some[3];
    return (struct holders){low | high, any_lane(&several) | (some[0] & some[1]) |
                                            (some[2] & some[3]) | (low & high)};
}

/* Copies the words that share a bit with `items`, or else those that do not, and returns how many.
 * It may write LANES words past them, and `to` may be `from`. */
typedef uint32_t filter(const uint64_t *from, uint32_t count, uint64_t items, bool sharing,
                        uint64_t *to);

INLINE uint32_t filter_one_by_one(const uint64_t *from, uint32_t count, uint64_t items,
                                  bool sharing, uint64_t *to) {
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        const uint64_t word = to[kept] = from[k];
        kept += ((word & items) != 0) == sharing;
    }
    return kept;
}

#ifdef __x86_64__
/* By the set of lanes to keep: the half words that move to the front, a hex digit each. */
static const uint32_t packings[1 << LANES] = {
    0,    0x10,   0x32,   0x3210,   0x54,   0x5410,   0x5432,   0x543210,
    0x76, 0x7610, 0x7632, 0x763210, 0x7654, 0x765410, 0x765432, 0x76543210};

FOR_VECTORS INLINE uint32_t filter_with_vectors(const uint64_t *from, uint32_t count,
                                                uint64_t items, bool sharing, uint64_t *to) {
    const __m256i digits = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    uint32_t kept = 0, k = 0;
    for (; k < count; k += LANES) {
        const lanes words = LANES_AT(from + k);
        const uint32_t apart = (uint32_t)_mm256_movemask_pd((__m256d)((words & items) == 0));
        const uint32_t wanted = sharing ? apart ^ 15 : apart;
        const __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32((int)packings[wanted]), digits);
        LANES_AT(to + kept) = (lanes)_mm256_permutevar8x32_epi32((__m256i)words, order);
        kept += count_bits(wanted);
    }
    return sharing ? kept : kept - (k - count); /* less the zeros */
}
#else
#define filter_with_vectors filter_one_by_one
#endif

INLINE uint64_t only_holder(const uint64_t *list, uint32_t count, uint64_t item) {
    lanes found = {0};
    for (uint32_t k = 0; k < count; k += LANES)
        found |= LANES_AT(list + k) & (lanes)((LANES_AT(list + k) & item) != 0);
    return any_lane(&found);
}

static uint64_t fewest_one_by_one(const uint64_t *list, uint32_t count, uint64_t open) {
    uint32_t counts[64] = {0}, best = lowest_bit(open);
    for (uint32_t k = 0; k < count; k++)
        for (uint64_t rest = list[k]; rest; rest &= rest - 1)
            counts[lowest_bit(rest)]++;
    for (; open; open &= open - 1)
        best = counts[lowest_bit(open)] < counts[best] ? lowest_bit(open) : best;
    return UINT64_C(1) << best;
}

/* The first open item with the fewest options. All items are counted at once, in binary: digits[n]
 * has bit n of each count, except that the last stays set once a count has reached it. */
INLINE uint64_t fewest(const uint64_t *list, uint32_t count, uint64_t open) {
    enum { LAST = COUNT_DIGITS - 1 };
    lanes digits[COUNT_DIGITS] = {{0}};
    for (uint32_t k = 0; k < count; k += LANES) {
        lanes carry = LANES_AT(list + k);
        UNROLLED
        for (size_t n = 0; n < LAST; n++) {
            digits[n] ^= carry;
            carry &= ~digits[n];
        }
        digits[LAST] |= carry;
    }
    /* Twice, add to each lane another, so that the first holds them all. */
    UNROLLED
    for (size_t fold = 0; fold < 2; fold++) {
        lanes carry = {0};
        UNROLLED
        for (size_t n = 0; n < LAST; n++) {
            const lanes own = digits[n], other = OTHER_LANES(own, fold);
            digits[n] = own ^ other ^ carry;
            carry = (own & other) | (carry & (own | other));
        }
        digits[LAST] |= OTHER_LANES(digits[LAST], fold) | carry;
    }
    uint64_t best = open & ~digits[LAST][0];
    if (!best)
        return fewest_one_by_one(list, count, open);
    UNROLLED
    for (size_t n = LAST; n > 0; n--)
        best = best & ~digits[n - 1][0] ? best & ~digits[n - 1][0] : best;
    return best & -best;
}

/* ---- The search ---- */

/* Takes a level's next branch, and the forced moves after it. If a choice is left, that becomes the
 * next level, with its list and then its branches on the stack. */
INLINE enum outcome take_branch(struct bits *bits, struct word_level *level, filter *keep) {
    struct word_search *search = &bits->word_search;
    search->stack.count = level->end;
    if (!ARRAY_RESERVE(search->stack, 2 * ((size_t)level->count + LANES)))
        return OUTCOME_NO_MEMORY;
    const uint64_t *list = search->stack.at + level->first;
    uint64_t *const own = search->stack.at + level->end;
    uint64_t taken = search->stack.at[level->next++], open = level->open;
    for (uint32_t depth = level->depth, count = level->count;; depth++, list = own) {
        search->path[depth] = taken;
        bits->nodes++;
        bits->level_nodes[depth]++;
        bits->work += WORK_PER_NODE + count / 6;
        open &= ~taken;
        if (!open) {
            bits->solutions++;
            return bits->goal == GOAL_COUNT ? OUTCOME_PAUSED : report_solution(bits, depth);
        }
        const struct holders holders = holders_left(list, count, taken);
        if (open & ~holders.some) {
            bits->dead_ends++;
            return OUTCOME_PAUSED;
        }
        bits->work += WORK_PER_NODE + count / 4;
        count = keep(list, count, taken, false, own);
        LANES_AT(own + count) = (lanes){0};
        const uint64_t forced = open & ~holders.several;
        if (forced) {
            taken = only_holder(own, count, forced & -forced);
            continue;
        }
        const uint32_t start = level->end + count + LANES,
                       branches = keep(own, count, fewest(own, count, open), true,
                                       search->stack.at + start);
        bits->work += 2 * WORK_PER_NODE + count / 2;
        search->levels[search->level_count++] =
            (struct word_level){open, level->end, count, start, start + branches, depth + 1};
        return OUTCOME_PAUSED;
    }
}

INLINE enum outcome run(struct bits *bits, filter *keep) {
    struct word_search *search = &bits->word_search;
    enum outcome outcome = OUTCOME_PAUSED;
    while (outcome == OUTCOME_PAUSED && search->level_count && bits->work <= bits->work_limit) {
        struct word_level *level = &search->levels[search->level_count - 1];
        if (level->next == level->end)
            search->level_count--;
        else
            outcome = take_branch(bits, level, keep);
    }
    return search->level_count ? outcome : OUTCOME_FINISHED;
}

FOR_VECTORS static enum outcome run_with_vectors(struct bits *bits) {
    return run(bits, filter_with_vectors);
}

enum outcome dlx_words_run(struct bits *bits) {
    return bits->vectors ? run_with_vectors(bits) : run(bits, filter_one_by_one);
}
