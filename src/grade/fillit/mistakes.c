#include "grade/fillit/mistakes.h"

struct place {
    uint32_t top, left;
};

struct search {
    enum mistake mistake;
    uint32_t piece_count;
    block_cells pieces[MOST_PIECES]; /* each in its corner */
    struct place places[MOST_PIECES];
};

static bool is_before(struct place one, struct place other) {
    return one.top < other.top || (one.top == other.top && one.left < other.left);
}

/* The rows that a block uses, and then its columns, as bits. */
static uint32_t outline(block_cells block) {
    uint32_t bits = 0;
    for (uint32_t cell = 0; cell < 16; cell++)
        if (block >> cell & 1)
            bits |= 0x10U << cell / 4 | 1U << cell % 4;
    return bits;
}

/* The place of the latest earlier piece that is taken for the same shape, or NULL. */
static const struct place *twin_place(const struct search *search, uint32_t piece) {
    const block_cells block = search->pieces[piece];
    for (uint32_t other = piece; other-- > 0;)
        if (search->mistake == TWIN_BY_OUTLINE ? outline(search->pieces[other]) == outline(block)
                                               : search->pieces[other] == block)
            return &search->places[other];
    return NULL;
}

static bool overlooks(const struct search *search, const struct square *square, uint32_t piece,
                      struct place place) {
    const struct place previous = piece ? search->places[piece - 1] : (struct place){0};
    const struct place *twin = twin_place(search, piece);
    switch (search->mistake) {
    case CORNER_MUST_BE_FREE:
        return square->taken[place.top] >> place.left & 1;
    case STARTS_AFTER_PREVIOUS:
        return is_before(place, previous);
    case STARTS_IN_PREVIOUS_ROW:
        return place.top < previous.top;
    case TWIN_KEEPS_COLUMN:
        return twin && place.left < twin->left;
    case TWIN_SKIPS_ROW:
        return twin && place.top <= twin->top;
    case TWIN_BY_OUTLINE:
        return twin && is_before(place, *twin);
    default:
        return false;
    }
}

static bool pack(struct search *search, const struct square *square, uint32_t piece) {
    if (piece == search->piece_count)
        return true;
    const uint32_t side = square->side;
    const bool by_column = search->mistake == LATE_PIECES_BY_COLUMN && piece >= 3;
    for (uint32_t step = 0; step < side * side; step++) {
        const struct place place = by_column ? (struct place){step % side, step / side}
                                             : (struct place){step / side, step % side};
        if (!square_fits(square, search->pieces[piece], place.top, place.left) ||
            overlooks(search, square, piece, place))
            continue;
        struct square fuller = *square;
        square_put(&fuller, search->pieces[piece], place.top, place.left);
        search->places[piece] = place;
        if (pack(search, &fuller, piece + 1))
            return true;
        if (search->mistake == KEEPS_FIRST_PIECE && piece == 0)
            return false;
        if (search->mistake == BACKTRACKS_TO_NEXT_ROW)
            step += side - 1 - place.left;
        step += search->mistake == BACKTRACKS_TWO_STEPS;
    }
    return false;
}

bool exposes(const struct recipe *recipe, uint32_t side, enum mistake mistake) {
    struct search right = {.piece_count = recipe->piece_count};
    for (uint32_t piece = 0; piece < recipe->piece_count; piece++)
        right.pieces[piece] = block_in_corner(recipe->pieces[piece]);
    struct search wrong = right;
    wrong.mistake = mistake;
    const struct square empty = {.side = side};
    return pack(&right, &empty, 0) &&
           (!pack(&wrong, &empty, 0) ||
            memcmp(right.places, wrong.places, sizeof right.places) != 0);
}
