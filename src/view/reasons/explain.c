#include "view/reasons/explain.h"

#include "pack/model/obstacle.h"
#include "view/answers/pack_reasons.h"
#include "view/answers/piece_art.h"
#include "view/reasons/reasons.h"
#include "view/trace/pack_words.h"

#include <inttypes.h>

static struct figure figure_of(const struct puzzle *puzzle, const struct kind *kind) {
    return (struct figure){&kind->poses[0], puzzle->pieces[kind->first_piece].name, ""};
}

static void draw_kind(FILE *out, const struct puzzle *puzzle, const struct kind *kind) {
    const struct figure figure = figure_of(puzzle, kind);
    draw_figures(out, &figure, 1);
}

/* What rules out the largest of these squares rules out the smaller ones too. */
void explain_small_squares(FILE *out, const struct puzzle *puzzle) {
    const uint32_t least = puzzle_least_side(puzzle), most = puzzle_max_side(puzzle);
    const uint32_t side = least <= most ? least - 1 : most;
    const struct box sides = puzzle_square_sides(puzzle, side);
    if (side == 0)
        return;
    fprintf(out, "%ux%u%s: ", side, side, side > 1 ? " and smaller" : "");
    if (area_within_sides(sides) < puzzle->area) {
        fprintf(out, "too few cells: it has %u, and the pieces have %u.\n",
                area_within_sides(sides), puzzle->area);
        return;
    }
    const struct kind *kind = puzzle->kinds;
    while (kind_is_within(kind, box_around_sides(sides)))
        kind++;
    fprintf(out, "piece %c is too long", puzzle->pieces[kind->first_piece].name);
    if (!is_staggered(puzzle->lattice))
        fprintf(out, ": it spans %u cells", kind_length(kind));
    fputs(".\n", out);
    draw_kind(out, puzzle, kind);
}

/* Draws a number on each cell, or a dash for UNREACHED. */
enum { UNREACHED = INT32_MIN };

static void draw_numbers(FILE *out, const struct model *model, const int32_t *numbers) {
    int width = 2;
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        const int own = numbers[cell] == UNREACHED ? 2 : snprintf(NULL, 0, " %d", numbers[cell]);
        width = own > width ? own : width;
    }
    for (uint32_t row = 0, cell = 0; row < model->board.rows; row++) {
        int32_t column = 0;
        for (; cell < model->cell_count && model->cell_points[cell].row == (int32_t)row; cell++) {
            const int32_t skipped = model->cell_points[cell].column - column;
            fprintf(out, "%*s", (column ? 0 : 3) + skipped * width, "");
            column += skipped + 1;
            if (numbers[cell] == UNREACHED)
                fprintf(out, "%*s", width, "-");
            else
                fprintf(out, "%*d", width, numbers[cell]);
        }
        putc('\n', out);
    }
}

static void draw_weights(FILE *out, const struct reason *reason, uint32_t weighing) {
    const struct model *model = &reason->attempt->model;
    int32_t numbers[MAX_BOARD_CELLS];
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        numbers[cell] =
            is_reachable(reason, cell) ? (int32_t)cell_weight(reason, weighing, cell) : UNREACHED;
    draw_numbers(out, model, numbers);
    if (reason->reachable < model->cell_count)
        fputs("  No placement covers a cell marked -, so it does not count.\n", out);
}

static void show_obstacle(FILE *out, const struct model *model, const struct obstacle *obstacle) {
    fprintf(out, "%s.\n", obstacle->text);
    if (obstacle->kind)
        draw_kind(out, model->puzzle, obstacle->kind);
    if (!obstacle->period)
        return;
    const struct pattern pattern = dlx_diagonal_pattern(obstacle->period);
    int32_t numbers[MAX_BOARD_CELLS];
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        numbers[cell] = pattern_weight(&pattern, &model->board, model->cell_points[cell]);
    draw_numbers(out, model, numbers);
}

/* Draws each kind of piece that adds to the sum, above "copies x weight". */
static void draw_pieces(FILE *out, const struct reason *reason, uint32_t weighing) {
    const struct model *model = &reason->attempt->model;
    struct figure figures[MAX_PIECES];
    uint32_t count = 0;
    for (uint32_t number = 0; number < model->puzzle->kind_count; number++) {
        const struct kind *kind = &model->puzzle->kinds[number];
        const uint64_t weight = dlx_price(reason->attempt->solver, weighing,
                                          model_group_of_piece(model, kind->first_piece));
        if (weight == 0 && reason->rule != RULE_RESIDUES)
            continue;
        figures[count] = figure_of(model->puzzle, kind);
        snprintf(figures[count].caption, sizeof figures[count].caption, "%u x %" PRIu64,
                 kind->copies, weight);
        count++;
    }
    draw_figures(out, figures, count);
}

static void show_area(FILE *out, const struct reason *reason) {
    fprintf(out, "the pieces need %u cells, but can reach only %u.\n", reason->piece_cells,
            reason->reachable);
    draw_weights(out, reason, reason->weighings[0]);
    fputs("  The pieces (copies x cells):\n", out);
    draw_pieces(out, reason, reason->weighings[0]);
}

static void show_weights(FILE *out, const struct reason *reason) {
    const uint32_t weighing = reason->weighings[0];
    struct phrase name;
    phrase_clear(&name);
    name_weighing(reason->attempt, weighing, &name);
    fprintf(out, "put weight on %s, and the board has too little of it.\n", name.text);
    draw_weights(out, reason, weighing);
    fputs("  Wherever it lies, a piece covers at least this weight (copies x weight):\n", out);
    draw_pieces(out, reason, weighing);
    fprintf(out, "  The pieces cover at least %" PRIu64 ", but the board has only %" PRIu64 ".\n",
            pieces_weight(reason, weighing), reachable_weight(reason, weighing));
}

static void show_residue(FILE *out, const struct reason *reason, uint32_t weighing) {
    const uint64_t modulus = (uint64_t)reason->attempt->patterns.at[weighing].period,
                   board = reachable_weight(reason, weighing),
                   pieces = pieces_weight(reason, weighing);
    struct phrase name;
    phrase_clear(&name);
    name_weighing(reason->attempt, weighing, &name);
    fprintf(out, "  Weigh the cells by %s:\n", name.text);
    draw_weights(out, reason, weighing);
    fprintf(out,
            "  Add up the weights under a piece, and divide by %" PRIu64 ". The remainder is\n"
            "  the same wherever the piece lies (copies x remainder):\n",
            modulus);
    draw_pieces(out, reason, weighing);
    fprintf(out,
            "  The pieces add up to %" PRIu64 ", which leaves %" PRIu64
            ". The board adds up to %" PRIu64 ", which leaves %" PRIu64 ".\n",
            pieces, pieces % modulus, board, board % modulus);
}

static void show_residues(FILE *out, const struct reason *reason) {
    const bool has_gap = reason->reachable > reason->piece_cells;
    fprintf(out, "the pieces must fill every cell%s%s, and the sums do not match.\n",
            reason->reachable < reason->empty ? " within reach" : "", has_gap ? " but one" : "");
    for (uint32_t k = 0; k < reason->count; k++)
        show_residue(out, reason, reason->weighings[k]);
    if (!has_gap)
        return;
    fputs("  So the cell that stays empty must weigh ", out);
    for (uint32_t k = 0; k < reason->count; k++)
        fprintf(out, "%s%u", k ? " and " : "", missing_weight(reason, reason->weighings[k]));
    fputs(reason->count > 1 ? ", in that order, and none does.\n" : ", and none does.\n", out);
}

/* False if memory runs out. */
static bool show_weighing(FILE *out, const struct attempt *attempt, const dlx_event *event) {
    struct search_state state;
    const bool opened = search_state_open(&state, attempt->model.matrix);
    if (opened) {
        const struct reason reason = reason_for(attempt, &state, event);
        if (reason.rule == RULE_AREA)
            show_area(out, &reason);
        else if (reason.rule == RULE_WEIGHTS)
            show_weights(out, &reason);
        else
            show_residues(out, &reason);
    }
    search_state_free(&state);
    return opened;
}

static bool is_cell_item(const void *user, uint32_t item) {
    const struct model *model = user;
    return item - model->group_count < model->cell_count;
}

static bool draw_item_weights(const void *user, FILE *out, const int32_t *weights) {
    const struct model *model = user;
    draw_numbers(out, model, weights + model->group_count);
    return true;
}

/* Any reason that the library can give without a search. False if memory runs out. */
static bool show_library_reason(FILE *out, const struct attempt *attempt, uint64_t nodes) {
    dlx_reason *reason = NULL;
    dlx_set(attempt->solver, DLX_SET_NODE_LIMIT, 1);
    bool has_memory = dlx_explain(attempt->solver, attempt->clashing, &reason) != DLX_NO_MEMORY;
    const struct subject subject = pack_subject(attempt);
    const struct weight_picture picture = {&attempt->model, is_cell_item, draw_item_weights};
    if (reason && reason->kind != DLX_REASON_SEARCH)
        has_memory = write_reason(out, &subject, reason, &picture);
    else
        fprintf(out,
                "no short argument was found, but a full search of %" PRIu64
                " position%s met no packing.\n",
                nodes, plural(nodes));
    dlx_reason_free(reason);
    return has_memory;
}

struct first_event {
    bool seen;
    dlx_event event;
};

static bool keep_first_event(void *user, const dlx_event *event) {
    struct first_event *first = user;
    if (!first->seen)
        *first = (struct first_event){true, *event};
    return false;
}

/* If the engine refuted the board before any move, it will say why when asked again. False if
 * memory runs out. */
static bool ask_again(dlx_solver *solver, struct first_event *first) {
    dlx_observe(solver, keep_first_event, first);
    const dlx_status status = dlx_solve(solver);
    dlx_observe(solver, NULL, NULL);
    return status != DLX_NO_MEMORY;
}

bool explain_failure(FILE *out, const struct attempt *attempt) {
    const struct model *model = &attempt->model;
    const uint64_t nodes = dlx_stat(attempt->solver, DLX_STAT_NODES);
    char size[PLACE_TEXT];
    fprintf(out, "%s: ", board_size_text(&model->board, size));
    struct obstacle obstacle;
    if (find_obstacle(model, NULL, &obstacle)) {
        show_obstacle(out, model, &obstacle);
        return true;
    }
    /* fillit's own weighings come first, since they have names and show the pieces. */
    struct first_event first = {0};
    if (nodes <= 1 && !attempt->request->assumption_count && !ask_again(attempt->solver, &first))
        return false;
    const dlx_event_kind kind = first.event.kind;
    if (first.seen && (kind == DLX_EVENT_WEIGHT || kind == DLX_EVENT_RESIDUE))
        return show_weighing(out, attempt, &first.event);
    return show_library_reason(out, attempt, nodes);
}
