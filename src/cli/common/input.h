/* Reading a whole file, or standard input for "-". */
#ifndef CLI_COMMON_INPUT_H
#define CLI_COMMON_INPUT_H

#include "base/array.h"
#include "base/text.h"
#include "dlx/dlx.h"

struct input {
    const char *name; /* for messages */
    ARRAY(char) bytes;
};

/* Fails with DLX_BAD_INPUT and a fault, or DLX_NO_MEMORY. Free the input whatever this returns. */
dlx_status input_read(struct input *input, const char *path, size_t limit, struct fault *fault);
void input_free(struct input *input);

static inline struct span input_span(const struct input *input) {
    return (struct span){input->bytes.at, input->bytes.count};
}

#endif
