/* Matching an option's items against the @draw lines, and writing the cells that they name. */
#include "view/answers/grid.h"

#include "view/escape.h"

#include <string.h>

uint32_t grid_position(const struct grid *grid, struct span word, uint32_t count) {
    uint32_t number;
    if (word.length == 1 && word.at[0] >= 'a' && word.at[0] <= 'z')
        number = (uint32_t)(word.at[0] - 'a') + 10;
    else if (!dlx_span_number(word, &number))
        return DLX_NONE;
    return number >= grid->first && number - grid->first < count ? number - grid->first : DLX_NONE;
}

static size_t character_length(struct span span) {
    const size_t length = span.length ? dlx_span_character(span) : 0;
    return length || !span.length ? length : 1;
}

static bool is_wildcard(char byte) {
    return byte == '{' || byte == '*' || byte == '?';
}

/* How much of `name` a field takes, given the pattern that follows it. Nothing is ever tried
 * twice, so matching takes linear time. */
static size_t field_length(struct span name, struct span following, bool is_number) {
    if (following.length && is_wildcard(following.at[0]))
        return character_length(name);
    size_t length = character_length(name);
    while (length < name.length && (!following.length || name.at[length] != following.at[0]) &&
           (!is_number || is_digit(name.at[length])))
        length++;
    return length;
}

static bool matches(const struct grid *grid, struct span pattern, struct span name,
                    struct mark_part *part) {
    while (pattern.length && name.length) {
        const char symbol = pattern.at[0];
        if (!is_wildcard(symbol) && symbol != name.at[0])
            return false;
        /* The reader lets only {row}, {column} and {text} through. */
        const int field = symbol == '{' ? pattern.at[1] : 0;
        pattern = span_after(pattern, field == 'r' ? 5 : field == 'c' ? 8 : field == 't' ? 6 : 1);
        const size_t length = !is_wildcard(symbol) ? 1
                              : symbol == '?'
                                  ? character_length(name)
                                  : field_length(name, pattern, field == 'r' || field == 'c');
        const struct span taken = {name.at, length};
        name = span_after(name, length);
        if (field == 't')
            part->text = taken;
        if (field == 'r' && (part->row = grid_position(grid, taken, grid->rows)) == DLX_NONE)
            return false;
        if (field == 'c' && (part->column = grid_position(grid, taken, grid->columns)) == DLX_NONE)
            return false;
    }
    return !pattern.length && !name.length;
}

static void set_text(struct mark *mark, struct span text) {
    size_t length = 0;
    while (length < text.length && length + character_length(span_after(text, length)) < MARK_BYTES)
        length += character_length(span_after(text, length));
    if (length)
        memcpy(mark->text, text.at, length);
    mark->text[length] = '\0';
}

/* What an item, perhaps with a colour, says by the first rule that it matches. */
static struct mark mark_of_item(const struct grid *grid, uint32_t item, const char *colour) {
    struct phrase entry;
    phrase_clear(&entry);
    say(&entry, "%s%s%s", dlx_item_name(grid->matrix, item), colour ? ":" : "",
        colour ? colour : "");
    for (size_t k = 0; k < grid->rules.count; k++) {
        struct mark_part part = grid->rules.at[k].given;
        if (matches(grid, grid->rules.at[k].pattern, dlx_span_of(entry.text), &part)) {
            struct mark mark = {part.row, part.column, ""};
            if (mark.column != DLX_NONE &&
                (mark.column += grid->rules.at[k].shift) >= grid->columns)
                continue;
            set_text(&mark, part.text);
            return mark;
        }
    }
    return (struct mark){DLX_NONE, DLX_NONE, ""};
}

static struct mark mark_of_entry(const struct grid *grid, uint32_t option, uint32_t index) {
    return mark_of_item(grid, dlx_option_item(grid->matrix, option, index),
                        dlx_option_colour(grid->matrix, option, index));
}

uint32_t grid_cell_of_item(const struct grid *grid, uint32_t item) {
    const struct mark mark = mark_of_item(grid, item, NULL);
    const uint32_t row = grid->rows == 1 ? 0 : mark.row;
    return row == DLX_NONE || mark.column == DLX_NONE ? DLX_NONE
                                                      : row * grid->columns + mark.column;
}

/* The row, column and text that an option's items lend to those of them that lack one. */
static struct mark shared_part(const struct grid *grid, uint32_t option) {
    struct mark shared = {grid->rows == 1 ? 0 : DLX_NONE, grid->columns == 1 ? 0 : DLX_NONE, ""};
    for (uint32_t k = 0; k < dlx_option_size(grid->matrix, option); k++) {
        const struct mark mark = mark_of_entry(grid, option, k);
        if (shared.row == DLX_NONE && mark.column == DLX_NONE)
            shared.row = mark.row;
        if (!*shared.text)
            memcpy(shared.text, mark.text, MARK_BYTES);
    }
    if (!*shared.text) {
        const struct subject subject = plain_subject(grid->matrix);
        struct phrase label;
        set_text(&shared, dlx_span_of(label_of(&subject, option, &label)));
    }
    return shared;
}

typedef void mark_visitor(void *user, const struct mark *mark);

static void each_mark(const struct grid *grid, uint32_t option, mark_visitor *visit, void *user) {
    const struct mark shared = shared_part(grid, option);
    for (uint32_t k = 0; k < dlx_option_size(grid->matrix, option); k++) {
        struct mark mark = mark_of_entry(grid, option, k);
        if (mark.row == DLX_NONE && mark.column == DLX_NONE)
            continue;
        mark.row = mark.row == DLX_NONE ? shared.row : mark.row;
        mark.column = mark.column == DLX_NONE ? shared.column : mark.column;
        if (!*mark.text)
            memcpy(mark.text, shared.text, MARK_BYTES);
        if (mark.row != DLX_NONE && mark.column != DLX_NONE)
            visit(user, &mark);
    }
}

static void notice_mark(void *user, const struct mark *mark) {
    (void)mark;
    *(bool *)user = true;
}

bool grid_shows_something(const struct grid *grid) {
    bool seen = false;
    for (uint32_t option = 0; !seen && option < dlx_option_count(grid->matrix); option++)
        each_mark(grid, option, notice_mark, &seen);
    return seen;
}

struct sheet {
    struct grid *grid;
    size_t width; /* of the widest text */
};

static void place_mark(void *user, const struct mark *mark) {
    struct sheet *sheet = user;
    const size_t width = plain_width(mark->text);
    sheet->grid->cells[mark->row * sheet->grid->columns + mark->column] = *mark;
    sheet->width = width > sheet->width ? width : sheet->width;
}

static void write_rule(FILE *out, const struct sheet *sheet) {
    for (uint32_t column = 0; column < sheet->grid->columns; column++) {
        fputs(!column ? "" : column % sheet->grid->box_columns ? "-" : "-+-", out);
        for (size_t k = 0; k < sheet->width; k++)
            putc('-', out);
    }
    putc('\n', out);
}

static void write_row(FILE *out, const struct sheet *sheet, uint32_t row) {
    for (uint32_t column = 0; column < sheet->grid->columns; column++) {
        const char *text = sheet->grid->cells[row * sheet->grid->columns + column].text;
        text = *text ? text : ".";
        fputs(!column ? "" : column % sheet->grid->box_columns ? " " : " | ", out);
        fprintf(out, "%*s", (int)(sheet->width - plain_width(text)), "");
        put_plain(out, text);
    }
    putc('\n', out);
}

void write_grid(FILE *out, struct grid *grid, struct selection solution) {
    struct sheet sheet = {grid, 1};
    memset(grid->cells, 0, (size_t)grid->rows * grid->columns * sizeof *grid->cells);
    for (uint32_t k = 0; k < solution.count; k++)
        each_mark(grid, solution.options[k], place_mark, &sheet);
    for (uint32_t row = 0; row < grid->rows; row++) {
        if (row && row % grid->box_rows == 0)
            write_rule(out, &sheet);
        write_row(out, &sheet, row);
    }
}

void write_own_grid_comments(const struct subject *subject, FILE *out) {
    const struct grid *grid = subject->grid;
    fprintf(out, "| @grid %ux%u", grid->rows, grid->columns);
    if (grid->box_rows != grid->rows || grid->box_columns != grid->columns)
        fprintf(out, " boxes=%ux%u", grid->box_rows, grid->box_columns);
    fputs(grid->first ? "\n" : " first=0\n", out);
    for (size_t k = 0; k < grid->rules.count; k++) {
        fputs("| @draw ", out);
        put_plain(out, grid->rules.at[k].pattern.at); /* and the rest of its line */
        putc('\n', out);
    }
}

static void put_json_mark(void *user, const struct mark *mark) {
    struct json *json = user;
    json_list(json, NULL);
    json_number(json, NULL, mark->row);
    json_number(json, NULL, mark->column);
    json_string(json, NULL, mark->text);
    json_end(json);
}

void write_json_grid(FILE *out, const struct grid *grid) {
    struct json json = {.out = out};
    json_object(&json, NULL);
    json_number(&json, "rows", grid->rows);
    json_number(&json, "columns", grid->columns);
    json_number(&json, "first", grid->first);
    json_pair(&json, "boxes", grid->box_rows, grid->box_columns);
    json_list(&json, "marks");
    for (uint32_t option = 0; option < dlx_option_count(grid->matrix); option++) {
        json_list(&json, NULL);
        each_mark(grid, option, put_json_mark, &json);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}
