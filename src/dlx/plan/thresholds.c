#include "dlx/engines/engine.h"

struct thresholds dlx_default_thresholds(void) {
    return (struct thresholds){
        /* Most of fillit's questions end within this, which is what setting up the tiling engine
         * costs. */
        .easy_nodes = 128,
        /* The other engines start by copying the matrix, which must be a small part of the time. */
        .work_before_race = 1000000,
        .work_per_entry_before_race = 60,
        .hard_to_worth_racing = 20,
        /* By then, starting every method again costs about a tenth of the time. */
        .hard_to_very_hard = 20,
        /* A few milliseconds, which is enough for the colours of a graph of hundreds of vertices.
         */
        .work_on_symmetry = 5000000,
        /* That much work would not find a single automorphism of this. */
        .entries_of_a_large_matrix = 25000,
        /* It cannot be interrupted. */
        .most_work_on_symmetry = 300000000,
        /* With more, the parts would be more even, but each subtree has the cost of a question. */
        .subtrees_per_part = 32,
        /* The threads of the fill engine then end together, and its guess at the work is good. */
        .tasks_to_fill = 256,
        /* With fewer, the memo and the sweep do as well. */
        .least_duplicates = 16,
        /* The clauses engine keeps a clause for each solution that it counts. */
        .longest_short_count = 1000,
        /* A turn is an eighth of the work so far, within these limits. The least is a few dozen
         * nodes; in a race it must also repay refilling the cache; and the greatest is short enough
         * for a time limit or a progress line. */
        .least_turn = 4000,
        .least_race_turn = 200000,
        .greatest_turn = 12000000,
        /* Side by side, the others stop within this much work of a win. */
        .race_step = 500000,
        /* These were found by trial. An engine's first guesses at the work left are often far off.
         */
        .shares = {.ahead = 3,
                   .behind = 3.0 / 40,
                   .behind_at_first = 3.0 / 8,
                   .work_for_a_guess = 4000000,
                   .excess_of_guesses = 4,
                   .by_done = {10, 1.5, 0.7, 0.25},
                   .by_done_beside_promise = 3,
                   .by_promise = {[PROMISE_UNKNOWN] = 1, [PROMISE_POOR] = 0.3, [PROMISE_GOOD] = 5},
                   .last_winner = 4,
                   .leader = 10,
                   .well_under_way = 1.0 / 32,
                   .probes = 1.0 / 32,
                   .probes_if_trapped = 1.0 / 6,
                   .probes_of_trapped_list = 4},

        /* For this long the memo is assumed to pay well, so that it has a chance to. */
        .memo_trial_nodes = 8192,
        /* A look-up costs a few nodes. If it seldom hits, that must stay near 1% of the time. */
        .small_if_memo_pays = 12,
        .small_otherwise = 512,
        /* Twice easy_nodes, so that the tiling engine has the first claim. */
        .nodes_before_bits = 256,
        /* Fewer fit in a set of two words, which is quicker than a list of them. */
        .least_options_for_words = 129,
        /* The bits engine has no memo but is several times faster, so it gets the subtrees that the
         * memo would shrink by less than that. Above the last size it gains no more. */
        .handed_if_memo_pays_well = 48,
        .handed_if_memo_pays = 1024,
        .handed_otherwise = 32768,
        /* A subtree this many times over the line was misjudged. Its work is lost, so seldom. */
        .subtree_patience = 64,
        /* Finding its place again after a pause costs the bits engine up to a tenth of this. */
        .least_subtree_turn = 500000,
        /* Another try at a size where it was the slower then costs about 1% of the time. */
        .subtrees_kept_in_a_row = 200,
        /* Listing 2,048 options, only to find that there are more. */
        .work_of_declining = 10000,
        /* Each component gets a solver of its own, which costs about as much as 500 nodes. */
        .least_nodes_for_components = 20000,
        /* Enough to find components a few choices below the root; later tries get 2% of the time.
         */
        .free_component_searches = 8,
        .work_per_component_work = 50,
        /* Starting threads, and copying the links for one, costs about a tenth of this. */
        .work_before_threads = 1500000,
        .work_per_entry_before_threads = 30,
        /* An idle thread waits about this long for branches, and each step takes a lock. */
        .thread_step = 100000,
        /* The bits engine's fixed arrays and its first sets. */
        .least_worker_bytes = 2 << 20,
        /* Since the last solution. A probe takes about half of this to set up and run. */
        .work_before_probes = 2000000,
        /* Enough for the few that say "yes" before the next "no". */
        .probe_reward = 8,
        /* Where solutions are more common, the dead ends are too few to be a guide. */
        .nodes_per_solution_to_adapt = 40,
        /* A block costs about as much as one of its branches. */
        .least_list_for_blocks = 64,
        .least_branches_in_block = 4,
        .blocks_in_a_block = 8,

        /* Going down from the root again then takes about a tenth of the time. */
        .failures_per_restart = 100,
        .conflicts_per_restart = 100,
        /* More clauses than this slow each step by more than they save. It grows with time. */
        .conflicts_before_forgetting = 2000,

        /* Most of fillit's questions are answered sooner, and learning costs as much again. */
        .tiling_nodes_before_learning = 400,
        /* Learning then takes about a twentieth of the time. */
        .tiling_nodes_before_relearning = 4000,
        /* Starting threads costs about as much as this many nodes. */
        .tiling_nodes_before_threads = 3072,
        /* Cutting a question in halves, with the further learning, costs about as much. */
        .tiling_nodes_before_halves = 1000,
        /* A short search is fastest with a table that stays in the cache. */
        .tiling_nodes_before_small_failures = 300000,
        .tiling_failure_divisor = 1,
    };
}
