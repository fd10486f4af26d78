/* An answer is read in each form that --show can give, unless --show names one. It is right if any
 * reading is. If not, the verdict is that of the reading that knew the most of its lines. */
#include "cli/dlx/verify.h"

#include "cli/dlx/spellings.h"
#include "view/escape.h"

#include <stdlib.h>

struct verdict {
    const char *name; /* NULL while nothing is wrong */
    struct fault fault;
    uint32_t item;    /* that is to blame, or DLX_NONE */
    uint32_t unknown; /* how many lines name no option */
};

struct reading {
    const struct problem *problem;
    struct spellings spellings;
    struct remaining remaining;
    struct text text;
    struct verdict verdict;
};

/* Only the first fault is kept. */
#define FIND(reading, word, line, ...)                                                             \
    ((reading)->verdict.name ? (void)0                                                             \
                             : ((reading)->verdict.name = (word),                                  \
                                dlx_fault_at(&(reading)->verdict.fault, line, 1, __VA_ARGS__)))

static void find_clash(struct reading *reading, uint32_t option) {
    const struct subject *subject = &reading->problem->subject;
    const uint32_t item = clashing_item(&reading->remaining, option),
                   line = reading->text.line_number;
    const struct coverage *coverage = &reading->remaining.items[item];
    const char *name = dlx_item_label(subject->matrix, item);
    struct phrase earlier, later;
    label_of(subject, coverage->last_user, &earlier);
    label_of(subject, option, &later);
    if (!reading->verdict.name)
        reading->verdict.item = item;
    if (coverage->colour)
        FIND(reading, "colour", line,
             "row %.60s gives item '%.60s' the colour '%.60s', but row %.60s does not",
             earlier.text, name, coverage->colour, later.text);
    else if (coverage->uses == 1)
        FIND(reading, "overcovered", line,
             "item '%.100s' is covered twice, by rows %.60s and %.60s", name, earlier.text,
             later.text);
    else
        FIND(reading, "overcovered", line,
             "item '%.100s' takes at most %u rows, and row %.60s is one more", name, coverage->uses,
             later.text);
}

/* Of options with the same items, a forced one is meant first, and then any that is still free. */
static uint32_t choose_among(const struct reading *reading, uint32_t first, uint32_t end) {
    const option_list *forced = &reading->problem->assumed.forced;
    uint32_t chosen = DLX_NONE;
    for (uint32_t k = first; k < end; k++) {
        const uint32_t option = reading->spellings.options[k].option;
        if (reading->remaining.assumed[option] != FATE_LEFT)
            continue;
        if (!forced->count || is_listed(forced, option))
            return option;
        chosen = chosen == DLX_NONE ? option : chosen;
    }
    return chosen == DLX_NONE ? reading->spellings.options[first].option : chosen;
}

static bool take_row(struct reading *reading, struct span words) {
    const uint32_t line = reading->text.line_number;
    uint32_t first, end;
    if (!spellings_find(&reading->spellings, words, &first, &end))
        return false;
    if (first == end) {
        reading->verdict.unknown++;
        FIND(reading, "unknown", line, "'%.*s' is not a row of the problem", QUOTED(words));
    } else if (end - first > 1 && reading->spellings.style == SHOW_LABELS) {
        FIND(reading, "ambiguous", line, "%u rows have the label '%.*s'; give numbers or items",
             end - first, QUOTED(words));
    } else if (!reading->verdict.name) {
        const uint32_t option = choose_among(reading, first, end);
        const enum fate fate = fate_of(&reading->remaining, option);
        if (fate == FATE_LEFT)
            remaining_force(&reading->remaining, option);
        else if (fate == FATE_FORBIDDEN)
            FIND(reading, "assumption", line, "'%.*s' is forbidden", QUOTED(words));
        else if (clashing_item(&reading->remaining, option) != DLX_NONE)
            find_clash(reading, option);
        else
            FIND(reading, "repeated", line, "'%.*s' is chosen twice", QUOTED(words));
    }
    return true;
}

/* Numbers may share a line, with spaces or commas between. */
static bool take_line_of_rows(struct reading *reading, struct span line) {
    if (reading->spellings.style != SHOW_NUMBERS)
        return take_row(reading, line);
    for (size_t start = 0, end = 0; end <= line.length; end++)
        if (end == line.length || is_space(line.at[end]) || line.at[end] == ',') {
            if (end > start && !take_row(reading, (struct span){line.at + start, end - start}))
                return false;
            start = end + 1;
        }
    return true;
}

static void find_what_is_missing(struct reading *reading) {
    const struct problem *problem = reading->problem;
    const dlx_matrix *matrix = problem->matrix;
    for (uint32_t item = 0; item < dlx_primary_count(matrix) && !reading->verdict.name; item++) {
        const uint32_t uses = reading->remaining.items[item].uses, min = dlx_item_min(matrix, item);
        if (uses >= min)
            continue;
        reading->verdict.item = item;
        if (min == 1)
            FIND(reading, "missed", 0, "item '%.200s' is not covered",
                 dlx_item_label(matrix, item));
        else
            FIND(reading, "missed", 0, "item '%.200s' is covered by %u row%s, but needs %u",
                 dlx_item_label(matrix, item), uses, plural(uses), min);
    }
    for (size_t k = 0; k < problem->assumed.forced.count; k++) {
        struct phrase label;
        const uint32_t option = problem->assumed.forced.at[k];
        if (reading->remaining.assumed[option] != FATE_FORCED)
            FIND(reading, "assumption", 0, "row %.200s is forced, but is not in the answer",
                 label_of(&problem->subject, option, &label));
    }
}

/* DLX_BAD_INPUT: the answer is not text, and the verdict's fault says so. */
static dlx_status judge(const struct problem *problem, struct span answer, enum option_style style,
                        struct verdict *verdict) {
    struct reading reading = {problem, .verdict.item = DLX_NONE};
    dlx_status status = OPEN_TEXT(&reading.text, answer, &reading.verdict.fault);
    if (status == DLX_OK && !(spellings_make(&reading.spellings, problem->matrix, style) &&
                              remaining_open(&reading.remaining, &problem->subject)))
        status = DLX_NO_MEMORY;
    for (size_t k = 0; status == DLX_OK && k < problem->assumed.forbidden.count; k++)
        reading.remaining.assumed[problem->assumed.forbidden.at[k]] = FATE_FORBIDDEN;
    while (status == DLX_OK && dlx_text_next_line(&reading.text)) {
        const struct span line = dlx_span_trim(reading.text.line);
        const bool is_comment = dlx_span_starts_like(line, "| ") || dlx_span_is(line, "|");
        if (line.length && !is_comment && !take_line_of_rows(&reading, line))
            status = DLX_NO_MEMORY;
    }
    if (status == DLX_OK)
        find_what_is_missing(&reading);
    *verdict = reading.verdict;
    dlx_text_close(&reading.text);
    spellings_free(&reading.spellings);
    remaining_free(&reading.remaining);
    return status;
}

static dlx_status judge_every_reading(const struct problem *problem, struct span answer,
                                      struct verdict *best) {
    const struct options *options = &problem->run->options;
    if (has(options, OPTION_SHOW))
        return judge(problem, answer, (enum option_style)options->value[OPTION_SHOW], best);
    dlx_status status = judge(problem, answer, SHOW_ITEMS, best);
    for (enum option_style style = SHOW_LABELS;
         style <= SHOW_NUMBERS && status == DLX_OK && best->name; style++) {
        struct verdict verdict;
        status = judge(problem, answer, style, &verdict);
        if (!verdict.name || verdict.unknown < best->unknown)
            *best = verdict;
    }
    return status;
}

static void write_verdict(const struct problem *problem, const char *file,
                          const struct verdict *verdict) {
    FILE *out = problem->run->output.stream;
    if (format_of(&problem->run->options) != FORMAT_JSON) {
        struct phrase line;
        say_fault(&line, file, &verdict->fault);
        put_plain(out, line.text);
        putc('\n', out);
        return;
    }
    struct json json = json_document(out, "dlx-verdict", 1);
    json_string(&json, "file", file);
    json_bool(&json, "right", !verdict->name);
    json_string(&json, "verdict", verdict->name ? verdict->name : "right");
    json_string(&json, "message", verdict->fault.message);
    if (verdict->fault.line)
        json_number(&json, "line", verdict->fault.line);
    if (verdict->item != DLX_NONE)
        json_string(&json, "item", dlx_item_label(problem->matrix, verdict->item));
    json_finish(&json);
}

enum exit_status verify(const struct problem *problem) {
    struct run *run = problem->run;
    struct input input;
    struct verdict verdict = {0};
    dlx_status status =
        input_read(&input, run->options.text[OPTION_VERIFY], DLX_MAX_TEXT_BYTES, &verdict.fault);
    if (status == DLX_OK)
        status = judge_every_reading(problem, input_span(&input), &verdict);
    input_free(&input);
    /* An answer that could mean several things is neither right nor wrong. */
    if (status != DLX_OK || (verdict.name && strcmp(verdict.name, "ambiguous") == 0))
        return refuse_input(run, &input, status, &verdict.fault);
    if (!verdict.name)
        dlx_fault_at(&verdict.fault, 0, 0, "right");
    write_verdict(problem, input.name, &verdict);
    run->keep_output = true;
    return verdict.name ? EXIT_WRONG : EXIT_DONE;
}
