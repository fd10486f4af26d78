/* A first line that gives the size of the matrix: its columns, or its rows and columns in either
 * order. */
#ifndef DLX_READ_SIZE_LINE_H
#define DLX_READ_SIZE_LINE_H

#include "dlx/read/reader.h"

struct size_line {
    uint32_t line;          /* 0 if there is none */
    uint32_t first, second; /* `second` is 0 if there is one number */
};

/* Leaves the text at that line. */
struct size_line dlx_find_size_line(struct text *text);

bool dlx_size_agrees(struct size_line size, const dlx_matrix *matrix);

#endif
