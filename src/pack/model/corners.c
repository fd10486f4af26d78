#include "pack/model/corners.h"

_Static_assert(MAX_SIDE <= 64, "a set of distances is one word");

bool is_all_rectangles(const struct model *model) {
    const struct puzzle *puzzle = model->puzzle;
    for (const struct kind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->kind_count; kind++)
        if (kind->poses[0].size != box_volume(shape_box(&kind->poses[0])))
            return false;
    return box_is_square(model->board.box) && model->cell_count == box_volume(model->board.box);
}

/* Sets of distances from the first layer, the top and the left. */
struct sums {
    uint64_t layers, rows, columns;
};

static uint64_t plus(uint64_t distances, uint32_t side) {
    return distances << 1 << (side - 1);
}

static struct sums sums_without_one(const struct puzzle *puzzle, const struct kind *own) {
    struct sums sums = {1, 1, 1};
    for (const struct kind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->kind_count; kind++)
        for (uint32_t copy = kind == own; copy < kind->most && copy <= MAX_SIDE; copy++) {
            const struct sums before = sums;
            for (const struct shape *pose = kind->poses; pose < kind->poses + kind->pose_count;
                 pose++) {
                sums.layers |= plus(before.layers, pose->layers);
                sums.rows |= plus(before.rows, pose->rows);
                sums.columns |= plus(before.columns, pose->columns);
            }
        }
    return sums;
}

dlx_status forbid_loose_corners(dlx_solver *solver, const struct model *model) {
    dlx_status status = DLX_OK;
    for (uint32_t group = 0; group < model->group_count; group++) {
        const struct sums sums = sums_without_one(model->puzzle, model_kind_of_group(model, group));
        for (uint32_t option = model->first_option[group];
             status == DLX_OK && option < model->first_option[group + 1]; option++) {
            const struct position corner =
                position_of(model->board.box, model_option_cell(model, option, 0));
            if (!(sums.layers >> corner.layer & sums.rows >> corner.row &
                  sums.columns >> corner.column & 1))
                status = dlx_forbid(solver, option);
        }
    }
    return status;
}
