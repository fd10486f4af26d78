#include "dlx/simplify/duplicates.h"

#include "base/bit_words.h"
#include "base/random.h"
#include "dlx/core/item_lists.h"

struct hashed {
    uint64_t hash;
    uint32_t option;
};

static int by_hash(const void *left, const void *right) {
    const struct hashed *a = left, *b = right;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash)
                              : (a->option > b->option) - (a->option < b->option);
}

/* How many copies of an option a solution can still hold. */
static int32_t most_copies(const struct links *links, uint32_t option) {
    int32_t most = INT32_MAX;
    EACH_ENTRY(entry, links->matrix, option)
        if (!entry->colour && links->columns[entry->item].bound < most)
            most = links->columns[entry->item].bound;
    return most;
}

/* How many of a group of `size` it must hold, for want of other options. */
static int32_t least_copies(const struct links *links, uint32_t option, int32_t size) {
    int32_t least = 0;
    EACH_ENTRY(entry, links->matrix, option) {
        const struct column *column = &links->columns[entry->item];
        if (entry->item < links->matrix->primary_count &&
            column->need - (column->length - size) > least)
            least = column->need - (column->length - size);
    }
    return least;
}

static bool are_alike(const dlx_matrix *matrix, uint32_t a, uint32_t b) {
    uint32_t shared = 0;
    EACH_ENTRY(one, matrix, a)
        EACH_ENTRY(other, matrix, b)
            shared += one->item == other->item && one->colour == other->colour;
    return shared == dlx_option_size(matrix, a) && shared == dlx_option_size(matrix, b);
}

static bool add_cases(const struct links *links, const struct hashed *group, uint32_t size,
                      size_t memory, struct cases *cases) {
    const uint32_t least = (uint32_t)least_copies(links, group->option, (int32_t)size);
    uint32_t most = (uint32_t)most_copies(links, group->option);
    most = most < size ? most : size;
    if (least > most || (uint64_t)(most - least + 1) * size * 2 * sizeof(struct move) > memory)
        return true;
    struct number weight = {.low = 1};
    bool fine = true;
    for (uint32_t taken = 0; fine && taken <= most; taken++) {
        const uint32_t kept = taken > least ? taken - 1 : 0;
        for (uint32_t k = kept; fine && taken >= least && k < size; k++)
            fine = add_move(cases, group[k].option, k < taken);
        fine = fine && (taken < least || end_case(cases, kept, &weight)) &&
               dlx_number_multiply(&weight, &(struct number){.low = size - taken});
        dlx_number_divide(&weight, taken + 1);
    }
    number_free(&weight);
    return fine;
}

bool dlx_divide_by_duplicates(const struct links *links, uint32_t least, size_t memory,
                              struct cases *cases) {
    const dlx_matrix *matrix = links->matrix;
    struct hashed *all = dlx_allocate(dlx_option_count(matrix), sizeof *all), *group = all;
    uint32_t count = 0, size = 0;
    if (!all)
        return false;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        if (!dlx_links_has(links, option) || most_copies(links, option) < 2)
            continue;
        all[count] = (struct hashed){0, option};
        EACH_ENTRY(entry, matrix, option)
            all[count].hash +=
                random_word(&(uint64_t){(uint64_t)entry->colour << 32 | entry->item});
        count++;
    }
    qsort(all, count, sizeof *all, by_hash);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        for (end++; end < count && all[end].hash == all[first].hash &&
                    are_alike(matrix, all[first].option, all[end].option);)
            end++;
        if (end - first > size) {
            group = all + first;
            size = end - first;
        }
    }
    const bool fine = size < least || size < 2 || add_cases(links, group, size, memory, cases);
    free(all);
    return fine;
}
