/* Indented text that breaks its lines between words, with the names of items and options in it. */
#ifndef VIEW_REASONS_PARAGRAPH_H
#define VIEW_REASONS_PARAGRAPH_H

#include "view/subject.h"

struct paragraph {
    FILE *out;
    const struct subject *subject;
    uint32_t indent;
    size_t column;
    bool space_due;
};

/* The lines after its first are indented further. */
void begin_paragraph(struct paragraph *paragraph, uint32_t indent);
void end_paragraph(struct paragraph *paragraph);

/* Our own words; never a user's text. */
void add_words(struct paragraph *paragraph, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* What comes before the element `index` of `count`: nothing, a comma or "and". */
void add_separator(struct paragraph *paragraph, uint32_t index, uint32_t count);

void add_item(struct paragraph *paragraph, uint32_t item);

/* By its label. One without a label goes by its row and, if `in_full`, its items too. */
void add_option(struct paragraph *paragraph, uint32_t option, bool in_full);

/* The items that are marked, in few words if their names or places allow. It clears the marks. */
void add_items(struct paragraph *paragraph, bool *marked);

#endif
