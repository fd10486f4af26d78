#include "grade/fillit/blocks.h"

enum { SIDE = 4, CELLS = 16, TOP_ROW = 0x000F, LEFT_COLUMN = 0x1111 };

block_cells block_of_shape(uint32_t shape) {
    /* Each hexadecimal digit is a row, the last being the top one: O, I, T, S and Z, L and J. */
    static const block_cells shapes[TETROMINO_COUNT] = {
        0x0033, 0x000F, 0x1111, 0x0027, 0x0072, 0x0131, 0x0232, 0x0036, 0x0231, 0x0063,
        0x0132, 0x0311, 0x0017, 0x0223, 0x0074, 0x0322, 0x0071, 0x0113, 0x0047};
    return shapes[shape];
}

block_cells block_moved(block_cells block, uint32_t down, uint32_t right) {
    for (uint32_t cell = 0; cell < CELLS; cell++)
        if (block >> cell & 1 && (cell / SIDE + down >= SIDE || cell % SIDE + right >= SIDE))
            return 0;
    return (block_cells)(block << (down * SIDE + right));
}

block_cells block_in_corner(block_cells block) {
    while (!(block & TOP_ROW))
        block >>= SIDE;
    while (!(block & LEFT_COLUMN))
        block >>= 1;
    return block;
}

block_cells block_anywhere(block_cells block, uint64_t *seed) {
    for (;;) {
        const uint32_t cell = random_below(seed, CELLS);
        const block_cells moved = block_moved(block_in_corner(block), cell / SIDE, cell % SIDE);
        if (moved)
            return moved;
    }
}

void block_text(block_cells block, char text[BLOCK_TEXT_SIZE]) {
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        *text++ = block >> cell & 1 ? '#' : '.';
        if (cell % SIDE == SIDE - 1)
            *text++ = '\n';
    }
    *text = '\0';
}

static uint32_t row_of(block_cells block, uint32_t row) {
    return (uint32_t)block >> row * SIDE & TOP_ROW;
}

bool square_fits(const struct square *square, block_cells block, uint32_t top, uint32_t left) {
    for (uint32_t row = 0; row_of(block, row); row++) {
        const uint32_t cells = row_of(block, row) << left;
        if (top + row >= square->side || cells >> square->side || cells & square->taken[top + row])
            return false;
    }
    return true;
}

void square_put(struct square *square, block_cells block, uint32_t top, uint32_t left) {
    for (uint32_t row = 0; row_of(block, row); row++)
        square->taken[top + row] |= (uint16_t)(row_of(block, row) << left);
}

bool square_put_first(struct square *square, block_cells block) {
    block = block_in_corner(block);
    for (uint32_t top = 0; top < square->side; top++)
        for (uint32_t left = 0; left < square->side; left++)
            if (square_fits(square, block, top, left)) {
                square_put(square, block, top, left);
                return true;
            }
    return false;
}
