/* Finding the families in a matrix. */
#include "dlx/tiling/plan.h"

#include <stdlib.h>
#include <string.h>

/* Cell k is secondary item k. Fills in only the payer and the pattern. */
static bool describe(const dlx_matrix *matrix, uint32_t option, struct family *family,
                     uint32_t *first_cell) {
    const struct entry *entries = matrix->entries.at + option_start(matrix, option);
    const uint32_t size = dlx_option_size(matrix, option);
    uint32_t payers = 0, first = UINT32_MAX;
    *family = (struct family){0};
    for (uint32_t k = 0; k < size; k++)
        if (entries[k].item < matrix->primary_count) {
            family->payer = entries[k].item;
            payers++;
        } else if (entries[k].item < first) {
            first = entries[k].item;
        }
    for (uint32_t k = 0; k < size; k++)
        if (entries[k].item >= matrix->primary_count) {
            if (entries[k].item - first >= 64)
                return false;
            family->pattern |= UINT64_C(1) << (entries[k].item - first);
        }
    *first_cell = first - matrix->primary_count;
    return payers == 1 && size >= 2 && size - 1 <= MAX_SIZE;
}

/* The first family that is not before `wanted`, by payer and then pattern. */
static uint32_t family_position(const struct plan *plan, const struct family *wanted) {
    uint32_t low = 0, high = plan->family_count;
    while (low < high) {
        const struct family *middle = &plan->families[(low + high) / 2];
        if (middle->payer != wanted->payer ? middle->payer < wanted->payer
                                           : middle->pattern < wanted->pattern)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

static bool find_families(struct plan *plan, const dlx_matrix *matrix) {
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct family family;
        uint32_t first_cell;
        if (!describe(matrix, option, &family, &first_cell))
            return false;
        const uint32_t position = family_position(plan, &family);
        struct family *place = &plan->families[position];
        if (position < plan->family_count && place->payer == family.payer &&
            place->pattern == family.pattern)
            continue;
        if (plan->family_count == MAX_FAMILIES)
            return false;
        memmove(place + 1, place, (plan->family_count++ - position) * sizeof *place);
        *place = family;
    }
    plan->quad_count = (plan->family_count + 3) / 4;
    return plan->family_count > 0;
}

static void list_offsets(struct plan *plan) {
    for (uint32_t number = 0; number < plan->family_count; number++) {
        struct family *family = &plan->families[number];
        for (uint64_t rest = family->pattern; rest; rest &= rest - 1) {
            plan->offsets[number / 4][family->size][number % 4] = lowest_bit(rest);
            plan->real_offsets[number / 4] |= UINT32_C(1) << (number % 4 * 8 + family->size);
            family->offsets[family->size++] = (uint8_t)lowest_bit(rest);
        }
        plan->payers[number / 4][number % 4] = family->payer;
        if (family->size > plan->size)
            plan->size = family->size;
        for (uint32_t later = family->payer + 1; later <= plan->payer_count; later++)
            plan->first_family[later] = number + 1;
    }
}

/* False if two options are the same, since one bit cannot stand for both. */
static bool assign_slots(struct plan *plan, const dlx_matrix *matrix) {
    const size_t slots = (size_t)plan->family_count * plan->words * 64;
    plan->slot_of_option = dlx_allocate(dlx_option_count(matrix), sizeof(uint32_t));
    plan->option_of_slot = dlx_allocate(slots, sizeof(uint32_t));
    if (!plan->slot_of_option || !plan->option_of_slot)
        return false;
    memset(plan->option_of_slot, 0xFF, slots * sizeof(uint32_t));
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct family family;
        uint32_t first_cell = 0;
        describe(matrix, option, &family, &first_cell);
        const uint32_t slot = family_position(plan, &family) * plan->words * 64 + first_cell;
        if (plan->option_of_slot[slot] != DLX_NONE)
            return false;
        plan->option_of_slot[slot] = option;
        plan->slot_of_option[option] = slot;
    }
    return true;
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
        for (uint32_t cell = 0; cell < plan->cell_count; cell++) {
            residue->weights[cell] = (uint8_t)weighing->values[plan->payer_count + cell];
            set_bit(residue->cells_of_weight[residue->weights[cell]], cell);
        }
    }
}

/* Each order is completed with the cells it leaves out. False if some cell is in none of them. */
static bool copy_sweeps(struct plan *plan, const struct sweeps *sweeps) {
    uint64_t in_any[MAX_CELL_WORDS] = {0};
    for (size_t start = 0; plan->sweep_count < sweeps->count; plan->sweep_count++) {
        uint64_t listed[MAX_CELL_WORDS] = {0};
        uint16_t *next = plan->sweeps[plan->sweep_count];
        for (; start < sweeps->ends[plan->sweep_count]; start++) {
            const uint32_t cell = sweeps->items.at[start] - plan->payer_count;
            if (!has_bit(listed, cell))
                *next++ = (uint16_t)cell;
            set_bit(listed, cell);
            set_bit(in_any, cell);
        }
        for (uint32_t cell = 0; cell < plan->cell_count; cell++)
            if (!has_bit(listed, cell))
                *next++ = (uint16_t)cell;
    }
    for (uint32_t cell = 0; cell < plan->cell_count; cell++)
        if (!has_bit(in_any, cell))
            return false;
    return true;
}

bool dlx_plan_init(struct plan *plan, const struct links *links, const struct sweeps *sweeps,
                   const struct weighings *weighings) {
    const dlx_matrix *matrix = links->matrix;
    plan->payer_count = matrix->primary_count;
    plan->cell_count = links->item_count - matrix->primary_count;
    plan->words = plan->cell_count <= 128 ? 2 : words_for(plan->cell_count);
    if (plan->payer_count > MAX_PAYERS || plan->cell_count > MAX_CELLS ||
        !copy_sweeps(plan, sweeps))
        return false;
    for (uint32_t payer = 0; payer < plan->payer_count; payer++)
        if (dlx_item_min(matrix, payer) > MAX_NEED)
            return false;
    if (!find_families(plan, matrix))
        return false;
    list_offsets(plan);
    copy_residues(plan, weighings);
    return assign_slots(plan, matrix);
}

void dlx_plan_free(struct plan *plan) {
    free(plan->slot_of_option);
    free(plan->option_of_slot);
}

void dlx_plan_question(const struct plan *plan, const struct links *links,
                       const struct weighings *weighings, int32_t spare,
                       struct tiling_question *question) {
    const uint32_t span = plan->words * 64;
    memset(question->live, 0, (size_t)plan->quad_count * plan->words * sizeof(quad));
    question->region = (struct region){.spare = spare};
    question->needs = (struct needs){0};
    EACH_ITEM(payer, links, required) {
        if (links->columns[payer].need == 0)
            continue;
        add_need(&question->needs, payer, links->columns[payer].need);
        EACH_NODE(node, links, payer) {
            const uint32_t slot = plan->slot_of_option[option_of(links, node)];
            ((uint64_t *)question->live)[family_word(plan->words, slot / span, slot % span / 64)] |=
                UINT64_C(1) << slot % 64;
        }
    }
    EACH_ITEM(item, links, optional)
        if (links->columns[item].length)
            set_bit(question->region.open, item - plan->payer_count);
    for (uint32_t k = 0; k < plan->residue_count; k++) {
        uint32_t scratch[MAX_CELLS];
        /* Weights will be subtracted, and the sum should stay positive. */
        const struct residue *residue = &plan->residues[k];
        question->region.residues[k] =
            (int32_t)(dlx_residue(weighings, residue->weighing, links, scratch) +
                      residue->modulus * MAX_CELLS);
    }
}
