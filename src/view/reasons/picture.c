/* Weights drawn on the grid that a file's comments describe. */
#include "view/reasons/picture.h"
#include "view/answers/grid.h"

#include <stdlib.h>

static bool shows(const void *grid, uint32_t item) {
    return grid_cell_of_item(grid, item) != DLX_NONE;
}

/* A cell that no item stands for is blank, and one without weight is a dot. */
static bool draw(const void *user, FILE *out, const int32_t *weights) {
    const struct grid *grid = user;
    struct cell {
        char text[16];
    } *cells = dlx_allocate_zeroed((size_t)grid->rows * grid->columns, sizeof *cells);
    int width = 1;
    for (uint32_t item = 0; cells && item < dlx_item_count(grid->matrix); item++) {
        const uint32_t cell = grid_cell_of_item(grid, item);
        if (cell == DLX_NONE || (!weights[item] && *cells[cell].text))
            continue;
        char *text = cells[cell].text;
        const int length = weights[item] ? snprintf(text, sizeof cells->text, "%d", weights[item])
                                         : snprintf(text, sizeof cells->text, ".");
        width = length > width ? length : width;
    }
    for (uint32_t row = 0; cells && row < grid->rows; row++) {
        int gap = 3;
        for (uint32_t column = 0; column < grid->columns; column++) {
            const char *text = cells[row * grid->columns + column].text;
            gap += width + 1;
            if (*text) {
                fprintf(out, "%*s", gap, text);
                gap = 0;
            }
        }
        putc('\n', out);
    }
    const bool fine = cells != NULL;
    free(cells);
    return fine;
}

struct weight_picture picture_of_grid(const struct grid *grid) {
    return (struct weight_picture){grid, shows, draw};
}
