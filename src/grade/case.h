/* One test of a program: a file, and the right answer. */
#ifndef GRADE_CASE_H
#define GRADE_CASE_H

#include "base/text.h"

enum { CASE_FILE_SIZE = 32 << 10, CASE_ANSWER_SIZE = 1024, CASE_RECIPE_SIZE = 7 << 10 };

/* The name of the file, in the folder where the program runs. */
#define CASE_FILE_NAME "input.txt"

/* What the program's command line names. */
enum call { CALL_FILE, CALL_NO_FILE, CALL_TWO_FILES, CALL_MISSING_FILE, CALL_FOLDER };

enum expectation {
    EXPECT_ANSWER,
    EXPECT_ERROR,
    EXPECT_USAGE,
    EXPECT_ANYTHING /* the assignment is silent: the program must only end without a crash */
};

struct test_case {
    /* What the task made the case from, in a type of its own. Shrinking changes the recipe and not
     * the file, so that a file stays good, or keeps the one flaw that it had. */
    unsigned char recipe[CASE_RECIPE_SIZE];

    enum call call;
    enum expectation expectation;
    size_t file_length;
    char file[CASE_FILE_SIZE];
    char answer[CASE_ANSWER_SIZE]; /* empty if there is none to show */
    bool has_other_answers;

    uint32_t size;            /* of the cases that fail alike, the smallest is shrunk */
    uint32_t difficulty;      /* in the task's unit; 0 if being slow is no excuse */
    bool has_audit_time;      /* in place of the time for a case */
    const char *timeout_hint; /* if the case is there to be timed: what a timeout means */

    const char *flaw;   /* what makes the file bad, to follow "a file with"; or NULL */
    char contents[48];  /* of a good file, such as "3 pieces" */
    char picture[1536]; /* lines that show the problem better than the file does; may be empty */
};

static inline struct span case_file(const struct test_case *test) {
    return (struct span){test->file, test->file_length};
}

/* The files that the command line names, in the folder where the program runs; ended by NULL. */
static inline const char *const *call_files(enum call call) {
    static const char *const files[][3] = {[CALL_FILE] = {CASE_FILE_NAME},
                                           [CALL_NO_FILE] = {NULL},
                                           [CALL_TWO_FILES] = {CASE_FILE_NAME, CASE_FILE_NAME},
                                           [CALL_MISSING_FILE] = {"missing.txt"},
                                           [CALL_FOLDER] = {"."}};
    return files[call];
}

#endif
