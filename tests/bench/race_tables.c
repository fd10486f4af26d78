/* Finding, listing and counting, each against whichever peer is the fastest on that problem. */
#include "bench/bench.h"

#include "base/array.h"
#include "support/covers.h"
#include "support/puzzles.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Seconds. Below the floor, starting the process is most of the time. */
static const double limit = 10, floor_seconds = 0.01;

enum job { FIND, LIST, COUNT };

struct race {
    struct bench *bench;
    enum job job;
    double product, worst;
    int rows;
};

struct result {
    double seconds; /* twice the limit if it did not finish */
    const char *name;
    uint64_t solutions; /* modulo 2^64 */
};

static uint64_t number_in(const char *text) {
    uint64_t number = 0;
    for (; *text >= '0' && *text <= '9'; text++)
        number = number * 10 + (uint64_t)(*text - '0');
    return number;
}

/* Solutions are separated by empty lines. */
static uint64_t solutions_printed(const struct bench *bench) {
    FILE *file = fopen(bench->output, "r");
    uint64_t count = 0;
    int before_last = '\n', last = '\n';
    for (int next; file && (next = getc(file)) != EOF; before_last = last, last = next)
        count += before_last == '\n' && last == '\n';
    if (file)
        fclose(file);
    return count;
}

static struct result run_ours(const struct race *race) {
    static const char *const options[] = {"", "--all", "--count"};
    const struct measurement run =
        measure(race->bench, limit, false, "./dlx --jobs=1 %s", options[race->job]);
    char text[512];
    read_output(race->bench, text, sizeof text);
    return (struct result){run.status == 0 || run.status == 3 ? run.seconds : 2 * limit, "dlx",
                           race->job == COUNT ? number_in(text) : solutions_printed(race->bench)};
}

/* His programs are not asked to print their solutions. */
static void try_knuth(const struct race *race, const char *program, double seconds,
                      struct result *best) {
    const struct measurement run =
        measure(race->bench, seconds, true, "%s/%s %s", race->bench->knuth, program,
                race->job == FIND ? "t1" : "");
    char text[2048];
    read_output(race->bench, text, sizeof text);
    const char *said = strstr(text, "Altogether ");
    if (run.finished && said && run.seconds < best->seconds)
        *best = (struct result){run.seconds, program, number_in(said + strlen("Altogether "))};
}

/* No peer is charged for the encoding. */
static bool encode(const struct bench *bench, const char *format, const char *file) {
    return measure(bench, limit, false, "./dlx --dump=%s -o %s", format, file).finished;
}

static void try_sat(const struct bench *bench, const char *name, const char *program,
                    struct result *best) {
    char file[80];
    snprintf(file, sizeof file, "%s.cnf", bench->input);
    if (!program || !encode(bench, "cnf", file))
        return;
    const struct measurement run =
        measure(bench, fmin(limit, best->seconds), false, "%s -q -n %s", program, file);
    if ((run.status == 10 || run.status == 20) && run.seconds < best->seconds)
        *best = (struct result){run.seconds, name, run.status == 10};
    remove(file);
}

static void try_highs(const struct bench *bench, struct result *best) {
    char file[80], text[4096];
    snprintf(file, sizeof file, "%s.lp", bench->input);
    if (!bench->highs || !encode(bench, "lp", file))
        return;
    const struct measurement run = measure(bench, fmin(limit, best->seconds), false,
                                           "%s --parallel off %s", bench->highs, file);
    read_output(bench, text, sizeof text);
    const bool solved = strstr(text, " Optimal\n"), refuted = strstr(text, " Infeasible\n");
    if (run.finished && (solved || refuted) && run.seconds < best->seconds)
        *best = (struct result){run.seconds, "highs", solved};
    remove(file);
    remove("Highs.log");
}

/* Short limits come first, so that slow peers are stopped as soon as one has finished. */
static struct result run_peers(const struct race *race, bool has_multiplicities) {
    static const char *const exact[] = {"ssxcc-wtd", "ssxcc-frb", "ssxcc", "dlx2", "dlx6"};
    static const char *const bounded[] = {"ssmcc-wtd", "ssmcc-frb", "ssmcc", "dlx3"};
    const size_t count =
        has_multiplicities ? LENGTH_OF(bounded) : LENGTH_OF(exact) - (race->job != COUNT);
    struct result best = {2 * limit, NULL, 0};
    for (int share = 16; race->bench->knuth && !best.name && share >= 1; share /= 4)
        for (size_t k = 0; k < count; k++)
            try_knuth(race, (has_multiplicities ? bounded : exact)[k],
                      fmin(limit / share, best.seconds), &best);
    if (race->job == FIND) {
        try_sat(race->bench, "cadical", race->bench->cadical, &best);
        try_sat(race->bench, "kissat", race->bench->kissat, &best);
        try_highs(race->bench, &best);
    }
    return best;
}

static void print_row(struct race *race, const char *name, dlx_matrix *matrix) {
    bool has_multiplicities = false;
    for (uint32_t item = 0; item < dlx_primary_count(matrix); item++)
        has_multiplicities |= dlx_item_min(matrix, item) != 1 || dlx_item_max(matrix, item) != 1;
    write_problem(race->bench, matrix);
    const struct result ours = run_ours(race), peer = run_peers(race, has_multiplicities);
    printf("| %s | %s%.3f |", name, ours.seconds > limit ? "over " : "", fmin(ours.seconds, limit));
    const struct bench *bench = race->bench;
    if (!bench->knuth &&
        !(race->job == FIND && (bench->cadical || bench->kissat || bench->highs))) {
        puts(" | | |");
        return;
    }
    const double ratio = fmax(peer.seconds, floor_seconds) / fmax(ours.seconds, floor_seconds);
    const bool wrong = peer.name && ours.seconds <= limit && peer.solutions != ours.solutions;
    printf(" %s | %s%.3f | %.1f%s |\n", peer.name ? peer.name : "none", peer.name ? "" : "over ",
           fmin(peer.seconds, limit), ratio, wrong ? " WRONG" : "");
    race->bench->wrong |= wrong;
    race->product *= ratio;
    race->worst = fmin(race->worst, ratio);
    race->rows++;
}

static struct race begin_race(struct bench *bench, enum job job, const char *title) {
    printf("\n| %s | dlx, s | Best peer | Its time, s | Peer / dlx |\n|---|---|---|---|---|\n",
           title);
    return (struct race){bench, job, 1, INFINITY, 0};
}

static void end_race(const struct race *race) {
    if (race->rows)
        printf("| geometric mean (worst) | | | | %.1f (%.1f) |\n",
               pow(race->product, 1.0 / race->rows), race->worst);
}

static void race_to_find(struct bench *bench) {
    struct race race = begin_race(bench, FIND, "Find one");
    print_row(&race, "queens-200", queens_matrix(200));
    print_row(&race, "langford-100", langford_matrix(100));
    print_row(&race, "sudoku-25", latin_matrix(25, 5, 350, 1));
    print_row(&race, "latin-32", latin_matrix(32, 0, 400, 2));
    print_row(&race, "3-colouring-250", graph_matrix(250, 590, 3, 3));
    print_row(&race, "5-colouring-80", graph_matrix(80, 590, 5, 4));
    print_row(&race, "design-45-3-1", design_matrix(45, 3, 1));
    print_row(&race, "design-13-4-3", design_matrix(13, 4, 3));
    print_row(&race, "transversals-14, none", transversals_matrix(14));
    print_row(&race, "words-5", words_matrix(5, 2000, 5));
    print_row(&race, "y-pentominoes-14x15", tiling_matrix(pentominoes + 10, 1, 42, 42, 14, 15));
    end_race(&race);
}

static void race_to_list(struct bench *bench) {
    struct race race = begin_race(bench, LIST, "List all");
    print_row(&race, "queens-13", queens_matrix(13));
    print_row(&race, "langford-12", langford_matrix(12));
    print_row(&race, "pentominoes-5x12", tiling_matrix(pentominoes, 12, 1, 1, 5, 12));
    print_row(&race, "tetrominoes-5x8", tiling_matrix(free_tetrominoes, 5, 2, 2, 5, 8));
    print_row(&race, "sudoku-16", latin_matrix(16, 4, 142, 6));
    print_row(&race, "words-4", words_matrix(4, 500, 7));
    print_row(&race, "design-8-4-3", design_matrix(8, 4, 3));
    print_row(&race, "partitions-11", subsets_matrix(11, 1, 11));
    end_race(&race);
}

static void race_to_count(struct bench *bench) {
    struct race race = begin_race(bench, COUNT, "Count");
    print_row(&race, "queens-14", queens_matrix(14));
    print_row(&race, "dominoes-14", dominoes_matrix(14, 14));
    print_row(&race, "triples-21", subsets_matrix(21, 3, 3));
    print_row(&race, "4-colouring-30", graph_matrix(30, 60, 4, 8));
    print_row(&race, "transversals-13", transversals_matrix(13));
    print_row(&race, "latin-20", latin_matrix(20, 0, 160, 9));
    print_row(&race, "words-4", words_matrix(4, 550, 10));
    print_row(&race, "tetrominoes-6x8", tiling_matrix(free_tetrominoes, 5, 2, 3, 6, 8));
    print_row(&race, "three boards of queens-11", copies_matrix(queens_matrix(11), 3, true));
    end_race(&race);
}

void bench_races(struct bench *bench) {
    race_to_find(bench);
    race_to_list(bench);
    race_to_count(bench);
}
