/* Cutting a question in two, each far easier than the whole.
 *
 * A searcher wastes its time near its start, where it can still leave any cell empty and use up
 * every scarce option. So give those things a cost, by a weighing with lowered prices: an option
 * costs what it weighs above its price, and an empty cell its weight. Every solution then costs the
 * same total.
 *
 * Cut the cells into two halves, and charge each cost to the half where it arises. In a solution
 * the two charges add up to the total. So if no solution charges the first half a or less, none
 * charges the second b or less, and a + b + 1 reaches the total, then there is no solution. Each
 * half is filled from its own end, under such a cap, and a low cap keeps the search narrow until it
 * has passed the cut. That holds for any costs that are not negative: choosing them well only saves
 * time.
 *
 * Each half has a few rounds, with rising caps. The first is short, and shows where the caps should
 * meet. Low caps also tend to find a solution sooner, since they save the easy moves for the end.
 */
#ifndef DLX_ENGINES_TILING_HALVES_H
#define DLX_ENGINES_TILING_HALVES_H

#include "dlx/engines/tiling/learn.h"

/* What a solution uses: the options of each primary item, and then empty cells. */
enum { EMPTY_CELLS = MAX_PRIMARIES, RESOURCES, NO_CAP = -1 };

/* Sums over some of the nodes of a searcher. Only it writes them. */
struct samples {
    float count, charged, used[RESOURCES];
};

struct half {
    uint64_t cells[MAX_CELL_WORDS];
    int32_t cell_charges[MAX_CELLS]; /* for leaving each empty */
    struct option_costs charges;
    struct samples samples;

    int32_t refuted; /* no solution charges this half so little; -1 at first */
    int32_t cap;     /* of the round that is under way, or NO_CAP */
    uint64_t round_work, last_round_work;
    double difficulty; /* log2 of the work that a cap of half the total would take, by the last
                          round */
};

struct halving {
    uint32_t orders[2]; /* one from each end */
    struct half halves[2];
    int32_t total;
    float costs[RESOURCES], corrections[RESOURCES]; /* in units of WEIGHT_UNIT */
};

/* For a halving of all zeros. False when memory runs out. Free it either way. */
bool dlx_halving_init(struct halving *halving, const struct tileset *tiles, uint32_t forward,
                      uint32_t backward);
void dlx_halving_free(struct halving *halving);

/* Cuts the question in two and sets the charges. Whatever was refuted before is dropped. */
void dlx_halving_cut(struct halving *halving, const struct tileset *tiles,
                     const struct tiling_question *question, const struct learned_weights *learned);

/* Makes what the searchers have used too much of cost more, from the next cut on. */
void dlx_halving_correct(struct halving *halving, const struct tileset *tiles,
                         const struct tiling_question *question);

/* Sets the half's cap for a new round. */
void dlx_halving_begin_round(struct halving *halving, uint32_t side);

/* The round found no solution under `cap`. True if the two halves now show that there is none. If
 * not, the other half's cap may have been lowered. */
bool dlx_halving_end_round(struct halving *halving, uint32_t side, int32_t cap);

/* Whether a half had better wait for the other's round, which would be the last. */
bool dlx_halving_should_wait(const struct halving *halving, uint32_t side);

/* A guess at the work that is left, in nodes. */
double dlx_halving_work_left(const struct halving *halving);

#endif
