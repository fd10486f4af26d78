/* Sentences, built up piece by piece. */
#ifndef VIEW_PHRASE_H
#define VIEW_PHRASE_H

#include <stddef.h>
#include <stdint.h>

/* What does not fit is cut off, and marked so. */
struct phrase {
    size_t length;
    char text[2048];
};

void phrase_clear(struct phrase *phrase);
void say(struct phrase *phrase, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Cuts the first line off a text, and returns it. NULL after the last newline. */
char *take_line(char **text);

/* "s", unless the count is 1. */
const char *plural(uint64_t count);

#endif
