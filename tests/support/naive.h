/* Plain backtracking: piece after piece, each at its first free place. It defines the right answer,
 * and shares no code with the solver. */
#ifndef TESTS_NAIVE_H
#define TESTS_NAIVE_H

#include <stdbool.h>
#include <stdint.h>

enum { NAIVE_SIDE = 17, NAIVE_PIECES = 62, NAIVE_SIZE = 16 };

/* A board is a string of rows, each ended by a newline: '.' is free, and ' ' is no cell. */
typedef char naive_board[NAIVE_SIDE * (NAIVE_SIDE + 1) + 1];

struct naive {
    bool rotate, flip;
    int piece_count;
    const char *pictures[NAIVE_PIECES]; /* such as "##./.##" */
    /* Called for each packing, in order, identical pieces being interchangeable; false stops. */
    bool (*visit)(void *user, const char *board);
    void *user;
};

/* Returns false if `visit` stopped it, and then leaves that packing on the board. */
bool naive_pack(const struct naive *naive, char *board);

/* The first packing of the smallest square. It does not use `visit`. */
void naive_smallest(const struct naive *naive, naive_board board);

void naive_rectangle(naive_board board, int rows, int columns);

/* The picture of a tetromino, named by a letter from 'a' to 's'. */
const char *naive_tetromino(char letter);

#endif
