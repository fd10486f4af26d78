/* What fillit tells a solver of its board: good orders for the cells, and weighings. */
#ifndef PACK_MODEL_PATTERNS_H
#define PACK_MODEL_PATTERNS_H

#include "base/patterns.h"
#include "pack/model/model.h"

int32_t pattern_weight(const struct pattern *pattern, const struct board *board, struct point cell);
int32_t pattern_option_weight(const struct pattern *pattern, const struct model *model,
                              uint32_t option);

/* Tells the solver which cells to branch on, and adds the patterns of the rules that are on. Where
 * every cell must be covered, the cells are primary items and need neither. Pattern k is then the
 * solver's weighing k. */
dlx_status guide_solver(dlx_solver *solver, const struct model *model, const bool *rules_off,
                        struct patterns *patterns);

/* After guide_solver: adds the chessboard's residue, where it can cut what the others cannot. */
dlx_status add_parity(dlx_solver *solver, const struct model *model, const bool *rules_off,
                      struct patterns *patterns);

#endif
