/* The writer of each format of dump. Nothing is written if one fails. */
#ifndef VIEW_DUMP_FORMATS_H
#define VIEW_DUMP_FORMATS_H

#include "view/escape.h"
#include "view/remaining.h"

/* The table and the CSV write every 0, so they stop at this many rows times columns. */
enum { MAX_DENSE_CELLS = 100000000 };

/* The formula stops if the bounds would take more. */
enum { MAX_COUNTER_VARIABLES = 100000000 };

struct dump {
    const struct subject *subject;
    struct assumptions assumptions;    /* for the formula and the integer program */
    struct selection solution;         /* for the picture */
    const struct remaining *remaining; /* if the table, picture or JSON is to show what went out */
    bool is_unmarked;                  /* the picture says nothing of any solution */
};

/* Knuth's programs take names up to this long. */
enum { KNUTH_NAME_BYTES = 8 };

typedef dlx_status dump_writer(FILE *out, const struct dump *dump);
dump_writer write_knuth, write_table, write_csv, write_json, write_svg, write_cnf, write_lp;

/* The members that describe the matrix: a trace holds them too, but not `in_lines`. */
void write_json_matrix(struct json *json, const struct dump *dump, bool in_lines);

/* A comment for each option, such as "c 3: row 4 (Bob): wed", given "c " as the start. */
void write_variable_comments(struct folded_line line, const struct subject *subject,
                             const char *start);

#endif
