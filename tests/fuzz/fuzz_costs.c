/* A 0/1 matrix with a column of costs, by name or by number. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const columns[] = {"cost", "1", "2", "4"};
    struct span input = {(const char *)data, size};
    const char *column = columns[take_choices(&input) % 4];
    check_matrix_text(input, DLX_FORMAT_MATRIX, column);
    return 0;
}
