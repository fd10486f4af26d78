#include "view/answers/grades.h"

#include "view/escape.h"
#include "view/json.h"

const char *result_word(const struct graded_program *program) {
    return program->failed_build  ? "build-failed"
           : program->start_error ? "not-run"
           : has_passed(program)  ? "pass"
                                  : "fail";
}

void say_why_build_failed(struct phrase *phrase, const struct execution *build) {
    if (build->ending == ENDED_BY_EXIT)
        say(phrase, "the build ends with status %d", build->code);
    else if (build->ending == ENDED_BY_SIGNAL)
        say(phrase, "the build dies of signal %d", build->code);
    else if (build->ending == ENDED_UNSTARTED)
        say(phrase, "the build cannot start: %s", strerror(build->code));
    else if (build->ending == ENDED_BY_CLOCK)
        say(phrase, "the build does not end within --build-time");
    else
        say(phrase, "the build prints over %d MiB", ERRORS_LIMIT >> 20);
}

const char *question_name(const struct suite *suite) {
    if (suite->groups[suite->group_count - 1].kind == GROUP_AUDIT)
        return "audit";
    return is_cover(suite) ? "fewest" : NULL;
}

/* Either question is settled by the last group. */
const char *question_answer(const struct suite *suite, const struct graded_program *program) {
    const struct case_group *group = &suite->groups[suite->group_count - 1];
    if (program->tallies[suite->group_count - 1].passed == group->end - group->start)
        return "yes";
    /* A program that hangs on the smallest rung may hang for any reason. */
    return group->kind == GROUP_AUDIT || (program->fell_behind && program->largest_solved) ? "no"
                                                                                           : NULL;
}

static void json_null(struct json *json, const char *name) {
    json_string(json, name, NULL);
}

/* One character for each byte, as in Latin-1, since a program may print anything, NUL included. */
static void json_bytes(struct json *json, const char *name, struct span bytes) {
    FILE *out = json_value(json, name);
    putc('"', out);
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

static void json_number_if(struct json *json, const char *name, bool is_known, int number) {
    if (is_known)
        json_number(json, name, number);
    else
        json_null(json, name);
}

static void write_json_failure(struct json *json, const struct suite *suite,
                               const struct failure *failure) {
    const struct trial *trial = &failure->trial;
    const struct execution *execution = &trial->execution;
    json_newline(json);
    json_object(json, NULL);
    json_string(json, "verdict", grade_verdict_name(trial->verdict));
    json_string(json, "reason", trial->reason);
    json_number(json, "cases", failure->case_count);
    json_string(json, "from", suite->cases.at[failure->origin].name);
    json_bool(json, "fully_shrunk", failure->fully_shrunk);
    json_list(json, "arguments");
    for (const char *const *file = call_files(trial->test.call); *file; file++)
        json_string(json, NULL, *file);
    json_end(json);
    json_number_if(json, "signal", signal_of(trial), signal_of(trial));
    json_number_if(json, "exit_status", execution->ending == ENDED_BY_EXIT, execution->code);
    json_bytes(json, "input", case_file(&trial->test));
    json_string(json, "expected", trial->test.answer[0] ? trial->test.answer : NULL);
    json_bytes(json, "stdout", capture_start(&execution->output));
    json_bytes(json, "stderr", capture_start(&execution->errors));
    if (capture_is_cut(&execution->errors))
        json_bytes(json, "stderr_end", capture_end(&execution->errors));
    json_end(json);
}

static void write_json_groups(struct json *json, const struct suite *suite,
                              const struct graded_program *program) {
    json_object(json, "groups");
    for (size_t k = 0; k < suite->group_count; k++) {
        const struct case_group *group = &suite->groups[k];
        const struct tally tally = program->tallies[k];
        json_newline(json);
        json_object(json, group->name);
        json_number(json, "passed", tally.passed);
        json_number(json, "failed", tally.failed);
        json_number(json, "skipped",
                    (int64_t)(group->end - group->start - tally.passed - tally.failed));
        json_end(json);
    }
    json_end(json);
}

static void write_json_program(struct json *json, const struct suite *suite,
                               const struct graded_program *program) {
    struct phrase error;
    phrase_clear(&error);
    if (program->failed_build)
        say_why_build_failed(&error, program->failed_build);
    else if (program->start_error)
        say(&error, "%s", strerror(program->start_error));
    json_newline(json);
    json_object(json, NULL);
    json_string(json, "program", program->name);
    json_string(json, "result", result_word(program));
    json_string(json, "error", error.length ? error.text : NULL);
    if (program->failed_build)
        json_bytes(json, "build_output", capture_end(&program->failed_build->errors));
    json_number(json, suite->task->unit, program->largest_solved);
    if (question_name(suite))
        json_string(json, question_name(suite), question_answer(suite, program));
    write_json_groups(json, suite, program);
    json_list(json, "failures");
    for (size_t k = 0; k < program->failures.count; k++)
        write_json_failure(json, suite, &program->failures.at[k]);
    json_end(json);
    json_end(json);
}

static void write_json_rules(struct json *json, const struct suite *suite) {
    static const char *const features[] = {"secondary", "colours", "multiplicities"};
    const struct rules *rules = &suite->rules;
    if (!is_cover(suite)) {
        json_string(json, "dialect", dialect_name(rules->dialect));
        return;
    }
    json_string(json, "input", rules->as_matrix ? "matrix" : "dlx");
    json_string(json, "answer", rules->wants_solution ? "solution" : "count");
    json_list(json, "features");
    for (uint32_t k = 0; k < LENGTH_OF(features); k++)
        if (rules->features >> k & 1)
            json_string(json, NULL, features[k]);
    json_end(json);
}

void write_grades_json(FILE *out, const struct grading *grading) {
    const struct suite *suite = grading->suite;
    struct json json = json_document(out, is_cover(suite) ? "cover-grade" : "fillit-grade", 1);
    write_json_rules(&json, suite);
    json_count(&json, "seed", suite->seed);
    fprintf(json_value(&json, "case_time"), "%g", grading->conditions.seconds);
    json_number(&json, "require", grading->conditions.required);
    json_list(&json, "programs");
    for (size_t k = 0; k < grading->program_count; k++)
        write_json_program(&json, suite, &grading->programs[k]);
    json_finish(&json);
}

/* Plain numbers, since a spreadsheet would take "3/4" for a date. The audit has only its answer, at
 * the end, so that the other columns are the same in both dialects. */
static void write_csv_row(FILE *out, const struct suite *suite,
                          const struct graded_program *program) {
    put_csv(out, "", program->name);
    fprintf(out, ",%s,%u", result_word(program), program->largest_solved);
    for (size_t k = 0; k < suite->group_count && suite->groups[k].kind != GROUP_AUDIT; k++)
        fprintf(out, ",%u,%u", program->tallies[k].passed, program->tallies[k].failed);
    putc(',', out);
    const struct failure *failures = program->failures.at;
    for (size_t k = 0; k < program->failures.count; k++)
        if (k == 0 || failures[k].trial.verdict != failures[k - 1].trial.verdict)
            fprintf(out, "%s%s", k ? " " : "", grade_verdict_name(failures[k].trial.verdict));
    if (question_name(suite)) {
        const char *answer = question_answer(suite, program);
        fprintf(out, ",%s", answer ? answer : "");
    }
    putc('\n', out);
}

void write_grades_csv(FILE *out, const struct grading *grading) {
    const struct suite *suite = grading->suite;
    fprintf(out, "program,result,%s", suite->task->unit);
    for (size_t k = 0; k < suite->group_count && suite->groups[k].kind != GROUP_AUDIT; k++)
        fprintf(out, ",%s passed,%s failed", suite->groups[k].name, suite->groups[k].name);
    fputs(",verdicts", out);
    if (question_name(suite))
        fprintf(out, ",%s", question_name(suite));
    putc('\n', out);
    for (size_t k = 0; k < grading->program_count; k++)
        write_csv_row(out, suite, &grading->programs[k]);
}
