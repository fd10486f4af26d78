#include "view/explain.h"

#include "view/pack_words.h"

#include <inttypes.h>

void explain_small_squares(FILE *out, const struct puzzle *puzzle) {
    const uint32_t end = least_side(puzzle);
    const struct kind *longest = puzzle_longest(puzzle);
    for (uint32_t side = 1; side < end && side <= MAX_SIDE; side++)
        if (side * side < puzzle->area)
            fprintf(out, "%ux%u: too few cells: it has %u, and the pieces have %u.\n", side, side,
                    side * side, puzzle->area);
        else
            fprintf(out, "%ux%u: piece %c is too long: it spans %u cells.\n", side, side,
                    piece_letter(longest->first_piece), kind_length(longest));
}

/* Takes the first step that the engine reports, and stops it. */
static bool keep_first_step(void *user, const dlx_event *event) {
    dlx_event *first = user;
    if (first->kind >= DLX_EVENT_SELECT)
        *first = *event;
    return false;
}

/* Of the cells that some placement covers. */
struct weighed {
    uint32_t cells;
    uint64_t weight;
};

/* Draws the weights, with a dash for a cell that no placement covers. */
static struct weighed draw_weights(FILE *out, const struct model *model,
                                   const struct pattern *pattern) {
    bool reached[MAX_SIDE][MAX_SIDE] = {{0}};
    for (uint32_t option = 0; option < dlx_option_count(model->matrix); option++)
        for (uint32_t k = 0; k < model_option_size(model, option); k++) {
            const struct point cell = model_option_cell(model, option, k);
            reached[cell.row][cell.column] = true;
        }
    const int width = pattern->rule == RULE_RESIDUES && pattern->period > 10 ? 5 : 2;
    struct weighed weighed = {0};
    for (struct point cell = {0, 0}; cell.row < (int32_t)model->board.rows; cell.row++) {
        fputs("   ", out);
        for (cell.column = 0; cell.column < (int32_t)model->board.columns; cell.column++) {
            if (!reached[cell.row][cell.column]) {
                fprintf(out, "%*s", width, board_has(&model->board, cell) ? "-" : "");
                continue;
            }
            const int32_t weight = pattern->weight(cell, pattern->period);
            fprintf(out, "%*d", width, weight);
            weighed.cells++;
            weighed.weight += (uint64_t)weight;
        }
        putc('\n', out);
    }
    return weighed;
}

static void list_prices(FILE *out, const struct attempt *attempt, uint32_t weighing) {
    const bool is_residue = attempt->patterns.at[weighing].rule == RULE_RESIDUES;
    const char *verb = is_residue ? "leaves a residue of" : "weighs at least";
    const struct model *model = &attempt->model;
    const struct puzzle *puzzle = model->puzzle;
    for (uint32_t number = 0; number < puzzle->kind_count; number++) {
        const struct kind *kind = &puzzle->kinds[number];
        const uint64_t price =
            dlx_price(attempt->solver, weighing, model_group_of_piece(model, kind->first_piece));
        if (price == 0 && !is_residue)
            continue;
        fputs("  ", out);
        for (uint32_t piece = 0; piece < puzzle->piece_count; piece++)
            if (puzzle->kind_of[piece] == number)
                putc(piece_letter(piece), out);
        fprintf(out, ": wherever it lies, %s %s %" PRIu64 "; %u x %" PRIu64 " = %" PRIu64 "\n",
                kind->copies > 1 ? "each" : "it", verb, price, kind->copies, price,
                kind->copies * price);
    }
}

static struct weighed show_weighing(FILE *out, const struct attempt *attempt, uint32_t weighing) {
    const struct subject subject = pack_subject(attempt);
    const struct pattern *pattern = &attempt->patterns.at[weighing];
    struct phrase name;
    phrase_clear(&name);
    subject.describe_weighing(&subject, weighing, &name);
    fprintf(out, "  Weigh %s:\n", name.text);
    const struct weighed weighed = draw_weights(out, &attempt->model, pattern);
    if (weighed.cells < attempt->model.cell_count)
        fputs("  No placement covers a cell marked -, so it does not count.\n", out);
    list_prices(out, attempt, weighing);
    return weighed;
}

/* Each residue is shown, because one spare cell has to make up all of them at once. */
static void show_residues(FILE *out, const struct attempt *attempt) {
    const struct model *model = &attempt->model;
    struct weighed board = {0};
    for (uint32_t number = 0; number < attempt->patterns.count; number++) {
        const struct pattern *pattern = &attempt->patterns.at[number];
        if (pattern->rule != RULE_RESIDUES)
            continue;
        board = show_weighing(out, attempt, number);
        uint64_t pieces = 0;
        for (uint32_t piece = 0; piece < model->puzzle->piece_count; piece++)
            pieces += dlx_price(attempt->solver, number, model_group_of_piece(model, piece));
        const uint64_t modulus = (uint64_t)pattern->period;
        fprintf(out,
                "  The whole board weighs %" PRIu64 " and the pieces %" PRIu64
                ", so the empty cells must weigh %" PRIu64 " modulo %" PRIu64 ".\n",
                board.weight, pieces, (board.weight + modulus - pieces % modulus) % modulus,
                modulus);
    }
    fputs(board.cells == model->puzzle->area
              ? "  But no cell can stay empty.\n"
              : "  But exactly one cell stays empty, and none has those residues.\n",
          out);
}

static void show_stuck(FILE *out, const struct model *model, const dlx_event *event) {
    const char *name = dlx_item_name(model->matrix, event->item);
    if (event->options)
        fprintf(out, "the %" PRIu64 " copies of piece %s have only %u placement%s.\n", event->owed,
                name, event->options, plural(event->options));
    else
        fprintf(out, "piece %s is too long or too wide: it fits nowhere.\n", name);
}

void explain_failure(FILE *out, const struct attempt *attempt) {
    const struct model *model = &attempt->model;
    const uint64_t nodes = dlx_stat(attempt->solver, DLX_STAT_NODES);
    fprintf(out, "%ux%u: ", model->board.rows, model->board.columns);
    if (model->cell_count < model->puzzle->area) {
        fprintf(out, "too few cells: it has %u, and the pieces have %u.\n", model->cell_count,
                model->puzzle->area);
        return;
    }
    /* If the engine refuted the board at a glance, it will say why when asked again. */
    dlx_event first = {.kind = DLX_EVENT_SELECT};
    if (nodes <= 1) {
        dlx_observe(attempt->solver, keep_first_step, &first);
        dlx_solve(attempt->solver);
        dlx_observe(attempt->solver, NULL, NULL);
    }
    if (first.kind == DLX_EVENT_STUCK) {
        show_stuck(out, model, &first);
    } else if (first.kind == DLX_EVENT_WEIGHT) {
        fputs("a weighing rules it out.\n", out);
        show_weighing(out, attempt, first.weighing);
        fprintf(out,
                "  The pieces weigh at least %" PRIu64 ", but the board has only %" PRIu64 ".\n",
                first.owed, first.available);
    } else if (first.kind == DLX_EVENT_RESIDUE) {
        fputs("the residues rule it out.\n", out);
        show_residues(out, attempt);
    } else {
        fprintf(out, "an exhausted search of %" PRIu64 " node%s found no packing.\n", nodes,
                plural(nodes));
    }
}
