/* The pieces to pack, with identical ones grouped into kinds. */
#ifndef PACK_PUZZLE_H
#define PACK_PUZZLE_H

#include "base/text.h"
#include "dlx/dlx.h"
#include "pack/shape.h"

enum { MAX_PIECES = 62, MAX_FILE_BYTES = 1 << 20 };

struct kind {
    struct shape poses[MOTION_COUNT]; /* distinct, and sorted by shape_compare */
    uint32_t pose_count;
    uint32_t copies, first_piece;
};

struct puzzle {
    struct moves moves;
    uint32_t piece_count, kind_count;
    uint32_t area;
    uint8_t kind_of[MAX_PIECES];
    struct kind kinds[MAX_PIECES];
};

/* A to Z, a to z, 0 to 9. */
char piece_letter(uint32_t piece);

/* Adds a piece to a puzzle that has room for it. False when memory runs out. */
bool puzzle_add(struct puzzle *puzzle, const struct shape *shape);
void puzzle_free(struct puzzle *puzzle);

bool kind_has_pose(const struct kind *kind, const struct shape *shape);

/* The longest side of a kind's box. */
uint32_t kind_length(const struct kind *kind);

/* A kind with the greatest kind_length. */
const struct kind *puzzle_longest(const struct puzzle *puzzle);

enum dialect { DIALECT_DEFAULT, DIALECT_42, DIALECT_01 };

struct reading_rules {
    enum dialect dialect;
    uint32_t min_pieces, max_pieces;
    bool any_shape;
    struct moves moves;
};

/* In read_pieces.c. Free the puzzle whatever this returns. */
dlx_status puzzle_read(struct span bytes, const struct reading_rules *rules, struct puzzle *puzzle,
                       struct fault *fault);

#endif
