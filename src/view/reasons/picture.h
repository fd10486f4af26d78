/* Weights as a picture. */
#ifndef VIEW_REASONS_PICTURE_H
#define VIEW_REASONS_PICTURE_H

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

#endif
