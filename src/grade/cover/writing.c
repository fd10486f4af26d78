#include "grade/cover/writing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_SOLUTIONS = 200, /* so that a program can visit them all, and even print them */
    MOST_ROWS_DRAWN = 16,
    MOST_COLUMNS_DRAWN = 12,
    MOST_SOLUTIONS_LISTED = 6,
    HEADING_SIZE = 16
};

/* A string in an array of the case, which is large enough for any problem. */
struct buffer {
    char *text;
    size_t size, length;
};

#define BUFFER_OF(array) ((struct buffer){(array), sizeof(array), 0})

__attribute__((format(printf, 2, 3))) static void put(struct buffer *buffer, const char *format,
                                                      ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer->text + buffer->length, buffer->size - buffer->length, format, arguments);
    va_end(arguments);
    buffer->length += strlen(buffer->text + buffer->length);
}

/* The item as the first line of a DLX file declares it. */
static const char *heading(const struct problem *problem, uint32_t item, char text[HEADING_SIZE]) {
    struct buffer buffer = {text, HEADING_SIZE, 0};
    text[0] = '\0';
    char name[ITEM_NAME_SIZE];
    if (item < problem->primary_count && problem->least[item] != problem->most[item])
        put(&buffer, "%u:%u|", problem->least[item], problem->most[item]);
    else if (item < problem->primary_count && problem->most[item] > 1)
        put(&buffer, "%u|", problem->most[item]);
    put(&buffer, "%s", item_name(item, name));
    return text;
}

static void write_headings(struct buffer *out, const struct problem *problem) {
    char text[HEADING_SIZE];
    for (uint32_t item = 0; item < problem->item_count; item++)
        put(out, "%s%s%s", item ? " " : "", item == problem->primary_count ? "| " : "",
            heading(problem, item, text));
    put(out, "\n");
}

static void write_option(struct buffer *out, const struct row *row, uint32_t item_count) {
    char name[ITEM_NAME_SIZE];
    for (uint32_t item = 0; item < item_count; item++) {
        const char *colour = colour_in(row, item);
        if (row->items & only(item))
            put(out, "%s%s%s%s", row->items & first_items(item) ? " " : "", item_name(item, name),
                colour ? ":" : "", colour ? colour : "");
    }
    put(out, "\n");
}

/* Each cell ends where its heading does, if there are headings. */
static void write_cells(struct buffer *out, const struct problem *problem, const struct row *row,
                        bool has_headings) {
    char text[HEADING_SIZE];
    for (uint32_t item = 0; item < problem->item_count; item++) {
        const char *colour = colour_in(row, item), *bit = row->items & only(item) ? "1" : "0";
        const int width = has_headings ? (int)strlen(heading(problem, item, text)) : 1;
        put(out, "%s%s%*s", item ? " " : "", item == problem->primary_count ? "| " : "", width,
            colour ? colour : bit);
    }
    put(out, "\n");
}

static size_t write_file(struct buffer out, const struct problem *problem, bool as_matrix) {
    if (!as_matrix)
        write_headings(&out, problem);
    for (uint32_t option = 0; option < problem->option_count; option++)
        if (as_matrix)
            write_cells(&out, problem, &problem->rows[option], false);
        else
            write_option(&out, &problem->rows[option], problem->item_count);
    return out.length;
}

static void write_table(struct buffer *out, const struct problem *problem) {
    put(out, "    ");
    write_headings(out, problem);
    for (uint32_t option = 0; option < problem->option_count; option++) {
        put(out, "%2u  ", option + 1);
        write_cells(out, problem, &problem->rows[option], true);
    }
}

static void write_solution(struct buffer *out, const dlx_solver *solver) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    for (uint32_t k = 0; k < size; k++)
        put(out, "%s%u", k ? " " : "", options[k] + 1);
    put(out, "\n");
}

/* Goes through the solutions, of which there are few. The picture may be NULL. */
static dlx_status write_answers(struct buffer answer, struct buffer *picture, dlx_solver *solver,
                                bool wants_solution) {
    uint32_t count = 0;
    dlx_status status;
    for (dlx_start(solver); (status = dlx_next(solver)) == DLX_OK; count++) {
        if (count == MOST_SOLUTIONS)
            return DLX_BAD_INPUT;
        if (count == 0 && wants_solution)
            write_solution(&answer, solver);
        if (picture && count < MOST_SOLUTIONS_LISTED) {
            put(picture, "solution: ");
            write_solution(picture, solver);
        }
    }
    if (picture && (!count || count > MOST_SOLUTIONS_LISTED))
        put(picture, count ? "and more\n" : "no solution\n");
    if (!wants_solution)
        put(&answer, "%u\n", count);
    else if (!count)
        put(&answer, "no solution\n");
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

/* libdlx reads the problem as a student's program would. */
static dlx_status solve(struct test_case *test, const struct problem *problem,
                        bool wants_solution) {
    struct buffer picture = BUFFER_OF(test->picture);
    const bool is_drawn =
        problem->option_count <= MOST_ROWS_DRAWN && problem->item_count <= MOST_COLUMNS_DRAWN;
    if (is_drawn)
        write_table(&picture, problem);
    dlx_matrix *matrix;
    const size_t length = write_file(BUFFER_OF(test->file), problem, false);
    dlx_status status = dlx_read(test->file, length, DLX_FORMAT_DLX, NULL, NULL, &matrix);
    dlx_solver *solver = status == DLX_OK ? dlx_solver_new(matrix) : NULL;
    if (status == DLX_OK)
        status = solver ? write_answers(BUFFER_OF(test->answer), is_drawn ? &picture : NULL, solver,
                                        wants_solution)
                        : DLX_NO_MEMORY;
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
    return status;
}

static bool needs_an_option(const struct problem *problem) {
    for (uint32_t item = 0; item < problem->primary_count; item++)
        if (problem->least[item])
            return true;
    return false;
}

dlx_status make_cover_case(struct test_case *test, const void *any_problem,
                           const struct rules *rules, struct watcher *watcher) {
    (void)watcher; /* every problem is solved at once */
    const struct problem *problem = any_problem;
    const uint32_t options = problem->option_count, items = problem->item_count;
    if (!options || !needs_an_option(problem))
        return DLX_BAD_INPUT;
    *test = (struct test_case){.size = options + items,
                               .difficulty = problem->tests_speed ? items : 0,
                               .has_other_answers = rules->wants_solution};
    memcpy(test->recipe, problem, sizeof *problem);
    snprintf(test->contents, sizeof test->contents, "%u option%s and %u item%s", options,
             options == 1 ? "" : "s", items, items == 1 ? "" : "s");
    const dlx_status status = solve(test, problem, rules->wants_solution);
    test->file_length = write_file(BUFFER_OF(test->file), problem, rules->as_matrix);
    return status;
}
