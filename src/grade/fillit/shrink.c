/* Fewer pieces first, then simpler ones, until no step helps. Every step that is kept makes the
 * recipe smaller in that order, so the loop ends. */
#include "grade/fillit/fillit.h"

#include "grade/fillit/recipe.h"
#include "grade/shrinker.h"

/* Making many pieces alike would send plain backtracking through all their orders. */
enum { MOST_PIECES_TO_RESHAPE = 6 };

static struct recipe best_recipe(const struct shrinker *shrinker) {
    return recipe_of(&shrinker->best->test);
}

static bool is_flawed_piece(const struct recipe *recipe, uint32_t piece) {
    return recipe->flaw && recipe->flawed_piece == piece &&
           (recipe->flaw->place == FLAW_IN_BLOCK || recipe->flaw->place == FLAW_IN_GAP);
}

static bool try_without(struct shrinker *shrinker, uint32_t first, uint32_t count) {
    struct recipe recipe = best_recipe(shrinker);
    for (uint32_t piece = first; piece < first + count; piece++)
        if (is_flawed_piece(&recipe, piece))
            return false;
    recipe.piece_count -= count;
    memmove(recipe.pieces + first, recipe.pieces + first + count,
            (recipe.piece_count - first) * sizeof *recipe.pieces);
    if (recipe.flawed_piece >= first + count)
        recipe.flawed_piece -= count;
    return shrinker_try(shrinker, &recipe);
}

/* A program that ignores the pieces needs only one run to show it, which counts if each is slow. */
static bool try_plainest(struct shrinker *shrinker) {
    const struct recipe was = best_recipe(shrinker);
    struct recipe recipe = was;
    for (uint32_t piece = 0; piece < recipe.piece_count; piece++)
        if (!is_flawed_piece(&recipe, piece) || recipe.flaw->place == FLAW_IN_GAP)
            recipe.pieces[piece] = recipe.piece_count <= MOST_PIECES_TO_RESHAPE
                                       ? block_of_shape(0)
                                       : block_in_corner(recipe.pieces[piece]);
    return memcmp(recipe.pieces, was.pieces, sizeof was.pieces) != 0 &&
           shrinker_try(shrinker, &recipe);
}

/* Tries each simpler shape, and then the piece's own, at the top left of the block. */
static bool simplify_piece(struct shrinker *shrinker, uint32_t piece) {
    struct recipe recipe = best_recipe(shrinker);
    const block_cells was = recipe.pieces[piece], own = block_in_corner(was);
    if (is_flawed_piece(&recipe, piece) && recipe.flaw->place == FLAW_IN_BLOCK)
        return false;
    const bool may_reshape = recipe.piece_count <= MOST_PIECES_TO_RESHAPE;
    for (uint32_t shape = 0; may_reshape && block_of_shape(shape) != own; shape++) {
        recipe.pieces[piece] = block_of_shape(shape);
        if (shrinker_try(shrinker, &recipe))
            return true;
    }
    recipe.pieces[piece] = own;
    return own != was && shrinker_try(shrinker, &recipe);
}

static bool simplify_pieces(struct shrinker *shrinker) {
    bool changed = try_plainest(shrinker);
    for (uint32_t piece = 0; piece < best_recipe(shrinker).piece_count; piece++)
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
        if (shrinker_try(shrinker, &recipe))
            return;
    }
}

/* Dropping a piece from a large input moves all the others, so the fault mostly vanishes, and each
 * run is slow. Small inputs are quick. Every other one is drawn from the failing input's pieces. */
static void try_at_random(struct shrinker *shrinker) {
    static const uint32_t tries[] = {[3] = 60, [4] = 100, [5] = 300, [6] = 100};
    const struct recipe large = best_recipe(shrinker);
    for (uint32_t count = 0; count < LENGTH_OF(tries) && count < large.piece_count; count++)
        for (uint32_t round = 0; round < tries[count]; round++) {
            struct recipe recipe = {.piece_count = count};
            for (uint32_t piece = 0; piece < count; piece++)
                recipe.pieces[piece] =
                    round % 2 ? large.pieces[random_below(&shrinker->seed, large.piece_count)]
                              : block_of_shape(random_below(&shrinker->seed, TETROMINO_COUNT));
            if (shrinker_try(shrinker, &recipe))
                return;
        }
}

void shrink_fillit(struct shrinker *shrinker) {
    if (may_try_at_random(shrinker) && best_recipe(shrinker).piece_count > 5)
        try_at_random(shrinker);
    while (shrinker_drop(shrinker, best_recipe(shrinker).piece_count, try_without) ||
           simplify_pieces(shrinker))
        continue;
    /* Every piece that is left is needed, even if the pairs are cut short. */
    const bool gave_up = shrinker->gave_up;
    if (shrinker->best->test.expectation == EXPECT_ANSWER && best_recipe(shrinker).piece_count > 2)
        try_all_pairs(shrinker);
    shrinker->gave_up = gave_up;
}
