/* Each column is filled from the top. A valley is a run of columns that are filled equally far,
 * and less far than those on both sides. A piece that covers its first free cell must have its own
 * corner there, so the search tries those in the narrowest valley, and then leaves the cell empty.
 */
#include "pack/solve/skyline.h"

#include "pack/model/corners.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_SIZE = 9,    /* of the average piece: the solver is better with smaller ones */
    TURN_NODES = 2000, /* the solver's, whose cost grows with the matrix */
    TURN_STEPS_PER_ENTRY = 4
};

struct placement {
    uint32_t option;
    uint8_t kind, rows, columns;
};

struct outline {
    uint8_t filled[MAX_SIDE]; /* rows, in each column */
    uint32_t spare;           /* cells that may still stay empty */
};

struct valley {
    uint32_t row, column, rows, columns;
};

struct skyline {
    const struct puzzle *puzzle;
    dlx_solver *solver;
    bool is_transposed; /* a wide board is searched on its side, since short rows fail sooner */
    uint32_t rows, columns;
    struct placement *placements;       /* the open ones, by their corners, and the largest first */
    uint32_t ends[MAX_BOARD_CELLS + 1]; /* those of cell c are from ends[c] up to ends[c + 1] */
    uint32_t left[MAX_PIECES];          /* copies, of each kind */
    uint32_t chosen[MAX_COPIES], chosen_count, copies;
    uint64_t steps, turn_steps;
    bool takes_turns;
    bool is_solver_done; /* it has the answer, or was stopped */
    dlx_status solver_status;
};

static uint32_t count_copies(const struct puzzle *puzzle) {
    uint32_t copies = 0;
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        copies += puzzle->kinds[kind].copies;
    return copies;
}

bool suits_skyline(const struct attempt *attempt) {
    const struct model *model = &attempt->model;
    const struct puzzle *puzzle = model->puzzle;
    return attempt->request->wants_one && !attempt->request->names_engine &&
           may_take_short_cuts(attempt) && !puzzle->fills && !puzzle->solid &&
           puzzle->area >= LEAST_SIZE * count_copies(puzzle) && puzzle->area <= model->cell_count &&
           is_all_rectangles(model);
}

struct sides {
    uint32_t rows, columns;
};

static struct sides as_searched(const struct skyline *skyline, uint32_t rows, uint32_t columns) {
    return skyline->is_transposed ? (struct sides){columns, rows} : (struct sides){rows, columns};
}

static uint32_t corner_of(const struct skyline *skyline, const struct model *model,
                          uint32_t option) {
    const struct point corner = model_option_cell(model, option, 0);
    const struct sides before = as_searched(skyline, (uint32_t)corner.row, (uint32_t)corner.column);
    return before.rows * skyline->columns + before.columns;
}

static int compare_sizes(const void *left, const void *right) {
    const struct placement *first = left, *second = right;
    const int difference = second->rows * second->columns - first->rows * first->columns;
    return difference ? difference
                      : (first->option > second->option) - (first->option < second->option);
}

static void list_placements(struct skyline *skyline, const struct model *model) {
    const uint32_t options = dlx_option_count(model->matrix);
    for (uint32_t option = 0; option < options; option++)
        skyline->ends[corner_of(skyline, model, option)] += dlx_is_open(skyline->solver, option);
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        skyline->ends[cell + 1] += skyline->ends[cell];
    for (uint32_t option = 0; option < options; option++) {
        if (!dlx_is_open(skyline->solver, option))
            continue;
        const struct point first = model_option_cell(model, option, 0),
                           last = model_option_cell(model, option,
                                                    model_option_size(model, option) - 1);
        const struct kind *kind = model_kind_of_group(model, model_group_of_option(model, option));
        const struct sides sides = as_searched(skyline, (uint32_t)(last.row - first.row + 1),
                                               (uint32_t)(last.column - first.column + 1));
        skyline->placements[--skyline->ends[corner_of(skyline, model, option)]] =
            (struct placement){option, (uint8_t)(kind - model->puzzle->kinds), (uint8_t)sides.rows,
                               (uint8_t)sides.columns};
    }
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        qsort(skyline->placements + skyline->ends[cell],
              skyline->ends[cell + 1] - skyline->ends[cell], sizeof *skyline->placements,
              compare_sizes);
}

/* It has no rows if the board is full. */
static struct valley narrowest_valley(const struct skyline *skyline, const uint8_t *filled) {
    struct valley best = {.columns = UINT32_MAX};
    for (uint32_t start = 0, end = 0; start < skyline->columns; start = end) {
        while (end < skyline->columns && filled[end] == filled[start])
            end++;
        const uint32_t left = start ? filled[start - 1] : skyline->rows,
                       right = end < skyline->columns ? filled[end] : skyline->rows,
                       rim = left < right ? left : right;
        if (rim > filled[start] && end - start < best.columns)
            best = (struct valley){filled[start], start, rim - filled[start], end - start};
    }
    return best;
}

/* The greatest of a set of lengths, of which bit k stands for k + 1, up to `length`; or 0. */
static uint32_t longest_within(uint64_t lengths, uint32_t length) {
    const uint64_t within = length ? lengths << (64 - length) : 0;
    return within ? length - (uint32_t)__builtin_clzll(within) : 0;
}

static uint64_t plus(uint64_t lengths, uint32_t side) {
    return (lengths << 1 | 1) << (side - 1);
}

/* What the pieces that are left can do. */
struct reach {
    uint64_t across, down;            /* the sums of their widths, and of their heights */
    uint32_t in_valley;               /* cells that they can cover there, at most */
    uint32_t by_height[MAX_SIDE + 1]; /* their area, by the least height of each */
};

static struct reach reach_of(const struct skyline *skyline, struct valley valley) {
    struct reach reach = {0};
    for (uint32_t number = 0; number < skyline->puzzle->kind_count; number++) {
        const struct kind *kind = &skyline->puzzle->kinds[number];
        const uint32_t copies = skyline->left[number];
        if (!copies)
            continue;
        /* A rectangle has one pose or two. */
        const struct shape *last = kind->poses + kind->pose_count - 1;
        const struct sides poses[] = {as_searched(skyline, kind->poses->rows, kind->poses->columns),
                                      as_searched(skyline, last->rows, last->columns)};
        for (uint32_t copy = 0; copy < copies && copy < MAX_SIDE; copy++) {
            reach.across |=
                plus(reach.across, poses[0].columns) | plus(reach.across, poses[1].columns);
            reach.down |= plus(reach.down, poses[0].rows) | plus(reach.down, poses[1].rows);
        }
        reach.by_height[poses[poses[1].rows < poses[0].rows].rows] += copies * last->size;
        uint32_t most = 0;
        for (const struct sides *pose = poses; pose < poses + kind->pose_count; pose++) {
            const uint32_t cells =
                pose->columns * (pose->rows < valley.rows ? pose->rows : valley.rows);
            if (pose->columns <= valley.columns && valley.row + pose->rows <= skyline->rows &&
                cells > most)
                most = cells;
        }
        reach.in_valley += copies * most;
    }
    return reach;
}

/* Whether more cells must stay empty than can: in the valley; because no sum of heights fills a
 * column; or because too few pieces are low enough for the short columns. */
static bool wastes_too_much(const struct skyline *skyline, const struct outline *outline,
                            struct valley valley, const struct reach *reach) {
    const uint32_t cells = valley.rows * valley.columns;
    if (cells > outline->spare + reach->in_valley ||
        cells > outline->spare + valley.rows * longest_within(reach->across, valley.columns))
        return true;
    uint32_t free_cells[MAX_SIDE + 1] = {0}, unfilled = 0, unreached = 0, area = 0;
    for (uint32_t column = 0; column < skyline->columns; column++) {
        const uint32_t length = skyline->rows - outline->filled[column];
        unfilled += length - longest_within(reach->down, length);
        free_cells[length] += length;
    }
    for (uint32_t length = 1; length <= skyline->rows && unfilled <= outline->spare; length++) {
        area += reach->by_height[length];
        const uint32_t covered = area < free_cells[length] ? area : free_cells[length];
        unreached += free_cells[length] - covered;
        area -= covered;
    }
    return unfilled > outline->spare || unreached > outline->spare;
}

static void give_solver_a_turn(struct skyline *skyline) {
    const uint64_t before = dlx_stat(skyline->solver, DLX_STAT_NODES);
    skyline->solver_status = dlx_next(skyline->solver);
    skyline->is_solver_done = skyline->solver_status != DLX_STOPPED ||
                              dlx_stat(skyline->solver, DLX_STAT_NODES) - before < TURN_NODES;
}

/* True if the search is over: `chosen` is a packing, or the solver is done. */
static bool search(struct skyline *skyline, struct outline outline) {
    for (;;) {
        if (skyline->takes_turns && skyline->steps++ % skyline->turn_steps == 0)
            give_solver_a_turn(skyline);
        if (skyline->is_solver_done || skyline->chosen_count == skyline->copies)
            return true;
        struct valley valley = narrowest_valley(skyline, outline.filled);
        if (!valley.rows)
            return false;
        const struct reach reach = reach_of(skyline, valley);
        if (wastes_too_much(skyline, &outline, valley, &reach))
            return false;
        const uint32_t cell = valley.row * skyline->columns + valley.column;
        for (uint32_t k = skyline->ends[cell]; k < skyline->ends[cell + 1]; k++) {
            const struct placement own = skyline->placements[k];
            if (own.columns > valley.columns || !skyline->left[own.kind])
                continue;
            struct outline next = outline;
            memset(next.filled + valley.column, (int)(valley.row + own.rows), own.columns);
            skyline->left[own.kind]--;
            skyline->chosen[skyline->chosen_count++] = own.option;
            if (search(skyline, next))
                return true;
            skyline->chosen_count--;
            skyline->left[own.kind]++;
        }
        /* The cell stays empty; and so does the whole valley, if no piece fits into it. */
        if (reach.in_valley)
            valley.rows = valley.columns = 1;
        if (outline.spare < valley.rows * valley.columns)
            return false;
        outline.spare -= valley.rows * valley.columns;
        memset(outline.filled + valley.column, (int)(valley.row + valley.rows), valley.columns);
    }
}

/* The solver checks the packing, and keeps it as its own solution. */
static dlx_status hand_over(const struct skyline *skyline) {
    uint32_t forced = 0;
    while (forced < skyline->copies &&
           dlx_force(skyline->solver, skyline->chosen[forced]) == DLX_OK)
        forced++;
    const dlx_status status =
        forced == skyline->copies ? dlx_solve(skyline->solver) : DLX_INTERNAL_ERROR;
    while (forced-- > 0)
        dlx_retract(skyline->solver);
    return status == DLX_NO_SOLUTION ? DLX_INTERNAL_ERROR : status;
}

dlx_status solve_with_skyline(struct attempt *attempt, bool takes_turns_with_solver) {
    const struct model *model = &attempt->model;
    const bool is_wide = model->board.columns > model->board.rows;
    struct skyline skyline = {
        .puzzle = model->puzzle,
        .solver = attempt->solver,
        .takes_turns = takes_turns_with_solver,
        .is_transposed = is_wide,
        .rows = is_wide ? model->board.columns : model->board.rows,
        .columns = is_wide ? model->board.rows : model->board.columns,
        .placements = dlx_allocate(dlx_option_count(model->matrix), sizeof(struct placement)),
        .copies = count_copies(model->puzzle)};
    if (!skyline.placements)
        return DLX_NO_MEMORY;
    for (uint32_t kind = 0; kind < model->puzzle->kind_count; kind++)
        skyline.left[kind] = model->puzzle->kinds[kind].copies;
    skyline.turn_steps = TURN_NODES;
    for (uint32_t option = 0; option < dlx_option_count(model->matrix); option++)
        skyline.turn_steps += (uint64_t)TURN_STEPS_PER_ENTRY * model_option_size(model, option);
    list_placements(&skyline, model);
    dlx_set(skyline.solver, DLX_SET_ANY_ORDER, true);
    dlx_set(skyline.solver, DLX_SET_NODE_LIMIT, TURN_NODES);
    dlx_start(skyline.solver);
    const bool found =
        search(&skyline, (struct outline){.spare = model->cell_count - model->puzzle->area});
    free(skyline.placements);
    dlx_set(skyline.solver, DLX_SET_ANY_ORDER, false);
    dlx_set(skyline.solver, DLX_SET_NODE_LIMIT, 0);
    return skyline.is_solver_done ? skyline.solver_status
           : found                ? hand_over(&skyline)
                                  : DLX_NO_SOLUTION;
}
