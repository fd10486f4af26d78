/* Writing millions of solutions a second. Each option is spelled out once, when it first appears,
 * and a solution is then a few copies and one write. */
#ifndef VIEW_ANSWERS_SOLUTION_LIST_H
#define VIEW_ANSWERS_SOLUTION_LIST_H

#include "base/array.h"
#include "view/answers/solutions.h"

struct spelling {
    size_t start, length; /* the length is 0 until the option has appeared */
};

/* Fill in the first three fields, and leave the rest 0. */
struct solution_list {
    FILE *out;
    const dlx_matrix *matrix;
    enum option_style style;
    uint64_t count; /* of the solutions written */

    struct spelling *spellings; /* of each option, in `bytes`, with the newline or comma after it */
    ARRAY(char) bytes;
    ARRAY(char) solution; /* the one being put together */
    FILE *scratch;
    char *scratch_bytes;
};

/* Writes a solution, after the blank line or the comma that it needs. Without enough memory this
 * is only slower. */
void solution_list_add(struct solution_list *list, struct selection solution);
void solution_list_free(struct solution_list *list);

#endif
