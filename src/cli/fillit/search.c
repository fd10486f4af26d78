/* From fillit's options to a request, and from the search's milestones to the trace and the
 * messages. */
#include "cli/fillit/fillit.h"

#include "pack/model/obstacle.h"
#include "pack/solve/advice.h"
#include "view/reasons/explain.h"
#include "view/trace/pack_words.h"

static void name_the_board(struct run *run, const struct board *board) {
    char size[PLACE_TEXT], words[PLACE_TEXT + sizeof " on the  board"];
    snprintf(words, sizeof words, " on the %s board", board_size_text(board, size));
    set_whereabouts(run, words);
}

static void hear(void *user, const struct attempt *attempt, enum milestone milestone,
                 uint32_t piece, uint32_t option) {
    struct fillit *fillit = user;
    struct run *run = &fillit->run;
    const bool explaining = has(&run->options, OPTION_EXPLAIN);
    char size[PLACE_TEXT];
    if (milestone == MILESTONE_OPENED) {
        name_the_board(run, &attempt->model.board);
        set_up_solver(run, attempt->solver, attempt->model.matrix, true);
        /* An explanation prints the size of the search, which threads would make vary. */
        if (explaining)
            dlx_set(attempt->solver, DLX_SET_JOBS, 1);
        if (attempt->request == &fillit->quick_request) {
            dlx_set(attempt->solver, DLX_SET_MEMO, true);
            dlx_set(attempt->solver, DLX_SET_LEARNING, true);
        }
    }
    if (run->tracing)
        trace_milestone(&run->trace, attempt, milestone, piece, option);
    if (milestone == MILESTONE_FAILS && explaining) {
        clear_progress(run);
        if (!explain_failure(run->output.stream, attempt))
            run->trace.status = DLX_NO_MEMORY;
    }
    if (milestone == MILESTONE_CLOSING && !attempt->request->board)
        set_whereabouts(run, "");
    if (milestone == MILESTONE_CLOSING && has(&run->options, OPTION_STATS))
        report_work(run, &(struct work){board_size_text(&attempt->model.board, size),
                                        attempt->model.matrix, attempt->solver,
                                        .questions = &attempt->questions});
}

static bool open_extra(void *user, dlx_solver *solver, const dlx_matrix *matrix) {
    struct run *run = &((struct fillit *)user)->run;
    set_up_solver(run, solver, matrix, true);
    return may_go_on(run);
}

static void close_extra(void *user, const dlx_solver *solver, const dlx_matrix *matrix) {
    struct run *run = &((struct fillit *)user)->run;
    if (has(&run->options, OPTION_STATS))
        report_work(run,
                    &(struct work){.title = "second matrix", .matrix = matrix, .solver = solver});
}

static bool is_observed(const struct options *options) {
    return has(options, OPTION_TRACE) || format_of(options) == FORMAT_HTML;
}

static enum model_kind choose_model(const struct options *options) {
    const bool for_study = has_any(options, "dump frequencies force forbid textbook") ||
                           is_observed(options) || wants_certificate(options);
    if (has(options, OPTION_NO_ORDER))
        return MODEL_PIECES_UNORDERED;
    /* Counting classes chooses whole orbits of placements, which only this model can hold. */
    if ((has(options, OPTION_UNIQUE) && has(options, OPTION_COUNT)) || has(options, OPTION_MOST))
        return MODEL_SHAPES;
    if (has(options, OPTION_MODEL))
        return (enum model_kind)options->value[OPTION_MODEL];
    return for_study ? MODEL_PIECES : MODEL_SHAPES;
}

static bool add_assumptions(struct fillit *fillit, const option_list *rows, bool is_forced) {
    for (size_t k = 0; k < rows->count; k++)
        if (!ARRAY_PUSH(fillit->assumptions, ((struct option_assumption){rows->at[k], is_forced})))
            return false;
    return true;
}

/* A label means a row of one matrix, so the board is settled first, without the assumptions. */
static enum exit_status assume_rows(struct fillit *fillit) {
    struct request *request = &fillit->request, *quick = &fillit->quick_request;
    dlx_status status = request->board ? DLX_OK : find_packing(fillit, quick, NULL);
    if (status != DLX_OK)
        return conclude_packing(fillit, status);
    if (!request->board)
        fillit->board = fillit->attempt.model.board;
    attempt_close(&fillit->attempt);
    request->board = quick->board = &fillit->board;
    fillit->attempt.request = request;
    status = model_build(&fillit->attempt.model, &fillit->puzzle, &fillit->board, request->model);
    if (status != DLX_OK)
        return conclude_packing(fillit, status);
    const struct subject subject = pack_subject(&fillit->attempt);
    const enum exit_status found =
        find_assumptions(&fillit->run, &subject, fillit->file, &fillit->rows);
    if (!add_assumptions(fillit, &fillit->rows.forbidden, false) ||
        !add_assumptions(fillit, &fillit->rows.forced, true))
        return conclude(&fillit->run, DLX_NO_MEMORY);
    request->assumptions = quick->assumptions = fillit->assumptions.at;
    request->assumption_count = quick->assumption_count = fillit->assumptions.count;
    request->wants_one = quick->wants_one = false;
    quick->model = request->model;
    return found;
}

enum exit_status make_request(struct fillit *fillit) {
    const struct options *options = &fillit->run.options;
    if (fillit->board.rows)
        name_the_board(&fillit->run, &fillit->board);
    fillit->quick_request = (struct request){
        .puzzle = &fillit->puzzle,
        .board = fillit->board.rows ? &fillit->board : NULL,
        .wants_one = true,
        .names_engine = options->value[OPTION_ENGINE] != DLX_ENGINE_AUTO,
        .any_order = has(options, OPTION_ANY_ORDER),
        .mirror = has_any(options, "unique=mirror"),
        .count_limit = has(options, OPTION_COUNT) ? options->value[OPTION_LIMIT] : 0,
        .listen = hear,
        .open_extra = open_extra,
        .close_extra = close_extra,
        .user = fillit};
    fillit->request = fillit->quick_request;
    fillit->request.model = choose_model(options);
    fillit->request.is_observed = is_observed(options);
    fillit->request.wants_one =
        solution_limit(options) == 1 && !is_observed(options) &&
        !has_any(options, "count sample most frequencies unique dump explain textbook without");
    fillit->request.is_dumped = has(options, OPTION_DUMP);
    fillit->request.branch = (dlx_branch)options->value[OPTION_BRANCH];
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++)
        fillit->request.rules_off[rule] = is_without(options, rule);
    return has_any(options, "force forbid") ? assume_rows(fillit) : EXIT_DONE;
}

dlx_status find_packing(struct fillit *fillit, const struct request *request,
                        struct packing *packing) {
    const dlx_status status = attempt_find(&fillit->attempt, request);
    return status == DLX_OK && packing ? attempt_first(&fillit->attempt, packing) : status;
}

dlx_status open_final_board(struct fillit *fillit) {
    const struct board *given = fillit->request.board;
    const dlx_status status = given ? DLX_OK : find_packing(fillit, &fillit->quick_request, NULL);
    return status == DLX_OK ? attempt_open(&fillit->attempt, &fillit->request,
                                           given ? given : &fillit->attempt.model.board)
                            : status;
}

void say_nothing_fits(struct fillit *fillit) {
    const struct board *board = fillit->request.board;
    struct obstacle obstacle = {0};
    struct phrase message;
    char size[PLACE_TEXT];
    phrase_clear(&message);
    if (board)
        say(&message, "the pieces %s the %s board",
            fillit->puzzle.fills ? "cannot fill" : "do not fit on", board_size_text(board, size));
    else
        say(&message, "the pieces do not fit in any square up to %ux%u",
            puzzle_max_side(&fillit->puzzle), puzzle_max_side(&fillit->puzzle));
    if (!board && fillit->puzzle.area > MAX_BOARD_CELLS) {
        obstacle.is_about_area = true;
        say(&message, ": they have %u cells", fillit->puzzle.area);
    } else if (board && find_obstacle(&fillit->attempt.model, NULL, &obstacle)) {
        if (!has(&fillit->run.options, OPTION_EXPLAIN))
            say(&message, ": %s", obstacle.text);
    } else if (fillit->request.assumption_count) {
        complain(&fillit->run, "%s as --force and --forbid ask", message.text);
        return;
    }
    const struct moves helpful =
        obstacle.is_about_area ? (struct moves){0} : find_helpful_moves(&fillit->puzzle, board);
    if (helpful.rotate && helpful.flip)
        say(&message, "; rotation and flipping are off (see --rotate and --flip)");
    else if (helpful.rotate || helpful.flip)
        say(&message, "; %s",
            helpful.rotate ? "rotation is off (see --rotate)" : "flipping is off (see --flip)");
    complain(&fillit->run, "%s", message.text);
}

enum exit_status conclude_packing(struct fillit *fillit, dlx_status status) {
    if (status == DLX_TOO_LARGE) {
        complain(&fillit->run, "the matrix would have over %d entries%s", MAX_MODEL_ENTRIES,
                 fillit->attempt.model.kind == MODEL_SHAPES
                     ? ""
                     : "; --model=shapes makes a smaller one");
        return EXIT_FAILED;
    }
    if (status == DLX_NO_SOLUTION && fillit->run.trace.status == DLX_OK)
        say_nothing_fits(fillit);
    return conclude(&fillit->run, status);
}
