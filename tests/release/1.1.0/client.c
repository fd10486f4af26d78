/* A program written for libdlx 1.1.0, which calls every function that the release added. It prints
 * only what the release promised: no wording, no node count, and no solution that dlx_solve chose.
 * written/client.txt is what it printed then. */
#include <dlx.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(expression) printf("%s = %" PRId64 "\n", #expression, (int64_t)(expression))

static void require(bool holds, const char *what) {
    if (!holds) {
        printf("FAILED: %s\n", what);
        exit(1);
    }
}

static dlx_solver *new_solver(const dlx_matrix *matrix) {
    dlx_solver *solver = dlx_solver_new(matrix);
    require(solver != NULL, "a solver");
    return solver;
}

static void show_diagnostic(void *user, const dlx_diagnostic *diagnostic) {
    fprintf(user, "%s at line %u, taken for %d, suggested %d\n",
            diagnostic->fatal  ? "error"
            : diagnostic->note ? "note"
                               : "warning",
            diagnostic->line, (int)diagnostic->taken_for, (int)diagnostic->suggested);
}

static void show_and_free(dlx_matrix *matrix) {
    for (uint32_t option = 0; matrix && option < dlx_option_count(matrix); option++) {
        const char *label = dlx_option_label(matrix, option);
        printf("row %u, label %s, %u items", dlx_option_row(matrix, option), label ? label : "none",
               dlx_option_size(matrix, option));
        if (dlx_has_cost(matrix, option))
            printf(", cost %" PRId64, dlx_option_cost(matrix, option));
        printf("\n");
    }
    dlx_matrix_free(matrix);
}

static void read_as(dlx_format format, const char *text) {
    dlx_matrix *matrix;
    SHOW(dlx_read(text, strlen(text), format, show_diagnostic, stdout, &matrix));
    show_and_free(matrix);
}

static void read_texts(void) {
    read_as(DLX_FORMAT_DLX, "a b | x\na |3\nx\nb x |-4\n");
    read_as(DLX_FORMAT_SETS, "one: a b\nc\n");
    read_as(DLX_FORMAT_ORLIB, "2 3\n5 1 1\n4 1 2\n7 2 1 2\n");
    read_as(DLX_FORMAT_AUTO, "2 3\n1 0 0\n0 1 1\n");
    read_as(DLX_FORMAT_AUTO, "mon tue\nwed\n");

    static const char table[] = "crew,mon,tue,pay\nAlice,1,0,5\nBob,0,1,6\n";
    const char *const columns[] = {"pay", "4", "wage"};
    for (int k = 0; k < 3; k++) {
        dlx_matrix *matrix;
        SHOW(dlx_read_with_costs(table, sizeof table - 1, columns[k], NULL, NULL, &matrix));
        show_and_free(matrix);
    }
}

static void label_and_price(void) {
    dlx_matrix *matrix;
    require(dlx_read("a\na\na\n", 6, DLX_FORMAT_DLX, NULL, NULL, &matrix) == DLX_OK, "a matrix");
    SHOW(dlx_set_label(matrix, 0, "two words"));
    SHOW(dlx_set_label(matrix, 1, ""));
    SHOW(dlx_set_label(matrix, 2, "no such option"));
    SHOW(dlx_set_cost(matrix, 0, INT64_MAX));
    SHOW(dlx_set_cost(matrix, 1, -1));
    SHOW(dlx_set_cost(matrix, 2, 0));
    SHOW(dlx_option_cost(matrix, 1));
    show_and_free(matrix);
}

/* Dominoes on a square. An option's cost is 2 to the power of its number, while that fits, so that
 * on a small board no two solutions cost the same. */
static dlx_matrix *dominoes(uint32_t side) {
    dlx_matrix *matrix = dlx_matrix_new();
    require(matrix != NULL, "a matrix");
    for (uint32_t cell = 0; cell < side * side; cell++) {
        char name[16];
        snprintf(name, sizeof name, "c%u", cell);
        require(dlx_add_primary(matrix, name, 1, 1) == DLX_OK, "an item");
    }
    for (uint32_t cell = 0; cell < side * side; cell++) {
        const uint32_t across[] = {cell, cell + 1}, down[] = {cell, cell + side};
        if (cell % side + 1 < side)
            require(dlx_add_option(matrix, across, NULL, 2) == DLX_OK, "an option");
        if (cell / side + 1 < side)
            require(dlx_add_option(matrix, down, NULL, 2) == DLX_OK, "an option");
    }
    for (uint32_t option = 0; option < dlx_option_count(matrix) && option < 60; option++)
        require(dlx_set_cost(matrix, option, (int64_t)1 << option) == DLX_OK, "a cost");
    return matrix;
}

static void show_solution(const char *what, const dlx_solver *solver) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    printf("%s:", what);
    for (uint32_t k = 0; k < size; k++)
        printf(" %u", options[k]);
    printf("\n");
}

static void find_the_cheapest(void) {
    dlx_matrix *matrix = dominoes(6);
    dlx_solver *solver = new_solver(matrix);
    dlx_start_cheapest(solver, 3);
    while (dlx_next(solver) == DLX_OK)
        show_solution("cheapest", solver);

    dlx_start_cheapest(solver, 1);
    require(dlx_next(solver) == DLX_OK, "the cheapest again");
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    int64_t least = 0;
    for (uint32_t k = 0; k < size; k++)
        least += dlx_option_cost(matrix, options[k]);
    SHOW(least);

    dlx_set(solver, DLX_SET_NODE_LIMIT, 1);
    dlx_start_cheapest(solver, UINT32_MAX);
    dlx_status status;
    int given = 0;
    while ((status = dlx_next(solver)) == DLX_OK)
        given++;
    bool found;
    if (status == DLX_STOPPED && !given)
        require(dlx_cost_bound(solver, &found) <= least, "a bound that holds");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

static void draw_samples(uint32_t side, uint64_t seed) {
    dlx_matrix *matrix = dominoes(side);
    dlx_solver *solver = new_solver(matrix);
    SHOW(dlx_set(solver, DLX_SET_SEED, seed));
    for (int k = 0; k < 3 && dlx_sample(solver) == DLX_OK; k++)
        show_solution("sample", solver);
    if (dlx_forbid(solver, 0) == DLX_OK && dlx_sample(solver) == DLX_OK)
        show_solution("without option 0", solver);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

static void use_the_new_settings(void) {
    dlx_matrix *matrix = dominoes(4);
    const char *decimal;
    for (int engine = DLX_ENGINE_RESTARTS; engine <= DLX_ENGINE_SWEEP; engine++) {
        dlx_solver *solver = new_solver(matrix);
        SHOW(dlx_set(solver, DLX_SET_ENGINE, (uint64_t)engine));
        SHOW(dlx_solve(solver));
        require(dlx_count(solver, &decimal) == DLX_OK, "a count");
        printf("count: %s\n", decimal);
        uint32_t engines = 0;
        for (const dlx_engine_report *report; (report = dlx_engine_at(solver, engines)); engines++)
            require(*report->name != '\0', "a name for each engine");
        require(engines > 0, "a report on the engines");
        dlx_solver_free(solver);
    }

    dlx_solver *solver = new_solver(matrix);
    SHOW(dlx_set(solver, DLX_SET_ANY_ORDER, 1));
    int listed = 0;
    for (dlx_start(solver); dlx_next(solver) == DLX_OK;)
        listed++;
    SHOW(listed);

    const dlx_estimates *estimates;
    SHOW(dlx_estimate(solver, 2000, &estimates));
    SHOW(estimates->probes);
    SHOW(estimates->probes_solved > 0 && estimates->nodes_visited > 0);
    double solutions = estimates->solutions.value;
    for (int32_t k = 0; k < estimates->solutions.exponent; k++)
        solutions *= 10;
    SHOW(solutions > 30 && solutions < 42);

    SHOW(dlx_set(solver, DLX_SET_COUNT_LIMIT, 5));
    SHOW(dlx_count(solver, &decimal));
    printf("count: %s\n", decimal);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

int main(void) {
    SHOW(dlx_version() >= 2);
    read_texts();
    label_and_price();
    find_the_cheapest();
    draw_samples(4, 0);
    draw_samples(5, 1);
    draw_samples(8, 2);
    use_the_new_settings();
    return 0;
}
