/* dlx_read: checks the limits, has the text read, and reports what came of it. */
#include "base/fields.h"
#include "dlx/read/guess.h"

static dlx_status check_line_lengths(struct text *text) {
    while (text->all.length > DLX_MAX_LINE_BYTES && dlx_text_next_line(text))
        if (text->line.length > DLX_MAX_LINE_BYTES) {
            dlx_text_fault(text, text->line.at, "the line is longer than %d MiB",
                           DLX_MAX_LINE_BYTES >> 20);
            return DLX_TOO_LARGE;
        }
    return DLX_OK;
}

struct listener {
    dlx_reporter *report;
    void *user;
};

static void tell(struct listener listener, dlx_diagnostic diagnostic) {
    listener.report(listener.user, &diagnostic);
}

static void report_failure(struct text *text, const struct reading *reading,
                           struct listener listener) {
    struct fault fault = reading->reader.fault;
    dlx_diagnostic error = {true, .message = fault.message};
    const char *foreign = reading->status == DLX_BAD_INPUT ? dlx_foreign_format(text) : NULL;
    if (foreign) {
        dlx_fault_at(&fault, 0, 0, "this looks like %s, which dlx does not read", foreign);
    } else {
        error.guessed_format = reading->looks_like_matrix;
        if (reading->status == DLX_BAD_INPUT) {
            error.taken_for = reading->format;
            error.suggested = dlx_suggest_format(text, reading);
        }
    }
    error.line = fault.line;
    error.column = fault.column;
    tell(listener, error);
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static bool is_unused(const dlx_matrix *matrix, uint32_t item) {
    for (uint32_t k = 0; k < entry_count(matrix); k++)
        if (matrix->entries.at[k].item == item)
            return false;
    return true;
}

/* What is valid, but may well not be what was meant. */
static void report_doubts(struct text *text, const struct reading *reading,
                          struct listener listener) {
    const dlx_matrix *matrix = reading->reader.matrix;
    const struct span first = dlx_span_of(dlx_item_name(matrix, 0));
    struct fault fault;
    dlx_diagnostic warning = {.message = fault.message, .taken_for = reading->format};
    const char *foreign = row_count(matrix) ? NULL : dlx_foreign_format(text);
    if (reading->valid_both_ways) {
        warning.guessed_format = true;
        warning.suggested = DLX_FORMAT_MATRIX;
        warning.message = "this looks like a 0/1 matrix, but it is valid DLX and was read as such";
    } else if (foreign) {
        dlx_fault_at(&fault, 0, 0,
                     "read as a line of items with no options, but it looks like %s, which dlx "
                     "does not read",
                     foreign);
    } else if (!row_count(matrix)) {
        dlx_fault_at(&fault, 0, 0, "read as %s with %zu item%s, '%.*s'%s, and no options",
                     reading->format == DLX_FORMAT_DLX ? "DLX" : "a 0/1 matrix",
                     matrix->items.count, plural(matrix->items.count), QUOTED(first),
                     matrix->items.count > 1 ? " and so on" : "");
    } else if (dlx_starts_comment(first) && is_unused(matrix, 0)) {
        dlx_fault_at(&fault, 0, 0,
                     "the line that starts with '%.*s' was read as the items, since it is valid as "
                     "such; if it is a comment, start it with '|'",
                     QUOTED(first));
    } else {
        return;
    }
    tell(listener, warning);
}

static void report_success(const struct reading *reading, struct listener listener) {
    const struct reader *reader = &reading->reader;
    dlx_diagnostic note = {.message = reader->note, .note = true, .taken_for = reading->format};
    if (reader->note)
        tell(listener, note);
    if (reader->text.was_windows_1252) {
        note.message = "this is not UTF-8, so it was read as Windows-1252";
        tell(listener, note);
    }
    if (reading->size.line) {
        const size_t rows = row_count(reader->matrix), columns = reader->matrix->items.count;
        struct fault fault;
        dlx_fault_at(&fault, 0, 0,
                     "read as a size line, and then %s with %zu row%s of %zu column%s",
                     reading->format == DLX_FORMAT_DLX ? "DLX" : "a 0/1 matrix", rows, plural(rows),
                     columns, plural(columns));
        note.line = reading->size.line;
        note.column = 1;
        note.message = fault.message;
        tell(listener, note);
    }
    for (size_t k = 0; k < reader->warnings.count; k++)
        tell(listener, (dlx_diagnostic){.line = reader->warnings.at[k].line,
                                        .column = 1,
                                        .message = reader->warnings.at[k].message,
                                        .taken_for = reading->format});
}

static dlx_status open_text(struct text *text, struct span bytes, struct fault *fault) {
    if (bytes.length > DLX_MAX_TEXT_BYTES) {
        dlx_fault_at(fault, 0, 0, "larger than %d MiB", DLX_MAX_TEXT_BYTES >> 20);
        return DLX_TOO_LARGE;
    }
    const dlx_status status = OPEN_TEXT(text, bytes, fault);
    return status == DLX_OK ? check_line_lengths(text) : status;
}

static dlx_status read_text(struct text *text, dlx_format format, const char *cost_column,
                            struct listener listener, dlx_matrix **matrix) {
    struct reading reading;
    dlx_find_hash_labels(text);
    dlx_guess(text, format, cost_column, &reading);
    if (listener.report && reading.status == DLX_OK) {
        if (format == DLX_FORMAT_AUTO)
            report_doubts(text, &reading, listener);
        report_success(&reading, listener);
    } else if (listener.report && reading.status != DLX_NO_MEMORY) {
        report_failure(text, &reading, listener);
    }
    if (reading.status == DLX_OK) {
        *matrix = reading.reader.matrix;
        reading.reader.matrix = NULL;
    }
    dlx_reading_free(&reading);
    return reading.status;
}

static dlx_status read_bytes(struct span bytes, dlx_format format, const char *cost_column,
                             struct listener listener, dlx_matrix **matrix) {
    struct text text = {0};
    struct fault fault;
    dlx_status status = open_text(&text, bytes, &fault);
    if (status == DLX_OK)
        status = read_text(&text, format, cost_column, listener, matrix);
    else if (status != DLX_NO_MEMORY && listener.report)
        tell(listener, (dlx_diagnostic){true, .line = fault.line, .column = fault.column,
                                        .message = fault.message});
    dlx_text_close(&text);
    return status;
}

dlx_status dlx_read(const char *text, size_t length, dlx_format format, dlx_reporter *report,
                    void *user, dlx_matrix **matrix) {
    *matrix = NULL;
    if ((uint32_t)format > DLX_FORMAT_ORLIB)
        return DLX_BAD_ARGUMENT;
    return read_bytes((struct span){text, length}, format, NULL, (struct listener){report, user},
                      matrix);
}

dlx_status dlx_read_with_costs(const char *text, size_t length, const char *column,
                               dlx_reporter *report, void *user, dlx_matrix **matrix) {
    *matrix = NULL;
    if (!column || !*column)
        return DLX_BAD_ARGUMENT;
    return read_bytes((struct span){text, length}, DLX_FORMAT_MATRIX, column,
                      (struct listener){report, user}, matrix);
}
