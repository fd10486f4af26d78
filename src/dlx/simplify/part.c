#include "dlx/simplify/part.h"

#include "base/bit_words.h"

enum { MOST_PARTS_EVENED_OUT = 4096, WORK_PER_NODE = 100 };

static bool is_hopeless(void *context) {
    struct cut *cut = context;
    dlx_event cause;
    return !dlx_weigh(cut->weighings, cut->links, cut->scratch, &cut->balance, &cause);
}

static bool may_stay_empty(void *context, uint32_t item) {
    const struct cut *cut = context;
    return dlx_may_stay_empty(cut->weighings, &cut->balance, item);
}

static enum shortcut note_choice(void *context) {
    struct cut *cut = context;
    cut->paths.count = cut->search.choices.count;
    cut->path.moves = cut->moves.count;
    cut->out_of_memory |= !ARRAY_PUSH(cut->paths, cut->path);
    return cut->out_of_memory ? SHORTCUT_UNFINISHED : SHORTCUT_NONE;
}

/* Each round of the deal starts at a random part, so that no pattern in the tree can favour one.
 * The forced moves on the path follow from the others, so a case can do without them. */
static void add_case_if_owned(struct cut *cut) {
    const uint64_t number = cut->dealt++, first = hash_step(hash_step(1, number / cut->parts), 0);
    if ((first % cut->parts + number) % cut->parts != cut->part)
        return;
    for (size_t k = cut->moves_kept; k < cut->moves.count; k++)
        cut->out_of_memory |= !ARRAY_PUSH(cut->cases->moves, cut->moves.at[k]);
    cut->out_of_memory |= !end_case(cut->cases, cut->moves_kept, NULL);
    cut->moves_kept = cut->moves.count;
}

/* A branch takes its option, if it has one, and none of those before it. An option that settles the
 * item rules those out by itself. */
static bool add_moves(struct cut *cut, const struct choice *choice, struct path *above) {
    const struct links *links = cut->links;
    const uint32_t item = choice->pick.item;
    const bool settles = links->columns[item].settled;
    bool fine = true;
    cut->moves.count = above->moves;
    cut->moves_kept = cut->moves_kept < above->moves ? cut->moves_kept : above->moves;
    if (choice->node == item) {
        for (uint32_t node = links->nodes[item].down; settles && node != item;
             node = links->nodes[node].down)
            fine &= ARRAY_PUSH(cut->moves, ((struct move){option_of(links, node), false}));
    }
    if (!settles && choice->next > 1) {
        cut->moves.at[above->moves].forces = false; /* that of the branch before */
        above->moves++;
        cut->moves.count++;
    }
    return fine && (choice->node == item ||
                    ARRAY_PUSH(cut->moves, ((struct move){option_of(links, choice->node), true})));
}

static bool wants_branch(void *context) {
    struct cut *cut = context;
    const size_t level = cut->search.choices.count - 1;
    const struct choice *choice = &cut->search.choices.at[level];
    struct path *above = &cut->paths.at[level];
    if (cut->out_of_memory || !add_moves(cut, choice, above)) {
        cut->out_of_memory = true;
        return false;
    }
    cut->path.bits = above->bits + 32 - (uint32_t)__builtin_clz(choice->pick.branches - 1);
    if (cut->path.bits < cut->bits)
        return true;
    cut->subtrees++;
    add_case_if_owned(cut);
    return false;
}

/* Where most branches die at once, the cut goes down faster. */
static void walk_deeper(struct cut *cut) {
    const bool growing = cut->subtrees > cut->previous_subtrees + cut->previous_subtrees / 8;
    cut->step = growing || !cut->step ? 2 : cut->step + 1 + cut->step / 4;
    cut->bits += cut->step;
    cut->previous_subtrees = cut->subtrees;
    cut->subtrees = cut->dealt = cut->moves.count = cut->moves_kept = 0;
    cut->path = (struct path){0};
    free_cases(cut->cases);
    dlx_search_begin(&cut->search);
}

static bool begin(struct cut *cut) {
    const bool weighs = cut->weighings->all.count > 0;
    cut->scratch = dlx_allocate(cut->weighings->weighted.count, sizeof *cut->scratch);
    cut->root = cut->links->now;
    cut->search = (struct search){.links = cut->links,
                                  .rule = cut->rule,
                                  .hooks = {.is_hopeless = weighs ? is_hopeless : NULL,
                                            .may_stay_empty = weighs ? may_stay_empty : NULL,
                                            .try_shortcut = note_choice,
                                            .wants_branch = wants_branch,
                                            .context = cut}};
    walk_deeper(cut);
    return cut->scratch != NULL;
}

enum search_result dlx_cut_run(struct cut *cut, uint64_t work, uint64_t *spent,
                               struct statistics *statistics) {
    const uint64_t parts = cut->parts < MOST_PARTS_EVENED_OUT ? cut->parts : MOST_PARTS_EVENED_OUT;
    const uint64_t limit = *spent + work, per_option = dlx_work_per_option(cut->links->matrix);
    if (!cut->bits && !begin(cut))
        return SEARCH_NO_MEMORY;
    cut->search.statistics = statistics;
    while (*spent < limit) {
        const uint64_t hidden = cut->links->options_hidden;
        const enum search_result result = dlx_search_run(&cut->search, 1);
        *spent += WORK_PER_NODE + (cut->links->options_hidden - hidden) * per_option;
        if (result == SEARCH_SOLUTION)
            add_case_if_owned(cut);
        if (result == SEARCH_NO_MEMORY || cut->out_of_memory)
            return SEARCH_NO_MEMORY;
        if (result != SEARCH_EXHAUSTED)
            continue;
        dlx_links_undo(cut->links, cut->root);
        if (cut->subtrees == 0 || cut->subtrees >= parts * cut->subtrees_per_part)
            return SEARCH_EXHAUSTED;
        walk_deeper(cut);
    }
    return SEARCH_PAUSED;
}

void dlx_cut_free(struct cut *cut) {
    free(cut->search.choices.at);
    free(cut->scratch);
    free(cut->paths.at);
    free(cut->moves.at);
    *cut = (struct cut){0};
}
