/* fillit on the classic packing puzzles, whose counts are published. */
#include "bench/bench.h"

#include "base/array.h"

#include <string.h>

enum { LIMIT = 120 };

static const char pentominoes[] = "samples/pentominoes.txt";

static const struct classic {
    const char *name, *pieces, *options;
    const char *unique, *total; /* NULL where only a packing is asked for */
} classics[] = {
    {"pentominoes 6x10", pentominoes, "--flip --board=6x10", "2339", "9356"},
    {"pentominoes 5x12", pentominoes, "--flip --board=5x12", "1010", "4040"},
    {"pentominoes 4x15", pentominoes, "--flip --board=4x15", "368", "1472"},
    {"pentominoes around a hole", pentominoes, "--flip --board=8 --leave=r4c4,r4c5,r5c4,r5c5", "65",
     "520"},
    {"pentominoes 2x3x10", pentominoes, "--flip --board=2x3x10", "12", "96"},
    {"pentominoes 2x5x6", pentominoes, "--flip --board=2x5x6", "264", "2112"},
    {"pentominoes 3x4x5", pentominoes, "--flip --board=3x4x5", "3940", "31520"},
    {"Soma cube", "samples/soma.txt", "--board=3x3x3", "480", "11520"},
    {"Bedlam cube", "tests/bench/bedlam.txt", "--board=4x4x4", "19186", "460464"},
    {"25 Y pentacubes", "tests/bench/y-pentacubes.txt", "--flip --board=5x5x5", "1264", "60672"},
    {"hexominoes 15x15", "samples/hexominoes.txt", "--flip --board=15", NULL, NULL},
};

static void copy_to_input(const struct bench *bench, const char *name) {
    FILE *from = open_source(bench, name), *to = fopen(bench->input, "w");
    for (int byte; from && to && (byte = getc(from)) != EOF;)
        putc(byte, to);
    if (from)
        fclose(from);
    if (to)
        fclose(to);
}

static void print_cell(struct bench *bench, const struct classic *classic, const char *question,
                       const char *count) {
    const struct measurement run =
        measure(bench, LIMIT, false, "./fillit --any-shape --rotate --pieces=1:62 %s %s -",
                classic->options, question);
    char text[64];
    read_output(bench, text, sizeof text);
    text[strcspn(text, "\n")] = '\0';
    if (run.seconds >= (double)LIMIT) {
        printf(" over %d |", LIMIT);
        return;
    }
    const bool wrong = !run.finished || (count && strcmp(text, count) != 0);
    printf(" %.3f%s |", run.seconds, wrong ? " WRONG" : "");
    bench->wrong |= wrong;
}

void bench_puzzles(struct bench *bench) {
    puts("\nClassic puzzles, in seconds, on one thread unless it says otherwise\n\n"
         "| Puzzle | Any packing | Up to symmetry | `--count --unique` | On every core | `--count` "
         "|\n|---|---|---|---|---|---|");
    for (const struct classic *at = classics; at < classics + LENGTH_OF(classics); at++) {
        copy_to_input(bench, at->pieces);
        printf("| %s |", at->name);
        print_cell(bench, at, "--jobs=1 --any-order", NULL);
        if (!at->unique) {
            puts(" | | | |");
            continue;
        }
        printf(" %s |", at->unique);
        print_cell(bench, at, "--jobs=1 --count --unique", at->unique);
        print_cell(bench, at, "--count --unique", at->unique);
        print_cell(bench, at, "--jobs=1 --count", at->total);
        putchar('\n');
    }
}
