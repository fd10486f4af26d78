/* What a trace says before its first step. A term is explained only if the matrix calls for it,
 * with an example from the matrix itself. */
#include "view/trace/narrate.h"

static uint32_t first_with_bounds(const dlx_matrix *matrix, bool is_range) {
    for (uint32_t item = 0; item < dlx_primary_count(matrix); item++) {
        const uint32_t min = dlx_item_min(matrix, item), max = dlx_item_max(matrix, item);
        if (is_range ? min < max : min == max && max > 1)
            return item;
    }
    return DLX_NONE;
}

static void explain_bounds(const dlx_matrix *matrix, uint32_t item, struct phrase *terms) {
    if (item == DLX_NONE)
        return;
    char buffer[24];
    const char *name = dlx_item_label(matrix, item);
    const uint32_t min = dlx_item_min(matrix, item), max = dlx_item_max(matrix, item);
    say(terms, "%s%.60s means that column %.60s needs ", bounds_prefix(matrix, item, buffer), name,
        name);
    if (min == max)
        say(terms, "exactly %u rows, not one.\n", max);
    else
        say(terms, "from %u to %u rows.\n", min, max);
}

static void explain_colours(const dlx_matrix *matrix, struct phrase *terms) {
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            const char *colour = dlx_option_colour(matrix, option, k);
            if (!colour)
                continue;
            say(terms,
                "In %.60s:%.60s, \"%.60s\" is a colour. Rows may share an optional column if they "
                "all give it the same colour.\n",
                dlx_item_label(matrix, dlx_option_item(matrix, option, k)), colour, colour);
            return;
        }
}

static void introduce_matrix(const struct trace *trace, struct introduction *words) {
    static const char *const tasks[] = {[AIM_ONE] = "Find one such choice",
                                        [AIM_FIRST] = "Find the first such choice, in file order",
                                        [AIM_ALL] = "List every such choice",
                                        [AIM_COUNT] = "Count these choices"};
    const dlx_matrix *matrix = trace->subject.matrix;
    const uint32_t several = first_with_bounds(matrix, false),
                   range = first_with_bounds(matrix, true);
    const bool has_optional = dlx_primary_count(matrix) < dlx_item_count(matrix);
    say(&words->goal, "Choose rows so that every %scolumn is used %s. %s%s.",
        has_optional ? "required " : "",
        several == DLX_NONE && range == DLX_NONE ? "exactly once" : "as often as it asks",
        tasks[trace->aim], trace->in_part ? ", in one part of the search" : "");
    say(&words->terms, "A row (or option) uses the columns (or items) in which it has a 1.\n");
    if (has_optional)
        say(&words->terms, "The primary columns are required. A secondary column is optional: at "
                           "most one chosen row may use it.\n");
    explain_colours(matrix, &words->terms);
    explain_bounds(matrix, several, &words->terms);
    explain_bounds(matrix, range, &words->terms);
    if (trace->aim == AIM_FIRST) {
        words->phases[0] = "Is there a solution?";
        words->phases[1] = "Which is first?";
    }
}

void introduce(const struct trace *trace, struct introduction *words) {
    phrase_clear(&words->goal);
    phrase_clear(&words->terms);
    words->phases[0] = words->phases[1] = NULL;
    if (trace->subject.introduce)
        trace->subject.introduce(&trace->subject, trace->aim, words);
    else
        introduce_matrix(trace, words);
    say(&words->terms,
        "To cover a column is to take it out of the matrix, with every row that uses it. To "
        "uncover it is to put them back.\n"
        "The search picks a column and guesses each of its rows in turn; with only one choice, the "
        "move is forced. At a dead end it goes back to its last guess.\n");
    if (trace->subject.tell_weighing)
        say(&words->terms,
            "To see a dead end early, it may give each cell a number, its weight, and "
            "compare the sum that can be reached with what the pieces must cover.\n");
}
