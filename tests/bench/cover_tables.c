/* dlx on classic problems, beside Knuth's programs. */
#include "bench/bench.h"

#include "base/array.h"
#include "support/puzzles.h"
#include "view/dump/dump.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 3, LIMIT = 120 };

void write_problem(const struct bench *bench, dlx_matrix *matrix) {
    FILE *file = fopen(bench->input, "w");
    const struct subject subject = plain_subject(matrix);
    if (file) {
        write_dump(file, &subject, DUMP_DLX, (struct selection){0});
        fclose(file);
    }
    dlx_matrix_free(matrix);
}

static struct measurement time_ours(struct bench *bench, const char *options, const char *count) {
    const struct measurement result = measure(bench, LIMIT, false, "./dlx --count %s", options);
    char text[64];
    read_output(bench, text, sizeof text);
    text[strcspn(text, "\n")] = '\0';
    if (!result.finished || strcmp(text, count) != 0) {
        printf("dlx --count %s: WRONG COUNT %s\n", options, text);
        bench->wrong = true;
    }
    return result;
}

/* Infinite if the program is missing, refuses the problem or miscounts it. */
static double time_knuth(const struct bench *bench, const char *program, const char *count) {
    if (!bench->knuth)
        return INFINITY;
    const struct measurement result = measure(bench, LIMIT, true, "%s/%s", bench->knuth, program);
    char text[1024], expected[64];
    read_output(bench, text, sizeof text);
    snprintf(expected, sizeof expected, "Altogether %s solution", count);
    return result.finished && strstr(text, expected) ? result.seconds : INFINITY;
}

enum { LINKS, AUTO, TWO_JOBS, WITH_MEMO, KNUTH_LINKS, KNUTH_BEST, COLUMNS };

/* The programs take turns, and each keeps its best, so that a slow spell hurts none of them. */
static void time_all(struct bench *bench, const char *count, double *best) {
    static const char *const ours[] = {"--without=memo --jobs=1 --engine=links",
                                       "--without=memo --jobs=1", "--without=memo --jobs=2",
                                       "--jobs=1"};
    static const char *const programs[] = {"dlx1", "dlx2", "dlx3", "ssxcc", "ssmcc"};
    double theirs[LENGTH_OF(programs)] = {0};
    for (size_t column = 0; column < COLUMNS; column++)
        best[column] = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t k = 0; k < LENGTH_OF(ours); k++)
            best[k] = fmin(best[k], time_ours(bench, ours[k], count).seconds);
        for (size_t k = 0; k < LENGTH_OF(programs); k++) {
            const bool dances_links = programs[k][0] == 'd';
            /* One that was far behind the first time is not run again. */
            if (theirs[k] <= 1.2 * best[dances_links ? KNUTH_LINKS : KNUTH_BEST])
                theirs[k] = time_knuth(bench, programs[k], count);
            best[KNUTH_BEST] = fmin(best[KNUTH_BEST], theirs[k]);
            if (dances_links)
                best[KNUTH_LINKS] = fmin(best[KNUTH_LINKS], theirs[k]);
        }
    }
}

static void print_ratio(double ratio) {
    if (isfinite(ratio))
        printf(" %.2f |", ratio);
    else
        printf(" - |");
}

static void print_problem(struct bench *bench, const char *name, dlx_matrix *matrix,
                          const char *count, double *products) {
    double best[COLUMNS];
    write_problem(bench, matrix);
    time_all(bench, count, best);
    const double ratios[] = {best[KNUTH_LINKS] / best[LINKS], best[KNUTH_BEST] / best[AUTO],
                             best[AUTO] / best[TWO_JOBS]};
    printf("| %s | %.2f | %.3f |", name, best[LINKS], best[AUTO]);
    for (size_t k = 0; k < LENGTH_OF(ratios); k++) {
        print_ratio(ratios[k]);
        products[k] *= ratios[k];
    }
    print_ratio(best[WITH_MEMO] / best[AUTO]);
    putchar('\n');
}

static void print_dominoes(struct bench *bench) {
    double ours = INFINITY, his = INFINITY;
    write_problem(bench, dominoes_matrix(14, 14));
    for (int round = 0; round < ROUNDS; round++) {
        ours = fmin(ours, time_ours(bench, "", "112202208776036178000000").user_seconds);
        /* Its count wraps, so there is none to check. */
        const struct measurement result = bench->knuth
                                              ? measure(bench, LIMIT, true, "%s/dlx6", bench->knuth)
                                              : (struct measurement){0};
        if (result.finished)
            his = fmin(his, result.user_seconds);
    }
    printf("\ndominoes-14, user time: dlx --count %.2f s", ours);
    if (isfinite(his))
        printf(", dlx6 %.2f s", his);
    puts(".");
}

void bench_covers(struct bench *bench) {
    double products[] = {1, 1, 1};
    puts("\nCounting without the memo, on one thread; ratios above 1 are in our favour, "
         "but for the last\n\n"
         "| Problem | Links, s | Auto, s | Knuth's links / links | Knuth's best / auto | 1 job / 2 "
         "jobs | With memo / without |\n"
         "|---|---|---|---|---|---|---|");
    print_problem(bench, "queens-14", queens_matrix(14), "365596", products);
    print_problem(bench, "langford-12", langford_matrix(12), "216288", products);
    print_problem(bench, "pentominoes-6x10", tiling_matrix(pentominoes, 12, 1, 1, 6, 10), "9356",
                  products);
    print_problem(bench, "dominoes-8", dominoes_matrix(8, 8), "12988816", products);
    print_problem(bench, "colourings-5x6", colourings_matrix(5, 6), "6204438", products);
    print_problem(bench, "tetrominoes-6x8", tiling_matrix(free_tetrominoes, 5, 2, 3, 6, 8),
                  "420976", products);
    printf("| geometric mean | | |");
    for (size_t k = 0; k < LENGTH_OF(products); k++)
        print_ratio(pow(products[k], 1.0 / 6));
    puts(" |");
    print_dominoes(bench);
}
