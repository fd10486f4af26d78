/* Random puzzles with copies, ranges, hints, cells to leave and layers, from their text to their
 * lists, counts and verdicts, against the reference. */
#include "unit/suites.h"

#include "pack/read/pieces.h"

#include "pack/model/obstacle.h"
#include "pack/read/board.h"
#include "pack/shapes/generate.h"
#include "pack/solve/count.h"
#include "pack/solve/symmetry.h"
#include "pack/solve/verify.h"
#include "puzzles/reference.h"
#include "support/setup.h"

#include <stdio.h>
#include <string.h>

struct trial {
    struct reference reference;
    char pieces_text[512], board_text[128], leave[48];
    struct puzzle puzzle;
    struct board board;
    struct layouts all, classes;
};

#define CHECK(trial, condition)                                                                    \
    ((condition) ? (void)0                                                                         \
                 : ck_abort_msg("%s\nrotate %d, flip %d, leave %s\n%s%s", #condition,              \
                                (trial)->reference.rotate, (trial)->reference.flip,                \
                                (trial)->leave, (trial)->pieces_text, (trial)->board_text))

static int pick(uint64_t *seed, int bound) {
    return (int)random_below(seed, (uint32_t)bound);
}

static void choose_pieces(struct reference *puzzle, bool ranges, uint64_t *seed) {
    static const char *const pictures[] = {
        "#",       "##",      "##",  "#/#",   "###",         "##/#.",       "##/##",      "###/.#.",
        ".##/##.", "###/#..", "#|#", "##|#.", "##|#./#.|..", "##|.#/#.|..", "##|../#.|#."};
    int room = __builtin_popcountll(puzzle->cells) - pick(seed, 2) * pick(seed, 3);
    do {
        struct reference_piece *piece = &puzzle->pieces[puzzle->piece_count];
        *piece = (struct reference_piece){pictures[pick(seed, puzzle->solid ? 15 : 10)],
                                          "Tq7BA"[puzzle->piece_count], 1, 1};
        int size = 0;
        for (const char *cell = piece->picture; *cell; cell++)
            size += *cell == '#';
        if (size > room && puzzle->piece_count && pick(seed, 8))
            continue;
        if (pick(seed, 2) && size > 0 && room > size)
            piece->least = piece->most = pick(seed, 2) ? room / size : 1 + pick(seed, room / size);
        if (ranges && (puzzle->piece_count == 0 || pick(seed, 3))) {
            piece->least = pick(seed, 3) == 0;
            piece->most = pick(seed, 2) ? MAX_COPIES : piece->least + 1 + pick(seed, 3);
        }
        room -= size * (piece->least ? piece->least : 1);
        puzzle->piece_count++;
    } while (room > 0 && puzzle->piece_count < (ranges ? 3 : REFERENCE_PIECES));
}

static void write_pieces(struct trial *trial) {
    size_t length = 0;
    for (int k = 0; k < trial->reference.piece_count; k++) {
        const struct reference_piece *piece = &trial->reference.pieces[k];
        length += (size_t)snprintf(trial->pieces_text + length, sizeof trial->pieces_text - length,
                                   "%c: %d-%d/%s//", piece->name, piece->least, piece->most,
                                   piece->picture);
    }
    for (char *slash; (slash = strchr(trial->pieces_text, '/'));)
        *slash = '\n';
}

/* The first piece gets a hint only if no other is like it, since a hint names its piece. */
static void choose_hint(struct reference *puzzle, uint64_t *seed) {
    cell_set own[48 * REFERENCE_PLACES], other[48 * REFERENCE_PLACES];
    const int count = reference_placements(puzzle, 0, own);
    for (int piece = 1; count && piece < puzzle->piece_count; piece++)
        if (reference_placements(puzzle, piece, other) && other[0] == own[0])
            return;
    const cell_set hint = count ? own[pick(seed, count)] : 0;
    puzzle->hint = hint == puzzle->cells ? 0 : hint;
}

static void write_board(struct trial *trial, int left) {
    const struct reference *puzzle = &trial->reference;
    const int width = reference_width(puzzle);
    char *next = trial->board_text;
    for (int place = 0; place < puzzle->rows * width; place++) {
        const bool is_wall = place % width % (puzzle->columns + 1) == puzzle->columns;
        *next++ = (char)(is_wall                                       ? '|'
                         : puzzle->hint >> place & 1                   ? puzzle->pieces[0].name
                         : puzzle->cells >> place & 1 || place == left ? '#'
                                                                       : '.');
        if (place % width == width - 1)
            *next++ = '\n';
    }
    *next = '\0';
    *trial->leave = '\0';
    if (left >= 0)
        snprintf(trial->leave, sizeof trial->leave, "l%dr%dc%d",
                 left % width / (puzzle->columns + 1) + 1, left / width + 1,
                 left % width % (puzzle->columns + 1) + 1);
}

/* Takes a random cell off the board, and returns its place. */
static int take_cell(struct reference *puzzle, uint64_t *seed) {
    int place;
    do
        place = pick(seed, REFERENCE_PLACES);
    while (!(puzzle->cells >> place & 1));
    puzzle->cells &= ~((cell_set)1 << place);
    return place;
}

static void make_trial(struct trial *trial, int choices, uint64_t *seed) {
    static const int boxes[2][6][3] = {
        {{1, 2, 3}, {1, 3, 3}, {1, 3, 4}, {1, 4, 2}, {1, 2, 5}, {1, 4, 4}},
        {{2, 2, 2}, {2, 2, 2}, {2, 2, 3}, {3, 2, 2}, {1, 3, 3}, {2, 3, 2}}};
    struct reference *puzzle = &trial->reference;
    const bool ranges = choices & 8;
    const int *sides = boxes[choices >> 2 & 1][pick(seed, ranges && !(choices & 4) ? 5 : 6)];
    *puzzle = (struct reference){.layers = sides[0],
                                 .rows = sides[1],
                                 .columns = sides[2],
                                 .rotate = choices & 1,
                                 .flip = choices & 2,
                                 .solid = choices & 4};
    for (int place = 0; place < puzzle->rows * reference_width(puzzle); place++)
        if (place % reference_width(puzzle) % (puzzle->columns + 1) < puzzle->columns)
            puzzle->cells |= (cell_set)1 << place;
    if (pick(seed, 4) == 0)
        take_cell(puzzle, seed);
    const int left = pick(seed, 4) == 0 ? take_cell(puzzle, seed) : -1;
    choose_pieces(puzzle, ranges, seed);
    if (pick(seed, 3) == 0)
        choose_hint(puzzle, seed);
    write_pieces(trial);
    write_board(trial, left);
}

static void read_trial(struct trial *trial) {
    const struct reading_rules rules = {.max_pieces = MAX_PIECES,
                                        .any_shape = true,
                                        .moves = {trial->reference.rotate, trial->reference.flip}};
    struct fault fault;
    CHECK(trial,
          puzzle_read(dlx_span_of(trial->pieces_text), &rules, &trial->puzzle, &fault) == DLX_OK);
    CHECK(trial, !trial->reference.solid || puzzle_make_solid(&trial->puzzle));
    CHECK(trial, board_read(dlx_span_of(trial->board_text), true, &trial->puzzle, &trial->board,
                            &fault) == DLX_OK);
    CHECK(trial, !*trial->leave || board_leave(&trial->board, &trial->puzzle,
                                               dlx_span_of(trial->leave), &fault) == DLX_OK);
}

static cell_set set_of(const struct board *board, const struct point *cells, uint32_t size) {
    cell_set set = 0;
    for (uint32_t k = 0; k < size; k++)
        set |= (cell_set)1 << board_index(board, cells[k]);
    return set;
}

struct comparison {
    const struct trial *trial;
    const struct layouts *expected;
    struct symmetries symmetries;
    int seen;
};

static bool compare_packing(void *user, const struct attempt *attempt,
                            const struct packing *packing) {
    struct comparison *comparison = user;
    const struct model *model = &attempt->model;
    if (!is_first_of_its_class(&comparison->symmetries, model, packing))
        return true;
    struct layout layout = {{0}, {0}};
    struct point cells[REFERENCE_PLACES];
    for (size_t k = 0; k < model->puzzle->hints.count; k++) {
        const struct hint *hint = &model->puzzle->hints.at[k];
        layout_add(&layout, hint->name, set_of(&model->board, hint->cells, hint->size));
    }
    for (uint32_t entry = 0; entry < packing->count; entry++) {
        const uint32_t size =
            model_option_cells(model, model_option_of(model, packing, entry), cells);
        layout_add(&layout, model->puzzle->pieces[packing->pieces[entry]].name,
                   set_of(&model->board, cells, size));
    }
    CHECK(comparison->trial, comparison->seen < comparison->expected->count);
    CHECK(comparison->trial,
          memcmp(&layout, &comparison->expected->at[comparison->seen], sizeof layout) == 0);
    comparison->seen++;
    return true;
}

static void check_list(const struct trial *trial, const struct request *request, bool unique,
                       bool in_batches) {
    struct comparison comparison = {.trial = trial,
                                    .expected = unique ? &trial->classes : &trial->all};
    struct attempt attempt = {0};
    CHECK(trial, attempt_find(&attempt, request) == (trial->all.count ? DLX_OK : DLX_NO_SOLUTION));
    if (trial->all.count) {
        struct obstacle obstacle;
        CHECK(trial, !find_obstacle(&attempt.model, NULL, &obstacle));
        CHECK(trial, !unique || symmetries_find(&comparison.symmetries, &attempt.model, false));
        CHECK(trial,
              !in_batches || forbid_later_images(&comparison.symmetries, &attempt) == DLX_OK);
        CHECK(trial, (in_batches ? attempt_list : attempt_walk)(&attempt, compare_packing,
                                                                &comparison) == DLX_OK);
    }
    CHECK(trial, comparison.seen == comparison.expected->count);
    struct number count = {0};
    CHECK(trial, attempt_open(&attempt, request, &trial->board) == DLX_OK);
    if (!unique || attempt.model.kind == MODEL_SHAPES) {
        CHECK(trial, (unique ? count_classes : count_packings)(&attempt, &count) == DLX_OK);
        CHECK(trial, count.low == (uint64_t)comparison.expected->count);
    }
    number_free(&count);
    symmetries_free(&comparison.symmetries);
    attempt_close(&attempt);
}

static dlx_status read_names(const struct trial *trial, const char *names, struct picture *answer) {
    struct picture empty;
    struct judgement judgement;
    char text[2 * REFERENCE_PLACES];
    size_t length = 0;
    picture_of_board(&trial->board, &empty);
    for (uint32_t row = 0; row < empty.rows; row++) {
        for (uint32_t column = 0; column < empty.columns; column++, names++)
            text[length++] = (char)(*names ? *names : empty.cells[row][column]);
        text[length++] = '\n';
    }
    return answer_read((struct span){text, length}, &trial->puzzle, &trial->board, answer,
                       &judgement);
}

/* Whether some packing covers the same cells with the same names. */
static bool is_listed(const struct layouts *all, const char *names) {
    for (int k = 0; k < all->count; k++)
        if (memcmp(all->at[k].names, names, REFERENCE_PLACES) == 0)
            return true;
    return false;
}

/* Each packing is valid, and only the first picture right. With two cells swapped it is valid only
 * if that is a packing too, which the list can tell unless identical pieces could trade names. */
static void check_verdicts(const struct trial *trial, uint64_t *seed) {
    struct picture first, answer;
    struct judgement judgement;
    CHECK(trial, read_names(trial, trial->all.at[0].names, &first) == DLX_OK);
    for (int round = 0; round < 6; round++) {
        struct layout layout = trial->all.at[pick(seed, trial->all.count)];
        CHECK(trial, read_names(trial, layout.names, &answer) == DLX_OK);
        CHECK(trial,
              (answer_compare(&answer, &first, &trial->puzzle, false, &judgement) == DLX_OK) ==
                  (memcmp(layout.names, trial->all.at[0].names, REFERENCE_PLACES) == 0));
        struct reference cells = trial->reference;
        const int one = take_cell(&cells, seed), other = take_cell(&cells, seed);
        const char name = layout.names[one];
        layout.names[one] = layout.names[other];
        layout.names[other] = name;
        if (trial->puzzle.kind_count == trial->puzzle.piece_count)
            CHECK(trial, (read_names(trial, layout.names, &answer) == DLX_OK) ==
                             is_listed(&trial->all, layout.names));
    }
}

START_TEST(lists_counts_and_judges_as_the_reference_does) {
    static struct trial trial;
    uint64_t seed = (uint64_t)_i;
    int solvable = 0, hinted = 0, impossible = 0;
    for (int round = 0; round < 150; round++) {
        make_trial(&trial, _i, &seed);
        if (!reference_list(&trial.reference, &trial.all))
            continue;
        reference_classes(&trial.reference, &trial.all, &trial.classes);
        read_trial(&trial);
        for (int way = 0; way < 4; way++) {
            const uint32_t bits = way < 2 ? 0 : random_below(&seed, 128);
            struct setup setup = {
                .request = {.rules_off = {bits & 1, bits & 2, bits & 4},
                            .branch = bits & 8 ? DLX_BRANCH_FIRST : DLX_BRANCH_FEWEST,
                            .model = bits & 16 ? MODEL_PIECES : MODEL_SHAPES},
                .no_memo = bits & 32,
                .engine = bits & 64 ? DLX_ENGINE_BITS : DLX_ENGINE_AUTO};
            check_list(&trial, request_for(&setup, &trial.puzzle, &trial.board), way % 2,
                       way < 2 || pick(&seed, 2));
        }
        if (trial.all.count)
            check_verdicts(&trial, &seed);
        solvable += trial.all.count > 0;
        hinted += trial.all.count && trial.reference.hint;
        impossible += trial.all.count == 0;
        puzzle_free(&trial.puzzle);
    }
    ck_assert(solvable >= 15 && hinted > 0 && impossible > 0);
}
END_TEST

/* A bit each for rotating, flipping, solids and ranges. */
TEST_CASE(reference) {
    tcase_add_loop_test(tests, lists_counts_and_judges_as_the_reference_does, 0, 16);
}
