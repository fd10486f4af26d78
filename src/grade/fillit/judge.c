/* From what a program printed for a case of the fillit task to a verdict. */
#include "grade/fillit/fillit.h"

#include "grade/fillit/recipe.h"
#include "pack/solve/verify.h"

/* Unlike dlx_span_is, this allows for NUL bytes in the text. */
static bool is_exactly(struct span text, const char *wanted) {
    return text.length == strlen(wanted) && memcmp(text.at, wanted, text.length) == 0;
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
            answer_read(capture_start(&trial->execution.output), &puzzle, NULL, &given, &judgement);
    if (status == DLX_OK)
        status = answer_compare(&given, &right, &puzzle, dialect == DIALECT_01, &judgement);
    puzzle_free(&puzzle);
    if (status == DLX_BAD_INPUT && fault->line)
        give_verdict(trial, verdict_of(judgement.verdict), "%s (line %u, column %u)",
                     fault->message, fault->line, fault->column);
    else if (status == DLX_BAD_INPUT)
        give_verdict(trial, verdict_of(judgement.verdict), "%s", fault->message);
    return status;
}

static bool judge_board(struct trial *trial, enum dialect dialect) {
    const struct capture *capture = &trial->execution.output;
    const struct span output = capture_start(capture);
    const char *wanted = trial->test.answer;
    dlx_status status = DLX_BAD_INPUT;
    if (is_exactly(output, wanted) || judge_refusal(trial))
        return true;
    if (capture_is_cut(capture))
        give_verdict(trial, GRADE_MALFORMED, "malformed: %zu bytes are too many for a board",
                     capture->total);
    else if (is_same_but_for_nuls(output, wanted) ||
             ((status = verify_board(trial, dialect)) == DLX_OK && dialect == DIALECT_42))
        give_verdict(trial, GRADE_WRONG_SPACING, "the board is right, but %s",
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
    const struct span output = capture_start(&trial->execution.output);
    const struct span errors = capture_start(&trial->execution.errors);
    const char *wanted = trial->test.answer, *word = error_word(dialect);
    const struct span said = dlx_span_trim(is_blank(output) ? errors : output);
    /* 01-edu's audit is read off a terminal, where the two streams look the same. */
    if (dialect == DIALECT_42 ? is_exactly(output, wanted) : is_exactly(said, word))
        return;
    if (is_like_a_board(output))
        give_verdict(trial, GRADE_BAD_FILE_ACCEPTED, "it accepts a file with %s", trial->test.flaw);
    else if (!said.length)
        give_verdict(trial, GRADE_WRONG_ERROR, "it prints nothing for a bad file, instead of '%s'",
                     word);
    else if (is_exactly(said, word) && is_blank(output))
        give_verdict(trial, GRADE_WRONG_ERROR, "'%s' goes to standard error, not standard output",
                     word);
    else if (is_exactly(said, word) || is_same_but_for_nuls(output, wanted))
        give_verdict(trial, GRADE_WRONG_ERROR, "it prints '%s', but %s", word,
                     invisible_difference(output, wanted));
    else if (is_exactly(said, error_word(dialect == DIALECT_42 ? DIALECT_01 : DIALECT_42)))
        give_verdict(trial, GRADE_WRONG_ERROR, "it prints the word of --dialect=%s, not '%s'",
                     dialect == DIALECT_42 ? "01" : "42", word);
    else
        give_verdict(trial, GRADE_WRONG_ERROR, "a bad file must get '%s' and nothing else", word);
}

/* What stands for the file in "fillit source_file" or "./fillit <path>". */
static bool is_operand(struct span word) {
    return word.length && !mentions(word, "error") &&
           (word.at[0] == '<' || word.at[0] == '[' || mentions(word, "file"));
}

/* The assignment fixes no words, and gives as its model cp, which says "usage: cp ..." or "missing
 * file operand". The program's name alone shows nothing, since any message may start with it, and
 * nor does a word inside a path, or the "[: too many arguments" of a script's shell. */
static bool is_usage(struct span text) {
    struct span before = dlx_span_of("");
    for (struct span word; (word = dlx_span_word(&text)).length; before = word) {
        if (dlx_span_is(word, "[:") || dlx_span_is(word, "test:"))
            text = span_after(text, span_before(text, '\n').length);
        const struct span outside_path = span_before(word, '/');
        const bool follows_name = mentions(before, "fillit") && before.at[before.length - 1] != ':';
        if (mentions(outside_path, "usage") || mentions(outside_path, "operand") ||
            (mentions(outside_path, "argument") && !mentions(before, "invalid")) ||
            (follows_name && is_operand(word)))
            return true;
    }
    return false;
}

static void judge_usage(struct trial *trial) {
    if (!is_usage(capture_start(&trial->execution.output)) &&
        !is_usage(capture_start(&trial->execution.errors)))
        give_verdict(trial, GRADE_NO_USAGE, "it prints no usage line when given %s",
                     trial->test.call == CALL_NO_FILE ? "no file" : "two files");
}

bool judge_fillit(struct trial *trial, const struct rules *rules) {
    if (trial->test.expectation == EXPECT_ERROR)
        judge_error(trial, rules->dialect);
    if (trial->test.expectation == EXPECT_USAGE)
        judge_usage(trial);
    return trial->test.expectation != EXPECT_ANSWER || judge_board(trial, rules->dialect);
}
