/* A whole rectangle or box is found by trying the divisors of the number of cells. A board with
 * holes is found from a piece that cannot turn: all its options have one shape, so wherever one
 * cell of an option is located, the others are too. */
#include "dlx/simplify/packing/grid.h"

#include "base/bit_words.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_OPTION_CELLS = 64,
    /* These keep the time linear. */
    MAX_SEED_CELLS = 6,
    MAX_SEEDS = 8,
    MAX_ROW_ENDS = 16,
    UNLOCATED = INT32_MIN
};

struct cells {
    uint32_t count, at[MAX_OPTION_CELLS];
};

/* The locations of an option's cells, in the same order. */
struct outline {
    uint32_t count;
    struct location at[MAX_OPTION_CELLS];
};

static void cells_of(const struct packing_matrix *packing, uint32_t option, struct cells *cells) {
    cells->count = cells->at[0] = 0;
    EACH_ENTRY(entry, packing->matrix, option)
        if (cell_of(packing, entry->item) < packing->cell_count && cells->count < MAX_OPTION_CELLS)
            cells->at[cells->count++] = cell_of(packing, entry->item);
}

static bool are_neighbours(struct location left, struct location right) {
    int32_t distance = 0;
    for (size_t axis = 0; axis < AXES; axis++)
        distance += abs(left.along[axis] - right.along[axis]);
    return distance == 1;
}

static bool is_connected(const struct outline *outline) {
    uint64_t reached = outline->count > 0;
    for (uint64_t waiting = reached; waiting;) {
        const uint32_t from = lowest_bit(waiting);
        waiting &= waiting - 1;
        for (uint32_t to = 0; to < outline->count; to++)
            if (!(reached >> to & 1) && are_neighbours(outline->at[from], outline->at[to])) {
                reached |= UINT64_C(1) << to;
                waiting |= UINT64_C(1) << to;
            }
    }
    return count_bits(reached) == outline->count;
}

/* ---- Rectangles and boxes ---- */

struct box {
    uint32_t rows, columns;
};

static struct location location_in(struct box box, uint32_t cell) {
    return (struct location){{(int32_t)(cell / box.columns / box.rows),
                              (int32_t)(cell / box.columns % box.rows),
                              (int32_t)(cell % box.columns)}};
}

/* Begins with the option that spoiled the last box, since it is likely to spoil this one too. */
static bool box_fits(const struct packing_matrix *packing, struct box box, uint32_t *suspect) {
    const uint32_t option_count = dlx_option_count(packing->matrix);
    for (uint32_t tried = 0; tried < option_count; tried++) {
        struct cells cells;
        struct outline outline;
        cells_of(packing, *suspect, &cells);
        for (outline.count = 0; outline.count < cells.count; outline.count++)
            outline.at[outline.count] = location_in(box, cells.at[outline.count]);
        if (!is_connected(&outline))
            return false;
        *suspect = (*suspect + 1) % option_count;
    }
    return true;
}

/* Tries the boxes with this many layers, the squarest first. */
static bool find_box_with(const struct packing_matrix *packing, uint32_t layers, uint32_t *suspect,
                          struct box *box) {
    const uint32_t area = packing->cell_count / layers;
    uint32_t side = 1;
    while ((side + 1) * (side + 1) <= area)
        side++;
    for (; side > 0; side--)
        for (int turned = 0; area % side == 0 && turned < 2; turned++) {
            *box = turned ? (struct box){area / side, side} : (struct box){side, area / side};
            if (box_fits(packing, *box, suspect))
                return true;
        }
    return false;
}

static bool find_box(const struct packing_matrix *packing, struct location *locations) {
    uint32_t suspect = 0;
    struct box box;
    for (uint32_t layers = 1; layers == 1 || layers * 4 <= packing->cell_count; layers++)
        if (packing->cell_count % layers == 0 && find_box_with(packing, layers, &suspect, &box)) {
            for (uint32_t cell = 0; cell < packing->cell_count; cell++)
                locations[cell] = location_in(box, cell);
            return true;
        }
    return false;
}

/* ---- Flat boards with holes ---- */

struct survey {
    const struct packing_matrix *packing;
    struct location *trial, *best; /* by cell */
    uint32_t *queue;               /* of options */
    uint32_t *marks, mark;         /* by option, and then by cell: when it was last seen */
    uint32_t best_count;
    int32_t best_width;
};

static bool is_located(const struct location *location) {
    return location->along[ROW] != UNLOCATED;
}

/* False unless all the option's cells are located. */
static bool outline_of(const struct packing_matrix *packing, uint32_t option,
                       const struct location *locations, struct outline *outline) {
    struct cells cells;
    cells_of(packing, option, &cells);
    for (outline->count = 0; outline->count < cells.count; outline->count++) {
        outline->at[outline->count] = locations[cells.at[outline->count]];
        if (!is_located(&outline->at[outline->count]))
            return false;
    }
    return true;
}

/* Whether an item's options have one size, and no two begin on the same cell. */
static bool cannot_turn(struct survey *survey, uint32_t item) {
    const struct packing_matrix *packing = survey->packing;
    uint32_t *seen = survey->marks + dlx_option_count(packing->matrix), size = 0;
    survey->mark++;
    for (uint32_t place = 0; place < holder_count(&packing->lists, item); place++) {
        struct cells cells;
        cells_of(packing, holders_of(&packing->lists, item)[place].option, &cells);
        if (cells.count < 2 || (place && cells.count != size) || seen[cells.at[0]] == survey->mark)
            return false;
        seen[cells.at[0]] = survey->mark;
        size = cells.count;
    }
    return size > 0;
}

/* Locates the cells of every option of `item` that overlapping ones lead to from `start`, whose own
 * cells are located as in `outline`. False if that gives some cell two locations. */
static bool spread(struct survey *survey, uint32_t item, uint32_t start,
                   const struct outline *outline, struct location *locations) {
    const struct packing_matrix *packing = survey->packing;
    const struct holder *own = holders_of(&packing->lists, item);
    const uint32_t last = own[holder_count(&packing->lists, item) - 1].option;
    uint32_t *seen = survey->marks + dlx_option_count(packing->matrix), queued = 1;
    survey->queue[0] = start;
    survey->marks[start] = ++survey->mark;
    for (uint32_t next = 0; next < queued; next++) {
        struct cells cells;
        cells_of(packing, survey->queue[next], &cells);
        uint32_t known = 0;
        while (known + 1 < cells.count && !is_located(&locations[cells.at[known]]))
            known++;
        const struct location base = locations[cells.at[known]];
        for (uint32_t k = 0; k < cells.count; k++) {
            struct location location, *old = &locations[cells.at[k]];
            for (size_t axis = 0; axis < AXES; axis++)
                location.along[axis] =
                    base.along[axis] + outline->at[k].along[axis] - outline->at[known].along[axis];
            if (is_located(old) && memcmp(old, &location, sizeof location) != 0)
                return false;
            *old = location;
            if (seen[cells.at[k]] == survey->mark)
                continue;
            seen[cells.at[k]] = survey->mark;
            EACH_HOLDER(other, &packing->lists, packing->matrix->primary_count + cells.at[k])
                if (other->option >= own->option && other->option <= last &&
                    survey->marks[other->option] != survey->mark) {
                    survey->marks[other->option] = survey->mark;
                    survey->queue[queued++] = other->option;
                }
        }
    }
    return true;
}

static bool comes_before(struct location left, struct location right) {
    return left.along[ROW] != right.along[ROW] ? left.along[ROW] < right.along[ROW]
                                               : left.along[COLUMN] < right.along[COLUMN];
}

/* Keeps the trial that locates most cells in reading order. A slanted copy of the true outline fits
 * as well as that does, but makes the board wider. */
static void try_outline(struct survey *survey, uint32_t item, uint32_t option,
                        const struct cells *cells, const struct outline *outline) {
    const uint32_t cell_count = survey->packing->cell_count;
    struct location *trial = survey->trial;
    for (uint32_t cell = 0; cell < cell_count; cell++)
        trial[cell].along[ROW] = UNLOCATED;
    trial[cells->at[0]] = outline->at[0];
    if (!spread(survey, item, option, outline, trial))
        return;
    uint32_t count = 0;
    int32_t left = 0, right = 0;
    for (uint32_t cell = 0, previous = 0; cell < cell_count; cell++) {
        if (!is_located(&trial[cell]))
            continue;
        if (count++ && !comes_before(trial[previous], trial[cell]))
            return;
        left = trial[cell].along[COLUMN] < left ? trial[cell].along[COLUMN] : left;
        right = trial[cell].along[COLUMN] > right ? trial[cell].along[COLUMN] : right;
        previous = cell;
    }
    if (count > survey->best_count ||
        (count == survey->best_count && right - left < survey->best_width)) {
        survey->best_count = count;
        survey->best_width = right - left;
        memcpy(survey->best, trial, cell_count * sizeof *trial);
    }
}

/* Tries each connected outline in which cells with consecutive numbers lie side by side. */
static void try_outlines(struct survey *survey, uint32_t item, uint32_t option,
                         const struct cells *cells, struct outline *outline) {
    const uint32_t next = outline->count;
    if (next >= cells->count) {
        if (is_connected(outline))
            try_outline(survey, item, option, cells, outline);
        return;
    }
    const struct location last = outline->at[next - 1];
    const bool same_row = cells->at[next] == cells->at[next - 1] + 1;
    const int32_t most = same_row ? 1 : 0, least = same_row ? 1 : 2 - (int32_t)cells->count;
    for (int32_t step = least; step <= most; step++) {
        outline->at[next] =
            (struct location){{0, last.along[ROW] + !same_row, last.along[COLUMN] + step}};
        outline->count = next + 1;
        try_outlines(survey, item, option, cells, outline);
    }
}

static void locate_by_one_item(struct survey *survey) {
    const struct packing_matrix *packing = survey->packing;
    for (uint32_t item = 0, seeds = 0; item < packing->matrix->primary_count && seeds < MAX_SEEDS;
         item++) {
        if (!cannot_turn(survey, item))
            continue;
        const uint32_t option =
            holders_of(&packing->lists, item)[holder_count(&packing->lists, item) / 2].option;
        struct cells cells;
        struct outline outline = {.count = 1};
        cells_of(packing, option, &cells);
        if (cells.count > MAX_SEED_CELLS)
            continue;
        try_outlines(survey, item, option, &cells, &outline);
        if (survey->best_count * 4 >= packing->cell_count * 3)
            return;
        seeds++;
    }
}

/* Other items that cannot turn show their outlines on the located cells, and may reach further. */
static void locate_by_other_items(struct survey *survey) {
    const struct packing_matrix *packing = survey->packing;
    for (uint32_t item = 0, seeds = 0;
         item < packing->matrix->primary_count && seeds < 4 * MAX_SEEDS; item++) {
        if (!cannot_turn(survey, item))
            continue;
        seeds++;
        for (uint32_t place = 0; place < holder_count(&packing->lists, item); place++) {
            const uint32_t option = holders_of(&packing->lists, item)[place].option;
            struct outline outline;
            if (outline_of(packing, option, survey->best, &outline)) {
                spread(survey, item, option, &outline, survey->best);
                break;
            }
        }
    }
}

/* Puts the cells from `start` to `end` after the one before them, up to `row_end`, and the rest
 * before the one after them. Scores 1 for each connected option, and a little less for lying far
 * out. */
static double try_row_end(const struct survey *survey, uint32_t start, uint32_t row_end,
                          uint32_t end, double middle) {
    struct location *locations = survey->best;
    double score = 0;
    for (uint32_t cell = start; cell < end; cell++) {
        const uint32_t beside = cell < row_end ? start - 1 : end;
        locations[cell] = locations[beside];
        locations[cell].along[COLUMN] += (int32_t)cell - (int32_t)beside;
        const double out = locations[cell].along[COLUMN] - middle;
        score -= out * out * 1e-6;
    }
    for (uint32_t cell = start; cell < end; cell++) {
        struct outline outline;
        EACH_HOLDER(holder, &survey->packing->lists, survey->packing->matrix->primary_count + cell)
            score += outline_of(survey->packing, holder->option, locations, &outline) &&
                     is_connected(&outline);
    }
    return score;
}

/* The cells that are left, as in corners, are taken to continue the rows that they are next to. */
static void locate_the_rest(const struct survey *survey) {
    const uint32_t cell_count = survey->packing->cell_count;
    double middle = 0;
    for (uint32_t cell = 0, count = 0; cell < cell_count; cell++)
        if (is_located(&survey->best[cell]))
            middle += (survey->best[cell].along[COLUMN] - middle) / ++count;
    for (uint32_t start = 0, end; start < cell_count; start = end + 1) {
        for (end = start; end < cell_count && !is_located(&survey->best[end]);)
            end++;
        const uint32_t first = end == cell_count ? end : start, last = start == 0 ? start : end;
        uint32_t best = first;
        double best_score = 0;
        for (uint32_t row_end = first; row_end <= last && row_end <= first + MAX_ROW_ENDS;
             row_end++) {
            const double score = try_row_end(survey, start, row_end, end, middle);
            if (row_end == first || score > best_score) {
                best = row_end;
                best_score = score;
            }
        }
        try_row_end(survey, start, best, end, middle);
    }
}

static bool find_flat_board(struct survey *survey) {
    const struct packing_matrix *packing = survey->packing;
    locate_by_one_item(survey);
    if (!survey->best_count)
        return false;
    locate_by_other_items(survey);
    locate_the_rest(survey);
    uint32_t connected = 0;
    for (uint32_t option = 0; option < dlx_option_count(packing->matrix); option++) {
        struct outline outline;
        connected += outline_of(packing, option, survey->best, &outline) && is_connected(&outline);
    }
    for (size_t axis = 0; axis < AXES; axis++) {
        int32_t least = INT32_MAX;
        for (uint32_t cell = 0; cell < packing->cell_count; cell++)
            least = survey->best[cell].along[axis] < least ? survey->best[cell].along[axis] : least;
        for (uint32_t cell = 0; cell < packing->cell_count; cell++)
            survey->best[cell].along[axis] -= least;
    }
    return connected * 4 >= dlx_option_count(packing->matrix) * 3;
}

bool dlx_find_grid(const struct packing_matrix *packing, struct location **locations) {
    const uint32_t option_count = dlx_option_count(packing->matrix),
                   cell_count = packing->cell_count;
    struct survey survey = {
        .packing = packing,
        .trial = dlx_allocate_zeroed(cell_count, sizeof *survey.trial),
        .best = dlx_allocate_zeroed(cell_count, sizeof *survey.best),
        .queue = dlx_allocate(option_count, sizeof *survey.queue),
        .marks = dlx_allocate_zeroed((size_t)option_count + cell_count, sizeof *survey.marks)};
    const bool fine = survey.trial && survey.best && survey.queue && survey.marks;
    const bool found = fine && (find_box(packing, survey.best) || find_flat_board(&survey));
    *locations = found ? survey.best : NULL;
    if (!found)
        free(survey.best);
    free(survey.trial);
    free(survey.queue);
    free(survey.marks);
    return fine;
}
