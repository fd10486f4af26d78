/* The order of the attempts is a promise: a text that is valid as plain DLX, or else as a plain 0/1
 * matrix, is read as that. Only then come lists, other comments, True and False, and size lines. */
#include "dlx/read/guess.h"

#include "dlx/read/marks.h"
#include "dlx/read/zero_one_layout.h"
#include "dlx/read/zero_one_rewrite.h"

#include <stdlib.h>

struct guess {
    struct text text;
    dlx_format format; /* as the caller named it */
    const char *cost_column;
    struct size_line size;
    struct reading *best;
};

void dlx_reading_free(struct reading *reading) {
    struct reader *reader = &reading->reader;
    dlx_matrix_free(reader->matrix);
    free(reader->warnings.at);
    free(reader->labelled_items.at);
    free(reader->spelling.at);
    free(reader->row_costs.at);
    free(reader->word.at);
    free(reader->copy);
}

/* False when memory runs out. */
static bool begin(const struct guess *guess, dlx_format format, struct reading *reading) {
    *reading = (struct reading){DLX_NO_MEMORY, .format = format, .size = guess->size};
    struct reader *reader = &reading->reader;
    reader->text = guess->text;
    reader->text.fault = &reader->fault;
    dlx_text_rewind(&reader->text);
    reader->cost_column = guess->cost_column;
    reader->matrix = dlx_matrix_new();
    return reader->matrix != NULL;
}

static void check_size(struct reading *reading) {
    const dlx_matrix *matrix = reading->reader.matrix;
    if (reading->status != DLX_OK || !reading->size.line || dlx_size_agrees(reading->size, matrix))
        return;
    reading->status = FAIL_AT(&reading->reader.fault, reading->size.line, 1,
                              "if this line gives the size, it is wrong: %zu row%s of %u column%s "
                              "follow it",
                              row_count(matrix), row_count(matrix) == 1 ? "" : "s",
                              dlx_item_count(matrix), dlx_item_count(matrix) == 1 ? "" : "s");
    reading->reach = UINT32_MAX;
}

static void replace_best(const struct guess *guess, const struct reading *reading) {
    dlx_reading_free(guess->best);
    memcpy(guess->best, reading, sizeof *reading);
}

/* Keeps the reading if it is the best so far, and otherwise frees it. */
static void offer(const struct guess *guess, struct reading *reading) {
    reading->reach = reading->reader.fault.line;
    check_size(reading);
    /* Any line passes for a line of items, so as DLX a text has got nowhere without an option. */
    if (reading->format == DLX_FORMAT_DLX && guess->best->format == DLX_FORMAT_MATRIX &&
        reading->status == DLX_BAD_INPUT && !row_count(reading->reader.matrix))
        reading->reach = 0;
    /* "1" or "1 1" is more likely a row than a size. */
    if (guess->size.first == 1 && guess->size.second <= 1)
        reading->reach = 0;
    if (reading->status != DLX_BAD_INPUT || reading->reach > guess->best->reach)
        replace_best(guess, reading);
    else
        dlx_reading_free(reading);
}

static bool is_settled(const struct guess *guess) {
    return guess->best->status != DLX_BAD_INPUT;
}

static void read_as(const struct guess *guess, dlx_format format, struct reading *reading) {
    if (!begin(guess, format, reading))
        return;
    struct reader *reader = &reading->reader;
    reading->status = format == DLX_FORMAT_MATRIX  ? dlx_read_zero_one(reader)
                      : format == DLX_FORMAT_SETS  ? dlx_read_sets(reader)
                      : format == DLX_FORMAT_ORLIB ? dlx_read_orlib(reader)
                                                   : dlx_read_knuth(reader);
    reading->reach = reader->fault.line;
}

/* Valid DLX is DLX, but that is worth a warning if it is a valid matrix too. */
static void try_plain(struct guess *guess) {
    struct reading *best = guess->best, matrix;
    read_as(guess, guess->format == DLX_FORMAT_AUTO ? DLX_FORMAT_DLX : guess->format, best);
    if (guess->format != DLX_FORMAT_AUTO || (best->status != DLX_OK && is_settled(guess)) ||
        !dlx_looks_like_zero_one(&guess->text))
        return;
    read_as(guess, DLX_FORMAT_MATRIX, &matrix);
    if (best->status == DLX_OK && matrix.status != DLX_NO_MEMORY) {
        best->valid_both_ways = matrix.status == DLX_OK;
        dlx_reading_free(&matrix);
    } else {
        replace_best(guess, &matrix);
    }
    best->looks_like_matrix = true;
}

/* Lists on one line can be valid DLX, as a line of items with no options, which nobody means. */
static void try_lists(struct guess *guess) {
    const struct reading *best = guess->best;
    const bool is_only_items =
        best->status == DLX_OK && best->format == DLX_FORMAT_DLX && !row_count(best->reader.matrix);
    if ((is_settled(guess) && !is_only_items) || guess->cost_column ||
        !dlx_looks_like_lists(&guess->text, DLX_FORMAT_MATRIX))
        return;
    struct reading lists;
    if (begin(guess, DLX_FORMAT_MATRIX, &lists))
        lists.status = dlx_read_lists(&lists.reader, DLX_FORMAT_MATRIX);
    /* A DLX file whose names have brackets is known by its first option, or by lists that do not
     * nest. */
    const bool is_dlx = best->format == DLX_FORMAT_DLX &&
                        (row_count(best->reader.matrix) ||
                         (is_only_items && !dlx_starts_nested_lists(&guess->text)));
    lists.reach = UINT32_MAX;
    check_size(&lists);
    if (lists.status == DLX_BAD_INPUT && is_dlx)
        dlx_reading_free(&lists);
    else
        replace_best(guess, &lists);
}

static void try_simplified_matrix(const struct guess *guess) {
    struct reading reading;
    if (begin(guess, DLX_FORMAT_MATRIX, &reading))
        reading.status = dlx_simplify_table(&reading.reader);
    if (reading.status == DLX_OK) {
        reading.looks_like_matrix =
            guess->format == DLX_FORMAT_AUTO && (dlx_looks_like_zero_one(&reading.reader.text) ||
                                                 (!row_count(guess->best->reader.matrix) &&
                                                  dlx_looks_like_marks(&reading.reader.text)));
        if (guess->format == DLX_FORMAT_AUTO && !reading.looks_like_matrix) {
            dlx_reading_free(&reading);
            return;
        }
        reading.status = dlx_read_zero_one(&reading.reader);
    }
    /* A guess that the file is a matrix beats a fault in it as DLX on the same line. */
    if (guess->best->format == DLX_FORMAT_DLX && guess->best->reach == reading.reader.fault.line)
        guess->best->reach = 0;
    offer(guess, &reading);
}

/* Whether the line of items was read, starts with '#', and no option used it. */
static bool items_may_be_comment(const struct reading *reading) {
    const dlx_matrix *matrix = reading->reader.matrix;
    return reading->status == DLX_BAD_INPUT && !row_count(matrix) &&
           (!matrix->items.count || dlx_item_name(matrix, 0)[0] == '#');
}

static void try_commented_dlx(const struct guess *guess) {
    for (enum comments comments = PLAIN_COMMENTS; comments <= LEADING_COMMENTS; comments++) {
        struct reading reading;
        if (begin(guess, DLX_FORMAT_DLX, &reading)) {
            reading.reader.comments = comments;
            reading.status = dlx_read_knuth(&reading.reader);
        }
        if (comments == LEADING_COMMENTS)
            reading.reader.note = "the first lines that start with '#' were taken for comments";
        const bool goes_on = items_may_be_comment(&reading);
        /* If every option passed for a comment, the text is something else. */
        if (reading.status == DLX_OK && !row_count(reading.reader.matrix))
            dlx_reading_free(&reading);
        else
            offer(guess, &reading);
        if (!goes_on)
            return;
    }
}

static void try_leniently(struct guess *guess) {
    if (guess->format != DLX_FORMAT_DLX)
        try_lists(guess);
    if (!is_settled(guess) && guess->format != DLX_FORMAT_DLX)
        try_simplified_matrix(guess);
    if (!is_settled(guess) && guess->format != DLX_FORMAT_MATRIX)
        try_commented_dlx(guess);
}

void dlx_guess(const struct text *text, dlx_format format, const char *cost_column,
               struct reading *best) {
    struct guess guess = {*text, format, cost_column, .best = best};
    const bool may_be_matrix = format == DLX_FORMAT_AUTO || format == DLX_FORMAT_MATRIX;
    if (may_be_matrix && !cost_column && dlx_is_matrix_market(&guess.text)) {
        if (begin(&guess, DLX_FORMAT_MATRIX, best))
            best->status = dlx_read_matrix_market(&best->reader);
        return;
    }
    try_plain(&guess);
    if (format == DLX_FORMAT_SETS || format == DLX_FORMAT_ORLIB)
        return;
    try_leniently(&guess);
    if (is_settled(&guess))
        return;
    guess.size = dlx_find_size_line(&guess.text);
    dlx_text_start_here(&guess.text);
    if (guess.size.line)
        try_leniently(&guess);
}

static bool is_valid_as(const struct text *text, dlx_format format) {
    struct reading reading;
    read_as(&(struct guess){.text = *text}, format, &reading);
    const bool is_valid = reading.status == DLX_OK && row_count(reading.reader.matrix) > 1;
    dlx_reading_free(&reading);
    return is_valid;
}

dlx_format dlx_suggest_format(const struct text *text, const struct reading *failed) {
    struct text copy = *text;
    if (failed->reader.cost_column || dlx_is_matrix_market(&copy))
        return DLX_FORMAT_AUTO;
    if (is_valid_as(text, DLX_FORMAT_ORLIB))
        return DLX_FORMAT_ORLIB;
    const dlx_format plain = dlx_looks_like_zero_one(&copy) ? DLX_FORMAT_MATRIX : DLX_FORMAT_DLX;
    if (failed->format != plain && is_valid_as(text, plain))
        return plain;
    /* Nearly anything is valid as sets, so a text that began well as something else is that. */
    const size_t rows = row_count(failed->reader.matrix);
    const bool is_table = failed->format == DLX_FORMAT_MATRIX && failed->reader.has_header &&
                          dlx_looks_like_marks(&copy);
    const bool began_well = is_table || failed->format == DLX_FORMAT_ORLIB ||
                            rows > (failed->format == DLX_FORMAT_MATRIX ? 2 : SAMPLE_ROWS);
    return !began_well && is_valid_as(text, DLX_FORMAT_SETS) ? DLX_FORMAT_SETS : DLX_FORMAT_AUTO;
}
