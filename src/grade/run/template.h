/* A command with places for the program and its input: "python3 {program} {input}". It is split
 * into words before it is filled in, and no shell sees it, so a file's name stays one plain word.
 */
#ifndef GRADE_RUN_TEMPLATE_H
#define GRADE_RUN_TEMPLATE_H

#include "base/array.h"

#define PROGRAM_PLACE "{program}"
#define INPUT_PLACE "{input}"

/* Start from all zeros, and free it whatever happens. */
struct template {
    ARRAY(char *) words; /* a NULL follows the last */
};

/* White space separates words, except inside '...' or "...". False if the text is no command, with
 * the cause in *refusal, or if memory runs out, which leaves that NULL. */
bool template_split(const char *text, struct template *template, const char **refusal);

/* A word that holds INPUT_PLACE is repeated for each of `files`, which end with NULL. False when
 * memory runs out. */
bool template_fill(const struct template *template, const char *program, const char *const *files,
                   struct template *filled);

void template_free(struct template *template);

#endif
