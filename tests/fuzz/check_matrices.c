/* The promises about a matrix: its solutions cover it, and its dumps are clean and read back. */
#include "fuzz/harness.h"

#include "base/array.h"
#include "view/answers/solutions.h"
#include "view/dump/dump.h"
#include "view/escape.h"

#include <stdlib.h>
#include <string.h>

/* Past these the dumps take too long to be worth a run. */
enum { MOST_ENTRIES = 1500, MOST_CELLS = 2000 };

static void check_utf8(struct span text) {
    for (size_t length; text.length; text = (struct span){text.at + length, text.length - length}) {
        length = dlx_span_character(text);
        REQUIRE(length > 0);
    }
}

/* A name cannot end its string early, nor the script that holds it. */
static void check_json(struct span text) {
    check_utf8(text);
    bool in_string = false;
    for (size_t k = 0; k < text.length; k++) {
        const char byte = text.at[k];
        REQUIRE(in_string ? byte != '\n' && byte != '<'
                          : strchr("\"{}[],:\n-.0123456789truefalsn", byte) != NULL);
        in_string ^= byte == '"';
        if (byte == '\\') {
            k++;
            REQUIRE(text.at[k] == '"' || text.at[k] == '\\' || text.at[k] == 'u');
        }
    }
    REQUIRE(!in_string);
}

/* A name cannot start a tag or an entity. */
static void check_xml(struct span text) {
    check_utf8(text);
    bool in_tag = false;
    for (size_t k = 0; k < text.length; k++) {
        REQUIRE(text.at[k] != '&' || text.at[k + 1] == '#');
        REQUIRE(text.at[k] != (in_tag ? '<' : '>'));
        in_tag ^= text.at[k] == '<' || text.at[k] == '>';
    }
    REQUIRE(!in_tag);
}

static void check_no_formula(struct span text) {
    bool in_quotes = false;
    for (size_t k = 0; k < text.length; k++) {
        in_quotes ^= text.at[k] == '"';
        if (!in_quotes && (text.at[k] == ',' || text.at[k] == '\n')) {
            const char first = text.at[k + 1 + (text.at[k + 1] == '"')];
            const bool is_negative_cost =
                first == '-' && text.at[k + 2 + strspn(text.at + k + 2, "0123456789")] == '\n';
            REQUIRE(!first || !strchr("=+-@", first) || is_negative_cost);
        }
    }
}

/* The header tells the truth, and no name has got out of its comment. */
static void check_cnf(const char *text) {
    while (*text == 'c')
        text = strchr(text, '\n') + 1;
    REQUIRE(strncmp(text, "p cnf ", strlen("p cnf ")) == 0);
    char *rest;
    const long variables = strtol(text + strlen("p cnf "), &rest, 10);
    long clauses = strtol(rest, &rest, 10);
    while (rest[1]) {
        const char *start = rest;
        const long literal = strtol(start, &rest, 10);
        REQUIRE(rest > start && labs(literal) <= variables);
        clauses -= literal == 0;
    }
    REQUIRE(clauses == 0);
}

/* A word with control characters comes back with them spelled out. */
static bool is_same_word(const char *word, const char *copy) {
    if (!word || !copy || strcmp(word, copy) == 0)
        return !word == !copy;
    struct capture spelled;
    put_plain(capture_begin(&spelled), word);
    const bool same = dlx_span_is(capture_end(&spelled), copy);
    free(spelled.bytes);
    return same;
}

/* A label may lose the spaces at its ends. */
static bool is_same_label(const char *label, const char *copy) {
    return !dlx_span_is(dlx_span_trim(dlx_span_of(label)), label) || is_same_word(label, copy);
}

static void keep_fault(void *user, const dlx_diagnostic *diagnostic) {
    dlx_fault_at(user, diagnostic->line, diagnostic->column, "%s", diagnostic->message);
}

static void check_reads_back(const dlx_matrix *matrix, struct span text, dlx_format format) {
    dlx_matrix *copy;
    REQUIRE(dlx_read(text.at, text.length, format, NULL, NULL, &copy) == DLX_OK);
    REQUIRE(dlx_item_count(copy) == dlx_item_count(matrix));
    REQUIRE(dlx_primary_count(copy) == dlx_primary_count(matrix));
    REQUIRE(dlx_option_count(copy) == dlx_option_count(matrix));
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        const bool has_name = is_same_word(dlx_item_name(matrix, item), dlx_item_name(copy, item));
        const bool has_label =
            is_same_label(dlx_item_label(matrix, item), dlx_item_label(copy, item));
        /* A CSV has room for only one of the two. */
        REQUIRE(format == DLX_FORMAT_MATRIX ? has_name || has_label : has_name && has_label);
        REQUIRE(dlx_item_min(copy, item) == dlx_item_min(matrix, item));
        REQUIRE(dlx_item_max(copy, item) == dlx_item_max(matrix, item));
    }
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        const uint32_t size = dlx_option_size(matrix, option);
        REQUIRE(dlx_option_size(copy, option) == size);
        REQUIRE(dlx_option_cost(copy, option) == dlx_option_cost(matrix, option));
        const char *label = dlx_option_label(matrix, option);
        if (label && format == DLX_FORMAT_MATRIX)
            REQUIRE(is_same_label(label, dlx_option_label(copy, option)));
        for (uint32_t k = 0; k < size; k++) {
            /* Only a CSV may reorder an option, into the order of its columns. */
            uint32_t place = format == DLX_FORMAT_MATRIX ? 0 : k;
            while (place < size &&
                   dlx_option_item(copy, option, place) != dlx_option_item(matrix, option, k))
                place++;
            REQUIRE(place < size);
            REQUIRE(is_same_word(dlx_option_colour(matrix, option, k),
                                 dlx_option_colour(copy, option, place)));
        }
    }
    dlx_matrix_free(copy);
}

void check_dumps(const struct subject *subject) {
    const dlx_matrix *matrix = subject->matrix;
    if (matrix_entries(matrix) > MOST_ENTRIES)
        return;
    const bool is_small = dlx_item_count(matrix) * dlx_option_count(matrix) <= MOST_CELLS;
    for (enum dump_format format = DUMP_DLX; format <= DUMP_LP; format++) {
        if (!is_small && format != DUMP_DLX && format != DUMP_JSON)
            continue;
        struct capture dump;
        REQUIRE(write_dump(capture_begin(&dump), subject, format, (struct selection){0}) == DLX_OK);
        const struct span text = capture_end(&dump);
        /* A line of items alone could be taken for lists in brackets. */
        if (format == DUMP_DLX)
            check_reads_back(matrix, text,
                             dlx_option_count(matrix) ? DLX_FORMAT_AUTO : DLX_FORMAT_DLX);
        if (format == DUMP_CSV) {
            check_no_formula(text);
            check_reads_back(matrix, text, DLX_FORMAT_MATRIX);
        }
        if (format == DUMP_CNF)
            check_cnf(text.at);
        if (format == DUMP_JSON)
            check_json(text);
        if (format == DUMP_SVG)
            check_xml(text);
        free(dump.bytes);
    }
}

static void check_cover(const dlx_matrix *matrix, struct selection solution) {
    struct use {
        uint32_t count;
        const char *colour;
    } *uses = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *uses);
    REQUIRE(uses);
    for (uint32_t index = 0; index < solution.count; index++) {
        const uint32_t option = solution.options[index];
        REQUIRE(index == 0 || solution.options[index - 1] < option);
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            struct use *use = &uses[dlx_option_item(matrix, option, k)];
            const char *colour = dlx_option_colour(matrix, option, k);
            use->count += !colour || !use->colour || strcmp(colour, use->colour) != 0;
            use->colour = colour;
        }
    }
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        REQUIRE(uses[item].count >= dlx_item_min(matrix, item) &&
                uses[item].count <= dlx_item_max(matrix, item));
    free(uses);
}

static void check_solving(const dlx_matrix *matrix) {
    dlx_solver *solver = dlx_solver_new(matrix);
    REQUIRE(solver && dlx_set(solver, DLX_SET_NODE_LIMIT, NODE_BUDGET) == DLX_OK);
    const dlx_status status = dlx_solve(solver);
    REQUIRE(status == DLX_OK || status == DLX_NO_SOLUTION || status == DLX_STOPPED);
    if (status == DLX_OK) {
        check_cover(matrix, solution_of(solver));
        struct capture text, json;
        write_solution_as(capture_begin(&text), matrix, solution_of(solver), SHOW_ITEMS);
        capture_end(&text);
        write_solution_as(capture_begin(&json), matrix, solution_of(solver), SHOW_JSON);
        check_json(capture_end(&json));
        free(text.bytes);
        free(json.bytes);
    }
    const char *count;
    if (status != DLX_STOPPED && dlx_count(solver, &count) == DLX_OK)
        REQUIRE((strcmp(count, "0") == 0) == (status == DLX_NO_SOLUTION));
    dlx_solver_free(solver);
}

void check_matrix_text(struct span input, dlx_format format, const char *cost_column) {
    dlx_matrix *matrix;
    struct fault fault = {0};
    const dlx_status status =
        cost_column
            ? dlx_read_with_costs(input.at, input.length, cost_column, keep_fault, &fault, &matrix)
            : dlx_read(input.at, input.length, format, keep_fault, &fault, &matrix);
    if (status != DLX_OK) {
        REQUIRE(!matrix);
        check_refusal(status, &fault);
        return;
    }
    keep_names_apart(matrix);
    check_solving(matrix);
    const struct subject subject = plain_subject(matrix);
    check_dumps(&subject);
    dlx_matrix_free(matrix);
}
