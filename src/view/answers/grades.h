/* The report of fillit-grade. What a program printed is always written escaped. */
#ifndef VIEW_ANSWERS_GRADES_H
#define VIEW_ANSWERS_GRADES_H

#include "grade/grade.h"

#include <stdio.h>

/* grades_text.c: each failure, and then one table. */
void write_grades_text(FILE *out, const struct grading *grading);

/* grades_data.c */
void write_grades_json(FILE *out, const struct grading *grading);
void write_grades_csv(FILE *out, const struct grading *grading);

static inline const char *result_word(const struct graded_program *program) {
    return program->start_error ? "not-run" : has_passed(program) ? "pass" : "fail";
}

static inline size_t group_size(const struct suite *suite, enum group group) {
    return suite->group_start[group + 1] - suite->group_start[group];
}

static inline const char *dialect_name(enum dialect dialect) {
    return dialect == DIALECT_42 ? "42" : "01";
}

#endif
