/* Which blocks are pieces. */
#include "unit/suites.h"

#include "pack/read/pieces.h"

#include "base/bit_words.h"
#include "pack/shapes/generate.h"
#include "pack/shapes/puzzle.h"

/* Four cells are connected exactly when at least three pairs of them share an edge. */
static bool is_tetromino(uint32_t block) {
    return count_bits(block) == 4 &&
           count_bits(block & block >> 4) + count_bits(block & block >> 1 & 0x7777) >= 3;
}

/* Adds the block's shape to `kinds`, if it is a piece. */
static dlx_status read_block(const char *text, enum dialect dialect, struct puzzle *kinds) {
    const struct reading_rules rules = {.dialect = dialect, .min_pieces = 1, .max_pieces = 26};
    struct fault fault;
    struct puzzle puzzle;
    const dlx_status status = puzzle_read(dlx_span_of(text), &rules, &puzzle, &fault);
    kinds->piece_count = 0;
    if (status == DLX_OK)
        ck_assert(puzzle_add(kinds, &puzzle.kinds[0].poses[0]));
    puzzle_free(&puzzle);
    return status;
}

START_TEST(judges_every_filling_of_a_block) {
    struct puzzle kinds = {0};
    for (uint32_t block = 0; block < 65536; block++) {
        char text[] = "....\n....\n....\n....\n";
        for (uint32_t cell = 0; cell < 16; cell++)
            text[cell + cell / 4] = block >> cell & 1 ? '#' : '.';
        if (read_block(text, (enum dialect)_i, &kinds) !=
            (is_tetromino(block) ? DLX_OK : DLX_BAD_INPUT))
            ck_abort_msg("misjudged:\n%s", text);
    }
    ck_assert_uint_eq(kinds.area / 4, 113);
    ck_assert_uint_eq(kinds.kind_count, TETROMINO_COUNT);
    puzzle_free(&kinds);
}
END_TEST

START_TEST(generated_blocks_are_valid_and_of_every_shape) {
    struct puzzle kinds = {0};
    uint64_t seed = 0;
    for (uint32_t round = 0; round < 10 * TETROMINO_COUNT; round++) {
        char text[BLOCK_TEXT_SIZE];
        random_block(&seed, round % TETROMINO_COUNT, text);
        ck_assert_int_eq(read_block(text, (enum dialect)_i, &kinds), DLX_OK);
    }
    ck_assert_uint_eq(kinds.kind_count, TETROMINO_COUNT);
    puzzle_free(&kinds);
}
END_TEST

TEST_CASE(pieces) {
    tcase_add_loop_test(tests, judges_every_filling_of_a_block, DIALECT_DEFAULT, DIALECT_01 + 1);
    tcase_add_loop_test(tests, generated_blocks_are_valid_and_of_every_shape, DIALECT_DEFAULT,
                        DIALECT_01 + 1);
}
