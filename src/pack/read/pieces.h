/* Reading a file of pieces. */
#ifndef PACK_READ_PIECES_H
#define PACK_READ_PIECES_H

#include "pack/shapes/puzzle.h"

/* Free the puzzle whatever this returns. */
dlx_status puzzle_read(struct span bytes, const struct reading_rules *rules, struct puzzle *puzzle,
                       struct fault *fault);

#endif
