#include "view/dump/columns.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int compare_uses(const void *left_use, const void *right_use) {
    const struct item_use *left = left_use, *right = right_use;
    const int order = strcmp(left->colour ? left->colour : "", right->colour ? right->colour : "");
    return order ? order : (left->option > right->option) - (left->option < right->option);
}

bool columns_make(struct columns *columns, const dlx_matrix *matrix) {
    const uint32_t items = dlx_item_count(matrix), options = dlx_option_count(matrix);
    uint32_t *starts = columns->starts = dlx_allocate_zeroed((size_t)items + 1, sizeof *starts);
    columns->uses = dlx_allocate((size_t)matrix_entries(matrix), sizeof *columns->uses);
    if (!starts || !columns->uses)
        return false;
    for (uint32_t option = 0; option < options; option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
            starts[dlx_option_item(matrix, option, k)]++;
    for (uint32_t item = 0; item < items; item++)
        starts[item + 1] += starts[item];
    /* Each start is still its column's end, and moves back as the column fills. */
    for (uint32_t option = options; option-- > 0;)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
            columns->uses[--starts[dlx_option_item(matrix, option, k)]] =
                (struct item_use){dlx_option_colour(matrix, option, k), option};
    for (uint32_t item = dlx_primary_count(matrix); item < items; item++)
        qsort(columns->uses + starts[item], starts[item + 1] - starts[item], sizeof *columns->uses,
              compare_uses);
    return true;
}

void columns_free(struct columns *columns) {
    free(columns->uses);
    free(columns->starts);
}

struct uses column_of(const struct columns *columns, uint32_t item) {
    return (struct uses){columns->uses + columns->starts[item],
                         columns->starts[item + 1] - columns->starts[item]};
}

struct uses take_compatible(struct uses *rest) {
    struct uses taken = {rest->at, 1};
    const char *colour = rest->at[0].colour;
    while (colour && taken.count < rest->count && strcmp(rest->at[taken.count].colour, colour) == 0)
        taken.count++;
    *rest = (struct uses){rest->at + taken.count, rest->count - taken.count};
    return taken;
}

void write_variable_comments(struct folded_line line, const struct subject *subject,
                             const char *start) {
    const dlx_matrix *matrix = subject->matrix;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct phrase buffer;
        char row[16];
        snprintf(row, sizeof row, "%u", dlx_option_row(matrix, option));
        const char *label = full_label(subject, option, &buffer);
        fprintf(line.out, "%s%u: row %s", start, option + 1, row);
        line.length = 0;
        if (strcmp(label, row) != 0) {
            put_folded(&line, " (");
            put_folded(&line, label);
            put_folded(&line, ")");
        }
        put_folded(&line, ":");
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            const char *colour = dlx_option_colour(matrix, option, k);
            put_folded(&line, " ");
            put_folded(&line, dlx_item_label(matrix, dlx_option_item(matrix, option, k)));
            put_folded(&line, colour ? ":" : "");
            put_folded(&line, colour ? colour : "");
        }
        if (dlx_has_cost(matrix, option))
            fprintf(line.out, " |%" PRId64, dlx_option_cost(matrix, option));
        putc('\n', line.out);
    }
}
