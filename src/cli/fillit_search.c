/* From fillit's options to a request, and from the search's milestones to the trace and the
 * messages. */
#include "cli/fillit.h"

#include "view/explain.h"
#include "view/pack_words.h"

#include <inttypes.h>

static void report_board(struct run *run, const struct attempt *attempt) {
    char title[32];
    snprintf(title, sizeof title, "%ux%u", attempt->model.board.rows, attempt->model.board.columns);
    report_stats(run, title, attempt->model.matrix, attempt->solver);
    fprintf(stderr, "  questions: %" PRIu64 "\n", attempt->questions);
}

static void hear(void *user, const struct attempt *attempt, enum milestone milestone,
                 uint32_t piece, uint32_t option) {
    struct fillit *fillit = user;
    struct run *run = &fillit->run;
    const bool explaining = has(&run->options, OPTION_EXPLAIN);
    if (milestone == MILESTONE_OPENED) {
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
        explain_failure(run->output.stream, attempt);
    }
    if (milestone == MILESTONE_CLOSING && has(&run->options, OPTION_STATS))
        report_board(run, attempt);
}

static enum model_kind choose_model(const struct options *options) {
    const bool for_study = has(options, OPTION_DUMP) || has(options, OPTION_TRACE) ||
                           format_of(options) == FORMAT_HTML;
    if (has(options, OPTION_NO_ORDER))
        return MODEL_PIECES_UNORDERED;
    /* Counting classes forces whole orbits of placements, which only this model can hold. */
    if (has(options, OPTION_UNIQUE) && has(options, OPTION_COUNT))
        return MODEL_SHAPES;
    if (has(options, OPTION_MODEL))
        return (enum model_kind)options->value[OPTION_MODEL];
    return for_study ? MODEL_PIECES : MODEL_SHAPES;
}

void make_request(struct fillit *fillit) {
    const struct options *options = &fillit->run.options;
    if (has(options, OPTION_BOARD))
        fillit->board = board_rectangle((uint32_t)options->value[OPTION_BOARD],
                                        (uint32_t)options->second_value[OPTION_BOARD]);
    fillit->quick_request = (struct request){.puzzle = &fillit->puzzle,
                                             .board = fillit->board.rows ? &fillit->board : NULL,
                                             .listen = hear,
                                             .user = fillit};
    fillit->request = fillit->quick_request;
    fillit->request.model = choose_model(options);
    fillit->request.branch = (dlx_branch)options->value[OPTION_BRANCH];
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++)
        fillit->request.rules_off[rule] = is_without(options, rule);
}

dlx_status find_packing(struct fillit *fillit, const struct request *request,
                        struct packing *packing) {
    const dlx_status status = attempt_find(&fillit->attempt, request);
    return status == DLX_OK && packing ? attempt_first(&fillit->attempt, packing) : status;
}

void say_nothing_fits(struct fillit *fillit) {
    const struct moves moves = fillit->puzzle.moves;
    struct phrase message;
    phrase_clear(&message);
    if (fillit->request.board)
        say(&message, "the pieces do not fit on the %ux%u board", fillit->board.rows,
            fillit->board.columns);
    else
        say(&message, "the pieces do not fit in any square up to %dx%d", MAX_SIDE, MAX_SIDE);
    if (!moves.rotate && !moves.flip)
        say(&message, "; rotation and flipping are off (see --rotate and --flip)");
    else if (!moves.rotate || !moves.flip)
        say(&message, "; %s",
            moves.flip ? "rotation is off (see --rotate)" : "flipping is off (see --flip)");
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
    if (status == DLX_NO_SOLUTION)
        say_nothing_fits(fillit);
    return conclude(&fillit->run, status);
}
