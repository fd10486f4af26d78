/* Knuth's format, and the guess between it and a 0/1 matrix. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_matrix_text((struct span){(const char *)data, size}, DLX_FORMAT_AUTO);
    return 0;
}
