/* The command line of all the programs. Each option is declared once, in option_table.c. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include "pack/model/patterns.h"
#include "view/dump/dump.h"

enum program { FILLIT = 1, DLX = 2, GYULHAP = 4, GRADE = 8 };

enum option_id {
    OPTION_DIALECT,
    OPTION_PIECES,
    OPTION_ANY_SHAPE,
    OPTION_ROTATE,
    OPTION_FLIP,
    OPTION_BOARD,
    OPTION_BOARD_FILE,
    OPTION_LEFTOVERS,
    OPTION_LEAVE,
    OPTION_INPUT,
    OPTION_COSTS,
    OPTION_FIRST,
    OPTION_COUNT,
    OPTION_ALL,
    OPTION_LIMIT,
    OPTION_CHEAPEST,
    OPTION_SAMPLE,
    OPTION_ESTIMATE,
    OPTION_FORCE,
    OPTION_FORBID,
    OPTION_UNIQUE,
    OPTION_PART,
    OPTION_DUMP,
    OPTION_UNMARKED,
    OPTION_TRACE,
    OPTION_TRACE_DEPTH,
    OPTION_EXPLAIN,
    OPTION_VERIFY,
    OPTION_ANY_ORDER,
    OPTION_GENERATE,
    OPTION_SEED,
    OPTION_CASE_TIME,
    OPTION_REQUIRE,
    OPTION_KEEP,
    OPTION_WRITE,
    OPTION_MODEL,
    OPTION_NO_ORDER,
    OPTION_BRANCH,
    OPTION_WITHOUT,
    OPTION_ENGINE,
    OPTION_JOBS,
    OPTION_MEMORY,
    OPTION_TIMEOUT,
    OPTION_FORMAT,
    OPTION_SHOW,
    OPTION_OUTPUT,
    OPTION_COLOR,
    OPTION_VERBOSE,
    OPTION_STATS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_ID_COUNT
};

#define BIT(id) (UINT64_C(1) << (id))
_Static_assert(OPTION_ID_COUNT <= 64, "a set of options is one word");

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML, FORMAT_SVG, FORMAT_GRID, FORMAT_CSV };
enum colouring { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER };

/* What --without can name. The first three are the values of enum rule. */
enum technique { WITHOUT_MEMO = RULE_COUNT, WITHOUT_LEARNING, WITHOUT_VECTORS, WITHOUT_ALL };

enum argument_kind {
    NO_ARGUMENT,
    TEXT,
    WORD,          /* one of those in `argument`; its index is the value */
    OPTIONAL_WORD, /* the same; the first if none is given */
    WORD_LIST,     /* the value is a set of their indexes */
    NUMBER,
    OPTIONAL_NUMBER, /* `usual` if none is given */
    PAIR,            /* two numbers, with `separator` between them */
    SIDES,           /* one to three numbers, likewise */
    SIZE,
    SECONDS /* the value is in microseconds */
};

struct option_spec {
    enum option_id id;
    unsigned programs;
    const char *name;
    enum argument_kind kind;
    const char *argument; /* as --help shows it; words are separated by '|' */
    const char *help;
    uint64_t least, greatest; /* of each number */
    uint64_t excludes;
    uint64_t needs; /* any one of these */
    char short_name, separator;
    uint64_t usual;        /* the value when the option, or its optional number, is left out */
    const char *all_words; /* if `argument` has only some of an enum's words: all, in its order */
};

/* The specs, ended by one without a name. */
const struct option_spec *option_table(void);

/* The options that cannot go with a --format. */
uint64_t format_excludes(enum format format);

struct options {
    uint64_t given; /* a bit for each option_id */
    uint64_t value[OPTION_ID_COUNT], second_value[OPTION_ID_COUNT];
    uint64_t board_layers; /* L of --board=LxRxC, or 0; R and C are the option's two values */
    const char *text[OPTION_ID_COUNT];
    const char *file; /* the first one named, or NULL */
    uint32_t file_count;
    struct phrase error; /* the first thing wrong; empty if nothing is */
    enum program program;
    char **arguments; /* without the program's name, and ended by NULL */
};

static inline bool has(const struct options *options, enum option_id id) {
    return options->given & BIT(id);
}

static inline bool is_without(const struct options *options, uint32_t technique) {
    const uint64_t set = options->value[OPTION_WITHOUT];
    return set & BIT(technique) || (set & BIT(WITHOUT_ALL) && technique != WITHOUT_VECTORS);
}

static inline enum format format_of(const struct options *options) {
    return (enum format)options->value[OPTION_FORMAT];
}

static inline uint64_t solution_limit(const struct options *options) {
    return has(options, OPTION_LIMIT) ? options->value[OPTION_LIMIT]
           : has(options, OPTION_ALL) ? UINT64_MAX
                                      : 1;
}

/* Reads all the arguments, even after a bad one, because --dialect decides how that is reported. */
void parse_options(enum program program, int argc, char **argv, struct options *options);

/* A place in the command line. Start from all zeros. */
struct argument_cursor {
    size_t index;
    bool only_files; /* it is past "--" */
};

/* Each file in turn, or each value of an option that may be repeated. NULL after the last. */
const char *next_file(const struct options *options, struct argument_cursor *cursor);
const char *next_value(const struct options *options, enum option_id id,
                       struct argument_cursor *cursor);

void refuse_options(struct options *options, const char *reason);

/* From --dialect, or else from FILLIT_DIALECT. */
enum dialect choose_dialect(struct options *options);

void write_help(FILE *out, enum program program, const char *introduction);

#endif
