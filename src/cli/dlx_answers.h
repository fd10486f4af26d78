/* The jobs of the dlx program, once it has a matrix. */
#ifndef CLI_DLX_ANSWERS_H
#define CLI_DLX_ANSWERS_H

#include "cli/run.h"

enum exit_status answer_matrix(struct run *run, const dlx_matrix *matrix, const char *file);

#endif
