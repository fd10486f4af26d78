/* Plain backtracking for puzzles with copies, ranges, hints and layers. It defines the right lists,
 * and shares no code with the solver. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include <stdbool.h>
#include <stdint.h>

/* A set of cells has a bit for each character of the board's picture, without the newlines. */
typedef uint64_t cell_set;

enum { REFERENCE_PIECES = 5, REFERENCE_PACKINGS = 1500, REFERENCE_PLACES = 64 };

struct reference_piece {
    const char *picture; /* such as "##|#./#.|..", with '/' between rows */
    char name;
    int least, most;
};

struct reference {
    int layers, rows, columns;
    bool solid, rotate, flip;
    cell_set cells; /* those to use, a hint's included */
    cell_set hint;  /* must be one of the placements, unless it is empty */
    int piece_count;
    struct reference_piece pieces[REFERENCE_PIECES];
};

/* For each place: the name of its piece, and 1 + the first place of that copy; or 0 for both. */
struct layout {
    char names[REFERENCE_PLACES];
    uint8_t starts[REFERENCE_PLACES];
};

struct layouts {
    int count;
    struct layout at[REFERENCE_PACKINGS];
};

int reference_width(const struct reference *puzzle);

/* A piece's placements, in order. Returns how many. */
int reference_placements(const struct reference *puzzle, int piece,
                         cell_set placements[48 * REFERENCE_PLACES]);

/* All the packings, in order. False if there are too many. */
bool reference_list(const struct reference *puzzle, struct layouts *all);

/* Keeps each packing that is not the image of one kept before. */
void reference_classes(const struct reference *puzzle, const struct layouts *all,
                       struct layouts *classes);

void layout_add(struct layout *layout, char name, cell_set cells);

#endif
