/* Finding the shapes in a matrix. */
#include "dlx/engines/tiling/plan.h"

#include "dlx/engines/engine.h"
#include "dlx/engines/tiling/layout.h"

#include <stdlib.h>
#include <string.h>

/* Fills in only the primary item and the pattern. */
static bool describe(const struct plan *plan, const dlx_matrix *matrix, uint32_t option,
                     struct option_shape *shape, uint32_t *first_cell) {
    const struct entry *entries = matrix->entries.at + option_start(matrix, option);
    const uint32_t size = option_end(matrix, option) - option_start(matrix, option);
    uint32_t cells[MAX_SIZE + 1], count = 0;
    *shape = (struct option_shape){0};
    *first_cell = MAX_CELLS;
    for (uint32_t k = 0; k < size && size <= MAX_SIZE + 1; k++)
        if (entries[k].item < matrix->primary_count) {
            shape->primary = entries[k].item;
        } else {
            cells[count] = plan->cell_of_item[entries[k].item - matrix->primary_count];
            *first_cell = cells[count] < *first_cell ? cells[count] : *first_cell;
            count++;
        }
    for (uint32_t k = 0; k < count; k++) {
        if (cells[k] - *first_cell >= 64)
            return false;
        shape->pattern |= UINT64_C(1) << (cells[k] - *first_cell);
    }
    return count > 0 && count + 1 == size;
}

/* The first shape that is not before `wanted`, by primary and then pattern. */
static uint32_t shape_position(const struct plan *plan, const struct option_shape *wanted) {
    uint32_t low = 0, high = plan->shape_count;
    while (low < high) {
        const struct option_shape *middle = &plan->shapes[(low + high) / 2];
        if (middle->primary != wanted->primary ? middle->primary < wanted->primary
                                               : middle->pattern < wanted->pattern)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

static bool find_shapes(struct plan *plan, const dlx_matrix *matrix) {
    plan->cell_count = plan->cell_of_item[plan->real_cell_count - 1] + 1U;
    plan->words = plan->cell_count <= 128 ? 2 : words_for(plan->cell_count);
    plan->shape_count = 0;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct option_shape shape;
        uint32_t first_cell;
        if (!describe(plan, matrix, option, &shape, &first_cell))
            return false;
        const uint32_t position = shape_position(plan, &shape);
        struct option_shape *place = &plan->shapes[position];
        if (position < plan->shape_count && place->primary == shape.primary &&
            place->pattern == shape.pattern)
            continue;
        if (plan->shape_count == MAX_SHAPES)
            return false;
        memmove(place + 1, place, (plan->shape_count++ - position) * sizeof *place);
        *place = shape;
    }
    plan->vector_count = (plan->shape_count + 3) / 4;
    return plan->shape_count > 0;
}

/* Tries item order, and each sweep as the columns of a board with holes, and keeps the layout whose
 * sets of options are the smallest. The sweeps then get its numbers. */
static bool choose_layout(struct plan *plan, const dlx_matrix *matrix) {
    const uint32_t count = plan->real_cell_count,
                   limit = 3 * count < MAX_CELLS ? 3 * count : MAX_CELLS;
    uint16_t best[MAX_CELLS], trial[MAX_CELLS];
    for (uint32_t cell = 0; cell < count; cell++)
        best[cell] = plan->cell_of_item[cell] = (uint16_t)cell;
    size_t least = find_shapes(plan, matrix) ? slot_count(plan) : SIZE_MAX;
    bool tried_others = false;
    for (uint32_t sweep = 0; sweep < plan->sweep_count; sweep++) {
        if (!dlx_lay_out(plan->sweeps[sweep], count, limit, trial))
            continue;
        tried_others = true;
        memcpy(plan->cell_of_item, trial, count * sizeof *trial);
        if (find_shapes(plan, matrix) && slot_count(plan) < least) {
            least = slot_count(plan);
            memcpy(best, trial, count * sizeof *trial);
        }
    }
    memcpy(plan->cell_of_item, best, count * sizeof *best);
    for (uint32_t sweep = 0; sweep < plan->sweep_count; sweep++)
        for (uint32_t place = 0; place < count; place++)
            plan->sweeps[sweep][place] = best[plan->sweeps[sweep][place]];
    return least != SIZE_MAX && (!tried_others || find_shapes(plan, matrix));
}

static void list_offsets(struct plan *plan) {
    for (uint32_t number = 0; number < plan->shape_count; number++) {
        struct option_shape *shape = &plan->shapes[number];
        for (uint64_t rest = shape->pattern; rest; rest &= rest - 1) {
            plan->offsets[number / 4][shape->size][number % 4] = lowest_bit(rest);
            plan->real_offsets[number / 4] |= UINT32_C(1) << (number % 4 * 8 + shape->size);
            shape->offsets[shape->size++] = (uint8_t)lowest_bit(rest);
        }
        plan->primaries[number / 4][number % 4] = shape->primary;
        if (shape->size > plan->size)
            plan->size = shape->size;
        for (uint32_t later = shape->primary + 1; later <= plan->primary_count; later++)
            plan->first_shape[later] = number + 1;
    }
}

static const char *assign_slots(struct plan *plan, const dlx_matrix *matrix) {
    const size_t slots = slot_count(plan);
    plan->slot_of_option = dlx_allocate(dlx_option_count(matrix), sizeof(uint32_t));
    plan->option_of_slot = dlx_allocate(slots, sizeof(uint32_t));
    if (!plan->slot_of_option || !plan->option_of_slot)
        return TOO_LITTLE_MEMORY;
    memset(plan->option_of_slot, 0xFF, slots * sizeof(uint32_t));
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct option_shape shape;
        uint32_t first_cell = 0;
        describe(plan, matrix, option, &shape, &first_cell);
        const uint32_t slot = shape_position(plan, &shape) * plan->words * 64 + first_cell;
        if (plan->option_of_slot[slot] != DLX_NONE)
            return "two options are the same"; /* one bit cannot stand for both */
        plan->option_of_slot[slot] = option;
        plan->slot_of_option[option] = slot;
    }
    return NULL;
}

/* A weighing that does not fit is left out, which only prunes less. */
static void copy_residues(struct plan *plan, const struct weighings *weighings) {
    for (uint32_t k = 0; k < weighings->all.count && plan->residue_count < MAX_RESIDUES; k++) {
        const struct weighing *weighing = &weighings->all.at[k];
        if (!weighing->modulus || weighing->modulus > MAX_MODULUS)
            continue;
        struct residue *residue = &plan->residues[plan->residue_count++];
        residue->weighing = k;
        residue->modulus = weighing->modulus;
        for (uint32_t item = 0; item < plan->real_cell_count; item++) {
            const uint32_t cell = plan->cell_of_item[item];
            residue->weights[cell] = (uint8_t)weighing->values[plan->primary_count + item];
            set_bit(residue->cells_of_weight[residue->weights[cell]], cell);
        }
    }
}

/* Each order is completed with the cells it leaves out. False if some cell is in none of them. */
static bool copy_sweeps(struct plan *plan, const struct orders *sweeps) {
    uint64_t in_any[MAX_CELL_WORDS] = {0};
    for (size_t start = 0; plan->sweep_count < sweeps->ends.count; plan->sweep_count++) {
        uint64_t listed[MAX_CELL_WORDS] = {0};
        uint16_t *next = plan->sweeps[plan->sweep_count];
        for (; start < sweeps->ends.at[plan->sweep_count]; start++) {
            const uint32_t cell = sweeps->items.at[start] - plan->primary_count;
            if (!has_bit(listed, cell))
                *next++ = (uint16_t)cell;
            set_bit(listed, cell);
            set_bit(in_any, cell);
        }
        for (uint32_t cell = 0; cell < plan->real_cell_count; cell++)
            if (!has_bit(listed, cell))
                *next++ = (uint16_t)cell;
    }
    for (uint32_t cell = 0; cell < plan->real_cell_count; cell++)
        if (!has_bit(in_any, cell))
            return false;
    return true;
}

const char *dlx_plan_init(struct plan *plan, const struct links *links,
                          const struct settings *settings) {
    const dlx_matrix *matrix = links->matrix;
    plan->primary_count = matrix->primary_count;
    plan->real_cell_count = links->item_count - matrix->primary_count;
    if (plan->real_cell_count == 0)
        return "there are no cells";
    if (plan->primary_count > MAX_PRIMARIES || plan->real_cell_count > MAX_CELLS)
        return "too many items";
    for (uint32_t primary = 0; primary < plan->primary_count; primary++)
        if (dlx_item_min(matrix, primary) > MAX_NEED)
            return "an item needs too many options";
    plan->sweeps = dlx_allocate(settings->orders.ends.count, sizeof *plan->sweeps);
    if (!plan->sweeps)
        return TOO_LITTLE_MEMORY;
    if (!copy_sweeps(plan, &settings->orders))
        return "some secondary items are not cells";
    if (!choose_layout(plan, matrix))
        return "the options are not shifts of a few small shapes";
    list_offsets(plan);
    copy_residues(plan, &settings->weighings);
    plan->node_work = 40 + plan->vector_count * plan->words * plan->size * 2;
    return assign_slots(plan, matrix);
}

void dlx_plan_free(struct plan *plan) {
    free(plan->sweeps);
    free(plan->slot_of_option);
    free(plan->option_of_slot);
}

void dlx_plan_question(const struct plan *plan, const struct links *links,
                       const struct weighings *weighings, int32_t max_empty,
                       struct tiling_question *question) {
    const uint32_t span = plan->words * 64;
    memset(question->live, 0, (size_t)plan->vector_count * plan->words * sizeof(word_vector));
    question->region = (struct region){.max_empty = max_empty};
    question->needs = (struct needs){0};
    EACH_ITEM(primary, links, required) {
        if (links->columns[primary].need == 0)
            continue;
        add_need(&question->needs, primary, links->columns[primary].need);
        EACH_NODE(node, links, primary) {
            const uint32_t slot = plan->slot_of_option[option_of(links, node)];
            ((uint64_t *)question->live)[shape_word(plan->words, slot / span, slot % span / 64)] |=
                UINT64_C(1) << slot % 64;
        }
    }
    EACH_ITEM(item, links, optional)
        if (links->columns[item].length)
            set_bit(question->region.open, plan->cell_of_item[item - plan->primary_count]);
    for (uint32_t k = 0; k < plan->residue_count; k++) {
        uint32_t scratch[MAX_CELLS];
        /* Weights will be subtracted, and the sum should stay positive. */
        const struct residue *residue = &plan->residues[k];
        question->region.residues[k] =
            (int32_t)(dlx_residue(weighings, residue->weighing, links, scratch) +
                      residue->modulus * MAX_CELLS);
    }
}
