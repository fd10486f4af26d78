/* The words for each step of the engine. */
#include "view/trace/narrate.h"

#include <inttypes.h>

static void tell_choice(const struct trace *trace, const dlx_event *event, struct story *story) {
    static const char *const rules[] = {[DLX_BRANCH_FEWEST] = "has the fewest choices",
                                        [DLX_BRANCH_FIRST] = "is the first column left",
                                        [DLX_BRANCH_MOST] = "has the most choices",
                                        [DLX_BRANCH_RANDOM] = "is picked at random",
                                        [DLX_BRANCH_TEXTBOOK] = "has the fewest choices"};
    const struct subject *subject = &trace->subject;
    struct phrase *text = &story->text;
    const bool has_some = trace->state.columns[event->item].uses > 0;
    subject->describe_item(subject, event->item, text);
    if (event->options == 0) {
        say(text, " has no %ss left, and needs no%s.", subject->row_noun,
            has_some ? " more" : "ne");
    } else {
        say(text, " %s: %u %s%s",
            event->branches == 1 && trace->branch == DLX_BRANCH_FEWEST ? "leaves no choice"
                                                                       : rules[trace->branch],
            event->options, subject->row_noun, plural(event->options));
        if (event->branches > event->options)
            say(text, has_some ? ", or take no more" : ", or stay empty");
        else if (event->branches < event->options)
            say(text, ", of which it needs %u", event->options - event->branches + 1);
        else if (event->item >= dlx_primary_count(subject->matrix))
            say(text, ", and the rest will not fit if it stays empty");
        say(text, ".");
    }
    tell_candidates(trace, event, &story->detail);
}

static void tell_move(const struct trace *trace, const dlx_event *event, struct story *story) {
    const struct subject *subject = &trace->subject;
    struct phrase *text = &story->text;
    if (event->branches == 1)
        say(text, "Forced: ");
    else
        say(text, "Guess %u of %u: ", event->branch, event->branches);
    if (event->kind == DLX_EVENT_TAKE) {
        subject->describe_option(subject, event->option, text);
        say(text, ".");
    } else {
        subject->describe_item(subject, event->item, text);
        say(text, trace->state.columns[event->item].uses ? " takes no more." : " stays empty.");
    }
    tell_covering(trace, event->option, &story->detail);
}

static void tell_solution(const struct trace *trace, struct story *story) {
    const struct subject *subject = &trace->subject;
    if (subject->tell_solution) {
        subject->tell_solution(subject, &trace->state, story);
        return;
    }
    say(&story->text, "Solution");
    if (trace->aim == AIM_ALL)
        say(&story->text, " %" PRIu64, trace->solutions);
    say(&story->text, ": every %scolumn is covered.",
        dlx_primary_count(subject->matrix) < dlx_item_count(subject->matrix) ? "required " : "");
    if (trace->aim == AIM_FIRST)
        say(&story->detail, "We keep it: a row in it needs no further search. An earlier solution "
                            "may exist, so the rows are decided in file order.");
}

static void tell_stuck(const struct subject *subject, const dlx_event *event, struct phrase *text) {
    say(text, "Dead end: ");
    subject->describe_item(subject, event->item, text);
    if (event->options)
        say(text, " needs %" PRIu64 " %ss, and has only %u left.", event->owed, subject->row_noun,
            event->options);
    else
        say(text, " has no %ss left.", subject->row_noun);
}

static void tell_memo(const struct trace *trace, const dlx_event *event, struct story *story) {
    say(&story->text, event->solutions ? "Seen before: what is left has been counted already."
                                       : "Dead end: what is left has failed before.");
    if (has_memo_count(event))
        say(&story->text, " The memo adds %" PRIu64 " %s%s.", event->available,
            trace->subject.solution_noun, plural(event->available));
    say(&story->detail, "Other guesses led to these same columns and rows, and the search "
                        "remembers the result.");
}

static bool is_kept(const struct trace *trace, uint32_t option) {
    for (size_t k = 0; k < trace->kept.count; k++)
        if (trace->kept.at[k] == option)
            return true;
    return false;
}

/* The library's search for the first solution asks its questions without announcing them. */
static void tell_force(const struct trace *trace, uint32_t option, struct story *story) {
    const struct subject *subject = &trace->subject;
    const bool is_question = trace->announced != option && trace->kept.count > 0;
    say(&story->text, "Put in ");
    subject->describe_option(subject, option, &story->text);
    say(&story->text, "%s",
        !is_question             ? "."
        : is_kept(trace, option) ? ", the first row left: the solution that we kept holds it."
                                 : ", the first row left. Can the rest still be completed?");
    tell_covering(trace, option, &story->detail);
}

static void tell_undoing(const struct trace *trace, bool is_retraction, struct story *story) {
    struct phrase *text = &story->text;
    if (!is_retraction) {
        say(text, "Go back");
        name_changed_rows(trace, DLX_EVENT_UNSELECT, ", and take away ", text);
    } else if (!name_changed_rows(trace, DLX_EVENT_UNSELECT, "Take away ", text)) {
        say(text, "Take back the last decision");
    }
    say(text, ".");
    tell_uncovering(trace, &story->detail);
}

void narrate(const struct trace *trace, const dlx_event *event, struct story *story) {
    const struct subject *subject = &trace->subject;
    switch (event->kind) {
    case DLX_EVENT_CHOOSE:
        tell_choice(trace, event, story);
        break;
    case DLX_EVENT_TAKE:
    case DLX_EVENT_SKIP:
        tell_move(trace, event, story);
        break;
    case DLX_EVENT_SOLUTION:
        tell_solution(trace, story);
        break;
    case DLX_EVENT_STUCK:
        tell_stuck(subject, event, &story->text);
        break;
    case DLX_EVENT_WEIGHT:
    case DLX_EVENT_RESIDUE:
        subject->tell_weighing(subject, &trace->state, event, story);
        break;
    case DLX_EVENT_MEMO:
        tell_memo(trace, event, story);
        break;
    case DLX_EVENT_BACK:
    case DLX_EVENT_RETRACT:
        tell_undoing(trace, event->kind == DLX_EVENT_RETRACT, story);
        break;
    case DLX_EVENT_FORCE:
        tell_force(trace, event->option, story);
        break;
    case DLX_EVENT_FORBID:
        say(&story->text, "Rule out ");
        subject->describe_option(subject, event->option, &story->text);
        say(&story->text, ".");
        break;
    default:
        break;
    }
    /* A sentence starts with a word of ours, such as "column", and never with a user's name. */
    char *first = story->text.text;
    if (*first >= 'a' && *first <= 'z')
        *first = (char)(*first - 'a' + 'A');
}
