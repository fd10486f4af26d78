#include "view/answers/grades.h"

#include "view/escape.h"
#include "view/subject.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_ROWS = 25, /* five pieces; a longer input goes on in the next column */
    MOST_INPUT_COLUMNS = 6,
    MOST_OUTPUT_ROWS = 14,
    MOST_ERROR_ROWS = 6,
    WIDEST_ROW = 72,
    GUTTER = 4
};

/* Lines of bytes, shown as `cat -e` would: a '$' for each newline, and nothing but ASCII. */
struct column {
    const char *heading;
    struct span rest;
    size_t rows_left, width;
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
    size_t shown = 0;
    while (shown < length && row->length < WIDEST_ROW)
        say_byte(row, (unsigned char)column->rest.at[shown++]);
    if (shown < length)
        say(row, " (and more)");
    column->rest = (struct span){column->rest.at + length, column->rest.length - length};
}

static struct column column_of(const char *heading, struct span bytes, size_t most_rows) {
    struct column column = {heading, bytes.length ? bytes : dlx_span_of("(nothing)"), most_rows,
                            strlen(heading)};
    struct phrase row;
    for (struct column walked = column; walked.rest.length;) {
        next_row(&walked, &row);
        column.width = row.length > column.width ? row.length : column.width;
    }
    return column;
}

static void write_columns(FILE *out, struct column *columns, size_t count) {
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

static struct span take_rows(struct span *rest) {
    struct span taken = {rest->at, 0};
    for (size_t rows = 0; rows < MOST_ROWS && taken.length < rest->length;)
        rows += taken.at[taken.length++] == '\n';
    *rest = (struct span){rest->at + taken.length, rest->length - taken.length};
    return taken;
}

static void write_evidence(FILE *out, const struct trial *trial, enum dialect dialect) {
    const struct test_case *test = &trial->test;
    const struct execution *execution = &trial->execution;
    const bool any_square = dialect == DIALECT_01 && test->expectation == EXPECT_BOARD;
    const char *expected = test->expectation == EXPECT_USAGE      ? "(a usage line)"
                           : test->expectation == EXPECT_ANYTHING ? "(any message)"
                                                                  : test->answer;
    struct column columns[MOST_INPUT_COLUMNS + 2];
    size_t count = 0;
    struct span file = case_file(test);
    if (test->recipe.call == CALL_FILE)
        columns[count++] = column_of("input", take_rows(&file), MOST_ROWS);
    while (count > 0 && count < MOST_INPUT_COLUMNS && file.length)
        columns[count++] = column_of("then", take_rows(&file), MOST_ROWS);
    columns[count++] =
        column_of(any_square ? "one answer" : "expected", dlx_span_of(expected), MOST_ROWS);
    columns[count++] = column_of("got", capture_span(&execution->output), MOST_OUTPUT_ROWS);
    write_columns(out, columns, count);
    if (execution->errors.length) {
        struct column errors =
            column_of("standard error", capture_span(&execution->errors), MOST_ERROR_ROWS);
        write_columns(out, &errors, 1);
    }
}

static void describe_input(FILE *out, const struct failure *failure) {
    const struct recipe *recipe = &failure->trial.test.recipe;
    const char *const *arguments = call_arguments(recipe->call);
    if (recipe->call != CALL_FILE) {
        fputs(*arguments ? "It was run with the arguments" : "It was run without arguments", out);
        for (; *arguments; arguments++)
            fprintf(out, " '%s'", *arguments);
        return;
    }
    fputs(failure->fully_shrunk ? "The smallest input" : "The input at which shrinking gave up",
          out);
    if (!recipe->flaw)
        fprintf(out, " has %u piece%s", recipe->piece_count, plural(recipe->piece_count));
    else if (failure->trial.verdict == GRADE_BAD_FILE_ACCEPTED)
        fputs(" follows", out); /* the reason has named the flaw */
    else
        fprintf(out, " has %s", recipe->flaw->description);
}

static void write_failure(FILE *out, const struct grading *grading, const char *name,
                          const struct failure *failure) {
    const struct trial *trial = &failure->trial;
    const char *verdict = grade_verdict_name(trial->verdict);
    put_plain(out, name);
    if (strncmp(trial->reason, verdict, strlen(verdict)) != 0)
        fprintf(out, ": %s", verdict);
    fprintf(out, ": %s\n  Seen in %s", trial->reason,
            grading->suite->cases.at[failure->origin].name);
    if (failure->case_count > 1)
        fprintf(out, " and %u more", failure->case_count - 1);
    fputs(". ", out);
    describe_input(out, failure);
    if (trial->execution.ending == ENDED_BY_EXIT && trial->execution.code)
        fprintf(out, "; the exit status is %d", trial->execution.code);
    fputs(":\n", out);
    write_evidence(out, trial, grading->conditions.dialect);
    putc('\n', out);
}

static int column_width(const struct suite *suite, enum group group) {
    const int numbers = 2 * snprintf(NULL, 0, "%zu", group_size(suite, group)) + 1;
    const int name = (int)strlen(group_name(group));
    return 2 + (numbers > name ? numbers : name);
}

static void write_table_row(FILE *out, const struct suite *suite,
                            const struct graded_program *program, size_t name_width) {
    put_plain(out, program->name);
    fprintf(out, "%*s", (int)(name_width - plain_width(program->name) + 2), "");
    if (program->start_error) {
        fprintf(out, "%s\n", result_word(program));
        return;
    }
    fprintf(out, "%-6s%8u", result_word(program), program->largest_solved);
    for (enum group group = 0; group < GROUP_COUNT; group++) {
        const struct tally tally = program->tallies[group];
        char share[24];
        snprintf(share, sizeof share, "%u/%u", tally.passed, tally.passed + tally.failed);
        fprintf(out, "%*s", column_width(suite, group), share);
    }
    putc('\n', out);
}

static void write_table(FILE *out, const struct grading *grading) {
    size_t name_width = strlen("program");
    for (size_t k = 0; k < grading->program_count; k++)
        if (plain_width(grading->programs[k].name) > name_width)
            name_width = plain_width(grading->programs[k].name);
    fprintf(out, "%-*s  result  pieces", (int)name_width, "program");
    for (enum group group = 0; group < GROUP_COUNT; group++)
        fprintf(out, "%*s", column_width(grading->suite, group), group_name(group));
    putc('\n', out);
    for (size_t k = 0; k < grading->program_count; k++)
        write_table_row(out, grading->suite, &grading->programs[k], name_width);
}

void write_grades_text(FILE *out, const struct grading *grading) {
    for (size_t k = 0; k < grading->program_count; k++) {
        const struct graded_program *program = &grading->programs[k];
        for (size_t number = 0; number < program->failures.count; number++)
            write_failure(out, grading, program->name, &program->failures.at[number]);
    }
    write_table(out, grading);
    fprintf(out,
            "\nDialect %s, seed %" PRIu64 ". \"pieces\" is the largest size solved in %g s a case; "
            "%u are required.\n",
            dialect_name(grading->conditions.dialect), grading->suite->seed,
            grading->conditions.seconds, grading->conditions.required_pieces);
}
