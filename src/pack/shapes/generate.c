#include "pack/shapes/generate.h"

#include <string.h>

/* SplitMix64, by Steele, Lea and Flood. */
uint32_t random_below(uint64_t *seed, uint32_t bound) {
    uint64_t mixed = *seed += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((mixed ^ mixed >> 31) % bound);
}

void random_block(uint64_t *seed, uint32_t tetromino, char text[BLOCK_TEXT_SIZE]) {
    static const char *const pictures[TETROMINO_COUNT] = {
        "####",    "#/#/#/#",  "##/##",   "###/.#.",  ".#./###",  "#./##/#.", ".#/##/.#",
        ".##/##.", "#./##/.#", "##./.##", ".#/##/#.", "#./#./##", "###/#..",  "##/.#/.#",
        "..#/###", ".#/.#/##", "#../###", "##/#./#.", "###/..#"};
    const char *picture = pictures[tetromino];
    const uint32_t width = (uint32_t)strcspn(picture, "/");
    const uint32_t height = (uint32_t)(strlen(picture) + 1) / (width + 1);
    const uint32_t top = random_below(seed, 5 - height);
    const uint32_t left = random_below(seed, 5 - width);
    memcpy(text, "....\n....\n....\n....\n", BLOCK_TEXT_SIZE);
    for (size_t row = 0; row < height; row++)
        memcpy(text + (top + row) * 5 + left, picture + row * (width + 1), width);
}
