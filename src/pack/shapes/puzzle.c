#include "pack/shapes/puzzle.h"

#include <stdlib.h>

char piece_letter(uint32_t piece) {
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"[piece];
}

bool kind_has_pose(const struct kind *kind, const struct shape *shape) {
    for (uint32_t pose = 0; pose < kind->pose_count; pose++)
        if (shape_compare(&kind->poses[pose], shape) == 0)
            return true;
    return false;
}

static bool add_poses(struct kind *kind, const struct shape *shape, const struct puzzle *puzzle) {
    const struct moves moves = puzzle->moves;
    const uint32_t motions = moves.rotate ? motion_count(puzzle->solid) : 2;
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
    return puzzle_add_piece(puzzle, shape, (struct piece){piece_letter(puzzle->piece_count), 1, 1});
}

bool puzzle_add_piece(struct puzzle *puzzle, const struct shape *shape, struct piece piece) {
    uint32_t kind = 0;
    while (kind < puzzle->kind_count && !kind_has_pose(&puzzle->kinds[kind], shape))
        kind++;
    if (kind == puzzle->kind_count) {
        puzzle->kinds[puzzle->kind_count++] = (struct kind){.first_piece = puzzle->piece_count};
        if (!add_poses(&puzzle->kinds[kind], shape, puzzle))
            return false;
    }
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
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++) {
        for (uint32_t pose = 0; pose < puzzle->kinds[kind].pose_count; pose++)
            free(puzzle->kinds[kind].poses[pose].cells);
        free(puzzle->kinds[kind].poses);
    }
}

void puzzle_free(struct puzzle *puzzle) {
    free_kinds(puzzle);
    for (size_t hint = 0; hint < puzzle->hints.count; hint++)
        free(puzzle->hints.at[hint].cells);
    free(puzzle->hints.at);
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
