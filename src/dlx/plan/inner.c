#include "dlx/plan/inner.h"

#include <string.h>

static void begin(struct inner *inner, const struct settings *outer) {
    dlx_inner_close(inner);
    inner->settings = *outer;
    dlx_dispatch_init(&inner->dispatch, &inner->links, &inner->settings);
}

bool dlx_inner_open(struct inner *inner, const struct settings *outer, const dlx_matrix *matrix) {
    begin(inner, outer);
    inner->settings.orders = (struct orders){0};
    inner->settings.weighings = (struct weighings){.area = DLX_NONE};
    return dlx_links_init(&inner->links, matrix);
}

bool dlx_inner_open_copy(struct inner *inner, const struct settings *outer,
                         const struct links *links) {
    begin(inner, outer);
    return dlx_links_copy(&inner->links, links);
}

void dlx_inner_close(struct inner *inner) {
    if (!inner->dispatch.settings)
        return;
    dlx_dispatch_close(&inner->dispatch);
    dlx_links_free(&inner->links);
    free_sink(&inner->sink);
    memset(inner, 0, sizeof *inner);
}

struct question dlx_inner_question(const struct question *outer, size_t bytes) {
    struct question question = *outer;
    question.is_nested = true;
    question.assumption_count = 0;
    question.for_drawing = question.is_one_of_many = false;
    question.memory = bytes < outer->memory / 2 ? outer->memory - bytes : outer->memory / 2;
    return question;
}

enum outcome dlx_inner_run(struct inner *inner, uint64_t work, struct sink *sink) {
    inner->sink.statistics = sink->statistics;
    inner->sink.work = 0;
    const enum outcome outcome = dlx_dispatch_run(&inner->dispatch, work, &inner->sink);
    sink->work += inner->sink.work;
    sink->inner = &inner->dispatch;
    return outcome;
}
