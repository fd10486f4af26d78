/* --stats */
#include "cli/common/run.h"

#include <inttypes.h>

static const struct {
    const char *words, *member;
} causes[] = {{"no rows left", "stuck"}, {"area", "area"}, {"weights", "weights"},
              {"residues", "residues"},  {"memo", "memo"}, {"learning", "learning"}};

static uint64_t pruned_by(const dlx_solver *solver, uint32_t cause) {
    return dlx_stat(solver, (dlx_statistic)(DLX_STAT_CUT_STUCK + cause));
}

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

static void report_text(const struct work *work) {
    const dlx_matrix *matrix = work->matrix;
    const dlx_solver *solver = work->solver;
    fprintf(stderr, "%s: %u rows, %u columns (%u required), %" PRIu64 " entries\n", work->title,
            dlx_option_count(matrix), dlx_item_count(matrix), dlx_primary_count(matrix),
            matrix_entries(matrix));
    report_engines(solver);
    fputs("  pruned by:", stderr);
    for (uint32_t k = 0; k < LENGTH_OF(causes); k++)
        fprintf(stderr, "%s %s %" PRIu64, k ? "," : "", causes[k].words, pruned_by(solver, k));
    putc('\n', stderr);
    for (uint32_t level = 0; work->with_levels && level < dlx_stat(solver, DLX_STAT_LEVELS);
         level++)
        fprintf(stderr, "  level %u: %" PRIu64 "\n", level, dlx_level_nodes(solver, level));
    if (work->questions)
        fprintf(stderr, "  questions: %" PRIu64 "\n", *work->questions);
    if (*dlx_path(solver))
        fprintf(stderr, "  path: %s\n", dlx_path(solver));
}

static void report_json(const struct work *work) {
    const dlx_solver *solver = work->solver;
    struct json json = json_document(stderr, "dlx-stats", 1);
    json_string(&json, "title", work->title);
    json_number(&json, "options", dlx_option_count(work->matrix));
    json_number(&json, "items", dlx_item_count(work->matrix));
    json_number(&json, "primary", dlx_primary_count(work->matrix));
    json_number(&json, "entries", (int64_t)matrix_entries(work->matrix));
    json_count(&json, "nodes", dlx_stat(solver, DLX_STAT_NODES));
    json_string(&json, "path", dlx_path(solver));
    json_list(&json, "engines");
    const dlx_engine_report *engine;
    for (uint32_t k = 0; (engine = dlx_engine_at(solver, k)); k++) {
        if (!engine->nodes && !engine->declined)
            continue;
        json_object(&json, NULL);
        json_string(&json, "name", engine->name);
        json_count(&json, "nodes", engine->nodes);
        if (engine->declined)
            json_string(&json, "declined", engine->declined);
        json_end(&json);
    }
    json_end(&json);
    json_object(&json, "pruned");
    for (uint32_t k = 0; k < LENGTH_OF(causes); k++)
        json_count(&json, causes[k].member, pruned_by(solver, k));
    json_end(&json);
    if (work->questions)
        json_count(&json, "questions", *work->questions);
    json_list(&json, "levels");
    for (uint32_t level = 0; level < dlx_stat(solver, DLX_STAT_LEVELS); level++)
        json_count(&json, NULL, dlx_level_nodes(solver, level));
    json_finish(&json);
}

void report_work(struct run *run, const struct work *work) {
    clear_progress(run);
    if (format_of(&run->options) == FORMAT_JSON)
        report_json(work);
    else
        report_text(work);
}
