/* What to try next: an option of the item that has had most to do with recent conflicts, for its
 * number of options. */
#include "dlx/engines/clauses/state.h"

#include "base/random.h"

bool dlx_activity_init(struct activity *activity, const struct formula *formula, uint64_t seed) {
    *activity =
        (struct activity){.variables = dlx_allocate(formula->variable_count, sizeof(float)),
                          .constraints = dlx_allocate(formula->primary_count, sizeof(float)),
                          .choices = dlx_allocate(formula->primary_count, sizeof(uint32_t)),
                          .bump = 1};
    if (!activity->variables || !activity->constraints || !activity->choices)
        return false;
    for (uint32_t variable = 0; variable < formula->variable_count; variable++)
        activity->variables[variable] = (float)(random_word(&seed) >> 48) * 1e-6F;
    for (uint32_t constraint = 0; constraint < formula->primary_count; constraint++) {
        activity->constraints[constraint] = 1;
        activity->choices[constraint] = DLX_NONE;
    }
    return true;
}

void dlx_activity_free(struct activity *activity) {
    free(activity->variables);
    free(activity->constraints);
    free(activity->choices);
    *activity = (struct activity){0};
}

/* The floor keeps the floats from underflow, which is slow. */
static void scale_down(float *values, uint32_t count) {
    for (uint32_t k = 0; k < count; k++)
        values[k] = values[k] * 1e-12F + 1e-20F;
}

void dlx_activity_decay(struct activity *activity, const struct formula *formula) {
    activity->bump *= 1.02F;
    if (activity->bump < 1e12F)
        return;
    activity->bump *= 1e-12F;
    scale_down(activity->variables, formula->variable_count);
    scale_down(activity->constraints, formula->primary_count);
}

/* Before the levels above this one are taken back. */
void dlx_remember_choices(struct activity *activity, struct trail *trail, uint32_t level) {
    if (level >= trail->level)
        return;
    for (uint32_t place = trail->level_starts[level + 1]; place < trail->size; place++)
        if (trail->literals[place] & 1)
            EACH_IN(constraint, trail->formula->needy, variable_of(trail->literals[place]))
                activity->choices[*constraint] = variable_of(trail->literals[place]);
    trail->work += trail->size - trail->level_starts[level + 1];
}

uint32_t dlx_decide(struct activity *activity, struct trail *trail, bool repeating) {
    const uint32_t item = busiest_item(activity->constraints, trail->excess, 0,
                                       trail->formula->primary_count, &trail->work);
    if (item == DLX_NONE)
        return DLX_NONE;
    const uint32_t last = activity->choices[item];
    if (repeating && last != DLX_NONE && !has_value(trail, last))
        return last;
    uint32_t best = DLX_NONE;
    EACH_IN(option, trail->formula->members, item) {
        trail->work += 2;
        if (!has_value(trail, *option) &&
            (best == DLX_NONE || activity->variables[*option] > activity->variables[best]))
            best = *option;
    }
    return best;
}
