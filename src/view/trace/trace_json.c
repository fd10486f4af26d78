#include "view/trace/trace_json.h"

#include "view/answers/grid.h"
#include "view/dump/formats.h"

#include <inttypes.h>

enum { COMMENTS_SHOWN = 200 };

void put_number_if_any(struct json *json, const char *name, uint32_t number) {
    if (number != DLX_NONE)
        json_number(json, name, number);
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

static void put_comments(struct json *json, const struct subject *subject) {
    const bool only_bars = has_name_like_comment(subject->matrix);
    struct text text;
    struct fault fault;
    const bool is_text = dlx_text_open(&text, subject->text, &fault);
    json_list(json, "comments");
    for (uint32_t count = 0; is_text && count < COMMENTS_SHOWN && dlx_text_next_line(&text);) {
        const struct span line = dlx_span_trim(text.line);
        size_t mark = comment_mark(line, only_bars);
        if (!mark || is_grid_comment(line) || dlx_span_starts_like(line, "| @"))
            continue;
        mark += line.length > mark && line.at[mark] == ' ';
        struct phrase copy;
        phrase_clear(&copy);
        say(&copy, "%.*s", (int)(line.length - mark), line.at + mark);
        json_string(json, NULL, copy.text);
        count++;
    }
    json_end(json);
    dlx_text_close(&text);
}

static void put_page_members(struct trace *trace, const struct introduction *words) {
    static const char *const aims[] = {
        [AIM_ONE] = "one", [AIM_FIRST] = "first", [AIM_ALL] = "all", [AIM_COUNT] = "count"};
    const struct subject *subject = &trace->subject;
    struct json *json = &trace->json;
    json_string(json, "aim", aims[trace->aim]);
    if (trace->with_links)
        json_bool(json, "links", true);
    if (words->phases[0]) {
        json_list(json, "phases");
        json_string(json, NULL, words->phases[0]);
        json_string(json, NULL, words->phases[1]);
        json_end(json);
    }
    if (subject->text.length)
        put_comments(json, subject);
    if (subject->grid)
        write_json_grid(json_value(json, "grid"), subject->grid);
    if (subject->write_page_scene)
        subject->write_page_scene(subject, trace->out);
}

void put_matrix_members(struct trace *trace, struct introduction *words) {
    write_json_matrix(&trace->json, &(struct dump){.subject = &trace->subject}, false);
    json_string(&trace->json, "goal", words->goal.text);
    json_lines(&trace->json, "terms", words->terms.text);
    if (trace->style == TRACE_PAGE)
        put_page_members(trace, words);
}

static bool moves_a_node(const dlx_event *change) {
    return change->kind == DLX_EVENT_UNLINK || change->kind == DLX_EVENT_RELINK;
}

/* With `when`, a change is written as the number of nodes that the step has moved before it. */
static void put_changes(struct trace *trace, dlx_event_kind kind, const char *name, bool when) {
    struct json *json = &trace->json;
    bool first = true;
    uint32_t nodes_moved = 0;
    for (size_t k = 0; k < trace->changes.count; k++) {
        const dlx_event *change = &trace->changes.at[k];
        nodes_moved += moves_a_node(change);
        if (change->kind != kind)
            continue;
        if (first)
            json_list(json, name);
        if (when)
            json_number(json, NULL, nodes_moved);
        else if (moves_a_node(change))
            fprintf(json_value(json, NULL), "[%u,%u,%d,%d]", change->option, change->item,
                    change->above == DLX_NONE ? -1 : (int)change->above,
                    change->below == DLX_NONE ? -1 : (int)change->below);
        else
            json_number(json, NULL, change->item == DLX_NONE ? change->option : change->item);
        first = false;
    }
    if (!first)
        json_end(json);
}

void put_step_members(struct trace *trace, const dlx_event *event) {
    static const struct {
        dlx_event_kind kind;
        const char *name;
    } lists[] = {{DLX_EVENT_SELECT, "selected"}, {DLX_EVENT_UNSELECT, "unselected"},
                 {DLX_EVENT_COVER, "covered"},   {DLX_EVENT_UNCOVER, "uncovered"},
                 {DLX_EVENT_HIDE, "hidden"},     {DLX_EVENT_UNHIDE, "unhidden"},
                 {DLX_EVENT_UNLINK, "unlinked"}, {DLX_EVENT_RELINK, "relinked"}};
    struct json *json = &trace->json;
    put_number_if_any(json, "item", event->item);
    put_number_if_any(json, "option", event->option);
    put_number_if_any(json, "branch", event->branch ? event->branch : DLX_NONE);
    put_number_if_any(json, "branches", event->branches ? event->branches : DLX_NONE);
    if (event->weighing != DLX_NONE) {
        json_number(json, "weighing", event->weighing);
        fprintf(json_value(json, "owed"), "%" PRIu64, event->owed);
        fprintf(json_value(json, "free"), "%" PRIu64, event->available);
        if (trace->style == TRACE_PAGE)
            trace->subject.write_page_weighing(&trace->subject, &trace->state, event, trace->out);
    }
    if (event->kind == DLX_EVENT_MEMO)
        json_bool(json, "solvable", event->solutions);
    if (has_memo_count(event) && trace->style == TRACE_PAGE)
        json_count(json, "solutions", event->available);
    for (size_t k = 0; k < LENGTH_OF(lists); k++)
        put_changes(trace, lists[k].kind, lists[k].name, false);
    if (trace->with_links) {
        put_changes(trace, DLX_EVENT_COVER, "covered_after", true);
        put_changes(trace, DLX_EVENT_UNCOVER, "uncovered_after", true);
    }
}
