/* Knuth's format, and every format that is guessed. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_matrix_text((struct span){(const char *)data, size}, DLX_FORMAT_AUTO, NULL);
    return 0;
}
