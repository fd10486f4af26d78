/* What the parts of the fillit-grade program share. */
#ifndef CLI_GRADE_GRADE_H
#define CLI_GRADE_GRADE_H

#include "cli/grade/options.h"
#include "grade/grade.h"
#include "grade/run/scratch.h"

/* programs.c. Returns 0 or an errno. */
int path_from_root(const char *path, char whole[PATH_SIZE]);

/* Refuses "python3 naive.py", which would be taken for two programs. */
void refuse_command_line(struct options *options);

/* From --command and --build. Any status but EXIT_DONE follows a message. */
enum exit_status read_commands(struct run *run, struct conditions *conditions);

/* Sets the program's path or, after a message, its start_error. False when memory
 * runs out. */
bool find_program(struct run *run, struct graded_program *program);

/* For a program that was found, but that exec refused. */
void explain_start_error(struct run *run, const struct conditions *conditions,
                         const struct graded_program *program);

/* files.c. Each is false, after a message, if it cannot. */
bool make_folder(struct run *run, const char *path);
bool write_cases(struct run *run, const char *folder, const struct suite *suite);
bool keep_failures(struct run *run, const char *folder, const struct grading *grading);

#endif
