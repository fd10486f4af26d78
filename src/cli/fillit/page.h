/* fillit --format=html. */
#ifndef CLI_FILLIT_PAGE_H
#define CLI_FILLIT_PAGE_H

#include "cli/fillit/fillit.h"

enum exit_status write_fillit_page(struct fillit *fillit);

#endif
