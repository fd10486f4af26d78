/* A 0/1 matrix, our own CSV included. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_matrix_text((struct span){(const char *)data, size}, DLX_FORMAT_MATRIX, NULL);
    return 0;
}
