/* A solution of a plain matrix, as text or JSON. */
#ifndef VIEW_SOLUTIONS_H
#define VIEW_SOLUTIONS_H

#include "view/dump.h"

void write_text_solution(FILE *out, const dlx_matrix *matrix, struct selection solution);
void write_json_solution(FILE *out, const dlx_matrix *matrix, struct selection solution);

/* The solver's latest. */
struct selection solution_of(const dlx_solver *solver);

#endif
