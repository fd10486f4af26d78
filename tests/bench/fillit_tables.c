/* fillit on seeded inputs, beside other ways to solve them. */
#include "bench/bench.h"

#include "base/array.h"
#include "pack/shapes/generate.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CASES = 512 };

struct inputs {
    const char *name;
    size_t count;
    char letters[MAX_CASES][MAX_PIECES + 1];
    naive_board answers[MAX_CASES]; /* from the first solver that finished */
    double start;                   /* the seconds that an empty program takes */
};

static void begin_inputs(const struct bench *bench, struct inputs *inputs, const char *name) {
    double seconds[101];
    for (size_t k = 0; k < LENGTH_OF(seconds); k++)
        seconds[k] = measure(bench, 5, false, "true").seconds;
    memset(inputs, 0, sizeof *inputs);
    inputs->name = name;
    inputs->start = median(seconds, LENGTH_OF(seconds));
}

/* `each` inputs of every size, drawn from 1 to `shapes` shapes, or from all if that is 19. */
static void add_random(struct inputs *inputs, uint32_t least, uint32_t most, uint32_t each,
                       uint32_t shapes) {
    uint64_t seed = least * 100 + shapes;
    for (uint32_t k = least * each; k < (most + 1) * each; k++)
        random_letters(&seed, k / each,
                       shapes < TETROMINO_COUNT ? 1 + random_below(&seed, shapes) : shapes,
                       inputs->letters[inputs->count++]);
}

static void add_slow(const struct bench *bench, struct inputs *inputs) {
    FILE *file = open_source(bench, "tests/bench/slow_inputs.txt");
    for (char line[256]; file && inputs->count < MAX_CASES && fgets(line, sizeof line, file);)
        inputs->count += sscanf(line, "%62[a-s]", inputs->letters[inputs->count]) == 1;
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
    printf("\n%s\n\n| Inputs | Solver | Finished | Median, ms (starts) | Slowest, ms (starts) | "
           "Median MiB | "
           "Peak MiB |\n"
           "|---|---|---|---|---|---|---|\n",
           title);
}

static void print_time(double seconds, double limit, double start) {
    const double shown = seconds < limit ? seconds : limit;
    const int decimals = shown < 10 * start;
    printf(" %s%.*f (%.*f) |", seconds >= limit ? "over " : "", decimals, shown * 1000, decimals,
           shown / start);
}

enum solver { OURS, NAIVE, PEER };

static void print_row(struct bench *bench, struct inputs *inputs, enum solver solver,
                      const char *options, double limit) {
    double seconds[MAX_CASES], memory[MAX_CASES];
    size_t finished = 0, different = 0;
    for (size_t k = 0; k < inputs->count; k++) {
        write_input(bench, inputs->letters[k]);
        const struct measurement result =
            solver == NAIVE
                ? measure(bench, limit, false, "%s --naive=%s", bench->self, inputs->letters[k])
                : measure(bench, limit, false, "%s %s %s",
                          solver == PEER ? bench->fillit_peer : "./fillit", options, bench->input);
        seconds[k] = result.finished ? result.seconds : limit;
        memory[k] = result.mebibytes;
        finished += result.finished;
        naive_board answer;
        read_output(bench, answer, sizeof answer);
        if (result.finished && !inputs->answers[k][0])
            memcpy(inputs->answers[k], answer, sizeof answer);
        different += result.finished && strcmp(answer, inputs->answers[k]) != 0;
    }
    bench->wrong |= different && solver != PEER;
    if (!inputs->count)
        return;
    printf("| %s | %s%s | %zu of %zu in %g s%s |", inputs->name,
           (const char *[]){*options ? "fillit " : "fillit", "naive", "peer"}[solver], options,
           finished, inputs->count, limit, different ? ", ANSWERS DIFFER" : "");
    print_time(median(seconds, inputs->count), limit, inputs->start);
    print_time(seconds[inputs->count - 1], limit, inputs->start);
    printf(" %.1f |", median(memory, inputs->count));
    printf(" %.0f |\n", memory[inputs->count - 1]);
}

static struct inputs inputs;

void bench_fillit(struct bench *bench) {
    print_heading("fillit, 1 to 26 pieces");
    begin_inputs(bench, &inputs, "uniform");
    add_random(&inputs, 1, 26, 8, TETROMINO_COUNT);
    print_row(bench, &inputs, OURS, "", 10);
    print_row(bench, &inputs, OURS, "--engine=links --jobs=1", 10);
    print_row(bench, &inputs, NAIVE, "", 0.25);
    if (bench->fillit_peer)
        print_row(bench, &inputs, PEER, "", 0.25);
    begin_inputs(bench, &inputs, "one shape");
    for (; inputs.count < (size_t)TETROMINO_COUNT * 26; inputs.count++)
        memset(inputs.letters[inputs.count], 'a' + (int)(inputs.count / 26), 1 + inputs.count % 26);
    print_row(bench, &inputs, OURS, "", 10);
    begin_inputs(bench, &inputs, "few shapes");
    add_random(&inputs, 1, 26, 16, 6);
    print_row(bench, &inputs, OURS, "", 10);
    begin_inputs(bench, &inputs, "hunted");
    add_slow(bench, &inputs);
    print_row(bench, &inputs, OURS, "", 20);
    printf("\nA start took %.2f ms.\n", inputs.start * 1e3);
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
    begin_inputs(bench, &inputs, "23 to 26 pieces");
    add_random(&inputs, 23, 26, 2, TETROMINO_COUNT);
    add_random(&inputs, 23, 26, 6, 6);
    for (size_t k = 0; k < LENGTH_OF(options); k++)
        print_row(bench, &inputs, OURS, options[k], 1);
}

void bench_many_pieces(struct bench *bench) {
    print_heading("fillit, 27 to 62 pieces");
    begin_inputs(bench, &inputs, "uniform");
    add_random(&inputs, 27, 62, 2, TETROMINO_COUNT);
    print_row(bench, &inputs, OURS, "--pieces=1:62", 2);
    begin_inputs(bench, &inputs, "few shapes");
    add_random(&inputs, 27, 62, 1, 6);
    print_row(bench, &inputs, OURS, "--pieces=1:62", 2);
}
