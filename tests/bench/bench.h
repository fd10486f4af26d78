/* The benchmarks time whole processes, and compare only figures from one run. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include "dlx/dlx.h"

#include <stdio.h>

struct bench {
    const char *self;                     /* this program, which is also the naive solver */
    const char *source;                   /* the top folder of the sources */
    const char *knuth;                    /* a folder with Knuth's programs, or NULL */
    const char *cadical, *kissat, *highs; /* those solvers, or NULL */
    const char *fillit_peer;              /* another fillit, or NULL */
    char input[64], output[64];
    bool wrong; /* some answer of ours disagreed with another */
};

struct measurement {
    bool finished; /* in time, with status 0 */
    double seconds, user_seconds, mebibytes;
    int status; /* -1 if it was killed */
};

/* Runs a command, given as words with spaces between, with the bench's input file as its standard
 * input. Its output goes to the bench's output file: standard error if `from_stderr`, otherwise
 * standard output. */
struct measurement measure(const struct bench *bench, double limit, bool from_stderr,
                           const char *format, ...) __attribute__((format(printf, 4, 5)));

/* The end of that output. */
void read_output(const struct bench *bench, char *text, size_t size);

/* Opens a file, named from the top folder of the sources, for reading. NULL if that fails. */
FILE *open_source(const struct bench *bench, const char *name);

/* Writes a matrix to the bench's input file, and frees it. */
void write_problem(const struct bench *bench, dlx_matrix *matrix);

/* Sorts the values. */
double median(double *values, size_t count);

void bench_fillit(struct bench *bench);
void bench_techniques(struct bench *bench);
void bench_many_pieces(struct bench *bench);
void bench_puzzles(struct bench *bench);
void bench_covers(struct bench *bench);
void bench_races(struct bench *bench);

#endif
