/* Lists in brackets. Each innermost list is a row, and a key before it is its label:
 *     [[1, 0], [0, 1]]      np.array([[1 0] [0 1]])      {"ann": ["mon", "tue"]} */
#include "base/fields.h"
#include "dlx/read/list_tokens.h"
#include "dlx/read/reader.h"

enum { DEEPEST = 8 };

struct list_reader {
    struct reader *reader;
    bool has_names; /* in its rows, and not 0s and 1s */
    char closers[DEEPEST];
    uint32_t depth;
    uint32_t row_depth; /* 0 until a row has been seen */
    bool past_rows;     /* the list that holds them has ended */
    struct token key;

    /* The innermost list, which is a row unless another opens in it. */
    bool in_row, is_header;
    uint32_t cells, first_line;
    struct token label;
};

bool dlx_looks_like_lists(struct text *text, dlx_format format) {
    struct tokens tokens = dlx_tokens_of(text);
    struct token token = dlx_next_token(&tokens);
    if (token.kind == TOKEN_KEY)
        token = dlx_next_token(&tokens);
    bool is_list = token.kind == TOKEN_OPEN;
    /* In "(0,1) (0,2)" the parentheses belong to names. */
    if (is_list && token.text.at[0] == '(' && format == DLX_FORMAT_SETS)
        is_list = dlx_next_token(&tokens).kind == TOKEN_OPEN;
    dlx_text_rewind(text);
    return is_list;
}

bool dlx_starts_nested_lists(struct text *text) {
    struct tokens tokens = dlx_tokens_of(text);
    const enum token_kind first = dlx_next_token(&tokens).kind,
                          second = dlx_next_token(&tokens).kind;
    dlx_text_rewind(text);
    return first == TOKEN_KEY || second == TOKEN_OPEN || second == TOKEN_KEY;
}

/* Then spaces do not separate them: {New York, Boston} has two names. */
static bool has_commas_between_names(struct text *text) {
    struct tokens tokens = dlx_tokens_of(text);
    for (enum token_kind before = TOKEN_END, kind;
         (kind = dlx_next_token(&tokens).kind) != TOKEN_END; before = kind)
        if (before == TOKEN_WORD && kind == TOKEN_WORD && tokens.after_comma)
            return true;
    return false;
}

/* The result lasts until the next call. */
static dlx_status text_of(struct reader *reader, struct token token, struct span *text) {
    if (!ARRAY_RESERVE(reader->word, token.text.length + 1))
        return DLX_NO_MEMORY;
    text->at = reader->word.at;
    const char *bad = dlx_unescape(token, reader->word.at, &text->length);
    return bad ? FAIL_IN_LINE(&reader->text, bad, "this escape gives no character for a name")
               : DLX_OK;
}

static dlx_status refuse(const struct list_reader *list, struct token token, const char *reason) {
    return FAIL_IN_LINE(&list->reader->text, token.text.at, "'%.*s' %s", QUOTED(token.text),
                        reason);
}

static dlx_status open_list(struct list_reader *list, struct token token) {
    if (list->in_row && list->cells)
        return refuse(list, token, "starts a list inside a row");
    if (list->depth == DEEPEST)
        return refuse(list, token, "is nested too deeply");
    if (list->past_rows)
        return refuse(list, token,
                      list->has_names && list->depth
                          ? "starts another list of lists: a name such as (0, 1) needs quotes"
                          : "starts another list after the list of rows");
    const char opener = token.text.at[0];
    list->closers[list->depth++] = (char)(opener == '[' ? ']' : opener == '(' ? ')' : '}');
    list->in_row = true;
    list->is_header = false;
    list->cells = 0;
    list->first_line = list->reader->text.line_number;
    list->label = list->key;
    list->key = (struct token){0};
    dlx_read_option_begin(list->reader);
    return DLX_OK;
}

static dlx_status end_row(struct list_reader *list, struct token token) {
    const struct text *text = &list->reader->text;
    const uint32_t columns = dlx_item_count(list->reader->matrix);
    if (list->row_depth && list->depth != list->row_depth)
        return refuse(list, token, "ends a row that is not nested like the first");
    if (!list->has_names && list->depth == 1 && list->first_line != text->line_number)
        return refuse(list, token, "ends a list of several lines: give each row its own brackets");
    if (!list->has_names && list->cells < columns)
        return FAIL_IN_LINE(text, token.text.at, "this row ends after %u of the %u columns",
                            list->cells, columns);
    list->row_depth = list->depth;
    struct span label;
    const dlx_status status = text_of(list->reader, list->label, &label);
    return status != DLX_OK || list->is_header ? status : dlx_read_option_end(list->reader, label);
}

static dlx_status close_list(struct list_reader *list, struct token token) {
    if (!list->depth || list->closers[list->depth - 1] != token.text.at[0])
        return refuse(list, token, "does not match an open bracket");
    const dlx_status status = list->in_row ? end_row(list, token) : DLX_OK;
    list->past_rows = !list->in_row;
    list->in_row = false;
    list->depth--;
    return status;
}

/* '0', '1', or 0 for anything else. NumPy 2 writes np.True_. */
static char digit_of(struct span cell) {
    char digit;
    if (cell.length > 4 && dlx_span_starts_like(cell, "np.") && cell.at[cell.length - 1] == '_')
        cell = (struct span){cell.at + 3, cell.length - 4};
    if (dlx_is_bit(cell, '0') || dlx_is_bit(cell, '1'))
        return cell.at[0];
    return (char)(dlx_is_truth(cell, &digit) ? digit : 0);
}

static dlx_status read_cell(struct list_reader *list, struct token token, struct span text) {
    struct reader *reader = list->reader;
    const char *where = token.text.at, digit = digit_of(token.text);
    const uint32_t column = list->cells - 1;
    const bool is_first_row = !list->row_depth;
    list->is_header |= is_first_row && column == 0 && token.quoted && !digit;
    if (list->is_header && digit && !token.quoted)
        return refuse(list, token,
                      "follows a name: a header holds only names, and a label is a key, as in "
                      "{\"Al\": [1, 0]}");
    if (list->is_header)
        return dlx_read_heading(reader, text, true, where);
    if (!digit)
        return refuse(list, token, "is neither 0 nor 1");
    if (!is_first_row && column == dlx_item_count(reader->matrix))
        return FAIL_IN_LINE(&reader->text, where, "this row is longer than the first, of %u",
                            column);
    const dlx_status status = is_first_row ? dlx_read_numbered_item(reader, "c", where) : DLX_OK;
    return status == DLX_OK && digit == '1'
               ? dlx_read_entry(reader, column, (struct span){0}, where)
               : status;
}

static dlx_status read_word(struct list_reader *list, struct token token) {
    if (!token.quoted && dlx_span_is(token.text, "..."))
        return refuse(list, token, "stands for cells that NumPy left out: save it with savetxt");
    if (!list->in_row)
        return refuse(list, token, "is outside any row");
    list->cells++;
    struct span text;
    const dlx_status status = text_of(list->reader, token, &text);
    if (status != DLX_OK || !list->has_names)
        return status == DLX_OK ? read_cell(list, token, text) : status;
    if (!token.quoted &&
        (dlx_span_is(text, "null") || dlx_span_is(text, "None") || dlx_span_is(text, "NaN")))
        return refuse(list, token, "is a missing value: if it is a name, put it in quotes");
    if (!token.quoted && memchr(text.at, ' ', text.length))
        list->reader->note = "commas, and not spaces, were taken to separate the items";
    return dlx_read_member(list->reader, text, token.text.at);
}

static dlx_status read_token(struct list_reader *list, struct token token) {
    struct span label;
    if (list->key.text.at && token.kind != TOKEN_OPEN)
        return refuse(list, token, "follows a key, where a list should: each option is one list");
    switch (token.kind) {
    case TOKEN_OPEN:
        return open_list(list, token);
    case TOKEN_CLOSE:
        return close_list(list, token);
    case TOKEN_WORD:
        return read_word(list, token);
    case TOKEN_KEY:
        list->key = token;
        return text_of(list->reader, token, &label); /* to report a fault on its own line */
    case TOKEN_SEMICOLON:
        return list->in_row ? refuse(list, token, "is inside a row: give each row its own brackets")
                            : DLX_OK;
    default:
        return refuse(list, token, "is not closed, or is out of place");
    }
}

dlx_status dlx_read_lists(struct reader *reader, dlx_format format) {
    struct list_reader list = {reader, .has_names = format == DLX_FORMAT_SETS};
    const bool joins_words = list.has_names && has_commas_between_names(&reader->text);
    struct tokens tokens = dlx_tokens_of(&reader->text);
    tokens.joins_words = joins_words;
    for (struct token token; (token = dlx_next_token(&tokens)).kind != TOKEN_END;) {
        const dlx_status status = read_token(&list, token);
        if (status != DLX_OK)
            return status;
    }
    const struct text *text = &reader->text;
    if (list.depth)
        return FAIL_IN_LINE(text, text->line.at + text->line.length, "the file ends before a '%c'",
                            list.closers[list.depth - 1]);
    if (!reader->matrix->items.count)
        return FAIL_AT(&reader->fault, 0, 0, "empty lists: the file has no problem in it");
    return DLX_OK;
}
