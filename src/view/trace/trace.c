/* Gathering events into steps, and writing them. */
#include "view/trace/trace.h"

#include "view/escape.h"
#include "view/trace/narrate.h"
#include "view/trace/trace_json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_INDENT = 60 };

void trace_open(struct trace *trace, FILE *out, enum trace_style style, dlx_branch branch) {
    *trace = (struct trace){.out = out,
                            .style = style,
                            .branch = branch,
                            .json.out = out,
                            .depth_limit = UINT32_MAX,
                            .announced = DLX_NONE};
    if (style == TRACE_JSON || style == TRACE_PAGE) {
        struct json json = {.out = out};
        json_object(&json, NULL);
        json_string(&json, "event", "start");
        json_string(&json, "format", "dlx-trace");
        json_number(&json, "version", 1);
        json_finish(&json);
    }
}

void trace_close(struct trace *trace) {
    if (trace->style == TRACE_SVG && trace->status == DLX_OK)
        tree_draw(&trace->tree, trace->cut, trace->out);
    free(trace->tree.nodes.at);
    trace->tree = (struct tree){0};
    free(trace->changes.at);
    free(trace->kept.at);
    trace->changes.at = NULL;
    trace->kept.at = NULL;
    search_state_free(&trace->state);
}

static bool is_running(const struct trace *trace) {
    return !trace->cut && trace->status == DLX_OK && !ferror(trace->out);
}

/* NULL for an event that is no step: a change, or a kind from a later library. */
static const char *step_name(dlx_event_kind kind) {
    static const char *const names[] = {
        [DLX_EVENT_CHOOSE] = "choose",   [DLX_EVENT_TAKE] = "take",
        [DLX_EVENT_SKIP] = "skip",       [DLX_EVENT_SOLUTION] = "solution",
        [DLX_EVENT_STUCK] = "stuck",     [DLX_EVENT_WEIGHT] = "weight",
        [DLX_EVENT_RESIDUE] = "residue", [DLX_EVENT_MEMO] = "memo",
        [DLX_EVENT_BACK] = "back",       [DLX_EVENT_FORCE] = "force",
        [DLX_EVENT_FORBID] = "forbid",   [DLX_EVENT_RETRACT] = "retract"};
    return (size_t)kind < LENGTH_OF(names) ? names[kind] : NULL;
}

/* Writes a whole step of text, or the start of one in JSON. True if that needs finishing. */
static bool begin_step(struct trace *trace, const char *event, uint32_t depth, uint32_t indent,
                       const char *text, const char *detail) {
    FILE *out = trace->out;
    trace->steps++;
    trace->announced = DLX_NONE;
    if (trace->style == TRACE_SVG) {
        if (!tree_add_heading(&trace->tree, text))
            trace->status = DLX_NO_MEMORY;
        return false;
    }
    if (trace->style == TRACE_TEXT) {
        fprintf(out, "%*s", (int)(2 * (indent < DEEPEST_INDENT ? indent : DEEPEST_INDENT)), "");
        put_plain(out, text);
        fputs(*detail ? " " : "", out);
        put_plain(out, detail);
        putc('\n', out);
        return false;
    }
    json_object(&trace->json, NULL);
    json_string(&trace->json, "event", event);
    json_number(&trace->json, "depth", depth);
    json_string(&trace->json, "text", text);
    if (*detail)
        json_string(&trace->json, "detail", detail);
    return true;
}

static void cut_if_full(struct trace *trace) {
    if (trace->style != TRACE_PAGE ||
        (trace->steps < PAGE_STEPS && trace->changes_written < PAGE_CHANGES))
        return;
    struct phrase sentence;
    phrase_clear(&sentence);
    say(&sentence, "The page stops here, after %" PRIu64 " steps; the search would go on.",
        trace->steps);
    trace_remark(trace, "cut", DLX_NONE, sentence.text);
    trace->cut = true;
}

static bool undoes(const dlx_event *later, const dlx_event *earlier) {
    return later->item == earlier->item && later->option == earlier->option &&
           ((later->kind == DLX_EVENT_UNSELECT && earlier->kind == DLX_EVENT_SELECT) ||
            (later->kind == DLX_EVENT_UNCOVER && earlier->kind == DLX_EVENT_COVER) ||
            (later->kind == DLX_EVENT_UNHIDE && earlier->kind == DLX_EVENT_HIDE));
}

/* A change that is made and undone in steps that are left out is left out with them, so the
 * changes that are written still add up. */
static bool cancel_change(struct trace *trace, const dlx_event *change) {
    const bool is_undoing = change->kind == DLX_EVENT_UNSELECT ||
                            change->kind == DLX_EVENT_UNCOVER || change->kind == DLX_EVENT_UNHIDE;
    for (size_t after = trace->changes.count; is_undoing && after > 0; after--)
        if (undoes(change, &trace->changes.at[after - 1])) {
            memmove(&trace->changes.at[after - 1], &trace->changes.at[after],
                    (trace->changes.count - after) * sizeof *change);
            trace->changes.count--;
            return true;
        }
    return false;
}

static void note_change(struct trace *trace, const dlx_event *change) {
    search_state_apply(&trace->state, change);
    if (!(trace->omitting && cancel_change(trace, change)) && !ARRAY_PUSH(trace->changes, *change))
        trace->status = DLX_NO_MEMORY;
}

static void note_solution(struct trace *trace) {
    trace->solutions++;
    trace->kept.count = 0;
    for (uint32_t k = 0; trace->aim == AIM_FIRST && k < trace->state.chosen_count; k++)
        if (!ARRAY_PUSH(trace->kept, trace->state.chosen[k]))
            trace->status = DLX_NO_MEMORY;
}

static void omit_step(struct trace *trace, uint32_t depth) {
    if (!trace->omitting && trace->style == TRACE_TEXT)
        begin_step(trace, "", depth, depth + 1, "(Deeper steps are left out.)", "");
    trace->omitting = true;
}

static void write_step(struct trace *trace, const dlx_event *event) {
    struct story story;
    phrase_clear(&story.text);
    phrase_clear(&story.detail);
    narrate(trace, event, &story);
    if (begin_step(trace, step_name(event->kind), event->depth, event->depth + 1, story.text.text,
                   story.detail.text)) {
        put_step_members(trace, event);
        json_finish(&trace->json);
    }
    trace->omitting = false;
    trace->changes_written += trace->changes.count;
    trace->changes.count = 0;
    cut_if_full(trace);
}

/* A picture has the nodes, and a line for each assumption that no remark has told. */
static void draw_step(struct trace *trace, const dlx_event *event) {
    const bool assumes = event->kind == DLX_EVENT_FORCE || event->kind == DLX_EVENT_FORBID;
    const bool goes_back = event->kind == DLX_EVENT_BACK || event->kind == DLX_EVENT_RETRACT;
    if (assumes && event->option != trace->announced)
        write_step(trace, event);
    else if (!assumes && !goes_back &&
             !tree_add_step(&trace->tree, &trace->subject, event, trace->depth_limit))
        trace->status = DLX_NO_MEMORY;
    trace->changes.count = 0;
    trace->cut = trace->tree.nodes.count >= MAX_TREE_NODES;
}

static bool observe(void *user, const dlx_event *event) {
    struct trace *trace = user;
    const bool is_link = event->kind == DLX_EVENT_UNLINK || event->kind == DLX_EVENT_RELINK;
    if (is_link && !trace->with_links)
        return true;
    if (!is_running(trace))
        return false;
    if (event->kind == DLX_EVENT_SOLUTION)
        note_solution(trace);
    trace->counted_before += event->kind == DLX_EVENT_MEMO && event->solutions;
    if (!step_name(event->kind))
        note_change(trace, event);
    else if (trace->style == TRACE_SVG)
        draw_step(trace, event);
    else if (event->depth > trace->depth_limit)
        omit_step(trace, event->depth);
    else
        write_step(trace, event);
    return is_running(trace);
}

static void write_introduction(FILE *out, struct introduction *words) {
    fprintf(out, "Goal: %s\n", words->goal.text);
    for (char *rest = words->terms.text, *line; (line = take_line(&rest));) {
        fputs("- ", out);
        put_plain(out, line);
        putc('\n', out);
    }
    putc('\n', out);
}

static void write_matrix_step(struct trace *trace, const char *sentence) {
    const uint32_t rows = dlx_option_count(trace->subject.matrix),
                   columns = dlx_item_count(trace->subject.matrix);
    struct introduction words;
    struct story story;
    introduce(trace, &words);
    if (trace->style == TRACE_TEXT && trace->steps == 0)
        write_introduction(trace->out, &words);
    phrase_clear(&story.text);
    phrase_clear(&story.detail);
    say(&story.text, "%s%s", sentence, strpbrk(sentence, ".?") ? "" : ".");
    say(&story.detail, "The matrix has %u row%s and %u column%s.", rows, plural(rows), columns,
        plural(columns));
    if (begin_step(trace, "matrix", 0, 0, story.text.text, story.detail.text)) {
        put_matrix_members(trace, &words);
        json_finish(&trace->json);
    }
}

void trace_matrix(struct trace *trace, const struct subject *subject, dlx_solver *solver,
                  const char *sentence) {
    const dlx_matrix *matrix = subject->matrix;
    if (trace->style == TRACE_PAGE && matrix_entries(matrix) > PAGE_ENTRIES && is_running(trace))
        trace->status = DLX_TOO_LARGE;
    search_state_free(&trace->state);
    if (is_running(trace) && !search_state_open(&trace->state, matrix))
        trace->status = DLX_NO_MEMORY;
    trace->subject = *subject;
    trace->has_costs = has_costs(matrix);
    trace->changes.count = trace->kept.count = 0;
    trace->omitting = false;
    trace->with_links = trace->style == TRACE_PAGE && dlx_item_count(matrix) <= LINKS_VIEW_ITEMS &&
                        dlx_option_count(matrix) <= LINKS_VIEW_OPTIONS;
    dlx_observe(solver, observe, trace);
    if (is_running(trace))
        write_matrix_step(trace, sentence);
}

void trace_remark(struct trace *trace, const char *event, uint32_t option, const char *sentence) {
    if (is_running(trace) && begin_step(trace, event, 0, 0, sentence, "")) {
        put_number_if_any(&trace->json, "option", option);
        json_finish(&trace->json);
    }
    trace->announced = option;
}

void trace_answer(struct trace *trace, struct selection solution, const char *sentence) {
    trace->answers += solution.options != NULL;
    const dlx_matrix *matrix = trace->subject.matrix;
    const bool shows_cost = trace->style == TRACE_PAGE && solution.options && trace->has_costs;
    struct phrase text;
    phrase_clear(&text);
    say(&text, "%s", sentence);
    if (shows_cost)
        say(&text, " It costs %" PRId64 ".", cost_of(matrix, solution));
    if (trace->style == TRACE_SVG || !begin_step(trace, "answer", 0, 0, text.text, ""))
        return;
    /* Without a board, a page shows this and the solution before it as one step. */
    if (trace->style == TRACE_PAGE && !trace->subject.write_json_board)
        trace->steps--;
    if (solution.options)
        json_numbers(&trace->json, "options", solution.options, solution.count);
    if (shows_cost)
        json_cost(&trace->json, "cost", cost_of(matrix, solution));
    json_finish(&trace->json);
}

bool trace_begin_count(struct trace *trace, const char *decimal, const char *sentence) {
    const bool is_json = begin_step(trace, "count", 0, 0, sentence, "");
    if (is_json)
        json_string(&trace->json, "count", decimal);
    return is_json;
}

static void write_count(struct trace *trace, const char *decimal, bool exact) {
    const char *noun = trace->subject.solution_noun; /* NULL if no matrix was traced */
    const bool is_one = strcmp(decimal, "1") == 0;
    struct phrase sentence;
    phrase_clear(&sentence);
    say(&sentence, "There %s %s%s %s%s%s%s.", is_one ? "is" : "are", exact ? "" : "at least ",
        decimal, noun ? noun : "solution", is_one ? "" : "s",
        trace->up_to_symmetry ? " up to symmetry" : "", trace->in_part ? " in this part" : "");
    if (trace->counted_before && !trace->cut && trace->style != TRACE_JSON)
        say(&sentence,
            " The search did not reach them all: at %" PRIu64
            " step%s it took a count from the memo.",
            trace->counted_before, plural(trace->counted_before));
    if (!trace_begin_count(trace, decimal, sentence.text))
        return;
    if (!exact)
        json_bool(&trace->json, "partial", true);
    json_finish(&trace->json);
}

void trace_count(struct trace *trace, const char *decimal) {
    write_count(trace, decimal, true);
}

void trace_partial_count(struct trace *trace, const char *decimal) {
    write_count(trace, decimal, false);
}
