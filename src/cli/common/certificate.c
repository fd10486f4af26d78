#include "cli/common/certificate.h"

#include "view/answers/solutions.h"
#include "view/reasons/reasons.h"

bool wants_certificate(const struct options *options) {
    return has(options, OPTION_CORE) ||
           (has(options, OPTION_EXPLAIN) && has_any(options, "dump format=json"));
}

void begin_reason(struct run *run, const dlx_reason *reason) {
    clear_progress(run);
    run->keep_output = true;
    if (reason && reason->stopped)
        complain(run, "stopped early; this is the best reason so far");
}

static enum exit_status dump_core(struct run *run, const dlx_matrix *matrix,
                                  const dlx_reason *reason) {
    dlx_matrix *core = dlx_core_matrix(matrix, reason);
    if (!core)
        return conclude(run, DLX_NO_MEMORY);
    const struct subject subject = plain_subject(core);
    const enum exit_status status = dump(run, &subject, (struct selection){0});
    dlx_matrix_free(core);
    return status;
}

enum exit_status write_certificate(struct run *run, const char *file, const dlx_matrix *matrix,
                                   const dlx_solver *solver, const dlx_reason *reason) {
    if (has(&run->options, OPTION_DUMP) && reason)
        return dump_core(run, matrix, reason);
    if (has(&run->options, OPTION_DUMP)) {
        complain(run, "%s: there is a solution, so no items clash", file);
        return EXIT_FAILED;
    }
    struct json json = json_document(run->output.stream, "dlx-reason", 1);
    if (reason) {
        write_json_reason(&json, matrix, reason);
    } else {
        const struct selection solution = solution_of(solver);
        json_string(&json, "reason", NULL);
        json_numbers(&json, "solution", solution.options, solution.count);
    }
    json_finish(&json);
    return conclude(run, reason ? DLX_NO_SOLUTION : DLX_OK);
}
