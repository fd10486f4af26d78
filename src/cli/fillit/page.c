#include "cli/fillit/page.h"

#include "cli/common/page_total.h"
#include "page/page.h"

/* The quick model cannot count what --unique or --no-order would. */
static dlx_status count_after_cut(struct fillit *fillit, const struct board *board) {
    const struct options *options = &fillit->run.options;
    if (has(options, OPTION_UNIQUE) || has(options, OPTION_NO_ORDER))
        return DLX_OK;
    fillit->run.tracing = false;
    dlx_status status = attempt_open(&fillit->attempt, &fillit->quick_request, board);
    if (status == DLX_OK)
        status = total_of_count(&fillit->run, fillit->attempt.solver);
    fillit->run.tracing = true;
    return status;
}

static dlx_status write_total(struct fillit *fillit, const struct board *board) {
    struct run *run = &fillit->run;
    if (run->trace.cut && run->trace.aim != AIM_FIRST)
        return count_after_cut(fillit, board);
    if (run->trace.aim == AIM_ALL)
        total_of_listing(run);
    return DLX_OK;
}

/* An ordinary solve comes first, so that even a page that is cut short ends on the final board. */
enum exit_status write_fillit_page(struct fillit *fillit) {
    struct run *run = &fillit->run;
    struct packing packing;
    struct picture picture;
    const dlx_status found = find_packing(fillit, &fillit->quick_request, &packing);
    clear_progress(run);
    if (found != DLX_OK && found != DLX_NO_SOLUTION)
        return conclude_packing(fillit, found);
    if (found == DLX_OK)
        model_draw(&fillit->attempt.model, &packing, &picture);
    const struct board board = fillit->attempt.model.board;
    begin_page(run, fillit->file);
    dlx_status status = page_status(run, write_answers(fillit));
    if (status == DLX_OK && found == DLX_OK)
        status = write_total(fillit, &board);
    page_end(run->output.stream, found == DLX_OK ? &picture : NULL);
    return conclude_packing(fillit,
                            status != DLX_OK || has(&run->options, OPTION_COUNT) ? status : found);
}
