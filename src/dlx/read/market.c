/* A 0/1 matrix in the Matrix Market format, as scipy.io.mmwrite saves one. Its rows are options. */
#include "base/fields.h"
#include "dlx/read/reader.h"

#include <stdlib.h>

struct one {
    uint32_t row, column;
};

struct market {
    bool is_dense, has_values, is_symmetric;
    uint32_t rows, columns;
    uint64_t entries;
    ARRAY(struct one) ones;
};

bool dlx_is_matrix_market(struct text *text) {
    dlx_text_rewind(text);
    return dlx_text_next_line(text) && dlx_span_starts_like(text->line, "%%MatrixMarket");
}

static bool next_line(struct text *text, struct span *rest) {
    while (dlx_text_next_line(text))
        if ((*rest = dlx_span_trim(text->line)).length && rest->at[0] != '%')
            return true;
    return false;
}

/* "%%MatrixMarket matrix coordinate pattern general", and then the sizes. */
static dlx_status read_head(struct market *market, struct text *text) {
    struct span rest = text->line, words[5];
    for (size_t k = 0; k < LENGTH_OF(words); k++)
        words[k] = dlx_span_word(&rest);
    market->is_dense = dlx_span_is_like(words[2], "array");
    market->has_values = !dlx_span_is_like(words[3], "pattern");
    market->is_symmetric = dlx_span_is_like(words[4], "symmetric");
    if (!market->is_symmetric && !dlx_span_is_like(words[4], "general"))
        return FAIL_IN_LINE(text, words[4].at, "a Matrix Market file must be general or symmetric");
    uint32_t entries = 0;
    if (!next_line(text, &rest) || !dlx_span_number(dlx_span_word(&rest), &market->rows) ||
        !dlx_span_number(dlx_span_word(&rest), &market->columns) || !market->columns ||
        (!market->is_dense && !dlx_span_number(dlx_span_word(&rest), &entries)) ||
        (market->is_symmetric && market->rows != market->columns))
        return FAIL_IN_LINE(text, text->line.at, "the sizes of the Matrix Market file belong here");
    if (market->rows > text->all.length || market->columns > text->all.length)
        return FAIL_IN_LINE(text, text->line.at, "the file is far too short for these sizes");
    const uint64_t rows = market->rows;
    market->entries = !market->is_dense      ? entries
                      : market->is_symmetric ? rows * (rows + 1) / 2
                                             : rows * market->columns;
    return DLX_OK;
}

static bool take_index(struct span *rest, uint32_t count, uint32_t *index) {
    return dlx_span_number(dlx_span_word(rest), index) && --*index < count;
}

/* A dense file goes down each column in turn, and from the diagonal if it is symmetric. */
static dlx_status read_entries(struct market *market, struct text *text) {
    struct one place = {0};
    struct span rest;
    for (uint64_t done = 0; done < market->entries; done++) {
        if (!next_line(text, &rest))
            return FAIL_AT(text->fault, 0, 0, "the file has fewer entries than its sizes say");
        if (!market->is_dense && !(take_index(&rest, market->rows, &place.row) &&
                                   take_index(&rest, market->columns, &place.column)))
            return FAIL_IN_LINE(text, text->line.at, "this is no row and column of a %ux%u matrix",
                                market->rows, market->columns);
        const struct span value = dlx_span_trim(rest);
        const bool is_one = market->has_values ? dlx_is_bit(value, '1') : !value.length;
        if (!is_one && !dlx_is_bit(value, '0'))
            return FAIL_IN_LINE(text, value.at, "'%.*s' is neither 0 nor 1", QUOTED(value));
        const struct one mirror = {place.column, place.row};
        const bool has_mirror = market->is_symmetric && place.row != place.column;
        if (is_one &&
            (!ARRAY_PUSH(market->ones, place) || (has_mirror && !ARRAY_PUSH(market->ones, mirror))))
            return DLX_NO_MEMORY;
        if (++place.row == market->rows) {
            place.column++;
            place.row = market->is_symmetric ? place.column : 0;
        }
    }
    return next_line(text, &rest)
               ? FAIL_IN_LINE(text, rest.at, "the file has more entries than its sizes say")
               : DLX_OK;
}

static int compare_ones(const void *left, const void *right) {
    const struct one *one = left, *other = right;
    if (one->row != other->row)
        return one->row < other->row ? -1 : 1;
    return (one->column > other->column) - (one->column < other->column);
}

static dlx_status add_rows(struct market *market, struct reader *reader) {
    const char *where = reader->text.line.at;
    const struct one *ones = market->ones.at;
    dlx_status status = DLX_OK;
    for (uint32_t column = 0; status == DLX_OK && column < market->columns; column++)
        status = dlx_read_numbered_item(reader, "c", where);
    if (ones)
        qsort(market->ones.at, market->ones.count, sizeof *ones, compare_ones);
    for (size_t row = 0, k = 0; status == DLX_OK && row < market->rows; row++) {
        dlx_read_option_begin(reader);
        for (; status == DLX_OK && ones && k < market->ones.count && ones[k].row == row; k++)
            status = dlx_read_entry(reader, ones[k].column, (struct span){0}, where);
        if (status == DLX_OK)
            status = dlx_read_option_end(reader, (struct span){0});
    }
    return status;
}

dlx_status dlx_read_matrix_market(struct reader *reader) {
    struct market market = {0};
    dlx_text_next_line(&reader->text);
    reader->note = "the rows of this Matrix Market file were taken for options";
    dlx_status status = read_head(&market, &reader->text);
    if (status == DLX_OK)
        status = read_entries(&market, &reader->text);
    if (status == DLX_OK)
        status = add_rows(&market, reader);
    free(market.ones.at);
    return status;
}
