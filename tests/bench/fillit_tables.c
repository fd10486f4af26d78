/* fillit on seeded inputs, beside other ways to solve them. */
#include "bench/bench.h"

#include "base/array.h"
#include "pack/generate.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CASES = 512 };

struct family {
    const char *name;
    size_t count;
    char letters[MAX_CASES][MAX_PIECES + 1];
    naive_board answers[MAX_CASES]; /* from the first solver that finished */
    double start;                   /* the seconds that an empty program takes */
};

static void begin_family(const struct bench *bench, struct family *family, const char *name) {
    double seconds[101];
    for (size_t k = 0; k < LENGTH_OF(seconds); k++)
        seconds[k] = measure(bench, 5, false, "true").seconds;
    memset(family, 0, sizeof *family);
    family->name = name;
    family->start = median(seconds, LENGTH_OF(seconds));
}

/* `each` inputs of every size, drawn from 1 to `shapes` shapes, or from all if that is 19. */
static void add_random(struct family *family, uint32_t least, uint32_t most, uint32_t each,
                       uint32_t shapes) {
    uint64_t seed = least * 100 + shapes;
    for (uint32_t k = least * each; k < (most + 1) * each; k++)
        random_letters(&seed, k / each,
                       shapes < TETROMINO_COUNT ? 1 + random_below(&seed, shapes) : shapes,
                       family->letters[family->count++]);
}

static void add_slow(const struct bench *bench, struct family *family) {
    FILE *file = bench->slow_inputs ? fopen(bench->slow_inputs, "r") : NULL;
    for (char line[256]; file && family->count < MAX_CASES && fgets(line, sizeof line, file);)
        family->count += sscanf(line, "%62[a-s]", family->letters[family->count]) == 1;
    if (file)
        fclose(file);
}

static void write_input(const struct bench *bench, const char *letters) {
    FILE *file = fopen(bench->input, "w");
    uint64_t seed = 0;
    for (const char *letter = letters; file && *letter; letter++) {
        char block[BLOCK_TEXT_SIZE];
        random_block(&seed, (uint32_t)(*letter - 'a'), block);
        fprintf(file, "%s%s", letter == letters ? "" : "\n", block);
    }
    if (file)
        fclose(file);
}

static void print_heading(const char *title) {
    printf("\n%s\n\n| Inputs | Solver | Finished | Median, starts | Slowest, starts | Median MiB | "
           "Peak MiB |\n"
           "|---|---|---|---|---|---|---|\n",
           title);
}

static void print_starts(double seconds, double limit, double start) {
    printf(seconds >= limit       ? " over %.0f |"
           : seconds < 10 * start ? " %.1f |"
                                  : " %.0f |",
           (seconds < limit ? seconds : limit) / start);
}

enum solver { OURS, NAIVE, PEER };

static void print_row(struct bench *bench, struct family *family, enum solver solver,
                      const char *options, double limit) {
    double seconds[MAX_CASES], memory[MAX_CASES];
    size_t finished = 0, different = 0;
    for (size_t k = 0; k < family->count; k++) {
        write_input(bench, family->letters[k]);
        const struct measurement result =
            solver == NAIVE
                ? measure(bench, limit, false, "%s --naive=%s", bench->self, family->letters[k])
                : measure(bench, limit, false, "%s %s %s",
                          solver == PEER ? bench->fillit_peer : "./fillit", options, bench->input);
        seconds[k] = result.finished ? result.seconds : limit;
        memory[k] = result.mebibytes;
        finished += result.finished;
        naive_board answer;
        read_output(bench, answer, sizeof answer);
        if (result.finished && !family->answers[k][0])
            memcpy(family->answers[k], answer, sizeof answer);
        different += result.finished && strcmp(answer, family->answers[k]) != 0;
    }
    bench->wrong |= different && solver != PEER;
    if (!family->count)
        return;
    printf("| %s | %s%s | %zu of %zu in %g s%s |", family->name,
           (const char *[]){*options ? "fillit " : "fillit", "naive", "peer"}[solver], options,
           finished, family->count, limit, different ? ", ANSWERS DIFFER" : "");
    print_starts(median(seconds, family->count), limit, family->start);
    print_starts(seconds[family->count - 1], limit, family->start);
    printf(" %.1f |", median(memory, family->count));
    printf(" %.0f |\n", memory[family->count - 1]);
}

static struct family family;

void bench_fillit(struct bench *bench) {
    print_heading("fillit, 1 to 26 pieces");
    begin_family(bench, &family, "uniform");
    add_random(&family, 1, 26, 8, TETROMINO_COUNT);
    print_row(bench, &family, OURS, "", 10);
    print_row(bench, &family, OURS, "--engine=links --jobs=1", 10);
    print_row(bench, &family, NAIVE, "", 0.25);
    if (bench->fillit_peer)
        print_row(bench, &family, PEER, "", 0.25);
    begin_family(bench, &family, "one shape");
    for (; family.count < (size_t)TETROMINO_COUNT * 26; family.count++)
        memset(family.letters[family.count], 'a' + (int)(family.count / 26), 1 + family.count % 26);
    print_row(bench, &family, OURS, "", 10);
    begin_family(bench, &family, "few shapes");
    add_random(&family, 1, 26, 16, 6);
    print_row(bench, &family, OURS, "", 10);
    begin_family(bench, &family, "hunted");
    add_slow(bench, &family);
    print_row(bench, &family, OURS, "", 20);
    printf("\nA start took %.2f ms.\n", family.start * 1e3);
}

void bench_techniques(struct bench *bench) {
    static const char *const options[] = {"",
                                          "--jobs=1",
                                          "--without=area",
                                          "--without=weights",
                                          "--without=residues",
                                          "--without=memo",
                                          "--without=learning",
                                          "--without=vectors",
                                          "--engine=links",
                                          "--model=pieces"};
    print_heading("What each technique buys");
    begin_family(bench, &family, "23 to 26 pieces");
    add_random(&family, 23, 26, 2, TETROMINO_COUNT);
    add_random(&family, 23, 26, 6, 6);
    for (size_t k = 0; k < LENGTH_OF(options); k++)
        print_row(bench, &family, OURS, options[k], 1);
}

void bench_many_pieces(struct bench *bench) {
    print_heading("fillit, 27 to 62 pieces");
    begin_family(bench, &family, "uniform");
    add_random(&family, 27, 62, 2, TETROMINO_COUNT);
    print_row(bench, &family, OURS, "--pieces=1:62", 2);
    begin_family(bench, &family, "few shapes");
    add_random(&family, 27, 62, 1, 6);
    print_row(bench, &family, OURS, "--pieces=1:62", 2);
}
