#include "cli/common/option_checks.h"

#include "view/trace/trace.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
static const char *find_among_inputs(const struct options *options, const struct stat *file) {
    struct argument_cursor cursor = {0};
    for (const char *path; (path = next_file(options, &cursor));)
        if (is_same_file(path, STDIN_FILENO, file))
            return path;
    const char *const others[] = {options->text[OPTION_VERIFY], options->text[OPTION_BOARD_FILE],
                                  options->program == DLX && !options->file ? "-" : NULL};
    for (size_t k = 0; k < LENGTH_OF(others); k++)
        if (is_same_file(others[k], STDIN_FILENO, file))
            return others[k];
    return NULL;
}

bool protect_inputs(struct options *options) {
    const char *path = options->text[OPTION_OUTPUT] ? options->text[OPTION_OUTPUT] : "-";
    struct stat output;
    const char *input = find_regular_file(path, STDOUT_FILENO, &output)
                            ? find_among_inputs(options, &output)
                            : NULL;
    if (!input)
        return false;
    const bool is_standard_output = is_same_file("-", STDOUT_FILENO, &output);
    const bool converts = options->program == DLX && has(options, OPTION_DUMP);
    if (!options->error.length && (is_standard_output || !converts))
        say(&options->error, "the output is the same file as the input '%.1600s'",
            strcmp(input, "-") == 0 ? "<stdin>" : input);
    return is_standard_output;
}

#define TUNING (BIT(OPTION_ENGINE) | BIT(OPTION_JOBS) | BIT(OPTION_MEMORY))
#define SEARCHING (TUNING | BIT(OPTION_BRANCH) | BIT(OPTION_WITHOUT) | BIT(OPTION_STATS))
#define FOR_TEXT_ANSWERS (BIT(OPTION_COLOR) | BIT(OPTION_VERBOSE))
#define FOR_GENERATING                                                                             \
    (BIT(OPTION_GENERATE) | BIT(OPTION_SEED) | BIT(OPTION_PIECES) | BIT(OPTION_OUTPUT) |           \
     BIT(OPTION_TIMEOUT) | BIT(OPTION_FORMAT))

static bool lists_in_order(const struct options *options) {
    return (has(options, OPTION_ALL) || has(options, OPTION_LIMIT)) &&
           !has(options, OPTION_COUNT) && !has(options, OPTION_ANY_ORDER) &&
           format_of(options) != FORMAT_HTML;
}

const char *why_no_effect(const struct options *options, enum option_id id) {
    const uint64_t *value = options->value;
    const bool is_dlx = options->program == DLX, dumps = has(options, OPTION_DUMP);
    const bool marks_a_solution = value[OPTION_DUMP] == DUMP_SVG && !has(options, OPTION_UNMARKED);
    const bool knows_board = has(options, OPTION_BOARD) || has(options, OPTION_BOARD_FILE);
    const bool traces = has(options, OPTION_TRACE);
    /* A search that can use only one thread does just what --jobs=1 asks. */
    const uint64_t more_jobs = value[OPTION_JOBS] == 1 ? 0 : BIT(OPTION_JOBS);
    const struct {
        bool applies;
        uint64_t idle;
        const char *cause;
    } rules[] = {
        {has(options, OPTION_GENERATE), ~FOR_GENERATING, "--generate"},
        {has(options, OPTION_WRITE), BIT(OPTION_JOBS), "--write"},
        {dumps, FOR_TEXT_ANSWERS, "--dump"},
        {dumps && is_dlx && !marks_a_solution, SEARCHING, "--dump"},
        /* fillit looks for the board to dump in its own quickest way. */
        {dumps && !is_dlx, BIT(OPTION_BRANCH), "--dump"},
        {dumps && knows_board && !marks_a_solution, TUNING, "--dump"},
        /* A search that is told step by step stays on the links, and on one thread. */
        {traces, BIT(OPTION_ENGINE) | more_jobs, "--trace"},
        {traces && value[OPTION_TRACE] == TRACE_JSON, FOR_TEXT_ANSWERS, "--trace=json"},
        {has(options, OPTION_EXPLAIN), more_jobs, "--explain"},
        {has(options, OPTION_ESTIMATE), TUNING, "--estimate"},
        {has(options, OPTION_CHEAPEST), BIT(OPTION_ENGINE) | more_jobs, "--cheapest"},
        {is_dlx && lists_in_order(options), more_jobs,
         "a list in order; --any-order can use threads"},
        {value[OPTION_BRANCH] == DLX_BRANCH_FIRST && format_of(options) != FORMAT_HTML,
         BIT(OPTION_ENGINE), "--branch=first"},
        {has(options, OPTION_COUNT), BIT(OPTION_COLOR), "--count"},
        {has(options, OPTION_VERIFY), BIT(OPTION_COLOR), "--verify"},
        {format_of(options) != FORMAT_TEXT, FOR_TEXT_ANSWERS, "this --format"},
        {has(options, OPTION_COUNT) && has(options, OPTION_UNIQUE) &&
             value[OPTION_MODEL] != MODEL_SHAPES,
         BIT(OPTION_MODEL), "--count --unique"},
        {is_dlx && value[OPTION_WITHOUT] < BIT(WITHOUT_MEMO), BIT(OPTION_WITHOUT),
         "only area, weights or residues, which are fillit's"},
    };
    for (size_t k = 0; k < LENGTH_OF(rules); k++)
        if (rules[k].applies && rules[k].idle & BIT(id))
            return rules[k].cause;
    return NULL;
}
