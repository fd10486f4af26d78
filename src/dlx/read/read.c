/* dlx_read: checks the limits, picks the format, and reports what its reader found. */
#include "dlx/read/read.h"

#include "dlx/read/zero_one_layout.h"

#include <stdlib.h>

static dlx_status check_line_lengths(struct text *text) {
    while (text->all.length > DLX_MAX_LINE_BYTES && dlx_text_next_line(text))
        if (text->line.length > DLX_MAX_LINE_BYTES) {
            dlx_text_fault(text, text->line.at, "the line is longer than %d MiB",
                           DLX_MAX_LINE_BYTES >> 20);
            return DLX_TOO_LARGE;
        }
    return DLX_OK;
}

static dlx_status read_as(struct reader *reader, dlx_format format) {
    dlx_matrix_free(reader->matrix);
    reader->matrix = dlx_matrix_new();
    if (!reader->matrix)
        return DLX_NO_MEMORY;
    reader->dropped_lines.count = 0;
    dlx_text_rewind(&reader->text);
    return format == DLX_FORMAT_MATRIX ? dlx_read_zero_one(reader) : dlx_read_knuth(reader);
}

/* Valid DLX is DLX, but that is worth a warning if it is a valid matrix too. */
static dlx_status read_both_ways(struct reader *reader, bool *ambiguous) {
    const dlx_status status = read_as(reader, DLX_FORMAT_MATRIX);
    *ambiguous = status == DLX_OK;
    return status == DLX_NO_MEMORY ? status : read_as(reader, DLX_FORMAT_DLX);
}

static void report_all(const struct reader *reader, dlx_status status, bool guessed, bool ambiguous,
                       dlx_reporter *report, void *user) {
    const struct fault *fault = &reader->fault;
    if (status == DLX_BAD_INPUT || status == DLX_TOO_LARGE)
        report(user, &(dlx_diagnostic){true, guessed, fault->line, fault->column, fault->message});
    if (status != DLX_OK)
        return;
    if (ambiguous)
        report(user, &(dlx_diagnostic){.guessed_format = true,
                                       .message = "this looks like a 0/1 matrix, but it is valid "
                                                  "DLX and was read as such"});
    for (size_t k = 0; k < reader->dropped_lines.count; k++)
        report(user, &(dlx_diagnostic){false, false, reader->dropped_lines.at[k], 1,
                                       "this option has no primary item, so it is dropped"});
}

dlx_status dlx_read(const char *text, size_t length, dlx_format format, dlx_reporter *report,
                    void *user, dlx_matrix **matrix) {
    *matrix = NULL;
    if (format != DLX_FORMAT_AUTO && format != DLX_FORMAT_DLX && format != DLX_FORMAT_MATRIX)
        return DLX_BAD_ARGUMENT;
    struct reader reader = {0};
    dlx_status status = DLX_TOO_LARGE;
    if (length > DLX_MAX_TEXT_BYTES)
        dlx_fault_at(&reader.fault, 0, 0, "larger than %d MiB", DLX_MAX_TEXT_BYTES >> 20);
    else
        status = OPEN_TEXT(&reader.text, ((struct span){text, length}), &reader.fault);
    if (status == DLX_OK)
        status = check_line_lengths(&reader.text);

    bool guessed = false, ambiguous = false;
    if (status == DLX_OK) {
        status = read_as(&reader, format);
        guessed = format == DLX_FORMAT_AUTO && dlx_looks_like_zero_one(&reader.text);
        if (guessed && status == DLX_OK)
            status = read_both_ways(&reader, &ambiguous);
        else if (guessed && status == DLX_BAD_INPUT)
            status = read_as(&reader, DLX_FORMAT_MATRIX);
    }
    if (report)
        report_all(&reader, status, guessed, ambiguous, report, user);
    if (status == DLX_OK)
        *matrix = reader.matrix;
    else
        dlx_matrix_free(reader.matrix);
    free(reader.dropped_lines.at);
    dlx_text_close(&reader.text);
    return status;
}
