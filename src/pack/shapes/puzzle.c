#include "pack/shapes/puzzle.h"

#include <stdlib.h>

char piece_letter(uint32_t piece) {
    return PIECE_NAMES[piece];
}

bool kind_has_pose(const struct kind *kind, const struct shape *shape) {
    for (uint32_t pose = 0; pose < kind->pose_count; pose++)
        if (shape_compare(&kind->poses[pose], shape) == 0)
            return true;
    return false;
}

static bool add_poses(struct kind *kind, const struct shape *shape, const struct puzzle *puzzle) {
    const struct moves moves = kind->moves;
    const uint32_t motions = moves.rotate ? puzzle_motion_count(puzzle) : 2;
    kind->poses = dlx_allocate(motions, sizeof *kind->poses);
    if (!kind->poses)
        return false;
    for (uint32_t motion = 0; motion < motions; motion++) {
        struct shape pose;
        if (!motion_is_allowed(motion, moves))
            continue;
        if (!shape_moved(shape, motion, &pose))
            return false;
        if (kind_has_pose(kind, &pose)) {
            free(pose.cells);
            continue;
        }
        uint32_t place = kind->pose_count++;
        for (; place > 0 && shape_compare(&kind->poses[place - 1], &pose) > 0; place--)
            kind->poses[place] = kind->poses[place - 1];
        kind->poses[place] = pose;
    }
    return true;
}

bool puzzle_add(struct puzzle *puzzle, const struct shape *shape) {
    return puzzle_add_piece(
        puzzle, shape,
        (struct piece){.name = piece_letter(puzzle->piece_count), .least = 1, .most = 1});
}

static void free_kind(const struct kind *kind) {
    for (uint32_t pose = 0; pose < kind->pose_count; pose++)
        free(kind->poses[pose].cells);
    free(kind->poses);
}

static bool have_same_poses(const struct kind *left, const struct kind *right) {
    bool same = left->pose_count == right->pose_count;
    for (uint32_t pose = 0; same && pose < left->pose_count; pose++)
        same = shape_compare(&left->poses[pose], &right->poses[pose]) == 0;
    return same;
}

bool puzzle_add_piece(struct puzzle *puzzle, const struct shape *shape, struct piece piece) {
    struct kind own = {.first_piece = puzzle->piece_count,
                       .moves = piece.has_moves ? piece.moves : puzzle->moves};
    puzzle->lattice = shape->lattice;
    const bool has_poses = add_poses(&own, shape, puzzle);
    uint32_t kind = 0;
    while (kind < puzzle->kind_count && !have_same_poses(&puzzle->kinds[kind], &own))
        kind++;
    if (has_poses && kind == puzzle->kind_count)
        puzzle->kinds[puzzle->kind_count++] = own;
    else
        free_kind(&own);
    if (!has_poses)
        return false;
    puzzle->kinds[kind].copies += piece.least;
    puzzle->kinds[kind].most += piece.most;
    puzzle->pieces[puzzle->piece_count] = piece;
    puzzle->kind_of[puzzle->piece_count++] = (uint8_t)kind;
    puzzle->area += piece.least * shape->size;
    puzzle->has_copies |= piece.least != 1 || piece.most != 1;
    puzzle->fills |= piece.least < piece.most;
    return true;
}

static void free_kinds(struct puzzle *puzzle) {
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        free_kind(&puzzle->kinds[kind]);
}

void puzzle_free(struct puzzle *puzzle) {
    free_kinds(puzzle);
    for (size_t hint = 0; hint < puzzle->hints.count; hint++)
        free(puzzle->hints.at[hint].cells);
    free(puzzle->hints.at);
    free(puzzle->labels.at);
}

bool puzzle_add_all(struct puzzle *puzzle, const struct puzzle *other) {
    for (uint32_t piece = 0; piece < other->piece_count; piece++)
        if (other->pieces[piece].most &&
            !puzzle_add_piece(puzzle, &kind_of_piece(other, piece)->poses[0], other->pieces[piece]))
            return false;
    return true;
}

bool puzzle_regroup(struct puzzle *puzzle) {
    struct puzzle old = *puzzle;
    puzzle->piece_count = puzzle->kind_count = puzzle->area = 0;
    const bool added = puzzle_add_all(puzzle, &old);
    free_kinds(&old);
    return added;
}

bool puzzle_make_solid(struct puzzle *puzzle) {
    if (puzzle->solid)
        return true;
    puzzle->solid = true;
    return puzzle_regroup(puzzle);
}

uint32_t puzzle_piece_named(const struct puzzle *puzzle, char name) {
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++)
        if (puzzle->pieces[piece].name == name)
            return piece;
    return DLX_NONE;
}

uint32_t kind_length(const struct kind *kind) {
    return box_longest_side(shape_box(&kind->poses[0]));
}

const struct kind *puzzle_longest(const struct puzzle *puzzle) {
    const struct kind *longest = &puzzle->kinds[0];
    for (uint32_t kind = 1; kind < puzzle->kind_count; kind++)
        if (kind_length(&puzzle->kinds[kind]) > kind_length(longest))
            longest = &puzzle->kinds[kind];
    return longest;
}

bool kind_is_within(const struct kind *kind, struct box box) {
    for (uint32_t pose = 0; pose < kind->pose_count; pose++)
        if (shape_is_within(&kind->poses[pose], box))
            return true;
    return false;
}

struct box puzzle_square_sides(const struct puzzle *puzzle, uint32_t side) {
    return (struct box){.layers = 1, .rows = side, .columns = side, .lattice = puzzle->lattice};
}

struct board puzzle_square(const struct puzzle *puzzle, uint32_t side) {
    return board_of_sides(puzzle_square_sides(puzzle, side));
}

uint32_t puzzle_least_side(const struct puzzle *puzzle) {
    uint32_t side = 1;
    while (area_within_sides(puzzle_square_sides(puzzle, side)) < puzzle->area)
        side++;
    for (const struct kind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->kind_count; kind++)
        while (side <= MAX_SIDE &&
               !kind_is_within(kind, box_around_sides(puzzle_square_sides(puzzle, side))))
            side++;
    return side;
}

uint32_t puzzle_max_side(const struct puzzle *puzzle) {
    uint32_t side = MAX_SIDE;
    while (!box_is_allowed(box_around_sides(puzzle_square_sides(puzzle, side))))
        side--;
    return side;
}

uint32_t puzzle_motion_count(const struct puzzle *puzzle) {
    const struct lattice *lattice = lattice_of(puzzle->lattice);
    return puzzle->solid ? lattice->solid_motions : lattice->flat_motions;
}

static bool maps_onto(const struct kind *from, const struct kind *to, uint32_t motion) {
    if (from == to && motion_is_allowed(motion, from->moves))
        return true;
    struct point cells[MAX_BOARD_CELLS];
    struct shape image = {.cells = cells};
    bool maps =
        from->copies == to->copies && from->most == to->most && from->pose_count == to->pose_count;
    for (uint32_t pose = 0; maps && pose < from->pose_count; pose++) {
        shape_move(&from->poses[pose], motion, &image);
        maps = kind_has_pose(to, &image);
    }
    return maps;
}

/* kind_count if there is none. */
static uint32_t image_of_kind(const struct puzzle *puzzle, uint32_t kind, uint32_t motion) {
    uint32_t image = 0;
    if (maps_onto(&puzzle->kinds[kind], &puzzle->kinds[kind], motion))
        return kind;
    while (image < puzzle->kind_count &&
           !maps_onto(&puzzle->kinds[kind], &puzzle->kinds[image], motion))
        image++;
    return image;
}

bool puzzle_has_symmetry(const struct puzzle *puzzle, uint32_t motion, bool mirror,
                         uint8_t kind_images[MAX_PIECES]) {
    struct moves moves = {puzzle->moves.rotate, puzzle->moves.flip || mirror};
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        moves.rotate |= puzzle->pieces[piece].moves.rotate;
        moves.flip |= puzzle->pieces[piece].moves.flip;
    }
    bool holds = motion_is_allowed(motion, moves);
    for (uint32_t kind = 0; holds && kind < puzzle->kind_count; kind++) {
        kind_images[kind] = (uint8_t)image_of_kind(puzzle, kind, motion);
        holds = mirror ? kind_images[kind] < puzzle->kind_count : kind_images[kind] == kind;
    }
    return holds;
}

const struct kind *puzzle_unmirrored_kind(const struct puzzle *puzzle) {
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        if (image_of_kind(puzzle, kind, 1) == puzzle->kind_count)
            return &puzzle->kinds[kind];
    return NULL;
}
