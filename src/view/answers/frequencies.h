/* For each option, the number of solutions that hold it. */
#ifndef VIEW_ANSWERS_FREQUENCIES_H
#define VIEW_ANSWERS_FREQUENCIES_H

#include "view/answers/solutions.h"

struct frequencies {
    const struct subject *subject;
    const char *const *decimals; /* as from dlx_frequencies; NULL stands for all zeros */
};

/* The number of solutions. */
const char *total_of(const struct frequencies *frequencies);

void write_text_frequencies(FILE *out, const struct frequencies *frequencies,
                            enum option_style style);
void write_json_frequencies(FILE *out, const struct frequencies *frequencies);

#endif
