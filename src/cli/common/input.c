#include "cli/common/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* No signal interrupts a read from a disk, so a longer one would hold up the time limit. */
enum { FIRST_READ = 4096, LONGEST_READ = 1 << 20 };

static dlx_status too_large(struct fault *fault, size_t limit) {
    return FAIL_AT(fault, 0, 0, "the input is larger than %zu MiB", limit >> 20);
}

/* Never asks for more than the limit and one byte, where doubling would ask for twice that. */
static bool make_room(struct input *input, size_t wanted, size_t limit) {
    const size_t capacity = wanted > limit ? limit + 1 : wanted;
    char *bytes = realloc(input->bytes.at, capacity);
    if (bytes) {
        input->bytes.at = bytes;
        input->bytes.capacity = capacity;
    }
    return bytes != NULL;
}

static dlx_status read_all(struct input *input, int file, size_t limit, struct fault *fault) {
    struct stat about;
    const bool is_regular = fstat(file, &about) == 0 && S_ISREG(about.st_mode);
    if (is_regular && (uintmax_t)about.st_size > limit)
        return too_large(fault, limit);
    if (!make_room(input, is_regular ? (size_t)about.st_size + 2 : FIRST_READ, limit))
        return DLX_NO_MEMORY;
    for (;;) {
        if (input->bytes.count == input->bytes.capacity) {
            if (input->bytes.count > limit)
                return too_large(fault, limit);
            /* The reader will say where; there is no need to read an endless stream of it first. */
            if (dlx_is_binary(input_span(input)))
                return DLX_OK;
            if (!make_room(input, input->bytes.count * 2, limit))
                return DLX_NO_MEMORY;
        }
        const size_t room = input->bytes.capacity - input->bytes.count;
        const ssize_t length = read(file, input->bytes.at + input->bytes.count,
                                    room < LONGEST_READ ? room : LONGEST_READ);
        if (length == 0)
            return DLX_OK;
        if (length > 0)
            input->bytes.count += (size_t)length;
        else if (errno != EINTR)
            return FAIL_AT(fault, 0, 0, "cannot read it: %s", strerror(errno));
    }
}

dlx_status input_read(struct input *input, const char *path, size_t limit, struct fault *fault) {
    const bool is_standard = strcmp(path, "-") == 0;
    *input = (struct input){.name = is_standard ? "<stdin>" : path};
    const int file = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (file < 0)
        return FAIL_AT(fault, 0, 0, "cannot open it: %s", strerror(errno));
    const dlx_status status = read_all(input, file, limit, fault);
    if (!is_standard)
        close(file);
    return status;
}

void input_free(struct input *input) {
    free(input->bytes.at);
    input->bytes.at = NULL;
}
