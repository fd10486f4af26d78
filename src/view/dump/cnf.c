/* The problem as a DIMACS CNF formula. Variable k is true if the k-th option is chosen. Those fix
 * every later variable, so the formula has as many models as the problem has solutions. */
#include "base/array.h"
#include "view/columns.h"
#include "view/dump/formats.h"

#include <inttypes.h>
#include <stdlib.h>

/* As literals. Each is the other's negation. */
enum { ALWAYS = INT32_MAX, NEVER = -ALWAYS };

/* Up to here, a clause for each pair takes no more room than a counter. */
enum { MOST_PAIRWISE = 6 };

struct formula {
    FILE *out; /* NULL in the first pass, which only counts for the header */
    int32_t variables;
    uint64_t clauses;
    int32_t *literals, *counter; /* each has room for the longest column, and two more */
};

static void add_clause(struct formula *formula, const int32_t *literals, uint32_t count) {
    for (uint32_t k = 0; k < count; k++)
        if (literals[k] == ALWAYS)
            return;
    formula->clauses++;
    if (!formula->out)
        return;
    for (uint32_t k = 0; k < count; k++)
        if (literals[k] != NEVER)
            fprintf(formula->out, "%" PRId32 " ", literals[k]);
    fputs("0\n", formula->out);
}

static void add_any_of(struct formula *formula, int32_t first, int32_t second, int32_t third) {
    add_clause(formula, (const int32_t[]){first, second, third}, 3);
}

/* How far a counter has to count: 0 if plain clauses will do. */
static uint32_t counter_height(uint32_t count, uint32_t min, uint32_t max) {
    if (min >= count)
        return 0;
    if (max >= count || (max == 1 && count <= MOST_PAIRWISE))
        return min > 1 ? min : 0;
    return max;
}

/* A sequential counter: after each literal, at_least[j] is true if j or more have been true. */
static void add_counter(struct formula *formula, uint32_t count, uint32_t min, uint32_t max) {
    const uint32_t height = counter_height(count, min, max);
    int32_t *at_least = formula->counter;
    for (uint32_t j = 0; j <= height; j++)
        at_least[j] = j ? NEVER : ALWAYS;
    for (uint32_t k = 0; k < count; k++) {
        const int32_t literal = formula->literals[k];
        if (max < count)
            add_any_of(formula, -literal, -at_least[max], NEVER);
        for (uint32_t j = k < height ? k + 1 : height; j > 0; j--) {
            const int32_t already = at_least[j], one_short = at_least[j - 1];
            const int32_t now = at_least[j] = ++formula->variables;
            add_any_of(formula, now, -already, NEVER);
            add_any_of(formula, now, -one_short, -literal);
            add_any_of(formula, -now, already, literal);
            add_any_of(formula, -now, one_short, NEVER);
        }
    }
    if (min > 1)
        add_any_of(formula, at_least[min], NEVER, NEVER);
}

/* From min to max of the first `count` of formula->literals are true. */
static void add_bounds(struct formula *formula, uint32_t count, uint32_t min, uint32_t max) {
    const int32_t *literals = formula->literals;
    if (min > count) {
        add_clause(formula, literals, 0);
        return;
    }
    if (min == count) {
        for (uint32_t k = 0; k < count; k++)
            add_clause(formula, &literals[k], 1);
        return;
    }
    if (min == 1)
        add_clause(formula, literals, count);
    if (counter_height(count, min, max))
        add_counter(formula, count, min, max);
    else if (max == 1)
        for (uint32_t first = 0; first < count; first++)
            for (uint32_t second = first + 1; second < count; second++)
                add_any_of(formula, -literals[first], -literals[second], NEVER);
}

static int32_t variable_of(uint32_t option) {
    return (int32_t)option + 1;
}

/* A literal that is true if any of these options is chosen. */
static int32_t any_chosen(struct formula *formula, struct uses uses) {
    if (uses.count == 1)
        return variable_of(uses.at[0].option);
    const int32_t any = ++formula->variables;
    int32_t *clause = formula->counter;
    for (uint32_t k = 0; k < uses.count; k++) {
        clause[k] = variable_of(uses.at[k].option);
        add_any_of(formula, any, -clause[k], NEVER);
    }
    clause[uses.count] = -any;
    add_clause(formula, clause, uses.count + 1);
    return any;
}

static void add_all(struct formula *formula, const dlx_matrix *matrix,
                    const struct columns *columns, struct assumptions assumptions) {
    formula->variables = (int32_t)dlx_option_count(matrix);
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        uint32_t count = 0;
        for (struct uses rest = uses_of_item(columns, item); rest.count;)
            formula->literals[count++] = any_chosen(formula, take_compatible(&rest));
        add_bounds(formula, count, dlx_item_min(matrix, item), dlx_item_max(matrix, item));
    }
    for (uint32_t k = 0; k < assumptions.forced.count; k++)
        add_any_of(formula, variable_of(assumptions.forced.options[k]), NEVER, NEVER);
    for (uint32_t k = 0; k < assumptions.forbidden.count; k++)
        add_any_of(formula, -variable_of(assumptions.forbidden.options[k]), NEVER, NEVER);
}

static dlx_status make_room(struct formula *formula, const dlx_matrix *matrix,
                            const struct columns *columns) {
    size_t longest = 0;
    uint64_t counter_variables = 0;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        const uint32_t count = uses_of_item(columns, item).count;
        const uint32_t height =
            counter_height(count, dlx_item_min(matrix, item), dlx_item_max(matrix, item));
        longest = count > longest ? count : longest;
        counter_variables += height > 1 ? (uint64_t)count * height : 0;
    }
    if (counter_variables > MAX_COUNTER_VARIABLES)
        return DLX_TOO_LARGE;
    formula->literals = dlx_allocate(longest + 2, sizeof *formula->literals);
    formula->counter = dlx_allocate(longest + 2, sizeof *formula->counter);
    return formula->literals && formula->counter ? DLX_OK : DLX_NO_MEMORY;
}

dlx_status write_cnf(FILE *out, const struct dump *dump) {
    const dlx_matrix *matrix = dump->subject->matrix;
    struct columns columns;
    struct formula formula = {0};
    const dlx_status status =
        columns_make(&columns, matrix) ? make_room(&formula, matrix, &columns) : DLX_NO_MEMORY;
    if (status == DLX_OK) {
        add_all(&formula, matrix, &columns, dump->assumptions);
        fputs(
            "c An exact-cover problem. Each variable listed here is true if its option is chosen;\n"
            "c any others only count them, so each solution has exactly one model.\n",
            out);
        write_variable_comments((struct folded_line){out, .most = SIZE_MAX}, dump->subject, "c ");
        fprintf(out, "p cnf %" PRId32 " %" PRIu64 "\n", formula.variables, formula.clauses);
        formula.out = out;
        add_all(&formula, matrix, &columns, dump->assumptions);
    }
    free(formula.literals);
    free(formula.counter);
    columns_free(&columns);
    return status;
}
