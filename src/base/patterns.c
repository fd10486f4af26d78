#include "base/patterns.h"

#include "base/array.h"

static int32_t every_cell(struct location cell, int32_t period) {
    (void)cell;
    return period;
}

/* A bar as long as the period crosses one of these lines wherever it lies. The last line of each
 * period is taken, because a board has the fewest of those. */
static int32_t some_layers(struct location cell, int32_t period) {
    return cell.along[LAYER] % period == period - 1;
}

static int32_t some_rows(struct location cell, int32_t period) {
    return cell.along[ROW] % period == period - 1;
}

static int32_t some_columns(struct location cell, int32_t period) {
    return cell.along[COLUMN] % period == period - 1;
}

static int32_t some_diagonals(struct location cell, int32_t period) {
    return (cell.along[LAYER] + cell.along[ROW] + cell.along[COLUMN]) % period == period - 1;
}

/* A square, an S or a Z covers one of these wherever it lies. */
static int32_t crossings(struct location cell, int32_t period) {
    return some_rows(cell, period) && some_columns(cell, period);
}

static int32_t dark_squares(struct location cell, int32_t period) {
    return !some_diagonals(cell, period);
}

/* Moving a piece of n cells changes each of these sums by a multiple of n. */
static int32_t layer_numbers(struct location cell, int32_t period) {
    return (cell.along[LAYER] + 1) % period;
}

static int32_t row_numbers(struct location cell, int32_t period) {
    return (cell.along[ROW] + 1) % period;
}

static int32_t column_numbers(struct location cell, int32_t period) {
    return (cell.along[COLUMN] + 1) % period;
}

struct pattern dlx_diagonal_pattern(int32_t period) {
    return (struct pattern){RULE_WEIGHTS, "one diagonal in ", some_diagonals, period};
}

struct pattern dlx_parity_pattern(void) {
    return (struct pattern){RULE_RESIDUES, "the chessboard colouring modulo ", dark_squares, 2};
}

/* A period below 2 leaves a pattern out. On a whole rectangle the colours of a chessboard are too
 * even to tell anything. */
struct patterns dlx_list_patterns(struct pattern_clues clues) {
    const bool *has = clues.has_axis;
    const struct pattern candidates[] = {
        {RULE_WEIGHTS, "one layer in ", some_layers, has[LAYER] * clues.length},
        {RULE_WEIGHTS, "one row in ", some_rows, has[ROW] * clues.length},
        {RULE_WEIGHTS, "one column in ", some_columns, has[COLUMN] * clues.length},
        dlx_diagonal_pattern(clues.length),
        {RULE_WEIGHTS, "the cells in an even row and column", crossings, has[ROW] * 2},
        {RULE_WEIGHTS, "the light squares", some_diagonals, clues.has_holes * 2},
        {RULE_WEIGHTS, "the dark squares", dark_squares, clues.has_holes * 2},
        {RULE_RESIDUES, "layer numbers modulo ", layer_numbers, has[LAYER] * clues.common_size},
        {RULE_RESIDUES, "row numbers modulo ", row_numbers, has[ROW] * clues.common_size},
        {RULE_RESIDUES, "column numbers modulo ", column_numbers, has[COLUMN] * clues.common_size},
    };
    struct patterns patterns = {{{RULE_AREA, "all cells", every_cell, 1}}, 1};
    for (size_t k = 0; k < LENGTH_OF(candidates); k++)
        if (candidates[k].period >= 2)
            patterns.at[patterns.count++] = candidates[k];
    return patterns;
}
