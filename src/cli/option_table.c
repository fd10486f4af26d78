/* Every option, in the order that --help lists them. tests/manual/options.sh keeps the manual pages
 * and the bash completion in step with this. */
#include "cli/options.h"

#define SOLVERS (FILLIT | DLX)
#define ALL_THREE (FILLIT | DLX | GYULHAP)

/* At most one job may be asked for, and those that write a report of their own take no trace. */
#define REPORTS (BIT(OPTION_DUMP) | BIT(OPTION_EXPLAIN) | BIT(OPTION_VERIFY) | BIT(OPTION_GENERATE))
#define LISTS (BIT(OPTION_ALL) | BIT(OPTION_LIMIT))
#define JOBS (REPORTS | LISTS | BIT(OPTION_FIRST) | BIT(OPTION_COUNT))

const struct option_spec *option_table(void) {
    static const struct option_spec table[] = {
        {OPTION_DIALECT, FILLIT, "dialect", WORD, "default|42|01",
         .help = "whose rules the file must follow"},
        {OPTION_PIECES, FILLIT, "pieces", PAIR, "MIN:MAX", "how many pieces to allow (1:26)", 1,
         MAX_PIECES, .separator = ':'},
        {OPTION_ANY_SHAPE, FILLIT, "any-shape", .help = "accept pieces and blocks of any size"},
        {OPTION_ROTATE, FILLIT, "rotate", .help = "allow quarter turns"},
        {OPTION_FLIP, FILLIT, "flip", .help = "allow the left-right mirror"},
        {OPTION_BOARD, FILLIT, "board", PAIR, "N|ROWSxCOLS", "try this board only", 1, MAX_SIDE,
         .separator = 'x'},
        {OPTION_BOARD_FILE, FILLIT, "board-file", TEXT, "FILE", "try the board drawn in FILE",
         .excludes = BIT(OPTION_BOARD)},
        {OPTION_INPUT, DLX, "input", WORD, "auto|dlx|matrix", .help = "the format of the file"},

        {OPTION_FIRST, DLX, "first", .help = "print the first solution in file order",
         .excludes = JOBS},
        {OPTION_COUNT, SOLVERS, "count", .help = "print the number of solutions", .excludes = JOBS},
        {OPTION_ALL, SOLVERS, "all", .help = "print every solution"},
        {OPTION_LIMIT, SOLVERS, "limit", NUMBER, "N", "print at most N solutions", 1,
         .greatest = UINT64_MAX},
        {OPTION_UNIQUE, FILLIT, "unique", .help = "count or list up to the board's symmetries",
         .excludes = BIT(OPTION_NO_ORDER), .needs = LISTS | BIT(OPTION_COUNT)},
        {OPTION_PART, DLX, "part", PAIR, "K/N", "search only the K-th of N parts", 1, 1000000,
         BIT(OPTION_FIRST) | BIT(OPTION_DUMP), .separator = '/'},
        {OPTION_DUMP, ALL_THREE, "dump", OPTIONAL_WORD, "dlx|table|csv|json|svg",
         "write the matrix instead of the answer", .excludes = JOBS},
        {OPTION_TRACE, ALL_THREE, "trace", OPTIONAL_WORD, "text|json",
         "tell each step of the search", .excludes = REPORTS},
        {OPTION_EXPLAIN, FILLIT, "explain", .help = "say why each smaller square fails",
         .excludes = JOBS},
        {OPTION_VERIFY, FILLIT, "verify", TEXT, "ANSWER", "judge the board in the file ANSWER",
         .excludes = JOBS},
        {OPTION_ANY_ORDER, FILLIT, "any-order", .help = "let any smallest square pass as right",
         .needs = BIT(OPTION_VERIFY)},
        {OPTION_GENERATE, FILLIT, "generate", NUMBER, "N", "write a random input of N pieces", 1,
         MAX_PIECES, .excludes = JOBS},
        {OPTION_SEED, FILLIT, "seed", NUMBER, "S", "which random input (0)", 0, UINT64_MAX,
         .needs = BIT(OPTION_GENERATE)},

        {OPTION_MODEL, FILLIT, "model", WORD, "shapes|pieces", .help = "which matrix to build"},
        {OPTION_NO_ORDER, FILLIT, "no-order", .help = "the pieces model without its order columns"},
        {OPTION_BRANCH, SOLVERS, "branch", WORD, "fewest|first",
         .help = "which column to branch on"},
        {OPTION_WITHOUT, SOLVERS, "without", WORD_LIST,
         "area|weights|residues|memo|learning|vectors|all",
         .help = "switch off techniques, listed with commas"},
        {OPTION_ENGINE, SOLVERS, "engine", WORD, "auto|links|bits",
         .help = "which engine searches"},
        {OPTION_JOBS, SOLVERS, "jobs", NUMBER, "N", "use up to N threads", 1, .greatest = 1024},
        {OPTION_MEMORY, SOLVERS, "memory", SIZE, "SIZE",
         .help = "use about this much memory at most (256M)"},
        {OPTION_TIMEOUT, SOLVERS, "timeout", SECONDS, "SECONDS",
         .help = "stop searching after this long"},

        {OPTION_FORMAT, FILLIT, "format", WORD, "text|json|html|svg",
         .help = "how to write the answer; html is the explorer"},
        {OPTION_FORMAT, DLX | GYULHAP, "format", WORD, "text|json|html",
         .help = "how to write the answer; html is the explorer"},
        {OPTION_OUTPUT, ALL_THREE, "output", TEXT, "FILE", "write to FILE, all or nothing",
         .short_name = 'o'},
        {OPTION_COLOR, FILLIT, "color", WORD, "auto|always|never", .help = "colour the pieces"},
        {OPTION_VERBOSE, GYULHAP, "verbose", .help = "spell the pictures out"},
        {OPTION_STATS, SOLVERS, "stats", .help = "report the work done, on standard error"},
        {OPTION_HELP, ALL_THREE, "help", .help = "print this help", .short_name = 'h'},
        {OPTION_VERSION, ALL_THREE, "version", .help = "print the version"},
        {0},
    };
    return table;
}
