/* Gives the two methods equal work, and puts what they propose to the checker. */
#include "dlx/simplify/reasons/refuter.h"

#include "dlx/simplify/reasons/elimination.h"
#include "dlx/simplify/reasons/relaxation.h"

#include <stdlib.h>

/* Weights are rounded this finely, so that a narrow margin survives. */
enum { LARGEST_WEIGHT = 1 << 30 };

/* The work that a method has done. One that has failed counts as having done the most. */
#define FAILED UINT64_MAX

struct refuter {
    const dlx_matrix *matrix;
    size_t spare_memory;
    enum refutation result;
    struct reason reason;
    struct relaxation relaxation;
    struct elimination elimination;
    uint64_t relaxation_work, elimination_work;
    bool no_memory;
};

/* The reason has two numbers for each item, and the elimination five, besides its vectors. */
size_t dlx_refuter_bytes(const dlx_matrix *matrix) {
    return dlx_relaxation_bytes(matrix) + 7 * sizeof(int32_t) * matrix->items.count;
}

struct refuter *dlx_refuter_new(const dlx_matrix *matrix, size_t memory) {
    const size_t bytes = dlx_refuter_bytes(matrix);
    struct refuter *refuter = bytes <= memory ? calloc(1, sizeof *refuter) : NULL;
    if (!refuter)
        return NULL;
    refuter->matrix = matrix;
    refuter->spare_memory = memory - bytes;
    refuter->reason.weights = dlx_allocate_zeroed(matrix->items.count, sizeof(int32_t));
    refuter->reason.tight = dlx_allocate(matrix->items.count, sizeof(int32_t));
    if (refuter->reason.weights && refuter->reason.tight)
        return refuter;
    dlx_refuter_free(refuter);
    return NULL;
}

void dlx_refuter_free(struct refuter *refuter) {
    if (!refuter)
        return;
    dlx_relaxation_free(&refuter->relaxation);
    dlx_elimination_free(&refuter->elimination);
    free(refuter->reason.weights);
    free(refuter->reason.tight);
    free(refuter);
}

static uint64_t work_of_a_pass(const dlx_matrix *matrix) {
    return entry_count(matrix) + 2 * (matrix->option_ends.count + matrix->items.count) + 50;
}

static bool is_accepted(const struct refuter *refuter, uint64_t *work) {
    *work += work_of_a_pass(refuter->matrix);
    return dlx_reason_holds(refuter->matrix, &refuter->reason);
}

/* These two take a step, and are false if their method has failed. */
static bool relax(struct refuter *refuter, uint64_t *work) {
    if (!refuter->relaxation.matrix) {
        *work += work_of_a_pass(refuter->matrix);
        const bool fine = dlx_relaxation_init(&refuter->relaxation, refuter->matrix);
        refuter->no_memory |= !fine;
        return fine;
    }
    const enum attempt attempt = dlx_relaxation_step(&refuter->relaxation, work);
    if (attempt == ATTEMPT_PROPOSES) {
        dlx_relaxation_round(&refuter->relaxation, LARGEST_WEIGHT, 0.5, &refuter->reason);
        if (is_accepted(refuter, work))
            refuter->result = REFUTED_BY_WEIGHING;
    }
    return attempt != ATTEMPT_FAILS;
}

static bool eliminate(struct refuter *refuter, uint64_t *work) {
    if (!refuter->elimination.matrix) {

        const bool fine = dlx_elimination_init(&refuter->elimination, refuter->matrix,
                                               refuter->spare_memory, work);
        refuter->no_memory |= !fine;
        return fine;
    }
    const enum attempt attempt = dlx_elimination_step(&refuter->elimination, work);
    if (attempt == ATTEMPT_PROPOSES) {
        dlx_elimination_reason(&refuter->elimination, &refuter->reason);
        if (is_accepted(refuter, work))
            refuter->result = REFUTED_BY_REMAINDER;
    }
    refuter->no_memory |= refuter->elimination.no_memory;
    if (attempt != ATTEMPT_GOES_ON)
        dlx_elimination_free(&refuter->elimination);
    return attempt == ATTEMPT_GOES_ON;
}

enum refutation dlx_refuter_run(struct refuter *refuter, uint64_t work, uint64_t *spent) {
    for (uint64_t done = 0; refuter->result == REFUTER_PAUSED && done < work;) {
        uint64_t step = 0;
        if (refuter->relaxation_work == FAILED && refuter->elimination_work == FAILED)
            refuter->result = REFUTER_GAVE_UP;
        else if (refuter->relaxation_work <= refuter->elimination_work)
            refuter->relaxation_work =
                relax(refuter, &step) ? refuter->relaxation_work + step : FAILED;
        else
            refuter->elimination_work =
                eliminate(refuter, &step) ? refuter->elimination_work + step : FAILED;
        done += step;
        *spent += step;
    }
    return refuter->result;
}

bool dlx_refuter_lacked_memory(const struct refuter *refuter) {
    return refuter->no_memory;
}

const struct reason *dlx_refuter_reason(const struct refuter *refuter) {
    return &refuter->reason;
}
