/* The pictures of Gyul! Hap! */
#include "fuzz/harness.h"

#include "view/trace/hap_words.h"

#include <stdlib.h>
#include <string.h>

static void check_tiles_read_back(const struct tiles *tiles, bool run_together) {
    struct capture text;
    FILE *out = capture_begin(&text);
    for (uint32_t tile = 0; tile < tiles->count; tile++) {
        for (uint32_t index = 0; index < PROPERTY_COUNT; index++) {
            const struct value *value = &property_at(index)->values[tiles->at[tile].values[index]];
            fprintf(out, "%s%s", value->forms[run_together], run_together ? "" : " ");
        }
        putc('\n', out);
    }
    struct tiles copy;
    struct fault fault;
    REQUIRE(tiles_read(capture_end(&text), &copy, &fault) == DLX_OK);
    REQUIRE(copy.count == tiles->count);
    REQUIRE(memcmp(copy.at, tiles->at, tiles->count * sizeof *tiles->at) == 0);
    free(text.bytes);
}

static bool is_hap(const struct tiles *tiles, const uint8_t trio[SLOT_COUNT]) {
    for (uint32_t index = 0; index < PROPERTY_COUNT; index++) {
        const uint8_t a = tiles->at[trio[0]].values[index], b = tiles->at[trio[1]].values[index],
                      c = tiles->at[trio[2]].values[index];
        if ((a == b) + (b == c) + (a == c) == 1)
            return false;
    }
    return true;
}

static void check_against_loops(const struct tiles *tiles, const struct haps *haps) {
    size_t found = 0;
    for (uint32_t a = 0; a < tiles->count; a++)
        for (uint32_t b = a + 1; b < tiles->count; b++)
            for (uint32_t c = b + 1; c < tiles->count; c++) {
                const uint8_t trio[] = {(uint8_t)a, (uint8_t)b, (uint8_t)c};
                if (!is_hap(tiles, trio))
                    continue;
                REQUIRE(found < haps->all.count);
                REQUIRE(memcmp(haps->all.at[found++].tiles, trio, sizeof trio) == 0);
            }
    REQUIRE(found == haps->all.count);
}

static void check_haps(const struct tiles *tiles) {
    dlx_matrix *matrix;
    REQUIRE(haps_matrix(tiles, &matrix) == DLX_OK);
    dlx_solver *solver = dlx_solver_new(matrix);
    REQUIRE(solver && dlx_set(solver, DLX_SET_NODE_LIMIT, NODE_BUDGET) == DLX_OK);
    struct haps haps;
    const dlx_status status = haps_find(tiles, solver, &haps);
    REQUIRE(status == DLX_OK || status == DLX_STOPPED);
    if (status == DLX_OK)
        check_against_loops(tiles, &haps);
    const struct subject subject = hap_subject(matrix, tiles);
    check_dumps(&subject);
    free(haps.all.at);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The budget is for each hap, so it does not bound a board with thousands of them. */
    enum { MOST_TILES_TO_SOLVE = 27 };
    struct tiles tiles;
    struct fault fault;
    const dlx_status status = tiles_read((struct span){(const char *)data, size}, &tiles, &fault);
    if (status != DLX_OK) {
        check_refusal(status, &fault);
        return 0;
    }
    check_tiles_read_back(&tiles, false);
    check_tiles_read_back(&tiles, true);
    if (tiles.count <= MOST_TILES_TO_SOLVE)
        check_haps(&tiles);
    return 0;
}
