#include "dlx/engines/tiling/layout.h"

bool dlx_lay_out(const uint16_t *order, uint32_t count, uint32_t limit, uint16_t *numbers) {
    /* At first `numbers` holds the columns. */
    uint32_t width = 0;
    for (uint32_t place = 0; place < count; place++) {
        width += place == 0 || order[place] < order[place - 1];
        numbers[order[place]] = (uint16_t)(width - 1);
    }
    uint32_t number = 0;
    for (uint32_t cell = 0, last_column = 0; cell < count; cell++) {
        const uint32_t column = numbers[cell];
        if (cell)
            number += column - last_column + (column > last_column ? 0 : width);
        if (number >= limit)
            return false;
        numbers[cell] = (uint16_t)number;
        last_column = column;
    }
    return number >= count;
}
