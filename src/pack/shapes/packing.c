#include "pack/shapes/packing.h"

#include <stdlib.h>
#include <string.h>

static int ascending(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

void packing_arrange(struct packing *packing, const struct puzzle *puzzle, uint32_t *keys,
                     uint32_t count) {
    qsort(keys, count, sizeof *keys, ascending);
    uint32_t next[MAX_PIECES] = {0}, used[MAX_PIECES] = {0};
    for (uint32_t k = count; k-- > 0;) {
        next[keys[k] >> PLACEMENT_BITS] = k;
        used[keys[k] >> PLACEMENT_BITS]++;
    }
    packing->count = count;
    uint32_t optional[MAX_PIECES]; /* the copies of each kind beyond its least */
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        optional[kind] = used[kind] - puzzle->kinds[kind].copies;
    for (uint32_t piece = 0, listed = 0; piece < puzzle->piece_count; piece++) {
        const struct piece *own = &puzzle->pieces[piece];
        const uint32_t kind = puzzle->kind_of[piece], range = own->most - own->least;
        const uint32_t extra = range < optional[kind] ? range : optional[kind];
        optional[kind] -= extra;
        for (uint32_t copy = 0; copy < own->least + extra; copy++, next[kind]++, listed++) {
            const uint32_t entry = puzzle->fills ? next[kind] : listed;
            packing->pieces[entry] = (uint8_t)piece;
            packing->placements[entry] = keys[next[kind]] - placement_key(kind, 0);
        }
    }
}

/* No packing is the start of another, since with ranges each covers the whole board. */
bool packing_is_earlier(const struct packing *left, const struct packing *right,
                        const struct puzzle *puzzle) {
    for (uint32_t k = 0; k < left->count && k < right->count; k++) {
        const uint32_t a = placement_key(puzzle->kind_of[left->pieces[k]], left->placements[k]);
        const uint32_t b = placement_key(puzzle->kind_of[right->pieces[k]], right->placements[k]);
        if (a != b)
            return a < b;
    }
    return false;
}

void packing_copy(struct packing *copy, const struct packing *packing) {
    copy->count = packing->count;
    memcpy(copy->pieces, packing->pieces, packing->count * sizeof *copy->pieces);
    memcpy(copy->placements, packing->placements, packing->count * sizeof *copy->placements);
}

void picture_with_hints(const struct board *board, const struct puzzle *puzzle,
                        struct picture *picture) {
    picture_of_board(board, picture);
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++)
        picture->named_shades |= UINT32_C(1) << shade_of_name(puzzle->pieces[piece].name);
    for (uint32_t k = 0, copy = 0; k < puzzle->hints.count; k++) {
        const struct hint *hint = &puzzle->hints.at[k];
        copy = k && hint[-1].name == hint->name ? copy + 1 : 0;
        picture_add(picture, hint->name, copy, hint->cells, hint->size);
    }
}

uint32_t hints_named(const struct puzzle *puzzle, char name, size_t hints) {
    uint32_t count = 0;
    for (size_t k = 0; k < hints; k++)
        count += puzzle->hints.at[k].name == name;
    return count;
}
