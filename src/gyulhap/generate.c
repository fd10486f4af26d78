/* Boards for practice. A seed gives the same one on every platform and in every release. */
#include "gyulhap/tiles.h"

#include "base/random.h"

void tiles_generate(uint64_t seed, uint32_t count, struct tiles *tiles) {
    for (uint32_t k = 0; k < DECK_SIZE; k++)
        tiles->at[k] = (struct tile){{(uint8_t)(k / 9), (uint8_t)(k / 3 % 3), (uint8_t)(k % 3)}};
    for (tiles->count = 0; tiles->count < count; tiles->count++) {
        struct tile *next = &tiles->at[tiles->count];
        struct tile *drawn = next + random_uniform(&seed, DECK_SIZE - tiles->count);
        const struct tile displaced = *next;
        *next = *drawn;
        *drawn = displaced;
    }
}
