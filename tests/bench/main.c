/* `make bench`. It runs in the build folder; see docs/performance.md. */
#include "bench/bench.h"

#include "base/array.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct table {
    const char *name;
    void (*print)(struct bench *bench);
} tables[] = {{"fillit", bench_fillit},    {"techniques", bench_techniques},
              {"many", bench_many_pieces}, {"puzzles", bench_puzzles},
              {"covers", bench_covers},    {"races", bench_races}};

static bool take_value(const char *argument, const char *prefix, const char **value) {
    const bool matches = strncmp(argument, prefix, strlen(prefix)) == 0;
    if (matches && argument[strlen(prefix)])
        *value = argument + strlen(prefix);
    return matches;
}

static int solve_naively(const char *letters) {
    const struct naive pieces = naive_of_letters(letters);
    naive_board board;
    naive_smallest(&pieces, board);
    return fputs(board, stdout) < 0;
}

int main(int argc, char **argv) {
    struct bench bench = {.self = argv[0],
                          .source = "..",
                          .input = "bench-input-XXXXXX",
                          .output = "bench-output-XXXXXX"};
    const char *letters = NULL, *wanted = NULL;
    for (int k = 1; k < argc; k++)
        if (!take_value(argv[k], "--naive=", &letters) &&
            !take_value(argv[k], "--tables=", &wanted) &&
            !take_value(argv[k], "--source=", &bench.source) &&
            !take_value(argv[k], "--knuth=", &bench.knuth) &&
            !take_value(argv[k], "--cadical=", &bench.cadical) &&
            !take_value(argv[k], "--kissat=", &bench.kissat) &&
            !take_value(argv[k], "--highs=", &bench.highs) &&
            !take_value(argv[k], "--fillit-peer=", &bench.fillit_peer)) {
            fprintf(stderr, "bench: unknown argument '%s'; run it with make bench\n", argv[k]);
            return 2;
        }
    if (letters)
        return solve_naively(letters);
    if (close(mkstemp(bench.input)) != 0 || close(mkstemp(bench.output)) != 0) {
        perror("bench: cannot make a scratch file");
        return 1;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t k = 0; k < LENGTH_OF(tables); k++)
        if (!wanted || strstr(wanted, tables[k].name))
            tables[k].print(&bench);
    unlink(bench.input);
    unlink(bench.output);
    return bench.wrong;
}
