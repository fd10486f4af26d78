#include "dlx/engines/fill/search.h"

#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

enum {
    GROUP_CELLS = 6, /* with more, the tables would not stay in the cache */
    GROUP_VALUES = 1 << GROUP_CELLS,
    GROUPS_IN_A_KEY = 60 / GROUP_CELLS,
    BYTE_VALUES = 256,
    PADDING = 8, /* so that the same values of different cells do not compete for one place there */
    MOST_WORDS = MOST_MOVES / 64
};
_Static_assert(WINDOW_CELLS <= 1 + 2 * GROUPS_IN_A_KEY * GROUP_CELLS, "a window makes two keys");

typedef uint64_t move_set __attribute__((vector_size(MOST_WORDS * 8), aligned(8), may_alias));

/* A window without its first cell, as two keys. */
INLINE uint64_t key_of(const uint64_t *window, size_t part) {
    return part == 0 ? window[0] >> 1 : window[0] >> 61 | window[1] << 3;
}

/* The end of the board needs a group too, to hold its one move, which stands for a solution. */
static struct fill_tables dimensions_of(const struct fill_tree *tree) {
    struct fill_tables tables = {.tree = tree,
                                 .words = tree->most_moves > 64 ? MOST_WORDS : 1,
                                 .groups = tree->span ? (tree->span - 1) / GROUP_CELLS + 1 : 1,
                                 .counter_bytes = tree->items->counter_bytes};
    tables.words_per_cell =
        (tables.groups * GROUP_VALUES + tables.counter_bytes * BYTE_VALUES) * tables.words +
        PADDING;
    return tables;
}

size_t dlx_fill_table_bytes(const struct fill_tree *tree) {
    return (tree->cell_count + 1) * dimensions_of(tree).words_per_cell * sizeof(uint64_t);
}

uint32_t dlx_fill_node_work(const struct fill_tree *tree) {
    const struct fill_tables tables = dimensions_of(tree);
    return 3 + (tables.groups + tables.counter_bytes) * (tables.words > 1 ? 3 : 2) / 3;
}

/* Fills in one table of a cell: for each value, the moves that have none of its bits. The tables of
 * the groups come first. */
static void tabulate(const struct fill_tables *tables, uint32_t cell, uint32_t number,
                     uint64_t *table) {
    const struct fill_tree *tree = tables->tree;
    const uint32_t words = tables->words,
                   values = number < tables->groups ? GROUP_VALUES : BYTE_VALUES;
    uint64_t with_bit[8][MOST_WORDS] = {{0}};
    memset(table, 0, words * sizeof *table);
    table[0] = cell == tree->cell_count;
    for (uint32_t k = 0;
         cell < tree->cell_count && tree->first_move[cell] + k < tree->first_move[cell + 1]; k++) {
        const struct fill_move *move = &tree->moves[tree->first_move[cell] + k];
        const uint64_t bits = number < tables->groups
                                  ? key_of(move->cells, number / GROUPS_IN_A_KEY) >>
                                        number % GROUPS_IN_A_KEY * GROUP_CELLS
                                  : move->uses >> (number - tables->groups) * 8;
        set_bit(table, k);
        for (uint64_t rest = bits & (values - 1); rest; rest &= rest - 1)
            set_bit(with_bit[lowest_bit(rest)], k);
    }
    for (uint32_t value = 1; value < values; value++)
        for (uint32_t word = 0; word < words; word++)
            table[value * words + word] =
                table[(value & (value - 1)) * words + word] & ~with_bit[lowest_bit(value)][word];
}

static uint64_t *table_of(const struct fill_tables *tables, uint32_t cell, uint32_t groups,
                          uint32_t bytes) {
    return tables->sets + cell * tables->words_per_cell +
           (size_t)(groups * GROUP_VALUES + bytes * BYTE_VALUES) * tables->words;
}

/* The tables of the counters follow the same two rules as dlx_fill_expand. */
static void tabulate_counters(const struct fill_tables *tables, uint32_t byte) {
    const struct fill_tree *tree = tables->tree;
    const uint32_t words = tables->words, shift = byte * 8;
    const struct counter *counters = tree->items->counters;
    uint32_t count = 0;
    for (uint32_t k = 0; k < tree->items->counter_count; k++) {
        counters += tree->items->counters[k].shift < shift;
        count += tree->items->counters[k].shift / 8 == byte;
    }
    uint8_t full[BYTE_VALUES], unmet[BYTE_VALUES];
    for (uint64_t value = 0; value < BYTE_VALUES; value++) {
        const struct counter_states states = dlx_counter_states(counters, count, value << shift);
        full[value] = (uint8_t)(states.full >> shift);
        unmet[value] = (uint8_t)(states.unmet >> shift);
    }
    for (uint32_t cell = 1; cell <= tree->cell_count; cell++) {
        uint64_t without[BYTE_VALUES * MOST_WORDS];
        uint64_t *table = table_of(tables, cell, tables->groups, byte);
        tabulate(tables, cell, tables->groups + byte, without);
        for (uint32_t value = 0; value < BYTE_VALUES; value++)
            for (uint32_t word = 0; word < words; word++)
                *table++ = unmet[value] & tree->closed[cell] >> shift
                               ? 0
                               : without[full[value] * words + word];
    }
}

bool dlx_fill_tables_init(struct fill_tables *tables, const struct fill_tree *tree, bool vectors) {
    *tables = dimensions_of(tree);
    tables->vectors = vectors;
    tables->memory = malloc(dlx_fill_table_bytes(tree) + sizeof(move_set));
    if (!tables->memory)
        return false;
    /* So that no set straddles two lines of the cache. */
    tables->sets = tables->memory;
    tables->sets += -(uintptr_t)tables->sets % sizeof(move_set) / sizeof *tables->sets;
    for (uint32_t cell = 1; cell <= tree->cell_count; cell++)
        for (uint32_t group = 0; group < tables->groups; group++)
            tabulate(tables, cell, group, table_of(tables, cell, group, 0));
    for (uint32_t byte = 0; byte < tables->counter_bytes; byte++)
        tabulate_counters(tables, byte);
    return true;
}

/* What one copy of the search is compiled for. */
struct variant {
    size_t words;
    bool is_wide;
};

struct child {
    struct fill_node node;
    move_set moves;
};

/* Writes the moves that fit, and tells whether there are any. */
INLINE bool look_up(const struct fill_tables *tables, struct fill_node node, struct child *child,
                    const struct variant variant) {
    const uint64_t *table = tables->sets + node.cell * tables->words_per_cell;
    const uint32_t low_groups =
        variant.is_wide && tables->groups > GROUPS_IN_A_KEY ? GROUPS_IN_A_KEY : tables->groups;
    const uint64_t keys[] = {key_of(node.taken, 0), key_of(node.taken, 1), node.uses};
    const uint32_t counts[] = {low_groups, tables->groups - low_groups, tables->counter_bytes};
    move_set set = ~(move_set){0};
    uint64_t word = UINT64_MAX;
    UNROLLED
    for (size_t part = 0; part < LENGTH_OF(keys); part++) {
        const size_t values = part < 2 ? GROUP_VALUES : BYTE_VALUES;
        uint64_t key = keys[part];
        for (uint32_t left = counts[part]; left > 0;
             left--, key /= values, table += values * variant.words)
            if (variant.words == 1)
                word &= table[key % values];
            else
                set &= *(const move_set *)(table + key % values * MOST_WORDS);
    }
    child->node = node;
    if (variant.words == 1)
        return (child->moves[0] = word) != 0;
    child->moves = set;
    return (set[0] | set[1] | set[2] | set[3]) != 0;
}

/* Writes whether or not there is anything to keep, which is quicker than to ask. */
INLINE struct fill_branch *push(const struct fill_tree *tree, struct fill_stack *stack,
                                struct fill_branch *top, const struct child *child,
                                const struct variant variant) {
    const struct fill_node node = child->node;
    if (node.cell == tree->cell_count) {
        stack->solutions++;
        return top;
    }
    const uint32_t first_move = tree->first_move[node.cell];
    UNROLLED
    for (uint32_t word = 0; word < variant.words; word++) {
        const uint64_t moves = child->moves[word];
        *top = (struct fill_branch){
            {node.taken[0], node.taken[1]}, node.uses, node.cell, first_move + 64 * word, moves};
        top += variant.words == 1 || moves != 0;
    }
    return top;
}

INLINE bool search(const struct fill_tables *shared, struct fill_stack *stack, size_t least,
                   uint64_t nodes, const struct variant variant) {
    /* Copies, which the compiler knows that no write to the stack can change. */
    const struct fill_tables tables = *shared;
    const struct fill_tree tree = *shared->tree;
    struct child children[FILL_BATCH];
    while (stack->branches.count > least && stack->nodes < nodes) {
        if (!ARRAY_RESERVE(stack->branches, (size_t)FILL_BATCH * MOST_WORDS))
            return false;
        const size_t batch =
            stack->branches.count < FILL_BATCH ? stack->branches.count : FILL_BATCH;
        struct fill_branch *const end = stack->branches.at + stack->branches.count;
        struct fill_branch *top = end - batch;
        /* No address that is written to waits for a look-up, so the look-ups overlap. */
        uint64_t alive = 0;
        for (size_t k = 0; k < batch; k++) {
            const struct fill_branch *next = end - batch + k;
            const struct fill_node node = {
                {next->taken[0], next->taken[1]}, next->uses, next->cell};
            const struct fill_move *move = &tree.moves[next->first_move + lowest_bit(next->moves)];
            const uint64_t others = next->moves & (next->moves - 1);
            *top = *next;
            top->moves = others;
            top += others != 0;
            alive |= (uint64_t)look_up(&tables, after_move(node, move, variant.is_wide),
                                       &children[k], variant)
                     << k;
        }
        for (; alive; alive &= alive - 1)
            top = push(&tree, stack, top, &children[lowest_bit(alive)], variant);
        stack->branches.count = (size_t)(top - stack->branches.at);
        stack->nodes += batch;
    }
    return true;
}

INLINE bool search_any(const struct fill_tables *tables, struct fill_stack *stack, size_t least,
                       uint64_t nodes) {
    if (tables->tree->is_wide)
        return tables->words == 1
                   ? search(tables, stack, least, nodes, (struct variant){1, true})
                   : search(tables, stack, least, nodes, (struct variant){MOST_WORDS, true});
    return tables->words == 1
               ? search(tables, stack, least, nodes, (struct variant){1, false})
               : search(tables, stack, least, nodes, (struct variant){MOST_WORDS, false});
}

FOR_VECTORS static bool search_with_vectors(const struct fill_tables *tables,
                                            struct fill_stack *stack, size_t least,
                                            uint64_t nodes) {
    return search_any(tables, stack, least, nodes);
}

bool dlx_fill_search(const struct fill_tables *tables, struct fill_stack *stack, size_t least,
                     uint64_t nodes) {
    return tables->vectors ? search_with_vectors(tables, stack, least, nodes)
                           : search_any(tables, stack, least, nodes);
}

bool dlx_fill_push(const struct fill_tables *tables, struct fill_stack *stack,
                   struct fill_node node) {
    const struct variant variant = {tables->words == 1 ? 1 : MOST_WORDS, true};
    struct child child = {0};
    if (!ARRAY_RESERVE(stack->branches, MOST_WORDS))
        return false;
    struct fill_branch *top = stack->branches.at + stack->branches.count;
    if (look_up(tables, node, &child, variant))
        stack->branches.count += (size_t)(push(tables->tree, stack, top, &child, variant) - top);
    return true;
}
