#include "dlx/engines/sweep/plan.h"

#include "base/bit_words.h"

#include <stdlib.h>

static bool list_steps(struct sweep_plan *plan, const struct ordering *ordering) {
    const dlx_matrix *matrix = ordering->matrix;
    bool *decided = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *decided);
    bool fine = decided != NULL;
    for (uint32_t place = 0, count = 0; fine && place < matrix->primary_count; place++) {
        const uint32_t item = ordering->best.items[place], first = count;
        EACH_HOLDER(holder, &ordering->lists, item) {
            if (decided[holder->option])
                continue;
            decided[holder->option] = true;
            if (count == first || dlx_item_max(matrix, item) > 1)
                fine &= ARRAY_PUSH(plan->steps, ((struct step){item, count, count}));
            plan->options[count++] = holder->option;
            if (fine)
                plan->steps.at[plan->steps.count - 1].end = count;
        }
    }
    free(decided);
    return fine;
}

/* The first free bits that lie within one word. False if there are none. */
static bool take_field(uint64_t *taken, uint8_t width, struct state_field *field) {
    for (uint32_t word = 0; word < MAX_STATE_WORDS; word++)
        for (uint32_t shift = 0; taken[word] != UINT64_MAX && shift + width <= 64; shift++) {
            const uint64_t mask = (UINT64_MAX >> (64 - width)) << shift;
            if (taken[word] & mask)
                continue;
            taken[word] |= mask;
            *field = (struct state_field){mask, (uint8_t)word, (uint8_t)shift};
            return true;
        }
    return false;
}

/* `last_steps` gets each item's last step, plus 1. */
static void count_steps(struct sweep_plan *plan, const dlx_matrix *matrix, uint32_t *last_steps) {
    for (uint32_t number = 0; number < plan->steps.count; number++)
        for (uint32_t k = plan->steps.at[number].first; k < plan->steps.at[number].end; k++)
            EACH_ENTRY(entry, matrix, plan->options[k]) {
                plan->steps_ahead[entry->item] += last_steps[entry->item] != number + 1;
                last_steps[entry->item] = number + 1;
            }
}

/* An item takes a field at its first step, and gives it up after its last. */
static uint32_t assign_fields(struct sweep_plan *plan, const struct ordering *ordering,
                              const uint32_t *last_steps) {
    uint64_t taken[MAX_STATE_WORDS] = {0};
    uint32_t words = 1;
    for (uint32_t number = 0; number < plan->steps.count; number++) {
        uint64_t freed[MAX_STATE_WORDS] = {0};
        for (uint32_t k = plan->steps.at[number].first; k < plan->steps.at[number].end; k++)
            EACH_ENTRY(entry, ordering->matrix, plan->options[k]) {
                struct state_field *field = &plan->fields[entry->item];
                if (!field->mask && !take_field(taken, ordering->widths[entry->item], field))
                    return 0;
                if (last_steps[entry->item] == number + 1)
                    freed[field->word] |= field->mask;
                words = field->word < words ? words : field->word + 1U;
            }
        uint32_t bits = 0;
        for (size_t word = 0; word < words; word++) {
            taken[word] &= ~freed[word];
            bits += count_bits(taken[word]);
        }
        plan->bits = bits > plan->bits ? bits : plan->bits;
    }
    return words;
}

bool dlx_sweep_plan_init(struct sweep_plan *plan, const struct ordering *ordering) {
    const dlx_matrix *matrix = ordering->matrix;
    const size_t items = matrix->items.count;
    *plan = (struct sweep_plan){.options = dlx_allocate(dlx_option_count(matrix), sizeof(uint32_t)),
                                .steps_ahead = dlx_allocate_zeroed(items, sizeof(uint32_t)),
                                .fields = dlx_allocate_zeroed(items, sizeof *plan->fields)};
    uint32_t *last_steps = dlx_allocate_zeroed(items, sizeof *last_steps);
    const bool fine = plan->options && plan->steps_ahead && plan->fields && last_steps &&
                      list_steps(plan, ordering);
    if (fine) {
        count_steps(plan, matrix, last_steps);
        plan->words = assign_fields(plan, ordering, last_steps);
    }
    free(last_steps);
    return fine;
}

void dlx_sweep_plan_free(struct sweep_plan *plan) {
    free(plan->options);
    free(plan->steps.at);
    free(plan->steps_ahead);
    free(plan->fields);
    *plan = (struct sweep_plan){0};
}
