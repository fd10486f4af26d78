/* Packings in lexicographic order, from an engine that searches in any order it likes.
 *
 * The witness walk goes through A's placements in order, and keeps the first with which the packing
 * can be completed; then through B's, and so on. A placement that is passed over is forbidden,
 * which in the shapes model also closes it to the later copies, and so keeps them in order. With
 * ranges of copies, each step goes on through the placements of all the kinds, until the board is
 * full.
 *
 * Most of the time goes to single questions whose answer is no. So it gains little to try the
 * witness's placements first, or to ask about several placements at once.
 *
 * A question for each placement is a slow way to list many packings. So wherever those that are
 * left are few, they are found in one search, as a batch, and sorted. */
#include "dlx/api/witness.h"
#include "pack/solve/batch.h"

/* Nobody knows beforehand whether a batch is small, so trying one is a bet. It may spend half of a
 * credit of nodes that only progress earns, which keeps the losses below the useful work. */
enum {
    FIRST_CREDIT = 1 << 13,
    MOST_CREDIT = 1 << 19,    /* a longer batch would hold up the output noticeably */
    LEAST_CREDIT = 1 << 7,    /* with less, no batch is tried */
    CREDIT_PER_QUESTION = 64, /* about what its assumptions cost */
    CREDIT_PER_PACKING = 4096 /* at most: where packings are rarer, questions prune better */
};

struct walk {
    struct attempt *attempt;
    visitor *visit;
    void *user;
    uint32_t piece;          /* whose turn it is */
    uint32_t *forced;        /* the option of each step so far */
    struct packing *packing; /* the one being visited */
    bool satisfied;          /* the visitor wants no more */
    bool uses_batches;
    uint64_t credit; /* 0 until the first packing has been visited */
};

static void earn(struct walk *walk, uint64_t nodes) {
    walk->credit = walk->credit + nodes < MOST_CREDIT ? walk->credit + nodes : MOST_CREDIT;
}

/* Visits all the packings that agree with the assumptions, and then returns DLX_NO_SOLUTION, as
 * none is left. DLX_OK if they are too many: nothing is visited, and the witness stays valid. */
static dlx_status try_batch(struct walk *walk) {
    if (walk->credit < LEAST_CREDIT)
        return DLX_OK;
    struct batch batch;
    const dlx_status status = batch_find(&batch, walk->attempt, walk->credit / 2);
    const bool complete = status == DLX_OK && batch.complete;
    for (size_t k = 0; complete && k < batch.count && !walk->satisfied; k++) {
        batch_packing(&batch, k, walk->packing);
        walk->satisfied = !walk->visit(walk->user, walk->attempt, walk->packing);
    }
    const uint64_t most_earned = (uint64_t)batch.count * CREDIT_PER_PACKING;
    if (complete)
        earn(walk, batch.nodes < most_earned ? batch.nodes : most_earned);
    else
        walk->credit /= 2;
    batch_free(&batch);
    return complete ? DLX_NO_SOLUTION : status;
}

static dlx_status ask(void *user, uint32_t option) {
    const struct walk *walk = user;
    walk->attempt->questions++;
    const dlx_status status = dlx_solve(walk->attempt->solver);
    if (status == DLX_OK || status == DLX_NO_SOLUTION)
        report_milestone(walk->attempt, status == DLX_OK ? MILESTONE_YES : MILESTONE_NO,
                         walk->piece, option);
    return status;
}

static void announce(void *user, uint32_t option, bool is_witnessed) {
    const struct walk *walk = user;
    report_milestone(walk->attempt, is_witnessed ? MILESTONE_WITNESSED : MILESTONE_QUESTION,
                     walk->piece, option);
}

/* Whose turn it is. Only with ranges does that depend on the option. */
static uint32_t piece_at(const struct model *model, uint32_t step, uint32_t option) {
    if (model->puzzle->fills)
        return model_piece_of_group(model, model_group_of_option(model, option));
    uint32_t piece = 0;
    for (; step >= model->puzzle->pieces[piece].least; piece++)
        step -= model->puzzle->pieces[piece].least;
    return piece;
}

/* The options to try at a step: from `first` up to `end`. */
struct candidates {
    uint32_t first, end;
};

static struct candidates candidates_at(const struct walk *walk, uint32_t step) {
    const struct model *model = &walk->attempt->model;
    if (model->puzzle->fills)
        return (struct candidates){step ? walk->forced[step - 1] + 1 : 0,
                                   dlx_option_count(model->matrix)};
    const uint32_t piece = piece_at(model, step, DLX_NONE);
    const uint32_t group = model_group_of_piece(model, piece);
    const bool follows_a_copy =
        step && model_group_of_option(model, walk->forced[step - 1]) == group;
    return (struct candidates){follows_a_copy ? walk->forced[step - 1] + 1
                                              : model->first_option[group],
                               model->first_option[group + 1]};
}

/* An option that the request forces is not open, but must still be some step's. */
static bool awaits_its_step(const struct walk *walk, uint32_t step, uint32_t option) {
    bool awaits =
        walk->attempt->request->assumption_count && witness_holds(walk->attempt->solver, option);
    for (uint32_t k = 0; awaits && k < step; k++)
        awaits = walk->forced[k] != option;
    return awaits;
}

static void visit_witness(struct walk *walk) {
    uint32_t size;
    const uint32_t *options = dlx_solution(walk->attempt->solver, &size);
    model_packing(&walk->attempt->model, options, size, walk->packing);
    walk->satisfied = !walk->visit(walk->user, walk->attempt, walk->packing);
}

/* The witness must agree with the assumptions on entry, and is kept so from option to option. */
static dlx_status place(struct walk *walk, uint32_t step) {
    struct attempt *attempt = walk->attempt;
    uint32_t witness_size;
    dlx_solution(attempt->solver, &witness_size);
    if (step == witness_size) {
        visit_witness(walk);
        if (walk->uses_batches && !walk->credit)
            walk->credit = FIRST_CREDIT;
        return DLX_OK;
    }
    const struct candidates candidates = candidates_at(walk, step);
    uint32_t forbidden = 0;
    bool batch_tried = walk->credit != 0;
    dlx_status status = try_batch(walk);
    for (uint32_t option = candidates.first; status == DLX_OK && option < candidates.end;
         option++) {
        if (!dlx_is_open(attempt->solver, option) && !awaits_its_step(walk, step, option))
            continue;
        const uint32_t piece = walk->piece = piece_at(&attempt->model, step, option);
        bool fits;
        walk->forced[step] = option;
        status = witness_decide(&(struct witness_walk){attempt->solver, ask, announce, walk},
                                option, &fits);
        if (fits)
            status = place(walk, step + 1);
        if (walk->satisfied || status != DLX_OK)
            return status;
        if (fits)
            status = witness_reject(attempt->solver, option);
        forbidden += status == DLX_OK;
        if (walk->credit)
            earn(walk, CREDIT_PER_QUESTION);
        if (status == DLX_OK && fits && !batch_tried) {
            batch_tried = true;
            status = try_batch(walk);
        }
        if (status == DLX_OK && fits) {
            report_milestone(attempt, MILESTONE_REMAINDER, piece, option);
            walk->piece = piece;
            status = ask(walk, DLX_NONE);
        }
    }
    if (status != DLX_OK && status != DLX_NO_SOLUTION)
        return status;
    while (forbidden-- > 0)
        dlx_retract(attempt->solver);
    return DLX_OK;
}

static dlx_status follow_search(struct walk *walk) {
    struct attempt *attempt = walk->attempt;
    dlx_status status = DLX_OK;
    for (; status == DLX_OK; status = dlx_next(attempt->solver)) {
        visit_witness(walk);
        if (walk->satisfied)
            return DLX_OK;
    }
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

static dlx_status walk_packings(struct attempt *attempt, visitor *visit, void *user,
                                bool uses_batches) {
    uint32_t forced[MAX_COPIES];
    struct packing packing;
    struct walk walk = {.attempt = attempt,
                        .visit = visit,
                        .user = user,
                        .forced = forced,
                        .packing = &packing,
                        .uses_batches = uses_batches};
    return searches_in_order(attempt->request) ? follow_search(&walk) : place(&walk, 0);
}

dlx_status attempt_walk(struct attempt *attempt, visitor *visit, void *user) {
    return walk_packings(attempt, visit, user, false);
}

dlx_status attempt_list(struct attempt *attempt, visitor *visit, void *user) {
    return attempt->request->any_order ? attempt_list_any(attempt, visit, user)
                                       : walk_packings(attempt, visit, user, true);
}

static bool keep_first(void *user, const struct attempt *attempt, const struct packing *packing) {
    (void)attempt;
    packing_copy(user, packing);
    return false;
}

dlx_status attempt_first(struct attempt *attempt, struct packing *packing) {
    return (attempt->request->any_order ? attempt_list_any : attempt_walk)(attempt, keep_first,
                                                                           packing);
}
