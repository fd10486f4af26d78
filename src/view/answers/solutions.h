/* A solution of a plain matrix, as text or JSON. */
#ifndef VIEW_ANSWERS_SOLUTIONS_H
#define VIEW_ANSWERS_SOLUTIONS_H

#include "view/subject.h"

/* How an option is written. The first three are the words of --show, for a line of text. */
enum option_style { SHOW_ITEMS, SHOW_LABELS, SHOW_NUMBERS, SHOW_JSON };

void write_solution_as(FILE *out, const dlx_matrix *matrix, struct selection solution,
                       enum option_style style);

/* One option, with nothing after it. */
void write_option_as(FILE *out, const dlx_matrix *matrix, uint32_t option, enum option_style style);

/* The solver's latest. */
struct selection solution_of(const dlx_solver *solver);

#endif
