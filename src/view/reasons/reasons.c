#include "view/reasons/reasons.h"

#include "base/array.h"
#include "view/reasons/weights.h"

#include <stdlib.h>

static const char *headline(const dlx_reason *reason) {
    switch (reason->kind) {
    case DLX_REASON_CLASH:
        return "the assumptions clash.";
    case DLX_REASON_TOO_FEW:
        return reason->moves.count ? "forced moves end in a clash."
                                   : "an item has too few options.";
    case DLX_REASON_WEIGHING:
        return "a count shows it.";
    case DLX_REASON_REMAINDER:
        return "a remainder shows it.";
    default:
        return "no short argument was found; only a search shows it.";
    }
}

static void tell_core(struct telling *telling) {
    const dlx_list core = telling->reason->core;
    struct paragraph *text = &telling->text;
    for (uint32_t k = 0; k < core.count; k++)
        telling->marked[core.at[k]] = true;
    begin_paragraph(text, 2);
    add_words(text, "These %u items clash on their own, %s:", core.count,
              telling->reason->stopped ? "though fewer might do" : "and none can be spared");
    end_paragraph(text);
    begin_paragraph(text, 4);
    add_items(text, telling->marked);
    end_paragraph(text);
}

bool write_reason(FILE *out, const struct subject *subject, const dlx_reason *reason,
                  const struct weight_picture *picture) {
    const dlx_matrix *matrix = subject->matrix;
    struct telling telling = {
        .text = {.out = out, .subject = subject},
        .matrix = matrix,
        .reason = reason,
        .coverings = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *telling.coverings),
        .decisions = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *telling.decisions),
        .marked = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *telling.marked)};
    bool fine = columns_make(&telling.columns, matrix) && telling.coverings && telling.decisions &&
                telling.marked;
    if (fine) {
        fprintf(out, "%s\n", headline(reason));
        tell_moves(&telling);
        if (reason->kind == DLX_REASON_WEIGHING || reason->kind == DLX_REASON_REMAINDER)
            fine = tell_weights(&telling, picture);
        else if (reason->kind == DLX_REASON_SEARCH)
            tell_core(&telling);
    }
    columns_free(&telling.columns);
    free(telling.coverings);
    free(telling.decisions);
    free(telling.marked);
    return fine;
}

static void write_json_weights(struct json *json, const char *name, dlx_list items,
                               const int32_t *weights) {
    json_list(json, name);
    for (uint32_t k = 0; k < items.count; k++)
        json_pair(json, NULL, items.at[k], weights[k]);
    json_end(json);
}

void write_json_reason(struct json *json, const dlx_matrix *matrix, const dlx_reason *reason) {
    static const char *const kinds[] = {"clash", "too-few", "weighing", "remainder", "search"};
    json_string(json, "reason", kinds[reason->kind]);
    json_bool(json, "stopped", reason->stopped);
    json_newline(json);
    json_numbers(json, "forbidden", reason->forbidden.at, reason->forbidden.count);
    json_numbers(json, "forced", reason->forced.at, reason->forced.count);
    json_list(json, "moves");
    for (uint32_t k = 0; k < reason->moves.count; k++)
        json_pair(json, NULL, reason->move_items[k], reason->moves.at[k]);
    json_end(json);
    json_newline(json);
    json_number(json, "modulus", reason->modulus);
    write_json_weights(json, "weights", reason->items, reason->weights);
    write_json_weights(json, "tight", reason->tight_items, reason->tight_weights);
    json_newline(json);
    json_numbers(json, "core", reason->core.at, reason->core.count);
    json_newline(json);
    json_list(json, "names");
    for (uint32_t k = 0; k < reason->core.count; k++)
        json_string(json, NULL, dlx_item_label(matrix, reason->core.at[k]));
    json_end(json);
}
