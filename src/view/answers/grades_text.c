#include "view/answers/grades.h"

#include "view/escape.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_ROWS = 25, /* five pieces; a longer input goes on in the next column */
    MOST_INPUT_COLUMNS = 6,
    MOST_OUTPUT_ROWS = 14,
    FIRST_ERROR_ROWS = 3,
    LAST_ERROR_ROWS = 6,
    BUILD_ROWS = 12,
    WIDEST_ROW = 72,
    GUTTER = 4
};

/* Lines of bytes, shown as `cat -e` would: a '$' for each newline, and nothing but ASCII. */
struct column {
    const char *heading;
    struct span rest;
    size_t rows_left, width;
    bool is_ours; /* plain text, which needs no '$' */
};

static void say_byte(struct phrase *row, unsigned char byte) {
    if (byte == '\r' || byte == '\t' || byte == '\\' || byte == '$')
        say(row, "\\%c", byte == '\r' ? 'r' : byte == '\t' ? 't' : byte);
    else if (byte == '\n')
        say(row, "$");
    else if (byte < ' ' || byte > '~')
        say(row, "\\x%02X", byte);
    else
        say(row, "%c", byte);
}

/* Leaves the row empty after the last. */
static void next_row(struct column *column, struct phrase *row) {
    phrase_clear(row);
    if (!column->rest.length)
        return;
    if (column->rows_left-- == 0) {
        say(row, "(and more)");
        column->rest.length = 0;
        return;
    }
    const char *newline = memchr(column->rest.at, '\n', column->rest.length);
    const size_t length = newline ? (size_t)(newline + 1 - column->rest.at) : column->rest.length;
    size_t shown = column->is_ours ? length : 0;
    if (column->is_ours)
        say(row, "%.*s", (int)length - 1, column->rest.at);
    while (shown < length && row->length < WIDEST_ROW)
        say_byte(row, (unsigned char)column->rest.at[shown++]);
    if (shown < length)
        say(row, " (and more)");
    column->rest = (struct span){column->rest.at + length, column->rest.length - length};
}

static struct column column_of(const char *heading, struct span bytes, size_t most_rows) {
    return (struct column){.heading = heading,
                           .rest = bytes.length ? bytes : dlx_span_of("(nothing)"),
                           .rows_left = most_rows};
}

static void measure(struct column *column) {
    struct phrase row;
    column->width = strlen(column->heading);
    for (struct column walked = *column; walked.rest.length;) {
        next_row(&walked, &row);
        column->width = row.length > column->width ? row.length : column->width;
    }
}

static void write_columns(FILE *out, struct column *columns, size_t count) {
    for (size_t k = 0; k < count; k++)
        measure(&columns[k]);
    for (bool is_heading = true, more = true; more; is_heading = false) {
        size_t padding = GUTTER;
        more = false;
        for (size_t k = 0; k < count; k++) {
            struct phrase row;
            if (!is_heading)
                next_row(&columns[k], &row);
            const char *text = is_heading ? columns[k].heading : row.text;
            if (*text) {
                fprintf(out, "%*s%s", (int)padding, "", text);
                padding = 0;
            }
            padding += columns[k].width - strlen(text) + GUTTER;
            more |= columns[k].rest.length > 0;
        }
        putc('\n', out);
    }
}

static struct span take_rows(struct span *rest, size_t most_rows) {
    struct span taken = {rest->at, 0};
    for (size_t rows = 0; rows < most_rows && taken.length < rest->length;)
        rows += taken.at[taken.length++] == '\n';
    *rest = span_after(*rest, taken.length);
    return taken;
}

static struct span last_rows(struct span bytes, size_t most_rows) {
    size_t start = bytes.length ? bytes.length - 1 : 0;
    for (size_t rows = 0; start > 0; start--)
        if (bytes.at[start - 1] == '\n' && ++rows == most_rows)
            break;
    return span_after(bytes, start);
}

/* Lines of a message, where a long one loses its middle: it often starts with a path. */
static void write_message_rows(FILE *out, struct span rest) {
    enum { START = 40, END = 110 };
    while (rest.length) {
        const struct span line = take_rows(&rest, 1);
        struct phrase row;
        phrase_clear(&row);
        for (size_t k = 0; k < line.length; k++) {
            if (k == START && line.length > START + END) {
                say(&row, " (...) ");
                k = line.length - END;
            }
            say_byte(&row, (unsigned char)line.at[k]);
        }
        fprintf(out, "%*s%s\n", GUTTER, "", row.text);
    }
}

/* Most programs end with the cause, but Go and AddressSanitizer start with it. */
static void write_errors(FILE *out, const struct capture *errors) {
    struct span rest = capture_start(errors);
    fprintf(out, "%*sstandard error\n", GUTTER, "");
    write_message_rows(out, take_rows(&rest, FIRST_ERROR_ROWS));
    const bool is_cut = capture_is_cut(errors);
    const struct span end = last_rows(is_cut ? capture_end(errors) : rest, LAST_ERROR_ROWS);
    if (is_cut || end.length < rest.length)
        fprintf(out, "%*s(...)\n", GUTTER, "");
    write_message_rows(out, end);
}

static void write_evidence(FILE *out, const struct suite *suite, const struct trial *trial) {
    const struct test_case *test = &trial->test;
    const struct execution *execution = &trial->execution;
    const char *expected = test->expectation == EXPECT_USAGE      ? "(a usage line)"
                           : test->expectation == EXPECT_ANYTHING ? "(any message)"
                                                                  : test->answer;
    struct column columns[MOST_INPUT_COLUMNS + 2];
    size_t count = 0;
    struct span file = case_file(test);
    if (test->picture[0])
        columns[count++] =
            (struct column){"matrix", dlx_span_of(test->picture), MOST_ROWS, .is_ours = true};
    if (is_cover(suite) && !test->picture[0])
        columns[count++] = column_of("input", dlx_span_of("(large; --keep saves it)"), 1);
    else if (test->call == CALL_FILE)
        columns[count++] = column_of("input", take_rows(&file, MOST_ROWS), MOST_ROWS);
    while (!is_cover(suite) && count > 0 && count < MOST_INPUT_COLUMNS && file.length)
        columns[count++] = column_of("then", take_rows(&file, MOST_ROWS), MOST_ROWS);
    columns[count++] = column_of(test->has_other_answers ? "one answer" : "expected",
                                 dlx_span_of(expected), MOST_ROWS);
    columns[count++] = column_of("got", capture_start(&execution->output), MOST_OUTPUT_ROWS);
    write_columns(out, columns, count);
    if (execution->errors.total)
        write_errors(out, &execution->errors);
}

static void describe_input(FILE *out, const struct failure *failure) {
    const struct test_case *test = &failure->trial.test;
    const char *const *files = call_files(test->call);
    if (test->call != CALL_FILE) {
        fputs(*files ? "It was run with the arguments" : "It was run without arguments", out);
        for (; *files; files++)
            fprintf(out, " '%s'", *files);
        return;
    }
    fputs(failure->fully_shrunk              ? "The smallest input"
          : missed_its_time(&failure->trial) ? "The input"
                                             : "The input at which shrinking gave up",
          out);
    if (failure->trial.verdict == GRADE_BAD_FILE_ACCEPTED)
        fputs(" follows", out); /* the reason has named the flaw */
    else
        fprintf(out, " has %s", test->flaw ? test->flaw : test->contents);
}

static void write_failure(FILE *out, const struct suite *suite, const char *name,
                          const struct failure *failure) {
    const struct trial *trial = &failure->trial;
    const char *verdict = grade_verdict_name(trial->verdict);
    put_plain(out, name);
    if (strncmp(trial->reason, verdict, strlen(verdict)) != 0)
        fprintf(out, ": %s", verdict);
    fprintf(out, ": %s\n  Seen in %s", trial->reason, suite->cases.at[failure->origin].name);
    if (failure->case_count > 1)
        fprintf(out, " and %u more", failure->case_count - 1);
    fputs(". ", out);
    describe_input(out, failure);
    if (trial->execution.ending == ENDED_BY_EXIT && trial->execution.code)
        fprintf(out, "; the exit status is %d", trial->execution.code);
    fputs(":\n", out);
    write_evidence(out, suite, trial);
    putc('\n', out);
}

static void write_failed_build(FILE *out, const struct graded_program *program) {
    const struct capture *printed = &program->failed_build->errors;
    struct phrase reason;
    phrase_clear(&reason);
    say_why_build_failed(&reason, program->failed_build);
    put_plain(out, program->name);
    fprintf(out, ": %s: %s\n%s", result_word(program), reason.text,
            printed->total ? "  The end of its output:\n" : "");
    write_message_rows(out, last_rows(capture_end(printed), BUILD_ROWS));
    putc('\n', out);
}

/* The audit's column is its answer, not its tally. */
static size_t tallies_shown(const struct suite *suite) {
    return suite->group_count - (suite->groups[suite->group_count - 1].kind == GROUP_AUDIT);
}

static int column_width(const struct case_group *group) {
    const int numbers = 2 * snprintf(NULL, 0, "%zu", group->end - group->start) + 1;
    const int name = (int)strlen(group->name);
    return 2 + (numbers > name ? numbers : name);
}

static void write_table_row(FILE *out, const struct suite *suite,
                            const struct graded_program *program, size_t name_width) {
    put_plain(out, program->name);
    fprintf(out, "%*s", (int)(name_width - plain_width(program->name) + 2), "");
    if (!has_run(program)) {
        fprintf(out, "%s\n", result_word(program));
        return;
    }
    fprintf(out, "%-6s%8u", result_word(program), program->largest_solved);
    if (question_name(suite)) {
        const char *answer = question_answer(suite, program);
        fprintf(out, "%8s", answer ? answer : "?");
    }
    for (size_t k = 0; k < tallies_shown(suite); k++) {
        const struct tally tally = program->tallies[k];
        char share[24];
        snprintf(share, sizeof share, "%u/%u", tally.passed, tally.passed + tally.failed);
        fprintf(out, "%*s", column_width(&suite->groups[k]), share);
    }
    putc('\n', out);
}

static void write_table(FILE *out, const struct grading *grading) {
    const struct suite *suite = grading->suite;
    size_t name_width = strlen("program");
    for (size_t k = 0; k < grading->program_count; k++)
        if (plain_width(grading->programs[k].name) > name_width)
            name_width = plain_width(grading->programs[k].name);
    fprintf(out, "%-*s  result%8s", (int)name_width, "program", suite->task->unit);
    if (question_name(suite))
        fprintf(out, "%8s", question_name(suite));
    for (size_t k = 0; k < tallies_shown(suite); k++)
        fprintf(out, "%*s", column_width(&suite->groups[k]), suite->groups[k].name);
    putc('\n', out);
    for (size_t k = 0; k < grading->program_count; k++)
        write_table_row(out, suite, &grading->programs[k], name_width);
}

static void write_legend(FILE *out, const struct suite *suite,
                         const struct conditions *conditions) {
    if (is_cover(suite))
        fputs("Seed", out);
    else
        fprintf(out, "Dialect %s, seed", dialect_name(suite->rules.dialect));
    fprintf(out,
            " %" PRIu64 ". \"%s\" is the largest size solved in %g s a case; %u are required.\n",
            suite->seed, suite->task->unit, conditions->seconds, conditions->required);
    if (is_cover(suite))
        fputs("\"fewest\" says whether it branches on an item with the fewest options.\n", out);
    else if (question_name(suite))
        fprintf(
            out,
            "\"audit\" says whether it would meet the audit, which allows %g s for 12 pieces.\n",
            conditions->audit_seconds);
}

void write_grades_text(FILE *out, const struct grading *grading) {
    for (size_t k = 0; k < grading->program_count; k++) {
        const struct graded_program *program = &grading->programs[k];
        if (program->failed_build)
            write_failed_build(out, program);
        for (size_t number = 0; number < program->failures.count; number++)
            write_failure(out, grading->suite, program->name, &program->failures.at[number]);
    }
    write_table(out, grading);
    putc('\n', out);
    write_legend(out, grading->suite, &grading->conditions);
}
