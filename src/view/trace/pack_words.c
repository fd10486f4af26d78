#include "view/trace/pack_words.h"

#include "view/answers/pack_reasons.h"
#include "view/answers/pictures.h"

static const struct model *model_of(const struct subject *subject) {
    return &((const struct attempt *)subject->puzzle)->model;
}

static bool is_shared(const struct model *model, uint32_t group) {
    return dlx_item_max(model->matrix, group) > 1;
}

void say_place(const struct model *model, uint32_t option, struct phrase *phrase) {
    /* The first cell is enough, unless the piece can turn. */
    const bool turns =
        model_kind_of_group(model, model_group_of_option(model, option))->pose_count > 1;
    const uint32_t size = model_option_size(model, option);
    for (uint32_t k = 0; k < (turns ? size : 1); k++)
        say(phrase, "%s%s", k ? " " : "",
            dlx_item_name(model->matrix, dlx_option_item(model->matrix, option, 1 + k)));
}

/* Options that start in the same cell are told apart by a letter. */
static void label_option(const struct subject *subject, uint32_t option, struct phrase *phrase) {
    const struct model *model = model_of(subject);
    const uint32_t group = model_group_of_option(model, option),
                   cell = dlx_option_item(model->matrix, option, 1);
    uint32_t first = option;
    while (first > model->first_option[group] &&
           dlx_option_item(model->matrix, first - 1, 1) == cell)
        first--;
    say(phrase, "%s@%s", dlx_item_name(model->matrix, group), dlx_item_name(model->matrix, cell));
    if (model_kind_of_group(model, group)->pose_count > 1)
        say(phrase, "%c",
            (char)(option - first < 26 ? 'a' + option - first : 'A' + option - first - 26));
}

static void describe_option(const struct subject *subject, uint32_t option, struct phrase *phrase) {
    const struct model *model = model_of(subject);
    const uint32_t group = model_group_of_option(model, option);
    say(phrase, "%s%s at ", is_shared(model, group) ? "a copy of " : "",
        dlx_item_name(model->matrix, group));
    say_place(model, option, phrase);
}

static void describe_item(const struct subject *subject, uint32_t item, struct phrase *phrase) {
    const struct model *model = model_of(subject);
    const char *noun = item >= model->group_count ? "cell"
                       : is_shared(model, item)   ? "shape"
                                                  : "piece";
    say(phrase, "%s %s", noun, dlx_item_name(model->matrix, item));
}

static const char *cell_name_example(const struct model *model) {
    return model->board.box.layers > 1 ? "l1r2c3 is layer 1, row 2, column 3"
                                       : "r2c3 is row 2, column 3";
}

/* The cells that are to stay empty are the reserved ones that no hint has. */
static uint32_t count_cells_to_leave(const struct model *model) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < model->board.rows * model->board.columns; index++)
        count += board_reserves(&model->board, board_point(&model->board, index));
    for (size_t hint = 0; hint < model->puzzle->hints.count; hint++)
        count -= model->puzzle->hints.at[hint].size;
    return count;
}

static void note_what_is_left_out(const struct model *model, struct phrase *lines) {
    const size_t hints = model->puzzle->hints.count;
    const uint32_t cells = count_cells_to_leave(model);
    if (hints)
        say(lines, "The matrix leaves out what is placed already: %zu hint%s, with %s cells.\n",
            hints, plural(hints), hints == 1 ? "its" : "their");
    if (cells)
        say(lines, "The matrix leaves out %u cell%s that must stay empty.\n", cells, plural(cells));
}

static void write_notes(const struct subject *subject, struct phrase *lines) {
    const struct attempt *attempt = subject->puzzle;
    const struct model *model = &attempt->model;
    const uint32_t pieces = model->puzzle->piece_count;
    char size[PLACE_TEXT];
    say(lines, "fillit: %u piece%s%s on a %s board, in the %s model.\n", pieces, plural(pieces),
        model->puzzle->has_copies ? ", with copies," : "", board_size_text(&model->board, size),
        model->kind == MODEL_SHAPES ? "shapes" : "pieces");
    say(lines, "Each row is one placement, and lists the columns that it covers.\n");
    if (model->kind == MODEL_SHAPES)
        say(lines, "Required columns: one for each shape, named after its first piece. 3|A needs 3 "
                   "rows.\n");
    else
        say(lines,
            "Required columns: one for each piece, A, B, ... Each is covered exactly once.\n");
    if (model->puzzle->fills)
        say(lines, "  A shape may have a range of copies: 0:2|A takes from 0 to 2 rows.\n");
    say(lines, "Cell columns: %s. They are %s once.\n", cell_name_example(model),
        model->puzzle->fills ? "required: covered exactly" : "optional: covered at most");
    note_what_is_left_out(model, lines);
    if (dlx_item_count(model->matrix) > model->group_count + model->cell_count)
        say(lines,
            "Order columns, optional too: for identical pieces A and B, A's j-th placement covers\n"
            "  A<B.j, and B's k-th covers A<B.k and all after it. So they clash unless j < k.\n");
    else if (model->kind == MODEL_PIECES_UNORDERED)
        say(lines,
            "There are no order columns, so k identical pieces give each packing k! times.\n");
    say(lines, "fillit adds %s\n",
        attempt->patterns.count
            ? "weighings that this format cannot hold. They only prune the search:"
            : "no weighings.");
    for (uint32_t number = 0; number < attempt->patterns.count; number++) {
        static const char *const rule_names[RULE_COUNT] = {"area", "weights", "residues"};
        say(lines, "  %s: ", rule_names[attempt->patterns.at[number].rule]);
        name_weighing(attempt, number, lines);
        say(lines, "\n");
    }
}

/* Each item of a layer draws its option's piece on its own cell. */
static void write_grid_comments(const struct subject *subject, FILE *out) {
    const struct board *board = &model_of(subject)->board;
    if (board->columns > MAX_LAYERED_COLUMNS)
        return;
    fprintf(out, "| @grid %ux%u\n", board->rows, board->columns);
    if (board->box.layers == 1)
        fputs("| @draw r{row}c{column}\n", out);
    for (uint32_t layer = 0; board->box.layers > 1 && layer < board->box.layers; layer++)
        fprintf(out, "| @draw l%ur{row}c{column} shift=%u\n", layer + 1,
                layer * (board->box.columns + 1));
    fputs("| @draw {text}\n", out);
}

/* Both lists are left out when they are empty. */
static void write_json_reserved(struct json *json, const struct model *model) {
    const struct puzzle *puzzle = model->puzzle;
    if (puzzle->hints.count) {
        json_list(json, "hints");
        for (size_t hint = 0; hint < puzzle->hints.count; hint++)
            write_json_hint(json, &puzzle->hints.at[hint]);
        json_end(json);
    }
    if (!count_cells_to_leave(model))
        return;
    struct picture picture;
    picture_with_hints(&model->board, puzzle, &picture);
    json_list(json, "left");
    for (uint32_t index = 0; index < picture.rows * picture.columns; index++) {
        const struct point at = board_point(&model->board, index);
        if (board_reserves(&model->board, at) && picture.cells[at.row][at.column] == EMPTY_CELL)
            json_pair(json, NULL, at.row, at.column);
    }
    json_end(json);
}

/* A letter for each row that the group can take: first those that it must. */
static void write_letters(struct json *json, const struct model *model, uint32_t group) {
    char letters[MAX_COPIES + 1];
    uint32_t count = 0;
    for (uint32_t round = 0; round < 2; round++)
        for (uint32_t piece = 0; piece < model->puzzle->piece_count; piece++) {
            const struct piece *own = &model->puzzle->pieces[piece];
            uint32_t copies = round ? own->most - own->least : own->least;
            while (model_group_of_piece(model, piece) == group && copies-- &&
                   count < dlx_item_max(model->matrix, group))
                letters[count++] = own->name;
        }
    letters[count] = '\0';
    json_string(json, NULL, letters);
}

static void write_json_board(const struct subject *subject, FILE *out) {
    const struct model *model = model_of(subject);
    struct json json = {.out = out};
    json_object(&json, NULL);
    json_number(&json, "rows", model->board.rows);
    json_number(&json, "columns", model->board.columns);
    json_list(&json, "cells");
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        const struct point at = model->cell_points[cell];
        const uint32_t numbers[] = {model->group_count + cell, (uint32_t)at.row,
                                    (uint32_t)at.column};
        json_numbers(&json, NULL, numbers, LENGTH_OF(numbers));
    }
    json_end(&json);
    json_list(&json, "letters");
    for (uint32_t group = 0; group < model->group_count; group++)
        write_letters(&json, model, group);
    json_end(&json);
    write_json_reserved(&json, model);
    write_json_looks(&json, model);
    json_end(&json);
}

static void introduce(const struct subject *subject, enum aim aim, struct introduction *words) {
    const struct attempt *attempt = subject->puzzle;
    const struct model *model = &attempt->model;
    const struct moves moves = model->puzzle->moves;
    bool moves_differ = false;
    for (uint32_t kind = 0; kind < model->puzzle->kind_count; kind++) {
        const struct moves own = model->puzzle->kinds[kind].moves;
        moves_differ |= own.rotate != moves.rotate || own.flip != moves.flip;
    }
    const bool is_solid = model->board.box.layers > 1;
    say(&words->goal, "%s, %s. %s.",
        model->puzzle->fills      ? "Cover the whole board with some of the pieces"
        : attempt->request->board ? "Put all the pieces on the board"
                                  : "Put all the pieces in the smallest square that can hold them",
        moves_differ                 ? "each moved as its heading allows"
        : moves.rotate && moves.flip ? "turned or mirrored as needed"
        : moves.rotate               ? "turned as needed"
        : moves.flip                 ? "mirrored as needed"
                                     : "without turning any",
        aim == AIM_COUNT ? "Count the packings"
        : aim == AIM_ALL ? "List the packings in order"
                         : "Find the first packing");
    say(&words->terms,
        "A packing is a way to %s. The first has the first piece as early in "
        "reading order as it can be, then the second piece, and so on.\n"
        "Each row of the matrix is one placement. It uses the column of its piece, which is "
        "required, and the columns of its cells%s.\n"
        "%s of the board. A@%s is A with its first cell there.\n",
        model->puzzle->fills ? "cover the board" : "place all the pieces",
        dlx_primary_count(model->matrix) > model->group_count ? "" : ", which may stay empty",
        is_solid ? "l1r2c3 is the cell in layer 1, row 2, column 3"
                 : "r2c3 is the cell in row 2, column 3",
        is_solid ? "l1r2c3" : "r2c3");
    if (moves_differ || moves.rotate || moves.flip)
        say(&words->terms,
            "A last letter, a, b and so on, tells apart the ways to turn it there.\n");
    if (is_solid)
        say(&words->terms, "The layers are drawn side by side, from layer 1 on the left.\n");
    note_what_is_left_out(model, &words->terms);
    if (dlx_item_count(model->matrix) > model->group_count + model->cell_count)
        say(&words->terms, "Order columns, such as A<B.1, keep identical pieces in order, so that "
                           "no packing is found twice.\n");
    if (model->kind == MODEL_SHAPES)
        say(&words->terms, "Identical pieces share a column: 3|A needs 3 rows, one for each.\n");
    if (model->puzzle->fills)
        say(&words->terms, "A column may have a range: 0:2|A takes from 0 to 2 rows.\n");
    if (aim == AIM_COUNT ? !attempt->request->board : !searches_in_order(attempt->request)) {
        words->phases[0] = "Do the pieces fit?";
        words->phases[1] = aim == AIM_COUNT ? "In how many ways?"
                           : aim == AIM_ALL ? "Which packings, in order?"
                                            : "Which packing is first?";
    }
}

static void tell_solution(const struct subject *subject, const struct search_state *state,
                          struct story *story) {
    (void)state;
    say(&story->text, "Every %s: this is a packing.",
        model_of(subject)->puzzle->fills ? "cell is covered" : "piece is placed");
}

/* Each shape is shifted so that its cells have the forms that the board's have in the same place.
 */
static void write_page_scene(const struct subject *subject, FILE *out) {
    const struct model *model = model_of(subject);
    struct json json = {.out = out, .needs_comma = true};
    json_list(&json, "shapes");
    for (uint32_t group = 0; group < model->group_count; group++) {
        const struct shape *shape = &model_kind_of_group(model, group)->poses[0];
        json_list(&json, NULL);
        for (uint32_t k = 0; k < shape->size; k++) {
            const struct point cell = point_of(shape_box(shape), shape_position(shape->cells[k]));
            json_pair(&json, NULL, cell.row,
                      cell.column + (shape->phase != model->board.box.phase));
        }
        json_end(&json);
    }
    json_end(&json);
    if (model->board.box.layers > 1)
        json_number(&json, "layer_columns", model->board.box.columns);
}

struct subject pack_subject(const struct attempt *attempt) {
    const struct model *model = &attempt->model;
    return (struct subject){.matrix = model->matrix,
                            .puzzle = attempt,
                            .groups = {{"required", model->group_count},
                                       {"cell", model->group_count + model->cell_count},
                                       {"order", dlx_item_count(model->matrix)}},
                            .label_option = label_option,
                            .describe_option = describe_option,
                            .describe_item = describe_item,
                            .row_noun = "placement",
                            .solution_noun = "packing",
                            .write_notes = write_notes,
                            .write_grid_comments = write_grid_comments,
                            .write_json_board = write_json_board,
                            .introduce = introduce,
                            .tell_solution = tell_solution,
                            .tell_weighing = attempt->patterns.count ? tell_weighing : NULL,
                            .write_page_scene = write_page_scene,
                            .write_page_weighing = write_page_weighing};
}

struct selection pack_selection(const struct model *model, const struct packing *packing,
                                uint32_t options[MAX_COPIES]) {
    model_options(model, packing, options);
    return (struct selection){options, packing->count};
}
