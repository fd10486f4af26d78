#include "cli/common/study.h"

#include "view/answers/frequencies.h"

/* False, after a message, if the assumptions clash. */
static bool assume(struct run *run, struct remaining *remaining, struct assumptions assumptions) {
    for (uint32_t k = 0; k < assumptions.forbidden.count; k++)
        remaining->assumed[assumptions.forbidden.options[k]] = FATE_FORBIDDEN;
    for (uint32_t k = 0; k < assumptions.forced.count; k++) {
        const uint32_t option = assumptions.forced.options[k];
        const enum fate fate = fate_of(remaining, option);
        if (fate != FATE_LEFT) {
            struct phrase label, words;
            complain(run, "row %.200s cannot be forced: it %s%s",
                     label_of(remaining->whole, option, &label),
                     fate == FATE_FORBIDDEN ? "is " : "", tell_fate(remaining, option, &words));
            return false;
        }
        remaining_force(remaining, option);
    }
    return true;
}

static enum exit_status dump_remaining(struct run *run, struct remaining *remaining) {
    if (has_any(&run->options, "remaining=why"))
        return write_any_dump(run, (struct dump){remaining->whole, .remaining = remaining});
    struct subject left;
    const dlx_status status = remaining_subject(
        remaining, !has_any(&run->options, "dump=table dump=svg dump=json"), &left);
    return status == DLX_OK ? dump(run, &left, (struct selection){0}) : conclude(run, status);
}

enum exit_status dump_assuming(struct run *run, const struct subject *subject,
                               struct assumptions assumptions, struct selection solution) {
    if (!has(&run->options, OPTION_REMAINING))
        return write_any_dump(run, (struct dump){subject, assumptions, .solution = solution});
    struct remaining remaining;
    const enum exit_status status =
        !remaining_open(&remaining, subject)   ? conclude(run, DLX_NO_MEMORY)
        : assume(run, &remaining, assumptions) ? dump_remaining(run, &remaining)
                                               : EXIT_NO_SOLUTION;
    remaining_free(&remaining);
    return status;
}

dlx_status write_frequencies(struct run *run, const struct subject *subject, dlx_solver *solver) {
    const char *const *decimals = NULL;
    const dlx_status status = solver ? dlx_frequencies(solver, &decimals) : DLX_OK;
    if (status != DLX_OK)
        return status;
    const struct frequencies frequencies = {subject, decimals};
    clear_progress(run);
    if (format_of(&run->options) == FORMAT_JSON)
        write_json_frequencies(run->output.stream, &frequencies);
    else
        write_text_frequencies(
            run->output.stream, &frequencies,
            subject->puzzle ? SHOW_LABELS : (enum option_style)run->options.value[OPTION_SHOW]);
    return strcmp(total_of(&frequencies), "0") == 0 ? DLX_NO_SOLUTION : DLX_OK;
}
