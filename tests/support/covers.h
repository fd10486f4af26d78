/* More exact-cover problems for tests and benchmarks. Those with a seed are random. */
#ifndef TESTS_COVERS_H
#define TESTS_COVERS_H

#include "dlx/dlx.h"

/* Every subset of `least` to `most` of the items is an option. */
dlx_matrix *subsets_matrix(uint32_t items, uint32_t least, uint32_t most);

/* Completing a Latin square with `holes` empty cells; a sudoku, unless `box` is 0. */
dlx_matrix *latin_matrix(uint32_t size, uint32_t box, uint32_t holes, uint64_t seed);

/* The transversals of the addition table modulo `size`. There is none if that is even. */
dlx_matrix *transversals_matrix(uint32_t size);

/* Proper colourings of a graph. */
dlx_matrix *graph_matrix(uint32_t vertices, uint32_t edges, uint32_t colours, uint64_t seed);

/* Squares whose rows and columns are all among `count` made-up words, with colours for letters. */
dlx_matrix *words_matrix(uint32_t side, uint32_t count, uint64_t seed);

/* Blocks of `block` points, in which each pair of points meets `times` times. */
dlx_matrix *design_matrix(uint32_t points, uint32_t block, uint32_t times);

/* `copies` of a matrix without multiplicities or colours, which it frees, side by side. If
 * `joined`, one more item has two options, which each take a secondary item of every copy. */
dlx_matrix *copies_matrix(dlx_matrix *matrix, uint32_t copies, bool joined);

#endif
