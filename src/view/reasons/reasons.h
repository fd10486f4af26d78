/* Why a matrix has no solution, in its own names and labels, or as JSON. See docs/explaining.md. */
#ifndef VIEW_REASONS_REASONS_H
#define VIEW_REASONS_REASONS_H

#include "view/subject.h"

/* A way to show the weights of some items as a picture, in place of a list of their names. */
struct weight_picture {
    const void *user;
    bool (*shows)(const void *user, uint32_t item);
    /* `weights` has one for each item of the matrix. False when memory runs out. */
    bool (*draw)(const void *user, FILE *out, const int32_t *weights);
};

/* The cells of a file's @grid. */
struct weight_picture picture_of_grid(const struct grid *grid);

/* Writes a line that starts in lower case, to follow words such as "No solution: ", and then the
 * argument, indented. `picture` may be NULL. False when memory runs out. */
bool write_reason(FILE *out, const struct subject *subject, const dlx_reason *reason,
                  const struct weight_picture *picture);

/* The members of the certificate. */
void write_json_reason(struct json *json, const dlx_matrix *matrix, const dlx_reason *reason);

#endif
