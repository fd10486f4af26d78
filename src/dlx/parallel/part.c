/* Cutting the tree into parts that separate machines can search without talking to each other.
 *
 * Every part walks the same top of the tree. Each subtree that hangs below the cut, and each
 * solution above it, belongs to the part that a hash of its path names. With about a thousand
 * subtrees to a part, their sizes even out. */
#include "dlx/links/search.h"

#include "base/bit_words.h"

struct address dlx_branch_address(const struct choice *choice, uint32_t branch) {
    const uint32_t bits = 32 - (uint32_t)__builtin_clz(choice->pick.branches - 1);
    return (struct address){hash_step(choice->address.hash + 1, branch),
                            choice->address.bits + bits};
}

bool dlx_part_owns(struct search *search, struct address address) {
    if (search->census) {
        *search->census += address.bits >= search->cut_bits;
        return false;
    }
    return hash_step(address.hash, 0) % search->settings->parts == search->settings->part;
}

dlx_status dlx_part_find_cut(struct search *search) {
    const uint64_t parts = search->settings->parts;
    const uint64_t wanted = parts <= 4096 ? parts * 1024 : UINT64_C(4096) * 1024;
    uint64_t subtrees = 0;
    dlx_status status = DLX_NO_SOLUTION;
    search->cut_bits = 0;
    search->census = &subtrees;
    for (uint32_t step = 2; parts > 1 && status == DLX_NO_SOLUTION;) {
        const uint64_t previous = subtrees;
        subtrees = 0;
        search->cut_bits += step;
        dlx_search_begin(search, GOAL_COUNT);
        status = dlx_search_run(search);
        dlx_search_end(search);
        if (subtrees == 0 || subtrees >= wanted)
            break;
        /* Where most branches die at once, go down faster. */
        step = subtrees > previous + previous / 8 ? 2 : step + 1 + step / 4;
    }
    search->census = NULL;
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}
