/* The command line of all three programs. Each option is declared once, in option_table.c. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "pack/patterns.h"
#include "view/dump.h"

enum program { FILLIT = 1, DLX = 2, GYULHAP = 4 };

enum option_id {
    OPTION_DIALECT,
    OPTION_PIECES,
    OPTION_ANY_SHAPE,
    OPTION_ROTATE,
    OPTION_FLIP,
    OPTION_BOARD,
    OPTION_BOARD_FILE,
    OPTION_INPUT,
    OPTION_FIRST,
    OPTION_COUNT,
    OPTION_ALL,
    OPTION_LIMIT,
    OPTION_UNIQUE,
    OPTION_PART,
    OPTION_DUMP,
    OPTION_TRACE,
    OPTION_EXPLAIN,
    OPTION_VERIFY,
    OPTION_ANY_ORDER,
    OPTION_GENERATE,
    OPTION_SEED,
    OPTION_MODEL,
    OPTION_NO_ORDER,
    OPTION_BRANCH,
    OPTION_WITHOUT,
    OPTION_ENGINE,
    OPTION_JOBS,
    OPTION_MEMORY,
    OPTION_TIMEOUT,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_COLOR,
    OPTION_VERBOSE,
    OPTION_STATS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_ID_COUNT
};

#define BIT(id) (UINT64_C(1) << (id))

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML, FORMAT_SVG };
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
    PAIR, /* two numbers, with `separator` between them */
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
};

/* The specs, ended by one without a name. */
const struct option_spec *option_table(void);

struct options {
    uint64_t given; /* a bit for each option_id */
    uint64_t value[OPTION_ID_COUNT], second_value[OPTION_ID_COUNT];
    const char *text[OPTION_ID_COUNT];
    const char *file; /* the first one named, or NULL */
    uint32_t file_count;
    struct phrase error; /* the first thing wrong; empty if nothing is */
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

void refuse_options(struct options *options, const char *reason);

void write_help(FILE *out, enum program program, const char *introduction);

#endif
