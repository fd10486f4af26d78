/* A problem's options drawn on a grid, as the @grid and @draw comments of its file describe.
 * docs/formats.md gives the syntax. */
#ifndef VIEW_ANSWERS_GRID_H
#define VIEW_ANSWERS_GRID_H

#include "base/array.h"
#include "view/subject.h"

/* A cell's text is cut to fit MARK_BYTES. */
enum { MAX_GRID_SIDE = 256, MAX_GRID_RULES = 1000, MARK_BYTES = 64 };

/* Text in a cell. */
struct mark {
    uint32_t row, column; /* from 0 */
    char text[MARK_BYTES];
};

/* What an item stands for. DLX_NONE, or an empty text, where it does not say. */
struct mark_part {
    uint32_t row, column; /* from 0 */
    struct span text;
};

/* One @draw line. Its spans point into `line`. */
struct grid_rule {
    char *line;
    struct span pattern;
    struct mark_part given;
    uint32_t shift; /* columns to the right, as for a layer of a solid */
};

struct grid {
    const dlx_matrix *matrix;
    struct mark *cells; /* where write_grid lays a solution out */
    uint32_t rows, columns, box_rows, box_columns;
    uint32_t first; /* the number of the first row and column */
    ARRAY(struct grid_rule) rules;
};

/* grid_read.c. Sets *grid, to NULL on failure or if the file describes none. */
dlx_status grid_read(struct span text, const dlx_matrix *matrix, struct grid **grid,
                     struct fault *fault);
void grid_free(struct grid *grid);

/* Whether a line, without its surrounding spaces, is an @grid or @draw comment. */
bool is_grid_comment(struct span line);

/* grid.c. A row or column as a name spells it, counted from 0. DLX_NONE if it is none of `count`.
 */
uint32_t grid_position(const struct grid *grid, struct span word, uint32_t count);

/* Whether any option is drawn at all. */
bool grid_shows_something(const struct grid *grid);

/* The cell that an item stands for, as row * columns + column; DLX_NONE if it is no one cell. */
uint32_t grid_cell_of_item(const struct grid *grid, uint32_t item);

void write_grid(FILE *out, struct grid *grid, struct selection solution);

/* The comments that describe subject->grid, for a dump. */
void write_own_grid_comments(const struct subject *subject, FILE *out);

/* An object with the size, and each option's marks as [row,column,text]. */
void write_json_grid(FILE *out, const struct grid *grid);

#endif
