#include "pack/solve/advice.h"

#include "pack/solve/solve.h"

/* A message should come at once, so only a small matrix is searched, and not for long. */
enum { MOST_ENTRIES = 200000, NODE_LIMIT = 20000 };

static void limit_search(void *user, const struct attempt *attempt, enum milestone milestone,
                         uint32_t piece, uint32_t option) {
    (void)user, (void)piece, (void)option;
    if (milestone == MILESTONE_OPENED)
        dlx_set(attempt->solver, DLX_SET_NODE_LIMIT, NODE_LIMIT);
}

static bool is_proven_not_to_fit(const struct puzzle *puzzle, const struct board *board) {
    uint64_t entries = 0;
    for (const struct kind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->kind_count; kind++)
        entries += (uint64_t)kind->pose_count * kind->poses[0].size * board_area(board);
    if (entries > MOST_ENTRIES)
        return false;
    const struct request request = {.puzzle = puzzle, .board = board, .listen = limit_search};
    struct attempt attempt = {0};
    const dlx_status status = attempt_find(&attempt, &request);
    attempt_close(&attempt);
    return status == DLX_NO_SOLUTION;
}

/* How many poses the pieces have with these moves; 0 if they are proven not to fit on `board`. */
static uint32_t count_poses(const struct puzzle *puzzle, struct moves moves,
                            const struct board *board) {
    struct puzzle freer = {.moves = moves, .solid = puzzle->solid, .fills = puzzle->fills};
    uint32_t poses = 0;
    if (puzzle_add_all(&freer, puzzle) && !(board && is_proven_not_to_fit(&freer, board)))
        for (uint32_t piece = 0; piece < freer.piece_count; piece++)
            poses += kind_of_piece(&freer, piece)->pose_count;
    puzzle_free(&freer);
    return poses;
}

struct moves find_helpful_moves(const struct puzzle *puzzle, const struct board *board) {
    const struct moves now = puzzle->moves;
    if (now.rotate && now.flip)
        return (struct moves){false, false};
    const uint32_t with_both = count_poses(puzzle, (struct moves){true, true}, board);
    const uint32_t rotated = count_poses(puzzle, (struct moves){true, now.flip}, NULL);
    return (struct moves){.rotate = with_both && rotated > count_poses(puzzle, now, NULL),
                          .flip = with_both > rotated};
}
