/* The options that several programs have. */
#ifndef CLI_COMMON_SHARED_OPTIONS_H
#define CLI_COMMON_SHARED_OPTIONS_H

#include "cli/common/options.h"
#include "pack/model/patterns.h"
#include "pack/shapes/puzzle.h"

enum {
    /* These have a shared row. */
    OPTION_ALL = 1,
    OPTION_LIMIT,
    OPTION_SAMPLE,
    OPTION_DUMP,
    OPTION_UNMARKED,
    OPTION_REMAINING,
    OPTION_CORE,
    OPTION_FREQUENCIES,
    OPTION_TEXTBOOK,
    OPTION_TRACE,
    OPTION_TRACE_DEPTH,
    OPTION_BRANCH,
    OPTION_WITHOUT,
    OPTION_ENGINE,
    OPTION_JOBS,
    OPTION_MEMORY,
    OPTION_TIMEOUT,
    OPTION_OUTPUT,
    OPTION_STATS,
    OPTION_HELP,
    OPTION_VERSION,
    /* Each program words these for itself. */
    OPTION_DIALECT,
    OPTION_FIRST,
    OPTION_COUNT,
    OPTION_ANY_ORDER,
    OPTION_PART,
    OPTION_FORCE,
    OPTION_FORBID,
    OPTION_EXPLAIN,
    OPTION_VERIFY,
    OPTION_GENERATE,
    OPTION_SEED,
    OPTION_FORMAT,
    OPTION_SHOW,
    FIRST_OWN_OPTION /* where a program's own ids begin */
};

extern const struct option_spec shared_rows[];

#define ALL_FORMATS "text|json|html|svg|grid|csv|outline"
enum format {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_SVG,
    FORMAT_GRID,
    FORMAT_CSV,
    FORMAT_OUTLINE
};

/* What --without can name. The first three are the values of enum rule. */
enum technique { WITHOUT_MEMO = RULE_COUNT, WITHOUT_LEARNING, WITHOUT_VECTORS, WITHOUT_ALL };

static inline bool is_without(const struct options *options, uint32_t technique) {
    const uint64_t set = options->value[OPTION_WITHOUT];
    return set & BIT(technique) || (set & BIT(WITHOUT_ALL) && technique != WITHOUT_VECTORS);
}

static inline enum format format_of(const struct options *options) {
    return (enum format)options->value[OPTION_FORMAT];
}

static inline uint64_t solution_limit(const struct options *options) {
    return has(options, OPTION_LIMIT) ? options->value[OPTION_LIMIT]
           : has(options, OPTION_ALL) ? UINT64_MAX
                                      : 1;
}

/* From --dialect, or else from FILLIT_DIALECT. */
enum dialect choose_dialect(struct options *options);

#endif
