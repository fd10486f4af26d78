/* The report of fillit-grade. What a program printed is always written escaped. */
#ifndef VIEW_ANSWERS_GRADES_H
#define VIEW_ANSWERS_GRADES_H

#include "grade/cover/cover.h"
#include "grade/grade.h"
#include "view/phrase.h"

#include <stdio.h>

/* grades_text.c: each failure, and then one table. */
void write_grades_text(FILE *out, const struct grading *grading);

/* grades_data.c */
void write_grades_json(FILE *out, const struct grading *grading);
void write_grades_csv(FILE *out, const struct grading *grading);

const char *result_word(const struct graded_program *program);
void say_why_build_failed(struct phrase *phrase, const struct execution *build);

/* A suite may ask one question besides "does it pass?": "audit", whether the program would meet the
 * school's audit, or "fewest", whether it branches on the fewest options. Otherwise this is NULL.
 */
const char *question_name(const struct suite *suite);

/* "yes", "no", or NULL if the cases did not show it. */
const char *question_answer(const struct suite *suite, const struct graded_program *program);

static inline bool is_cover(const struct suite *suite) {
    return suite->task == &cover_task;
}

static inline const char *dialect_name(enum dialect dialect) {
    return dialect == DIALECT_42 ? "42" : "01";
}

#endif
