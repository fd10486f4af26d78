/* The pieces to pack, with identical ones grouped into kinds. */
#ifndef PACK_SHAPES_PUZZLE_H
#define PACK_SHAPES_PUZZLE_H

#include "base/array.h"
#include "dlx/dlx.h"
#include "pack/shapes/board.h"

enum { MAX_PIECES = 62, MAX_COPIES = MAX_BOARD_CELLS, MAX_FILE_BYTES = 1 << 20 };

/* One drawing of the file. */
struct piece {
    char name;
    uint32_t least, most; /* copies; "any" is 0 to MAX_COPIES */
    bool has_moves;       /* of its own, in place of the puzzle's */
    struct moves moves;
};

struct kind {
    struct shape *poses; /* distinct, and sorted by shape_compare */
    uint32_t pose_count;
    uint32_t copies, most; /* the sums of its pieces' least and most */
    uint32_t first_piece;
    struct moves moves;
};

/* A copy that the board file has placed. It no longer counts among the pieces. */
struct hint {
    char name;
    uint32_t size;
    struct point *cells; /* on the board, in reading order */
};

/* What is printed on a cell of the board, such as a calendar's "Jan". */
struct label {
    struct point cell;
    char text[24];
};

struct puzzle {
    enum lattice_id lattice;
    struct moves moves;
    bool solid;      /* the moves are those of space */
    bool has_copies; /* some piece is not there exactly once */
    bool fills;      /* there is a range of copies, so every cell must be covered */
    uint32_t piece_count, kind_count;
    uint32_t area; /* of the copies that must be placed */
    struct piece pieces[MAX_PIECES];
    uint8_t kind_of[MAX_PIECES];
    struct kind kinds[MAX_PIECES];
    ARRAY(struct hint) hints;
    ARRAY(struct label) labels;
    uint32_t doubtful_line; /* where the reader ignored an indent that may be empty cells; or 0 */
};

/* The name of a piece that is given none: A to Z, a to z, 0 to 9. */
char piece_letter(uint32_t piece);

/* Each adds a piece to a puzzle that has room for it; the first names it by piece_letter, and gives
 * it one copy. False when memory runs out. */
bool puzzle_add(struct puzzle *puzzle, const struct shape *shape);
bool puzzle_add_piece(struct puzzle *puzzle, const struct shape *shape, struct piece piece);
void puzzle_free(struct puzzle *puzzle);

/* Adds those pieces of `other` that have copies left. The puzzle's moves must include the other's.
 */
bool puzzle_add_all(struct puzzle *puzzle, const struct puzzle *other);

/* Works out the kinds afresh, after the pieces' copies have changed. */
bool puzzle_regroup(struct puzzle *puzzle);
bool puzzle_make_solid(struct puzzle *puzzle);

/* DLX_NONE if no piece has the name. */
uint32_t puzzle_piece_named(const struct puzzle *puzzle, char name);

static inline const struct kind *kind_of_piece(const struct puzzle *puzzle, uint32_t piece) {
    return &puzzle->kinds[puzzle->kind_of[piece]];
}

bool kind_has_pose(const struct kind *kind, const struct shape *shape);

/* The longest side of a kind's box. */
uint32_t kind_length(const struct kind *kind);

/* A kind with the greatest kind_length. There must be one. */
const struct kind *puzzle_longest(const struct puzzle *puzzle);

/* Whether some pose of a kind fits somewhere in a box. */
bool kind_is_within(const struct kind *kind, struct box box);

/* The boards that are tried if none is given: squares, or on a staggered lattice rhombuses. The
 * least side is the first that is worth trying, and may be over the greatest. */
struct box puzzle_square_sides(const struct puzzle *puzzle, uint32_t side);
struct board puzzle_square(const struct puzzle *puzzle, uint32_t side);
uint32_t puzzle_least_side(const struct puzzle *puzzle);
uint32_t puzzle_max_side(const struct puzzle *puzzle);

uint32_t puzzle_motion_count(const struct puzzle *puzzle);

/* Whether a motion is among the allowed moves, and takes the poses of each kind onto themselves.
 * With `mirror` it may also flip, and take them onto those of a kind with as many copies. */
bool puzzle_has_symmetry(const struct puzzle *puzzle, uint32_t motion, bool mirror,
                         uint8_t kind_images[MAX_PIECES]);

/* A kind whose mirror image is not among the pieces as often; NULL if there is none. */
const struct kind *puzzle_unmirrored_kind(const struct puzzle *puzzle);

enum dialect { DIALECT_DEFAULT, DIALECT_42, DIALECT_01 };

struct reading_rules {
    enum dialect dialect;
    uint32_t min_pieces, max_pieces;
    bool any_shape;
    enum lattice_id lattice;
    struct moves moves;
    bool leftovers; /* any copy may be left out */
};

#endif
