/* hunt SEED CLIMBS STEPS: looks for slow fillit inputs by hill-climbing, and prints each climb's
 * worst with its nodes. Nodes on one thread are the measure, so a seed always finds the same. */
#include "pack/shapes/generate.h"
#include "support/setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIECES = 26, FEWEST_PIECES = 20, NODE_LIMIT = 200000000 };

struct candidate {
    char letters[MOST_PIECES + 1];
    uint64_t nodes;
};

static void weigh(struct candidate *candidate) {
    const struct naive pieces = naive_of_letters(candidate->letters);
    struct setup setup = {.node_limit = NODE_LIMIT};
    naive_board board;
    solve_with(&setup, &pieces, board);
    candidate->nodes = setup.totals[DLX_STAT_NODES];
}

/* Changes, moves, drops or adds one piece. */
static void mutate(char *letters, uint64_t *seed) {
    const uint32_t count = (uint32_t)strlen(letters), at = random_below(seed, count);
    const uint32_t other = random_below(seed, count), kind = random_below(seed, 8);
    const char letter = letters[other];
    if (kind == 0 && count > FEWEST_PIECES) {
        memmove(letters + at, letters + at + 1, count - at);
    } else if (kind == 1 && count < MOST_PIECES) {
        memmove(letters + at + 1, letters + at, count - at + 1);
        letters[at] = letter;
    } else if (kind <= 3) {
        letters[other] = letters[at / 4]; /* the first few pieces decide the most */
        letters[at / 4] = letter;
    } else {
        letters[at] =
            (char)(kind <= 5 ? (uint32_t)letter : 'a' + random_below(seed, TETROMINO_COUNT));
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: hunt SEED CLIMBS STEPS\n", stderr);
        return 2;
    }
    uint64_t seed = strtoull(argv[1], NULL, 10);
    const unsigned long climbs = strtoul(argv[2], NULL, 10), steps = strtoul(argv[3], NULL, 10);
    for (unsigned long climb = 0; climb < climbs; climb++) {
        struct candidate worst = {0};
        for (unsigned long step = 0; step < steps && worst.nodes < NODE_LIMIT; step++) {
            struct candidate next = worst;
            const uint32_t count = MOST_PIECES - random_below(&seed, 5);
            /* The first third of the steps look for a good place to start. */
            if (step <= steps / 3)
                random_letters(&seed, count, 2 + random_below(&seed, 6), next.letters);
            else
                mutate(next.letters, &seed);
            weigh(&next);
            if (next.nodes >= worst.nodes)
                worst = next;
        }
        printf("%s %" PRIu64 "\n", worst.letters, worst.nodes);
        fflush(stdout);
    }
    return 0;
}
