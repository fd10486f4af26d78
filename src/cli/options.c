/* Parsing the command line. An option must be spelt in full: an abbreviation that works today could
 * become ambiguous in a later release. */
#include "cli/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void refuse_options(struct options *options, const char *reason) {
    if (!options->error.length)
        say(&options->error, "%s", reason);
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

/* A board may be one number, and need not be upright; the other pairs must ascend. */
static bool parse_pair(const struct option_spec *spec, const char *text, uint64_t *first,
                       uint64_t *second) {
    const bool is_board = spec->id == OPTION_BOARD;
    if (!take_number(&text, spec->least, spec->greatest, first))
        return false;
    *second = *first;
    if (!*text)
        return is_board;
    return *text++ == spec->separator &&
           take_number(&text, is_board ? 1 : *first, spec->greatest, second) && !*text;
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
        return find_word(spec->argument, dlx_span_of(text), value);
    case WORD_LIST:
        return parse_word_list(spec->argument, text, value);
    case NUMBER:
        return take_number(&text, spec->least, spec->greatest, value) && !*text;
    case PAIR:
        return parse_pair(spec, text, value, &options->second_value[spec->id]);
    case SIZE:
        return parse_size(text, value);
    case SECONDS:
        return parse_seconds(text, value);
    case TEXT:
        return *text != '\0';
    default:
        return false;
    }
}

static void refuse_value(const struct option_spec *spec, const char *text, struct phrase *error) {
    say(error, "--%s takes %s", spec->name,
        spec->kind == NO_ARGUMENT ? "no value" : spec->argument);
    if (spec->kind == NUMBER || spec->kind == PAIR)
        say(error, " (from %" PRIu64 " to %" PRIu64 ")", spec->least, spec->greatest);
    if (spec->kind == SIZE || spec->kind == SECONDS)
        say(error, " (such as %s)", spec->kind == SIZE ? "64M or 2G" : "10 or 0.5");
    if (text)
        say(error, ", not '%s'", text);
}

/* Also sets *value to what is attached to the option, or NULL. */
static const struct option_spec *find_spec(enum program program, const char *argument,
                                           const char **value) {
    const bool is_long = argument[1] == '-';
    const struct span name = {argument + 2, is_long ? strcspn(argument + 2, "=") : 0};
    const char *rest = name.at + name.length;
    *value = *rest ? rest + is_long : NULL;
    for (const struct option_spec *spec = option_table(); spec->name; spec++)
        if (spec->programs & program &&
            (is_long ? dlx_span_is(name, spec->name) : argument[1] == spec->short_name))
            return spec;
    return NULL;
}

/* Returns how many more arguments it used. */
static int parse_option(enum program program, char **argv, struct options *options,
                        struct phrase *error) {
    const char *text;
    const struct option_spec *spec = find_spec(program, argv[0], &text);
    if (!spec) {
        say(error, "unknown option '%s'", argv[0]);
        return 0;
    }
    const bool needs_value = spec->kind != NO_ARGUMENT && spec->kind != OPTIONAL_WORD;
    const bool takes_next = needs_value && !text && argv[1];
    text = takes_next ? argv[1] : text;
    if (spec->kind != WORD_LIST)
        options->value[spec->id] = 0;
    if (text ? !parse_value(spec, text, options) : needs_value) {
        options->value[spec->id] = 0;
        refuse_value(spec, text, error);
    }
    options->given |= BIT(spec->id);
    options->text[spec->id] = text;
    return takes_next;
}

static const char *first_name_in(uint64_t set) {
    const struct option_spec *spec = option_table();
    while (!(set & BIT(spec->id)))
        spec++;
    return spec->name;
}

static void check_combinations(struct options *options) {
    for (const struct option_spec *spec = option_table(); spec->name && !options->error.length;
         spec++) {
        const uint64_t clashes = spec->excludes & options->given & ~BIT(spec->id);
        if (has(options, spec->id) && clashes)
            say(&options->error, "--%s cannot go with --%s", spec->name, first_name_in(clashes));
        else if (has(options, spec->id) && spec->needs && !(spec->needs & options->given))
            say(&options->error, "--%s needs --%s%s", spec->name, first_name_in(spec->needs),
                spec->needs & BIT(OPTION_ALL) ? " or --all" : "");
        /* What takes no trace writes in a format of its own, and so does a trace. */
        else if (spec->id == OPTION_TRACE && format_of(options) != FORMAT_TEXT &&
                 options->given & (spec->excludes | BIT(OPTION_TRACE)))
            say(&options->error, "--format=%s cannot go with --%s", options->text[OPTION_FORMAT],
                first_name_in(options->given & (spec->excludes | BIT(OPTION_TRACE))));
    }
}

/* "--dump table" reads as a file named table, which is hardly ever what was meant. */
static void check_detached_word(enum program program, const char *argument, const char *next,
                                struct options *options) {
    const char *value;
    uint64_t index;
    const struct option_spec *spec =
        argument[0] == '-' && argument[1] ? find_spec(program, argument, &value) : NULL;
    if (spec && spec->kind == OPTIONAL_WORD && !value && !options->error.length &&
        find_word(spec->argument, dlx_span_of(next), &index))
        say(&options->error, "more than one file: write %s=%s", argument, next);
}

void parse_options(enum program program, int argc, char **argv, struct options *options) {
    *options = (struct options){0};
    bool only_files = false;
    for (int index = 1; index < argc; index++) {
        const char *argument = argv[index];
        if (!only_files && strcmp(argument, "--") == 0) {
            only_files = true;
        } else if (!only_files && argument[0] == '-' && argument[1]) {
            struct phrase error;
            phrase_clear(&error);
            index += parse_option(program, argv + index, options, &error);
            refuse_options(options, error.text);
        } else if (options->file_count++ == 0) {
            options->file = argument;
        }
    }
    for (int index = 1; options->file_count > 1 && index + 1 < argc; index++)
        check_detached_word(program, argv[index], argv[index + 1], options);
    check_combinations(options);
}

void write_help(FILE *out, enum program program, const char *introduction) {
    enum { HELP_COLUMN = 32 };
    fprintf(out, "%s\nOptions:\n", introduction);
    for (const struct option_spec *spec = option_table(); spec->name; spec++) {
        if (!(spec->programs & program))
            continue;
        int width =
            spec->short_name ? fprintf(out, "  -%c, ", spec->short_name) : fprintf(out, "  ");
        width += fprintf(out, "--%s", spec->name);
        if (spec->kind != NO_ARGUMENT)
            width += fprintf(out, "%s=%s%s", spec->kind == OPTIONAL_WORD ? "[" : "", spec->argument,
                             spec->kind == OPTIONAL_WORD ? "]" : "");
        fprintf(out, "%s%*s%s\n", width < HELP_COLUMN ? "" : "\n",
                width < HELP_COLUMN ? HELP_COLUMN - width : HELP_COLUMN, "", spec->help);
    }
}
