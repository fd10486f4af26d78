#include "pack/read/drawing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How white space is to be read. */
struct layout {
    bool trims; /* dots show every empty cell, so the white space around a layer's row is nothing */
    size_t indent;  /* bytes of white space that start every row */
    size_t lead;    /* how many of those are empty cells of the first layer */
    size_t padding; /* spaces on each side of every '|' */
};

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static struct span after(struct span span, size_t length) {
    return span_after(span, least(length, span.length));
}

/* Text from a web page has no-break spaces. */
bool is_blank_line(struct span line) {
    while (dlx_span_starts_like(line = dlx_span_trim(line), NO_BREAK_SPACE))
        line = after(line, strlen(NO_BREAK_SPACE));
    return line.length == 0;
}

size_t indent_of(struct span line) {
    return (size_t)(dlx_span_trim(line).at - line.at);
}

bool drawing_add_row(struct drawing *drawing, const struct text *text) {
    const struct drawn_row row = {
        {text->line.at, indent_of(text->line) + dlx_span_trim(text->line).length},
        text->line_number};
    return ARRAY_PUSH(drawing->rows, row);
}

/* Takes one layer's part of a row, and the '|' after it, off the front of `rest`. */
static struct span take_layer(struct span *rest) {
    const struct span layer = span_before(*rest, '|');
    *rest = after(*rest, layer.length + 1);
    return layer;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t width_of(struct span span) {
    size_t width = 0;
    for (size_t k = 0; k < span.length; k++)
        width += !continues_character(span.at[k]);
    return width;
}

/* Whether the rows of all the layers are equally wide, and have no white space inside. */
static bool is_a_full_grid(const struct drawing *drawing) {
    size_t width = SIZE_MAX;
    for (size_t row = 0; row < drawing->rows.count; row++)
        for (struct span rest = drawing->rows.at[row].line; rest.length;) {
            struct span layer = take_layer(&rest);
            const size_t own = width_of(dlx_span_word(&layer));
            if (dlx_span_word(&layer).length || (width != SIZE_MAX && own != width))
                return false;
            width = own;
        }
    return true;
}

static size_t common_indent(const struct drawing *drawing) {
    const struct span first = drawing->rows.at[0].line;
    size_t indent = indent_of(first);
    for (size_t row = 1; row < drawing->rows.count; row++) {
        const struct span line = drawing->rows.at[row].line;
        size_t same = 0;
        while (same < indent && same < line.length && line.at[same] == first.at[same])
            same++;
        indent = same;
    }
    return indent;
}

static size_t common_padding(const struct drawing *drawing) {
    size_t padding = SIZE_MAX;
    for (size_t row = 0; row < drawing->rows.count; row++) {
        const struct span line = drawing->rows.at[row].line;
        for (struct span rest = line; rest.length;) {
            const struct span layer = take_layer(&rest), cells = dlx_span_trim(layer);
            if (cells.length && layer.at > line.at)
                padding = least(padding, indent_of(layer));
            if (cells.length && layer.at + layer.length < line.at + line.length)
                padding = least(padding, layer.length - indent_of(layer) - cells.length);
        }
    }
    return padding;
}

/* How much narrower the first layer is than the widest of the others, without the indent. */
static size_t first_layer_shortfall(const struct drawing *drawing, const struct layout *layout) {
    size_t widths[2] = {0, 0};
    for (size_t row = 0; row < drawing->rows.count; row++) {
        struct span rest = after(drawing->rows.at[row].line, layout->indent);
        for (bool is_later = false; rest.length; is_later = true) {
            const struct span layer = after(take_layer(&rest), is_later ? layout->padding : 0);
            const size_t width =
                width_of(layer) - least(width_of(layer), rest.length ? layout->padding : 0);
            widths[is_later] = width > widths[is_later] ? width : widths[is_later];
        }
    }
    return widths[1] - least(widths[0], widths[1]);
}

/* On a staggered lattice one space decides which cell a character is, so every space counts that is
 * not the margin of the whole file, or of a block that shows its empty cells with dots. */
static struct layout staggered_layout(const struct drawing *drawing, struct indenting indenting) {
    const size_t indent = common_indent(drawing);
    bool is_block = drawing->has_dots && is_a_full_grid(drawing);
    for (size_t row = 0; row < drawing->rows.count; row++)
        is_block &= indent_of(drawing->rows.at[row].line) == indent;
    const size_t margin = is_block ? indent : indenting.is_alone ? 0 : indenting.margin;
    size_t lead = 0;
    while (margin + lead < indent && drawing->rows.at[0].line.at[indent - 1 - lead] == ' ')
        lead++;
    return (struct layout){.indent = indent, .lead = lead};
}

static struct layout find_layout(const struct drawing *drawing, struct indenting indenting) {
    if (is_staggered(drawing->lattice))
        return staggered_layout(drawing, indenting);
    if (indenting.is_ignored || (drawing->has_dots && is_a_full_grid(drawing)))
        return (struct layout){.trims = true};
    struct layout layout = {.indent = common_indent(drawing), .padding = common_padding(drawing)};
    layout.lead = indenting.is_alone ? least(layout.indent, first_layer_shortfall(drawing, &layout))
                                     : layout.indent - least(layout.indent, indenting.margin);
    return layout;
}

struct scan {
    struct drawing *drawing;
    struct fault *fault;
    struct bounds bounds;
    const char *counted_to; /* the byte of the current row that mark.column belongs to */
    struct mark mark;       /* where the scan is */
};

static dlx_status add_mark(struct scan *scan) {
    const struct mark *mark = &scan->mark;
    bounds_add(&scan->bounds, mark->at);
    if (box_longest_side(bounds_box(scan->bounds)) > MAX_SIDE ||
        scan->drawing->marks.count == MAX_BOARD_CELLS) {
        dlx_fault_at(scan->fault, mark->line, mark->column, "too large");
        return DLX_TOO_LARGE;
    }
    return ARRAY_PUSH(scan->drawing->marks, *mark) ? DLX_OK : DLX_NO_MEMORY;
}

static dlx_status scan_layer(struct scan *scan, struct span rest) {
    struct mark *mark = &scan->mark;
    dlx_status status = DLX_OK;
    for (; status == DLX_OK && rest.length; mark->at.column++) {
        const size_t length = dlx_span_character(rest);
        mark->ink = (struct span){rest.at, length ? length : 1};
        mark->column += (uint32_t)width_of(
            (struct span){scan->counted_to, (size_t)(rest.at - scan->counted_to)});
        scan->counted_to = rest.at;
        rest = after(rest, mark->ink.length);
        const char byte = mark->ink.at[0];
        if (byte == '.' || byte == ' ' || dlx_span_is(mark->ink, NO_BREAK_SPACE))
            continue;
        status = is_space(byte) ? FAIL_AT(scan->fault, mark->line, mark->column,
                                          "the rows are not lined up, as a tab has no fixed width: "
                                          "draw the empty cells with '.'")
                                : add_mark(scan);
    }
    return status;
}

static dlx_status scan_row(struct scan *scan, const struct layout *layout, uint32_t number) {
    const struct drawn_row *row = &scan->drawing->rows.at[number];
    scan->counted_to = row->line.at;
    scan->mark = (struct mark){.at.row = (int32_t)number, .line = row->number, .column = 1};
    dlx_status status = DLX_OK;
    struct position *at = &scan->mark.at;
    for (struct span rest = after(row->line, layout->indent); status == DLX_OK && rest.length;
         at->layer++) {
        const struct span layer = after(take_layer(&rest), at->layer ? layout->padding : 0);
        const struct span cells = dlx_span_trim(layer);
        at->column = at->layer ? 0 : (int32_t)layout->lead;
        if (cells.length)
            status = scan_layer(
                scan,
                layout->trims ? cells : (struct span){layer.at, indent_of(layer) + cells.length});
    }
    return status;
}

/* Where odd characters are cells too, the first character is even. Otherwise the first mark is. */
static uint32_t phase_on(const struct drawing *drawing, enum lattice_id lattice) {
    if (!is_staggered(lattice))
        return 0;
    return parity_of(lattice_of(lattice)->forms[1] ? drawing->corner : drawing->marks.at[0].at);
}

dlx_status drawing_scan(struct drawing *drawing, struct indenting indenting, struct fault *fault) {
    drawing->marks.count = 0;
    drawing->has_dots = false;
    if (!drawing->rows.count)
        return DLX_OK;
    for (size_t row = 0; row < drawing->rows.count; row++)
        if (memchr(drawing->rows.at[row].line.at, '.', drawing->rows.at[row].line.length))
            drawing->has_dots = true;
    const struct layout layout = find_layout(drawing, indenting);
    struct scan scan = {.drawing = drawing, .fault = fault, .bounds = no_bounds()};
    dlx_status status = DLX_OK;
    for (uint32_t row = 0; status == DLX_OK && row < drawing->rows.count; row++)
        status = scan_row(&scan, &layout, row);
    for (size_t k = 0; k < drawing->marks.count; k++)
        drawing->marks.at[k].at = position_minus(drawing->marks.at[k].at, scan.bounds.low);
    if (drawing->marks.count) {
        drawing->corner = scan.bounds.low;
        drawing->box = bounds_box(scan.bounds);
        drawing->box.lattice = drawing->lattice;
        drawing->box.phase = phase_on(drawing, drawing->lattice);
    }
    return status;
}

void drawing_shape(const struct drawing *drawing, enum lattice_id lattice, struct shape *shape) {
    shape->size = (uint32_t)drawing->marks.count;
    shape->lattice = lattice;
    shape->phase = phase_on(drawing, lattice);
    for (uint32_t k = 0; k < shape->size; k++)
        shape->cells[k] = shape_cell_at(drawing->marks.at[k].at);
    shape_normalise(shape);
}

bool drawing_is_connected(const struct drawing *drawing, enum lattice_id lattice) {
    struct point cells[MAX_BOARD_CELLS];
    struct shape shape = {.cells = cells};
    drawing_shape(drawing, lattice, &shape);
    return shape_stray_cell(&shape) == shape.size;
}

dlx_status drawing_name_cure(const struct drawing *drawing, struct fault *fault) {
    const struct fault cause = *fault;
    const char *rule = lattice_of(drawing->lattice)->rule;
    char cure[48] = "";
    for (uint32_t other = 0; other < LATTICE_COUNT && !*cure; other++)
        if (other != drawing->lattice && drawing_is_connected(drawing, (enum lattice_id)other))
            snprintf(cure, sizeof cure, "; --grid=%s accepts this drawing",
                     lattice_of((enum lattice_id)other)->name);
    return FAIL_AT(fault, cause.line, cause.column, "%s%s%s%s", cause.message, *rule ? "; " : "",
                   rule, cure);
}

bool drawing_is_spaced_out(const struct drawing *drawing) {
    for (size_t k = 0; k < drawing->marks.count; k++)
        if (drawing->marks.at[k].at.column % 2)
            return false;
    return drawing->box.columns > 1;
}

void drawing_free(struct drawing *drawing) {
    free(drawing->rows.at);
    free(drawing->marks.at);
}

bool is_same_ink(struct span left, struct span right) {
    return left.length == right.length && memcmp(left.at, right.at, left.length) == 0;
}

char name_of_ink(struct span ink) {
    return (char)(is_letter(ink.at[0]) || is_digit(ink.at[0]) ? ink.at[0] : '\0');
}
