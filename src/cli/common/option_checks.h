/* What can be amiss in a command line that parses. */
#ifndef CLI_COMMON_OPTION_CHECKS_H
#define CLI_COMMON_OPTION_CHECKS_H

#include "cli/common/shared_options.h"

/* Whether any option of a set, such as "board dump=svg", was given. */
bool has_any(const struct options *options, const char *set);

/* Refuses options that clash, or that lack one which they need. */
void check_combinations(struct options *options);

/* Refuses the options if the output would overwrite an input. Returns whether that input is also
 * standard output, so that nothing at all may be printed there. A filter reads standard input if no
 * file is named, and may convert a file in place with --dump. */
bool protect_inputs(struct options *options, bool is_filter);

/* When it applies, `cause` leaves the options of the set `idle` without effect. */
struct idle_rule {
    bool applies;
    const char *idle, *cause;
};

/* The cause of the first rule that leaves the named option without effect, or NULL. */
const char *find_idle_cause(const struct idle_rule *rules, size_t count, const char *name);

/* The same, by the rules that hold in every program. */
const char *why_no_effect(const struct options *options, const char *name);

/* Whether the library's plan has work for the engine named. `finds_board`: the program asks whether
 * there is a solution before any job but a count on a given board. */
bool is_engine_used(const struct options *options, bool finds_board);

/* A search that can use only one thread does just what --jobs=1 asks. */
static inline bool asks_for_threads(const struct options *options) {
    return options->value[OPTION_JOBS] > 1;
}

/* Whether --dump shows a solution, and so needs a search. */
bool marks_a_solution(const struct options *options);

#endif
