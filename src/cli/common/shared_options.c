#include "cli/common/shared_options.h"

#include <stdlib.h>
#include <string.h>

const struct option_spec shared_rows[] = {
    {OPTION_ALL, "all", .help = "print every solution", .is_job = true, .goes_with = "limit"},
    {OPTION_LIMIT, "limit", NUMBER, "N", "stop at N solutions", 1, UINT64_MAX, .is_job = true},
    {OPTION_SAMPLE, "sample", NUMBER, "N", "print N solutions drawn uniformly at random", 1,
     UINT64_MAX, .is_job = true, .formats = "text json svg grid outline"},
    {OPTION_DUMP, "dump", OPTIONAL_WORD, "dlx|table|csv|json|svg|cnf|lp",
     "write the matrix instead of the answer", .is_job = true, .formats = "text"},
    {OPTION_UNMARKED, "unmarked", .help = "with --dump=svg, do not mark a solution",
     .needs = "dump=svg"},
    {OPTION_REMAINING, "remaining", OPTIONAL_WORD, "only|why",
     "dump what --force and --forbid leave, or why rows go", .needs = "dump"},
    {OPTION_CORE, "core", .help = "with --dump, write only the items that clash",
     .excludes = "remaining", .needs = "dump"},
    {OPTION_FREQUENCIES, "frequencies", .help = "count the solutions that hold each row",
     .is_job = true, .formats = "text json svg"},
    {OPTION_TEXTBOOK, "textbook", .help = "plain Algorithm X, with --stats",
     .excludes = "engine without jobs cheapest sample estimate frequencies dump explain verify"},
    {OPTION_TRACE, "trace", OPTIONAL_WORD, "text|json|svg",
     "tell each step of the search, or draw its tree", .formats = "text"},
    {OPTION_TRACE_DEPTH, "trace-depth", NUMBER, "N", "leave out the steps deeper than N", 0,
     UINT32_MAX, .needs = "trace"},
    {OPTION_BRANCH, "branch", WORD, "fewest|first|most|random",
     .help = "which column to branch on"},
    {OPTION_WITHOUT, "without", WORD_LIST, "area|weights|residues|memo|learning|vectors|all",
     .help = "switch off techniques, listed with commas"},
    {OPTION_ENGINE, "engine", WORD, "auto|links|bits|restarts|clauses|sweep|tiling|fill",
     .help = "which engine searches"},
    {OPTION_JOBS, "jobs", NUMBER, "N", "use up to N threads", 1, .greatest = 1024},
    {OPTION_MEMORY, "memory", SIZE, "SIZE", .help = "use about this much memory at most (256M)"},
    {OPTION_TIMEOUT, "timeout", SECONDS, "SECONDS", .help = "stop after this long"},
    {OPTION_OUTPUT, "output", TEXT, "FILE", "write to FILE, all or nothing", .short_name = 'o'},
    {OPTION_STATS, "stats", .help = "report the work done, on standard error"},
    {OPTION_HELP, "help", .help = "print this help", .short_name = 'h'},
    {OPTION_VERSION, "version", .help = "print the version"},
    {0},
};

enum dialect choose_dialect(struct options *options) {
    const char *name = getenv("FILLIT_DIALECT");
    if (has(options, OPTION_DIALECT) || !name || !*name || strcmp(name, "default") == 0)
        return (enum dialect)options->value[OPTION_DIALECT];
    if (strcmp(name, "42") != 0 && strcmp(name, "01") != 0)
        refuse_options(options, "FILLIT_DIALECT must be default, 42 or 01");
    return strcmp(name, "42") == 0 ? DIALECT_42 : DIALECT_01;
}
