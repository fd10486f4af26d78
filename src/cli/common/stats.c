/* --stats */
#include "cli/common/run.h"

#include <inttypes.h>

static void report_engines(const dlx_solver *solver) {
    fprintf(stderr, "  nodes: %" PRIu64, dlx_stat(solver, DLX_STAT_NODES));
    const dlx_engine_report *engine;
    bool any = false;
    for (uint32_t k = 0; (engine = dlx_engine_at(solver, k)); k++)
        if (engine->nodes) {
            fprintf(stderr, "%s%s %" PRIu64, any ? ", " : " (", engine->name, engine->nodes);
            any = true;
        }
    fputs(any ? ")\n" : "\n", stderr);
    for (uint32_t k = 0; (engine = dlx_engine_at(solver, k)); k++)
        if (engine->declined)
            fprintf(stderr, "  the %s engine declined: %s\n", engine->name, engine->declined);
}

void report_stats(struct run *run, const char *title, const dlx_matrix *matrix,
                  const dlx_solver *solver) {
    static const char *const causes[] = {"no rows left", "area", "weights",
                                         "residues",     "memo", "learning"};
    clear_progress(run);
    fprintf(stderr, "%s: %u rows, %u columns (%u required), %" PRIu64 " entries\n", title,
            dlx_option_count(matrix), dlx_item_count(matrix), dlx_primary_count(matrix),
            matrix_entries(matrix));
    report_engines(solver);
    fputs("  pruned by:", stderr);
    for (uint32_t k = 0; k < LENGTH_OF(causes); k++)
        fprintf(stderr, "%s %s %" PRIu64, k ? "," : "", causes[k],
                dlx_stat(solver, (dlx_statistic)(DLX_STAT_CUT_STUCK + k)));
    putc('\n', stderr);
}

void report_levels(const dlx_solver *solver) {
    const uint64_t levels = dlx_stat(solver, DLX_STAT_LEVELS);
    for (uint32_t level = 0; level < levels; level++)
        fprintf(stderr, "  level %u: %" PRIu64 "\n", level, dlx_level_nodes(solver, level));
}
