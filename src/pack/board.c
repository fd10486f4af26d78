#include "pack/board.h"

#include "base/bit_words.h"

#include <string.h>

struct board board_rectangle(uint32_t rows, uint32_t columns) {
    struct board board = {.rows = rows, .columns = columns};
    for (uint32_t row = 0; row < rows; row++)
        board.usable[row] = UINT64_MAX >> (MAX_SIDE - columns);
    return board;
}

uint32_t board_area(const struct board *board) {
    uint32_t area = 0;
    for (uint32_t row = 0; row < board->rows; row++)
        area += count_bits(board->usable[row]);
    return area;
}

bool board_has(const struct board *board, struct point point) {
    return (uint32_t)point.row < board->rows && (uint32_t)point.column < board->columns &&
           board->usable[point.row] >> point.column & 1;
}

void picture_of_board(const struct board *board, struct picture *picture) {
    picture->rows = board->rows;
    picture->columns = board->columns;
    for (uint32_t row = 0; row < board->rows; row++) {
        for (uint32_t column = 0; column < board->columns; column++)
            picture->cells[row][column] = board->usable[row] >> column & 1 ? EMPTY_CELL : NO_CELL;
        picture->cells[row][board->columns] = '\0';
    }
}

/* A picture marks its holes either with dots, and may then be indented anyhow, or with spaces. */
static struct span current_row(const struct text *text, bool dotted) {
    const struct span trimmed = dlx_span_trim(text->line);
    if (dotted || !trimmed.length)
        return trimmed;
    return (struct span){text->line.at, (size_t)(trimmed.at - text->line.at) + trimmed.length};
}

/* Checks the characters, and finds the first line and the least offset that have a '#'. */
static dlx_status find_corner(struct text *text, bool dotted, uint32_t *top, size_t *left) {
    while (dlx_text_next_line(text)) {
        const struct span row = current_row(text, dotted);
        for (size_t k = 0; k < row.length; k++)
            if (row.at[k] == '#') {
                *top = *top ? *top : text->line_number;
                *left = k < *left ? k : *left;
            } else if (dotted ? row.at[k] != '.' : !is_space(row.at[k])) {
                return FAIL_IN_LINE(text, row.at + k,
                                    "a board is drawn with '#' for a cell and '.' for a hole");
            }
    }
    return *top ? DLX_OK : FAIL_AT(text->fault, 1, 1, "the board has no cell: draw them with '#'");
}

static bool same_bytes(struct span a, struct span b) {
    return a.length == b.length && memcmp(a.at, b.at, a.length) == 0;
}

/* Refuses a picture whose white space could be either holes or nothing. `left` is where the cells
 * start in a picture without dots. */
static dlx_status check_spacing(struct text *text, bool dotted, size_t left) {
    struct span first_indent = {0};
    size_t first_length = 0;
    uint32_t last_line = 0;
    bool indents_differ = false, lengths_differ = false;
    for (dlx_text_rewind(text); dlx_text_next_line(text);) {
        const struct span row = current_row(text, dotted);
        if (!row.length)
            continue;
        const struct span indent = {text->line.at,
                                    dotted ? (size_t)(row.at - text->line.at) : left};
        if (!last_line) {
            first_indent = indent;
            first_length = row.length;
        } else if (text->line_number > last_line + 1) {
            return FAIL_AT(text->fault, last_line + 1, 1,
                           "a blank line inside the board: draw a row of holes with '.'");
        }
        last_line = text->line_number;
        indents_differ |= !same_bytes(indent, first_indent);
        lengths_differ |= row.length != first_length;
        if (dotted ? indents_differ && lengths_differ
                   : indents_differ || memchr(row.at + left, '\t', row.length - left))
            return FAIL_IN_LINE(text, row.at,
                                "the rows are not lined up: draw every hole with '.'");
    }
    return DLX_OK;
}

/* Whether every second column is empty, as in "# # #". */
static bool is_spaced_out(const struct board *board) {
    uint64_t used = 0;
    for (uint32_t row = 0; row < board->rows; row++)
        used |= board->usable[row];
    return board->columns > 1 && !(used & UINT64_C(0xAAAAAAAAAAAAAAAA));
}

static dlx_status read_rows(struct text *text, struct board *board) {
    const bool dotted = memchr(text->all.at, '.', text->all.length) != NULL;
    uint32_t top = 0;
    size_t left = SIZE_MAX;
    dlx_status status = find_corner(text, dotted, &top, &left);
    if (status == DLX_OK)
        status = check_spacing(text, dotted, left);
    dlx_text_rewind(text);
    while (status == DLX_OK && dlx_text_next_line(text)) {
        const struct span row = current_row(text, dotted);
        for (size_t k = left; k < row.length; k++) {
            if (row.at[k] != '#')
                continue;
            if (text->line_number - top >= MAX_SIDE || k - left >= MAX_SIDE)
                return FAIL_IN_LINE(text, row.at + k, "the board is larger than %dx%d", MAX_SIDE,
                                    MAX_SIDE);
            board->rows = text->line_number - top + 1;
            board->usable[board->rows - 1] |= UINT64_C(1) << (k - left);
            if (k - left >= board->columns)
                board->columns = (uint32_t)(k - left + 1);
        }
    }
    if (status == DLX_OK && !dotted && is_spaced_out(board))
        return FAIL_AT(text->fault, top, 1,
                       "spaces between the cells: take them out, or draw holes with '.'");
    return status;
}

dlx_status board_read(struct span bytes, struct board *board, struct fault *fault) {
    *board = (struct board){0};
    struct text text;
    dlx_status status = OPEN_TEXT(&text, bytes, fault);
    if (status == DLX_OK)
        status = read_rows(&text, board);
    dlx_text_close(&text);
    return status;
}
