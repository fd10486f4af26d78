#include "dlx/engines/clauses/formula.h"

#include "dlx/core/item_lists.h"

#include <stdlib.h>

struct pair {
    uint32_t first, second;
};

struct pairs {
    ARRAY(struct pair) memberships;  /* a variable and its constraint */
    ARRAY(struct pair) implications; /* an option and its colour's variable */
};

/* What is known of one colour on the item at hand. */
struct colour_use {
    uint32_t item; /* plus 1 */
    uint32_t holders, variable;
};

static bool add_item(struct formula *formula, const struct item_lists *lists, uint32_t item,
                     struct colour_use *uses, struct pairs *pairs) {
    EACH_HOLDER(holder, lists, item) {
        if (uses[holder->colour].item != item + 1)
            uses[holder->colour] = (struct colour_use){item + 1, 0, DLX_NONE};
        uses[holder->colour].holders++;
    }
    bool fine = true;
    EACH_HOLDER(holder, lists, item) {
        struct colour_use *use = &uses[holder->colour];
        if (!holder->colour || use->holders == 1) {
            fine &= ARRAY_PUSH(pairs->memberships, ((struct pair){holder->option, item}));
            continue;
        }
        if (use->variable == DLX_NONE) {
            use->variable = formula->variable_count++;
            fine &= ARRAY_PUSH(pairs->memberships, ((struct pair){use->variable, item}));
        }
        fine &= ARRAY_PUSH(pairs->implications, ((struct pair){holder->option, use->variable}));
    }
    return fine;
}

static bool find_pairs(struct formula *formula, const dlx_matrix *matrix, struct pairs *pairs) {
    uint32_t last_colour = 0;
    for (uint32_t k = 0; k < entry_count(matrix); k++)
        if (matrix->entries.at[k].colour > last_colour)
            last_colour = matrix->entries.at[k].colour;
    struct colour_use *uses = dlx_allocate_zeroed((size_t)last_colour + 1, sizeof *uses);
    struct item_lists lists = {0};
    bool fine = uses && dlx_item_lists_init(&lists, matrix);
    for (uint32_t item = 0; fine && item < formula->constraint_count; item++)
        fine = add_item(formula, &lists, item, uses, pairs);
    dlx_item_lists_free(&lists);
    free(uses);
    return fine;
}

enum owner { BY_FIRST, BY_SECOND };

static bool sort_into(struct lists *lists, const struct pair *pairs, size_t count, enum owner owner,
                      uint32_t owner_count) {
    lists->starts = dlx_allocate_zeroed((size_t)owner_count + 1, sizeof *lists->starts);
    lists->at = dlx_allocate(count, sizeof *lists->at);
    if (!lists->starts || !lists->at)
        return false;
    for (size_t k = 0; k < count; k++)
        lists->starts[owner == BY_FIRST ? pairs[k].first : pairs[k].second]++;
    for (uint32_t k = 0; k < owner_count; k++)
        lists->starts[k + 1] += lists->starts[k];
    for (size_t k = count; k-- > 0;)
        if (owner == BY_FIRST)
            lists->at[--lists->starts[pairs[k].first]] = pairs[k].second;
        else
            lists->at[--lists->starts[pairs[k].second]] = pairs[k].first;
    return true;
}

static bool sort_pairs(struct formula *formula, const dlx_matrix *matrix, struct pairs *pairs) {
    const uint32_t variables = formula->variable_count;
    struct pair *memberships = pairs->memberships.at;
    const struct pair *implications = pairs->implications.at;
    const size_t count = pairs->memberships.count, implied = pairs->implications.count;
    if (!sort_into(&formula->members, memberships, count, BY_SECOND, formula->constraint_count) ||
        !sort_into(&formula->constraints, memberships, count, BY_FIRST, variables) ||
        !sort_into(&formula->implied, implications, implied, BY_FIRST, variables) ||
        !sort_into(&formula->implying, implications, implied, BY_SECOND, variables))
        return false;
    size_t needy = 0;
    for (size_t k = 0; k < count; k++)
        if (dlx_item_min(matrix, memberships[k].second) > 0)
            memberships[needy++] = memberships[k];
    return sort_into(&formula->needy, memberships, needy, BY_FIRST, variables);
}

bool dlx_formula_init(struct formula *formula, const dlx_matrix *matrix) {
    *formula = (struct formula){.option_count = dlx_option_count(matrix),
                                .variable_count = dlx_option_count(matrix),
                                .primary_count = matrix->primary_count,
                                .constraint_count = dlx_item_count(matrix)};
    struct pairs pairs = {0};
    const bool fine = find_pairs(formula, matrix, &pairs) && sort_pairs(formula, matrix, &pairs);
    free(pairs.memberships.at);
    free(pairs.implications.at);
    return fine;
}

void dlx_formula_free(struct formula *formula) {
    const struct lists all[] = {formula->members, formula->constraints, formula->needy,
                                formula->implied, formula->implying};
    for (size_t k = 0; k < LENGTH_OF(all); k++) {
        free(all[k].starts);
        free(all[k].at);
    }
    *formula = (struct formula){0};
}
