/* The first solution, by the witness walk through all the options. */
#include "dlx/api/solver.h"
#include "dlx/api/witness.h"
#include "dlx/core/search.h"

struct walk {
    dlx_solver *solver;
    uint32_t unmet;       /* every primary item before this one has all it needs */
    uint32_t chosen_seen; /* `latest` is the greatest among this many chosen options, plus 1 */
    uint32_t latest;
};

/* A solution that ends here is a prefix of any that goes on, so it comes first. */
static bool ends_before(struct walk *walk, uint32_t option) {
    const struct links *links = &walk->solver->links;
    while (walk->unmet < links->matrix->primary_count &&
           (links->columns[walk->unmet].settled || links->columns[walk->unmet].need == 0))
        walk->unmet++;
    for (; walk->chosen_seen < links->now.chosen; walk->chosen_seen++) {
        const uint32_t chosen = option_of(links, links->chosen[walk->chosen_seen]);
        if (chosen >= walk->latest)
            walk->latest = chosen + 1;
    }
    return walk->unmet == links->matrix->primary_count && walk->latest <= option;
}

static dlx_status ask(void *solver, uint32_t option) {
    (void)option;
    const struct question question = dlx_solver_question(solver, GOAL_ONE);
    return dlx_solver_find(solver, &question);
}

dlx_status dlx_first(dlx_solver *solver) {
    dlx_solver_open_call(solver);
    if (solver->settings.parts > 1)
        return DLX_BAD_ARGUMENT;
    struct search search = {.links = &solver->links, .reporter = reporter_of(solver)};
    const size_t assumed = solver->assumptions.count;
    const struct mark root = solver->links.now;
    struct walk walk = {.solver = solver};
    const struct witness_walk witness = {.solver = solver, .solve = ask, .user = solver};
    dlx_status status = ask(solver, DLX_NONE);
    for (uint32_t option = 0; status == DLX_OK; option++) {
        /* Forced moves are in every solution. Making them first saves asking about each. */
        dlx_search_propagate(&search);
        if (solver->reporter.wants_to_stop) {
            status = DLX_STOPPED;
        } else if (ends_before(&walk, option)) {
            solver->solution.size = solver->links.now.chosen;
            break;
        } else if (dlx_links_has(&solver->links, option)) {
            bool is_kept;
            status = witness_decide(&witness, option, &is_kept);
        }
    }
    while (solver->assumptions.count > assumed)
        dlx_retract(solver);
    dlx_search_undo(&search, root, 0);
    return status;
}
