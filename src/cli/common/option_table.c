/* Every option, in the order that --help lists them. tests/manual/options.sh keeps the manual pages
 * and the bash completion in step with this. */
#include "cli/common/options.h"

#define SOLVERS (FILLIT | DLX)
#define ALL_THREE (FILLIT | DLX | GYULHAP)
#define EVERY_PROGRAM (ALL_THREE | GRADE)

/* At most one job may be asked for, and those that write a report of their own take no trace. */
#define REPORTS (BIT(OPTION_DUMP) | BIT(OPTION_EXPLAIN) | BIT(OPTION_VERIFY) | BIT(OPTION_GENERATE))
#define LISTS (BIT(OPTION_ALL) | BIT(OPTION_LIMIT))
#define UNTRACED (BIT(OPTION_CHEAPEST) | BIT(OPTION_SAMPLE) | BIT(OPTION_ESTIMATE))
#define JOBS (REPORTS | LISTS | UNTRACED | BIT(OPTION_FIRST) | BIT(OPTION_COUNT))
#define BOARDS (BIT(OPTION_BOARD) | BIT(OPTION_BOARD_FILE))

#define FORMATS "text|json|html|svg|grid|csv"

uint64_t format_excludes(enum format format) {
    const uint64_t own_formats = REPORTS | BIT(OPTION_TRACE);
    switch (format) {
    case FORMAT_TEXT:
        return 0;
    case FORMAT_JSON:
        return (own_formats & ~BIT(OPTION_VERIFY)) | BIT(OPTION_SHOW);
    case FORMAT_HTML:
        return own_formats | UNTRACED | BIT(OPTION_SHOW);
    default:
        return own_formats | BIT(OPTION_COUNT) | BIT(OPTION_ESTIMATE) | BIT(OPTION_SHOW);
    }
}

const struct option_spec *option_table(void) {
    static const struct option_spec table[] = {
        {OPTION_DIALECT, FILLIT, "dialect", WORD, "default|42|01",
         .help = "whose rules the file must follow"},
        {OPTION_DIALECT, GRADE, "dialect", WORD, "42|01", "whose rules the programs follow (42)",
         .usual = DIALECT_42, .all_words = "default|42|01"},
        {OPTION_PIECES, FILLIT, "pieces", PAIR, "MIN:MAX", "how many pieces to allow (1:26)", 1,
         MAX_PIECES, .separator = ':'},
        {OPTION_ANY_SHAPE, FILLIT, "any-shape", .help = "accept pieces and blocks of any size"},
        {OPTION_ROTATE, FILLIT, "rotate", .help = "allow quarter turns"},
        {OPTION_FLIP, FILLIT, "flip", .help = "allow the left-right mirror"},
        {OPTION_BOARD, FILLIT, "board", SIDES, "N|RxC|LxRxC",
         "try only this square, rectangle or box", 1, MAX_SIDE, .separator = 'x'},
        {OPTION_BOARD_FILE, FILLIT, "board-file", TEXT, "FILE", "try the board drawn in FILE",
         .excludes = BIT(OPTION_BOARD)},
        {OPTION_LEAVE, FILLIT, "leave", TEXT, "CELLS", "keep these cells empty, as in r1c1,r3c1",
         .needs = BOARDS},
        {OPTION_LEFTOVERS, FILLIT, "leftovers", .help = "fill the board; pieces may be left out",
         .needs = BOARDS},
        {OPTION_INPUT, DLX, "input", WORD, "auto|dlx|matrix|sets|orlib",
         .help = "the format of the file"},
        {OPTION_COSTS, DLX, "costs", TEXT, "COLUMN",
         .help = "which column of a matrix holds the costs"},

        {OPTION_FIRST, DLX, "first", .help = "print the first solution in file order",
         .excludes = JOBS},
        {OPTION_COUNT, FILLIT, "count", .help = "print the number of solutions", .excludes = JOBS},
        {OPTION_COUNT, DLX, "count",
         .help = "print the number of solutions, of one file or several",
         .excludes = JOBS & ~BIT(OPTION_LIMIT)},
        {OPTION_ALL, SOLVERS, "all", .help = "print every solution"},
        {OPTION_LIMIT, SOLVERS, "limit", NUMBER, "N", "stop at N solutions", 1,
         .greatest = UINT64_MAX},
        {OPTION_ANY_ORDER, DLX, "any-order", .help = "list in any order, which can be faster",
         .excludes = BIT(OPTION_COUNT) | BIT(OPTION_CHEAPEST), .needs = LISTS},
        {OPTION_CHEAPEST, DLX, "cheapest", .help = "print a solution of least total cost",
         .excludes = JOBS & ~LISTS},
        {OPTION_SAMPLE, SOLVERS, "sample", NUMBER, "N",
         "print N solutions drawn uniformly at random", 1, UINT64_MAX, .excludes = JOBS},
        {OPTION_ESTIMATE, DLX, "estimate", .help = "estimate the solutions, the nodes and the time",
         .excludes = JOBS},
        {OPTION_FORCE, DLX, "force", TEXT, "ROW",
         .help = "require this option, by number or label; may be repeated"},
        {OPTION_FORBID, DLX, "forbid", TEXT, "ROW",
         .help = "rule out this option; may be repeated"},
        {OPTION_UNIQUE, FILLIT, "unique", .help = "count or list up to the board's symmetries",
         .excludes = BIT(OPTION_NO_ORDER), .needs = LISTS | BIT(OPTION_COUNT)},
        {OPTION_PART, DLX, "part", PAIR, "K/N", "search only the K-th of N parts", 1, 1000000,
         BIT(OPTION_FIRST) | BIT(OPTION_DUMP) | UNTRACED, .separator = '/'},
        {OPTION_DUMP, ALL_THREE, "dump", OPTIONAL_WORD, "dlx|table|csv|json|svg|cnf|lp",
         "write the matrix instead of the answer", .excludes = JOBS},
        {OPTION_UNMARKED, ALL_THREE, "unmarked", .help = "with --dump=svg, do not mark a solution"},
        {OPTION_TRACE, ALL_THREE, "trace", OPTIONAL_WORD, "text|json",
         "tell each step of the search", .excludes = REPORTS | UNTRACED},
        {OPTION_TRACE_DEPTH, ALL_THREE, "trace-depth", NUMBER, "N",
         "leave out the steps deeper than N", 0, UINT32_MAX, .needs = BIT(OPTION_TRACE)},
        {OPTION_EXPLAIN, FILLIT, "explain", .help = "say why each smaller square fails",
         .excludes = JOBS},
        {OPTION_VERIFY, FILLIT, "verify", TEXT, "ANSWER", "judge the board in the file ANSWER",
         .excludes = JOBS},
        {OPTION_ANY_ORDER, FILLIT, "any-order", .help = "let any smallest square pass as right",
         .needs = BIT(OPTION_VERIFY)},
        {OPTION_GENERATE, FILLIT, "generate", NUMBER, "N", "write a random input of N pieces", 1,
         MAX_PIECES, .excludes = JOBS},
        {OPTION_SEED, FILLIT, "seed", NUMBER, "S", "which random input or sample (0)", 0,
         UINT64_MAX, .needs = BIT(OPTION_GENERATE) | BIT(OPTION_SAMPLE)},
        {OPTION_SEED, DLX, "seed", NUMBER, "S", "which solution, sample or random probes", 0,
         UINT64_MAX, .excludes = JOBS & ~(BIT(OPTION_SAMPLE) | BIT(OPTION_ESTIMATE))},
        {OPTION_GENERATE, GYULHAP, "generate", OPTIONAL_NUMBER, "N",
         "write a random board of N pictures (9)", 3, 27, JOBS, .usual = 9},
        {OPTION_SEED, GYULHAP, "seed", NUMBER, "S", "which random board (0)", 0, UINT64_MAX,
         .needs = BIT(OPTION_GENERATE)},

        {OPTION_CASE_TIME, GRADE, "case-time", SECONDS, "SECONDS",
         "the time allowed for each case (2)", .usual = 2000000},
        {OPTION_REQUIRE, GRADE, "require", NUMBER, "N",
         "fail a program that is too slow for N pieces (8)", 0, 26, .usual = 8},
        {OPTION_KEEP, GRADE, "keep", TEXT, "DIR",
         .help = "save the smallest failing inputs in DIR"},
        {OPTION_WRITE, GRADE, "write", TEXT, "DIR", "only write the cases and their answers to DIR",
         .excludes = BIT(OPTION_KEEP) | BIT(OPTION_CASE_TIME) | BIT(OPTION_REQUIRE) |
                     BIT(OPTION_FORMAT) | BIT(OPTION_OUTPUT)},
        {OPTION_SEED, GRADE, "seed", NUMBER, "S", "which random cases (0)", 0,
         .greatest = UINT64_MAX},
        {OPTION_JOBS, GRADE, "jobs", NUMBER, "N", "run up to N cases at a time", 1,
         .greatest = 1024},

        {OPTION_MODEL, FILLIT, "model", WORD, "shapes|pieces", .help = "which matrix to build"},
        {OPTION_NO_ORDER, FILLIT, "no-order", .help = "the pieces model without its order columns"},
        {OPTION_BRANCH, SOLVERS, "branch", WORD, "fewest|first",
         .help = "which column to branch on"},
        {OPTION_WITHOUT, SOLVERS, "without", WORD_LIST,
         "area|weights|residues|memo|learning|vectors|all",
         .help = "switch off techniques, listed with commas"},
        {OPTION_ENGINE, SOLVERS, "engine", WORD, "auto|links|bits|restarts|clauses|sweep",
         .help = "which engine searches"},
        {OPTION_JOBS, SOLVERS, "jobs", NUMBER, "N", "use up to N threads", 1, .greatest = 1024},
        {OPTION_MEMORY, SOLVERS, "memory", SIZE, "SIZE",
         .help = "use about this much memory at most (256M)"},
        {OPTION_TIMEOUT, SOLVERS, "timeout", SECONDS, "SECONDS", .help = "stop after this long"},

        {OPTION_FORMAT, FILLIT, "format", WORD, "text|json|html|svg",
         .help = "how to write the answer; html is the explorer"},
        {OPTION_FORMAT, DLX, "format", WORD, "text|json|html|grid",
         .help = "how to write the answer; html is the explorer", .all_words = FORMATS},
        {OPTION_FORMAT, GYULHAP, "format", WORD, "text|json|html",
         .help = "how to write the answer; html is the explorer"},
        {OPTION_FORMAT, GRADE, "format", WORD, "text|json|csv", "how to write the report",
         .all_words = FORMATS},
        {OPTION_SHOW, DLX, "show", WORD, "items|labels|numbers", "how to print each option",
         .excludes = BIT(OPTION_COUNT) | BIT(OPTION_ESTIMATE) | BIT(OPTION_DUMP)},
        {OPTION_OUTPUT, EVERY_PROGRAM, "output", TEXT, "FILE", "write to FILE, all or nothing",
         .short_name = 'o'},
        {OPTION_COLOR, FILLIT, "color", WORD, "auto|always|never", .help = "colour the pieces"},
        {OPTION_VERBOSE, GYULHAP, "verbose", .help = "spell the pictures out"},
        {OPTION_STATS, SOLVERS, "stats", .help = "report the work done, on standard error"},
        {OPTION_HELP, EVERY_PROGRAM, "help", .help = "print this help", .short_name = 'h'},
        {OPTION_VERSION, EVERY_PROGRAM, "version", .help = "print the version"},
        {0},
    };
    return table;
}
