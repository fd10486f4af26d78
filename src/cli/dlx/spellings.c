#include "cli/dlx/spellings.h"

#include <stdlib.h>

static int compare_words(const void *left_word, const void *right_word) {
    const struct span *left = left_word, *right = right_word;
    if (left->length != right->length)
        return left->length < right->length ? -1 : 1;
    return memcmp(left->at, right->at, left->length);
}

/* A word, or a name with spaces in its quotes. */
static struct span take_name(struct span *line) {
    struct span name = dlx_span_word(line);
    const bool is_open =
        name.length && name.at[0] == '"' && !memchr(name.at + 1, '"', name.length - 1);
    while (is_open && memchr(line->at, '"', line->length)) {
        const struct span word = dlx_span_word(line);
        name.length = (size_t)(word.at + word.length - name.at);
        if (memchr(word.at, '"', word.length))
            break;
    }
    return name;
}

/* A key is never longer than its line. */
static bool make_key(struct spellings *spellings, struct span line) {
    const bool has_items = spellings->style == SHOW_ITEMS;
    spellings->words.count = spellings->key.count = 0;
    if (!ARRAY_RESERVE(spellings->key, line.length + 1))
        return false;
    for (struct span word; (word = take_name(&line)).length;) {
        const bool is_cost = has_items && word.at[0] == '|' && !line.length;
        if (!is_cost && !ARRAY_PUSH(spellings->words, word))
            return false;
    }
    if (has_items && spellings->words.count)
        qsort(spellings->words.at, spellings->words.count, sizeof(struct span), compare_words);
    char *end = spellings->key.at;
    for (size_t k = 0; k < spellings->words.count; k++) {
        if (k)
            *end++ = ' ';
        memcpy(end, spellings->words.at[k].at, spellings->words.at[k].length);
        end += spellings->words.at[k].length;
    }
    *end = '\0';
    spellings->key.count = (size_t)(end + 1 - spellings->key.at);
    return true;
}

static int compare_options(const void *left_option, const void *right_option) {
    const struct spelt_option *left = left_option, *right = right_option;
    const int order = strcmp(left->key, right->key);
    return order ? order : (left->option > right->option) - (left->option < right->option);
}

/* At least the length of an option's line, in any style, before escapes. */
static size_t room_for(const dlx_matrix *matrix, uint32_t option) {
    const char *label = dlx_option_label(matrix, option);
    size_t room = sizeof " |-9223372036854775807\n" + (label ? strlen(label) : 0);
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
        const char *colour = dlx_option_colour(matrix, option, k);
        room += 1 + strlen(dlx_item_label(matrix, dlx_option_item(matrix, option, k))) +
                (colour ? strlen(colour) : 0);
    }
    return room;
}

/* Going through the writer means that whatever dlx prints, escapes and all, can be read back. */
static bool write_every_option(struct spellings *spellings, const dlx_matrix *matrix) {
    enum { ESCAPE_BYTES = 4 }; /* the most that one byte becomes */
    size_t room = 1;
    for (uint32_t option = 0; option < spellings->count; option++)
        room += room_for(matrix, option);
    spellings->keys = dlx_allocate_zeroed(room, ESCAPE_BYTES);
    FILE *lines = spellings->keys ? fmemopen(spellings->keys, room * ESCAPE_BYTES, "w") : NULL;
    if (!lines)
        return false;
    for (uint32_t option = 0; option < spellings->count; option++) {
        write_option_as(lines, matrix, option, spellings->style);
        putc('\n', lines);
    }
    return fclose(lines) == 0;
}

bool spellings_make(struct spellings *spellings, const dlx_matrix *matrix,
                    enum option_style style) {
    *spellings = (struct spellings){style, .count = dlx_option_count(matrix)};
    spellings->options = dlx_allocate(spellings->count, sizeof *spellings->options);
    if (!spellings->options || !write_every_option(spellings, matrix))
        return false;
    char *rest = spellings->keys;
    for (uint32_t option = 0; option < spellings->count; option++) {
        char *line = take_line(&rest);
        if (!line || !make_key(spellings, dlx_span_of(line)))
            return false;
        memcpy(line, spellings->key.at, spellings->key.count);
        spellings->options[option] = (struct spelt_option){line, option};
    }
    qsort(spellings->options, spellings->count, sizeof *spellings->options, compare_options);
    return true;
}

void spellings_free(struct spellings *spellings) {
    free(spellings->options);
    free(spellings->keys);
    free(spellings->words.at);
    free(spellings->key.at);
}

/* How many of the options sort before this one. */
static uint32_t rank(const struct spellings *spellings, struct spelt_option wanted) {
    uint32_t low = 0;
    for (uint32_t high = spellings->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (compare_options(&spellings->options[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool spellings_find(struct spellings *spellings, struct span line, uint32_t *first, uint32_t *end) {
    if (!make_key(spellings, line))
        return false;
    *first = rank(spellings, (struct spelt_option){spellings->key.at, 0});
    *end = rank(spellings, (struct spelt_option){spellings->key.at, DLX_NONE});
    return true;
}
