/* The argument behind a dead end that a weighing found, in numbers that a person can check. The
 * trace, the page and --explain all tell it from here. */
#ifndef VIEW_ANSWERS_PACK_REASONS_H
#define VIEW_ANSWERS_PACK_REASONS_H

#include "pack/solve/solve.h"
#include "view/subject.h"

struct reason {
    const struct attempt *attempt;
    const struct search_state *state;
    enum rule rule;
    uint32_t pieces, piece_cells; /* still to be placed */
    uint32_t empty, reachable;    /* cells; a reachable one is in some placement that is left */
    uint32_t weighings[DLX_MAX_WEIGHINGS], count; /* more than one only if none decides alone */
};

/* For a WEIGHT or RESIDUE event. */
struct reason reason_for(const struct attempt *attempt, const struct search_state *state,
                         const dlx_event *event);

/* Cells are numbered from 0, as in the model's cell_points. */
bool is_reachable(const struct reason *reason, uint32_t cell);
uint32_t cell_weight(const struct reason *reason, uint32_t weighing, uint32_t cell);

uint64_t reachable_weight(const struct reason *reason, uint32_t weighing);
uint64_t pieces_weight(const struct reason *reason, uint32_t weighing);

/* Under a modulus: what the cells that stay empty must weigh. */
uint32_t missing_weight(const struct reason *reason, uint32_t weighing);

void name_weighing(const struct attempt *attempt, uint32_t weighing, struct phrase *phrase);

/* For the subject of pack_words.c. */
void tell_weighing(const struct subject *subject, const struct search_state *state,
                   const dlx_event *event, struct story *story);
void write_page_weighing(const struct subject *subject, const struct search_state *state,
                         const dlx_event *event, FILE *out);

#endif
