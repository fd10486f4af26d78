#include "dlx/engines/backtrack/part.h"

#include "base/bit_words.h"

enum { MOST_PARTS_EVENED_OUT = 4096 };

struct cut dlx_cut_begin(const struct settings *settings) {
    return settings->parts > 1 ? (struct cut){.bits = 2, .on_trial = true, .step = 2}
                               : (struct cut){0};
}

void dlx_cut_review(struct cut *cut, const struct settings *settings) {
    const uint64_t parts =
        settings->parts < MOST_PARTS_EVENED_OUT ? settings->parts : MOST_PARTS_EVENED_OUT;
    if (cut->subtrees == 0 || cut->subtrees >= parts * settings->thresholds.subtrees_per_part) {
        cut->on_trial = false;
        return;
    }
    /* Where most branches die at once, go down faster. */
    const bool growing = cut->subtrees > cut->previous_subtrees + cut->previous_subtrees / 8;
    cut->step = growing ? 2 : cut->step + 1 + cut->step / 4;
    cut->bits += cut->step;
    cut->previous_subtrees = cut->subtrees;
    cut->subtrees = 0;
}

struct path dlx_path_extend(struct path path, uint32_t branch, uint32_t branches) {
    const uint32_t bits = 32 - (uint32_t)__builtin_clz(branches - 1);
    return (struct path){hash_step(path.hash + 1, branch), path.bits + bits};
}

bool dlx_part_owns(struct cut *cut, const struct settings *settings, struct path path) {
    if (cut->on_trial) {
        cut->subtrees += !is_above_cut(cut, path);
        return false;
    }
    return hash_step(path.hash, 0) % settings->parts == settings->part;
}
