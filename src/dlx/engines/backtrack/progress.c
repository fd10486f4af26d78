/* Guessing how much of the tree is left. At each choice, from the deepest up, the branches ahead
 * are taken to be like those behind, but for two things that make a branch smaller: a larger
 * option, which leaves less to cover, and under a multiplicity a later place, which leaves fewer
 * options. */
#include "dlx/engines/backtrack/worker.h"

enum {
    LEVELS_WEIGHED = 48, /* deeper ones hardly bear on the result */
    BRANCHES_WEIGHED = 1 << 16,
    HIGHEST_POWER = 16
};

static double power(double base, uint32_t exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        result *= exponent % 2 ? base : 1;
    return result;
}

/* By what factor one more chosen entry shrinks a subtree: the slope between the two largest size
 * classes that have been seen to their end. */
static double shrinkage(const struct worker *worker) {
    const struct size_class *classes = worker->classes.at;
    size_t larger = 0;
    while (larger < worker->classes.count && !classes[larger].samples)
        larger++;
    size_t smaller = larger + 1;
    while (smaller < worker->classes.count && !classes[smaller].samples)
        smaller++;
    if (smaller >= worker->classes.count)
        return 1;
    double low = 0, high = 1;
    for (uint32_t round = 0; round < 10; round++) {
        const double middle = (low + high) / 2;
        const double predicted =
            classes[larger].nodes * power(middle, (uint32_t)(smaller - larger));
        *(predicted < classes[smaller].nodes ? &low : &high) = middle;
    }
    return high;
}

/* The size of the branches ahead, as a multiple of those behind and the current one. */
static double ahead_by_size(const struct links *links, const struct choice *choice,
                            uint32_t first_branch, double shrink) {
    double behind = 1e-200, ahead = 0;
    uint32_t node = choice->pick.item;
    for (uint32_t branch = 0; branch < choice->end; branch++) {
        node = links->nodes[node].down;
        const uint32_t size =
            node == choice->pick.item ? 0 : dlx_option_size(links->matrix, option_of(links, node));
        if (branch >= first_branch)
            *(branch < choice->next ? &behind : &ahead) += power(shrink, size);
    }
    return ahead / behind;
}

/* With n options to take, the branches from the k-th last on hold about k^n solutions. */
static double ahead_by_place(const struct choice *choice, uint32_t first_branch, uint32_t uses) {
    const double branches = choice->pick.branches;
    const double from_first = power(1 - first_branch / branches, uses);
    const double from_next = power(1 - choice->next / branches, uses);
    return (from_next - power(1 - choice->end / branches, uses)) /
           (from_first - from_next + 1e-200);
}

/* How many more options the item of a choice could get then, or 1 if it was covered at once. */
static uint32_t uses_at(const struct links *links, const struct choice *choice) {
    if (links->changes[choice->before.changes].kind == CHANGE_COVER)
        return 1;
    uint32_t uses = dlx_item_max(links->matrix, choice->pick.item);
    if (uses > HIGHEST_POWER)
        return HIGHEST_POWER;
    for (uint32_t k = 0; k < choice->before.changes && k < BRANCHES_WEIGHED; k++)
        uses -= links->changes[k].kind == CHANGE_USE && links->changes[k].at == choice->pick.item;
    return uses;
}

struct progress dlx_worker_progress(const struct worker *worker, size_t top) {
    const struct links *links = worker->search.links;
    const double shrink = shrinkage(worker);
    double saved = 0, ahead = 1; /* the current node */
    for (size_t level = worker->search.choices.count; level-- > top;) {
        const struct choice *choice = &worker->search.choices.at[level];
        const struct frame *frame = &worker->frames.at[level];
        saved += frame->nodes_saved;
        if (choice->next == frame->first_branch)
            continue;
        const double so_far = (double)(worker_nodes(worker) - frame->nodes_before) + saved + ahead;
        const uint32_t uses = level < LEVELS_WEIGHED ? uses_at(links, choice) : 1;
        const bool by_size = level < LEVELS_WEIGHED && uses == 1 &&
                             choice->end < (uint32_t)BRANCHES_WEIGHED >> level / 4;
        ahead += so_far * (by_size ? ahead_by_size(links, choice, frame->first_branch, shrink)
                                   : ahead_by_place(choice, frame->first_branch, uses));
        if (!(ahead < 1e100))
            ahead = 1e100;
    }
    const uint64_t start = top ? worker->frames.at[top].nodes_before : worker->first_node;
    return (struct progress){(double)(worker_nodes(worker) - start) + saved, ahead};
}
