#include "dlx/engines/cheapest/finder.h"

#include "base/luby.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

bool dlx_finder_init(struct finder *finder, const dlx_matrix *matrix, const struct costs *costs,
                     const struct guidance *guidance, size_t memory) {
    const uint32_t options = dlx_option_count(matrix);
    *finder = (struct finder){
        .to_free = 4,
        .holders = dlx_allocate(dlx_item_count(matrix), sizeof *finder->holders),
        .freed = dlx_allocate(options, sizeof *finder->freed),
        .is_freed = dlx_allocate(options, sizeof *finder->is_freed),
    };
    return dlx_tree_init(&finder->tree, matrix, costs, guidance, memory) && finder->holders &&
           finder->freed && finder->is_freed;
}

void dlx_finder_free(struct finder *finder) {
    dlx_tree_free(&finder->tree);
    free(finder->holders);
    free(finder->freed);
    free(finder->is_freed);
}

static uint32_t random_below(struct finder *finder, uint32_t bound) {
    return (uint32_t)random_uniform(&finder->seed, bound);
}

/* An option that could stand in for this one: it shares an item, and its excess tends to be low. */
static uint32_t random_rival(struct finder *finder, uint32_t option, const int64_t *excess) {
    const struct links *links = &finder->tree.links;
    const uint32_t item = dlx_option_item(
        links->matrix, option, random_below(finder, dlx_option_size(links->matrix, option)));
    uint32_t rival = option;
    EACH_NODE(node, links, item) {
        const uint32_t other = option_of(links, node);
        if (other != option && (rival == option || excess[other] < excess[rival]) &&
            random_word(&finder->seed) % 3 == 0)
            rival = other;
    }
    finder->tree.work += 30 + 3 * (uint64_t)links->columns[item].length;
    return rival;
}

static void free_place(struct finder *finder, uint32_t place, uint32_t *count) {
    if (place != DLX_NONE && !finder->is_freed[place]) {
        finder->is_freed[place] = true;
        finder->freed[(*count)++] = place;
    }
}

/* Frees options that are in the way of each other's rivals, since those can change together. */
static void choose_freed(struct finder *finder, const struct listed_solution *best,
                         const int64_t *excess) {
    const dlx_matrix *matrix = finder->tree.links.matrix;
    const uint32_t size = best->size;
    memset(finder->holders, 0xFF, dlx_item_count(matrix) * sizeof *finder->holders);
    for (uint32_t place = 0; place < size; place++) {
        const uint32_t option = best->options[place];
        finder->is_freed[place] = false;
        for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++)
            finder->holders[matrix->entries.at[k].item] = place;
    }
    for (uint32_t count = 0, misses = 0; count < finder->to_free && count < size;) {
        const uint32_t before = count;
        if (count == 0 || misses > 8) {
            free_place(finder, random_below(finder, size), &count);
        } else {
            const uint32_t place = finder->freed[random_below(finder, count)];
            const uint32_t rival = random_rival(finder, best->options[place], excess);
            for (uint32_t k = option_start(matrix, rival);
                 k < option_end(matrix, rival) && count < finder->to_free; k++)
                free_place(finder, finder->holders[matrix->entries.at[k].item], &count);
        }
        misses = count > before ? 0 : misses + 1;
    }
}

static void begin_attempt(struct finder *finder, const struct listed_solution *best) {
    struct tree *tree = &finder->tree;
    dlx_tree_restart(tree);
    finder->attempts++;
    tree->dives = !best || finder->has_new_guidance;
    tree->seed = best || finder->has_new_guidance ? 0 : random_word(&finder->seed);
    finder->has_new_guidance = false;
    /* Enough to reach a solution without a mistake, and then some. */
    finder->max_choices = tree->dives
                              ? luby(finder->attempts) * (100 + (uint64_t)tree->links.item_count)
                              : 50 + finder->to_free;
    finder->keeps_options = !tree->dives && finder->to_free < best->size;
    if (!finder->keeps_options)
        return;
    choose_freed(finder, best, tree->guidance->excess);
    /* Those that were forced at the root are gone already. */
    for (uint32_t place = 0; place < best->size; place++)
        if (!finder->is_freed[place] && dlx_links_has(&tree->links, best->options[place]))
            dlx_tree_force(tree, best->options[place]);
}

enum tree_result dlx_finder_step(struct finder *finder, const struct listed_solution *best,
                                 struct statistics *statistics) {
    struct tree *tree = &finder->tree;
    if (finder->max_choices == 0 || finder->has_new_guidance)
        begin_attempt(finder, best);
    tree->limit = best ? best->cost - 1 : tree->bound.costs->highest;
    const enum tree_result result = dlx_tree_step(tree, statistics);
    /* Attempts grow while they can be finished, and shrink when they cannot. */
    if (result == TREE_EXHAUSTED && finder->keeps_options) {
        finder->to_free += 1 + finder->to_free / 8;
        finder->max_choices = 0;
        return TREE_GOING;
    }
    if (result == TREE_SOLVED) {
        finder->last_success = finder->attempts;
        if (tree->dives)
            finder->max_choices = 0;
    } else if (result == TREE_GOING && size_searched(tree) > finder->max_choices) {
        if (!tree->dives && finder->to_free > 2)
            finder->to_free -= 1 + finder->to_free / 8;
        finder->max_choices = 0;
    }
    return result;
}
