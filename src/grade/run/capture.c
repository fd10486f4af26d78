#include "grade/run/capture.h"

static void append_what_fits(struct excerpt *excerpt, struct span bytes) {
    const size_t room = KEPT_BYTES - excerpt->length;
    const size_t kept = bytes.length < room ? bytes.length : room;
    memcpy(excerpt->bytes + excerpt->length, bytes.at, kept);
    excerpt->length += kept;
}

void capture_add(struct capture *capture, struct span bytes) {
    capture->total += bytes.length;
    append_what_fits(&capture->start, bytes);

    struct excerpt *end = &capture->end;
    if (bytes.length > KEPT_BYTES)
        bytes = span_after(bytes, bytes.length - KEPT_BYTES);
    if (end->length + bytes.length > KEPT_BYTES) {
        const size_t staying = KEPT_BYTES - bytes.length;
        memmove(end->bytes, end->bytes + end->length - staying, staying);
        end->length = staying;
    }
    append_what_fits(end, bytes);
}

static void forget_folder(struct excerpt *excerpt, struct span folder) {
    size_t length = 0;
    for (struct span rest = {excerpt->bytes, excerpt->length}; rest.length;) {
        const bool is_folder =
            rest.length >= folder.length && memcmp(rest.at, folder.at, folder.length) == 0;
        const bool has_name =
            is_folder && rest.length > folder.length && rest.at[folder.length] == '/';
        if (!has_name)
            excerpt->bytes[length++] = (char)(is_folder ? '.' : rest.at[0]);
        rest = span_after(rest, is_folder ? folder.length + has_name : 1);
    }
    excerpt->length = length;
}

void capture_forget_folder(struct capture *capture, const char *folder) {
    forget_folder(&capture->start, dlx_span_of(folder));
    forget_folder(&capture->end, dlx_span_of(folder));
}
