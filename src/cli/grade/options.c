#include "cli/grade/options.h"

static const char introduction[] =
    "Usage: fillit-grade [OPTION]... PROGRAM...\n"
    "       fillit-grade [OPTION]... --write=DIR\n"
    "Test each PROGRAM as a solution to the fillit exercise, or as an exact-cover solver,\n"
    "on many cases, and show the smallest input for each failure. This is no sandbox.\n"
    "Exit status: 0 all pass, 1 grading failed, 2 bad usage, 5 a program does not pass.\n";

/* In the order of --help. tests/manual/options.sh keeps the man page and the completion in step. */
static const struct option_spec table[] = {
    {OPTION_TASK, "task", WORD, "fillit|cover", .help = "which exercise to grade (fillit)"},
    {OPTION_DIALECT, "dialect", WORD, "42|01", "whose rules the programs follow (42)",
     .usual = DIALECT_42, .all_words = "default|42|01", .excludes = "task=cover"},
    {OPTION_CASE_FORMAT, "input", WORD, "dlx|matrix", "cover: what the programs read (dlx)",
     .needs = "task=cover"},
    {OPTION_ANSWER, "answer", WORD, "count|solution", "cover: what they print (count)",
     .needs = "task=cover"},
    {OPTION_FEATURES, "features", WORD_LIST, "secondary|colours|multiplicities",
     "cover: what else they know, listed with commas", .needs = "task=cover",
     .excludes = "input=matrix"},
    {OPTION_COMMAND, "command", TEXT, "TEMPLATE",
     .help = "how to run each, as in 'python3 {program} {input}'"},
    {OPTION_BUILD, "build", TEXT, "TEMPLATE",
     .help = "how to build each, as in 'make -C {program}'"},
    {OPTION_BUILD_TIME, "build-time", SECONDS, "SECONDS", "the time allowed for each build (120)",
     .usual = 120000000, .needs = "build"},
    {OPTION_CASE_TIME, "case-time", SECONDS, "SECONDS", "the time allowed for each case (2)",
     .usual = 2000000},
    {OPTION_AUDIT_TIME, "audit-time", SECONDS, "SECONDS",
     "dialect 01: the time allowed for 12 pieces (300)", .usual = 300000000,
     .excludes = "task=cover dialect=42"},
    {OPTION_REQUIRE, "require", NUMBER, "N",
     "fail a program that is too slow for N pieces or items (8)", 0, 63, .usual = 8},
    {OPTION_KEEP, "keep", TEXT, "DIR", .help = "save the smallest failing inputs in DIR"},
    {OPTION_WRITE, "write", TEXT, "DIR", "only write the cases and their answers to DIR",
     .excludes = "keep case-time audit-time command build require format output"},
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
