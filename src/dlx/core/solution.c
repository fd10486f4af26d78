#include "dlx/core/solution.h"

#include "base/bit_words.h"

#include <stdlib.h>

bool dlx_solution_init(struct solution *solution, const dlx_matrix *matrix) {
    const uint32_t options = dlx_option_count(matrix);
    *solution =
        (struct solution){.options = dlx_allocate(options, sizeof(uint32_t)),
                          .scratch = dlx_allocate_zeroed(words_for(options), sizeof(uint64_t))};
    return solution->options && solution->scratch;
}

void dlx_solution_free(struct solution *solution) {
    free(solution->options);
    free(solution->scratch);
}

static int ascending(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Reading them back from a set is several times faster than qsort, unless they are far apart. */
void dlx_sort_options(uint32_t *options, uint32_t count, uint64_t *scratch) {
    uint32_t least = UINT32_MAX, greatest = 0;
    for (uint32_t k = 0; k < count; k++) {
        least = options[k] < least ? options[k] : least;
        greatest = options[k] > greatest ? options[k] : greatest;
    }
    if (count < 2)
        return;
    if ((greatest - least) / 64 / 64 > count) {
        qsort(options, count, sizeof *options, ascending);
        return;
    }
    for (uint32_t k = 0; k < count; k++)
        set_bit(scratch, options[k]);
    for (uint32_t word = least / 64; word <= greatest / 64; word++)
        for (; scratch[word]; scratch[word] &= scratch[word] - 1)
            *options++ = word * 64 + lowest_bit(scratch[word]);
}

void dlx_solution_set(struct solution *solution, const struct links *links, uint32_t chosen,
                      const uint32_t *others, uint32_t count) {
    for (uint32_t k = 0; k < chosen; k++)
        solution->options[k] = option_of(links, links->chosen[k]);
    for (uint32_t k = 0; k < count; k++)
        solution->options[chosen + k] = others[k];
    solution->size = chosen + count;
    dlx_sort_options(solution->options, solution->size, solution->scratch);
}

dlx_status dlx_solution_check(const struct solution *solution, const dlx_matrix *matrix) {
    struct use {
        uint32_t count, colour;
    } *uses = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *uses);
    if (!uses)
        return DLX_NO_MEMORY;
    bool right = true;
    for (uint32_t k = 0; k < solution->size; k++) {
        const uint32_t option = solution->options[k];
        right &= k == 0 || solution->options[k - 1] < option;
        for (uint32_t at = option_start(matrix, option); at < option_end(matrix, option); at++) {
            const struct entry entry = matrix->entries.at[at];
            struct use *use = &uses[entry.item];
            if (use->count++ && entry.item >= matrix->primary_count)
                right &= entry.colour && entry.colour == use->colour;
            use->colour = entry.colour;
        }
    }
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        right &= uses[item].count >= dlx_item_min(matrix, item) &&
                 uses[item].count <= dlx_item_max(matrix, item);
    free(uses);
    return right ? DLX_OK : DLX_NO_SOLUTION;
}
