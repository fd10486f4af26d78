#include "cli/fillit/page.h"

#include "cli/common/page_total.h"
#include "pack/solve/count.h"
#include "page/page.h"

#include <stdlib.h>

static dlx_status total_of_classes(struct fillit *fillit) {
    struct number count = {0};
    dlx_status status = count_classes(&fillit->attempt, &count);
    char *decimal = dlx_number_text(&count);
    clear_progress(&fillit->run);
    if (status == DLX_OK && !decimal)
        status = DLX_NO_MEMORY;
    if (status == DLX_OK)
        trace_total(&fillit->run, decimal);
    else if (status == DLX_STOPPED)
        trace_partial_count(&fillit->run.trace, "1");
    free(decimal);
    number_free(&count);
    return status;
}

/* The quick model cannot count what --no-order would. */
static dlx_status count_after_cut(struct fillit *fillit, const struct board *board) {
    struct run *run = &fillit->run;
    struct request *quick = &fillit->quick_request;
    quick->wants_one = false;
    quick->count_limit = run->options.value[OPTION_LIMIT];
    if (has(&run->options, OPTION_NO_ORDER))
        quick->model = MODEL_PIECES_UNORDERED;
    run->tracing = false;
    dlx_status status = attempt_open(&fillit->attempt, quick, board);
    if (status == DLX_OK)
        status = has(&run->options, OPTION_UNIQUE) ? total_of_classes(fillit)
                                                   : total_of_count(run, fillit->attempt.solver);
    run->tracing = true;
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
    /* The page's steps go in order, and it calls its final board the first packing. */
    fillit->request.any_order = fillit->quick_request.any_order = false;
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
