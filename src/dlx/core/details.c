/* What an option may have besides its entries: a label, a cost and a row number. Each array reaches
 * only as far as the last option that needs it, so a matrix without them pays nothing. */
#include "dlx/core/matrix.h"

#include <string.h>

/* Lengthens an array with zeros until it has an element for `option`. */
#define REACH(array, option)                                                                       \
    ((option) < (array).count ||                                                                   \
     (ARRAY_RESERVE(array, (option) + 1 - (array).count) &&                                        \
      (memset((array).at + (array).count, 0, ((option) + 1 - (array).count) * sizeof *(array).at), \
       (array).count = (option) + 1, true)))

bool dlx_matrix_set_label(dlx_matrix *matrix, uint32_t option, struct span label) {
    /* The label may be another option's, which moves if the bytes are reallocated. */
    const uintptr_t offset = (uintptr_t)label.at - (uintptr_t)matrix->label_bytes.at;
    const bool is_ours = offset < matrix->label_bytes.count;
    if (!REACH(matrix->label_starts, option) ||
        !ARRAY_RESERVE(matrix->label_bytes, label.length + 1))
        return false;
    char *copy = matrix->label_bytes.at + matrix->label_bytes.count;
    memcpy(copy, is_ours ? matrix->label_bytes.at + offset : label.at, label.length);
    copy[label.length] = '\0';
    matrix->label_starts.at[option] = matrix->label_bytes.count + 1;
    matrix->label_bytes.count += label.length + 1;
    return true;
}

dlx_status dlx_set_label(dlx_matrix *matrix, uint32_t option, const char *label) {
    if (option >= matrix->option_ends.count)
        return matrix_fails(matrix, DLX_BAD_ARGUMENT, "no option has this number");
    if (!label || !*label)
        return matrix_fails(matrix, DLX_BAD_ARGUMENT, "a label cannot be empty");
    if (!dlx_matrix_set_label(matrix, option, dlx_span_of(label)))
        return matrix_fails(matrix, DLX_NO_MEMORY, "memory ran out");
    return DLX_OK;
}

const char *dlx_option_label(const dlx_matrix *matrix, uint32_t option) {
    const size_t start = option < matrix->label_starts.count ? matrix->label_starts.at[option] : 0;
    return start ? matrix->label_bytes.at + start - 1 : NULL;
}

static uint64_t magnitude(int64_t cost) {
    return cost < 0 ? 0 - (uint64_t)cost : (uint64_t)cost;
}

dlx_status dlx_set_cost(dlx_matrix *matrix, uint32_t option, int64_t cost) {
    if (option >= matrix->option_ends.count)
        return matrix_fails(matrix, DLX_BAD_ARGUMENT, "no option has this number");
    const uint64_t total =
        matrix->cost_magnitudes - magnitude(dlx_option_cost(matrix, option)) + magnitude(cost);
    if (total > INT64_MAX)
        return matrix_fails(matrix, DLX_TOO_LARGE, "the costs could add up to more than INT64_MAX");
    if (!REACH(matrix->costs, option) || !REACH(matrix->has_cost, option))
        return matrix_fails(matrix, DLX_NO_MEMORY, "memory ran out");
    matrix->costs.at[option] = cost;
    matrix->has_cost.at[option] = true;
    matrix->cost_magnitudes = total;
    return DLX_OK;
}

int64_t dlx_option_cost(const dlx_matrix *matrix, uint32_t option) {
    return option < matrix->costs.count ? matrix->costs.at[option] : 0;
}

bool dlx_has_cost(const dlx_matrix *matrix, uint32_t option) {
    return option < matrix->has_cost.count && matrix->has_cost.at[option];
}

bool dlx_matrix_drop_row(dlx_matrix *matrix) {
    return ARRAY_PUSH(matrix->dropped_before, (uint32_t)matrix->option_ends.count);
}

uint32_t dlx_option_row(const dlx_matrix *matrix, uint32_t option) {
    size_t low = 0, high = matrix->dropped_before.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (matrix->dropped_before.at[middle] <= option)
            low = middle + 1;
        else
            high = middle;
    }
    return option + 1 + (uint32_t)low;
}
