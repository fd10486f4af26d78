/* Knuth's DLX format: a line of items, then an option on each line. See dlx-format(5). */
#include "dlx/read/read.h"

#include <string.h>

static dlx_status read_items(struct reader *reader, struct span rest) {
    bool primary = true;
    for (struct span word; (word = dlx_span_word(&rest)).length;) {
        const char *where = word.at;
        if (word.at[0] == '|') {
            if (!primary)
                return FAIL_IN_LINE(&reader->text, where, "a second '|' in the line of items");
            primary = false;
            word = (struct span){word.at + 1, word.length - 1};
            if (!word.length)
                continue;
        }
        const dlx_status status = dlx_read_item(reader, word, primary, where);
        if (status != DLX_OK)
            return status;
    }
    return DLX_OK;
}

static dlx_status read_option(struct reader *reader, struct span rest) {
    dlx_draft_begin(reader->matrix);
    for (struct span word; (word = dlx_span_word(&rest)).length;) {
        struct span name = word, colour = {0};
        const char *colon = memchr(word.at, ':', word.length);
        if (colon) {
            name.length = (size_t)(colon - word.at);
            colour = (struct span){colon + 1, word.length - name.length - 1};
        }
        const uint32_t item = dlx_names_find(&reader->matrix->item_names, name);
        if (item == DLX_NONE)
            return FAIL_IN_LINE(&reader->text, word.at, "unknown item '%.*s'%s", QUOTED(name),
                                word.at[0] == '|' ? ": a comment needs a line of its own" : "");
        const dlx_status status = dlx_read_entry(reader, item, colour, word.at);
        if (status != DLX_OK)
            return status;
    }
    return dlx_read_option_end(reader);
}

dlx_status dlx_read_knuth(struct reader *reader) {
    while (dlx_text_next_line(&reader->text)) {
        const struct span line = dlx_span_trim(reader->text.line);
        if (!line.length || line.at[0] == '|')
            continue;
        const dlx_status status =
            reader->matrix->items.count ? read_option(reader, line) : read_items(reader, line);
        if (status != DLX_OK)
            return status;
    }
    if (!reader->matrix->items.count)
        return FAIL_AT(&reader->fault, 0, 0, "no line of items: the file has no problem in it");
    return DLX_OK;
}
