#include "view/answers/grades.h"

#include "view/escape.h"

#include <inttypes.h>
#include <string.h>

/* One character for each byte, as in Latin-1, since a program may print anything, NUL included. */
static void put_json_bytes(FILE *out, const char *key, struct span bytes) {
    fprintf(out, ", \"%s\": \"", key);
    for (size_t k = 0; k < bytes.length; k++) {
        const unsigned char byte = (unsigned char)bytes.at[k];
        if (byte == '\n')
            fputs("\\n", out);
        else if (byte < ' ' || byte > '~' || strchr("\"\\<", byte))
            fprintf(out, "\\u%04x", byte);
        else
            putc(byte, out);
    }
    putc('"', out);
}

static void put_json_number(FILE *out, const char *key, bool is_known, int number) {
    if (is_known)
        fprintf(out, ", \"%s\": %d", key, number);
    else
        fprintf(out, ", \"%s\": null", key);
}

static void write_json_failure(FILE *out, const struct suite *suite,
                               const struct failure *failure) {
    const struct trial *trial = &failure->trial;
    const struct execution *execution = &trial->execution;
    fprintf(out, "   {\"verdict\": \"%s\", \"reason\": ", grade_verdict_name(trial->verdict));
    put_json(out, trial->reason);
    fprintf(out, ", \"cases\": %u, \"from\": \"%s\", \"fully_shrunk\": %s, \"arguments\": [",
            failure->case_count, suite->cases.at[failure->origin].name,
            failure->fully_shrunk ? "true" : "false");
    const char *const *arguments = call_arguments(trial->test.recipe.call);
    for (size_t k = 0; arguments[k]; k++)
        fprintf(out, "%s\"%s\"", k ? ", " : "", arguments[k]);
    putc(']', out);
    put_json_number(out, "signal", signal_of(trial), signal_of(trial));
    put_json_number(out, "exit_status", execution->ending == ENDED_BY_EXIT, execution->code);
    put_json_bytes(out, "input", case_file(&trial->test));
    if (trial->test.answer[0])
        put_json_bytes(out, "expected", dlx_span_of(trial->test.answer));
    else
        fputs(", \"expected\": null", out);
    put_json_bytes(out, "stdout", capture_span(&execution->output));
    put_json_bytes(out, "stderr", capture_span(&execution->errors));
    putc('}', out);
}

static void write_json_program(FILE *out, const struct suite *suite,
                               const struct graded_program *program) {
    fputs(" {\"program\": ", out);
    put_json(out, program->name);
    fprintf(out, ", \"result\": \"%s\", \"error\": ", result_word(program));
    if (program->start_error)
        put_json(out, strerror(program->start_error));
    else
        fputs("null", out);
    fprintf(out, ", \"pieces\": %u,\n  \"groups\": {", program->largest_solved);
    for (enum group group = 0; group < GROUP_COUNT; group++) {
        const struct tally tally = program->tallies[group];
        fprintf(out, "%s\n   \"%s\": {\"passed\": %u, \"failed\": %u, \"skipped\": %zu}",
                group ? "," : "", group_name(group), tally.passed, tally.failed,
                group_size(suite, group) - tally.passed - tally.failed);
    }
    fputs("},\n  \"failures\": [", out);
    for (size_t k = 0; k < program->failures.count; k++) {
        fputs(k ? ",\n" : "\n", out);
        write_json_failure(out, suite, &program->failures.at[k]);
    }
    fputs("]}", out);
}

void write_grades_json(FILE *out, const struct grading *grading) {
    fprintf(out,
            "{\"format\": \"fillit-grade\", \"version\": 1, \"dialect\": \"%s\", \"seed\": "
            "\"%" PRIu64 "\", \"case_time\": %g, \"require\": %u, \"programs\": [",
            dialect_name(grading->conditions.dialect), grading->suite->seed,
            grading->conditions.seconds, grading->conditions.required_pieces);
    for (size_t k = 0; k < grading->program_count; k++) {
        fputs(k ? ",\n" : "\n", out);
        write_json_program(out, grading->suite, &grading->programs[k]);
    }
    fputs("]}\n", out);
}

/* Plain numbers, since a spreadsheet would take "3/4" for a date. */
static void write_csv_row(FILE *out, const struct graded_program *program) {
    put_csv(out, "", program->name);
    fprintf(out, ",%s,%u", result_word(program), program->largest_solved);
    for (enum group group = 0; group < GROUP_COUNT; group++)
        fprintf(out, ",%u,%u", program->tallies[group].passed, program->tallies[group].failed);
    putc(',', out);
    const struct failure *failures = program->failures.at;
    for (size_t k = 0; k < program->failures.count; k++)
        if (k == 0 || failures[k].trial.verdict != failures[k - 1].trial.verdict)
            fprintf(out, "%s%s", k ? " " : "", grade_verdict_name(failures[k].trial.verdict));
    putc('\n', out);
}

void write_grades_csv(FILE *out, const struct grading *grading) {
    fputs("program,result,pieces", out);
    for (enum group group = 0; group < GROUP_COUNT; group++)
        fprintf(out, ",%s passed,%s failed", group_name(group), group_name(group));
    fputs(",verdicts\n", out);
    for (size_t k = 0; k < grading->program_count; k++)
        write_csv_row(out, &grading->programs[k]);
}
