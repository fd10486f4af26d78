/* Making puzzles and standard exact-cover problems, for tests and benchmarks. */
#ifndef TESTS_PUZZLES_H
#define TESTS_PUZZLES_H

#include "pack/solve/solve.h"
#include "support/naive.h"

/* One piece for each of the letters 'a' to 's'. */
struct naive naive_of_letters(const char *letters);

/* `count` letters, drawn from a random choice of `shapes` of the 19. */
void random_letters(uint64_t *seed, uint32_t count, uint32_t shapes, char *letters);

/* The same pieces, through fillit's own reader. Aborts if that fails. */
void puzzle_of_naive(const struct naive *naive, struct puzzle *puzzle);

/* As the naive solver writes a board. */
void board_text(const struct model *model, const struct packing *packing, naive_board text);

dlx_matrix *queens_matrix(uint32_t size);
dlx_matrix *langford_matrix(uint32_t pairs);
dlx_matrix *dominoes_matrix(uint32_t rows, uint32_t columns);
dlx_matrix *colourings_matrix(uint32_t rows, uint32_t columns); /* proper, with three colours */

/* Fills the board exactly, with each turned and flipped piece used min to max times. */
dlx_matrix *tiling_matrix(const char *const *pictures, int count, uint32_t min, uint32_t max,
                          uint32_t rows, uint32_t columns);

extern const char *const pentominoes[12];
extern const char *const free_tetrominoes[5];

#endif
