#include "fuzz/harness.h"

#include "view/escape.h"

#include <stdlib.h>
#include <string.h>

void broken_promise(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

FILE *capture_begin(struct capture *capture) {
    capture->stream = open_memstream(&capture->bytes, &capture->length);
    REQUIRE(capture->stream);
    return capture->stream;
}

struct span capture_end(struct capture *capture) {
    REQUIRE(fclose(capture->stream) == 0);
    const unsigned char *bytes = (const unsigned char *)capture->bytes;
    for (size_t k = 0; k < capture->length;) {
        if (bytes[k] < 0x80) {
            REQUIRE(bytes[k] == '\n' || (bytes[k] >= ' ' && bytes[k] != 0x7F));
            k++;
            continue;
        }
        /* The C1 controls, as bare bytes or in UTF-8. */
        REQUIRE(bytes[k] >= 0xA0);
        REQUIRE(bytes[k] != 0xC2 || bytes[k + 1] < 0x80 || bytes[k + 1] >= 0xA0);
        const size_t length =
            dlx_span_character((struct span){capture->bytes + k, capture->length - k});
        k += length ? length : 1;
    }
    return (struct span){capture->bytes, capture->length};
}

uint32_t take_choices(struct span *input) {
    if (!input->length)
        return 0;
    input->length--;
    return (unsigned char)*input->at++;
}

void check_refusal(dlx_status status, const struct fault *fault) {
    REQUIRE(status == DLX_BAD_INPUT || status == DLX_TOO_LARGE);
    REQUIRE(fault->message[0] && (fault->line == 0) == (fault->column == 0));
    struct capture message;
    put_plain(capture_begin(&message), fault->message);
    capture_end(&message);
    REQUIRE(!strchr(message.bytes, '\n'));
    free(message.bytes);
}
