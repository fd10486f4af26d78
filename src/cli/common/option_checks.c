#include "cli/common/option_checks.h"

#include "base/array.h"
#include "dlx/plan/methods.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Takes the first word off a set. It is empty after the last. */
static struct span take_word(const char **set) {
    const struct span word = {*set, *set ? strcspn(*set, " ") : 0};
    if (word.length)
        *set += word.length + (word.at[word.length] == ' ');
    return word;
}

static bool is_among(const char *name, const char *set) {
    for (struct span word; (word = take_word(&set)).length;)
        if (dlx_span_is(word, name))
            return true;
    return false;
}

static bool is_given_among(const struct options *options, const struct option_spec *spec,
                           const char *set) {
    if (!has(options, spec->id))
        return false;
    char with_value[64];
    const char *value = options->text[spec->id];
    snprintf(with_value, sizeof with_value, "%s=%s", spec->name, value ? value : "");
    return is_among(spec->name, set) || is_among(with_value, set);
}

bool has_any(const struct options *options, const char *set) {
    for (size_t k = 0; options->specs[k]; k++)
        if (is_given_among(options, options->specs[k], set))
            return true;
    return false;
}

static const struct option_spec *find_clash(const struct options *options,
                                            const struct option_spec *spec) {
    for (size_t k = 0; options->specs[k]; k++) {
        const struct option_spec *other = options->specs[k];
        const bool is_second_job =
            spec->is_job && other->is_job && other != spec && has(options, other->id) &&
            !is_among(other->name, spec->goes_with) && !is_among(spec->name, other->goes_with);
        /* A page is a trace, so a job that has no page has no trace either. */
        const bool is_untraced = spec->id == OPTION_TRACE && other->is_job &&
                                 has(options, other->id) && other->formats &&
                                 !is_among("html", other->formats);
        if (is_second_job || is_untraced || is_given_among(options, other, spec->excludes))
            return other;
    }
    return NULL;
}

static void check_combination(struct options *options, const struct option_spec *spec) {
    const struct option_spec *clash = find_clash(options, spec);
    const char *needs = spec->needs, *format = options->text[OPTION_FORMAT];
    if (clash) {
        say(&options->error, "--%s cannot go with --%s", spec->name, clash->name);
    } else if (format && spec->formats && !is_among(format, spec->formats)) {
        say(&options->error, "--format=%s cannot go with --%s", format, spec->name);
    } else if (needs && !has_any(options, needs)) {
        say(&options->error, "--%s needs", spec->name);
        for (const char *before = ""; *needs; before = strchr(needs, ' ') ? "," : " or") {
            const struct span word = take_word(&needs);
            say(&options->error, "%s --%.*s", before, (int)word.length, word.at);
        }
    }
}

void check_combinations(struct options *options) {
    for (size_t k = 0; options->specs[k] && !options->error.length; k++)
        if (has(options, options->specs[k]->id))
            check_combination(options, options->specs[k]);
    if (has_any(options, "force forbid") && has(options, OPTION_DUMP) &&
        !has_any(options, "dump=svg dump=cnf dump=lp remaining explain core"))
        refuse_options(options, "of the dumps, only svg, cnf and lp can show --force or --forbid");
    if (has_any(options, "remaining=why") && !has_any(options, "dump=table dump=svg dump=json"))
        refuse_options(options, "--remaining=why needs --dump=table, --dump=svg or --dump=json");
}

/* Only a regular file has contents to lose: a terminal is often both input and output. */
static bool find_regular_file(const char *path, int standard_stream, struct stat *about) {
    const int result = strcmp(path, "-") == 0 ? fstat(standard_stream, about) : stat(path, about);
    return result == 0 && S_ISREG(about->st_mode);
}

static bool is_same_file(const char *path, int standard_stream, const struct stat *file) {
    struct stat about;
    return path && find_regular_file(path, standard_stream, &about) &&
           about.st_dev == file->st_dev && about.st_ino == file->st_ino;
}

/* The name under which the run reads a file, or NULL if it does not. */
static const char *find_among_inputs(const struct options *options, bool is_filter,
                                     const struct stat *file) {
    struct argument_cursor cursor = {0};
    for (const char *path; (path = next_file(options, &cursor));)
        if (is_same_file(path, STDIN_FILENO, file))
            return path;
    for (const struct option_spec *const *spec = options->specs; *spec; spec++)
        if ((*spec)->kind == INPUT_FILE &&
            is_same_file(options->text[(*spec)->id], STDIN_FILENO, file))
            return options->text[(*spec)->id];
    return is_filter && !options->file && is_same_file("-", STDIN_FILENO, file) ? "-" : NULL;
}

bool protect_inputs(struct options *options, bool is_filter) {
    const char *path = options->text[OPTION_OUTPUT] ? options->text[OPTION_OUTPUT] : "-";
    struct stat output;
    const char *input = find_regular_file(path, STDOUT_FILENO, &output)
                            ? find_among_inputs(options, is_filter, &output)
                            : NULL;
    if (!input)
        return false;
    const bool is_standard_output = is_same_file("-", STDOUT_FILENO, &output);
    const bool converts = is_filter && has(options, OPTION_DUMP);
    if (!options->error.length && (is_standard_output || !converts))
        say(&options->error, "the output is the same file as the input '%.1600s'",
            strcmp(input, "-") == 0 ? "<stdin>" : input);
    return is_standard_output;
}

const char *find_idle_cause(const struct idle_rule *rules, size_t count, const char *name) {
    for (size_t k = 0; k < count; k++)
        if (rules[k].applies && is_among(name, rules[k].idle))
            return rules[k].cause;
    return NULL;
}

const char *why_no_effect(const struct options *options, const char *name) {
    if (has(options, OPTION_GENERATE) &&
        !is_among(name, "generate seed pieces output timeout format"))
        return "--generate";
    static const char *const branches[] = {"", "--branch=first", "--branch=most",
                                           "--branch=random"};
    const bool traces = has(options, OPTION_TRACE);
    const struct idle_rule rules[] = {
        {has(options, OPTION_DUMP), "color verbose", "--dump"},
        /* A search that is told step by step stays on the links, and on one thread. */
        {traces, asks_for_threads(options) ? "engine jobs" : "engine", "--trace"},
        {has_any(options, "trace=json"), "color verbose", "--trace=json"},
        {has_any(options, "trace=svg"), "color verbose show", "--trace=svg"},
        {options->value[OPTION_BRANCH] != DLX_BRANCH_FEWEST && format_of(options) != FORMAT_HTML &&
             !has(options, OPTION_DUMP),
         "engine", branches[options->value[OPTION_BRANCH]]},
        {format_of(options) != FORMAT_TEXT, "color verbose", "this --format"},
    };
    return find_idle_cause(rules, LENGTH_OF(rules), name);
}

static unsigned purposes_of_job(const struct options *options) {
    if (has_any(options, "cheapest most"))
        return solution_limit(options) > 1 ? TO_LIST_CHEAPEST : TO_FIND_CHEAPEST;
    if (has(options, OPTION_SAMPLE))
        return TO_COUNT_FOR_DRAWING;
    if (has_any(options, "count frequencies"))
        return has(options, OPTION_LIMIT) ? TO_COUNT | TO_COUNT_A_FEW : TO_COUNT;
    if (has_any(options, "all limit"))
        return has(options, OPTION_ANY_ORDER) ? TO_LIST_IN_ANY_ORDER : TO_LIST_IN_ORDER;
    return has(options, OPTION_SEED) ? TO_FIND_BY_SEED : TO_FIND;
}

bool is_engine_used(const struct options *options, bool finds_board) {
    const bool only_counts = has(options, OPTION_COUNT) && has_any(options, "board board-file");
    const bool finds = (finds_board && !only_counts) || format_of(options) == FORMAT_HTML;
    return dlx_is_engine_used((dlx_engine)options->value[OPTION_ENGINE],
                              purposes_of_job(options) | (finds ? TO_FIND : 0));
}

bool marks_a_solution(const struct options *options) {
    return has_any(options, "dump=svg") && !has_any(options, "unmarked remaining");
}
