/* The weighings that fillit gives the engine, as patterns of weights on the board.
 *
 * No pattern can make an answer wrong: the engine works out the prices itself, and refuses a
 * modulus that does not hold for the pieces at hand. To add one, add a line to patterns.c. */
#ifndef PACK_MODEL_PATTERNS_H
#define PACK_MODEL_PATTERNS_H

#include "pack/model/model.h"

enum rule { RULE_AREA, RULE_WEIGHTS, RULE_RESIDUES, RULE_COUNT };

struct pattern {
    enum rule rule;
    const char *name; /* what carries weight; the period follows if it ends in a space */
    int32_t (*weight)(struct point cell, int32_t period); /* in the plane; see pattern_weight */
    int32_t period;                                       /* also the modulus, for RULE_RESIDUES */
};

int32_t pattern_weight(const struct pattern *pattern, const struct board *board, struct point cell);
int32_t pattern_option_weight(const struct pattern *pattern, const struct model *model,
                              uint32_t option);

/* Weight 1 on one diagonal in `period`. */
struct pattern diagonal_pattern(int32_t period);

/* Pattern k is the solver's weighing k. */
struct patterns {
    struct pattern at[12];
    uint32_t count;
};

/* Tells the solver which cells to branch on, and adds the patterns of the rules that are on. Where
 * every cell must be covered, the cells are primary items and need neither. */
dlx_status guide_solver(dlx_solver *solver, const struct model *model, const bool *rules_off,
                        struct patterns *patterns);

/* After guide_solver: adds the chessboard's residue, where it can cut what the others cannot. */
dlx_status add_parity(dlx_solver *solver, const struct model *model, const bool *rules_off,
                      struct patterns *patterns);

#endif
