/* The fillit task: packing tetrominoes into the smallest square. */
#ifndef GRADE_FILLIT_FILLIT_H
#define GRADE_FILLIT_FILLIT_H

#include "grade/task.h"

extern const struct task fillit_task;

bool judge_fillit(struct trial *trial, const struct rules *rules);
void shrink_fillit(struct shrinker *shrinker);

#endif
