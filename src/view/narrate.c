/* One sentence for each step of the engine. */
#include "view/trace.h"

#include <inttypes.h>

enum { NAMES_SHOWN = 6 };

static void tell_choice(const struct trace *trace, const dlx_event *event,
                        struct phrase *sentence) {
    const struct subject *subject = &trace->subject;
    say(sentence, "Choose ");
    subject->describe_item(subject, event->item, sentence);
    say(sentence, ": %s, %u row%s",
        trace->branch_first ? "the first column left" : "no column has fewer ways to go",
        event->options, plural(event->options));
    if (event->branches > event->options)
        say(sentence, " or none");
    else if (event->branches < event->options)
        say(sentence, ", of which it needs %u", event->options - event->branches + 1);
}

static void tell_effects(const struct trace *trace, struct phrase *sentence) {
    uint32_t covered = 0, hidden = 0;
    for (size_t k = 0; k < trace->changes.count; k++) {
        const dlx_event *change = &trace->changes.at[k];
        hidden += change->kind == DLX_EVENT_HIDE;
        if (change->kind == DLX_EVENT_COVER && covered++ < NAMES_SHOWN)
            say(sentence, "%s %s", covered == 1 ? "; cover" : "",
                dlx_item_name(trace->subject.matrix, change->item));
    }
    if (covered > NAMES_SHOWN)
        say(sentence, " and %u more", covered - NAMES_SHOWN);
    if (hidden)
        say(sentence, "; %u row%s out", hidden, plural(hidden));
}

static void tell_move(const struct trace *trace, const dlx_event *event, struct phrase *sentence) {
    const struct subject *subject = &trace->subject;
    if (event->branches == 1)
        say(sentence, "Forced: ");
    else
        say(sentence, "Guess %u of %u: ", event->branch, event->branches);
    if (event->kind == DLX_EVENT_TAKE) {
        subject->describe_option(subject, event->option, sentence);
    } else {
        say(sentence, "leave ");
        subject->describe_item(subject, event->item, sentence);
        say(sentence, dlx_item_max(subject->matrix, event->item) > 1 ? " as it is" : " empty");
    }
    tell_effects(trace, sentence);
}

static void tell_dead_end(const struct subject *subject, const dlx_event *event,
                          struct phrase *sentence) {
    say(sentence, "Dead end: ");
    if (event->kind == DLX_EVENT_STUCK) {
        subject->describe_item(subject, event->item, sentence);
        if (event->options)
            say(sentence, " needs %" PRIu64 " rows and has %u left", event->owed, event->options);
        else
            say(sentence, " has no rows left");
        return;
    }
    say(sentence, "weighing ");
    subject->describe_weighing(subject, event->weighing, sentence);
    say(sentence, ", %" PRIu64 " is owed and %s%" PRIu64 " is free%s", event->owed,
        event->kind == DLX_EVENT_WEIGHT ? "only " : "", event->available,
        event->kind == DLX_EVENT_WEIGHT ? "" : ", and no spare cell can make up the residues");
}

const char *narrate(const struct trace *trace, const dlx_event *event, struct phrase *sentence) {
    const struct subject *subject = &trace->subject;
    switch (event->kind) {
    case DLX_EVENT_CHOOSE:
        tell_choice(trace, event, sentence);
        tell_effects(trace, sentence);
        return "choose";
    case DLX_EVENT_TAKE:
    case DLX_EVENT_SKIP:
        tell_move(trace, event, sentence);
        return event->kind == DLX_EVENT_TAKE ? "take" : "skip";
    case DLX_EVENT_SOLUTION:
        say(sentence, "Solution: every required column is covered");
        return "solution";
    case DLX_EVENT_STUCK:
    case DLX_EVENT_WEIGHT:
    case DLX_EVENT_RESIDUE:
        tell_dead_end(subject, event, sentence);
        return event->kind == DLX_EVENT_STUCK    ? "stuck"
               : event->kind == DLX_EVENT_WEIGHT ? "weight"
                                                 : "residue";
    case DLX_EVENT_MEMO:
        say(sentence, event->solutions
                          ? "Seen before: the memo has the count of what is left"
                          : "Dead end: the memo says that what is left has failed before");
        return "memo";
    case DLX_EVENT_BACK:
        say(sentence, "Back to depth %u", event->depth);
        return "back";
    case DLX_EVENT_FORCE:
    case DLX_EVENT_FORBID:
        say(sentence, event->kind == DLX_EVENT_FORCE ? "Put in " : "Rule out ");
        subject->describe_option(subject, event->option, sentence);
        if (event->kind == DLX_EVENT_FORCE)
            tell_effects(trace, sentence);
        return event->kind == DLX_EVENT_FORCE ? "force" : "forbid";
    case DLX_EVENT_RETRACT:
        say(sentence, "Take back the last assumption");
        return "retract";
    default:
        return NULL;
    }
}
