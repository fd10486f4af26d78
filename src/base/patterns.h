/* Patterns of weights on a grid, which are worth trying as weighings of a packing. fillit tries
 * them on its boards, and the library on the grids that it finds behind a matrix.
 *
 * No pattern can make an answer wrong: the library works out the prices itself, and refuses a
 * modulus that does not hold for the pieces at hand. To add one, add a line to patterns.c. */
#ifndef BASE_PATTERNS_H
#define BASE_PATTERNS_H

#include <stdbool.h>
#include <stdint.h>

enum rule { RULE_AREA, RULE_WEIGHTS, RULE_RESIDUES, RULE_COUNT };

enum { LAYER, ROW, COLUMN, AXES };

struct location {
    int32_t along[AXES];
};

struct pattern {
    enum rule rule;
    const char *name; /* what carries weight; the period follows if it ends in a space */
    int32_t (*weight)(struct location cell, int32_t period);
    int32_t period; /* also the modulus, for RULE_RESIDUES */
};

struct patterns {
    struct pattern at[12];
    uint32_t count;
};

struct pattern_clues {
    int32_t length;      /* of the longest piece */
    int32_t common_size; /* the greatest common divisor of the pieces' sizes */
    bool has_holes;
    bool has_axis[AXES]; /* the cells differ along it, and their coordinates there mean something */
};

/* The patterns that suit such a puzzle. The area comes first. */
struct patterns dlx_list_patterns(struct pattern_clues clues);

/* Weight 1 on one diagonal in `period`. */
struct pattern dlx_diagonal_pattern(int32_t period);

/* The number of dark squares, modulo 2. */
struct pattern dlx_parity_pattern(void);

/* Each weighing slows every node, and one with a quarter to spare hardly ever cuts. */
static inline bool is_worth_weighing(double owed, double available) {
    return 4 * owed > 3 * available;
}

#endif
