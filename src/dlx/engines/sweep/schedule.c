#include "dlx/engines/sweep/schedule.h"

#include "base/bit_words.h"

#include <stdlib.h>

static bool list_steps(struct schedule *schedule, const struct ordering *ordering) {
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
                fine &= ARRAY_PUSH(schedule->steps, ((struct step){item, count, count}));
            schedule->options[count++] = holder->option;
            if (fine)
                schedule->steps.at[schedule->steps.count - 1].end = count;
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
static void count_steps(struct schedule *schedule, const dlx_matrix *matrix, uint32_t *last_steps) {
    for (uint32_t number = 0; number < schedule->steps.count; number++)
        for (uint32_t k = schedule->steps.at[number].first; k < schedule->steps.at[number].end; k++)
            EACH_ENTRY(entry, matrix, schedule->options[k]) {
                schedule->steps_ahead[entry->item] += last_steps[entry->item] != number + 1;
                last_steps[entry->item] = number + 1;
            }
}

/* An item takes a field at its first step, and gives it up after its last. */
static uint32_t assign_fields(struct schedule *schedule, const struct ordering *ordering,
                              const uint32_t *last_steps) {
    uint64_t taken[MAX_STATE_WORDS] = {0};
    uint32_t words = 1;
    for (uint32_t number = 0; number < schedule->steps.count; number++) {
        uint64_t freed[MAX_STATE_WORDS] = {0};
        for (uint32_t k = schedule->steps.at[number].first; k < schedule->steps.at[number].end; k++)
            EACH_ENTRY(entry, ordering->matrix, schedule->options[k]) {
                struct state_field *field = &schedule->fields[entry->item];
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
        schedule->bits = bits > schedule->bits ? bits : schedule->bits;
    }
    return words;
}

bool dlx_schedule_init(struct schedule *schedule, const struct ordering *ordering) {
    const dlx_matrix *matrix = ordering->matrix;
    const size_t items = matrix->items.count;
    *schedule =
        (struct schedule){.options = dlx_allocate(dlx_option_count(matrix), sizeof(uint32_t)),
                          .steps_ahead = dlx_allocate_zeroed(items, sizeof(uint32_t)),
                          .fields = dlx_allocate_zeroed(items, sizeof *schedule->fields)};
    uint32_t *last_steps = dlx_allocate_zeroed(items, sizeof *last_steps);
    const bool fine = schedule->options && schedule->steps_ahead && schedule->fields &&
                      last_steps && list_steps(schedule, ordering);
    if (fine) {
        count_steps(schedule, matrix, last_steps);
        schedule->words = assign_fields(schedule, ordering, last_steps);
    }
    free(last_steps);
    return fine;
}

void dlx_schedule_free(struct schedule *schedule) {
    free(schedule->options);
    free(schedule->steps.at);
    free(schedule->steps_ahead);
    free(schedule->fields);
    *schedule = (struct schedule){0};
}
