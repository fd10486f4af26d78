/* The results that more than one program writes: traces, pages, counts, lists and dumps. */
#include "cli/common/run.h"

#include "cli/common/page_total.h"
#include "cli/common/signals.h"
#include "page/page.h"
#include "view/answers/solutions.h"
#include "view/dump/dump.h"

static enum aim aim_of(const struct run *run) {
    const struct options *options = &run->options;
    if (has(options, OPTION_COUNT))
        return AIM_COUNT;
    if (has(options, OPTION_ALL) || has(options, OPTION_LIMIT))
        return AIM_ALL;
    return has(options, OPTION_FIRST) ? AIM_FIRST : run->program->aim;
}

static void begin_trace(struct run *run, enum trace_style style) {
    const struct options *options = &run->options;
    run->tracing = run->keep_output = true;
    trace_open(&run->trace, run->output.stream, style, (dlx_branch)options->value[OPTION_BRANCH]);
    run->trace.aim = aim_of(run);
    run->trace.in_part = has(options, OPTION_PART);
    run->trace.up_to_symmetry = has_any(options, "unique");
    if (has(options, OPTION_TRACE_DEPTH))
        run->trace.depth_limit = (uint32_t)options->value[OPTION_TRACE_DEPTH];
}

bool open_output(struct run *run) {
    const int error = output_open(&run->output, run->options.text[OPTION_OUTPUT]);
    if (error)
        refuse_output(run, error);
    else if (has(&run->options, OPTION_TRACE))
        begin_trace(run, (enum trace_style)run->options.value[OPTION_TRACE]);
    return !error;
}

void begin_page(struct run *run, const char *file) {
    page_begin(run->output.stream, run->program->name, file);
    begin_trace(run, TRACE_PAGE);
}

dlx_status page_status(const struct run *run, dlx_status status) {
    return status == DLX_NO_SOLUTION || (status == DLX_STOPPED && run->trace.cut) ? DLX_OK : status;
}

void write_count(struct run *run, const char *json_format, const char *decimal) {
    clear_progress(run);
    if (answers_in_trace(run)) {
        trace_total(run, decimal);
    } else if (format_of(&run->options) == FORMAT_JSON) {
        struct json json = json_document(run->output.stream, json_format, 1);
        json_string(&json, "count", decimal);
        json_finish(&json);
    } else {
        fprintf(run->output.stream, "%s\n", decimal);
    }
}

void begin_json_solutions(struct run *run, const char *json_format) {
    run->json = json_document(run->output.stream, json_format, 1);
    json_list(&run->json, "solutions");
}

void end_json_solutions(struct run *run, uint64_t count, dlx_status status) {
    json_end(&run->json);
    json_newline(&run->json);
    json_count(&run->json, "count", count);
    json_bool(&run->json, "stopped", status != DLX_OK && status != DLX_NO_SOLUTION);
    json_finish(&run->json);
}

/* The released names stay, so that scripts keep working, but Knuth's programs will refuse some. */
static void warn_of_long_names(struct run *run, const dlx_matrix *matrix) {
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        if (strlen(dlx_item_name(matrix, item)) > KNUTH_NAME_BYTES) {
            complain(run,
                     "warning: names such as '%s' are longer than the %d bytes that Knuth's "
                     "programs take; dlx reads them",
                     dlx_item_name(matrix, item), KNUTH_NAME_BYTES);
            return;
        }
}

enum exit_status write_any_dump(struct run *run, struct dump dump) {
    const enum dump_format format = (enum dump_format)run->options.value[OPTION_DUMP];
    dump.is_unmarked = !marks_a_solution(&run->options);
    if (format == DUMP_DLX && !run->program->is_filter)
        warn_of_long_names(run, dump.subject->matrix);
    clear_progress(run);
    defer_signals(false);
    const dlx_status status = writer_of(format)(run->output.stream, &dump);
    if (status != DLX_TOO_LARGE)
        return conclude(run, status);
    if (format == DUMP_CNF)
        complain(run, "bounds this large need over %d variables as clauses; use --dump=lp",
                 MAX_COUNTER_VARIABLES);
    else
        complain(run,
                 "the matrix has over %d cells, too many to write one by one; use --dump=dlx or "
                 "--dump=json",
                 MAX_DENSE_CELLS);
    return EXIT_FAILED;
}

enum exit_status dump(struct run *run, const struct subject *subject, struct selection solution) {
    return write_any_dump(run, (struct dump){subject, .solution = solution});
}

enum exit_status dump_with_first(struct run *run, const struct subject *subject,
                                 dlx_solver *solver) {
    const dlx_status status = marks_a_solution(&run->options) ? dlx_first(solver) : DLX_NO_SOLUTION;
    if (status != DLX_OK && status != DLX_NO_SOLUTION)
        return conclude(run, status);
    return dump(run, subject, status == DLX_OK ? solution_of(solver) : (struct selection){0});
}
