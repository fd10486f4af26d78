#include "dlx/engines/cheapest/bound.h"

#include "base/bit_words.h"

#include <stdlib.h>

/* Directions are fractions with this denominator. */
enum { ONE = 256 };

/* The first item of an option that can be used only once; failing that, any primary one. */
static uint32_t grouping_item_of(const struct links *links, uint32_t option) {
    const dlx_matrix *matrix = links->matrix;
    uint32_t found = DLX_NONE;
    for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++) {
        const uint32_t item = matrix->entries.at[k].item;
        if (item < matrix->primary_count && matrix->items.at[item].max == 1)
            return item;
        if (item < matrix->primary_count)
            found = item;
    }
    return found;
}

static int ascending(const void *left, const void *right) {
    const int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/* An option's cost, shared among its needed items. */
static int64_t share_of(const struct bound *bound, const dlx_matrix *matrix, uint32_t option) {
    int64_t needed = 0;
    for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++)
        needed += matrix->items.at[matrix->entries.at[k].item].min > 0;
    return needed ? bound->costs->scaled[option] / needed : 0;
}

/* An item that needs n options starts at the nth least of their shares. False when memory runs
 * out. */
static bool set_first_prices(struct bound *bound, const struct links *links) {
    const uint32_t options = dlx_option_count(links->matrix);
    int64_t *shares = dlx_allocate(options, 2 * sizeof *shares);
    if (!shares)
        return false;
    for (uint32_t option = 0; option < options; option++)
        shares[option] = share_of(bound, links->matrix, option);
    EACH_ITEM(item, links, required) {
        const struct column *column = &links->columns[item];
        int64_t *own = shares + options, least = INT64_MAX;
        size_t count = 0;
        EACH_NODE(node, links, item)
            least = least_of(least, own[count++] = shares[option_of(links, node)]);
        if (column->need > 1)
            qsort(own, count, sizeof *own, ascending);
        if (column->need > 0 && column->need <= column->length)
            bound->prices[item] = column->need > 1 ? own[column->need - 1] : least;
    }
    free(shares);
    return true;
}

bool dlx_bound_init(struct bound *bound, const struct links *links, const struct costs *costs) {
    const uint32_t items = links->item_count, options = dlx_option_count(links->matrix);
    *bound = (struct bound){
        .costs = costs,
        .grouping_item = dlx_allocate(options, sizeof *bound->grouping_item),
        .prices = dlx_allocate_zeroed(items, sizeof *bound->prices),
        .uses = dlx_allocate_zeroed(items, sizeof *bound->uses),
        .listed = dlx_allocate_zeroed(items, sizeof *bound->listed),
        .candidates = dlx_allocate(options, sizeof *bound->candidates),
        .groups = dlx_allocate(options, sizeof *bound->groups),
        .priced = dlx_allocate(items, sizeof *bound->priced),
        .entries = dlx_allocate(entry_count(links->matrix), sizeof *bound->entries),
        .excess = dlx_allocate_zeroed(options, sizeof *bound->excess),
    };
    if (!bound->grouping_item || !bound->prices || !bound->uses || !bound->listed ||
        !bound->candidates || !bound->groups || !bound->priced || !bound->entries || !bound->excess)
        return false;
    for (uint32_t option = 0; option < options; option++)
        bound->grouping_item[option] = grouping_item_of(links, option);
    return set_first_prices(bound, links);
}

void dlx_bound_free(struct bound *bound) {
    free(bound->grouping_item);
    free(bound->prices);
    free(bound->uses);
    free(bound->listed);
    free(bound->candidates);
    free(bound->groups);
    free(bound->priced);
    free(bound->entries);
    free(bound->excess);
}

size_t dlx_bound_bytes(const dlx_matrix *matrix) {
    return dlx_option_count(matrix) * (sizeof(struct candidate) + sizeof(struct group) + 12) +
           dlx_item_count(matrix) * (sizeof(struct priced_item) + 13) +
           entry_count(matrix) * sizeof(uint32_t);
}

/* ---- Loading ---- */

static void list_item(struct bound *bound, const struct column *column, uint32_t item) {
    bound->listed[item] = true;
    bound->uses[item] = 0;
    bound->priced[bound->priced_count++] = (struct priced_item){
        .item = item,
        .need = column->need > 0 ? column->need : 0,
        .bound = column->bound < column->length ? column->bound : column->length,
    };
}

/* Leaves out `unpriced`, and any item that no choice of the options could cover wrongly. */
static void load_option(struct bound *bound, const struct links *links, uint32_t option,
                        uint32_t unpriced) {
    const dlx_matrix *matrix = links->matrix;
    const struct entry *end = matrix->entries.at + option_end(matrix, option);
    uint32_t *copy = bound->entries + bound->entry_count;
    for (const struct entry *entry = matrix->entries.at + option_start(matrix, option); entry < end;
         entry++) {
        const uint32_t item = entry->item;
        if (item == unpriced || entry->colour != 0)
            continue;
        if (!bound->listed[item]) {
            const struct column *column = &links->columns[item];
            if (column->need <= 0 && column->length <= column->bound)
                continue;
            list_item(bound, column, item);
        }
        *copy++ = item;
    }
    bound->entry_count = (uint32_t)(copy - bound->entries);
    bound->candidates[bound->candidate_count].cost = bound->costs->scaled[option];
    bound->candidates[bound->candidate_count++].end = bound->entry_count;
}

/* Under a bound above 1, each option is a group of its own. */
static void load_options_grouped_by(struct bound *bound, const struct links *links, uint32_t item) {
    const struct column *column = &links->columns[item];
    uint32_t end = bound->candidate_count;
    EACH_NODE(node, links, item) {
        const uint32_t option = option_of(links, node);
        if (bound->grouping_item[option] == item)
            bound->candidates[end++].option = option;
    }
    /* A group that has all the item's options sees to that item, which then needs no price. */
    const bool is_whole =
        column->bound == 1 && end - bound->candidate_count == (uint32_t)column->length;
    while (bound->candidate_count < end) {
        load_option(bound, links, bound->candidates[bound->candidate_count].option,
                    is_whole ? item : DLX_NONE);
        if (column->bound > 1 || bound->candidate_count == end)
            bound->groups[bound->group_count++] =
                (struct group){bound->candidate_count, is_whole && column->need > 0, 0};
    }
    bound->work += 5 + 3 * (uint64_t)column->length;
}

/* ---- Evaluating ---- */

INLINE int64_t reduced_cost(const struct bound *bound, const struct candidate *candidate,
                            uint32_t start) {
    int64_t cost = candidate->cost;
    for (uint32_t k = start; k < candidate->end; k++)
        cost -= bound->prices[bound->entries[k]];
    return cost;
}

/* The bound at the present prices. Counts the `uses`. */
static int64_t evaluate(struct bound *bound) {
    int64_t value = 0;
    for (uint32_t k = 0; k < bound->priced_count; k++) {
        const struct priced_item *priced = &bound->priced[k];
        const int64_t price = bound->prices[priced->item];
        value += price * (price > 0 ? priced->need : priced->bound);
        bound->uses[priced->item] = 0;
    }
    for (uint32_t g = 0, next = 0, start = 0; g < bound->group_count; g++) {
        const struct group group = bound->groups[g];
        int64_t least = group.needed ? INT64_MAX : 0;
        uint32_t best = DLX_NONE;
        for (; next < group.end; start = bound->candidates[next++].end) {
            const int64_t cost = reduced_cost(bound, &bound->candidates[next], start);
            best = cost < least ? next : best;
            least = cost < least ? cost : least;
        }
        value += least;
        if (best != DLX_NONE)
            for (uint32_t k = best ? bound->candidates[best - 1].end : 0;
                 k < bound->candidates[best].end; k++)
                bound->uses[bound->entries[k]]++;
    }
    bound->work += 20 + bound->entry_count / 2 + bound->candidate_count +
                   8 * (uint64_t)bound->group_count + 5 * (uint64_t)bound->priced_count;
    return value;
}

static void keep_as_best(struct bound *bound, int64_t value) {
    bound->value = value;
    bound->steps_without_gain = 0;
    for (uint32_t k = 0; k < bound->priced_count; k++)
        bound->priced[k].best_price = bound->prices[bound->priced[k].item];
}

void dlx_bound_load(struct bound *bound, const struct links *links) {
    bound->candidate_count = bound->group_count = bound->priced_count = bound->entry_count = 0;
    EACH_ITEM(item, links, required)
        load_options_grouped_by(bound, links, item);
    for (uint32_t k = 0; k < bound->priced_count; k++)
        bound->listed[bound->priced[k].item] = false;
    bound->work += 2 * (uint64_t)bound->entry_count + 10 * (uint64_t)bound->candidate_count;
    bound->is_highest = false;
    bound->latest = evaluate(bound);
    keep_as_best(bound, bound->latest);
}

/* ---- Raising. Nothing here bears on soundness, as long as prices stay within max_price. ---- */

/* How many more uses an item should have had: the slope of the bound along its price. */
static int32_t shortfall(const struct priced_item *priced, int64_t price, int32_t uses) {
    const int64_t wanted = price > 0   ? priced->need
                           : price < 0 ? priced->bound
                                       : clamped(uses, priced->need, priced->bound);
    return (int32_t)clamped(wanted - uses, -256, 256);
}

/* Blends the slopes into the directions, which damps zigzags. Returns the directions' squared
 * length, which is at most 2^22 items * (8 * 256 * ONE)^2 = 2^60; or 0 if every slope is 0. */
static int64_t turn(struct bound *bound, int32_t momentum) {
    int64_t squared_length = 0;
    int32_t any_slope = 0;
    for (uint32_t k = 0; k < bound->priced_count; k++) {
        struct priced_item *priced = &bound->priced[k];
        const int32_t slope =
            shortfall(priced, bound->prices[priced->item], bound->uses[priced->item]);
        any_slope |= slope;
        priced->direction = slope * ONE + priced->direction * momentum / 16;
        squared_length += (int64_t)priced->direction * priced->direction;
    }
    return any_slope ? greatest_of(squared_length, ONE * ONE) : 0;
}

/* Polyak's step: as far as would gain `gain` if the slope held. A direction is at most
 * `squared_length`, so the products are at most max_price * ONE^2, or 2^60. */
static void move_prices(struct bound *bound, int64_t gain, int64_t squared_length) {
    const int64_t max_price = bound->costs->max_price;
    const int64_t step = least_of(gain, max_price) * ONE * ONE / squared_length;
    for (uint32_t k = 0; k < bound->priced_count; k++) {
        const struct priced_item *priced = &bound->priced[k];
        const int64_t old = bound->prices[priced->item];
        int64_t price = old + step * priced->direction / ONE;
        /* The slope changes at 0 if the uses may vary, so the price stops there first. */
        if (priced->need < priced->bound && (old < 0 ? price > 0 : old > 0 && price < 0))
            price = 0;
        bound->prices[priced->item] = clamped(price, -max_price, priced->need ? max_price : 0);
    }
}

void dlx_bound_raise(struct bound *bound, int64_t enough, uint32_t steps, struct pace pace) {
    for (; steps > 0 && bound->value <= enough; steps--) {
        const int64_t squared_length = turn(bound, pace.momentum);
        if (squared_length == 0) {
            bound->is_highest = true;
            return;
        }
        move_prices(bound, (bound->value - bound->latest) + bound->reach, squared_length);
        bound->latest = evaluate(bound);
        if (bound->latest > bound->value) {
            keep_as_best(bound, bound->latest);
            if (pace.speeds_up)
                bound->reach = least_of(bound->reach + bound->reach / 8, bound->costs->max_price);
        } else if (++bound->steps_without_gain % pace.patience == 0) {
            bound->reach /= 2;
        }
    }
}

/* With one of its options taken, a group adds that option's reduced cost in place of its least. */
void dlx_bound_settle(struct bound *bound) {
    for (uint32_t k = 0; k < bound->priced_count; k++)
        bound->prices[bound->priced[k].item] = bound->priced[k].best_price;
    for (uint32_t g = 0, next = 0, start = 0; g < bound->group_count; g++) {
        const struct group group = bound->groups[g];
        const uint32_t first = next;
        int64_t least = group.needed ? INT64_MAX : 0;
        for (; next < group.end; start = bound->candidates[next++].end) {
            const int64_t cost = reduced_cost(bound, &bound->candidates[next], start);
            bound->excess[bound->candidates[next].option] = cost;
            least = least_of(least, cost);
        }
        for (uint32_t k = first; k < group.end; k++)
            bound->excess[bound->candidates[k].option] -= least;
        bound->groups[g].omission = group.needed ? 0 : -least;
    }
    bound->work += bound->entry_count + 3 * (uint64_t)bound->candidate_count;
}
