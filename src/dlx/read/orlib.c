/* Set partitioning as J. E. Beasley's OR-Library writes it: the numbers of items and of options,
 * then for each option its cost, its size and its items, numbered from 1. Line ends mean nothing.
 */
#include "dlx/read/reader.h"

struct numbers {
    struct reader *reader;
    struct span rest; /* of the current line */
    struct span word;
    uint32_t option; /* from 1; 0 before the first */
};

static bool next_word(struct numbers *numbers) {
    struct text *text = &numbers->reader->text;
    while (!(numbers->word = dlx_span_word(&numbers->rest)).length) {
        if (!dlx_text_next_line(text))
            return false;
        numbers->rest = dlx_span_trim(text->line);
        if (dlx_starts_comment(numbers->rest) || dlx_span_starts_like(numbers->rest, "|"))
            numbers->rest.length = 0;
    }
    return true;
}

static dlx_status expect_word(struct numbers *numbers, const char *what) {
    if (next_word(numbers))
        return DLX_OK;
    struct fault *fault = &numbers->reader->fault;
    return numbers->option
               ? FAIL_AT(fault, 0, 0, "the file ends before %s of option %u", what, numbers->option)
               : FAIL_AT(fault, 0, 0, "the file ends before %s", what);
}

static dlx_status read_number(struct numbers *numbers, const char *what, uint32_t least,
                              uint32_t greatest, uint32_t *number) {
    const dlx_status status = expect_word(numbers, what);
    if (status != DLX_OK ||
        (dlx_span_number(numbers->word, number) && *number >= least && *number <= greatest))
        return status;
    return FAIL_IN_LINE(&numbers->reader->text, numbers->word.at,
                        "'%.*s' should be %s, from %u to %u", QUOTED(numbers->word), what, least,
                        greatest);
}

static dlx_status read_option(struct numbers *numbers, uint32_t items) {
    struct reader *reader = numbers->reader;
    dlx_read_option_begin(reader);
    uint32_t size = 0, item = 0;
    dlx_status status = expect_word(numbers, "the cost");
    if (status == DLX_OK)
        status = dlx_read_cost(reader, numbers->word);
    if (status == DLX_OK)
        status = read_number(numbers, "the size", 0, items, &size);
    for (uint32_t k = 0; status == DLX_OK && k < size; k++) {
        status = read_number(numbers, "an item", 1, items, &item);
        if (status == DLX_OK)
            status = dlx_read_entry(reader, item - 1, (struct span){0}, numbers->word.at);
    }
    return status == DLX_OK ? dlx_read_option_end(reader, (struct span){0}) : status;
}

dlx_status dlx_read_orlib(struct reader *reader) {
    struct numbers numbers = {reader, .rest = dlx_span_of("")};
    uint32_t items = 0, options = 0;
    dlx_status status = read_number(&numbers, "the number of items", 1, DLX_MAX_ITEMS, &items);
    if (status == DLX_OK)
        status = read_number(&numbers, "the number of options", 0, DLX_MAX_OPTIONS, &options);
    /* An item that can be in no option is no reason to refuse, but millions of them are a slip. */
    if (status == DLX_OK && items > reader->text.all.length * 8)
        return FAIL_IN_LINE(&reader->text, reader->text.line.at,
                            "the file is far too short for %u items", items);
    for (uint32_t item = 0; status == DLX_OK && item < items; item++)
        status = dlx_read_numbered_item(reader, "", numbers.word.at);
    for (numbers.option = 1; status == DLX_OK && numbers.option <= options; numbers.option++)
        status = read_option(&numbers, items);
    if (status == DLX_OK && next_word(&numbers))
        return FAIL_IN_LINE(&reader->text, numbers.word.at,
                            "'%.*s' follows option %u, which the file says is its last",
                            QUOTED(numbers.word), options);
    return status;
}
