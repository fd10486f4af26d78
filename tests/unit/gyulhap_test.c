/* Haps against the plain triple loop. */
#include "unit/suites.h"

#include "gyulhap/haps.h"
#include "pack/shapes/generate.h"

#include <stdlib.h>
#include <string.h>

static bool is_hap(const struct tile *a, const struct tile *b, const struct tile *c) {
    for (size_t k = 0; k < PROPERTY_COUNT; k++)
        if ((a->values[k] == b->values[k]) + (b->values[k] == c->values[k]) +
                (a->values[k] == c->values[k]) ==
            1)
            return false;
    return true;
}

static size_t check_board(const struct tiles *tiles) {
    dlx_matrix *matrix;
    struct haps haps;
    ck_assert_int_eq(haps_matrix(tiles, &matrix), DLX_OK);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(haps_find(tiles, solver, &haps), DLX_OK);
    size_t count = 0;
    for (uint32_t a = 0; a < tiles->count; a++)
        for (uint32_t b = a + 1; b < tiles->count; b++)
            for (uint32_t c = b + 1; c < tiles->count; c++) {
                const struct hap hap = {{(uint8_t)a, (uint8_t)b, (uint8_t)c}};
                if (is_hap(&tiles->at[a], &tiles->at[b], &tiles->at[c]) &&
                    (count == haps.all.count ||
                     memcmp(&haps.all.at[count++], &hap, sizeof hap) != 0))
                    ck_abort_msg("hap %u %u %u is missing or out of order", a, b, c);
            }
    ck_assert_uint_eq(haps.all.count, count);
    free(haps.all.at);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
    return count;
}

START_TEST(agrees_with_the_triple_loop) {
    uint64_t seed = 1;
    size_t haps = 0, without = 0;
    for (uint32_t round = 0; round < 300; round++) {
        struct tiles tiles = {.count = round ? 3 + random_below(&seed, 16) : 108};
        const uint32_t values = round ? 1 + random_below(&seed, MAX_VALUES) : MAX_VALUES;
        for (uint32_t k = 0; k < tiles.count * PROPERTY_COUNT; k++)
            tiles.at[k / 3].values[k % 3] =
                (uint8_t)(random_below(&seed, values) % property_at(k % 3)->value_count);
        const size_t count = check_board(&tiles);
        haps += count;
        without += count == 0;
    }
    ck_assert(haps > 1000 && without > 0);
}
END_TEST

START_TEST(the_full_deck_has_117_haps) {
    struct tiles tiles = {.count = 27};
    for (uint8_t k = 0; k < 27; k++)
        tiles.at[k] = (struct tile){{k / 9, k / 3 % 3, k % 3}};
    ck_assert_uint_eq(check_board(&tiles), 117);
}
END_TEST

TEST_CASE(gyulhap) {
    tcase_add_test(tests, agrees_with_the_triple_loop);
    tcase_add_test(tests, the_full_deck_has_117_haps);
}
