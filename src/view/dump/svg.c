/* A picture of the matrix. Rows, and each group of columns, shrink to keep it about a screen wide;
 * when they get too small for labels of their own, runs of rows are labelled instead. */
#include "view/dump/formats.h"

#include "base/array.h"
#include "view/escape.h"

static const double FULL_CELL = 16, LEGIBLE = 8, GROUP_GAP = 14, LETTER_WIDTH = 7, PADDING = 12;

struct sheet {
    FILE *out;
    const struct subject *subject;
    struct selection solution;
    uint32_t rows;
    double left, top, right, row_height;
    struct band {
        uint32_t first, end;
        double x, cell_width;
    } bands[3];
};

/* From the Okabe-Ito palette, which stays distinct under colour blindness. */
static const char *const group_inks[] = {"#0072b2", "#009e73", "#cc79a7"};

static double fitted(double space, uint32_t count) {
    return count * FULL_CELL <= space ? FULL_CELL : space / count;
}

static double text_width(size_t characters) {
    return LETTER_WIDTH * (double)characters + 6;
}

static void lay_out(struct sheet *sheet) {
    const struct subject *subject = sheet->subject;
    sheet->row_height = fitted(sheet->rows <= 240 ? 1920 : 1600, sheet->rows);
    size_t widest_label = 8, tallest_name = 1;
    for (uint32_t option = 0; sheet->row_height >= LEGIBLE && option < sheet->rows; option++) {
        struct phrase label;
        label_of(subject, option, &label);
        widest_label = label.length > widest_label ? label.length : widest_label;
    }
    sheet->left = sheet->right = PADDING + text_width(widest_label);
    for (uint32_t group = 0, first = 0; group < LENGTH_OF(sheet->bands); group++) {
        const uint32_t end = subject->groups[group].name ? subject->groups[group].end : first;
        const double cell_width = fitted(group < 2 ? 1160 : 520, end - first);
        sheet->bands[group] = (struct band){first, end, sheet->right, cell_width};
        const double width = cell_width * (end - first);
        sheet->right += end > first ? (width > 84 ? width : 84) + GROUP_GAP : 0;
        for (; first < end; first++) {
            const size_t name =
                plain_width(dlx_item_label(subject->matrix, first)) + (group ? 0 : 4);
            tallest_name = cell_width >= LEGIBLE && name > tallest_name ? name : tallest_name;
        }
    }
    sheet->top = 64 + text_width(tallest_name);
}

static double row_y(const struct sheet *sheet, uint32_t option) {
    return sheet->top + option * sheet->row_height;
}

static void put_label(const struct sheet *sheet, double y, const char *text) {
    fprintf(sheet->out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"end\" font-size=\"%.0f\">",
            sheet->left - 6, y + 3.5,
            sheet->row_height >= LEGIBLE && sheet->row_height < 11 ? 8.0 : 11.0);
    put_xml(sheet->out, text);
    fputs("</text>\n", sheet->out);
}

/* A run is a stretch of options that begin with the same item, such as one piece's placements. */
static void draw_rows(const struct sheet *sheet) {
    const dlx_matrix *matrix = sheet->subject->matrix;
    for (uint32_t start = 0, end = 0, run = 0; start < sheet->rows; start = end, run++) {
        const uint32_t item = dlx_option_item(matrix, start, 0);
        while (end < sheet->rows && dlx_option_item(matrix, end, 0) == item)
            end++;
        const double height = (end - start) * sheet->row_height;
        if (run % 2 && height >= 2)
            fprintf(sheet->out,
                    "<rect x=\"%g\" y=\"%.2f\" width=\"%.1f\" height=\"%.2f\" fill=\"#f1f3f5\"/>\n",
                    PADDING, row_y(sheet, start), sheet->right - GROUP_GAP - PADDING, height);
        if (sheet->row_height < LEGIBLE && height >= 10)
            put_label(sheet, row_y(sheet, start) + height / 2, dlx_item_label(matrix, item));
    }
    const double thickness = sheet->row_height > 3 ? sheet->row_height : 3;
    /* A thin row has no label of its own, and must not strike out that of its run. */
    const double start = sheet->row_height >= LEGIBLE ? PADDING : sheet->left;
    for (uint32_t k = 0; k < sheet->solution.count; k++)
        fprintf(sheet->out,
                "<rect class=\"solution\" x=\"%.0f\" y=\"%.2f\" width=\"%.1f\" height=\"%.2f\" "
                "fill=\"#ffd45e\"/>\n",
                start,
                row_y(sheet, sheet->solution.options[k]) - (thickness - sheet->row_height) / 2,
                sheet->right - GROUP_GAP - start, thickness);
    for (uint32_t option = 0; sheet->row_height >= LEGIBLE && option < sheet->rows; option++) {
        struct phrase label;
        put_label(sheet, row_y(sheet, option) + sheet->row_height / 2,
                  label_of(sheet->subject, option, &label));
    }
}

static void draw_headings(const struct sheet *sheet, uint32_t group) {
    const struct band *band = &sheet->bands[group];
    const dlx_matrix *matrix = sheet->subject->matrix;
    FILE *out = sheet->out;
    fprintf(out, "<text x=\"%.1f\" y=\"52\" font-weight=\"bold\" fill=\"%s\">%u %s</text>\n",
            band->x, group_inks[group], band->end - band->first,
            sheet->subject->groups[group].name);
    fprintf(out,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"none\" "
            "stroke=\"#adb5bd\"/>\n",
            band->x, sheet->top, band->cell_width * (band->end - band->first),
            sheet->rows * sheet->row_height);
    for (uint32_t item = band->first; band->cell_width >= LEGIBLE && item < band->end; item++) {
        char buffer[24];
        fprintf(out, "<text transform=\"translate(%.1f %.1f) rotate(-90)\" font-size=\"%.0f\">%s",
                band->x + (item - band->first + 0.5) * band->cell_width + 3.5, sheet->top - 5,
                band->cell_width < 11 ? 9.0 : 11.0, bounds_prefix(matrix, item, buffer));
        put_xml(out, dlx_item_label(matrix, item));
        fputs("</text>\n", out);
    }
}

/* Small cells are merged into strips, which keeps the staircases of a large matrix short to write.
 */
static void draw_entries(const struct sheet *sheet, uint32_t group) {
    const struct band *band = &sheet->bands[group];
    const dlx_matrix *matrix = sheet->subject->matrix;
    const double gap = band->cell_width >= LEGIBLE && sheet->row_height >= LEGIBLE ? 1 : 0;
    fprintf(sheet->out, "<path fill=\"%s\" d=\"", group_inks[group]);
    for (uint32_t option = 0; option < sheet->rows; option++)
        for (uint32_t k = 0, size = dlx_option_size(matrix, option), run; k < size; k += run) {
            const uint32_t item = dlx_option_item(matrix, option, k);
            for (run = 1; gap == 0 && k + run < size && item + run < band->end &&
                          item >= band->first &&
                          dlx_option_item(matrix, option, k + run) == item + run;)
                run++;
            const double width = run * band->cell_width - 2 * gap;
            if (item >= band->first && item < band->end)
                fprintf(sheet->out, "M%.6g %.6gh%.4gv%.3gh-%.4gz%s",
                        band->x + (item - band->first) * band->cell_width + gap,
                        row_y(sheet, option) + gap, width, sheet->row_height - 2 * gap, width,
                        k + run == size ? "\n" : "");
        }
    fputs("\"/>\n", sheet->out);
}

static void draw_colours(const struct sheet *sheet) {
    const dlx_matrix *matrix = sheet->subject->matrix;
    for (uint32_t option = 0; sheet->row_height >= 11 && option < sheet->rows; option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            const uint32_t item = dlx_option_item(matrix, option, k);
            const struct band *band = &sheet->bands[subject_group_of(sheet->subject, item)];
            const char *colour = dlx_option_colour(matrix, option, k);
            if (!colour || band->cell_width < 11)
                continue;
            fprintf(sheet->out,
                    "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\" fill=\"#fff\"%s>",
                    band->x + (item - band->first + 0.5) * band->cell_width,
                    row_y(sheet, option) + sheet->row_height / 2 + 4,
                    plain_width(colour) > 2 ? " textLength=\"12\" lengthAdjust=\"spacingAndGlyphs\""
                                            : "");
            put_xml(sheet->out, colour);
            fputs("</text>\n", sheet->out);
        }
}

static double width_of_fates(const struct sheet *sheet, const struct remaining *remaining) {
    size_t widest = 0;
    for (uint32_t option = 0; sheet->row_height >= LEGIBLE && option < sheet->rows; option++) {
        struct phrase words;
        const size_t width = plain_width(tell_fate(remaining, option, &words));
        widest = width > widest ? width : widest;
    }
    return text_width(widest);
}

/* What went out is veiled, and each such row has its reason beside it. */
static void draw_fates(const struct sheet *sheet, const struct remaining *remaining) {
    FILE *out = sheet->out;
    fputs("<path fill=\"#fff\" fill-opacity=\"0.7\" d=\"", out);
    for (uint32_t item = 0; item < dlx_item_count(sheet->subject->matrix); item++) {
        const struct band *band = &sheet->bands[subject_group_of(sheet->subject, item)];
        if (is_covered(remaining, item))
            fprintf(out, "M%.6g 58h%.4gV%.6gh-%.4gz\n",
                    band->x + (item - band->first) * band->cell_width, band->cell_width,
                    row_y(sheet, sheet->rows), band->cell_width);
    }
    for (uint32_t option = 0; option < sheet->rows; option++)
        if (fate_of(remaining, option) != FATE_LEFT)
            fprintf(out, "M0 %.6gH%.6gv%.3gH0z\n", row_y(sheet, option), sheet->right - GROUP_GAP,
                    sheet->row_height);
    fputs("\"/>\n", out);
    for (uint32_t option = 0; option < sheet->rows; option++) {
        struct phrase words;
        if (fate_of(remaining, option) == FATE_FORCED)
            fprintf(out,
                    "<rect x=\"%g\" y=\"%.2f\" width=\"%.1f\" height=\"%.2f\" fill=\"#ffd45e\" "
                    "style=\"mix-blend-mode:multiply\" fill-opacity=\"0.6\"/>\n",
                    PADDING, row_y(sheet, option), sheet->right - GROUP_GAP - PADDING,
                    sheet->row_height > 3 ? sheet->row_height : 3);
        if (sheet->row_height < LEGIBLE || !*tell_fate(remaining, option, &words))
            continue;
        fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\">", sheet->right - 6,
                row_y(sheet, option) + sheet->row_height / 2 + 3.5,
                sheet->row_height < 11 ? 8 : 11);
        put_xml(out, words.text);
        fputs("</text>\n", out);
    }
}

dlx_status write_svg(FILE *out, const struct dump *dump) {
    const struct subject *subject = dump->subject;
    const char *remark = dump->remaining          ? "; the pale rows and columns are out"
                         : dump->is_unmarked      ? ""
                         : dump->solution.options ? "; the solution's rows are highlighted"
                                                  : "; there is no solution";
    struct sheet sheet = {.out = out,
                          .subject = subject,
                          .solution = dump->solution,
                          .rows = dlx_option_count(subject->matrix)};
    lay_out(&sheet);
    const double right =
        sheet.right + (dump->remaining ? width_of_fates(&sheet, dump->remaining) : 0);
    const double width = right > 560 ? right : 560, height = row_y(&sheet, sheet.rows) + PADDING;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" viewBox=\"0 "
            "0 %.0f %.0f\" "
            "font-family=\"monospace\" font-size=\"11\" fill=\"#212529\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<text x=\"%g\" y=\"24\" font-size=\"14\">%u rows, %u columns%s</text>\n",
            width, height, width, height, PADDING, sheet.rows, dlx_item_count(subject->matrix),
            remark);
    draw_rows(&sheet);
    for (uint32_t group = 0; group < LENGTH_OF(sheet.bands); group++)
        if (sheet.bands[group].end > sheet.bands[group].first) {
            draw_headings(&sheet, group);
            draw_entries(&sheet, group);
        }
    draw_colours(&sheet);
    if (dump->remaining)
        draw_fates(&sheet, dump->remaining);
    fputs("</svg>\n", out);
    return DLX_OK;
}
