#include "support/naive.h"

#include <stdlib.h>
#include <string.h>

/* Its cells as positions in the board's string, ascending. */
struct placement {
    int cells[NAIVE_SIZE];
};

struct piece {
    int size, count;
    struct placement *placements;
    int twin; /* the last identical piece before it, or -1 */
    int chosen;
};

const char *naive_tetromino(char letter) {
    static const char *const pictures[] = {
        "####",    "#/#/#/#",  "##/##",   "###/.#.",  ".#./###",  "#./##/#.", ".#/##/.#",
        ".##/##.", "#./##/.#", "##./.##", ".#/##/#.", "#./#./##", "###/#..",  "##/.#/.#",
        "..#/###", ".#/.#/##", "#../###", "##/#./#.", "###/..#"};
    return pictures[letter - 'a'];
}

void naive_rectangle(naive_board board, int rows, int columns) {
    for (int at = 0; at < rows * (columns + 1); at++)
        board[at] = at % (columns + 1) == columns ? '\n' : '.';
    board[rows * (columns + 1)] = '\0';
}

static int ascending(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

static int by_cells(const void *left, const void *right) {
    const int *a = left, *b = right;
    int k = 0;
    while (k < NAIVE_SIZE - 1 && a[k] == b[k])
        k++;
    return a[k] - b[k];
}

/* Lays the picture with its first '#' on `origin`. Returns its size, or 0 if it does not fit. */
static int lay(const char *picture, int turns, bool mirror, int origin, const char *board,
               struct placement *placement) {
    const int stride = (int)strcspn(board, "\n") + 1, rows = (int)strlen(board) / stride;
    const int width = (int)strcspn(picture, "/") + 1, first = (int)strcspn(picture, "#");
    int size = 0;
    *placement = (struct placement){{0}};
    for (int at = 0; picture[at]; at++) {
        if (picture[at] != '#')
            continue;
        int down = at / width - first / width,
            across = (at % width - first % width) * (mirror ? -1 : 1);
        for (int turn = 0; turn < turns; turn++) {
            const int old_down = down;
            down = across;
            across = -old_down;
        }
        down += origin / stride;
        across += origin % stride;
        if (down < 0 || down >= rows || across < 0 || across >= stride ||
            board[down * stride + across] != '.')
            return 0;
        placement->cells[size++] = down * stride + across;
    }
    qsort(placement->cells, (size_t)size, sizeof(int), ascending);
    return size;
}

static void list_placements(const struct naive *naive, const char *picture, const char *board,
                            struct piece *piece) {
    const int length = (int)strlen(board);
    *piece = (struct piece){.placements = calloc((size_t)length * 8 + 1, sizeof(struct placement)),
                            .twin = -1};
    int count = 0;
    for (int turns = 0; turns < (naive->rotate ? 4 : 1); turns++)
        for (int mirror = 0; mirror <= naive->flip; mirror++)
            for (int origin = 0; origin < length; origin++) {
                const int size =
                    lay(picture, turns, mirror, origin, board, &piece->placements[count]);
                piece->size = size ? size : piece->size;
                count += size > 0;
            }
    qsort(piece->placements, (size_t)count, sizeof(struct placement), by_cells);
    for (int k = 0; k < count; k++)
        if (k == 0 || by_cells(&piece->placements[k], &piece->placements[piece->count - 1]))
            piece->placements[piece->count++] = piece->placements[k];
}

static bool place_from(const struct naive *naive, struct piece *pieces, int index, char *board) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    if (index == naive->piece_count)
        return naive->visit(naive->user, board);
    struct piece *piece = &pieces[index];
    for (piece->chosen = piece->twin < 0 ? 0 : pieces[piece->twin].chosen + 1;
         piece->chosen < piece->count; piece->chosen++) {
        const int *cells = piece->placements[piece->chosen].cells;
        int free_cells = 0;
        while (free_cells < piece->size && board[cells[free_cells]] == '.')
            free_cells++;
        if (free_cells < piece->size)
            continue;
        for (int k = 0; k < piece->size; k++)
            board[cells[k]] = letters[index];
        if (!place_from(naive, pieces, index + 1, board))
            return false;
        for (int k = 0; k < piece->size; k++)
            board[cells[k]] = '.';
    }
    return true;
}

bool naive_pack(const struct naive *naive, char *board) {
    struct piece pieces[NAIVE_PIECES] = {{0}};
    for (int index = 0; index < naive->piece_count; index++) {
        struct piece *piece = &pieces[index];
        list_placements(naive, naive->pictures[index], board, piece);
        for (int other = 0; other < index; other++)
            if (pieces[other].count == piece->count &&
                memcmp(pieces[other].placements, piece->placements,
                       (size_t)piece->count * sizeof(struct placement)) == 0)
                piece->twin = other;
    }
    const bool finished = place_from(naive, pieces, 0, board);
    for (int index = 0; index < naive->piece_count; index++)
        free(pieces[index].placements);
    return finished;
}

static bool stop_at_once(void *user, const char *board) {
    (void)user;
    (void)board;
    return false;
}

void naive_smallest(const struct naive *naive, naive_board board) {
    struct naive first_only = *naive;
    first_only.visit = stop_at_once;
    int area = 0, side = 1;
    for (int index = 0; index < naive->piece_count; index++)
        for (const char *cell = naive->pictures[index]; *cell; cell++)
            area += *cell == '#';
    while (side * side < area)
        side++;
    do {
        naive_rectangle(board, side, side);
    } while (naive_pack(&first_only, board) && ++side <= NAIVE_SIDE);
}
