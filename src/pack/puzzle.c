#include "pack/puzzle.h"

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

static bool add_poses(struct kind *kind, const struct shape *shape, struct moves moves) {
    for (uint32_t motion = 0; motion < MOTION_COUNT; motion++) {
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
    uint32_t kind = 0;
    while (kind < puzzle->kind_count && !kind_has_pose(&puzzle->kinds[kind], shape))
        kind++;
    if (kind == puzzle->kind_count) {
        puzzle->kinds[puzzle->kind_count++] = (struct kind){.first_piece = puzzle->piece_count};
        if (!add_poses(&puzzle->kinds[kind], shape, puzzle->moves))
            return false;
    }
    puzzle->kinds[kind].copies++;
    puzzle->kind_of[puzzle->piece_count++] = (uint8_t)kind;
    puzzle->area += shape->size;
    return true;
}

void puzzle_free(struct puzzle *puzzle) {
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        for (uint32_t pose = 0; pose < puzzle->kinds[kind].pose_count; pose++)
            free(puzzle->kinds[kind].poses[pose].cells);
}

uint32_t kind_length(const struct kind *kind) {
    const struct shape *shape = &kind->poses[0];
    return shape->rows > shape->columns ? shape->rows : shape->columns;
}

const struct kind *puzzle_longest(const struct puzzle *puzzle) {
    const struct kind *longest = &puzzle->kinds[0];
    for (uint32_t kind = 1; kind < puzzle->kind_count; kind++)
        if (kind_length(&puzzle->kinds[kind]) > kind_length(longest))
            longest = &puzzle->kinds[kind];
    return longest;
}
