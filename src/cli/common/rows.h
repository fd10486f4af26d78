/* --force and --forbid: finding the options that they name. */
#ifndef CLI_COMMON_ROWS_H
#define CLI_COMMON_ROWS_H

#include "cli/common/run.h"

/* Each option at most once, in ascending order. */
typedef ARRAY(uint32_t) option_list;

bool is_listed(const option_list *list, uint32_t option);

struct assumption_lists {
    option_list forced, forbidden;
};

/* Any status but EXIT_DONE comes after a message. Free the lists whatever this returns. */
enum exit_status find_assumptions(struct run *run, const struct subject *subject, const char *file,
                                  struct assumption_lists *lists);
void free_assumptions(struct assumption_lists *lists);

static inline struct assumptions assumptions_of(const struct assumption_lists *lists) {
    return (struct assumptions){{lists->forced.at, (uint32_t)lists->forced.count},
                                {lists->forbidden.at, (uint32_t)lists->forbidden.count}};
}

#endif
