/* Fewer pieces first, then simpler ones, until no step helps. Every step that is kept makes the
 * recipe smaller in that order, so the loop ends. */
#include "grade/fillit/shrink.h"

#include <errno.h>
#include <string.h>

enum {
    /* Counts, not seconds, so that a report is the same on every run. */
    MOST_RUNS = 1500,
    MOST_TIMEOUTS = 4,
    /* Making many pieces alike would send plain backtracking through all their orders. */
    MOST_PIECES_TO_RESHAPE = 6
};

struct shrinker {
    struct tester tester;
    struct trial *best;
    uint32_t runs, timeouts;
    bool gave_up;
    int error;
};

static const struct recipe *best_recipe(const struct shrinker *shrinker) {
    return &shrinker->best->test.recipe;
}

/* Keeps the recipe if it fails as the best one does. */
static bool try_recipe(struct shrinker *shrinker, const struct recipe *recipe) {
    shrinker->gave_up = shrinker->runs == MOST_RUNS || shrinker->timeouts == MOST_TIMEOUTS;
    if (shrinker->error || shrinker->gave_up)
        return false;
    struct trial trial;
    const dlx_status status = case_make(&trial.test, recipe, shrinker->tester.conditions->dialect,
                                        &shrinker->tester.watcher);
    if (status == DLX_BAD_INPUT)
        return false;
    shrinker->error = status == DLX_OK        ? tester_try(&shrinker->tester, &trial)
                      : status == DLX_STOPPED ? ECANCELED
                                              : ENOMEM;
    if (shrinker->error)
        return false;
    shrinker->runs++;
    shrinker->timeouts += trial.execution.ending == ENDED_BY_CLOCK;
    if (!fail_alike(&trial, shrinker->best))
        return false;
    *shrinker->best = trial;
    return true;
}

static bool is_flawed_piece(const struct recipe *recipe, uint32_t piece) {
    return recipe->flaw && recipe->flawed_piece == piece &&
           (recipe->flaw->place == FLAW_IN_BLOCK || recipe->flaw->place == FLAW_IN_GAP);
}

static bool try_without(struct shrinker *shrinker, uint32_t first, uint32_t count) {
    struct recipe recipe = *best_recipe(shrinker);
    if (count == recipe.piece_count)
        return false;
    for (uint32_t piece = first; piece < first + count; piece++)
        if (is_flawed_piece(&recipe, piece))
            return false;
    recipe.piece_count -= count;
    memmove(recipe.pieces + first, recipe.pieces + first + count,
            (recipe.piece_count - first) * sizeof *recipe.pieces);
    if (recipe.flawed_piece >= first + count)
        recipe.flawed_piece -= count;
    return try_recipe(shrinker, &recipe);
}

/* Half of them at a time, then a quarter, and so on down to one. */
static bool drop_pieces(struct shrinker *shrinker) {
    const uint32_t before = best_recipe(shrinker)->piece_count;
    for (uint32_t count = (before + 1) / 2; count > 0; count /= 2)
        for (uint32_t first = 0; first + count <= best_recipe(shrinker)->piece_count;)
            first += try_without(shrinker, first, count) ? 0 : count;
    return best_recipe(shrinker)->piece_count < before;
}

static bool is_same_recipe(const struct recipe *one, const struct recipe *other) {
    return memcmp(one->pieces, other->pieces, one->piece_count * sizeof *one->pieces) == 0;
}

/* A program that ignores the pieces needs only one run to show it, which counts if each is slow. */
static bool try_plainest(struct shrinker *shrinker) {
    struct recipe recipe = *best_recipe(shrinker);
    for (uint32_t piece = 0; piece < recipe.piece_count; piece++)
        if (!is_flawed_piece(&recipe, piece) || recipe.flaw->place == FLAW_IN_GAP)
            recipe.pieces[piece] = recipe.piece_count <= MOST_PIECES_TO_RESHAPE
                                       ? block_of_shape(0)
                                       : block_in_corner(recipe.pieces[piece]);
    return !is_same_recipe(&recipe, best_recipe(shrinker)) && try_recipe(shrinker, &recipe);
}

/* Tries each simpler shape, and then the piece's own, at the top left of the block. */
static bool simplify_piece(struct shrinker *shrinker, uint32_t piece) {
    struct recipe recipe = *best_recipe(shrinker);
    const block_cells was = recipe.pieces[piece], own = block_in_corner(was);
    if (is_flawed_piece(&recipe, piece) && recipe.flaw->place == FLAW_IN_BLOCK)
        return false;
    const bool may_reshape = recipe.piece_count <= MOST_PIECES_TO_RESHAPE;
    for (uint32_t shape = 0; may_reshape && block_of_shape(shape) != own; shape++) {
        recipe.pieces[piece] = block_of_shape(shape);
        if (try_recipe(shrinker, &recipe))
            return true;
    }
    recipe.pieces[piece] = own;
    return own != was && try_recipe(shrinker, &recipe);
}

static bool simplify_pieces(struct shrinker *shrinker) {
    bool changed = try_plainest(shrinker);
    for (uint32_t piece = 0; piece < best_recipe(shrinker)->piece_count; piece++)
        changed |= simplify_piece(shrinker, piece);
    return changed;
}

/* Three pieces may each be needed while two quite different ones fail too. There are few enough
 * pairs to try them all; the suite has already tried every single piece. */
static void try_all_pairs(struct shrinker *shrinker) {
    for (uint32_t pair = 0; pair < TETROMINO_COUNT * TETROMINO_COUNT; pair++) {
        const struct recipe recipe = {.piece_count = 2,
                                      .pieces = {block_of_shape(pair / TETROMINO_COUNT),
                                                 block_of_shape(pair % TETROMINO_COUNT)}};
        if (try_recipe(shrinker, &recipe))
            return;
    }
}

int shrink(const struct tester *tester, struct trial *trial, bool *finished) {
    struct shrinker shrinker = {.tester = *tester, .best = trial};
    while (drop_pieces(&shrinker) || simplify_pieces(&shrinker))
        continue;
    *finished = !shrinker.gave_up;
    if (trial->test.expectation == EXPECT_BOARD && trial->test.recipe.piece_count > 2)
        try_all_pairs(&shrinker);
    return shrinker.error;
}
