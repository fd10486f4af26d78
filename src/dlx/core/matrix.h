/* A problem as it was given: named items, and options as lists of entries. */
#ifndef DLX_CORE_MATRIX_H
#define DLX_CORE_MATRIX_H

#include "dlx/core/names.h"

struct item {
    uint32_t min, max;
    uint32_t draft; /* the last draft that used this item, to notice a repeat at once */
    uint32_t label; /* 0 if it is the name, else 1 + its number in `item_labels` */
    bool coloured;  /* some option gives it a colour */
};

struct entry {
    uint32_t item;
    uint32_t colour; /* 0 for none, else 1 + its number in `colour_names` */
};

struct dlx_matrix {
    ARRAY(struct item) items;
    uint32_t primary_count;
    struct names item_names, item_labels, colour_names;
    ARRAY(struct entry) entries; /* option after option, then the draft */
    ARRAY(uint32_t) option_ends;
    uint32_t draft;
    const char *error; /* for dlx_matrix_error */

    /* See details.c. */
    ARRAY(char) label_bytes;
    ARRAY(size_t) label_starts; /* plus 1, so that 0 is no label */
    ARRAY(int64_t) costs;
    ARRAY(bool) has_cost;
    uint64_t cost_magnitudes;       /* the sum of their absolute values, at most INT64_MAX */
    ARRAY(uint32_t) dropped_before; /* for each dropped row, the option that came next */
};

static inline uint32_t option_start(const dlx_matrix *matrix, uint32_t option) {
    return option ? matrix->option_ends.at[option - 1] : 0;
}

static inline uint32_t option_end(const dlx_matrix *matrix, uint32_t option) {
    return matrix->option_ends.at[option];
}

static inline uint32_t entry_count(const dlx_matrix *matrix) {
    return option_start(matrix, (uint32_t)matrix->option_ends.count);
}

/* The options, and the rows that were dropped. */
static inline size_t row_count(const dlx_matrix *matrix) {
    return matrix->option_ends.count + matrix->dropped_before.count;
}

static inline dlx_status matrix_fails(dlx_matrix *matrix, dlx_status status, const char *sentence) {
    matrix->error = sentence;
    return status;
}

/* Why something was not added. The readers turn these into messages. */
enum refusal {
    ACCEPTED,
    REFUSED_FOR_MEMORY,
    REFUSED_FOR_SIZE,
    REFUSED_AS_REPEAT,
    REFUSED_COLOUR_ON_PRIMARY,
    REFUSED_WITHOUT_PRIMARY,
    REFUSED_AS_MALFORMED
};

enum refusal dlx_matrix_add_item(dlx_matrix *matrix, struct span name, bool primary, uint32_t min,
                                 uint32_t max);

/* An option is drafted entry by entry, and then kept. A new draft discards an unkept one. */
void dlx_draft_begin(dlx_matrix *matrix);
enum refusal dlx_draft_add(dlx_matrix *matrix, uint32_t item, struct span colour);
enum refusal dlx_draft_keep(dlx_matrix *matrix);

/* Both are false when memory runs out. A dropped row counts in dlx_option_row. */
bool dlx_matrix_set_label(dlx_matrix *matrix, uint32_t option, struct span label);
bool dlx_matrix_drop_row(dlx_matrix *matrix);

#endif
