/* libdlx: exact cover with colours and multiplicities.
 *
 * Build or read a matrix, make a solver for it, and ask the solver. Items and options are
 * numbered from 0 in the order they were added. The library has no global state, never prints and
 * never exits. A solver belongs to one thread at a time; any number of solvers may share a matrix.
 *
 * Later releases may add values at the end of an enum, and fields at the end of a struct that the
 * library fills in. Callbacks should ignore the kinds they do not know. */
#ifndef DLX_H
#define DLX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- A first program needs only these ---- */

typedef enum dlx_status {
    DLX_OK,
    DLX_NO_SOLUTION, /* there is none, or none is left */
    DLX_STOPPED,     /* by a callback or the node limit, before the answer was known */
    DLX_NO_MEMORY,
    DLX_BAD_ARGUMENT,
    DLX_BAD_INPUT, /* dlx_read could not make sense of the text */
    DLX_TOO_LARGE,
    DLX_UNSOUND,       /* a weighing that could cut off a solution */
    DLX_INTERNAL_ERROR /* since 3: the library caught itself in a mistake; please report it */
} dlx_status;

/* A short English phrase for a status. */
const char *dlx_status_text(dlx_status status);

typedef struct dlx_matrix dlx_matrix;

/* An empty matrix, or NULL when memory runs out. Every _free function takes NULL too. */
dlx_matrix *dlx_matrix_new(void);
void dlx_matrix_free(dlx_matrix *matrix);

/* Adds an item that a solution covers min to max times, with max >= 1. All primary items come
 * before the secondary ones. A name is unique, not empty, and without white space, ':' or '|'.
 * The matrix keeps copies of all strings. */
dlx_status dlx_add_primary(dlx_matrix *matrix, const char *name, uint32_t min, uint32_t max);

/* Adds an item that a solution covers at most once, or any number of times in one colour. */
dlx_status dlx_add_secondary(dlx_matrix *matrix, const char *name);

/* Adds an option: `size` distinct items, at least one of them primary. `colours` is NULL, or gives
 * each item NULL or, if it is secondary, a colour: any word without white space. */
dlx_status dlx_add_option(dlx_matrix *matrix, const uint32_t *items, const char *const *colours,
                          uint32_t size);

/* Since 3. A call that fails leaves the matrix's items and options as they were. This is a sentence
 * on why the latest such call failed; it is empty if none has. */
const char *dlx_matrix_error(const dlx_matrix *matrix);

typedef struct dlx_solver dlx_solver;

/* A solver, or NULL when memory runs out. The matrix must outlive it, unchanged. */
dlx_solver *dlx_solver_new(const dlx_matrix *matrix);
void dlx_solver_free(dlx_solver *solver);

/* Finds some solution. With one job it is the same on every run. Once DLX_SET_SEED is set it starts
 * at random, unless the search is kept on the links or to a part. */
dlx_status dlx_solve(dlx_solver *solver);

/* After dlx_start, each dlx_next finds one more solution, in a fixed order, until
 * it returns DLX_NO_SOLUTION. After DLX_STOPPED it can go on. Any other call that takes a solver
 * that is not const ends the iteration, and dlx_next then returns DLX_BAD_ARGUMENT. */
void dlx_start(dlx_solver *solver);
dlx_status dlx_next(dlx_solver *solver);

/* The options of the solution found last, ascending, the forced ones included. Read them only after
 * DLX_OK: they stay until another solution is found, so after DLX_NO_SOLUTION they are those of an
 * earlier question. */
const uint32_t *dlx_solution(const dlx_solver *solver, uint32_t *size);

/* Counts the solutions exactly; a count of 0 is DLX_OK. *decimal lasts until the next count. After
 * DLX_STOPPED it holds those counted so far; after an error it is NULL. */
dlx_status dlx_count(dlx_solver *solver, const char **decimal);

/* ---- More about matrices ---- */

/* In place of an item, option or weighing number: there is none. */
#define DLX_NONE UINT32_MAX

/* Past one of these limits a call fails with DLX_TOO_LARGE. */
enum {
    DLX_MAX_ITEMS = 4000000,
    DLX_MAX_OPTIONS = 16000000,
    DLX_MAX_ENTRIES = 128000000,
    DLX_MAX_BOUND = 999999999,
    DLX_MAX_LINE_BYTES = 64 << 20,
    DLX_MAX_TEXT_BYTES = 256 << 20,
    DLX_MAX_WEIGHINGS = 64
};

uint32_t dlx_item_count(const dlx_matrix *matrix);
uint32_t dlx_primary_count(const dlx_matrix *matrix);
uint32_t dlx_option_count(const dlx_matrix *matrix);

/* The numbers given to these must be in range. Strings last until the matrix changes. */
const char *dlx_item_name(const dlx_matrix *matrix, uint32_t item);
uint32_t dlx_item_min(const dlx_matrix *matrix, uint32_t item);
uint32_t dlx_item_max(const dlx_matrix *matrix, uint32_t item);
uint32_t dlx_option_size(const dlx_matrix *matrix, uint32_t option);
uint32_t dlx_option_item(const dlx_matrix *matrix, uint32_t option, uint32_t index);
const char *dlx_option_colour(const dlx_matrix *matrix, uint32_t option, uint32_t index);

/* Since 3. The item's name as its file spelt it, which may hold spaces, ':' or '|'. It is unique
 * too. */
const char *dlx_item_label(const dlx_matrix *matrix, uint32_t item);

/* Since 2. A label names an option for people: any text that is not empty. It need not be unique.
 * dlx_option_label is NULL for an option without one. */
dlx_status dlx_set_label(dlx_matrix *matrix, uint32_t option, const char *label);
const char *dlx_option_label(const dlx_matrix *matrix, uint32_t option);

/* Since 2. The option's place among the rows of the text that it was read from, from 1, counting
 * the rows that were dropped. Without dropped rows it is option + 1. */
uint32_t dlx_option_row(const dlx_matrix *matrix, uint32_t option);

/* Since 2. An option costs 0 until it is given a cost. So that no total can wrap, dlx_set_cost
 * fails with DLX_TOO_LARGE if the costs' absolute values would add up to more than INT64_MAX. */
dlx_status dlx_set_cost(dlx_matrix *matrix, uint32_t option, int64_t cost);
int64_t dlx_option_cost(const dlx_matrix *matrix, uint32_t option);
bool dlx_has_cost(const dlx_matrix *matrix, uint32_t option); /* it was given one, even of 0 */

/* ---- Reading files ---- */

typedef enum dlx_format {
    DLX_FORMAT_AUTO, /* DLX if it is valid as such; otherwise a 0/1 matrix if it looks like one */
    DLX_FORMAT_DLX,
    DLX_FORMAT_MATRIX,
    DLX_FORMAT_SETS, /* since 2: an option on each line, and no line of items */
    DLX_FORMAT_ORLIB /* since 2: the OR-Library's set partitioning */
} dlx_format;

typedef struct dlx_diagnostic {
    bool fatal;            /* an error, not a warning */
    bool guessed_format;   /* the text looks like a 0/1 matrix, and the caller named no format */
    uint32_t line, column; /* from 1; 0 when the message is about the whole text */
    const char *message;   /* lasts for the call; may quote control characters from the text */
    /* Since 2 */
    bool note;            /* neither error nor warning: it says how the text was read */
    dlx_format taken_for; /* what the text was read as; DLX_FORMAT_AUTO if nothing in particular */
    dlx_format suggested; /* another format that might suit it; DLX_FORMAT_AUTO if none does */
} dlx_diagnostic;

typedef void dlx_reporter(void *user, const dlx_diagnostic *diagnostic);

/* Reads a problem from text in memory, and sets *matrix to it, or to NULL on failure. `report`, if
 * not NULL, hears each warning, and the cause of DLX_BAD_INPUT or DLX_TOO_LARGE. */
dlx_status dlx_read(const char *text, size_t length, dlx_format format, dlx_reporter *report,
                    void *user, dlx_matrix **matrix);

/* Since 2. Like dlx_read, for a 0/1 matrix with a column of costs. `column` is its name in the
 * header or, failing that, its number from 1. */
dlx_status dlx_read_with_costs(const char *text, size_t length, const char *column,
                               dlx_reporter *report, void *user, dlx_matrix **matrix);

/* ---- Settings ---- */

/* Which item to branch on. All but the first keep the search on the links. */
typedef enum dlx_branch {
    DLX_BRANCH_FEWEST,  /* one with the fewest options */
    DLX_BRANCH_FIRST,   /* the first that is left */
    DLX_BRANCH_MOST,    /* since 3: one with the most options */
    DLX_BRANCH_RANDOM,  /* since 3: any, by DLX_SET_SEED, but a part ignores the seed */
    DLX_BRANCH_TEXTBOOK /* since 3: the first of those with the fewest, as in Knuth's dlx1 */
} dlx_branch;

/* A named engine is used at once wherever it can answer the question, and the links elsewhere. */
typedef enum dlx_engine {
    DLX_ENGINE_AUTO,
    DLX_ENGINE_LINKS,
    DLX_ENGINE_BITS,     /* with the tiling engine, where that suits */
    DLX_ENGINE_RESTARTS, /* since 2, like those below; finds one, or lists in any order */
    DLX_ENGINE_CLAUSES,  /* finds one solution */
    DLX_ENGINE_SWEEP,    /* answers every question but a list */
    DLX_ENGINE_TILING,   /* since 3, like the next; packs pieces on a board with cells to spare */
    DLX_ENGINE_FILL      /* fills the first empty cell of a board */
} dlx_engine;

typedef enum dlx_setting {
    DLX_SET_BRANCH,     /* a dlx_branch */
    DLX_SET_ENGINE,     /* a dlx_engine */
    DLX_SET_JOBS,       /* threads, 1 (the default) to 1024 */
    DLX_SET_MEMORY,     /* bytes for tables, engines and threads; 192 MiB by default */
    DLX_SET_MEMO,       /* 0 or 1 (the default): remember the results of subproblems */
    DLX_SET_LEARNING,   /* 0 or 1 (the default): use the methods that learn as they search */
    DLX_SET_NODE_LIMIT, /* stop a call soon after this many nodes; 0 (the default) for no limit */
    DLX_SET_VECTORS,    /* 0 or 1 (the default): use this processor's newer instructions */
    /* Since 2 */
    DLX_SET_ANY_ORDER,  /* 0 (the default) or 1: dlx_next may give the solutions in any order */
    DLX_SET_SEED,       /* any number, for dlx_sample, dlx_estimate and dlx_solve */
    DLX_SET_COUNT_LIMIT /* dlx_count stops at this many, with DLX_OK; 0 (the default) for never */
} dlx_setting;

dlx_status dlx_set(dlx_solver *solver, dlx_setting setting, uint64_t value);

/* Keeps later searches to one of `parts` disjoint parts, 0 <= part < parts <= 1,000,000. The parts
 * depend on the matrix, assumptions, branching and weighings, on whether the search is observed,
 * and on nothing else. */
dlx_status dlx_set_part(dlx_solver *solver, uint32_t part, uint32_t parts);

/* Lets the search branch on these secondary items, which no option may colour. Their order is a
 * hint: a good one to fill them in. Further calls may suggest other orders, any number of them.
 * Neither this nor a weighing can be added while there are assumptions. */
dlx_status dlx_branch_on(dlx_solver *solver, const uint32_t *items, uint32_t count);

/* Adds a pruning rule. Secondary item items[k] weighs weights[k], and each primary item in
 * `payers` has a price: the least weight among its options. The search turns back when the prices
 * still owed exceed the weight still free or, with a modulus other than 0, cannot match it.
 *
 * DLX_UNSOUND: a weight is negative, an option holds two payers or colours a weighted item; or,
 * with a modulus, a payer has min < max or options of unequal weight, or a weighted option has no
 * payer. A modulus cuts only where another weighing, with one positive weight for all the items
 * concerned, leaves at most one of them spare. Weighings are numbered from 0. */
dlx_status dlx_add_weighing(dlx_solver *solver, const uint32_t *items, const int32_t *weights,
                            uint32_t count, const uint32_t *payers, uint32_t payer_count,
                            uint32_t modulus);

/* What `payer` owes for each use in a weighing; 0 if either number is out of range. */
uint64_t dlx_price(const dlx_solver *solver, uint32_t weighing, uint32_t payer);

/* ---- Assumptions ---- */

/* Later solutions must hold, or must not hold, an option. DLX_NO_SOLUTION means that this
 * clashes with an earlier assumption, and that nothing was assumed. */
dlx_status dlx_force(dlx_solver *solver, uint32_t option);
dlx_status dlx_forbid(dlx_solver *solver, uint32_t option);

/* Takes back the latest assumption. */
dlx_status dlx_retract(dlx_solver *solver);

/* Whether an option is still undecided: not forced, not forbidden, and clashing with no forced
 * one. */
bool dlx_is_open(dlx_solver *solver, uint32_t option);

/* ---- More questions ---- */

/* Finds the solution whose sorted list of options is least; a prefix comes first. Not for a part.
 */
dlx_status dlx_first(dlx_solver *solver);

/* Since 2. Like dlx_start, but dlx_next then gives the `wanted` cheapest solutions, cheapest first.
 * Unlike a limit among the settings, 0 asks for none, and dlx_next returns DLX_NO_SOLUTION at once;
 * UINT64_MAX asks for all. Not for a part. */
void dlx_start_cheapest(dlx_solver *solver, uint64_t wanted);

/* Since 2. After such a dlx_next has returned DLX_STOPPED: no solution that it has yet to give
 * costs less than the result. If *found is set, dlx_solution holds the cheapest of those found. */
int64_t dlx_cost_bound(const dlx_solver *solver, bool *found);

/* Since 2. Draws a solution, each with exactly the same chance, whatever was drawn before. The
 * first draw costs about one count. Later ones cost little if the counts fit in the memory; if not,
 * each may count again. The draws depend on the matrix, the assumptions and DLX_SET_SEED, and not
 * on the platform, threads or memory. Not for a part. */
dlx_status dlx_sample(dlx_solver *solver);

/* Since 3. Counts, for each option, the solutions that hold it: (*decimals)[option]. One more
 * entry, after those of the options, is the number of all solutions. They last until the next
 * count of either kind. Unless the result is DLX_OK, *decimals is NULL. Not for a part. */
dlx_status dlx_frequencies(dlx_solver *solver, const char *const **decimals);

/* A mean over random probes and its standard error, both to be multiplied by 10^exponent. */
typedef struct dlx_mean {
    double value, error;
    int32_t exponent;
} dlx_mean;

typedef struct dlx_estimates {
    uint64_t probes, probes_solved; /* how many were made, and how many ended in a solution */
    uint64_t nodes_visited;
    dlx_mean solutions, nodes; /* in the whole tree of a plain search on the links */
} dlx_estimates;

/* Since 2. Knuth's estimate, from `probes` random paths down the tree, which follow DLX_SET_SEED.
 * *result lasts until the next estimate. After DLX_STOPPED it covers the probes made so far. */
dlx_status dlx_estimate(dlx_solver *solver, uint64_t probes, const dlx_estimates **result);

/* ---- Why there is no solution. Since 3. ---- */

/* An option weighs as much as the items that it holds without a colour. */
typedef enum dlx_reason_kind {
    DLX_REASON_CLASH,     /* the last forced option is forbidden, or the others leave it no room */
    DLX_REASON_TOO_FEW,   /* the one item needs more options than it has left */
    DLX_REASON_WEIGHING,  /* the items need more weight than the options left can bring */
    DLX_REASON_REMAINDER, /* `modulus` divides each such option's weight, but not what is needed */
    DLX_REASON_SEARCH     /* only a search shows it; no item of the core can be spared */
} dlx_reason_kind;

typedef struct dlx_list {
    const uint32_t *at;
    uint32_t count;
} dlx_list;

/* Make the assumptions, then the moves, and `kind` says what is wrong with the rest. */
typedef struct dlx_reason {
    dlx_reason_kind kind;
    dlx_list forbidden, forced; /* the options of the assumptions that are to blame */
    dlx_list moves;             /* options that have to be taken, in turn ... */
    const uint32_t *move_items; /* ... because these items have no option to spare */
    dlx_list items;             /* those whose weight is not 0, ascending */
    const int32_t *weights;     /* of each of those */
    uint32_t modulus;
    dlx_list core; /* every item that the reason uses, ascending */
    bool stopped;  /* it is true, but a simpler reason or a smaller core may have been missed */
    /* A remainder may rest on these: a weighing that comes out even, so that each item that weighs
     * less than 0 in it must be covered to its max. */
    dlx_list tight_items;
    const int32_t *tight_weights;
} dlx_reason;

/* Why no solution holds `option` or, for DLX_NONE, why there is none at all. With DLX_NO_SOLUTION,
 * *reason is the simplest reason found, to be freed; otherwise it is NULL. DLX_OK means that there
 * is a solution, which dlx_solution holds. Only DLX_REASON_SEARCH needs a search, so a node limit
 * of 1 asks for the other kinds alone. Not for a part. */
dlx_status dlx_explain(dlx_solver *solver, uint32_t option, dlx_reason **reason);
void dlx_reason_free(dlx_reason *reason);

/* A new matrix that has no solution either: the reason's core, with the options cut down to it and
 * labelled as they were, or by their rows. A forbidden option is left out, and a forced one gets an
 * item of its own. NULL when memory runs out. */
dlx_matrix *dlx_core_matrix(const dlx_matrix *matrix, const dlx_reason *reason);

/* ---- Watching a search. Callbacks run on the caller's thread and return false to stop. They may
 * call only those functions that take a const solver or matrix. ---- */

/* Called many times a second with a rough estimate, from 0 to 1, of how much is done. NULL ends
 * the calls. */
typedef bool dlx_progress(void *user, double done);
void dlx_on_progress(dlx_solver *solver, dlx_progress *progress, void *user);

typedef enum dlx_event_kind {
    /* Steps of the search. Each comes after the changes that it made. */
    DLX_EVENT_CHOOSE,   /* `item`, with `options` left, is branched on in `branches` ways */
    DLX_EVENT_TAKE,     /* `option` covers `item`, as `branch` (from 1) of `branches` */
    DLX_EVENT_SKIP,     /* `item` gets no further option, as `branch` of `branches` */
    DLX_EVENT_SOLUTION, /* the chosen options are a solution */
    DLX_EVENT_STUCK,    /* `item` has `options` left, and needs `owed` */
    DLX_EVENT_WEIGHT,   /* in `weighing`, `owed` exceeds `available` */
    DLX_EVENT_RESIDUE,  /* in `weighing`, no spare item makes up `available` minus `owed` */
    DLX_EVENT_MEMO,     /* a subproblem seen before, with `solutions` (0, or 1 for some); since 3,
                           `available` is their number, or UINT64_MAX from 10^18 on */
    DLX_EVENT_BACK,     /* the search has gone back to `depth` */
    DLX_EVENT_FORCE,    /* `option` is assumed */
    DLX_EVENT_FORBID,
    DLX_EVENT_RETRACT,
    /* Changes to the matrix, each with its reverse. */
    DLX_EVENT_SELECT, /* `option` joins the partial solution */
    DLX_EVENT_UNSELECT,
    DLX_EVENT_COVER, /* `item` is settled: covered, given a colour, or left as it is */
    DLX_EVENT_UNCOVER,
    DLX_EVENT_HIDE, /* `option` can no longer be chosen */
    DLX_EVENT_UNHIDE,
    DLX_EVENT_UNLINK, /* the node of `option` leaves the list of `item`, still pointing at options
                       */
    DLX_EVENT_RELINK  /* `above` and `below`; DLX_NONE is the head of the list */
} dlx_event_kind;

typedef struct dlx_event {
    dlx_event_kind kind;
    uint32_t depth; /* moves made since the search began */
    uint32_t item, option;
    uint32_t options, branch, branches;
    uint32_t above, below;
    uint32_t weighing, solutions;
    uint64_t available, owed;
} dlx_event;

/* An observed search stays on the links and on one thread. NULL ends the observing. */
typedef bool dlx_observer(void *user, const dlx_event *event);
void dlx_observe(dlx_solver *solver, dlx_observer *observer, void *user);

/* Totals over the solver's life. */
typedef enum dlx_statistic {
    DLX_STAT_NODES,
    DLX_STAT_BITS_NODES, /* those of the nodes that were not on the links */
    DLX_STAT_LEVELS,     /* how many levels dlx_level_nodes knows; the 1,024th takes all deeper */
    DLX_STAT_CUT_STUCK,  /* branches ended by an item with too few options */
    DLX_STAT_CUT_AREA,   /* ... by the weighing with equal weights */
    DLX_STAT_CUT_WEIGHTS,
    DLX_STAT_CUT_RESIDUES,
    DLX_STAT_CUT_MEMO,
    DLX_STAT_CUT_LEARNED
} dlx_statistic;

uint64_t dlx_stat(const dlx_solver *solver, dlx_statistic statistic);
uint64_t dlx_level_nodes(const dlx_solver *solver, uint32_t level);

typedef struct dlx_engine_report {
    const char *name;
    uint64_t nodes;
    const char *declined; /* why it did not suit the matrix, in English; otherwise NULL */
} dlx_engine_report;

/* Since 2. What each engine has done, for an index from 0; NULL after the last engine. */
const dlx_engine_report *dlx_engine_at(const dlx_solver *solver, uint32_t index);

/* Since 3. In English, the steps of the question that has taken the most work so far. It lasts
 * until the next question. */
const char *dlx_path(const dlx_solver *solver);

/* ---- Versions ---- */

/* Grows with each release that adds to this header; what came after version 1 is marked "Since".
 * dlx_version is that of the library in use, which may be newer than the header. */
#define DLX_VERSION 3
uint32_t dlx_version(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
