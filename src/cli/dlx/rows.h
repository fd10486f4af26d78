/* --force and --forbid: finding the options that they name. */
#ifndef CLI_DLX_ROWS_H
#define CLI_DLX_ROWS_H

#include "cli/dlx/options.h"

/* Each option at most once, in ascending order. */
typedef ARRAY(uint32_t) option_list;

/* Finds the options that all the values of OPTION_FORCE or OPTION_FORBID name. Any status but
 * EXIT_DONE comes after a message. The caller frees found->at. */
enum exit_status find_rows(struct run *run, option_id id, const dlx_matrix *matrix,
                           const char *file, option_list *found);

#endif
