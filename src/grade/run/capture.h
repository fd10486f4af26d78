/* What a program printed on one stream: its start and its end, since the cause of a failure is
 * usually in one of them. */
#ifndef GRADE_RUN_CAPTURE_H
#define GRADE_RUN_CAPTURE_H

#include "base/text.h"

enum { KEPT_BYTES = 8 << 10 };

struct excerpt {
    size_t length;
    char bytes[KEPT_BYTES];
};

/* Start from all zeros. The two excerpts are the same until KEPT_BYTES have been printed. */
struct capture {
    size_t total;
    struct excerpt start, end;
};

void capture_add(struct capture *capture, struct span bytes);

/* Turns "FOLDER/name" into "name", and "FOLDER" into ".". */
void capture_forget_folder(struct capture *capture, const char *folder);

static inline bool capture_is_cut(const struct capture *capture) {
    return capture->total > KEPT_BYTES;
}

static inline struct span capture_start(const struct capture *capture) {
    return (struct span){capture->start.bytes, capture->start.length};
}

static inline struct span capture_end(const struct capture *capture) {
    return (struct span){capture->end.bytes, capture->end.length};
}

#endif
