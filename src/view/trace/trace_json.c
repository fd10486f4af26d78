#include "view/trace/trace_json.h"

#include "view/answers/grid.h"
#include "view/escape.h"

#include <inttypes.h>
#include <string.h>

enum { COMMENTS_SHOWN = 200 };

void put_json_number(FILE *out, const char *name, uint32_t number) {
    if (number != DLX_NONE)
        fprintf(out, ",\"%s\":%u", name, number);
}

static void put_line(FILE *out, struct span line, bool first) {
    struct phrase copy;
    phrase_clear(&copy);
    say(&copy, "%.*s", (int)(line.length < sizeof copy.text ? line.length : sizeof copy.text),
        line.at);
    fputs(first ? "" : ",", out);
    put_json(out, copy.text);
}

static void put_terms(FILE *out, const char *terms) {
    fputs(",\"terms\":[", out);
    for (const char *line = terms, *end; (end = strchr(line, '\n')); line = end + 1)
        put_line(out, (struct span){line, (size_t)(end - line)}, line == terms);
    putc(']', out);
}

/* The length of what makes a line a comment, or 0. Where a name starts with "#" or "//", those do
 * not start comments. */
static size_t comment_mark(struct span line, bool only_bars) {
    if (line.length && line.at[0] == '|')
        return 1;
    return only_bars ? 0 : dlx_span_starts_like(line, "//") ? 2 : dlx_span_starts_like(line, "#");
}

static bool has_name_like_comment(const dlx_matrix *matrix) {
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        if (comment_mark(dlx_span_of(dlx_item_name(matrix, item)), false))
            return true;
    return false;
}

static void put_comments(FILE *out, const struct subject *subject) {
    const bool only_bars = has_name_like_comment(subject->matrix);
    struct text text;
    struct fault fault;
    const bool is_text = dlx_text_open(&text, subject->text, &fault);
    fputs(",\"comments\":[", out);
    for (uint32_t count = 0; is_text && count < COMMENTS_SHOWN && dlx_text_next_line(&text);) {
        const struct span line = dlx_span_trim(text.line);
        size_t mark = comment_mark(line, only_bars);
        if (!mark || is_grid_comment(line))
            continue;
        mark += line.length > mark && line.at[mark] == ' ';
        put_line(out, (struct span){line.at + mark, line.length - mark}, count++ == 0);
    }
    putc(']', out);
    dlx_text_close(&text);
}

static void put_page_members(const struct trace *trace, const struct introduction *words) {
    static const char *const aims[] = {
        [AIM_ONE] = "one", [AIM_FIRST] = "first", [AIM_ALL] = "all", [AIM_COUNT] = "count"};
    const struct subject *subject = &trace->subject;
    FILE *out = trace->out;
    fprintf(out, ",\"aim\":\"%s\"%s", aims[trace->aim], trace->with_links ? ",\"links\":true" : "");
    if (words->phases[0])
        fprintf(out, ",\"phases\":[\"%s\",\"%s\"]", words->phases[0], words->phases[1]);
    if (subject->text.length)
        put_comments(out, subject);
    if (subject->grid) {
        fputs(",\"grid\":", out);
        write_json_grid(out, subject->grid);
    }
    if (subject->write_page_scene)
        subject->write_page_scene(subject, out);
}

void put_matrix_members(const struct trace *trace, const struct introduction *words) {
    putc(',', trace->out);
    write_json_matrix(trace->out, &trace->subject, "");
    fputs(",\"goal\":", trace->out);
    put_json(trace->out, words->goal.text);
    put_terms(trace->out, words->terms.text);
    if (trace->style == TRACE_PAGE)
        put_page_members(trace, words);
}

static bool moves_a_node(const dlx_event *change) {
    return change->kind == DLX_EVENT_UNLINK || change->kind == DLX_EVENT_RELINK;
}

/* With `when`, a change is written as the number of nodes that the step has moved before it. */
static void put_changes(const struct trace *trace, dlx_event_kind kind, const char *name,
                        bool when) {
    bool first = true;
    uint32_t nodes_moved = 0;
    for (size_t k = 0; k < trace->changes.count; k++) {
        const dlx_event *change = &trace->changes.at[k];
        nodes_moved += moves_a_node(change);
        if (change->kind != kind)
            continue;
        if (first)
            fprintf(trace->out, ",\"%s\":", name);
        putc(first ? '[' : ',', trace->out);
        if (when)
            fprintf(trace->out, "%u", nodes_moved);
        else if (moves_a_node(change))
            fprintf(trace->out, "[%u,%u,%d,%d]", change->option, change->item,
                    change->above == DLX_NONE ? -1 : (int)change->above,
                    change->below == DLX_NONE ? -1 : (int)change->below);
        else
            fprintf(trace->out, "%u", change->item == DLX_NONE ? change->option : change->item);
        first = false;
    }
    fputs(first ? "" : "]", trace->out);
}

void put_step_members(const struct trace *trace, const dlx_event *event) {
    static const struct {
        dlx_event_kind kind;
        const char *name;
    } lists[] = {{DLX_EVENT_SELECT, "selected"}, {DLX_EVENT_UNSELECT, "unselected"},
                 {DLX_EVENT_COVER, "covered"},   {DLX_EVENT_UNCOVER, "uncovered"},
                 {DLX_EVENT_HIDE, "hidden"},     {DLX_EVENT_UNHIDE, "unhidden"},
                 {DLX_EVENT_UNLINK, "unlinked"}, {DLX_EVENT_RELINK, "relinked"}};
    FILE *out = trace->out;
    put_json_number(out, "item", event->item);
    put_json_number(out, "option", event->option);
    put_json_number(out, "branch", event->branch ? event->branch : DLX_NONE);
    put_json_number(out, "branches", event->branches ? event->branches : DLX_NONE);
    if (event->weighing != DLX_NONE)
        fprintf(out, ",\"weighing\":%u,\"owed\":%" PRIu64 ",\"free\":%" PRIu64, event->weighing,
                event->owed, event->available);
    if (event->weighing != DLX_NONE && trace->style == TRACE_PAGE)
        trace->subject.write_page_weighing(&trace->subject, &trace->state, event, out);
    if (event->kind == DLX_EVENT_MEMO)
        fprintf(out, ",\"solvable\":%s", event->solutions ? "true" : "false");
    for (size_t k = 0; k < LENGTH_OF(lists); k++)
        put_changes(trace, lists[k].kind, lists[k].name, false);
    if (trace->with_links) {
        put_changes(trace, DLX_EVENT_COVER, "covered_after", true);
        put_changes(trace, DLX_EVENT_UNCOVER, "uncovered_after", true);
    }
}
