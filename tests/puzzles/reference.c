#include "puzzles/reference.h"

#include <stdlib.h>
#include <string.h>

#define ONLY(place) ((cell_set)1 << (place))

int reference_width(const struct reference *puzzle) {
    return puzzle->layers * (puzzle->columns + 1) - 1;
}

/* Layer, row and column. */
struct vector {
    int at[3];
};

static struct vector vector_of(const struct reference *puzzle, int place) {
    const int across = place % reference_width(puzzle);
    return (struct vector){{across / (puzzle->columns + 1), place / reference_width(puzzle),
                            across % (puzzle->columns + 1)}};
}

/* -1 outside the box. */
static int place_of(const struct reference *puzzle, struct vector v) {
    const int sides[] = {puzzle->layers, puzzle->rows, puzzle->columns};
    for (int axis = 0; axis < 3; axis++)
        if (v.at[axis] < 0 || v.at[axis] >= sides[axis])
            return -1;
    return v.at[1] * reference_width(puzzle) + v.at[0] * (puzzle->columns + 1) + v.at[2];
}

/* Map m takes the axes in order m / 8, the even permutations first, and reverses those in m % 8. */
static struct vector mapped(struct vector v, int map) {
    static const int orders[6][3] = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1},
                                     {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};
    struct vector image;
    for (int axis = 0; axis < 3; axis++)
        image.at[axis] = v.at[orders[map / 8][axis]] * (map >> axis & 1 ? -1 : 1);
    return image;
}

static bool is_allowed(const struct reference *puzzle, int map) {
    const bool mirrors = ((map / 8 >= 3) + (map & 1) + (map >> 1 & 1) + (map >> 2 & 1)) % 2;
    if (!puzzle->rotate)
        return map == 0 || (map == 4 && puzzle->flip);
    return (puzzle->flip || !mirrors) &&
           (puzzle->solid || mapped((struct vector){{1, 0, 0}}, map).at[0] == 1);
}

/* 0 unless all of it is on the board. */
static cell_set lay(const struct reference *puzzle, const char *picture, int map, int origin) {
    struct vector cursor = {{0}}, first = {{0}};
    cell_set cells = 0;
    for (; *picture; picture++) {
        if (*picture == '#') {
            struct vector v = mapped(cursor, map);
            first = cells ? first : v;
            for (int axis = 0; axis < 3; axis++)
                v.at[axis] += vector_of(puzzle, origin).at[axis] - first.at[axis];
            const int place = place_of(puzzle, v);
            if (place < 0 || !(puzzle->cells & ONLY(place)))
                return 0;
            cells |= ONLY(place);
        }
        cursor = *picture == '/' ? (struct vector){{0, cursor.at[1] + 1, 0}}
                 : *picture == '|'
                     ? (struct vector){{cursor.at[0] + 1, cursor.at[1], 0}}
                     : (struct vector){{cursor.at[0], cursor.at[1], cursor.at[2] + 1}};
    }
    return cells;
}

/* The one that has the first cell in which they differ comes first. */
static int by_cells(const void *left, const void *right) {
    const cell_set a = *(const cell_set *)left, differing = a ^ *(const cell_set *)right;
    return !differing ? 0 : a & differing & -differing ? -1 : 1;
}

int reference_placements(const struct reference *puzzle, int piece,
                         cell_set placements[48 * REFERENCE_PLACES]) {
    int count = 0, distinct = 0;
    for (int map = 0; map < 48; map++)
        for (int origin = 0;
             is_allowed(puzzle, map) && origin < puzzle->rows * reference_width(puzzle); origin++) {
            placements[count] = lay(puzzle, puzzle->pieces[piece].picture, map, origin);
            count += placements[count] != 0;
        }
    qsort(placements, (size_t)count, sizeof *placements, by_cells);
    for (int k = 0; k < count; k++)
        if (k == 0 || placements[k] != placements[distinct - 1])
            placements[distinct++] = placements[k];
    return distinct;
}

void layout_add(struct layout *layout, char name, cell_set cells) {
    for (int place = 0; place < REFERENCE_PLACES; place++)
        if (cells & ONLY(place)) {
            layout->names[place] = name;
            layout->starts[place] = (uint8_t)(1 + __builtin_ctzll(cells));
        }
}

struct backtracker {
    const struct reference *puzzle;
    struct layouts *all;
    bool fills;
    cell_set placements[REFERENCE_PIECES][48 * REFERENCE_PLACES];
    int counts[REFERENCE_PIECES];
    int twins[REFERENCE_PIECES]; /* the first identical piece, which may be the piece itself */
    /* By that first piece */
    int least[REFERENCE_PIECES], most[REFERENCE_PIECES], used[REFERENCE_PIECES];
    int chosen[REFERENCE_PIECES][REFERENCE_PLACES];
};

static bool record(struct backtracker *search) {
    const struct reference *puzzle = search->puzzle;
    struct layout layout = {{0}, {0}};
    int named[REFERENCE_PIECES] = {0}, promised[REFERENCE_PIECES];
    bool has_hint = !puzzle->hint;
    memcpy(promised, search->least, sizeof promised);
    for (int piece = 0; piece < puzzle->piece_count; piece++) {
        const int twin = search->twins[piece];
        promised[twin] -= puzzle->pieces[piece].least;
        for (int copy = 0;
             copy < puzzle->pieces[piece].most && named[twin] + promised[twin] < search->used[twin];
             copy++) {
            const cell_set cells = search->placements[twin][search->chosen[twin][named[twin]++]];
            layout_add(&layout, puzzle->pieces[piece].name, cells);
            has_hint |= cells == puzzle->hint;
        }
    }
    if (has_hint && search->all->count == REFERENCE_PACKINGS)
        return false;
    if (has_hint)
        search->all->at[search->all->count++] = layout;
    return true;
}

/* With ranges, the first of some identical pieces places the copies of them all. */
static bool place_from(struct backtracker *search, int piece, int copy, cell_set empty) {
    if (piece == search->puzzle->piece_count)
        return (search->fills && empty) || record(search);
    const int twin = search->twins[piece];
    const int least = search->fills ? search->least[piece] : search->puzzle->pieces[piece].least;
    const int most = search->fills ? search->most[piece] : least, used = search->used[twin];
    for (int k = used ? search->chosen[twin][used - 1] + 1 : 0;
         copy < most && k < search->counts[twin]; k++) {
        if (search->placements[twin][k] & ~empty)
            continue;
        search->chosen[twin][search->used[twin]++] = k;
        if (!place_from(search, piece, copy + 1, empty & ~search->placements[twin][k]))
            return false;
        search->used[twin]--;
    }
    return copy < least || place_from(search, piece + 1, 0, empty);
}

bool reference_list(const struct reference *puzzle, struct layouts *all) {
    struct backtracker search = {.puzzle = puzzle, .all = all};
    for (int piece = 0; piece < puzzle->piece_count; piece++) {
        search.counts[piece] = reference_placements(puzzle, piece, search.placements[piece]);
        int twin = 0;
        while (twin < piece && !(search.counts[twin] && search.counts[piece] &&
                                 search.placements[twin][0] == search.placements[piece][0]))
            twin++;
        search.twins[piece] = twin;
        search.least[twin] += puzzle->pieces[piece].least;
        search.most[twin] += puzzle->pieces[piece].most;
        search.fills |= puzzle->pieces[piece].least < puzzle->pieces[piece].most;
    }
    all->count = 0;
    return place_from(&search, 0, 0, puzzle->cells);
}

static struct vector corner(const struct reference *puzzle, int map) {
    struct vector low = {{REFERENCE_PLACES, REFERENCE_PLACES, REFERENCE_PLACES}};
    for (int place = 0; place < REFERENCE_PLACES; place++)
        for (int axis = 0; axis < 3 && puzzle->cells & ONLY(place); axis++)
            if (mapped(vector_of(puzzle, place), map).at[axis] < low.at[axis])
                low.at[axis] = mapped(vector_of(puzzle, place), map).at[axis];
    return low;
}

/* Writes where a map takes each cell. False if it is no symmetry. */
static bool find_images(const struct reference *puzzle, int map, int images[REFERENCE_PLACES]) {
    const struct vector from = corner(puzzle, map), to = corner(puzzle, 0);
    for (int place = 0; place < REFERENCE_PLACES; place++) {
        if (!(puzzle->cells & ONLY(place)))
            continue;
        struct vector v = mapped(vector_of(puzzle, place), map);
        for (int axis = 0; axis < 3; axis++)
            v.at[axis] += to.at[axis] - from.at[axis];
        images[place] = place_of(puzzle, v);
        if (images[place] < 0 || !(puzzle->cells & ONLY(images[place])) ||
            !(puzzle->hint & ONLY(place)) != !(puzzle->hint & ONLY(images[place])))
            return false;
    }
    return is_allowed(puzzle, map);
}

static bool has_image_among(const struct layout *layout, const int *images,
                            const struct layouts *kept) {
    cell_set copies[REFERENCE_PLACES + 1] = {0};
    struct layout image = {{0}, {0}};
    for (int place = 0; place < REFERENCE_PLACES; place++)
        if (layout->starts[place])
            copies[layout->starts[place]] |= ONLY(images[place]);
    for (int start = 1; start <= REFERENCE_PLACES; start++)
        if (copies[start])
            layout_add(&image, '#', copies[start]);
    for (int k = 0; k < kept->count; k++)
        if (memcmp(image.starts, kept->at[k].starts, sizeof image.starts) == 0)
            return true;
    return false;
}

void reference_classes(const struct reference *puzzle, const struct layouts *all,
                       struct layouts *classes) {
    int images[48][REFERENCE_PLACES] = {{0}}, symmetries = 0;
    for (int map = 0; map < 48; map++)
        symmetries += find_images(puzzle, map, images[symmetries]);
    classes->count = 0;
    for (int k = 0; k < all->count; k++) {
        bool known = false;
        for (int map = 0; !known && map < symmetries; map++)
            known = has_image_among(&all->at[k], images[map], classes);
        if (!known)
            classes->at[classes->count++] = all->at[k];
    }
}
