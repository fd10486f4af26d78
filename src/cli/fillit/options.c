#include "cli/fillit/options.h"

#include "pack/model/model.h"

static const char introduction[] =
    "Usage: fillit [OPTION]... FILE\n"
    "Pack the tetrominoes in FILE, or standard input for -, into the smallest square.\n"
    "Exit status: 0 done, 1 bad input or failure, 2 bad usage, 3 no solution,\n"
    "4 out of time, 5 the verified answer is wrong.\n";

/* In the order of --help. tests/manual/options.sh keeps the man page and the completion in step. */
static const struct option_spec table[] = {
    {OPTION_DIALECT, "dialect", WORD, "default|42|01", .help = "whose rules the file must follow"},
    {OPTION_PIECES, "pieces", PAIR, "MIN:MAX", "how many pieces to allow (1:26)", 1, MAX_PIECES,
     .separator = ':'},
    {OPTION_ANY_SHAPE, "any-shape", .help = "accept pieces and blocks of any size"},
    {OPTION_GRID, "grid", WORD, "square|hex|triangle|balls",
     .help = "the form of the cells; all but square imply --any-shape"},
    {OPTION_ROTATE, "rotate", .help = "allow turns"},
    {OPTION_FLIP, "flip", .help = "allow the left-right mirror"},
    {OPTION_BOARD, "board", SIDES, "N|RxC|LxRxC", "try only this square, rectangle or box", 1,
     MAX_SIDE, .separator = 'x'},
    {OPTION_BOARD_FILE, "board-file", INPUT_FILE, "FILE", "try the board drawn in FILE",
     .excludes = "board"},
    {OPTION_LEAVE, "leave", TEXT, "CELLS",
     "keep these cells empty, as in r1c1,r3c1; may be repeated", .needs = "board board-file",
     .repeats = true},
    {OPTION_LEFTOVERS, "leftovers", .help = "fill the board; pieces may be left out",
     .needs = "board board-file"},
    {OPTION_COUNT, "count", .help = "print the number of solutions", .is_job = true,
     .goes_with = "limit", .formats = "text json html"},
    {.id = OPTION_ALL},
    {.id = OPTION_LIMIT},
    {OPTION_ANY_ORDER, "any-order", .help = "print or accept any packing, not only the first",
     .excludes = "count sample most frequencies dump generate"},
    {.id = OPTION_SAMPLE},
    {OPTION_MOST, "most", .help = "cover as many cells of the board as possible", .is_job = true,
     .excludes = "no-order", .needs = "board board-file", .formats = "text json svg outline"},
    {.id = OPTION_FREQUENCIES},
    {OPTION_UNIQUE, "unique", OPTIONAL_WORD, "moves|mirror",
     .help = "count or list up to the board's symmetries", .excludes = "no-order",
     .needs = "count all limit"},
    {OPTION_FORCE, "force", TEXT, "ROW", "require this placement, as in A@r1c1; may be repeated",
     .repeats = true, .excludes = "unique most verify generate"},
    {OPTION_FORBID, "forbid", TEXT, "ROW", "rule out this placement; may be repeated",
     .repeats = true, .excludes = "unique most verify generate"},
    {.id = OPTION_DUMP},
    {.id = OPTION_REMAINING},
    {.id = OPTION_CORE},
    {.id = OPTION_UNMARKED},
    {.id = OPTION_TRACE},
    {.id = OPTION_TRACE_DEPTH},
    {OPTION_EXPLAIN, "explain", .help = "say why each smaller square fails", .is_job = true,
     .formats = "text json"},
    {OPTION_VERIFY, "verify", INPUT_FILE, "ANSWER", "judge the board in the file ANSWER",
     .is_job = true, .formats = "text json"},
    {OPTION_GENERATE, "generate", NUMBER, "N", "write a random input of N pieces", 1, MAX_PIECES,
     .is_job = true, .formats = "text"},
    {OPTION_SEED, "seed", NUMBER, "S", "which random input, sample or branches (0)", 0, UINT64_MAX,
     .needs = "sample generate branch=random"},
    {OPTION_MODEL, "model", WORD, "shapes|pieces", .help = "which matrix to build"},
    {OPTION_NO_ORDER, "no-order", .help = "the pieces model without its order columns"},
    {.id = OPTION_BRANCH},
    {.id = OPTION_TEXTBOOK},
    {.id = OPTION_WITHOUT},
    {.id = OPTION_ENGINE},
    {.id = OPTION_JOBS},
    {.id = OPTION_MEMORY},
    {.id = OPTION_TIMEOUT},
    {OPTION_FORMAT, "format", WORD, "text|json|html|svg|outline",
     "how to write the answer; html is the explorer", .all_words = ALL_FORMATS},
    {.id = OPTION_OUTPUT},
    {OPTION_COLOR, "color", WORD, "auto|always|never", .help = "colour the pieces"},
    {.id = OPTION_STATS},
    {.id = OPTION_HELP},
    {.id = OPTION_VERSION},
    {0},
};

static const char *why_idle(const struct options *options, const char *name) {
    const bool dumps = has(options, OPTION_DUMP), counts = has(options, OPTION_COUNT);
    const struct idle_rule rules[] = {
        /* The board to dump is looked for in the quickest way. */
        {dumps, "branch", "--dump"},
        {dumps && has_any(options, "board board-file") && !marks_a_solution(options) &&
             !has(options, OPTION_CORE),
         "engine jobs memory", "--dump"},
        {has(options, OPTION_EXPLAIN) && asks_for_threads(options), "jobs", "--explain"},
        {counts, "color", "--count"},
        {has(options, OPTION_FREQUENCIES), "color", "--frequencies"},
        {has(options, OPTION_MOST), "model leftovers", "--most"},
        {has(options, OPTION_VERIFY), "color", "--verify"},
        {counts && has(options, OPTION_UNIQUE) && options->value[OPTION_MODEL] != MODEL_SHAPES,
         "model", "--count --unique"},
    };
    return find_idle_cause(rules, LENGTH_OF(rules), name);
}

const struct program fillit_program = {"fillit", introduction, table, why_idle, .aim = AIM_FIRST};
