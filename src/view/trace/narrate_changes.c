/* What a step did to the matrix: the columns covered or coloured, and the rows that left. */
#include "view/trace/narrate.h"

/* A page shows the rest in its matrix, and JSON lists them all. */
enum { NAMES_IN_TEXT = 8, NAMES_ELSEWHERE = 5 };

/* Options or items: the first few of them, and how many there are. */
struct names {
    uint32_t first[NAMES_IN_TEXT];
    uint32_t count;
};

static void add_name(struct names *names, uint32_t number) {
    if (names->count < NAMES_IN_TEXT)
        names->first[names->count] = number;
    names->count++;
}

static void name_column(const struct subject *subject, uint32_t item, struct phrase *phrase) {
    say(phrase, "%s", dlx_item_label(subject->matrix, item));
}

/* "a", "a and b", "a, b and 7 more". */
static void say_names(const struct trace *trace, const struct names *names, describer *name,
                      struct phrase *phrase) {
    const uint32_t most = trace->style == TRACE_TEXT ? NAMES_IN_TEXT : NAMES_ELSEWHERE;
    const uint32_t shown = names->count <= most ? names->count : most - 1;
    for (uint32_t k = 0; k < shown; k++) {
        say(phrase, "%s", k == 0 ? "" : k + 1 == names->count ? " and " : ", ");
        name(&trace->subject, names->first[k], phrase);
    }
    if (shown < names->count)
        say(phrase, " and %u more", names->count - shown);
}

/* "row 1 stays" or "rows 1 and 2 stay". */
static void say_rows(const struct trace *trace, const struct names *rows, const char *of_one,
                     const char *of_several, struct phrase *phrase) {
    say(phrase, "row%s ", plural(rows->count));
    say_names(trace, rows, trace->subject.label_option, phrase);
    say(phrase, "%s", rows->count == 1 ? of_one : of_several);
}

static struct names changed(const struct trace *trace, dlx_event_kind kind) {
    struct names names = {0};
    for (size_t k = 0; k < trace->changes.count; k++) {
        const dlx_event *change = &trace->changes.at[k];
        if (change->kind == kind)
            add_name(&names, change->item == DLX_NONE ? change->option : change->item);
    }
    return names;
}

static struct names open_rows(const struct search_state *state, uint32_t item) {
    struct names rows = {0};
    const struct uses column = uses_of_item(&state->by_item, item);
    for (uint32_t k = 0; k < column.count; k++)
        if (!state->hidden[column.at[k].option])
            add_name(&rows, column.at[k].option);
    return rows;
}

static void begin_sentence(struct phrase *detail) {
    say(detail, "%s", detail->length ? " " : "");
}

uint32_t name_changed_rows(const struct trace *trace, dlx_event_kind kind, const char *before,
                           struct phrase *phrase) {
    const struct names rows = changed(trace, kind);
    if (rows.count) {
        say(phrase, "%s", before);
        say_rows(trace, &rows, "", "", phrase);
    }
    return rows.count;
}

void tell_candidates(const struct trace *trace, const dlx_event *choice, struct phrase *detail) {
    const char *name = dlx_item_label(trace->subject.matrix, choice->item);
    const bool covered = trace->state.columns[choice->item].covered;
    const struct names rows =
        covered ? changed(trace, DLX_EVENT_HIDE) : open_rows(&trace->state, choice->item);
    if (covered)
        say(detail, "Cover %s%s", name, rows.count ? ", and set aside " : "");
    else
        say(detail, "%s can take more than one row, so it is not covered yet%s", name,
            rows.count ? ". It can have " : "");
    if (covered && rows.count)
        say_rows(trace, &rows, " to try", " to try in turn", detail);
    else if (rows.count)
        say_rows(trace, &rows, "", "", detail);
    say(detail, ".");
}

static const char *colour_given(const dlx_matrix *matrix, uint32_t option, uint32_t item) {
    const bool may_have_one = option != DLX_NONE && item >= dlx_primary_count(matrix);
    for (uint32_t k = 0; may_have_one && k < dlx_option_size(matrix, option); k++)
        if (dlx_option_item(matrix, option, k) == item)
            return dlx_option_colour(matrix, option, k);
    return NULL;
}

/* The rows that a column's change puts out are reported right after that change. */
static struct names hidden_by(const struct trace *trace, size_t cover) {
    struct names rows = {0};
    for (size_t k = cover + 1;
         k < trace->changes.count && trace->changes.at[k].kind != DLX_EVENT_COVER; k++)
        if (trace->changes.at[k].kind == DLX_EVENT_HIDE)
            add_name(&rows, trace->changes.at[k].option);
    return rows;
}

static void tell_colouring(const struct trace *trace, size_t cover, const char *colour,
                           struct phrase *detail) {
    const uint32_t item = trace->changes.at[cover].item;
    const struct names out = hidden_by(trace, cover), staying = open_rows(&trace->state, item);
    begin_sentence(detail);
    say(detail, "%s now holds \"%s\"%s", dlx_item_label(trace->subject.matrix, item), colour,
        out.count || staying.count ? ", so " : "");
    if (out.count)
        say_rows(trace, &out, " is out", " are out", detail);
    say(detail, "%s", out.count && staying.count ? " and " : "");
    if (staying.count)
        say_rows(trace, &staying, " stays", " stay", detail);
    say(detail, ".");
}

static void tell_uses(const struct trace *trace, uint32_t taken, struct phrase *detail) {
    const dlx_matrix *matrix = trace->subject.matrix;
    for (uint32_t k = 0; taken != DLX_NONE && k < dlx_option_size(matrix, taken); k++) {
        const uint32_t item = dlx_option_item(matrix, taken, k), min = dlx_item_min(matrix, item),
                       max = dlx_item_max(matrix, item);
        if (item >= dlx_primary_count(matrix) || max == 1)
            continue;
        begin_sentence(detail);
        say(detail, "%s now has %u of %s%u.", dlx_item_label(matrix, item),
            trace->state.columns[item].uses, min < max ? "at most " : "", max);
    }
}

void tell_covering(const struct trace *trace, uint32_t taken, struct phrase *detail) {
    const dlx_matrix *matrix = trace->subject.matrix;
    tell_uses(trace, taken, detail);
    struct names columns = {0}, rows = {0};
    bool after_plain_cover = false;
    for (size_t k = 0; k < trace->changes.count; k++) {
        const dlx_event *change = &trace->changes.at[k];
        if (change->kind == DLX_EVENT_HIDE && after_plain_cover)
            add_name(&rows, change->option);
        if (change->kind != DLX_EVENT_COVER)
            continue;
        const char *colour = colour_given(matrix, taken, change->item);
        after_plain_cover = !colour;
        if (colour)
            tell_colouring(trace, k, colour, detail);
        else
            add_name(&columns, change->item);
    }
    if (!columns.count)
        return;
    begin_sentence(detail);
    say(detail, "Cover ");
    say_names(trace, &columns, name_column, detail);
    say(detail, "%s", rows.count ? ": " : ".");
    if (rows.count)
        say_rows(trace, &rows, " is out.", " are out.", detail);
}

void tell_uncovering(const struct trace *trace, struct phrase *detail) {
    const struct names columns = changed(trace, DLX_EVENT_UNCOVER),
                       rows = changed(trace, DLX_EVENT_UNHIDE);
    if (!columns.count && !rows.count)
        return;
    say(detail, "%s", columns.count ? "Uncover " : "Now ");
    say_names(trace, &columns, name_column, detail);
    say(detail, "%s", !rows.count ? "." : columns.count ? ": " : "");
    if (rows.count)
        say_rows(trace, &rows, " is back.", " are back.", detail);
}
