/* The cover task: a student's own exact-cover solver. */
#ifndef GRADE_COVER_COVER_H
#define GRADE_COVER_COVER_H

#include "grade/task.h"

extern const struct task cover_task;

bool judge_cover(struct trial *trial, const struct rules *rules);
void shrink_cover(struct shrinker *shrinker);

#endif
