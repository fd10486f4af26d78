/* A file of pieces, after a byte that chooses the flags. */
#include "fuzz/harness.h"

#include "pack/read/pieces.h"

#include <stdlib.h>

static void draw_shape(FILE *out, const struct shape *shape, bool any_shape) {
    const struct box box =
        any_shape ? shape_box(shape) : (struct box){.layers = 1, .rows = 4, .columns = 4};
    uint32_t drawn = 0;
    for (struct point point = {0, 0}; point.row < (int32_t)box.rows; point.row++) {
        for (point.column = 0; point.column < (int32_t)box_width(box); point.column++) {
            const struct position at = position_of(box, point);
            putc(!box_has(box, at) ? '|' : shape_has(shape, at) ? '#' : '.', out);
            drawn += shape_has(shape, at);
        }
        putc('\n', out);
    }
    REQUIRE(drawn == shape->size);
}

static void check_pieces_read_back(const struct puzzle *puzzle, struct reading_rules rules) {
    struct capture text;
    FILE *out = capture_begin(&text);
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        const struct piece *own = &puzzle->pieces[piece];
        fputs(piece ? "\n" : "", out);
        if (rules.any_shape)
            fprintf(out, "%c: %u-%u\n", own->name, own->least, own->most);
        draw_shape(out, &puzzle->kinds[puzzle->kind_of[piece]].poses[0], rules.any_shape);
    }
    struct puzzle copy;
    struct fault fault;
    rules.dialect = rules.any_shape ? DIALECT_01 : DIALECT_42;
    REQUIRE(puzzle_read(capture_end(&text), &rules, &copy, &fault) == DLX_OK);
    REQUIRE(copy.piece_count == puzzle->piece_count && copy.area == puzzle->area);
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        const uint32_t kind = puzzle->kind_of[piece];
        REQUIRE(copy.kind_of[piece] == kind &&
                copy.pieces[piece].name == puzzle->pieces[piece].name);
        REQUIRE(shape_compare(&copy.kinds[kind].poses[0], &puzzle->kinds[kind].poses[0]) == 0);
    }
    puzzle_free(&copy);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span input = {(const char *)data, size};
    const uint32_t choices = take_choices(&input);
    const struct reading_rules rules = {.any_shape = choices & 1,
                                        .moves = {choices & 2, choices & 4},
                                        .min_pieces = choices & 16 ? 2 : 1,
                                        .max_pieces = choices & 16 ? 3 : MAX_PIECES,
                                        .dialect = (enum dialect)((choices >> 5) % 3)};
    struct puzzle puzzle;
    struct fault fault;
    const dlx_status status = puzzle_read(input, &rules, &puzzle, &fault);
    if (status == DLX_OK) {
        struct picture picture;
        REQUIRE(puzzle.piece_count >= rules.min_pieces && puzzle.piece_count <= rules.max_pieces);
        check_pieces_read_back(&puzzle, rules);
        const struct board box =
            board_of_box((struct box){.layers = puzzle.solid ? 2 : 1, .rows = 3, .columns = 4});
        check_packing(&puzzle, puzzle.solid || puzzle.fills ? &box : NULL,
                      choices & 8 ? MODEL_PIECES : MODEL_SHAPES, &picture);
    } else {
        check_refusal(status, &fault);
    }
    puzzle_free(&puzzle);
    return 0;
}
