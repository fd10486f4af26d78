/* One run of a program on one case, and the verdicts that are the same for every task. */
#ifndef GRADE_TRIAL_H
#define GRADE_TRIAL_H

#include "grade/case.h"
#include "grade/run/process.h"

/* In the order in which a report lists them. */
enum grade_verdict {
    GRADE_RIGHT,
    GRADE_CRASH,
    GRADE_TIMEOUT,
    GRADE_ENDLESS_OUTPUT,
    GRADE_GOOD_FILE_REFUSED,
    GRADE_MALFORMED,
    /* fillit */
    GRADE_PIECE_MISSING,
    GRADE_PIECE_BENT,
    GRADE_PIECE_ROTATED,
    GRADE_PIECE_MIRRORED,
    GRADE_TOO_LARGE,
    GRADE_NOT_FIRST,
    GRADE_WRONG_SPACING,
    GRADE_BAD_FILE_ACCEPTED,
    GRADE_WRONG_ERROR,
    GRADE_NO_USAGE,
    /* cover */
    GRADE_TOO_FEW,
    GRADE_TOO_MANY,
    GRADE_NOT_A_SOLUTION
};

struct trial {
    struct test_case test;
    struct execution execution;
    enum grade_verdict verdict;
    char reason[400]; /* in our own words: it quotes no text that the program printed */
};

/* Such as "bad-file-accepted". Scripts may rely on these. */
const char *grade_verdict_name(enum grade_verdict verdict);

void give_verdict(struct trial *trial, enum grade_verdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Finds crashes, timeouts and endless output. Otherwise the verdict is GRADE_RIGHT so far. */
void judge_ending(struct trial *trial);

/* Gives the verdict, if the program says "error" in place of an answer. */
bool judge_refusal(struct trial *trial);

/* The signal that the program died of, itself or behind a shell; or 0. */
int signal_of(const struct trial *trial);

/* Whether the trial ran out of time on a case that is there to be timed. */
static inline bool missed_its_time(const struct trial *trial) {
    return trial->verdict == GRADE_TIMEOUT && trial->test.timeout_hint;
}

/* Whether one mistake is likely to lie behind both. */
bool fail_alike(const struct trial *one, const struct trial *other);

/* In any letter case. */
bool mentions(struct span text, const char *word);

static inline bool is_blank(struct span text) {
    return dlx_span_trim(text).length == 0;
}

#endif
