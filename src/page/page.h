/* The explorer: one HTML file that holds a trace and the code to play it. The trace goes between
 * the two calls. The code is in explorer/, and is built into the program. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "pack/shapes/board.h"

#include <stdio.h>

void page_begin(FILE *out, const char *program, const char *file);

/* `answer` is the final board, or NULL if there is none to show. */
void page_end(FILE *out, const struct picture *answer);

#endif
