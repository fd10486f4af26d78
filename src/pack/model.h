/* Pieces and a board as an exact-cover matrix. docs/matrix.md explains the two models.
 *
 * Items: the groups (a piece or a kind each), the cells in reading order, the order columns.
 * Options: group by group, each group's placements ordered by their sorted cells.
 * Entries of an option: its group, its cells in reading order, its order columns. */
#ifndef PACK_MODEL_H
#define PACK_MODEL_H

#include "pack/board.h"
#include "pack/puzzle.h"

enum { MAX_MODEL_ENTRIES = 4000000 };

enum model_kind {
    MODEL_SHAPES,
    MODEL_PIECES,
    MODEL_PIECES_UNORDERED /* without the order columns */
};

struct model {
    const struct puzzle *puzzle;
    struct board board;
    enum model_kind kind;
    dlx_matrix *matrix;
    uint32_t group_count, cell_count;
    uint32_t first_option[MAX_PIECES + 1]; /* of each group */
    struct point *cell_points;
    uint32_t *cell_items; /* by row * columns + column; DLX_NONE in a hole */
};

/* Where each piece lies, as a rank among its kind's placements. It is the same in every model. */
struct packing {
    uint32_t placements[MAX_PIECES];
};

/* DLX_TOO_LARGE past MAX_MODEL_ENTRIES. Free the model whatever this returns. */
dlx_status model_build(struct model *model, const struct puzzle *puzzle, const struct board *board,
                       enum model_kind kind);
void model_free(struct model *model);

uint32_t model_group_of_piece(const struct model *model, uint32_t piece);
uint32_t model_group_of_option(const struct model *model, uint32_t option);

/* The piece whose letter names a group. */
uint32_t model_piece_of_group(const struct model *model, uint32_t group);
const struct kind *model_kind_of_group(const struct model *model, uint32_t group);

uint32_t model_option_of(const struct model *model, const struct packing *packing, uint32_t piece);
uint32_t model_option_size(const struct model *model, uint32_t option); /* in cells */
struct point model_option_cell(const struct model *model, uint32_t option, uint32_t index);

void model_draw(const struct model *model, const struct packing *packing, struct picture *picture);

#endif
