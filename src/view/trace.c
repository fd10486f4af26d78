/* Gathering events into steps, and writing them. */
#include "view/trace.h"

#include "view/escape.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEEPEST_INDENT = 60 };

void trace_open(struct trace *trace, FILE *out, enum trace_style style, dlx_branch branch) {
    *trace = (struct trace){.out = out, .style = style, .branch_first = branch == DLX_BRANCH_FIRST};
    if (style != TRACE_TEXT)
        fputs("{\"event\":\"start\",\"format\":\"dlx-trace\",\"version\":1}\n", out);
}

void trace_close(struct trace *trace) {
    free(trace->changes.at);
    trace->changes.at = NULL;
}

static bool is_running(const struct trace *trace) {
    return !trace->cut && trace->status == DLX_OK && !ferror(trace->out);
}

/* Writes a whole step of text, or the start of one in JSON. True if that needs finishing. */
static bool begin_step(struct trace *trace, const char *event, uint32_t depth, uint32_t indent,
                       const char *sentence) {
    trace->steps++;
    if (trace->style == TRACE_TEXT) {
        fprintf(trace->out, "%*s", (int)(2 * (indent < DEEPEST_INDENT ? indent : DEEPEST_INDENT)),
                "");
        put_plain(trace->out, sentence);
        putc('\n', trace->out);
        return false;
    }
    fprintf(trace->out, "{\"event\":\"%s\",\"depth\":%u,\"text\":", event, depth);
    put_json(trace->out, sentence);
    return true;
}

static void put_number(FILE *out, const char *name, uint32_t number) {
    if (number != DLX_NONE)
        fprintf(out, ",\"%s\":%u", name, number);
}

static void put_changes(struct trace *trace, dlx_event_kind kind, const char *name) {
    bool first = true;
    for (size_t k = 0; k < trace->changes.count; k++) {
        const dlx_event *change = &trace->changes.at[k];
        if (change->kind != kind)
            continue;
        if (first)
            fprintf(trace->out, ",\"%s\":", name);
        putc(first ? '[' : ',', trace->out);
        if (kind == DLX_EVENT_UNLINK || kind == DLX_EVENT_RELINK)
            fprintf(trace->out, "[%u,%u,%d,%d]", change->option, change->item,
                    change->above == DLX_NONE ? -1 : (int)change->above,
                    change->below == DLX_NONE ? -1 : (int)change->below);
        else
            fprintf(trace->out, "%u", change->item == DLX_NONE ? change->option : change->item);
        first = false;
    }
    fputs(first ? "" : "]", trace->out);
}

static void finish_json_step(struct trace *trace, const dlx_event *event) {
    static const char *const change_names[] = {"selected", "unselected", "covered",  "uncovered",
                                               "hidden",   "unhidden",   "unlinked", "relinked"};
    FILE *out = trace->out;
    put_number(out, "item", event->item);
    put_number(out, "option", event->option);
    put_number(out, "branch", event->branch ? event->branch : DLX_NONE);
    put_number(out, "branches", event->branches ? event->branches : DLX_NONE);
    if (event->weighing != DLX_NONE)
        fprintf(out, ",\"weighing\":%u,\"owed\":%" PRIu64 ",\"free\":%" PRIu64, event->weighing,
                event->owed, event->available);
    if (event->kind == DLX_EVENT_MEMO)
        fprintf(out, ",\"solvable\":%s", event->solutions ? "true" : "false");
    for (uint32_t k = 0; k < LENGTH_OF(change_names); k++)
        put_changes(trace, (dlx_event_kind)(DLX_EVENT_SELECT + k), change_names[k]);
    fputs("}\n", out);
}

static void cut_if_full(struct trace *trace) {
    if (trace->style != TRACE_PAGE ||
        (trace->steps < PAGE_STEPS && trace->changes_written < PAGE_CHANGES))
        return;
    struct phrase sentence;
    phrase_clear(&sentence);
    say(&sentence, "The page stops here, after %" PRIu64 " steps; the search would go on",
        trace->steps);
    trace_remark(trace, "cut", DLX_NONE, sentence.text);
    trace->cut = true;
}

static bool observe(void *user, const dlx_event *event) {
    struct trace *trace = user;
    const bool is_link = event->kind == DLX_EVENT_UNLINK || event->kind == DLX_EVENT_RELINK;
    if (is_link && !trace->with_links)
        return true;
    if (!is_running(trace))
        return false;
    struct phrase sentence;
    phrase_clear(&sentence);
    const char *name = narrate(trace, event, &sentence);
    if (!name) {
        if (!ARRAY_PUSH(trace->changes, *event))
            trace->status = DLX_NO_MEMORY;
        return is_running(trace);
    }
    /* In text, the indentation shows the going back. */
    if ((trace->style != TRACE_TEXT || event->kind != DLX_EVENT_BACK) &&
        begin_step(trace, name, event->depth, event->depth + 1, sentence.text))
        finish_json_step(trace, event);
    trace->changes_written += trace->changes.count;
    trace->changes.count = 0;
    cut_if_full(trace);
    return is_running(trace);
}

void trace_matrix(struct trace *trace, const struct subject *subject, dlx_solver *solver,
                  const char *sentence) {
    const dlx_matrix *matrix = subject->matrix;
    if (trace->style == TRACE_PAGE && matrix_entries(matrix) > PAGE_ENTRIES && is_running(trace))
        trace->status = DLX_TOO_LARGE;
    trace->subject = *subject;
    trace->changes.count = 0;
    trace->with_links = trace->style == TRACE_PAGE && dlx_item_count(matrix) <= LINKS_VIEW_ITEMS &&
                        dlx_option_count(matrix) <= LINKS_VIEW_OPTIONS;
    dlx_observe(solver, observe, trace);
    if (is_running(trace) && begin_step(trace, "matrix", 0, 0, sentence)) {
        fputs(trace->with_links ? ",\"links\":true," : ",", trace->out);
        write_json_matrix(trace->out, subject, "");
        fputs("}\n", trace->out);
    }
}

void trace_remark(struct trace *trace, const char *event, uint32_t option, const char *sentence) {
    if (is_running(trace) && begin_step(trace, event, 0, 0, sentence)) {
        put_number(trace->out, "option", option);
        fputs("}\n", trace->out);
    }
}

void trace_answer(struct trace *trace, struct selection solution, const char *sentence) {
    if (!begin_step(trace, "answer", 0, 0, sentence))
        return;
    fputs(solution.options ? ",\"options\":[" : "", trace->out);
    for (uint32_t k = 0; solution.options && k < solution.count; k++)
        fprintf(trace->out, "%s%u", k ? "," : "", solution.options[k]);
    fputs(solution.options ? "]}\n" : "}\n", trace->out);
}

void trace_count(struct trace *trace, const char *decimal) {
    struct phrase sentence;
    phrase_clear(&sentence);
    say(&sentence, "The number of solutions is %s", decimal);
    if (begin_step(trace, "count", 0, 0, sentence.text))
        fprintf(trace->out, ",\"count\":\"%s\"}\n", decimal);
}
