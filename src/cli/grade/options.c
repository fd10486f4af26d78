#include "cli/grade/options.h"

static const char introduction[] =
    "Usage: fillit-grade [OPTION]... PROGRAM...\n"
    "       fillit-grade [OPTION]... --write=DIR\n"
    "Test each PROGRAM as a solution to the fillit exercise, by running PROGRAM FILE on\n"
    "many cases, and show the smallest input for each failure. This is no sandbox.\n"
    "Exit status: 0 all pass, 1 grading failed, 2 bad usage, 5 a program does not pass.\n";

/* In the order of --help. tests/manual/options.sh keeps the man page and the completion in step. */
static const struct option_spec table[] = {
    {OPTION_DIALECT, "dialect", WORD, "42|01", "whose rules the programs follow (42)",
     .usual = DIALECT_42, .all_words = "default|42|01"},
    {OPTION_CASE_TIME, "case-time", SECONDS, "SECONDS", "the time allowed for each case (2)",
     .usual = 2000000},
    {OPTION_REQUIRE, "require", NUMBER, "N", "fail a program that is too slow for N pieces (8)", 0,
     26, .usual = 8},
    {OPTION_KEEP, "keep", TEXT, "DIR", .help = "save the smallest failing inputs in DIR"},
    {OPTION_WRITE, "write", TEXT, "DIR", "only write the cases and their answers to DIR",
     .excludes = "keep case-time require format output"},
    {OPTION_SEED, "seed", NUMBER, "S", "which random cases (0)", 0, .greatest = UINT64_MAX},
    {OPTION_JOBS, "jobs", NUMBER, "N", "run up to N cases at a time", 1, .greatest = 1024},
    {OPTION_FORMAT, "format", WORD, "text|json|csv", "how to write the report",
     .all_words = ALL_FORMATS},
    {.id = OPTION_OUTPUT},
    {.id = OPTION_HELP},
    {.id = OPTION_VERSION},
    {0},
};

static const char *why_idle(const struct options *options, const char *name) {
    return find_idle_cause(&(struct idle_rule){has(options, OPTION_WRITE), "jobs", "--write"}, 1,
                           name);
}

const struct program grade_program = {"fillit-grade", introduction, table,
                                      .why_no_effect = why_idle};
