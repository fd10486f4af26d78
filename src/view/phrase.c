#include "view/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void phrase_clear(struct phrase *phrase) {
    phrase->length = 0;
    phrase->text[0] = '\0';
}

void say(struct phrase *phrase, const char *format, ...) {
    const size_t space = sizeof phrase->text - phrase->length;
    va_list arguments;
    va_start(arguments, format);
    const size_t wanted =
        (size_t)vsnprintf(phrase->text + phrase->length, space, format, arguments);
    va_end(arguments);
    phrase->length += wanted < space ? wanted : space - 1;
    if (wanted >= space)
        memcpy(phrase->text + sizeof phrase->text - sizeof "...", "...", sizeof "...");
}

char *take_line(char **text) {
    char *line = *text, *end = strchr(line, '\n');
    if (!end)
        return NULL;
    *end = '\0';
    *text = end + 1;
    return line;
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
