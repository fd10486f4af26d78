#include "dlx/plan/methods.h"

#include "dlx/engines/annealing/annealing.h"
#include "dlx/engines/backtrack/backtrack.h"
#include "dlx/engines/backtrack/bits/bits.h"
#include "dlx/engines/cheapest/cheapest.h"
#include "dlx/engines/clauses/clauses.h"
#include "dlx/engines/fill/fill.h"
#include "dlx/engines/restarts/restarts.h"
#include "dlx/engines/sweep/sweep.h"
#include "dlx/engines/tiling/tiling.h"
#include "dlx/plan/simplified.h"

#define NAMED(engine) (1U << DLX_ENGINE_##engine)

/* To add a method, add its row at the end: dlx_engine_at reports them in this order. */
static const struct method methods[] = {
    {&dlx_links_engine, KIND_BASE, ANY_PURPOSE & ~ANY_COSTING, .names = NAMED(LINKS), .share = 3,
     .memory = {4, 8}},
    {&dlx_bits_engine, KIND_ENGINE, .traits = SEARCHES_SUBTREES, .names = NAMED(BITS)},
    {&dlx_tiling_engine, KIND_ENGINE, TO_FIND, TAKES_THE_LEAD, STAGE_NOT_EASY,
     .names = NAMED(BITS) | NAMED(TILING)},
    {&dlx_product_engine, KIND_SIMPLIFICATION, ANY_PURPOSE & ~ANY_LISTING,
     TAKES_THE_LEAD | COUNTS_COMPONENTS, STAGE_HARD, WITH_MEMO, .share = 3, .memory = {0, 1}},
    {&dlx_rewrite_engine, KIND_SIMPLIFICATION, ANY_FINDING | TO_LIST_IN_ANY_ORDER | ANY_COUNTING,
     TAKES_THE_LEAD | COMES_BEFORE_PARTS, STAGE_HARD, WITH_LEARNING, .share = 3, .memory = {0, 2}},
    {&dlx_symmetry_engine, KIND_SIMPLIFICATION,
     TO_FIND | TO_COUNT | TO_COUNT_A_FEW | TO_FIND_CHEAPEST, TAKES_THE_LEAD | IS_SLOW_TO_START,
     STAGE_HARD, .permit = WITH_LEARNING},
    {&dlx_sweep_engine,
     KIND_ENGINE,
     ANY_PURPOSE & ~ANY_LISTING,
     0,
     STAGE_HARD,
     WITH_MEMO,
     NAMED(SWEEP),
     0.5F,
     {2, 14}},
    {&dlx_restarts_engine,
     KIND_ENGINE,
     ANY_FINDING | TO_LIST_IN_ANY_ORDER | TO_COUNT_A_FEW,
     FOLLOWS_SEED,
     STAGE_HARD,
     WITH_LEARNING,
     NAMED(RESTARTS),
     3,
     {5, 6}},
    {&dlx_clauses_engine,
     KIND_ENGINE,
     ANY_FINDING | TO_COUNT_A_FEW,
     FOLLOWS_SEED,
     STAGE_HARD,
     WITH_LEARNING,
     NAMED(CLAUSES),
     2,
     {6, 10}},
    {&dlx_cheapest_engine, KIND_BASE, ANY_COSTING, HAS_STEADY_SHARE, .share = 6, .memory = {0, 14}},
    {&dlx_part_engine, KIND_PART, ANY_PURPOSE & ~ANY_COSTING, .traits = TAKES_THE_LEAD},
    {&dlx_fill_engine, KIND_ENGINE, TO_COUNT | TO_COUNT_FOR_DRAWING,
     IS_SLOW_TO_START | GUESSES_BY_SAMPLE, STAGE_NOT_EASY, ALWAYS, NAMED(FILL), .memory = {0, 3}},
    {&dlx_annealing_engine, KIND_ENGINE, ANY_FINDING, 0, STAGE_HARD, WITH_LEARNING, .share = 3,
     .memory = {1, 0}},
    {&dlx_reasons_engine, KIND_PROBE, ANY_FINDING, HAS_STEADY_SHARE, STAGE_HARD, WITH_LEARNING,
     .share = 4, .memory = {3, 0}},
    {&dlx_probe_engine, KIND_PROBE, ANY_PURPOSE & ~ANY_FINDING, HAS_STEADY_SHARE, STAGE_HARD,
     WITH_LEARNING, .share = 2, .memory = {0, 4}},
    {&dlx_duplicates_engine, KIND_SIMPLIFICATION, ANY_COUNTING, 0, STAGE_HARD, WITH_MEMO,
     .share = 3, .memory = {0, 2}},
    {&dlx_sorted_engine, KIND_SIMPLIFICATION, TO_LIST_IN_ORDER, 0, STAGE_HARD, WITH_LEARNING,
     .share = 3, .memory = {0, 8}},
    {0}};
_Static_assert(LENGTH_OF(methods) <= MAX_ENGINES, "the statistics have a place for each method");

struct settings dlx_default_settings(void) {
    return (struct settings){.jobs = 1,
                             .parts = 1,
                             .memory = (size_t)192 << 20,
                             .memo = true,
                             .learning = true,
                             .vectors = true,
                             .weighings.area = DLX_NONE,
                             .methods = methods,
                             .thresholds = dlx_default_thresholds()};
}

bool dlx_is_engine_used(dlx_engine engine, unsigned purposes) {
    struct settings settings = dlx_default_settings();
    settings.engine = engine;
    bool used = engine == DLX_ENGINE_AUTO;
    for (unsigned purpose = 1; purpose <= purposes; purpose *= 2) {
        if (!(purposes & purpose))
            continue;
        const struct plan plan = dlx_plan(&settings, (enum purpose)purpose, (struct facts){0});
        used |= engine == DLX_ENGINE_BITS && !(purpose & ANY_COSTING); /* the links call on it */
        for (uint32_t k = 0; k < plan.step_count; k++)
            used |= methods[plan.steps[k].method].names >> engine & 1;
    }
    return used;
}
