/* The dumps that write every 0: the table and the CSV. */
#include "view/dump/formats.h"

#include "base/array.h"
#include "view/escape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TERMINAL_COLUMNS = 100, TALLEST_HEADING = 12 };

/* Sets each item's cell in `row`: NULL for 0, "" for 1, otherwise the colour. */
static void spread_option(const dlx_matrix *matrix, uint32_t option, const char **row) {
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        row[item] = NULL;
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
        const char *colour = dlx_option_colour(matrix, option, k);
        row[dlx_option_item(matrix, option, k)] = colour ? colour : "";
    }
}

/* Without quotes, a row that starts with "# " would read back as a comment. */
static void put_csv_label(FILE *out, const char *label) {
    const char *quote = label[0] == '#' && !strpbrk(label, ",;\"") ? "\"" : "";
    fputs(quote, out);
    put_csv(out, "", label);
    fputs(quote, out);
}

static bool is_too_large(const dlx_matrix *matrix) {
    return (uint64_t)dlx_item_count(matrix) * dlx_option_count(matrix) > MAX_DENSE_CELLS;
}

dlx_status write_csv(FILE *out, const struct dump *dump) {
    const struct subject *subject = dump->subject;
    if (is_too_large(subject->matrix))
        return DLX_TOO_LARGE;
    const dlx_matrix *matrix = subject->matrix;
    const uint32_t items = dlx_item_count(matrix);
    const char **row = dlx_allocate(items, sizeof *row);
    if (!row)
        return DLX_NO_MEMORY;
    const bool with_costs = has_costs(matrix);
    fputs(with_costs ? "option/v2" : "option/v1", out);
    for (uint32_t item = 0; item < items; item++) {
        char buffer[24];
        putc(',', out);
        /* In a heading, '|' would read back as the end of the bounds. */
        const char *name = dlx_item_label(matrix, item);
        put_csv(out, item < dlx_primary_count(matrix) ? bounds_prefix(matrix, item, buffer) : "|",
                strchr(name, '|') ? dlx_item_name(matrix, item) : name);
    }
    fputs(with_costs ? ",cost\n" : "\n", out);
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct phrase label;
        put_csv_label(out, full_label(subject, option, &label));
        spread_option(matrix, option, row);
        for (uint32_t item = 0; item < items; item++) {
            putc(',', out);
            if (row[item] && *row[item])
                put_csv(out, ":", row[item]);
            else
                putc(row[item] ? '1' : '0', out);
        }
        if (with_costs)
            fprintf(out, ",%" PRId64, dlx_option_cost(matrix, option));
        putc('\n', out);
    }
    free(row);
    return DLX_OK;
}

struct table {
    FILE *out;
    const struct subject *subject;
    uint32_t items;
    size_t label_width;
    size_t *widths;
    int cost_width;       /* 0 if there are no costs */
    size_t heading_lines; /* if not 0, the names are written downwards, in this many lines */
};

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static const char *heading_of(const struct table *table, uint32_t item, struct phrase *heading) {
    char buffer[24];
    phrase_clear(heading);
    say(heading, "%s%s", bounds_prefix(table->subject->matrix, item, buffer),
        dlx_item_label(table->subject->matrix, item));
    return heading->text;
}

static bool is_plain_ascii(const char *text) {
    while (*text > ' ' && *text < 0x7F)
        text++;
    return !*text;
}

static void measure(struct table *table) {
    const dlx_matrix *matrix = table->subject->matrix;
    struct phrase phrase;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        if (dlx_has_cost(matrix, option)) {
            const int width = snprintf(NULL, 0, "%4" PRId64, dlx_option_cost(matrix, option));
            table->cost_width = width > table->cost_width ? width : table->cost_width;
        }
        table->label_width =
            larger(table->label_width, plain_width(full_label(table->subject, option, &phrase)));
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            const char *colour = dlx_option_colour(matrix, option, k);
            size_t *width = &table->widths[dlx_option_item(matrix, option, k)];
            *width = larger(*width, colour ? 1 + plain_width(colour) : 1);
        }
    }
    size_t across = table->label_width, tallest = 0;
    bool can_stand = true;
    for (uint32_t item = 0; item < table->items; item++) {
        const size_t width = plain_width(heading_of(table, item, &phrase));
        across += 1 + larger(width, table->widths[item]);
        tallest = larger(tallest, width);
        can_stand &= is_plain_ascii(phrase.text) && width <= TALLEST_HEADING;
    }
    table->heading_lines = across > TERMINAL_COLUMNS && can_stand ? tallest : 0;
    for (uint32_t item = 0; item < table->items; item++)
        table->widths[item] =
            larger(table->widths[item],
                   table->heading_lines ? 1 : plain_width(heading_of(table, item, &phrase)));
}

static bool starts_group(const struct table *table, uint32_t item) {
    return item == 0 ||
           subject_group_of(table->subject, item) != subject_group_of(table->subject, item - 1);
}

static void put_cell(const struct table *table, uint32_t item, const char *prefix,
                     const char *text) {
    const size_t padding = table->widths[item] - strlen(prefix) - plain_width(text);
    fprintf(table->out, "%s %*s%s", starts_group(table, item) ? " |" : "", (int)padding, "",
            prefix);
    put_plain(table->out, text);
}

static void put_headings(const struct table *table) {
    FILE *out = table->out;
    fputs("Columns:", out);
    for (uint32_t item = 0; item < table->items; item++) {
        const struct column_group *group =
            &table->subject->groups[subject_group_of(table->subject, item)];
        if (starts_group(table, item))
            fprintf(out, "%s %u %s", item ? " |" : "", group->end - item, group->name);
    }
    for (size_t line = larger(table->heading_lines, 1); line > 0; line--) {
        fprintf(out, "\n%*s", (int)table->label_width, "");
        for (uint32_t item = 0; item < table->items; item++) {
            struct phrase heading;
            heading_of(table, item, &heading);
            const char letter[] = {
                (char)(line <= heading.length ? heading.text[heading.length - line] : ' '), '\0'};
            put_cell(table, item, "", table->heading_lines ? letter : heading.text);
        }
    }
    if (table->cost_width)
        fprintf(out, " | %*s", table->cost_width, "cost");
    putc('\n', out);
}

static void put_fate(FILE *out, const struct remaining *remaining, uint32_t option) {
    struct phrase words;
    if (*tell_fate(remaining, option, &words))
        fputs("  <- ", out);
    put_plain(out, words.text);
}

static void put_covered(const struct table *table, const struct remaining *remaining) {
    fprintf(table->out, "%*s", (int)table->label_width, "");
    for (uint32_t item = 0; item < table->items; item++)
        put_cell(table, item, "", is_covered(remaining, item) ? "x" : " ");
    fprintf(table->out, "%*s  <- covered\n", table->cost_width ? table->cost_width + 3 : 0, "");
}

dlx_status write_table(FILE *out, const struct dump *dump) {
    const struct subject *subject = dump->subject;
    if (is_too_large(subject->matrix))
        return DLX_TOO_LARGE;
    const uint32_t items = dlx_item_count(subject->matrix);
    struct table table = {out, subject, items,
                          .widths = dlx_allocate_zeroed(items, sizeof(size_t))};
    const char **row = dlx_allocate(items, sizeof *row);
    const bool ready = row && table.widths;
    if (ready) {
        measure(&table);
        put_headings(&table);
    }
    for (uint32_t option = 0; ready && option < dlx_option_count(subject->matrix); option++) {
        struct phrase buffer;
        const char *label = full_label(subject, option, &buffer);
        put_plain(out, label);
        fprintf(out, "%*s", (int)(table.label_width - plain_width(label)), "");
        spread_option(subject->matrix, option, row);
        for (uint32_t item = 0; item < items; item++)
            put_cell(&table, item,
                     !row[item]   ? "0"
                     : *row[item] ? ":"
                                  : "1",
                     row[item] ? row[item] : "");
        if (table.cost_width)
            fprintf(out, " | %*" PRId64, table.cost_width,
                    dlx_option_cost(subject->matrix, option));
        if (dump->remaining)
            put_fate(out, dump->remaining, option);
        putc('\n', out);
    }
    if (ready && dump->remaining)
        put_covered(&table, dump->remaining);
    free(row);
    free(table.widths);
    return ready ? DLX_OK : DLX_NO_MEMORY;
}
