#include "view/reasons/moves.h"

#include <string.h>

enum { MOST_MOVES = 60, MOST_OPTIONS = 12 }; /* that are told; the JSON has them all */
enum { SHORTEST_RUN = 8 };                   /* of moves that are told in one sentence */

/* The item on which an option clashes with those taken, or DLX_NONE. */
static uint32_t clashing_item(const struct telling *telling, uint32_t option) {
    for (uint32_t k = 0; k < dlx_option_size(telling->matrix, option); k++) {
        const uint32_t item = dlx_option_item(telling->matrix, option, k);
        const char *colour = dlx_option_colour(telling->matrix, option, k);
        const struct covering *use = &telling->coverings[item];
        if (use->count >= dlx_item_max(telling->matrix, item) &&
            !(colour && use->colour && strcmp(colour, use->colour) == 0))
            return item;
    }
    return DLX_NONE;
}

bool is_left(const struct telling *telling, uint32_t option) {
    return telling->decisions[option] == UNDECIDED && clashing_item(telling, option) == DLX_NONE;
}

static void take(struct telling *telling, uint32_t option) {
    telling->decisions[option] = TAKEN;
    for (uint32_t k = 0; k < dlx_option_size(telling->matrix, option); k++) {
        struct covering *use = &telling->coverings[dlx_option_item(telling->matrix, option, k)];
        *use = (struct covering){use->count + 1, option,
                                 dlx_option_colour(telling->matrix, option, k)};
    }
}

static bool gives_a_colour(const dlx_matrix *matrix, uint32_t option, uint32_t item) {
    uint32_t k = 0;
    while (dlx_option_item(matrix, option, k) != item)
        k++;
    return dlx_option_colour(matrix, option, k) != NULL;
}

static bool is_lost(const struct telling *telling, uint32_t option) {
    return telling->decisions[option] != TAKEN && !is_left(telling, option);
}

static uint32_t count_lost(const struct telling *telling, struct uses uses) {
    uint32_t lost = 0;
    for (uint32_t k = 0; k < uses.count; k++)
        lost += is_lost(telling, uses.at[k].option);
    return lost;
}

/* The rest of a sentence about an option that is ruled out. */
static void add_why_lost(struct telling *telling, uint32_t option) {
    struct paragraph *text = &telling->text;
    if (telling->decisions[option] == FORBIDDEN) {
        add_words(text, " is forbidden.");
        return;
    }
    const uint32_t item = clashing_item(telling, option);
    const struct covering *use = &telling->coverings[item];
    if (dlx_item_max(telling->matrix, item) > 1) {
        add_words(text, " needs ");
        add_item(text, item);
        add_words(text, ", which has its %u options already.", use->count);
        return;
    }
    const bool colours = use->colour && gives_a_colour(telling->matrix, option, item);
    add_words(text, " and ");
    add_option(text, use->option, false);
    add_words(text, "%s", colours ? " give different colours to " : " both need ");
    add_item(text, item);
    add_words(text, ".");
}

static void tell_lost_options(struct telling *telling, struct uses uses, uint32_t lost) {
    struct paragraph *text = &telling->text;
    for (uint32_t k = 0, told = 0; k < uses.count && told < MOST_OPTIONS; k++) {
        const uint32_t option = uses.at[k].option;
        if (!is_lost(telling, option))
            continue;
        begin_paragraph(text, 4);
        add_option(text, option, true);
        add_why_lost(telling, option);
        if (++told == MOST_OPTIONS && lost > told)
            add_words(text, " So it goes for %u more.", lost - told);
        end_paragraph(text);
    }
}

/* The shorter form: only the items on which they clash with the options taken. */
static void add_lost_options(struct telling *telling, struct uses uses, uint32_t lost) {
    uint32_t forbidden = 0;
    for (uint32_t k = 0; k < uses.count; k++) {
        const uint32_t option = uses.at[k].option;
        if (telling->decisions[option] == FORBIDDEN)
            forbidden++;
        else if (is_lost(telling, option))
            telling->marked[clashing_item(telling, option)] = true;
    }
    if (lost == 1)
        add_words(&telling->text, " The other %s", forbidden ? "is forbidden" : "clashes on ");
    else
        add_words(&telling->text, " The other %u %s%s%s", lost, forbidden ? "are forbidden" : "",
                  forbidden && forbidden < lost ? " or " : "", forbidden < lost ? "clash on " : "");
    add_items(&telling->text, telling->marked);
    add_words(&telling->text, ".");
}

static void tell_move(struct telling *telling, uint32_t number) {
    struct paragraph *text = &telling->text;
    const uint32_t item = telling->reason->move_items[number];
    const struct uses uses = uses_of_item(&telling->columns, item);
    const uint32_t lost = count_lost(telling, uses), possible = uses.count - lost;
    begin_paragraph(text, 2);
    text->indent = 3;
    add_words(text, "%u. Take ", number + 1);
    add_option(text, telling->reason->moves.at[number], true);
    add_words(text, "%s",
              possible > 1 ? ", since "
              : lost       ? ", the last of "
                           : ", the only option of ");
    add_item(text, item);
    if (possible > 1)
        add_words(text, " needs %u options and has only %u%s", possible, possible,
                  lost ? " left" : "");
    add_words(text, ".");
    if (lost)
        add_lost_options(telling, uses, lost);
    end_paragraph(text);
}

/* How many moves, from `first` on, each take the one option that their item ever had. */
static uint32_t count_given(const struct telling *telling, uint32_t first) {
    const dlx_reason *reason = telling->reason;
    uint32_t end = first;
    while (end < reason->moves.count &&
           uses_of_item(&telling->columns, reason->move_items[end]).count == 1)
        end++;
    return end - first;
}

static void tell_given(struct telling *telling, uint32_t first, uint32_t count) {
    struct paragraph *text = &telling->text;
    for (uint32_t k = first; k < first + count; k++)
        telling->marked[telling->reason->move_items[k]] = true;
    begin_paragraph(text, 2);
    text->indent = 3;
    add_words(text, "%u-%u. Take the only option of each of ", first + 1, first + count);
    add_items(text, telling->marked);
    add_words(text, ".");
    end_paragraph(text);
}

static void tell_chain(struct telling *telling) {
    const dlx_list moves = telling->reason->moves;
    for (uint32_t k = 0, told = 0; k < moves.count; told++) {
        const uint32_t given = count_given(telling, k), count = given < SHORTEST_RUN ? 1 : given;
        if (told < MOST_MOVES && count > 1)
            tell_given(telling, k, count);
        else if (told < MOST_MOVES)
            tell_move(telling, k);
        else if (told == MOST_MOVES)
            fprintf(telling->text.out, "  ... and so on, up to move %u.\n", moves.count);
        for (const uint32_t end = k + count; k < end; k++)
            take(telling, moves.at[k]);
    }
}

static void tell_too_few(struct telling *telling) {
    struct paragraph *text = &telling->text;
    const uint32_t item = telling->reason->items.at[0], min = dlx_item_min(telling->matrix, item);
    const struct uses uses = uses_of_item(&telling->columns, item);
    const uint32_t lost = count_lost(telling, uses), count = uses.count;
    begin_paragraph(text, 2);
    add_words(text, "%s", lost ? "Now " : "");
    add_item(text, item);
    if (!count)
        add_words(text, " must be covered, but it is in no option.");
    else if (!lost)
        add_words(text, " needs %u options, but it is in only %u.", min, count);
    else if (lost == count)
        add_words(text, " has no option left:");
    else
        add_words(text, " needs %u options, but only %u of its %u can be taken:", min, count - lost,
                  count);
    end_paragraph(text);
    tell_lost_options(telling, uses, lost);
}

static void tell_assumptions(struct telling *telling, const char *verb, dlx_list options) {
    struct paragraph *text = &telling->text;
    if (!options.count)
        return;
    const uint32_t told = options.count < MOST_MOVES ? options.count : MOST_MOVES;
    begin_paragraph(text, 2);
    add_words(text, "To blame: %s ", verb);
    for (uint32_t k = 0; k < told; k++) {
        add_separator(text, k, options.count);
        add_option(text, options.at[k], true);
    }
    if (told < options.count)
        add_words(text, " and %u more", options.count - told);
    add_words(text, ".");
    end_paragraph(text);
}

void tell_moves(struct telling *telling) {
    const dlx_reason *reason = telling->reason;
    struct paragraph *text = &telling->text;
    const bool clashes = reason->kind == DLX_REASON_CLASH;
    tell_assumptions(telling, "forbidding", reason->forbidden);
    tell_assumptions(telling, "forcing", reason->forced);
    for (uint32_t k = 0; k < reason->forbidden.count; k++)
        telling->decisions[reason->forbidden.at[k]] = FORBIDDEN;
    for (uint32_t k = 0; k + clashes < reason->forced.count; k++)
        take(telling, reason->forced.at[k]);
    tell_chain(telling);
    if (reason->kind == DLX_REASON_TOO_FEW)
        tell_too_few(telling);
    if (clashes) {
        begin_paragraph(text, 2);
        add_words(text, "But ");
        add_option(text, reason->forced.at[reason->forced.count - 1], false);
        add_why_lost(telling, reason->forced.at[reason->forced.count - 1]);
        end_paragraph(text);
    }
}
