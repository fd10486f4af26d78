#include "grade/fillit/judge.h"

#include "base/array.h"
#include "pack/solve/verify.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *grade_verdict_name(enum grade_verdict verdict) {
    static const char *const names[] = {[GRADE_RIGHT] = "right",
                                        [GRADE_CRASH] = "crash",
                                        [GRADE_TIMEOUT] = "timeout",
                                        [GRADE_ENDLESS_OUTPUT] = "endless-output",
                                        [GRADE_GOOD_FILE_REFUSED] = "good-file-refused",
                                        [GRADE_MALFORMED] = "malformed",
                                        [GRADE_PIECE_MISSING] = "missing",
                                        [GRADE_PIECE_BENT] = "bent",
                                        [GRADE_PIECE_ROTATED] = "rotated",
                                        [GRADE_PIECE_MIRRORED] = "mirrored",
                                        [GRADE_TOO_LARGE] = "too-large",
                                        [GRADE_NOT_FIRST] = "not-first",
                                        [GRADE_WRONG_SPACING] = "wrong-spacing",
                                        [GRADE_BAD_FILE_ACCEPTED] = "bad-file-accepted",
                                        [GRADE_WRONG_ERROR] = "wrong-error",
                                        [GRADE_NO_USAGE] = "no-usage"};
    return names[verdict];
}

bool fail_alike(const struct trial *one, const struct trial *other) {
    /* Each flaw that a reader misses is a check of its own to write. */
    return one->verdict == other->verdict && signal_of(one) == signal_of(other) &&
           one->test.expectation == other->test.expectation &&
           (one->verdict != GRADE_BAD_FILE_ACCEPTED ||
            one->test.recipe.flaw == other->test.recipe.flaw);
}

__attribute__((format(printf, 3, 4))) static void
decide(struct trial *trial, enum grade_verdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trial->reason, sizeof trial->reason, format, arguments);
    va_end(arguments);
    trial->verdict = verdict;
}

/* Unlike dlx_span_is, this allows for NUL bytes in the text. */
static bool is_exactly(struct span text, const char *wanted) {
    return text.length == strlen(wanted) && memcmp(text.at, wanted, text.length) == 0;
}

/* In any letter case. */
static bool mentions(struct span text, const char *word) {
    for (; text.length; text = (struct span){text.at + 1, text.length - 1})
        if (dlx_span_starts_like(text, word))
            return true;
    return false;
}

static bool is_blank(struct span text) {
    return dlx_span_trim(text).length == 0;
}

/* For output that differs from `wanted` only in what a terminal does not show. */
static const char *invisible_difference(struct span output, const char *wanted) {
    size_t same = 0;
    while (same < output.length && wanted[same] && output.at[same] == wanted[same])
        same++;
    if (same == output.length)
        return "the last newline is missing";
    switch (output.at[same]) {
    case '\r':
        return "there is a carriage return";
    case '\n':
        return wanted[same] ? "there is a blank line too many" : "there is a blank line at the end";
    case ' ':
    case '\t':
        return "there is a space or a tab too many";
    case '\0':
        return "there is a NUL byte";
    default:
        return "there are bytes that a terminal does not show";
    }
}

/* Printing a string's terminator is a common slip, and makes the output something other than text,
 * which would be all that answer_read could say. */
static bool is_same_but_for_nuls(struct span output, const char *wanted) {
    for (size_t k = 0; k < output.length; k++)
        if (output.at[k] && output.at[k] != *wanted++)
            return false;
    return !*wanted;
}

static enum grade_verdict verdict_of(enum verdict verdict) {
    switch (verdict) {
    case VERDICT_MISSING:
        return GRADE_PIECE_MISSING;
    case VERDICT_BENT:
        return GRADE_PIECE_BENT;
    case VERDICT_ROTATED:
        return GRADE_PIECE_ROTATED;
    case VERDICT_MIRRORED:
        return GRADE_PIECE_MIRRORED;
    case VERDICT_TOO_LARGE:
        return GRADE_TOO_LARGE;
    case VERDICT_NOT_FIRST:
        return GRADE_NOT_FIRST;
    default:
        return GRADE_MALFORMED;
    }
}

/* What `fillit --verify` would say. */
static dlx_status verify_board(struct trial *trial, enum dialect dialect) {
    struct puzzle puzzle;
    struct picture given, right;
    struct judgement judgement = {0};
    const struct fault *fault = &judgement.fault;
    dlx_status status = case_puzzle(&trial->test, dialect, &puzzle);
    if (status == DLX_OK)
        status = answer_read(dlx_span_of(trial->test.answer), &puzzle, NULL, &right, &judgement);
    if (status == DLX_OK)
        status =
            answer_read(capture_span(&trial->execution.output), &puzzle, NULL, &given, &judgement);
    if (status == DLX_OK)
        status = answer_compare(&given, &right, &puzzle, dialect == DIALECT_01, &judgement);
    puzzle_free(&puzzle);
    if (status == DLX_BAD_INPUT && fault->line)
        decide(trial, verdict_of(judgement.verdict), "%s (line %u, column %u)", fault->message,
               fault->line, fault->column);
    else if (status == DLX_BAD_INPUT)
        decide(trial, verdict_of(judgement.verdict), "%s", fault->message);
    return status;
}

static bool judge_board(struct trial *trial, enum dialect dialect) {
    const struct capture *capture = &trial->execution.output;
    const struct span output = capture_span(capture);
    const struct span errors = capture_span(&trial->execution.errors);
    const char *wanted = trial->test.answer;
    dlx_status status = DLX_BAD_INPUT;
    if (is_exactly(output, wanted))
        return true;
    if (mentions(is_blank(output) ? errors : output, "error"))
        decide(trial, GRADE_GOOD_FILE_REFUSED, "it reports an error, but the file is good");
    else if (capture->total > capture->length)
        decide(trial, GRADE_MALFORMED, "malformed: %zu bytes are too many for a board",
               capture->total);
    else if (is_same_but_for_nuls(output, wanted) ||
             ((status = verify_board(trial, dialect)) == DLX_OK && dialect == DIALECT_42))
        decide(trial, GRADE_WRONG_SPACING, "the board is right, but %s",
               invisible_difference(output, wanted));
    return status != DLX_NO_MEMORY;
}

/* A message has small letters in its first word, or says "error"; a board does neither. */
static bool is_like_a_board(struct span output) {
    struct span rest = output;
    const struct span word = dlx_span_word(&rest);
    for (size_t k = 0; k < word.length; k++)
        if (word.at[k] >= 'a' && word.at[k] <= 'z')
            return false;
    return word.length && !dlx_span_starts_like(word, "error");
}

static void judge_error(struct trial *trial, enum dialect dialect) {
    const struct span output = capture_span(&trial->execution.output);
    const struct span errors = capture_span(&trial->execution.errors);
    const char *wanted = trial->test.answer, *word = error_word(dialect);
    const struct span said = dlx_span_trim(is_blank(output) ? errors : output);
    /* 01-edu's audit is read off a terminal, where the two streams look the same. */
    if (dialect == DIALECT_42 ? is_exactly(output, wanted) : is_exactly(said, word))
        return;
    if (is_like_a_board(output))
        decide(trial, GRADE_BAD_FILE_ACCEPTED, "it accepts a file with %s",
               trial->test.recipe.flaw->description);
    else if (!said.length)
        decide(trial, GRADE_WRONG_ERROR, "it prints nothing for a bad file, instead of '%s'", word);
    else if (is_exactly(said, word) && is_blank(output))
        decide(trial, GRADE_WRONG_ERROR, "'%s' goes to standard error, not standard output", word);
    else if (is_exactly(said, word) || is_same_but_for_nuls(output, wanted))
        decide(trial, GRADE_WRONG_ERROR, "it prints '%s', but %s", word,
               invisible_difference(output, wanted));
    else if (is_exactly(said, error_word(dialect == DIALECT_42 ? DIALECT_01 : DIALECT_42)))
        decide(trial, GRADE_WRONG_ERROR, "it prints the word of --dialect=%s, not '%s'",
               dialect == DIALECT_42 ? "01" : "42", word);
    else
        decide(trial, GRADE_WRONG_ERROR, "a bad file must get '%s' and nothing else", word);
}

/* The subject fixes no words, and gives as its model cp, which writes to standard error. */
static bool is_usage(struct span text) {
    return mentions(text, "usage") || mentions(text, "fillit");
}

static void judge_usage(struct trial *trial) {
    if (!is_usage(capture_span(&trial->execution.output)) &&
        !is_usage(capture_span(&trial->execution.errors)))
        decide(trial, GRADE_NO_USAGE, "it prints no usage line when given %s",
               trial->test.recipe.call == CALL_NO_FILE ? "no file" : "two files");
}

/* These catch a crash, describe it on standard error, and then exit in the ordinary way. */
static const char *reported_crash(const struct execution *execution) {
    static const struct {
        const char *mark, *name;
    } reports[] = {{"\ngoroutine ", "a Go panic"},
                   {"panicked at", "a Rust panic"},
                   {"Traceback (most recent call last)", "a Python exception"},
                   {"ERROR: AddressSanitizer", "an error that AddressSanitizer found"}};
    for (size_t k = 0; execution->code != 0 && k < LENGTH_OF(reports); k++)
        if (mentions(capture_span(&execution->errors), reports[k].mark))
            return reports[k].name;
    return NULL;
}

static void judge_ending(struct trial *trial) {
    const struct execution *execution = &trial->execution;
    const bool on_errors = execution->output.total <= OUTPUT_LIMIT;
    if (signal_of(trial) && signal_words(signal_of(trial)))
        decide(trial, GRADE_CRASH, "it dies of signal %d (%s)", signal_of(trial),
               signal_words(signal_of(trial)));
    else if (signal_of(trial))
        decide(trial, GRADE_CRASH, "it dies of signal %d", signal_of(trial));
    else if (execution->ending == ENDED_BY_OUTPUT)
        decide(trial, GRADE_ENDLESS_OUTPUT, "it prints over %d KiB%s",
               (on_errors ? ERRORS_LIMIT : OUTPUT_LIMIT) >> 10,
               on_errors ? " on standard error" : "");
    else if (execution->ending == ENDED_BY_CLOCK && execution->output.total > KEPT_BYTES)
        decide(trial, GRADE_ENDLESS_OUTPUT, "it prints far more than a board, and does not end");
    else if (execution->ending == ENDED_BY_CLOCK)
        decide(trial, GRADE_TIMEOUT, "it does not end within the time for a case");
    else if (reported_crash(execution))
        decide(trial, GRADE_CRASH, "it ends with %s", reported_crash(execution));
}

bool judge_trial(struct trial *trial, enum dialect dialect) {
    trial->verdict = GRADE_RIGHT;
    trial->reason[0] = '\0';
    judge_ending(trial);
    if (trial->verdict != GRADE_RIGHT)
        return true;
    if (trial->test.expectation == EXPECT_ERROR)
        judge_error(trial, dialect);
    if (trial->test.expectation == EXPECT_USAGE)
        judge_usage(trial);
    return trial->test.expectation != EXPECT_BOARD || judge_board(trial, dialect);
}
