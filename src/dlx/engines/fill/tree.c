#include "dlx/engines/fill/tree.h"

#include "base/random.h"
#include "dlx/engines/engine.h"

enum { WORK_PER_EXPANSION = 40 };

/* `places` has each item's place in the order, or DLX_NONE for a counter. */
static uint32_t first_cell_of(const dlx_matrix *matrix, const uint32_t *places, uint32_t option) {
    uint32_t first = DLX_NONE;
    EACH_ENTRY(entry, matrix, option)
        first = places[entry->item] < first ? places[entry->item] : first;
    return first;
}

/* False if it reaches beyond the window. */
static bool add_move(struct fill_tree *tree, const uint32_t *places, uint32_t option,
                     uint32_t first) {
    struct fill_move *move = &tree->moves[--tree->first_move[first]];
    EACH_ENTRY(entry, tree->items->matrix, option) {
        if (places[entry->item] == DLX_NONE) {
            move->uses |= tree->items->units[entry->item];
            continue;
        }
        const uint32_t offset = places[entry->item] - first;
        if (offset >= WINDOW_CELLS)
            return false;
        set_bit(move->cells, offset);
        tree->span = first && offset > tree->span ? offset : tree->span;
        tree->is_wide |= offset > (first ? 60 : 64);
    }
    return true;
}

/* A counting sort of the options by their first cells. */
static const char *add_moves(struct fill_tree *tree, const uint32_t *places) {
    const dlx_matrix *matrix = tree->items->matrix;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        const uint32_t first = first_cell_of(matrix, places, option);
        if (first == DLX_NONE)
            return "an option covers no cell";
        if (++tree->first_move[first] > tree->most_moves && first)
            tree->most_moves++;
    }
    if (tree->most_moves > MOST_MOVES)
        return "too many options begin in one cell";
    for (uint32_t cell = 0; cell < tree->cell_count; cell++)
        tree->first_move[cell + 1] += tree->first_move[cell];
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        if (!add_move(tree, places, option, first_cell_of(matrix, places, option)))
            return "the cells of an option lie too far apart";
    return NULL;
}

static void find_closed(struct fill_tree *tree, uint64_t counters) {
    tree->closed[tree->cell_count] = counters;
    for (uint32_t cell = tree->cell_count; cell-- > 0; tree->closed[cell] = counters)
        for (uint32_t k = tree->first_move[cell]; k < tree->first_move[cell + 1]; k++)
            counters &= ~tree->moves[k].uses;
}

const char *dlx_fill_tree_init(struct fill_tree *tree, const struct fill_items *items,
                               uint32_t order_number, bool piece_first) {
    const dlx_matrix *matrix = items->matrix;
    const uint32_t cells = items->cell_count + piece_first;
    *tree = (struct fill_tree){
        .items = items,
        .cell_count = cells,
        .first_move = dlx_allocate_zeroed(cells + 1, sizeof *tree->first_move),
        .moves = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *tree->moves),
        .closed = dlx_allocate(cells + 1, sizeof *tree->closed)};
    uint32_t *order = dlx_allocate(cells, sizeof *order),
             *places = dlx_allocate(dlx_item_count(matrix), sizeof *places);
    const char *declined = TOO_LITTLE_MEMORY;
    if (tree->first_move && tree->moves && tree->closed && order && places &&
        dlx_order_cells(items, order_number, order + piece_first)) {
        if (piece_first)
            order[0] = items->scarcest;
        for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
            places[item] = DLX_NONE;
        for (uint32_t place = 0; place < cells; place++)
            places[order[place]] = place;
        declined = add_moves(tree, places);
    }
    if (!declined)
        find_closed(tree, piece_first ? ~items->units[items->scarcest] : UINT64_MAX);
    free(order);
    free(places);
    return declined;
}

void dlx_fill_tree_free(struct fill_tree *tree) {
    free(tree->first_move);
    free(tree->moves);
    free(tree->closed);
    *tree = (struct fill_tree){0};
}

/* A counter that is closed stays as it is, so if it needs more there is no solution. Once all cells
 * are covered every counter is closed. */
bool dlx_fill_expand(const struct fill_tree *tree, struct fill_node node, fill_nodes *children,
                     uint64_t *solutions, uint64_t *work) {
    const struct counter_states states =
        dlx_counter_states(tree->items->counters, tree->items->counter_count, node.uses);
    *work += WORK_PER_EXPANSION + tree->items->counter_count;
    if (states.unmet & tree->closed[node.cell])
        return true;
    if (node.cell == tree->cell_count) {
        ++*solutions;
        return true;
    }
    const uint32_t first = tree->first_move[node.cell], end = tree->first_move[node.cell + 1];
    if (first == end)
        return true;
    if (!ARRAY_RESERVE(*children, end - first))
        return false;
    for (const struct fill_move *move = tree->moves + first; move < tree->moves + end; move++)
        if (!((move->cells[0] & node.taken[0]) | (move->cells[1] & node.taken[1]) |
              (move->uses & states.full)))
            children->at[children->count++] = after_move(node, move, true);
    *work += 2 * (uint64_t)(end - first);
    return true;
}

void dlx_fill_shuffle(struct fill_node *nodes, size_t total, size_t count) {
    uint64_t seed = total;
    for (size_t k = 0; k < count; k++) {
        const size_t other = k + (size_t)(random_word(&seed) % (total - k));
        const struct fill_node node = nodes[other];
        nodes[other] = nodes[k];
        nodes[k] = node;
    }
}

double dlx_fill_estimate(const struct fill_tree *tree, uint32_t sample, uint64_t *work) {
    fill_nodes level = {0}, next = {0};
    uint64_t solutions = 0;
    double total = 1, weight = 1; /* each node of the level stands for `weight` */
    bool fine = ARRAY_PUSH(level, (struct fill_node){0});
    while (fine && level.count && total < 1e100) {
        next.count = 0;
        for (size_t k = 0; fine && k < level.count; k++)
            fine = dlx_fill_expand(tree, level.at[k], &next, &solutions, work);
        total += weight * (double)next.count;
        if (next.count > sample) {
            dlx_fill_shuffle(next.at, next.count, sample);
            weight *= (double)next.count / sample;
            next.count = sample;
        }
        const fill_nodes old = level;
        level = next;
        next = old;
    }
    free(level.at);
    free(next.at);
    return fine ? total : -1;
}
