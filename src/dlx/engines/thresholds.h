/* The numbers that decide when a search moves from one method to another. None can change an
 * answer. They are a setting, not constants, so that tests can make every move happen on a problem
 * small enough for brute force. thresholds.c has their values and reasons. */
#ifndef DLX_ENGINES_THRESHOLDS_H
#define DLX_ENGINES_THRESHOLDS_H

#include <stdint.h>

/* Of the work in a race. */
struct shares {
    double ahead, behind, behind_at_first; /* in a count, by the guess at the work left */
    uint64_t work_for_a_guess;
    double excess_of_guesses; /* the factor by which they are typically too high */
    /* Otherwise a method has a share of its own, which these multiply. */
    double by_done[4];             /* above 1e-2, above 1e-4, above 1e-6, and below */
    double by_done_beside_promise; /* its limit while another method shows promise */
    double by_promise[3], last_winner;
    double leader;         /* against all the others together; its square once the leader */
    double well_under_way; /* has done this share of its work */
    double probes, probes_if_trapped, probes_of_trapped_list; /* against the links' own work */
};

struct thresholds {
    /* Dispatch. Work is in engine.h's units. */
    uint64_t easy_nodes;
    uint64_t work_before_race, work_per_entry_before_race;
    uint64_t hard_to_worth_racing, hard_to_very_hard; /* factors */
    uint64_t work_on_symmetry, most_work_on_symmetry, entries_of_a_large_matrix;
    uint64_t longest_short_count, subtrees_per_part, tasks_to_fill, least_duplicates;
    uint64_t least_turn, least_race_turn, greatest_turn, race_step;
    struct shares shares;

    /* The links engine. Sizes of subtrees are in nodes. */
    uint64_t memo_trial_nodes;
    uint64_t small_if_memo_pays, small_otherwise; /* searched without the memo */
    uint64_t nodes_before_bits, least_options_for_words;
    uint64_t handed_if_memo_pays_well, handed_if_memo_pays, handed_otherwise;
    uint64_t subtree_patience, least_subtree_turn, subtrees_kept_in_a_row, work_of_declining;
    uint64_t least_nodes_for_components, free_component_searches, work_per_component_work;
    uint64_t work_before_threads, work_per_entry_before_threads, thread_step, least_worker_bytes;
    uint64_t work_before_probes, probe_reward;
    uint64_t nodes_per_solution_to_adapt;
    uint64_t least_list_for_blocks, least_branches_in_block, blocks_in_a_block;

    /* The engines that restart. */
    uint64_t failures_per_restart, conflicts_per_restart, conflicts_before_forgetting;

    /* The tiling engine, in nodes. */
    uint64_t tiling_nodes_before_learning;   /* for the whole question */
    uint64_t tiling_nodes_before_relearning; /* for one subtree */
    uint64_t tiling_nodes_before_threads;
    uint64_t tiling_nodes_before_halves;
    uint64_t tiling_nodes_before_small_failures; /* until then, only large ones are remembered */
    uint64_t tiling_failure_divisor; /* shrinks "large", "small" and the slices of its race */
};

struct thresholds dlx_default_thresholds(void);

#endif
