/* A program for fillit-grade to test. It is right unless it runs under the name of a fault, through
 * a symbolic link; then it has that one fault. Reading and solving are the project's own. */
#include "pack/read/pieces.h"
#include "pack/solve/solve.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *own_name;

static bool has_fault(const char *name) {
    return strcmp(own_name, name) == 0;
}

static const struct shape *shape_of(const struct puzzle *puzzle, uint32_t piece) {
    return &puzzle->kinds[puzzle->kind_of[piece]].poses[0];
}

/* Whether an upright bar comes, at any distance, before a flat one. */
static bool has_two_bars(const struct puzzle *puzzle) {
    bool upright = false;
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        if (upright && shape_of(puzzle, piece)->columns == 4)
            return true;
        upright |= shape_of(puzzle, piece)->rows == 4;
    }
    return false;
}

static void die_by(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void misbehave(const struct puzzle *puzzle) {
    if (has_fault("crash") && puzzle->piece_count > 6 && has_two_bars(puzzle))
        die_by(SIGSEGV);
    if (has_fault("abort") && has_two_bars(puzzle))
        die_by(SIGABRT);
    while (has_fault("flood") && puzzle->piece_count == 3)
        puts("trying again");
    /* The status of timeout(1), so that no test waits for a clock. */
    if ((has_fault("slow") || has_fault("slow-01")) && puzzle->piece_count > 9)
        exit(124);
}

static void solve(const struct puzzle *puzzle, const struct board *board, struct picture *picture) {
    const struct request request = {.puzzle = puzzle, .board = board};
    struct attempt attempt = {0};
    struct packing packing;
    if (attempt_find(&attempt, &request) != DLX_OK || attempt_first(&attempt, &packing) != DLX_OK)
        abort();
    model_draw(&attempt.model, &packing, picture);
    attempt_close(&attempt);
}

static char cell_to_print(const struct picture *picture, uint32_t row, uint32_t column) {
    const uint32_t last = picture->rows - 1;
    const char cell = picture->cells[row][column];
    if (has_fault("upside-down"))
        return picture->cells[last - row][last - column];
    if (has_fault("backwards"))
        return picture->cells[row][last - column];
    if (has_fault("forgetful") && cell == 'C')
        return '.';
    if (has_fault("smudge") && cell == '.' && row == last && column == last)
        return 'A';
    if (has_fault("stars") && cell == '.')
        return '*';
    return cell;
}

/* No small case of the suite is like this, and dropping one piece of a large one ends it. */
static bool is_rare(const struct puzzle *puzzle) {
    return puzzle->piece_count > 12 ||
           (puzzle->piece_count == 5 && puzzle->kind_count > 2 && shape_of(puzzle, 2)->rows == 4);
}

static void print_packing(const struct puzzle *puzzle) {
    struct picture picture;
    solve(puzzle, NULL, &picture);
    if (has_fault("roomy") && picture.rows < 4) {
        const struct board board = board_rectangle(4, 4);
        solve(puzzle, &board, &picture);
    }
    /* Identical pieces can trade letters, which leaves a packing that is not the first. */
    const bool trades = (has_fault("twins") || (has_fault("rare") && is_rare(puzzle))) &&
                        puzzle->piece_count > 1 && puzzle->kind_of[0] == puzzle->kind_of[1];
    for (uint32_t row = 0; row < picture.rows; row++) {
        for (uint32_t column = 0; column < picture.columns; column++) {
            const char cell = cell_to_print(&picture, row, column);
            putchar(trades && cell == 'A' ? 'B' : trades && cell == 'B' ? 'A' : cell);
        }
        if (row + 1 < picture.rows || !has_fault("no-newline"))
            putchar('\n');
    }
    if (has_fault("terminator"))
        putchar('\0');
}

static size_t read_file(const char *path, char *bytes, size_t size) {
    FILE *file = fopen(path, "r");
    size_t length = file ? fread(bytes, 1, size - 1, file) : 0;
    if (file)
        fclose(file);
    if (has_fault("lenient") && length > 1 && memcmp(bytes + length - 2, "\n\n", 2) == 0)
        length--;
    if (has_fault("corner-shy") && length > 1 && bytes[length - 2] == '#')
        length = 0;
    return length;
}

int main(int argc, char **argv) {
    own_name = strrchr(argv[0], '/') + 1;
    if (argc != 2) {
        puts(has_fault("no-usage") ? "error" : "usage: fillit FILE");
        return 2;
    }
    char bytes[1024];
    const struct reading_rules rules = {
        .dialect = DIALECT_42, .min_pieces = 1, .max_pieces = has_fault("short-array") ? 20 : 26};
    struct puzzle puzzle;
    struct fault fault;
    const struct span file = {bytes, read_file(argv[1], bytes, sizeof bytes)};
    if (puzzle_read(file, &rules, &puzzle, &fault) == DLX_OK) {
        misbehave(&puzzle);
        print_packing(&puzzle);
    } else {
        puts(has_fault("shouting") || has_fault("slow-01") ? "ERROR" : "error");
    }
    puzzle_free(&puzzle);
    return 1; /* even for a board: the subjects fix no status */
}
