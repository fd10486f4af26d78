/* Parsing a command line by a table of options. Each program has its table in its own folder. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include "base/text.h"
#include "view/phrase.h"

#include <stdio.h>

typedef uint32_t option_id; /* from 1, and below OPTION_ID_LIMIT */
enum { OPTION_ID_LIMIT = 128 };

#define BIT(index) (UINT64_C(1) << (index))

enum argument_kind {
    NO_ARGUMENT,
    TEXT,
    INPUT_FILE,    /* text that names a file which is read, or "-" */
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

/* One row of a table, which ends with {0}. A row with only an id stands for the shared row.
 * A set of options is written as their names, with a value where it matters: "board dump=svg". */
struct option_spec {
    option_id id;
    const char *name;
    enum argument_kind kind;
    const char *argument; /* as --help shows it; words are separated by '|' */
    const char *help;
    uint64_t least, greatest; /* of each number */
    uint64_t usual;           /* the value when the option, or its optional number, is left out */
    const char *all_words;    /* if `argument` has only some of an enum's words: all, in order */
    char short_name, separator;

    bool repeats;          /* every value counts, and not only the last: see next_value */
    bool is_job;           /* it says what to do, so it excludes every other job */
    const char *goes_with; /* except these; it is enough that one of two jobs names the other */
    const char *excludes;
    const char *needs;   /* any one of these */
    const char *formats; /* the words of --format that it can go with; NULL for all */
};

struct options {
    const struct option_spec *specs[OPTION_ID_LIMIT]; /* in the order of --help; ended by NULL */
    bool given[OPTION_ID_LIMIT];
    bool overridden[OPTION_ID_LIMIT]; /* a value was dropped for a later, different one */
    uint64_t value[OPTION_ID_LIMIT], second_value[OPTION_ID_LIMIT];
    uint64_t board_layers; /* L of --board=LxRxC, or 0; R and C are the option's two values */
    const char *text[OPTION_ID_LIMIT];
    const char *file; /* the first one named, or NULL */
    uint32_t file_count;
    struct phrase error; /* the first thing wrong; empty if nothing is */
    char **arguments;    /* without the program's name, and ended by NULL */
};

static inline bool has(const struct options *options, option_id id) {
    return options->given[id];
}

/* Reads all the arguments, even after a bad one, because --dialect decides how that is reported. */
void parse_options(const struct option_spec *table, const struct option_spec *shared_rows, int argc,
                   char **argv, struct options *options);

/* A place in the command line. Start from all zeros. */
struct argument_cursor {
    size_t index;
    bool only_files; /* it is past "--" */
};

/* Each file in turn, or each value of an option that may be repeated. NULL after the last. */
const char *next_file(const struct options *options, struct argument_cursor *cursor);
const char *next_value(const struct options *options, option_id id, struct argument_cursor *cursor);

void refuse_options(struct options *options, const char *reason);

void write_help(FILE *out, const struct options *options, const char *introduction);

#endif
