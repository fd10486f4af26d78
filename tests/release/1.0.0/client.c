/* A program written for libdlx 1.0.0, which calls every function of that release. It prints only
 * what the release promised: no wording, no node count, and no solution that dlx_solve chose.
 * written/client.txt is what it printed then. */
#include <dlx.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(expression) printf("%s = %" PRIu64 "\n", #expression, (uint64_t)(expression))

static void require(bool holds, const char *what) {
    if (!holds) {
        printf("FAILED: %s\n", what);
        exit(1);
    }
}

static dlx_matrix *read_text(const char *text) {
    dlx_matrix *matrix;
    require(dlx_read(text, strlen(text), DLX_FORMAT_DLX, NULL, NULL, &matrix) == DLX_OK, text);
    return matrix;
}

static dlx_solver *new_solver(const dlx_matrix *matrix) {
    dlx_solver *solver = dlx_solver_new(matrix);
    require(solver != NULL, "a solver");
    return solver;
}

static uint64_t count_of(dlx_solver *solver) {
    const char *decimal;
    require(dlx_count(solver, &decimal) == DLX_OK, "a count");
    return strtoull(decimal, NULL, 10);
}

static void show_solution(const dlx_solver *solver) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    printf("solution:");
    for (uint32_t k = 0; k < size; k++)
        printf(" %u", options[k]);
    printf("\n");
}

static void show_matrix(const dlx_matrix *matrix) {
    printf("%u primary:", dlx_primary_count(matrix));
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        printf(" %u:%u|%s", dlx_item_min(matrix, item), dlx_item_max(matrix, item),
               dlx_item_name(matrix, item));
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            const char *colour = dlx_option_colour(matrix, option, k);
            printf("%s %u:%s", k ? "" : ";", dlx_option_item(matrix, option, k),
                   colour ? colour : "");
        }
    printf("\n");
}

static void build_a_matrix(void) {
    const uint32_t items[] = {2, 0, 1, 1};
    const char *const colours[] = {"red", NULL, "blue"};
    dlx_matrix *matrix = dlx_matrix_new();
    require(matrix != NULL, "a matrix");
    SHOW(dlx_add_primary(matrix, "a", 1, 1));
    SHOW(dlx_add_primary(matrix, "b", 0, 3));
    SHOW(dlx_add_primary(matrix, "a", 1, 1));
    SHOW(dlx_add_primary(matrix, "c:d", 1, 1));
    SHOW(dlx_add_primary(matrix, "c", 2, 1));
    SHOW(dlx_add_primary(matrix, "c", 1, DLX_MAX_BOUND + 1));
    SHOW(dlx_add_secondary(matrix, "x"));
    SHOW(dlx_add_primary(matrix, "late", 1, 1));
    SHOW(dlx_add_option(matrix, items, colours, 2));
    SHOW(dlx_add_option(matrix, items, NULL, 3));
    SHOW(dlx_add_option(matrix, items, colours, 3));
    SHOW(dlx_add_option(matrix, items, NULL, 1));
    SHOW(dlx_add_option(matrix, items, NULL, 4));
    show_matrix(matrix);
    dlx_matrix_free(matrix);
    for (int status = DLX_OK; status <= DLX_UNSOUND; status++)
        require(*dlx_status_text((dlx_status)status) != '\0', "a phrase for each status");
}

static void show_diagnostic(void *user, const dlx_diagnostic *diagnostic) {
    require(*diagnostic->message != '\0', "a message");
    fprintf(user, "%s at %u:%u%s\n", diagnostic->fatal ? "error" : "warning", diagnostic->line,
            diagnostic->column, diagnostic->guessed_format ? ", format guessed" : "");
}

static void read_texts(void) {
    static const struct {
        const char *text;
        dlx_format format;
    } texts[] = {{"| note\n2:3|a b | x\na x:red\nb a\n", DLX_FORMAT_AUTO},
                 {"1 0\n0 1\n", DLX_FORMAT_DLX},
                 {"1 0\n0 1\n", DLX_FORMAT_MATRIX},
                 {"a,b\n1,0\n1,1\n", DLX_FORMAT_AUTO},
                 {"a | x\nx\na\n", DLX_FORMAT_DLX},
                 {"a b\na\nb c\n", DLX_FORMAT_DLX},
                 {"1,0\n0,1,1\n", DLX_FORMAT_MATRIX}};
    for (size_t k = 0; k < sizeof texts / sizeof *texts; k++) {
        dlx_matrix *matrix;
        printf("text %zu\n", k);
        printf("status %d\n", (int)dlx_read(texts[k].text, strlen(texts[k].text), texts[k].format,
                                            show_diagnostic, stdout, &matrix));
        if (matrix)
            show_matrix(matrix);
        dlx_matrix_free(matrix);
    }
}

static void assume_and_search(void) {
    dlx_matrix *matrix = read_text("a b c d e\na b\na c\nb c\nb d\nc d e\ne\n");
    dlx_solver *solver = new_solver(matrix);
    SHOW(dlx_next(solver));
    SHOW(dlx_first(solver));
    show_solution(solver);
    SHOW(dlx_force(solver, 1));
    SHOW(dlx_is_open(solver, 0));
    SHOW(dlx_is_open(solver, 3));
    SHOW(dlx_force(solver, 0));
    SHOW(dlx_forbid(solver, 1));
    SHOW(dlx_solve(solver)); /* only one is left */
    show_solution(solver);
    SHOW(dlx_forbid(solver, 5));
    SHOW(dlx_solve(solver));
    SHOW(count_of(solver));
    for (int k = 0; k < 3; k++)
        SHOW(dlx_retract(solver));
    SHOW(dlx_force(solver, 6));
    dlx_start(solver);
    SHOW(dlx_next(solver));
    SHOW(count_of(solver));
    SHOW(dlx_next(solver));
    SHOW(dlx_set(solver, DLX_SET_JOBS, 0));
    SHOW(dlx_set(solver, DLX_SET_JOBS, 1025));
    SHOW(dlx_set(solver, DLX_SET_MEMO, 2));
    SHOW(dlx_set_part(solver, 2, 2));
    SHOW(dlx_set_part(solver, 0, 2));
    SHOW(dlx_first(solver));
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

/* Two or three dominoes in a row of five cells. */
static void weigh(const char *text) {
    const uint32_t cells[] = {1, 2, 3, 4, 5}, domino = 0;
    const int32_t ones[] = {1, 1, 1, 1, 1}, negative[] = {1, -1, 1, 1, 1};
    dlx_matrix *matrix = read_text(text);
    dlx_solver *solver = new_solver(matrix);
    SHOW(dlx_branch_on(solver, &domino, 1));
    SHOW(dlx_branch_on(solver, cells, 5));
    SHOW(dlx_add_weighing(solver, cells, negative, 5, &domino, 1, 0));
    SHOW(dlx_add_weighing(solver, cells, ones, 5, &domino, 1, 0));
    SHOW(dlx_add_weighing(solver, cells, ones, 5, &domino, 1, 2));
    SHOW(dlx_price(solver, 0, domino));
    SHOW(dlx_price(solver, 2, domino));
    SHOW(count_of(solver));
    SHOW(dlx_stat(solver, DLX_STAT_CUT_WEIGHTS) + dlx_stat(solver, DLX_STAT_CUT_LEARNED));
    SHOW(dlx_first(solver));
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

static dlx_matrix *queens(uint32_t n) {
    dlx_matrix *matrix = dlx_matrix_new();
    require(matrix != NULL, "a matrix");
    for (uint32_t item = 0; item < 6 * n; item++) {
        char name[16];
        snprintf(name, sizeof name, "i%u", item);
        require((item < 2 * n ? dlx_add_primary(matrix, name, 1, 1)
                              : dlx_add_secondary(matrix, name)) == DLX_OK,
                "an item");
    }
    for (uint32_t row = 0; row < n; row++)
        for (uint32_t column = 0; column < n; column++) {
            const uint32_t items[] = {row, n + column, 2 * n + row + column, 5 * n + row - column};
            require(dlx_add_option(matrix, items, NULL, 4) == DLX_OK, "an option");
        }
    return matrix;
}

static void try_settings(void) {
    static const struct {
        dlx_setting setting;
        uint64_t value;
    } settings[] = {{DLX_SET_BRANCH, DLX_BRANCH_FIRST},
                    {DLX_SET_ENGINE, DLX_ENGINE_LINKS},
                    {DLX_SET_ENGINE, DLX_ENGINE_BITS},
                    {DLX_SET_JOBS, 3},
                    {DLX_SET_MEMORY, 0},
                    {DLX_SET_MEMO, 0},
                    {DLX_SET_LEARNING, 0},
                    {DLX_SET_VECTORS, 0}};
    dlx_matrix *matrix = queens(10);
    for (size_t k = 0; k < sizeof settings / sizeof *settings; k++) {
        dlx_solver *solver = new_solver(matrix);
        SHOW(dlx_set(solver, settings[k].setting, settings[k].value));
        SHOW(count_of(solver));
        if (settings[k].setting == DLX_SET_ENGINE)
            SHOW(dlx_stat(solver, DLX_STAT_BITS_NODES) > 0);
        SHOW(dlx_first(solver));
        show_solution(solver);
        dlx_solver_free(solver);
    }
    dlx_solver *solver = new_solver(matrix);
    uint64_t total = 0;
    for (uint32_t part = 0; part < 5; part++)
        total += dlx_set_part(solver, part, 5) == DLX_OK ? count_of(solver) : 0;
    SHOW(total);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    return (hash ^ value) * UINT64_C(1099511628211) + 1;
}

static uint64_t mix_solution(uint64_t hash, const dlx_solver *solver) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    for (uint32_t k = 0; k < size; k++)
        hash = mix(hash, options[k]);
    return mix(hash, DLX_NONE);
}

/* A hash of every solution, in the order that dlx_next gives them. */
static uint64_t mix_listing(uint64_t hash, dlx_solver *solver) {
    dlx_start(solver);
    for (dlx_status status; (status = dlx_next(solver)) != DLX_NO_SOLUTION;) {
        require(status == DLX_OK || status == DLX_STOPPED, "a listing");
        hash = status == DLX_OK ? mix_solution(hash, solver) : hash;
    }
    return hash;
}

static bool refuse(void *user, double done) {
    *(bool *)user = done >= 0 && done <= 1;
    return false;
}

static void stop_searches(void) {
    dlx_matrix *small = queens(9), *large = queens(24);
    dlx_solver *solver = new_solver(small);
    SHOW(mix_listing(0, solver));
    SHOW(dlx_set(solver, DLX_SET_NODE_LIMIT, 10));
    SHOW(mix_listing(0, solver));
    dlx_solver_free(solver);

    const char *decimal;
    bool heard = false;
    solver = new_solver(large);
    dlx_on_progress(solver, refuse, &heard);
    SHOW(dlx_count(solver, &decimal));
    SHOW(heard && decimal);
    dlx_on_progress(solver, NULL, NULL);
    SHOW(dlx_set(solver, DLX_SET_NODE_LIMIT, 1000));
    SHOW(dlx_count(solver, &decimal));
    dlx_solver_free(solver);
    dlx_matrix_free(small);
    dlx_matrix_free(large);
}

struct observation {
    const dlx_matrix *matrix;
    uint64_t counts[DLX_EVENT_RELINK + 1];
};

/* Reads the fields where the release put them. */
static bool observe(void *user, const dlx_event *event) {
    struct observation *seen = user;
    const uint32_t items = dlx_item_count(seen->matrix), options = dlx_option_count(seen->matrix);
    if (event->kind <= DLX_EVENT_RELINK)
        seen->counts[event->kind]++;
    if (event->kind == DLX_EVENT_CHOOSE)
        require(event->item < items && event->branches == event->options, "a choice");
    if (event->kind == DLX_EVENT_TAKE)
        require(event->option < options && event->branch && event->branch <= event->branches,
                "a move");
    if (event->kind == DLX_EVENT_STUCK)
        require(event->item < items && event->options == 0 && event->owed == 1, "a dead end");
    if (event->kind == DLX_EVENT_UNLINK)
        require((event->above == DLX_NONE || event->above < event->option) &&
                    (event->below == DLX_NONE || event->below > event->option),
                "a node's neighbours");
    return true;
}

static void observe_a_search(void) {
    dlx_matrix *matrix = queens(6);
    dlx_solver *solver = new_solver(matrix);
    struct observation seen = {matrix, {0}};
    dlx_observe(solver, observe, &seen);
    SHOW(dlx_forbid(solver, 0));
    SHOW(dlx_force(solver, 1));
    SHOW(dlx_retract(solver));
    SHOW(dlx_retract(solver));
    SHOW(mix_listing(0, solver));
    dlx_observe(solver, NULL, NULL);
    const uint64_t *counts = seen.counts;
    SHOW(counts[DLX_EVENT_SOLUTION]);
    SHOW(counts[DLX_EVENT_FORCE] * 100 + counts[DLX_EVENT_FORBID] * 10 + counts[DLX_EVENT_RETRACT]);
    SHOW(counts[DLX_EVENT_CHOOSE] && counts[DLX_EVENT_TAKE] && counts[DLX_EVENT_BACK]);
    for (int kind = DLX_EVENT_SELECT; kind < DLX_EVENT_RELINK; kind += 2)
        SHOW(counts[kind] && counts[kind] == counts[kind + 1]);
    SHOW(counts[DLX_EVENT_STUCK] &&
         dlx_stat(solver, DLX_STAT_CUT_STUCK) == counts[DLX_EVENT_STUCK]);

    uint64_t nodes = 0;
    for (uint32_t level = 0; level < dlx_stat(solver, DLX_STAT_LEVELS); level++)
        nodes += dlx_level_nodes(solver, level);
    SHOW(nodes && nodes == dlx_stat(solver, DLX_STAT_NODES));
    SHOW(dlx_stat(solver, DLX_STAT_BITS_NODES));
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

static uint32_t draw(uint64_t *state, uint32_t bound) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*state >> 33) % bound;
}

enum { COLOURS = 1, MULTIPLICITIES = 2, ASSUMPTIONS = 4, KINDS = 8, PROBLEMS_OF_A_KIND = 150 };

static void add_random_option(dlx_matrix *matrix, uint64_t *state, unsigned kind) {
    static const char *const palette[] = {NULL, "r", "g", "r"};
    const uint32_t primaries = dlx_primary_count(matrix), items = dlx_item_count(matrix);
    uint32_t option[16] = {draw(state, primaries)}, size = 1;
    const char *colours[16] = {NULL};
    for (uint32_t item = 0; item < items; item++)
        if (item != option[0] && draw(state, item < primaries ? primaries : 4) == 0) {
            colours[size] = item >= primaries && kind & COLOURS ? palette[draw(state, 4)] : NULL;
            option[size++] = item;
        }
    require(dlx_add_option(matrix, option, colours, size) == DLX_OK, "an option");
}

static dlx_matrix *random_matrix(uint64_t *state, unsigned kind) {
    const uint32_t primaries = 2 + draw(state, 8), items = primaries + draw(state, 5);
    dlx_matrix *matrix = dlx_matrix_new();
    require(matrix != NULL, "a matrix");
    for (uint32_t item = 0; item < items; item++) {
        const char name[] = {(char)('a' + item), '\0'};
        const uint32_t max = kind & MULTIPLICITIES ? 1 + draw(state, 3) : 1;
        const uint32_t min = kind & MULTIPLICITIES ? draw(state, max + 1) : 1;
        require((item < primaries ? dlx_add_primary(matrix, name, min, max)
                                  : dlx_add_secondary(matrix, name)) == DLX_OK,
                "an item");
    }
    for (uint32_t left = 8 + draw(state, kind & MULTIPLICITIES ? 14 : 32); left; left--)
        add_random_option(matrix, state, kind);
    return matrix;
}

static void list_random_problems(unsigned kind) {
    uint64_t state = kind, total = 0, firsts = 0, by_fewest = 0, by_first = 0;
    for (int problem = 0; problem < PROBLEMS_OF_A_KIND; problem++) {
        dlx_matrix *matrix = random_matrix(&state, kind);
        dlx_solver *solver = new_solver(matrix);
        if (kind & ASSUMPTIONS) {
            firsts = mix(firsts, dlx_force(solver, draw(&state, dlx_option_count(matrix))));
            firsts = mix(firsts, dlx_forbid(solver, draw(&state, dlx_option_count(matrix))));
        }
        by_fewest = mix_listing(by_fewest, solver);
        total += count_of(solver);
        firsts = dlx_first(solver) == DLX_OK ? mix_solution(firsts, solver) : firsts;
        dlx_set(solver, DLX_SET_BRANCH, DLX_BRANCH_FIRST);
        by_first = mix_listing(by_first, solver);
        dlx_solver_free(solver);
        dlx_matrix_free(matrix);
    }
    printf("kind %u: %" PRIu64 " solutions; firsts %016" PRIx64 "; orders %016" PRIx64
           " and %016" PRIx64 "\n",
           kind, total, firsts, by_fewest, by_first);
}

int main(void) {
    build_a_matrix();
    read_texts();
    assume_and_search();
    weigh("2|d | 1 2 3 4 5\nd 1 2\nd 2 3\nd 3 4\nd 4 5\n");
    weigh("3|d | 1 2 3 4 5\nd 1 2\nd 2 3\nd 3 4\nd 4 5\n");
    try_settings();
    stop_searches();
    observe_a_search();
    for (unsigned kind = 0; kind < KINDS; kind++)
        list_random_problems(kind);
    return 0;
}
