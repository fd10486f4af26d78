/* The grid comments: read them, draw a solution, and tell the search as text and as a page. */
#include "fuzz/harness.h"

#include "view/answers/grid.h"
#include "view/answers/solutions.h"
#include "view/trace/trace.h"

#include <stdlib.h>

static void tell(FILE *out, const struct subject *subject, struct grid *grid,
                 enum trace_style style) {
    dlx_solver *solver = dlx_solver_new(subject->matrix);
    if (!solver)
        return;
    struct trace trace;
    trace_open(&trace, out, style, DLX_BRANCH_FEWEST);
    trace.aim = AIM_FIRST;
    trace.depth_limit = style == TRACE_TEXT ? 1 : UINT32_MAX;
    dlx_set(solver, DLX_SET_NODE_LIMIT, NODE_BUDGET);
    trace_matrix(&trace, subject, solver, "The problem");
    const dlx_status status = dlx_first(solver);
    if (status == DLX_OK && grid)
        write_grid(out, grid, solution_of(solver));
    /* A search that has ended has undone every change that it reported. */
    for (uint32_t option = 0; status != DLX_STOPPED && option < dlx_option_count(subject->matrix);
         option++)
        REQUIRE(!trace.state.hidden[option] && !trace.state.chosen_count);
    dlx_solver_free(solver);
    trace_close(&trace);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct span text = {(const char *)data, size};
    dlx_matrix *matrix;
    if (dlx_read(text.at, text.length, DLX_FORMAT_DLX, NULL, NULL, &matrix) != DLX_OK)
        return 0;
    struct grid *grid;
    struct fault fault;
    const dlx_status status = grid_read(text, matrix, &grid, &fault);
    if (status != DLX_OK)
        check_refusal(status, &fault);
    struct subject subject = plain_subject(matrix);
    subject.text = text;
    subject.grid = grid;
    struct capture capture;
    FILE *out = capture_begin(&capture);
    tell(out, &subject, grid, TRACE_TEXT);
    tell(out, &subject, grid, TRACE_PAGE);
    capture_end(&capture);
    free(capture.bytes);
    grid_free(grid);
    dlx_matrix_free(matrix);
    return 0;
}
