/* From what a program did with a case to a verdict. */
#ifndef GRADE_FILLIT_JUDGE_H
#define GRADE_FILLIT_JUDGE_H

#include "grade/fillit/recipe.h"
#include "grade/run/process.h"

/* In the order in which a report lists them. */
enum grade_verdict {
    GRADE_RIGHT,
    GRADE_CRASH,
    GRADE_TIMEOUT,
    GRADE_ENDLESS_OUTPUT,
    GRADE_GOOD_FILE_REFUSED,
    GRADE_MALFORMED,
    GRADE_PIECE_MISSING,
    GRADE_PIECE_BENT,
    GRADE_PIECE_ROTATED,
    GRADE_PIECE_MIRRORED,
    GRADE_TOO_LARGE,
    GRADE_NOT_FIRST,
    GRADE_WRONG_SPACING,
    GRADE_BAD_FILE_ACCEPTED,
    GRADE_WRONG_ERROR,
    GRADE_NO_USAGE
};

/* One run of a program on one case. */
struct trial {
    struct test_case test;
    struct execution execution;
    enum grade_verdict verdict;
    char reason[400]; /* in our own words: it quotes nothing that the program printed */
};

/* Such as "bad-file-accepted". Scripts may rely on these. */
const char *grade_verdict_name(enum grade_verdict verdict);

/* Sets the verdict and the reason for a program that started. False when memory runs out. */
bool judge_trial(struct trial *trial, enum dialect dialect);

/* The signal that ended a program by its own fault, or 0. */
static inline int signal_of(const struct trial *trial) {
    return trial->execution.ending == ENDED_BY_SIGNAL ? trial->execution.code : 0;
}

/* Whether one mistake is likely to lie behind both. */
bool fail_alike(const struct trial *one, const struct trial *other);

#endif
