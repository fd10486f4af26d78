/* What the jobs of the fillit program share. */
#ifndef CLI_FILLIT_FILLIT_H
#define CLI_FILLIT_FILLIT_H

#include "cli/common/certificate.h"
#include "cli/common/rows.h"
#include "cli/fillit/options.h"
#include "pack/solve/solve.h"

struct fillit {
    struct run run;
    enum dialect dialect;
    const char *file;
    struct puzzle puzzle;
    struct board board;
    struct request request;       /* as the options have it */
    struct request quick_request; /* the same puzzle, solved the fastest way */
    struct attempt attempt;
    struct assumption_lists rows;                /* of --force and --forbid */
    ARRAY(struct option_assumption) assumptions; /* the same, for the requests */
};

/* search.c. Any status but EXIT_DONE comes after a message. */
enum exit_status make_request(struct fillit *fillit);

/* attempt_find and, if `packing` is not NULL, attempt_first. */
dlx_status find_packing(struct fillit *fillit, const struct request *request,
                        struct packing *packing);

/* Opens the given board, or else the smallest square that has a packing, without a search of it. */
dlx_status open_final_board(struct fillit *fillit);

void say_nothing_fits(struct fillit *fillit);

/* conclude, with fillit's own words for no solution and too large a matrix. */
enum exit_status conclude_packing(struct fillit *fillit, dlx_status status);

/* answers.c: the packings or the counts that the options ask for. */
dlx_status write_answers(struct fillit *fillit);
bool wants_colour(const struct run *run);

/* reports.c */
enum exit_status dump_matrix(struct fillit *fillit);
enum exit_status explain(struct fillit *fillit);
enum exit_status certify(struct fillit *fillit);
enum exit_status verify(struct fillit *fillit);
enum exit_status generate(struct run *run);

#endif
