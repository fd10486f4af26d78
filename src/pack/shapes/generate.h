/* Random inputs. A seed gives the same bytes on every platform and in every release. */
#ifndef PACK_SHAPES_GENERATE_H
#define PACK_SHAPES_GENERATE_H

#include <stdint.h>

enum { TETROMINO_COUNT = 19, BLOCK_TEXT_SIZE = 21 };

/* The next number below `bound` from a stream whose state is *seed. */
uint32_t random_below(uint64_t *seed, uint32_t bound);

/* Writes a tetromino, 0 to 18, somewhere in its block: four lines and a NUL. */
void random_block(uint64_t *seed, uint32_t tetromino, char text[BLOCK_TEXT_SIZE]);

#endif
