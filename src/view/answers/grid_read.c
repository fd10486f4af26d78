/* Reading the @grid and @draw comments. */
#include "view/answers/grid.h"

#include <stdlib.h>
#include <string.h>

/* Takes "|" and the next word off a line, and returns that word. */
static struct span take_keyword(struct span *line) {
    if (!line->length || line->at[0] != '|')
        return (struct span){line->at, 0};
    *line = span_after(*line, 1);
    return dlx_span_word(line);
}

bool is_grid_comment(struct span line) {
    const struct span keyword = take_keyword(&line);
    return dlx_span_is(keyword, "@grid") || dlx_span_is(keyword, "@draw");
}

static bool take_prefix(struct span *word, const char *prefix) {
    const size_t length = strlen(prefix);
    if (word->length < length || memcmp(word->at, prefix, length) != 0)
        return false;
    *word = span_after(*word, length);
    return true;
}

/* 0 unless the word is a number up to MAX_GRID_SIDE. */
static uint32_t small_number(struct span word) {
    uint32_t number;
    return dlx_span_number(word, &number) && number <= MAX_GRID_SIDE ? number : 0;
}

static dlx_status read_size(const struct text *text, struct span word, uint32_t *rows,
                            uint32_t *columns) {
    const char *cross = word.length ? memchr(word.at, 'x', word.length) : NULL;
    if (cross) {
        const size_t before = (size_t)(cross - word.at);
        *rows = small_number((struct span){word.at, before});
        *columns = small_number((struct span){cross + 1, word.length - before - 1});
    }
    if (!cross || *rows == 0 || *columns == 0)
        return FAIL_IN_LINE(text, word.at, "expected a size from 1x1 to %dx%d, not '%.*s'",
                            MAX_GRID_SIDE, MAX_GRID_SIDE, QUOTED(word));
    return DLX_OK;
}

static dlx_status read_grid_line(const struct text *text, struct span rest, struct grid *grid) {
    dlx_status status = read_size(text, dlx_span_word(&rest), &grid->rows, &grid->columns);
    grid->box_rows = grid->rows;
    grid->box_columns = grid->columns;
    grid->first = 1;
    for (struct span word; status == DLX_OK && (word = dlx_span_word(&rest)).length;)
        if (take_prefix(&word, "boxes="))
            status = read_size(text, word, &grid->box_rows, &grid->box_columns);
        else if (dlx_span_is(word, "first=0") || dlx_span_is(word, "first=1"))
            grid->first = dlx_span_is(word, "first=1");
        else
            status = FAIL_IN_LINE(text, word.at, "expected boxes=RxC or first=0, not '%.*s'",
                                  QUOTED(word));
    return status;
}

static dlx_status check_pattern(const struct text *text, struct span pattern) {
    if (!pattern.length)
        return FAIL_IN_LINE(text, pattern.at, "@draw needs a pattern, such as p{row}{column}");
    while (pattern.length) {
        if (pattern.at[0] != '{')
            pattern = span_after(pattern, 1);
        else if (!take_prefix(&pattern, "{row}") && !take_prefix(&pattern, "{column}") &&
                 !take_prefix(&pattern, "{text}"))
            return FAIL_IN_LINE(text, pattern.at, "expected {row}, {column} or {text}, not '%.*s'",
                                QUOTED(pattern));
    }
    return DLX_OK;
}

static dlx_status read_setting(const struct text *text, struct span word, const struct grid *grid,
                               struct grid_rule *rule) {
    const struct span whole = word;
    struct mark_part *given = &rule->given;
    if (take_prefix(&word, "shift=")) {
        if (dlx_span_number(word, &rule->shift) && rule->shift < grid->columns)
            return DLX_OK;
        return FAIL_IN_LINE(text, whole.at, "expected a shift from 0 to %u, not '%.*s'",
                            grid->columns - 1, QUOTED(word));
    }
    if (take_prefix(&word, "text=")) {
        given->text = word;
        return DLX_OK;
    }
    const bool is_row = take_prefix(&word, "row=");
    if (!is_row && !take_prefix(&word, "column="))
        return FAIL_IN_LINE(text, word.at,
                            "expected row=N, column=N, shift=N or text=WORD, not '%.*s'",
                            QUOTED(word));
    const uint32_t position = grid_position(grid, word, is_row ? grid->rows : grid->columns);
    if (position == DLX_NONE)
        return FAIL_IN_LINE(text, whole.at, "'%.*s' is not on the %ux%u grid", QUOTED(whole),
                            grid->rows, grid->columns);
    *(is_row ? &given->row : &given->column) = position;
    return DLX_OK;
}

static dlx_status read_draw_line(const struct text *text, struct span rest, struct grid *grid) {
    const struct span line = rest;
    struct grid_rule rule = {.pattern = dlx_span_word(&rest),
                             .given = {DLX_NONE, DLX_NONE, {line.at, 0}}};
    dlx_status status = check_pattern(text, rule.pattern);
    for (struct span word; status == DLX_OK && (word = dlx_span_word(&rest)).length;)
        status = read_setting(text, word, grid, &rule);
    if (status != DLX_OK)
        return status;
    if (!ARRAY_RESERVE(grid->rules, 1) || !(rule.line = dlx_allocate_zeroed(line.length + 1, 1)))
        return DLX_NO_MEMORY;
    memcpy(rule.line, line.at, line.length);
    rule.pattern.at = rule.line + (rule.pattern.at - line.at);
    rule.given.text.at = rule.line + (rule.given.text.at - line.at);
    grid->rules.at[grid->rules.count++] = rule;
    return DLX_OK;
}

static dlx_status read_line(const struct text *text, struct grid *grid) {
    struct span rest = dlx_span_trim(text->line);
    if (!is_grid_comment(rest))
        return DLX_OK;
    const struct span keyword = take_keyword(&rest);
    if (dlx_span_is(keyword, "@grid"))
        return grid->rows ? FAIL_IN_LINE(text, keyword.at, "a second @grid line")
                          : read_grid_line(text, rest, grid);
    if (!grid->rows)
        return FAIL_IN_LINE(text, keyword.at, "@draw needs a line such as '| @grid 9x9' before it");
    if (grid->rules.count == MAX_GRID_RULES)
        return FAIL_IN_LINE(text, keyword.at, "more than %d @draw lines", MAX_GRID_RULES);
    return read_draw_line(text, rest, grid);
}

static dlx_status finish(struct grid *grid, struct fault *fault) {
    if (dlx_option_count(grid->matrix) && !grid_shows_something(grid))
        return FAIL_AT(fault, 0, 0, "no @draw line puts any option in a cell of the grid");
    grid->cells = dlx_allocate((size_t)grid->rows * grid->columns, sizeof *grid->cells);
    return grid->cells ? DLX_OK : DLX_NO_MEMORY;
}

dlx_status grid_read(struct span text, const dlx_matrix *matrix, struct grid **grid,
                     struct fault *fault) {
    struct grid *read = dlx_allocate_zeroed(1, sizeof *read);
    *grid = NULL;
    if (!read)
        return DLX_NO_MEMORY;
    read->matrix = matrix;
    struct text lines;
    dlx_status status = OPEN_TEXT(&lines, text, fault);
    while (status == DLX_OK && dlx_text_next_line(&lines))
        status = read_line(&lines, read);
    dlx_text_close(&lines);
    if (status == DLX_OK && read->rows)
        status = finish(read, fault);
    if (status == DLX_OK && read->rows)
        *grid = read;
    else
        grid_free(read);
    return status;
}

void grid_free(struct grid *grid) {
    if (!grid)
        return;
    for (size_t k = 0; k < grid->rules.count; k++)
        free(grid->rules.at[k].line);
    free(grid->rules.at);
    free(grid->cells);
    free(grid);
}
