/* A matrix, written out to be looked at or read by another program. See docs/formats.md. */
#ifndef VIEW_DUMP_DUMP_H
#define VIEW_DUMP_DUMP_H

#include "view/subject.h"

enum dump_format { DUMP_DLX, DUMP_TABLE, DUMP_CSV, DUMP_JSON, DUMP_SVG, DUMP_CNF, DUMP_LP };

/* The table and the CSV write every 0, so they stop at this many rows times columns. */
enum { MAX_DENSE_CELLS = 100000000 };

/* Ascending option numbers. `options` is NULL if there is no solution. */
struct selection {
    const uint32_t *options;
    uint32_t count;
};

/* Options that every solution must hold, and options that none may. */
struct assumptions {
    struct selection forced, forbidden;
};

/* Only the SVG shows the solution. Nothing is written if this fails. */
dlx_status write_dump(FILE *out, const struct subject *subject, enum dump_format format,
                      struct selection solution);

/* The members that describe the matrix, without braces: a trace holds them too. `gap` goes between
 * the elements of lists. */
void write_json_matrix(FILE *out, const struct subject *subject, const char *gap);

/* A comma and the "colours" member, if the option has any. */
void write_json_colours(FILE *out, const dlx_matrix *matrix, uint32_t option);

/* The same for "cost", a decimal string. */
void write_json_cost(FILE *out, const dlx_matrix *matrix, uint32_t option);

/* An option as a line of a DLX file, with its cost if it has one, and without the newline. */
void put_option_and_cost(FILE *out, const dlx_matrix *matrix, uint32_t option);

bool has_costs(const dlx_matrix *matrix);

/* The option's own label, however long, or else the subject's, which is put in `buffer`. */
const char *full_label(const struct subject *subject, uint32_t option, struct phrase *buffer);

/* DLX_TOO_LARGE: the bounds would take more than MAX_COUNTER_VARIABLES. */
enum { MAX_COUNTER_VARIABLES = 100000000 };
dlx_status write_cnf(FILE *out, const struct subject *subject, struct assumptions assumptions);
dlx_status write_lp(FILE *out, const struct subject *subject, struct assumptions assumptions);
dlx_status write_table(FILE *out, const struct subject *subject);
dlx_status write_csv(FILE *out, const struct subject *subject);
void write_svg_matrix(FILE *out, const struct subject *subject, struct selection solution);

#endif
