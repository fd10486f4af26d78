#include "grade/run/template.h"

#include "base/text.h"

#include <stdlib.h>

/* Takes the word over. It may be NULL, for want of memory. */
static bool add_word(struct template *template, char *word) {
    if (!word || !ARRAY_RESERVE(template->words, 2)) {
        free(word);
        return false;
    }
    template->words.at[template->words.count++] = word;
    template->words.at[template->words.count] = NULL;
    return true;
}

/* Copies the word that starts `text`, without its quotes, and returns what follows it. */
static const char *take_word(const char *text, char *word, const char **refusal) {
    char quote = 0;
    for (; *text && (quote || !is_space(*text)); text++) {
        if (quote ? *text == quote : *text == '"' || *text == '\'')
            quote = (char)(quote ? 0 : *text);
        else
            *word++ = *text;
        if (!quote && strchr("<>|&;", *text))
            *refusal = "is run without a shell, so it cannot use < > | & or ; outside quotes: "
                       "put those in a script";
    }
    *word = '\0';
    if (quote)
        *refusal = "has a quote that is not closed";
    return text;
}

bool template_split(const char *text, struct template *template, const char **refusal) {
    *refusal = NULL;
    while (*(text += strspn(text, " \t\n\v\f\r"))) {
        char *word = malloc(strlen(text) + 1);
        if (word)
            text = take_word(text, word, refusal);
        if (!add_word(template, word) || *refusal)
            return false;
    }
    if (!template->words.count)
        *refusal = "is empty";
    return !*refusal;
}

/* Returns the length, and writes nothing if `out` is NULL. What is filled in is not looked at
 * again, so a file may be named "{input}". */
static size_t write_word(const char *word, const char *program, const char *file, char *out) {
    size_t length = 0;
    while (*word) {
        struct span part = {word, 1};
        if (strncmp(word, PROGRAM_PLACE, strlen(PROGRAM_PLACE)) == 0) {
            part = dlx_span_of(program);
            word += strlen(PROGRAM_PLACE);
        } else if (file && strncmp(word, INPUT_PLACE, strlen(INPUT_PLACE)) == 0) {
            part = dlx_span_of(file);
            word += strlen(INPUT_PLACE);
        } else {
            word++;
        }
        if (out)
            memcpy(out + length, part.at, part.length);
        length += part.length;
    }
    return length;
}

static char *fill_word(const char *word, const char *program, const char *file) {
    char *filled = dlx_allocate_zeroed(write_word(word, program, file, NULL) + 1, 1);
    if (filled)
        write_word(word, program, file, filled);
    return filled;
}

bool template_fill(const struct template *template, const char *program, const char *const *files,
                   struct template *filled) {
    bool sound = true;
    for (size_t k = 0; sound && k < template->words.count; k++) {
        const char *word = template->words.at[k];
        /* The first word is what runs, so it must be there exactly once. */
        if (k == 0 || !strstr(word, INPUT_PLACE))
            sound = add_word(filled, fill_word(word, program, NULL));
        else
            for (const char *const *file = files; sound && *file; file++)
                sound = add_word(filled, fill_word(word, program, *file));
    }
    return sound;
}

void template_free(struct template *template) {
    for (size_t k = 0; k < template->words.count; k++)
        free(template->words.at[k]);
    free(template->words.at);
}
