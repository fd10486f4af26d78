/* Pieces and a board as an exact-cover matrix. docs/matrix.md explains the two models.
 *
 * Items: the groups (a piece or a kind each), the cells in reading order, the order columns.
 * The cells are primary if the puzzle must fill them all, and otherwise secondary.
 * Options: group by group, each group's placements ordered by their sorted cells.
 * Entries of an option: its group, its cells in reading order, its order columns. */
#ifndef PACK_MODEL_MODEL_H
#define PACK_MODEL_MODEL_H

#include "pack/shapes/packing.h"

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
    uint32_t *cell_items; /* by board_index; DLX_NONE where no cell is usable */
};

/* A puzzle with copies gets MODEL_SHAPES, whatever is asked for. DLX_TOO_LARGE past
 * MAX_MODEL_ENTRIES. Free the model whatever this returns. */
dlx_status model_build(struct model *model, const struct puzzle *puzzle, const struct board *board,
                       enum model_kind kind);
void model_free(struct model *model);

static inline bool covers_every_cell(const struct model *model) {
    return model->puzzle->fills || model->puzzle->area == model->cell_count;
}

uint32_t model_group_of_piece(const struct model *model, uint32_t piece);
uint32_t model_group_of_option(const struct model *model, uint32_t option);

/* The piece whose name is that of a group. */
uint32_t model_piece_of_group(const struct model *model, uint32_t group);
const struct kind *model_kind_of_group(const struct model *model, uint32_t group);

uint32_t model_option_of(const struct model *model, const struct packing *packing, uint32_t entry);
uint32_t model_option_size(const struct model *model, uint32_t option); /* in cells */
struct point model_option_cell(const struct model *model, uint32_t option, uint32_t index);

/* Writes all the cells, and returns how many. */
uint32_t model_option_cells(const struct model *model, uint32_t option, struct point *cells);

/* The item of the cell at a point; DLX_NONE if that is not usable. */
uint32_t model_item_at(const struct model *model, struct point point);

/* Writes the items of all the cells, in the order of a box_cell_order. */
void model_cell_order(const struct model *model, uint32_t order, uint32_t *items);

/* Marks the cells, by their place in cell_points, that some option covers, and returns how many. */
uint32_t model_reach(const struct model *model, bool reached[MAX_BOARD_CELLS]);

/* The placement_key of an option. */
uint32_t model_option_key(const struct model *model, uint32_t option);

/* From the options of a solution, in any order, to its packing; and back, in ascending order. */
void model_packing(const struct model *model, const uint32_t *options, uint32_t count,
                   struct packing *packing);
void model_options(const struct model *model, const struct packing *packing,
                   uint32_t options[MAX_COPIES]);

void model_draw(const struct model *model, const struct packing *packing, struct picture *picture);

#endif
