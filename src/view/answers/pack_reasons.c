#include "view/answers/pack_reasons.h"

#include "view/json.h"

#include <inttypes.h>
#include <string.h>

static const struct column_state *column_of_cell(const struct reason *reason, uint32_t cell) {
    return &reason->state->columns[reason->attempt->model.group_count + cell];
}

static uint32_t modulus_of(const struct reason *reason, uint32_t weighing) {
    return (uint32_t)reason->attempt->patterns.at[weighing].period;
}

bool is_reachable(const struct reason *reason, uint32_t cell) {
    return !column_of_cell(reason, cell)->covered && column_of_cell(reason, cell)->open > 0;
}

uint32_t cell_weight(const struct reason *reason, uint32_t weighing, uint32_t cell) {
    const struct pattern *pattern = &reason->attempt->patterns.at[weighing];
    return (uint32_t)pattern_weight(pattern, &reason->attempt->model.board,
                                    reason->attempt->model.cell_points[cell]);
}

uint64_t reachable_weight(const struct reason *reason, uint32_t weighing) {
    uint64_t sum = 0;
    for (uint32_t cell = 0; cell < reason->attempt->model.cell_count; cell++)
        if (is_reachable(reason, cell))
            sum += cell_weight(reason, weighing, cell);
    return sum;
}

uint64_t pieces_weight(const struct reason *reason, uint32_t weighing) {
    uint64_t sum = 0;
    for (uint32_t group = 0; group < reason->attempt->model.group_count; group++)
        sum +=
            rows_needed(reason->state, group) * dlx_price(reason->attempt->solver, weighing, group);
    return sum;
}

uint32_t missing_weight(const struct reason *reason, uint32_t weighing) {
    const uint32_t modulus = modulus_of(reason, weighing);
    return (uint32_t)((reachable_weight(reason, weighing) + modulus -
                       pieces_weight(reason, weighing) % modulus) %
                      modulus);
}

/* The engine looks at residues only when at most one cell stays empty. */
static bool decides_alone(const struct reason *reason, uint32_t weighing) {
    const uint32_t missing = missing_weight(reason, weighing);
    if (reason->reachable == reason->piece_cells)
        return missing != 0;
    for (uint32_t cell = 0; cell < reason->attempt->model.cell_count; cell++)
        if (is_reachable(reason, cell) && cell_weight(reason, weighing, cell) == missing)
            return false;
    return true;
}

static void pick_residues(struct reason *reason) {
    const struct patterns *patterns = &reason->attempt->patterns;
    reason->count = 0;
    for (uint32_t weighing = 0; weighing < patterns->count; weighing++) {
        if (patterns->at[weighing].rule != RULE_RESIDUES)
            continue;
        const bool is_enough = decides_alone(reason, weighing);
        if (is_enough)
            reason->count = 0;
        reason->weighings[reason->count++] = weighing;
        if (is_enough)
            return;
    }
}

struct reason reason_for(const struct attempt *attempt, const struct search_state *state,
                         const dlx_event *event) {
    const struct model *model = &attempt->model;
    struct reason reason = {.attempt = attempt,
                            .state = state,
                            .rule = attempt->patterns.at[event->weighing].rule,
                            .weighings = {event->weighing},
                            .count = 1};
    for (uint32_t group = 0; group < model->group_count; group++) {
        const uint32_t copies = rows_needed(state, group);
        reason.pieces += copies;
        reason.piece_cells += copies * model_kind_of_group(model, group)->poses[0].size;
    }
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        reason.empty += !column_of_cell(&reason, cell)->covered;
        reason.reachable += is_reachable(&reason, cell);
    }
    if (reason.rule == RULE_RESIDUES)
        pick_residues(&reason);
    return reason;
}

void name_weighing(const struct attempt *attempt, uint32_t weighing, struct phrase *phrase) {
    const struct pattern *pattern = &attempt->patterns.at[weighing];
    say(phrase, "%s", pattern->name);
    if (pattern->name[strlen(pattern->name) - 1] == ' ')
        say(phrase, "%d", pattern->period);
}

/* "the 2 pieces left need" or "the piece left needs". */
static void say_pieces(const struct reason *reason, const char *verb, struct phrase *phrase) {
    if (reason->pieces == 1)
        say(phrase, "the piece left %ss", verb);
    else
        say(phrase, "the %u pieces left %s", reason->pieces, verb);
}

static void tell_area(const struct reason *reason, struct story *story) {
    say_pieces(reason, "need", &story->text);
    say(&story->text, " %u cell%s, but only %u ", reason->piece_cells, plural(reason->piece_cells),
        reason->reachable);
    if (reason->reachable == reason->empty)
        say(&story->text, "%s empty.", reason->empty == 1 ? "is" : "are");
    else
        say(&story->text, "of the %u empty cells can still be reached.", reason->empty);
}

static void tell_weights(const struct reason *reason, struct story *story) {
    const uint32_t weighing = reason->weighings[0];
    say(&story->text, "put weight on ");
    name_weighing(reason->attempt, weighing, &story->text);
    say(&story->text, ", and too little of it is left.");
    say(&story->detail, "In any placement, ");
    say_pieces(reason, "cover", &story->detail);
    say(&story->detail,
        " a weight of at least %" PRIu64 ", but the cells that can be reached weigh only %" PRIu64
        ".",
        pieces_weight(reason, weighing), reachable_weight(reason, weighing));
}

static void tell_residues(const struct reason *reason, struct story *story) {
    const bool has_gap = reason->reachable > reason->piece_cells;
    say_pieces(reason, "need", &story->text);
    say(&story->text, " all %s the %u cells that can be reached, and the sums do not match.",
        has_gap ? "but one of" : "of", reason->reachable);
    for (uint32_t k = 0; k < reason->count; k++) {
        const uint32_t weighing = reason->weighings[k], modulus = modulus_of(reason, weighing);
        const uint64_t sum = reachable_weight(reason, weighing);
        say(&story->detail, k ? " By " : "Weigh the cells by ");
        name_weighing(reason->attempt, weighing, &story->detail);
        say(&story->detail,
            ": the sum, %" PRIu64 ", leaves remainder %" PRIu64 ", %s the pieces leave %" PRIu64
            "%s.",
            sum, sum % modulus, has_gap ? "and" : "but", pieces_weight(reason, weighing) % modulus,
            k ? "" : " wherever they lie");
    }
    say(&story->detail, " Moving a piece changes its sum by a multiple of the modulus, so its "
                        "remainder never changes.");
    if (!has_gap)
        return;
    say(&story->detail, " So the cell that stays empty must weigh ");
    for (uint32_t k = 0; k < reason->count; k++)
        say(&story->detail, "%s%u", k ? " and " : "", missing_weight(reason, reason->weighings[k]));
    say(&story->detail, ", and none does.");
}

void tell_weighing(const struct subject *subject, const struct search_state *state,
                   const dlx_event *event, struct story *story) {
    const struct reason reason = reason_for(subject->puzzle, state, event);
    say(&story->text, "Dead end: ");
    if (reason.rule == RULE_AREA)
        tell_area(&reason, story);
    else if (reason.rule == RULE_WEIGHTS)
        tell_weights(&reason, story);
    else
        tell_residues(&reason, story);
}

static void write_json_sum(struct json *json, const struct reason *reason, uint32_t weighing) {
    json_object(json, NULL);
    json_number(json, "cells", (int64_t)reachable_weight(reason, weighing));
    json_number(json, "pieces", (int64_t)pieces_weight(reason, weighing));
    json_number(json, "modulus", reason->rule == RULE_RESIDUES ? modulus_of(reason, weighing) : 0);
    if (reason->rule == RULE_RESIDUES) {
        json_list(json, "remainders");
        for (uint32_t group = 0; group < reason->attempt->model.group_count; group++) {
            const uint32_t numbers[] = {
                group, (uint32_t)dlx_price(reason->attempt->solver, weighing, group),
                rows_needed(reason->state, group)};
            if (numbers[2])
                json_numbers(json, NULL, numbers, LENGTH_OF(numbers));
        }
        json_end(json);
    }
    json_end(json);
}

void write_page_weighing(const struct subject *subject, const struct search_state *state,
                         const dlx_event *event, FILE *out) {
    const struct reason reason = reason_for(subject->puzzle, state, event);
    const struct model *model = &reason.attempt->model;
    struct json json = {.out = out, .needs_comma = true};
    json_list(&json, "weights");
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        uint32_t numbers[1 + DLX_MAX_WEIGHINGS] = {model->group_count + cell};
        for (uint32_t k = 0; k < reason.count; k++)
            numbers[1 + k] = cell_weight(&reason, reason.weighings[k], cell);
        if (is_reachable(&reason, cell))
            json_numbers(&json, NULL, numbers, 1 + reason.count);
    }
    json_end(&json);
    json_list(&json, "sums");
    for (uint32_t k = 0; k < reason.count; k++)
        write_json_sum(&json, &reason, reason.weighings[k]);
    json_end(&json);
}
