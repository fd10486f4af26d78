/* Parsing the command line. An option must be spelt in full: an abbreviation that works today could
 * become ambiguous in a later release. */
#include "cli/common/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void refuse_options(struct options *options, const char *reason) {
    if (!options->error.length)
        say(&options->error, "%s", reason);
}

static bool value_is_optional(const struct option_spec *spec) {
    return spec->kind == OPTIONAL_WORD || spec->kind == OPTIONAL_NUMBER;
}

static bool needs_value(const struct option_spec *spec) {
    return spec->kind != NO_ARGUMENT && !value_is_optional(spec);
}

/* Takes digits off the front of *text. */
static bool take_number(const char **text, uint64_t least, uint64_t greatest, uint64_t *number) {
    const char *start = *text;
    for (*number = 0; is_digit(**text); ++*text)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, (uint64_t)(**text - '0'), number))
            return false;
    return *text > start && *number >= least && *number <= greatest;
}

static bool find_word(const char *words, struct span wanted, uint64_t *index) {
    for (*index = 0;; ++*index) {
        const size_t length = strcspn(words, "|");
        if (length == wanted.length && memcmp(words, wanted.at, length) == 0)
            return true;
        if (!words[length])
            return false;
        words += length + 1;
    }
}

static bool parse_word_list(const char *words, const char *text, uint64_t *set) {
    for (uint64_t index;; text++) {
        const struct span word = {text, strcspn(text, ",")};
        if (!find_word(words, word, &index))
            return false;
        *set |= BIT(index);
        text += word.length;
        if (!*text)
            return true;
    }
}

static bool parse_pair(const struct option_spec *spec, const char *text, uint64_t *first,
                       uint64_t *second) {
    return take_number(&text, spec->least, spec->greatest, first) && *text++ == spec->separator &&
           take_number(&text, *first, spec->greatest, second) && !*text;
}

/* One side of a square, two of a rectangle or three of a box. */
static bool parse_sides(const struct option_spec *spec, const char *text, struct options *options) {
    uint64_t sides[3];
    size_t count = 0;
    do {
        if (count == 3 || !take_number(&text, spec->least, spec->greatest, &sides[count++]))
            return false;
    } while (*text++ == spec->separator);
    options->board_layers = count == 3 ? sides[0] : 0;
    options->value[spec->id] = sides[count == 3];
    options->second_value[spec->id] = sides[count - 1];
    return !text[-1];
}

static bool parse_size(const char *text, uint64_t *bytes) {
    uint64_t unit = 0;
    if (!take_number(&text, 0, UINT32_MAX, bytes) ||
        !find_word("K|k|KB|KiB|M|m|MB|MiB|G|g|GB|GiB", dlx_span_of(*text ? text : "M"), &unit))
        return false;
    *bytes <<= 10 * (1 + unit / 4);
    return true;
}

static bool parse_seconds(const char *text, uint64_t *microseconds) {
    char *end;
    const double seconds = strtod(text, &end);
    const bool valid = !*end && seconds > 0 && seconds < 1e12;
    *microseconds = valid ? (uint64_t)(seconds * 1e6) : 0;
    return valid;
}

static bool parse_value(const struct option_spec *spec, const char *text, struct options *options) {
    uint64_t *value = &options->value[spec->id];
    switch (spec->kind) {
    case WORD:
    case OPTIONAL_WORD:
        return find_word(spec->argument, dlx_span_of(text), value) &&
               (!spec->all_words || find_word(spec->all_words, dlx_span_of(text), value));
    case WORD_LIST:
        return parse_word_list(spec->argument, text, value);
    case NUMBER:
    case OPTIONAL_NUMBER:
        return take_number(&text, spec->least, spec->greatest, value) && !*text;
    case PAIR:
        return parse_pair(spec, text, value, &options->second_value[spec->id]);
    case SIDES:
        return parse_sides(spec, text, options);
    case SIZE:
        return parse_size(text, value);
    case SECONDS:
        return parse_seconds(text, value);
    case TEXT:
    case INPUT_FILE:
        return *text != '\0';
    default:
        return false;
    }
}

static void refuse_value(const struct option_spec *spec, const char *text, struct phrase *error) {
    say(error, "--%s takes %s", spec->name,
        spec->kind == NO_ARGUMENT ? "no value" : spec->argument);
    if (spec->greatest)
        say(error, " (from %" PRIu64 " to %" PRIu64 ")", spec->least, spec->greatest);
    if (spec->kind == SIZE || spec->kind == SECONDS)
        say(error, " (such as %s)", spec->kind == SIZE ? "64M or 2G" : "10 or 0.5");
    if (text)
        say(error, ", not '%s'", text);
}

/* Also sets *value to what is attached to the option, or NULL. */
static const struct option_spec *find_spec(const struct options *options, const char *argument,
                                           const char **value) {
    const bool is_long = argument[1] == '-';
    const struct span name = {argument + 2, is_long ? strcspn(argument + 2, "=") : 0};
    const char *rest = name.at + name.length;
    *value = *rest ? rest + is_long : NULL;
    for (const struct option_spec *const *spec = options->specs; *spec; spec++)
        if (is_long ? dlx_span_is(name, (*spec)->name) : argument[1] == (*spec)->short_name)
            return *spec;
    return NULL;
}

/* A file, or an option with its value. */
struct argument {
    const char *text;
    bool is_file;
    const struct option_spec *spec; /* NULL for a file or an unknown option */
    const char *value;
};

static bool next_argument(const struct options *options, struct argument_cursor *cursor,
                          struct argument *argument) {
    char *const *arguments = options->arguments;
    if (!cursor->only_files && arguments[cursor->index] &&
        strcmp(arguments[cursor->index], "--") == 0) {
        cursor->only_files = true;
        cursor->index++;
    }
    const char *text = arguments[cursor->index];
    if (!text)
        return false;
    cursor->index++;
    *argument =
        (struct argument){text, .is_file = cursor->only_files || text[0] != '-' || !text[1]};
    if (!argument->is_file)
        argument->spec = find_spec(options, text, &argument->value);
    if (argument->spec && needs_value(argument->spec) && !argument->value &&
        arguments[cursor->index])
        argument->value = arguments[cursor->index++];
    return true;
}

const char *next_file(const struct options *options, struct argument_cursor *cursor) {
    for (struct argument argument; next_argument(options, cursor, &argument);)
        if (argument.is_file)
            return argument.text;
    return NULL;
}

const char *next_value(const struct options *options, option_id id,
                       struct argument_cursor *cursor) {
    for (struct argument argument; has(options, id) && next_argument(options, cursor, &argument);)
        if (argument.spec && argument.spec->id == id)
            return argument.value;
    return NULL;
}

static void take_option(const struct argument *argument, struct options *options) {
    const struct option_spec *spec = argument->spec;
    const bool is_first_error = !options->error.length;
    if (!spec) {
        if (is_first_error)
            say(&options->error, "unknown option '%s'", argument->text);
        return;
    }
    if (spec->kind != WORD_LIST)
        options->value[spec->id] = spec->usual;
    if (argument->value ? !parse_value(spec, argument->value, options) : needs_value(spec)) {
        options->value[spec->id] = spec->usual;
        if (is_first_error)
            refuse_value(spec, argument->value, &options->error);
    }
    const char *earlier = options->text[spec->id], *value = argument->value;
    if (has(options, spec->id) && !spec->repeats && spec->kind != WORD_LIST)
        options->overridden[spec->id] |= strcmp(earlier ? earlier : "", value ? value : "") != 0;
    options->given[spec->id] = true;
    options->text[spec->id] = argument->value;
}

/* "--dump table" reads as a file named table, which is hardly ever what was meant. */
static void check_detached_words(struct options *options) {
    struct argument_cursor cursor = {0};
    for (struct argument argument;
         !options->error.length && next_argument(options, &cursor, &argument);) {
        const char *next = options->arguments[cursor.index];
        uint64_t index;
        if (next && argument.spec && argument.spec->kind == OPTIONAL_WORD && !argument.value &&
            find_word(argument.spec->argument, dlx_span_of(next), &index))
            say(&options->error, "more than one file: write %s=%s", argument.text, next);
    }
}

void parse_options(const struct option_spec *table, const struct option_spec *shared_rows, int argc,
                   char **argv, struct options *options) {
    *options = (struct options){.arguments = argv + (argc > 0)};
    for (size_t k = 0; table[k].id; k++) {
        const struct option_spec *spec = table[k].name ? &table[k] : shared_rows;
        while (spec->id != table[k].id)
            spec++;
        options->specs[k] = spec;
        if (!value_is_optional(spec))
            options->value[spec->id] = spec->usual;
    }
    struct argument_cursor cursor = {0};
    for (struct argument argument; next_argument(options, &cursor, &argument);)
        if (!argument.is_file)
            take_option(&argument, options);
        else if (options->file_count++ == 0)
            options->file = argument.text;
    if (options->file_count > 1)
        check_detached_words(options);
}

void write_help(FILE *out, const struct options *options, const char *introduction) {
    enum { HELP_COLUMN = 32 };
    fprintf(out, "%s\nOptions:\n", introduction);
    for (size_t k = 0; options->specs[k]; k++) {
        const struct option_spec *spec = options->specs[k];
        int width =
            spec->short_name ? fprintf(out, "  -%c, ", spec->short_name) : fprintf(out, "  ");
        width += fprintf(out, "--%s", spec->name);
        if (spec->kind != NO_ARGUMENT)
            width += fprintf(out, "%s=%s%s", value_is_optional(spec) ? "[" : "", spec->argument,
                             value_is_optional(spec) ? "]" : "");
        fprintf(out, "%s%*s%s\n", width < HELP_COLUMN ? "" : "\n",
                width < HELP_COLUMN ? HELP_COLUMN - width : HELP_COLUMN, "", spec->help);
    }
}
