#include "cli/dlx/options.h"

static const char introduction[] =
    "Usage: dlx [OPTION]... [FILE]\n"
    "   or: dlx --count [OPTION]... FILE...\n"
    "Solve the exact-cover problem in FILE, or on standard input: Knuth's DLX format,\n"
    "or a 0/1 matrix. Print one solution, an option per line.\n"
    "Exit status: 0 done, 1 bad input or failure, 2 bad usage, 3 no solution,\n"
    "4 out of time, 5 the verified answer is wrong.\n";

/* In the order of --help. tests/manual/options.sh keeps the man page and the completion in step. */
static const struct option_spec table[] = {
    {OPTION_INPUT, "input", WORD, "auto|dlx|matrix|sets|orlib", .help = "the format of the file"},
    {OPTION_COSTS, "costs", TEXT, "COLUMN", .help = "which column of a matrix holds the costs"},
    {OPTION_FIRST, "first", .help = "print the first solution in file order", .is_job = true},
    {OPTION_COUNT, "count", .help = "print the number of solutions, of one file or several",
     .is_job = true, .goes_with = "limit", .formats = "text json html"},
    {.id = OPTION_ALL},
    {.id = OPTION_LIMIT},
    {OPTION_ANY_ORDER, "any-order", .help = "list in any order, which can be faster",
     .excludes = "count cheapest", .needs = "all limit"},
    {OPTION_CHEAPEST, "cheapest", .help = "print a solution of least total cost", .is_job = true,
     .goes_with = "all limit", .formats = "text json grid"},
    {.id = OPTION_SAMPLE},
    {OPTION_ESTIMATE, "estimate", .help = "estimate the solutions, the nodes and the time",
     .is_job = true, .formats = "text json"},
    {.id = OPTION_FREQUENCIES},
    {OPTION_VERIFY, "verify", INPUT_FILE, "ANSWER", "judge the solution in the file ANSWER",
     .is_job = true, .formats = "text json"},
    {OPTION_EXPLAIN, "explain", .help = "say why there is no solution, or print one",
     .is_job = true, .goes_with = "dump", .excludes = "part trace", .formats = "text json grid"},
    {.id = OPTION_CORE},
    {OPTION_FORCE, "force", TEXT, "ROW",
     .help = "require this option, by number or label; may be repeated", .repeats = true},
    {OPTION_FORBID, "forbid", TEXT, "ROW", .help = "rule out this option; may be repeated",
     .repeats = true},
    {OPTION_PART, "part", PAIR, "K/N", "search only the K-th of N parts", 1, 1000000,
     .separator = '/', .excludes = "first cheapest sample estimate frequencies verify dump"},
    {.id = OPTION_DUMP},
    {.id = OPTION_REMAINING},
    {.id = OPTION_UNMARKED},
    {.id = OPTION_TRACE},
    {.id = OPTION_TRACE_DEPTH},
    {OPTION_SEED, "seed", NUMBER, "S", "which solution, sample, probes or random branches", 0,
     .greatest = UINT64_MAX},
    {.id = OPTION_BRANCH},
    {.id = OPTION_TEXTBOOK},
    {.id = OPTION_WITHOUT},
    {.id = OPTION_ENGINE},
    {.id = OPTION_JOBS},
    {.id = OPTION_MEMORY},
    {.id = OPTION_TIMEOUT},
    {OPTION_FORMAT, "format", WORD, "text|json|html|grid",
     "how to write the answer; html is the explorer", .all_words = ALL_FORMATS},
    {OPTION_SHOW, "show", WORD, "items|labels|numbers", "how to print each option",
     .excludes = "count estimate dump", .formats = "text"},
    {.id = OPTION_OUTPUT},
    {.id = OPTION_STATS},
    {.id = OPTION_HELP},
    {.id = OPTION_VERSION},
    {0},
};

static const char *why_idle(const struct options *options, const char *name) {
    const bool threads = asks_for_threads(options);
    const bool lists_in_order =
        has_any(options, "all limit") && !has_any(options, "count any-order format=html");
    const struct idle_rule rules[] = {
        {has(options, OPTION_DUMP) && !marks_a_solution(options) &&
             !has_any(options, "explain core"),
         "engine jobs memory branch without stats", "--dump"},
        {has(options, OPTION_VERIFY), "engine jobs memory branch without stats", "--verify"},
        {!has_any(options, "sample estimate branch=random") && is_kept_on_the_links(options),
         "seed", "a search that is kept on the links; see --branch=random"},
        {has_any(options, "trace format=html"), "any-order", "a search that is watched"},
        {has(options, OPTION_ESTIMATE), "engine jobs memory", "--estimate"},
        {has(options, OPTION_CHEAPEST) && threads, "jobs", "--cheapest"},
        {lists_in_order && threads, "jobs", "a list in order; --any-order can use threads"},
        {options->value[OPTION_WITHOUT] < BIT(WITHOUT_MEMO), "without",
         "only area, weights or residues, which are fillit's"},
    };
    return find_idle_cause(rules, LENGTH_OF(rules), name);
}

const struct program dlx_program = {"dlx", introduction, table, why_idle, .is_filter = true};
