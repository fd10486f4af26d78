/* A student's fillit, by plain backtracking. It gives up after a number of steps, with the status
 * of timeout(1), so that no test waits for a clock. */
#include <stdio.h>
#include <stdlib.h>

enum { STUBBORN = 0, MOST_STEPS = 200000, BLOCK = 21, WIDTH = 32 };

static int cells[26][4], count, side, steps; /* each cell as an offset from the piece's first */
static char board[WIDTH * WIDTH];

static int read_piece(const char *block, int *piece) {
    int found = 0, touches = 0, first = 0;
    for (int k = 0; k < BLOCK - 1; k++) {
        if (k % 5 == 4 ? block[k] != '\n' : block[k] != '.' && (block[k] != '#' || found == 4))
            return 0;
        if (block[k] != '#')
            continue;
        first = found ? first : k / 5 * WIDTH + k % 5;
        piece[found++] = k / 5 * WIDTH + k % 5 - first;
        touches += (block[k + 1] == '#') + (k < 15 && block[k + 5] == '#');
    }
    return found == 4 && touches >= 3;
}

static int pack(int piece) {
    for (int at = 0; piece < count && at < side * WIDTH; at++) {
        int fitting = 0;
        while (fitting < 4 && board[at + cells[piece][fitting]] == '.')
            fitting++;
        if (fitting < 4)
            continue;
        if (++steps > MOST_STEPS / (count > 8 ? 100 : 1))
            exit(124);
        for (int k = 0; k < 4; k++)
            board[at + cells[piece][k]] = (char)('A' + piece);
        if (pack(piece + 1))
            return 1;
        for (int k = 0; k < 4; k++)
            board[at + cells[piece][k]] = '.';
        if (STUBBORN && piece == 0)
            break;
    }
    return piece == count;
}

int main(int argc, char **argv) {
    if (argc != 2)
        return puts("usage: fillit FILE") < 0;
    static char text[27 * BLOCK];
    FILE *file = fopen(argv[1], "r");
    const int length = file ? (int)fread(text, 1, sizeof text, file) : 0;
    if (file)
        fclose(file);
    int is_good = length % BLOCK == BLOCK - 1 && length < 26 * BLOCK;
    for (const char *block = text; is_good && block < text + length; block += BLOCK)
        is_good = read_piece(block, cells[count++]) &&
                  (block[BLOCK - 1] == '\n' || block + BLOCK > text + length);
    if (!is_good)
        return puts("error") < 0;
    do {
        side++;
        for (int k = 0; k < side * WIDTH; k++)
            board[k] = k % WIDTH < side ? '.' : '\0';
    } while (side * side < 4 * count || !pack(0));
    for (int k = 0; k < side * WIDTH; k += WIDTH)
        puts(board + k);
    return 0;
}
