/* Finding the shapes in a matrix. */
#include "dlx/engines/tiling/tileset.h"

#include "dlx/engines/engine.h"
#include "dlx/engines/tiling/layout.h"

#include <stdlib.h>
#include <string.h>

/* Fills in only the primary item and the pattern. */
static bool describe(const struct tileset *tiles, const dlx_matrix *matrix, uint32_t option,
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
            cells[count] = tiles->cell_of_item[entries[k].item - matrix->primary_count];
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
static uint32_t shape_position(const struct tileset *tiles, const struct option_shape *wanted) {
    uint32_t low = 0, high = tiles->shape_count;
    while (low < high) {
        const struct option_shape *middle = &tiles->shapes[(low + high) / 2];
        if (middle->primary != wanted->primary ? middle->primary < wanted->primary
                                               : middle->pattern < wanted->pattern)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

static bool find_shapes(struct tileset *tiles, const dlx_matrix *matrix) {
    tiles->cell_count = tiles->cell_of_item[tiles->real_cell_count - 1] + 1U;
    tiles->words = tiles->cell_count <= 128 ? 2 : words_for(tiles->cell_count);
    tiles->shape_count = 0;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct option_shape shape;
        uint32_t first_cell;
        if (!describe(tiles, matrix, option, &shape, &first_cell))
            return false;
        const uint32_t position = shape_position(tiles, &shape);
        struct option_shape *place = &tiles->shapes[position];
        if (position < tiles->shape_count && place->primary == shape.primary &&
            place->pattern == shape.pattern)
            continue;
        if (tiles->shape_count == MAX_SHAPES)
            return false;
        memmove(place + 1, place, (tiles->shape_count++ - position) * sizeof *place);
        *place = shape;
    }
    tiles->vector_count = (tiles->shape_count + 3) / 4;
    return tiles->shape_count > 0;
}

/* Tries item order, and each order as the columns of a board with holes, and keeps the layout whose
 * sets of options are the smallest. The orders then get its numbers. */
static bool choose_layout(struct tileset *tiles, const dlx_matrix *matrix) {
    const uint32_t count = tiles->real_cell_count,
                   limit = 3 * count < MAX_CELLS ? 3 * count : MAX_CELLS;
    uint16_t best[MAX_CELLS], trial[MAX_CELLS];
    for (uint32_t cell = 0; cell < count; cell++)
        best[cell] = tiles->cell_of_item[cell] = (uint16_t)cell;
    size_t least = find_shapes(tiles, matrix) ? slot_count(tiles) : SIZE_MAX;
    bool tried_others = false;
    for (uint32_t order = 0; order < tiles->order_count; order++) {
        if (!dlx_lay_out(tiles->orders[order], count, limit, trial))
            continue;
        tried_others = true;
        memcpy(tiles->cell_of_item, trial, count * sizeof *trial);
        if (find_shapes(tiles, matrix) && slot_count(tiles) < least) {
            least = slot_count(tiles);
            memcpy(best, trial, count * sizeof *trial);
        }
    }
    memcpy(tiles->cell_of_item, best, count * sizeof *best);
    for (uint32_t order = 0; order < tiles->order_count; order++)
        for (uint32_t place = 0; place < count; place++)
            tiles->orders[order][place] = best[tiles->orders[order][place]];
    return least != SIZE_MAX && (!tried_others || find_shapes(tiles, matrix));
}

static void list_offsets(struct tileset *tiles) {
    for (uint32_t number = 0; number < tiles->shape_count; number++) {
        struct option_shape *shape = &tiles->shapes[number];
        for (uint64_t rest = shape->pattern; rest; rest &= rest - 1) {
            tiles->offsets[number / 4][shape->size][number % 4] = lowest_bit(rest);
            tiles->real_offsets[number / 4] |= UINT32_C(1) << (number % 4 * 8 + shape->size);
            shape->offsets[shape->size++] = (uint8_t)lowest_bit(rest);
        }
        tiles->primaries[number / 4][number % 4] = shape->primary;
        if (shape->size > tiles->size)
            tiles->size = shape->size;
        for (uint32_t later = shape->primary + 1; later <= tiles->primary_count; later++)
            tiles->first_shape[later] = number + 1;
    }
}

static const char *assign_slots(struct tileset *tiles, const dlx_matrix *matrix) {
    const size_t slots = slot_count(tiles);
    tiles->slot_of_option = dlx_allocate(dlx_option_count(matrix), sizeof(uint32_t));
    tiles->option_of_slot = dlx_allocate(slots, sizeof(uint32_t));
    if (!tiles->slot_of_option || !tiles->option_of_slot)
        return TOO_LITTLE_MEMORY;
    memset(tiles->option_of_slot, 0xFF, slots * sizeof(uint32_t));
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct option_shape shape;
        uint32_t first_cell = 0;
        describe(tiles, matrix, option, &shape, &first_cell);
        const uint32_t slot = shape_position(tiles, &shape) * tiles->words * 64 + first_cell;
        if (tiles->option_of_slot[slot] != DLX_NONE)
            return "two options are the same"; /* one bit cannot stand for both */
        tiles->option_of_slot[slot] = option;
        tiles->slot_of_option[option] = slot;
    }
    return NULL;
}

/* A weighing that does not fit is left out, which only prunes less. */
static void copy_residues(struct tileset *tiles, const struct weighings *weighings) {
    for (uint32_t k = 0; k < weighings->all.count && tiles->residue_count < MAX_RESIDUES; k++) {
        const struct weighing *weighing = &weighings->all.at[k];
        if (!weighing->modulus || weighing->modulus > MAX_MODULUS)
            continue;
        struct residue *residue = &tiles->residues[tiles->residue_count++];
        residue->weighing = k;
        residue->modulus = weighing->modulus;
        for (uint32_t item = 0; item < tiles->real_cell_count; item++) {
            const uint32_t cell = tiles->cell_of_item[item];
            residue->weights[cell] = (uint8_t)weighing->values[tiles->primary_count + item];
            set_bit(residue->cells_of_weight[residue->weights[cell]], cell);
        }
    }
}

/* Each order is completed with the cells it leaves out. False if some cell is in none of them. */
static bool copy_orders(struct tileset *tiles, const struct orders *orders) {
    uint64_t in_any[MAX_CELL_WORDS] = {0};
    for (size_t start = 0; tiles->order_count < orders->ends.count; tiles->order_count++) {
        uint64_t listed[MAX_CELL_WORDS] = {0};
        uint16_t *next = tiles->orders[tiles->order_count];
        for (; start < orders->ends.at[tiles->order_count]; start++) {
            const uint32_t cell = orders->items.at[start] - tiles->primary_count;
            if (!has_bit(listed, cell))
                *next++ = (uint16_t)cell;
            set_bit(listed, cell);
            set_bit(in_any, cell);
        }
        for (uint32_t cell = 0; cell < tiles->real_cell_count; cell++)
            if (!has_bit(listed, cell))
                *next++ = (uint16_t)cell;
    }
    for (uint32_t cell = 0; cell < tiles->real_cell_count; cell++)
        if (!has_bit(in_any, cell))
            return false;
    return true;
}

const char *dlx_tileset_init(struct tileset *tiles, const struct links *links,
                             const struct settings *settings) {
    const dlx_matrix *matrix = links->matrix;
    tiles->primary_count = matrix->primary_count;
    tiles->real_cell_count = links->item_count - matrix->primary_count;
    if (tiles->real_cell_count == 0)
        return "there are no cells";
    if (tiles->primary_count > MAX_PRIMARIES || tiles->real_cell_count > MAX_CELLS)
        return "too many items";
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        if (dlx_item_min(matrix, primary) > MAX_NEED)
            return "an item needs too many options";
    tiles->orders = dlx_allocate(settings->orders.ends.count, sizeof *tiles->orders);
    if (!tiles->orders)
        return TOO_LITTLE_MEMORY;
    if (!copy_orders(tiles, &settings->orders))
        return "some secondary items are not cells";
    if (!choose_layout(tiles, matrix))
        return "the options are not shifts of a few small shapes";
    list_offsets(tiles);
    copy_residues(tiles, &settings->weighings);
    tiles->node_work = 40 + tiles->vector_count * tiles->words * tiles->size * 2;
    return assign_slots(tiles, matrix);
}

void dlx_tileset_free(struct tileset *tiles) {
    free(tiles->orders);
    free(tiles->slot_of_option);
    free(tiles->option_of_slot);
}

void dlx_tileset_question(const struct tileset *tiles, const struct links *links,
                          const struct weighings *weighings, int32_t max_empty,
                          struct tiling_question *question) {
    const uint32_t span = tiles->words * 64;
    memset(question->live, 0, (size_t)tiles->vector_count * tiles->words * sizeof(word_vector));
    question->region = (struct region){.max_empty = max_empty};
    question->needs = (struct needs){0};
    EACH_ITEM(primary, links, required) {
        if (links->columns[primary].need == 0)
            continue;
        add_need(&question->needs, primary, links->columns[primary].need);
        EACH_NODE(node, links, primary) {
            const uint32_t slot = tiles->slot_of_option[option_of(links, node)];
            ((uint64_t *)question->live)[shape_word(tiles->words, slot / span, slot % span / 64)] |=
                UINT64_C(1) << slot % 64;
        }
    }
    EACH_ITEM(item, links, optional)
        if (links->columns[item].length)
            set_bit(question->region.open, tiles->cell_of_item[item - tiles->primary_count]);
    for (uint32_t k = 0; k < tiles->residue_count; k++) {
        uint32_t scratch[MAX_CELLS];
        /* Weights will be subtracted, and the sum should stay positive. */
        const struct residue *residue = &tiles->residues[k];
        question->region.residues[k] =
            (int32_t)(dlx_residue(weighings, residue->weighing, links, scratch) +
                      residue->modulus * MAX_CELLS);
    }
}
