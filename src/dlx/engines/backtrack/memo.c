#include "dlx/engines/backtrack/memo.h"

#include <assert.h>
#include <pthread.h>
#include <string.h>

enum {
    MAX_SHARDS = 64,
    LEAST_SHARD_BYTES = 1 << 20,
    RANKS = 256,
    RANKS_PER_AGE = 2 /* outliving one round of forgetting takes four times the work */
};

/* A record is this header, the key, and the high digits of the count. */
struct header {
    uint64_t low;
    float nodes;
    uint32_t hash, high_count;
    uint16_t log_work, age; /* rounds of forgetting since it was last used */
};
enum { HEADER_WORDS = sizeof(struct header) / sizeof(uint64_t) };

struct slot {
    uint32_t hash;
    uint32_t record; /* its offset in `records`, plus 1; 0 in a vacant slot */
};

struct shard {
    pthread_mutex_t lock;
    ARRAY(uint64_t) records;
    struct slot *slots;
    size_t slot_count, used;
};

struct memo {
    size_t shard_bytes;
    uint32_t shard_count;
    struct shard shards[];
};

struct memo *dlx_memo_new(size_t byte_limit, uint32_t threads) {
    uint32_t count = 1;
    while (threads > 1 && count < MAX_SHARDS && count < threads * 8 &&
           byte_limit / count / 2 >= LEAST_SHARD_BYTES)
        count *= 2;
    struct memo *memo = calloc(1, sizeof *memo + count * sizeof *memo->shards);
    for (; memo && memo->shard_count < count; memo->shard_count++)
        if (pthread_mutex_init(&memo->shards[memo->shard_count].lock, NULL) != 0) {
            dlx_memo_free(memo);
            return NULL;
        }
    if (memo)
        memo->shard_bytes = byte_limit / count;
    return memo;
}

void dlx_memo_free(struct memo *memo) {
    for (uint32_t k = 0; memo && k < memo->shard_count; k++) {
        pthread_mutex_destroy(&memo->shards[k].lock);
        free(memo->shards[k].records.at);
        free(memo->shards[k].slots);
    }
    free(memo);
}

static struct header header_at(const struct shard *shard, size_t offset) {
    struct header header;
    memcpy(&header, shard->records.at + offset, sizeof header);
    return header;
}

static void set_header(struct shard *shard, size_t offset, struct header header) {
    memcpy(shard->records.at + offset, &header, sizeof header);
}

static size_t record_words(const struct key *key, size_t high_count) {
    return HEADER_WORDS + key->length + high_count;
}

static struct shard *lock_shard(struct memo *memo, const struct key *key) {
    struct shard *shard = &memo->shards[key->hash >> 32 & (memo->shard_count - 1)];
    pthread_mutex_lock(&shard->lock);
    return shard;
}

/* The slot that holds the key, or the vacant one where it belongs. */
static struct slot *find_slot(const struct shard *shard, const struct key *key) {
    const size_t mask = shard->slot_count - 1;
    for (size_t index = (uint32_t)key->hash & mask;; index = (index + 1) & mask) {
        struct slot *slot = &shard->slots[index];
        if (!slot->record || (slot->hash == (uint32_t)key->hash &&
                              memcmp(shard->records.at + slot->record - 1 + HEADER_WORDS,
                                     key->words, key->length * sizeof *key->words) == 0))
            return slot;
    }
}

bool dlx_memo_find(struct memo *memo, const struct key *key, struct number *count, double *nodes) {
    struct shard *shard = lock_shard(memo, key);
    const uint32_t record = shard->used ? find_slot(shard, key)->record : 0;
    bool found = false;
    if (record) {
        struct header header = header_at(shard, record - 1);
        header.age = 0;
        set_header(shard, record - 1, header);
        *nodes = header.nodes;
        number_clear(count);
        found = number_add(count, header.low, shard->records.at + record - 1 + record_words(key, 0),
                           header.high_count);
    }
    pthread_mutex_unlock(&shard->lock);
    return found;
}

static void fill_slots(struct shard *shard, const struct key *key) {
    const size_t mask = shard->slot_count - 1;
    memset(shard->slots, 0, shard->slot_count * sizeof *shard->slots);
    for (size_t offset = 0; offset < shard->records.count;) {
        const struct header header = header_at(shard, offset);
        size_t index = header.hash & mask;
        while (shard->slots[index].record)
            index = (index + 1) & mask;
        shard->slots[index] = (struct slot){header.hash, (uint32_t)offset + 1};
        offset += record_words(key, header.high_count);
    }
}

/* The slots get a quarter of the limit, the old table beside the new one included. */
static bool reserve_slot(struct shard *shard, const struct key *key, size_t byte_limit) {
    if (shard->used * 2 < shard->slot_count)
        return true;
    const size_t count = shard->slot_count ? shard->slot_count * 2 : 8;
    struct slot *slots = (count + shard->slot_count) * sizeof *slots > byte_limit / 4
                             ? NULL
                             : dlx_allocate(count, sizeof *slots);
    if (!slots)
        return false;
    free(shard->slots);
    shard->slots = slots;
    shard->slot_count = count;
    fill_slots(shard, key);
    return true;
}

/* The records get the rest. They jump to their full size early, because realloc may copy them. */
static bool reserve_words(struct shard *shard, size_t words, size_t byte_limit) {
    const size_t needed = shard->records.count + words;
    if (needed <= shard->records.capacity)
        return true;
    size_t limit = byte_limit / 4 * 3 / sizeof(uint64_t);
    if (limit > UINT32_MAX / 2)
        limit = UINT32_MAX / 2;
    const size_t capacity = needed < limit / 8 ? needed * 2 : limit;
    uint64_t *records =
        needed > limit ? NULL : realloc(shard->records.at, capacity * sizeof *records);
    if (!records)
        return false;
    shard->records.at = records;
    shard->records.capacity = capacity;
    return true;
}

static size_t rank_of(struct header header) {
    return (size_t)(RANKS - 65 + header.log_work - RANKS_PER_AGE * header.age);
}

/* Among records of the rank where the line is drawn, the oldest go. */
static void forget_half(struct shard *shard, const struct key *key) {
    size_t by_rank[RANKS] = {0};
    for (size_t offset = 0; offset < shard->records.count;) {
        const struct header header = header_at(shard, offset);
        by_rank[rank_of(header)]++;
        offset += record_words(key, header.high_count);
    }
    size_t line = 0, to_forget = (shard->used + 1) / 2, end = 0;
    shard->used -= to_forget;
    while (to_forget > by_rank[line])
        to_forget -= by_rank[line++];
    for (size_t offset = 0, words; offset < shard->records.count; offset += words) {
        struct header header = header_at(shard, offset);
        words = record_words(key, header.high_count);
        if (rank_of(header) == line && to_forget > 0) {
            to_forget--;
        } else if (rank_of(header) >= line) {
            memmove(shard->records.at + end, shard->records.at + offset, words * sizeof(uint64_t));
            if (rank_of(header) >= RANKS_PER_AGE)
                header.age++;
            set_header(shard, end, header);
            end += words;
        }
    }
    assert(to_forget == 0);
    shard->records.count = end;
    fill_slots(shard, key);
}

static bool make_space(struct shard *shard, const struct key *key, size_t words, size_t limit) {
    while (!reserve_slot(shard, key, limit) || !reserve_words(shard, words, limit)) {
        if (!shard->used)
            return false;
        forget_half(shard, key);
    }
    return true;
}

bool dlx_memo_store(struct memo *memo, const struct key *key, const struct number *count,
                    double nodes, uint64_t work) {
    const size_t words = record_words(key, count->high.count);
    struct shard *shard = lock_shard(memo, key);
    const size_t used = shard->used;
    struct slot *slot =
        make_space(shard, key, words, memo->shard_bytes) ? find_slot(shard, key) : NULL;
    const bool forgot = shard->used < used;
    if (slot && !slot->record) {
        const size_t offset = shard->records.count;
        *slot = (struct slot){(uint32_t)key->hash, (uint32_t)offset + 1};
        set_header(shard, offset,
                   (struct header){.low = count->low,
                                   .nodes = (float)(nodes < 1e30 ? nodes : 1e30),
                                   .hash = slot->hash,
                                   .high_count = (uint32_t)count->high.count,
                                   .log_work = (uint16_t)(64 - __builtin_clzll(work | 1))});
        uint64_t *rest = shard->records.at + offset + HEADER_WORDS;
        memcpy(rest, key->words, key->length * sizeof *rest);
        for (size_t k = 0; k < count->high.count; k++)
            rest[key->length + k] = count->high.at[k];
        shard->records.count += words;
        shard->used++;
    }
    pthread_mutex_unlock(&shard->lock);
    return forgot;
}
