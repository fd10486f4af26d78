/* The path that a question took, such as "links > symmetry (links > links + clauses: clauses)".
 * Stages are joined by '>', and the methods that started at one by '+'. A simplification's own path
 * is in brackets, and the winner of a race follows a colon. */
#include "dlx/plan/dispatch.h"

#include <string.h>

static void append(char *text, size_t size, const char *words) {
    strncat(text, words, size - strlen(text) - 1);
}

static void append_path(const struct dispatch *dispatch, char *text, size_t size) {
    const struct entrant *entrants = dispatch->race.entrants;
    const char *separator = "";
    uint32_t last = DLX_NONE, started = 0;
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++) {
        for (uint32_t k = 0; k < dispatch->race.size; k++) {
            if (!(dispatch->started[stage] >> k & 1))
                continue;
            append(text, size, separator);
            append(text, size, entrants[k].method->engine->name);
            if (entrants[k].sink.inner && (k == dispatch->winner || k == dispatch->race.leader)) {
                append(text, size, " (");
                append_path(entrants[k].sink.inner, text, size);
                append(text, size, ")");
            }
            separator = " + ";
            last = k;
        }
        started = dispatch->started[stage] ? dispatch->started[stage] : started;
        separator = last == DLX_NONE ? "" : " > ";
    }
    if (dispatch->winner != DLX_NONE && started != UINT32_C(1) << dispatch->winner) {
        append(text, size, ": ");
        append(text, size, entrants[dispatch->winner].method->engine->name);
    }
}

void dlx_dispatch_describe(const struct dispatch *dispatch, char *text, size_t size) {
    text[0] = '\0';
    append_path(dispatch, text, size);
}
