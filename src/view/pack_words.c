#include "view/pack_words.h"

#include <string.h>

static const struct model *model_of(const struct subject *subject) {
    return &((const struct attempt *)subject->puzzle)->model;
}

static bool is_shared(const struct model *model, uint32_t group) {
    return dlx_item_max(model->matrix, group) > 1;
}

static void say_place(const struct model *model, uint32_t option, struct phrase *phrase) {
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
        say(phrase, "%c", (char)('a' + option - first));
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

static void describe_weighing(const struct subject *subject, uint32_t number,
                              struct phrase *phrase) {
    const struct pattern *pattern = &((const struct attempt *)subject->puzzle)->patterns.at[number];
    say(phrase, "%s", pattern->name);
    if (pattern->name[strlen(pattern->name) - 1] == ' ')
        say(phrase, "%d", pattern->period);
}

static void write_notes(const struct subject *subject, struct phrase *lines) {
    const struct attempt *attempt = subject->puzzle;
    const struct model *model = &attempt->model;
    const uint32_t pieces = model->puzzle->piece_count;
    say(lines, "fillit: %u piece%s on a %ux%u board, in the %s model.\n", pieces, plural(pieces),
        model->board.rows, model->board.columns, model->kind == MODEL_SHAPES ? "shapes" : "pieces");
    say(lines, "Each row is one placement, and lists the columns that it covers.\n");
    if (model->kind == MODEL_SHAPES)
        say(lines, "Required columns: one for each shape, named after its first piece. 3|A needs 3 "
                   "rows.\n");
    else
        say(lines,
            "Required columns: one for each piece, A, B, ... Each is covered exactly once.\n");
    say(lines, "Cell columns: r2c3 is row 2, column 3. They are optional: covered at most once.\n");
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
        describe_weighing(subject, number, lines);
        say(lines, "\n");
    }
}

static void write_json_board(const struct subject *subject, FILE *out) {
    const struct model *model = model_of(subject);
    fprintf(out, "{\"rows\":%u,\"columns\":%u,\"cells\":", model->board.rows, model->board.columns);
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        fprintf(out, "%c[%u,%d,%d]", cell ? ',' : '[', model->group_count + cell,
                model->cell_points[cell].row, model->cell_points[cell].column);
    fputs("],\"letters\":", out);
    for (uint32_t group = 0; group < model->group_count; group++) {
        fputs(group ? "\",\"" : "[\"", out);
        for (uint32_t piece = 0; piece < model->puzzle->piece_count; piece++)
            if (model_group_of_piece(model, piece) == group)
                putc(piece_letter(piece), out);
    }
    fputs("\"]}", out);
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
                            .describe_weighing = describe_weighing,
                            .write_notes = write_notes,
                            .write_json_board = write_json_board};
}

struct selection pack_selection(const struct model *model, const struct packing *packing,
                                uint32_t options[MAX_PIECES]) {
    uint32_t count = 0;
    for (uint32_t group = 0; group < model->group_count; group++)
        for (uint32_t piece = 0; piece < model->puzzle->piece_count; piece++)
            if (model_group_of_piece(model, piece) == group)
                options[count++] = model_option_of(model, packing, piece);
    return (struct selection){options, count};
}

void trace_milestone(struct trace *trace, const struct attempt *attempt, enum milestone milestone,
                     uint32_t piece, uint32_t option) {
    static const char *const events[] = {[MILESTONE_FITS] = "fits",
                                         [MILESTONE_FAILS] = "fails",
                                         [MILESTONE_QUESTION] = "question",
                                         [MILESTONE_YES] = "yes",
                                         [MILESTONE_NO] = "no",
                                         [MILESTONE_WITNESSED] = "witnessed",
                                         [MILESTONE_REMAINDER] = "question"};
    const struct model *model = &attempt->model;
    const uint32_t rows = model->board.rows, columns = model->board.columns;
    struct phrase sentence, place;
    phrase_clear(&sentence);
    phrase_clear(&place);
    if (option != DLX_NONE)
        say_place(model, option, &place);
    switch (milestone) {
    case MILESTONE_OPENED: {
        const struct subject subject = pack_subject(attempt);
        say(&sentence, "Board %ux%u: a matrix of %u rows and %u columns", rows, columns,
            dlx_option_count(model->matrix), dlx_item_count(model->matrix));
        trace_matrix(trace, &subject, attempt->solver, sentence.text);
        return;
    }
    case MILESTONE_FITS:
    case MILESTONE_FAILS:
        say(&sentence, "The pieces %s in %ux%u", milestone == MILESTONE_FITS ? "fit" : "do not fit",
            rows, columns);
        break;
    case MILESTONE_QUESTION:
    case MILESTONE_REMAINDER:
        say(&sentence, "With %c %s %s, can this still be completed?", piece_letter(piece),
            milestone == MILESTONE_QUESTION ? "at" : "later than", place.text);
        break;
    case MILESTONE_YES:
    case MILESTONE_NO:
        say(&sentence,
            milestone == MILESTONE_YES ? "Yes, and that completion is the new witness" : "No");
        break;
    case MILESTONE_WITNESSED:
        say(&sentence, "The witness has %c at %s, its first place left: no search is needed",
            piece_letter(piece), place.text);
        break;
    case MILESTONE_CLOSING:
        return;
    }
    trace_remark(trace, events[milestone], option, sentence.text);
}
