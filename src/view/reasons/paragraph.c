#include "view/reasons/paragraph.h"

#include "view/escape.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_WIDTH = 80, ITEMS_OF_AN_OPTION = 8, MOST_NAMES = 200, SMALLEST_GROUP = 5 };
enum { SMALLEST_HALF = 24 }; /* fewer names are easier to read than a rule about them */

void begin_paragraph(struct paragraph *paragraph, uint32_t indent) {
    fprintf(paragraph->out, "%*s", (int)indent, "");
    paragraph->column = paragraph->indent = indent;
    paragraph->space_due = false;
}

void end_paragraph(struct paragraph *paragraph) {
    putc('\n', paragraph->out);
}

/* The margin leaves room for the punctuation that may follow. */
static void make_room(struct paragraph *paragraph, size_t width) {
    if (paragraph->space_due && paragraph->column + width + 3 > LINE_WIDTH) {
        paragraph->column = paragraph->indent + (paragraph->indent > 2 ? 2 : 0);
        fprintf(paragraph->out, "\n%*s", (int)paragraph->column, "");
    } else if (paragraph->space_due) {
        putc(' ', paragraph->out);
        paragraph->column++;
    }
    paragraph->space_due = false;
    paragraph->column += width;
}

void add_words(struct paragraph *paragraph, const char *format, ...) {
    char words[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    for (const char *word = words; *word;) {
        const size_t length = strcspn(word, " ");
        if (length)
            make_room(paragraph, length);
        else
            paragraph->space_due = true;
        fwrite(word, 1, length, paragraph->out);
        word += length ? length : 1;
    }
}

void add_separator(struct paragraph *paragraph, uint32_t index, uint32_t count) {
    add_words(paragraph, "%s", index == 0 ? "" : index + 1 < count ? ", " : " and ");
}

static void add_text(struct paragraph *paragraph, const char *text, const char *quote) {
    make_room(paragraph, plain_width(text) + 2 * strlen(quote));
    fputs(quote, paragraph->out);
    put_plain(paragraph->out, text);
    fputs(quote, paragraph->out);
}

void add_item(struct paragraph *paragraph, uint32_t item) {
    const char *label = dlx_item_label(paragraph->subject->matrix, item);
    add_text(paragraph, label, strpbrk(label, " ,") ? "'" : "");
}

void add_option(struct paragraph *paragraph, uint32_t option, bool in_full) {
    const dlx_matrix *matrix = paragraph->subject->matrix;
    struct phrase buffer;
    const char *label = full_label(paragraph->subject, option, &buffer);
    char words[24];
    snprintf(words, sizeof words, "option %u", dlx_option_row(matrix, option));
    if (strcmp(label, words + strlen("option ")) != 0) {
        add_text(paragraph, label, "'");
        return;
    }
    add_text(paragraph, words, "");
    const uint32_t size = in_full ? dlx_option_size(matrix, option) : 0;
    for (uint32_t k = 0; k < size && k < ITEMS_OF_AN_OPTION; k++) {
        add_words(paragraph, "%s", k ? " " : " (");
        add_item(paragraph, dlx_option_item(matrix, option, k));
        if (dlx_option_colour(matrix, option, k)) {
            add_words(paragraph, ":");
            add_text(paragraph, dlx_option_colour(matrix, option, k), "");
        }
    }
    add_words(paragraph, "%s", size > ITEMS_OF_AN_OPTION ? " ...)" : size ? ")" : "");
}

/* Whether two names differ only in their numbers. */
static bool is_like(const char *name, const char *other) {
    static const char digits[] = "0123456789";
    while (*name && *other) {
        if (is_digit(*name) && is_digit(*other)) {
            name += strspn(name, digits);
            other += strspn(other, digits);
        } else if (*name++ != *other++) {
            return false;
        }
    }
    return !*name && !*other;
}

/* If every item that is named like `first` is marked, and they are many: clears them, sets *last,
 * and returns how many. Otherwise 0. */
static uint32_t take_family(const dlx_matrix *matrix, bool *marked, uint32_t first,
                            uint32_t *last) {
    const char *name = dlx_item_label(matrix, first);
    uint32_t count = 0;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        if (!is_like(name, dlx_item_label(matrix, item)))
            continue;
        if (!marked[item])
            return 0;
        count++;
        *last = item;
    }
    if (count < SMALLEST_GROUP)
        return 0;
    for (uint32_t item = first; item <= *last; item++)
        marked[item] &= !is_like(name, dlx_item_label(matrix, item));
    return count;
}

/* Whether the numbers in a name add up to an odd number. */
static bool is_odd(const char *name) {
    bool odd = false;
    for (; *name; name++)
        odd ^= is_digit(name[0]) && !is_digit(name[1]) && (name[0] - '0') % 2;
    return odd;
}

/* The same if just those are marked that are odd or even as `first` is, as on a chessboard. */
static uint32_t take_half(const dlx_matrix *matrix, bool *marked, uint32_t first, uint32_t *last) {
    const char *name = dlx_item_label(matrix, first);
    uint32_t count = 0;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        const char *other = dlx_item_label(matrix, item);
        if (!is_like(name, other))
            continue;
        if (marked[item] != (is_odd(other) == is_odd(name)))
            return 0;
        count += marked[item];
        *last = marked[item] ? item : *last;
    }
    if (count < SMALLEST_HALF)
        return 0;
    for (uint32_t item = first; item <= *last; item++)
        marked[item] &= !is_like(name, dlx_item_label(matrix, item));
    return count;
}

/* The same for like items that follow each other in the file. */
static uint32_t take_run(const dlx_matrix *matrix, bool *marked, uint32_t first, uint32_t *last) {
    uint32_t end = first;
    while (end < dlx_item_count(matrix) && marked[end] &&
           is_like(dlx_item_label(matrix, first), dlx_item_label(matrix, end)))
        end++;
    if (end - first < SMALLEST_GROUP)
        return 0;
    memset(marked + first, 0, end - first);
    *last = end - 1;
    return end - first;
}

void add_items(struct paragraph *paragraph, bool *marked) {
    const dlx_matrix *matrix = paragraph->subject->matrix;
    uint32_t names = 0, unnamed = 0;
    for (uint32_t item = 0, last = 0; item < dlx_item_count(matrix); item++) {
        if (marked[item] && names == MOST_NAMES) {
            unnamed++;
        } else if (marked[item]) {
            add_words(paragraph, "%s", names++ ? ", " : "");
            add_item(paragraph, item);
            const uint32_t family = take_family(matrix, marked, item, &last);
            const uint32_t half = family ? 0 : take_half(matrix, marked, item, &last);
            if (family || half || take_run(matrix, marked, item, &last)) {
                add_words(paragraph, " to ");
                add_item(paragraph, last);
            }
            if (family)
                add_words(paragraph, " (all %u)", family);
            if (half)
                add_words(paragraph, " (the %u whose numbers have an %s sum)", half,
                          is_odd(dlx_item_label(matrix, item)) ? "odd" : "even");
        }
        marked[item] = false;
    }
    if (unnamed)
        add_words(paragraph, " and %u more", unnamed);
}
