#include "grade/trial.h"

#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>

/* A shell exits with 128 + N when its command dies of signal N, and timeout(1) with 124. */
enum { SHELL_SIGNAL_BASE = 128, TIMEOUT_STATUS = 124 };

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
                                        [GRADE_NO_USAGE] = "no-usage",
                                        [GRADE_TOO_FEW] = "too-few",
                                        [GRADE_TOO_MANY] = "too-many",
                                        [GRADE_NOT_A_SOLUTION] = "not-a-solution"};
    return names[verdict];
}

void give_verdict(struct trial *trial, enum grade_verdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trial->reason, sizeof trial->reason, format, arguments);
    va_end(arguments);
    trial->verdict = verdict;
}

int signal_of(const struct trial *trial) {
    const struct execution *execution = &trial->execution;
    if (execution->ending == ENDED_BY_SIGNAL)
        return execution->code;
    const int behind_shell = execution->code - SHELL_SIGNAL_BASE;
    return execution->ending == ENDED_BY_EXIT && signal_words(behind_shell) ? behind_shell : 0;
}

bool fail_alike(const struct trial *one, const struct trial *other) {
    /* Each flaw that a reader misses is a check of its own to write. */
    return one->verdict == other->verdict && signal_of(one) == signal_of(other) &&
           one->test.expectation == other->test.expectation &&
           missed_its_time(one) == missed_its_time(other) &&
           (one->verdict != GRADE_BAD_FILE_ACCEPTED || one->test.flaw == other->test.flaw);
}

bool mentions(struct span text, const char *word) {
    for (; text.length; text = span_after(text, 1))
        if (dlx_span_starts_like(text, word))
            return true;
    return false;
}

/* A runtime or a shell may catch a crash, describe it on standard error, and then exit in the
 * ordinary way. A script that goes on to another command even exits with 0. */
static const char *reported_crash(const struct execution *execution) {
    static const struct {
        const char *mark, *name;
        bool from_shell;
    } reports[] = {{"\ngoroutine ", "a Go panic", false},
                   {"panicked at", "a Rust panic", false},
                   {"Traceback (most recent call last)", "a Python exception", false},
                   {"Exception in thread", "a Java exception", false},
                   {"ERROR: AddressSanitizer", "an error that AddressSanitizer found", false},
                   {"Segmentation fault", "a segmentation fault", true},
                   {"Bus error", "a bus error", true},
                   {"Floating point exception", "an arithmetic error", true},
                   {"Illegal instruction", "an illegal instruction", true},
                   {"(core dumped)", "a crash", true},
                   {" Aborted  ", "an abort", true},
                   {"Abort trap", "an abort", true}};
    const struct span end = capture_end(&execution->errors);
    for (size_t k = 0; k < LENGTH_OF(reports); k++)
        if ((execution->code != 0 || reports[k].from_shell) &&
            (mentions(capture_start(&execution->errors), reports[k].mark) ||
             mentions(end, reports[k].mark)))
            return reports[k].name;
    /* dash says just this. */
    const bool is_bare_abort =
        dlx_span_starts_like(end, "Aborted\n") || mentions(end, "\nAborted\n");
    return is_bare_abort ? "an abort" : NULL;
}

void judge_ending(struct trial *trial) {
    const struct execution *execution = &trial->execution;
    const int number = signal_of(trial);
    const bool on_errors = execution->output.total <= OUTPUT_LIMIT;
    const bool is_late = execution->ending == ENDED_BY_CLOCK ||
                         (execution->ending == ENDED_BY_EXIT && execution->code == TIMEOUT_STATUS);
    trial->verdict = GRADE_RIGHT;
    trial->reason[0] = '\0';
    if (number && signal_words(number))
        give_verdict(trial, GRADE_CRASH, "it dies of signal %d (%s)", number, signal_words(number));
    else if (number)
        give_verdict(trial, GRADE_CRASH, "it dies of signal %d", number);
    else if (execution->ending == ENDED_BY_OUTPUT)
        give_verdict(trial, GRADE_ENDLESS_OUTPUT, "it prints over %d KiB%s",
                     (on_errors ? ERRORS_LIMIT : OUTPUT_LIMIT) >> 10,
                     on_errors ? " on standard error" : "");
    else if (is_late && execution->output.total > KEPT_BYTES)
        give_verdict(trial, GRADE_ENDLESS_OUTPUT,
                     "it prints far more than an answer, and does not end");
    else if (is_late)
        give_verdict(trial, GRADE_TIMEOUT, "%s",
                     trial->test.timeout_hint ? trial->test.timeout_hint
                                              : "it does not end within the time for a case");
    else if (reported_crash(execution))
        give_verdict(trial, GRADE_CRASH, "it ends with %s", reported_crash(execution));
}

bool judge_refusal(struct trial *trial) {
    const struct span output = capture_start(&trial->execution.output);
    if (mentions(is_blank(output) ? capture_start(&trial->execution.errors) : output, "error"))
        give_verdict(trial, GRADE_GOOD_FILE_REFUSED, "it reports an error, but the file is good");
    return trial->verdict == GRADE_GOOD_FILE_REFUSED;
}
