/* Finding one's way in a model. It is built in model_build.c. */
#include "pack/model.h"

uint32_t model_group_of_piece(const struct model *model, uint32_t piece) {
    return model->kind == MODEL_SHAPES ? model->puzzle->kind_of[piece] : piece;
}

uint32_t model_group_of_option(const struct model *model, uint32_t option) {
    return dlx_option_item(model->matrix, option, 0);
}

uint32_t model_piece_of_group(const struct model *model, uint32_t group) {
    return model->kind == MODEL_SHAPES ? model->puzzle->kinds[group].first_piece : group;
}

const struct kind *model_kind_of_group(const struct model *model, uint32_t group) {
    return &model->puzzle->kinds[model->puzzle->kind_of[model_piece_of_group(model, group)]];
}

uint32_t model_option_of(const struct model *model, const struct packing *packing, uint32_t piece) {
    return model->first_option[model_group_of_piece(model, piece)] + packing->placements[piece];
}

uint32_t model_option_size(const struct model *model, uint32_t option) {
    return model_kind_of_group(model, model_group_of_option(model, option))->poses[0].size;
}

struct point model_option_cell(const struct model *model, uint32_t option, uint32_t index) {
    return model
        ->cell_points[dlx_option_item(model->matrix, option, 1 + index) - model->group_count];
}

void model_draw(const struct model *model, const struct packing *packing, struct picture *picture) {
    picture_of_board(&model->board, picture);
    for (uint32_t piece = 0; piece < model->puzzle->piece_count; piece++) {
        const uint32_t option = model_option_of(model, packing, piece);
        for (uint32_t k = model_option_size(model, option); k-- > 0;) {
            const struct point cell = model_option_cell(model, option, k);
            picture->cells[cell.row][cell.column] = piece_letter(piece);
        }
    }
}
