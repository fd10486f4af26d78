/* The steps that fillit adds to a trace: the boards, and the questions that find the first packing.
 */
#include "view/trace/pack_words.h"

#include "pack/model/obstacle.h"

static void tell_obstacle(const struct attempt *attempt, struct phrase *sentence) {
    struct obstacle obstacle;
    if (attempt->is_ruled_out && find_obstacle(&attempt->model, NULL, &obstacle))
        say(sentence, " No search is needed: %s.", obstacle.text);
}

static void tell_fit(const struct trace *trace, const struct attempt *attempt,
                     struct phrase *sentence) {
    if (trace->aim == AIM_COUNT)
        say(sentence, " Now count the packings.");
    else if (searches_in_order(attempt->request))
        say(sentence, " The search went in order, so this packing is the first.");
    else
        say(sentence, " We keep this packing, but it may not be the first. So now try each "
                      "piece's placements in order.");
}

void trace_milestone(struct trace *trace, const struct attempt *attempt, enum milestone milestone,
                     uint32_t piece, uint32_t option) {
    static const char *const events[] = {[MILESTONE_FITS] = "fits",
                                         [MILESTONE_FAILS] = "fails",
                                         [MILESTONE_QUESTION] = "question",
                                         [MILESTONE_YES] = "yes",
                                         [MILESTONE_NO] = "no",
                                         [MILESTONE_WITNESSED] = "witnessed",
                                         [MILESTONE_REMAINDER] = "question"};
    const struct model *model = &attempt->model;
    const uint32_t rows = model->board.rows;
    const char name = model->puzzle->pieces[piece].name;
    char size[PLACE_TEXT];
    board_size_text(&model->board, size);
    struct phrase sentence, place;
    phrase_clear(&sentence);
    phrase_clear(&place);
    if (option != DLX_NONE)
        say_place(model, option, &place);
    switch (milestone) {
    case MILESTONE_OPENED: {
        const struct subject subject = pack_subject(attempt);
        const bool is_least = !attempt->request->board && rows == puzzle_least_side(model->puzzle);
        say(&sentence, "Do the pieces fit in %s?%s", size,
            is_least && rows > 1 ? " No smaller square is big enough." : "");
        trace_matrix(trace, &subject, attempt->solver, sentence.text);
        return;
    }
    case MILESTONE_FITS:
        say(&sentence, "The pieces fit in %s.", size);
        tell_fit(trace, attempt, &sentence);
        break;
    case MILESTONE_FAILS:
        say(&sentence, "The pieces do not fit in %s.", size);
        tell_obstacle(attempt, &sentence);
        break;
    case MILESTONE_QUESTION:
    case MILESTONE_REMAINDER:
        say(&sentence, "With %c %s %s, can this still be completed?", name,
            milestone == MILESTONE_QUESTION ? "at" : "later than", place.text);
        break;
    case MILESTONE_YES:
        say(&sentence, "Yes. We keep this packing: a placement in it needs no further search.");
        break;
    case MILESTONE_NO:
        if (option == DLX_NONE)
            say(&sentence, "No: %c has no later placement that works.", name);
        else
            say(&sentence, "No: with %c at %s, the rest do not fit.", name, place.text);
        break;
    case MILESTONE_WITNESSED:
        say(&sentence,
            "The kept packing has %c at %s, its earliest placement left, so no search is needed.",
            name, place.text);
        break;
    case MILESTONE_CLOSING:
        return;
    }
    trace_remark(trace, events[milestone], option, sentence.text);
}
