/* fillit's main jobs: the first packing, a list or a sample of them, or their number. */
#include "cli/fillit/fillit.h"

#include "cli/common/study.h"
#include "pack/solve/count.h"
#include "pack/solve/most.h"
#include "pack/solve/symmetry.h"
#include "view/answers/pictures.h"
#include "view/answers/pictures_svg.h"
#include "view/trace/pack_words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PACKINGS_PER_CHECK = 256 };

struct listing {
    struct run *run;
    bool coloured;
    bool has_noted_copies;
    uint64_t count, limit;
    struct symmetries symmetries; /* none without --unique */
    ARRAY(uint32_t) pictured;     /* for write_svg_packings, which must know how many come */
    dlx_status status;
};

bool wants_colour(const struct run *run) {
    const char *veto = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if (run->options.value[OPTION_COLOR] != COLOUR_AUTO)
        return run->options.value[OPTION_COLOR] == COLOUR_ALWAYS;
    return !(veto && *veto) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(fileno(run->output.stream));
}

static bool keep_for_svg(struct listing *listing, const struct model *model,
                         const struct packing *packing) {
    if (!ARRAY_RESERVE(listing->pictured, 1 + packing->count))
        return false;
    listing->pictured.at[listing->pictured.count++] = packing->count;
    model_options(model, packing, listing->pictured.at + listing->pictured.count);
    listing->pictured.count += packing->count;
    return true;
}

static void write_letters(struct listing *listing, const struct picture *picture) {
    FILE *out = listing->run->output.stream;
    write_picture(out, picture, listing->coloured);
    if (listing->coloured || listing->has_noted_copies || !copies_touch(picture))
        return;
    listing->has_noted_copies = true;
    if (isatty(fileno(out)))
        complain(listing->run, "note: copies of a piece touch, so their letters run together; "
                               "--format=outline draws their borders");
}

static void write_packing(struct listing *listing, const struct model *model,
                          const struct packing *packing) {
    struct run *run = listing->run;
    FILE *out = run->output.stream;
    if (answers_in_trace(run)) {
        uint32_t options[MAX_COPIES];
        trace_answer(&run->trace, pack_selection(model, packing, options),
                     model->puzzle->fills ? "Every cell is covered"
                                          : "Every piece is in its place");
    } else if (format_of(&run->options) == FORMAT_JSON) {
        json_newline(&run->json);
        write_json_packing(&run->json, model, packing);
    } else if (format_of(&run->options) == FORMAT_SVG) {
        if (!keep_for_svg(listing, model, packing))
            listing->status = DLX_NO_MEMORY;
    } else {
        struct picture picture;
        model_draw(model, packing, &picture);
        fputs(listing->count || run->tracing ? "\n" : "", out);
        if (format_of(&run->options) == FORMAT_OUTLINE)
            write_outline(out, &picture);
        else
            write_letters(listing, &picture);
    }
}

static bool list_packing(void *user, const struct attempt *attempt, const struct packing *packing) {
    struct listing *listing = user;
    struct run *run = listing->run;
    if (!is_first_of_its_class(&listing->symmetries, &attempt->model, packing))
        return true;
    if (run->trace.cut)
        return false;
    if (format_of(&run->options) == FORMAT_SVG && listing->count == MAX_SVG_BOARDS) {
        complain(run, "the picture shows only the first %d packings", MAX_SVG_BOARDS);
        return false;
    }
    clear_progress(run);
    write_packing(listing, &attempt->model, packing);
    if (++listing->count == listing->limit || listing->status != DLX_OK ||
        !output_is_sound(&run->output))
        return false;
    /* A batch or a sample can give many packings without any search that would look at the clock.
     */
    if (listing->count % PACKINGS_PER_CHECK == 0 && !may_go_on(run))
        listing->status = DLX_STOPPED;
    return listing->status == DLX_OK;
}

static dlx_status visit_packings(struct attempt *attempt, struct listing *listing) {
    const struct options *options = &listing->run->options;
    if (has(options, OPTION_UNIQUE) &&
        !symmetries_find(&listing->symmetries, &attempt->model, attempt->request->mirror))
        return DLX_NO_MEMORY;
    if (has(options, OPTION_SAMPLE))
        return sample_packings(attempt, options->value[OPTION_SEED], list_packing, listing);
    /* A trace tells every question, so it takes no short cuts. */
    if (listing->run->tracing)
        return attempt_walk(attempt, list_packing, listing);
    const dlx_status status = forbid_later_images(&listing->symmetries, attempt);
    return status == DLX_OK ? attempt_list(attempt, list_packing, listing) : status;
}

static dlx_status list_packings(struct fillit *fillit) {
    struct run *run = &fillit->run;
    const struct options *options = &run->options;
    const struct model *model = &fillit->attempt.model;
    struct listing listing = {.run = run,
                              .coloured = wants_colour(run),
                              .limit = has(options, OPTION_SAMPLE) ? options->value[OPTION_SAMPLE]
                                                                   : solution_limit(options)};
    dlx_status status = attempt_find(&fillit->attempt, &fillit->request);
    const bool as_json =
        format_of(options) == FORMAT_JSON && (status == DLX_OK || status == DLX_NO_SOLUTION);
    if (as_json)
        begin_json_solutions(run, "fillit-answer");
    if (status == DLX_OK)
        status = visit_packings(&fillit->attempt, &listing);
    if (status == DLX_OK)
        status = listing.status;
    if (as_json)
        end_json_solutions(run, listing.count, status);
    if (status == DLX_OK && format_of(options) == FORMAT_SVG)
        write_svg_packings(run->output.stream, model, listing.pictured.at, (size_t)listing.count);
    if (listing.limit > 1)
        say(&run->so_far, "; %" PRIu64 " packing%s so far", listing.count, plural(listing.count));
    symmetries_free(&listing.symmetries);
    free(listing.pictured.at);
    return status;
}

static dlx_status write_number(struct fillit *fillit) {
    struct attempt *attempt = &fillit->attempt;
    const struct request *request = &fillit->request;
    dlx_status status = request->board ? attempt_open(attempt, request, request->board)
                                       : attempt_find(attempt, request);
    const bool counts = status == DLX_OK, unique = has(&fillit->run.options, OPTION_UNIQUE);
    struct number count = {0};
    if (counts)
        status = unique ? count_classes(attempt, &count) : count_packings(attempt, &count);
    char *decimal = dlx_number_text(&count);
    if (status == DLX_OK && !decimal)
        status = DLX_NO_MEMORY;
    if (status == DLX_OK)
        write_count(&fillit->run, "fillit-count", decimal);
    else if (status == DLX_STOPPED && counts && !unique && decimal)
        say(&fillit->run.so_far, "; %s counted so far", decimal);
    if (status == DLX_OK && number_is_zero(&count))
        say_nothing_fits(fillit);
    free(decimal);
    number_free(&count);
    return status;
}

/* The best packing is written even if the time runs out before it is proven the best. */
static dlx_status write_most(struct fillit *fillit) {
    struct run *run = &fillit->run;
    const struct model *model = &fillit->attempt.model;
    struct most most = {0};
    const dlx_status status = attempt_most(&fillit->attempt, &fillit->request, &most);
    if (status != DLX_OK && status != DLX_STOPPED)
        return status;
    clear_progress(run);
    struct listing listing = {.run = run, .coloured = wants_colour(run)};
    const bool as_json = format_of(&run->options) == FORMAT_JSON;
    if (as_json)
        begin_json_solutions(run, "fillit-answer");
    write_packing(&listing, model, &most.packing);
    if (as_json) {
        json_end(&run->json);
        json_count(&run->json, "count", 1);
        json_bool(&run->json, "stopped", status != DLX_OK);
        json_number(&run->json, "covered", most.covered);
        json_number(&run->json, "bound", most.bound);
        json_finish(&run->json);
    }
    if (listing.pictured.count)
        write_svg_packings(run->output.stream, model, listing.pictured.at, 1);
    free(listing.pictured.at);
    run->keep_output = listing.status == DLX_OK;
    const char *cells =
        model->puzzle->hints.count || has(&run->options, OPTION_LEAVE) ? "free cells" : "cells";
    if (status == DLX_STOPPED)
        say(&run->so_far, "; the best so far covers %u of the %u %s, and none covers more than %u",
            most.covered, model->cell_count, cells, most.bound);
    else if (!as_json)
        complain(run, "%u of the %u %s are covered, by %u piece%s; no packing covers more",
                 most.covered, model->cell_count, cells, most.packing.count,
                 plural(most.packing.count));
    return listing.status == DLX_OK ? status : listing.status;
}

static dlx_status write_placement_counts(struct fillit *fillit) {
    struct run *run = &fillit->run;
    struct attempt *attempt = &fillit->attempt;
    dlx_status status = open_final_board(fillit);
    if (status != DLX_OK)
        return status;
    const struct subject subject = pack_subject(attempt);
    const char *const *decimals = NULL;
    if (format_of(&run->options) != FORMAT_SVG)
        status = write_frequencies(run, &subject, attempt->is_ruled_out ? NULL : attempt->solver);
    else if (attempt->is_ruled_out ||
             (status = dlx_frequencies(attempt->solver, &decimals)) == DLX_OK)
        write_svg_heat_maps(run->output.stream, &attempt->model, decimals);
    if (status == DLX_OK && format_of(&run->options) == FORMAT_SVG &&
        (!decimals || strcmp(decimals[dlx_option_count(attempt->model.matrix)], "0") == 0))
        status = DLX_NO_SOLUTION;
    if (status == DLX_NO_SOLUTION)
        say_nothing_fits(fillit);
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

dlx_status write_answers(struct fillit *fillit) {
    const struct options *options = &fillit->run.options;
    return has(options, OPTION_COUNT)         ? write_number(fillit)
           : has(options, OPTION_MOST)        ? write_most(fillit)
           : has(options, OPTION_FREQUENCIES) ? write_placement_counts(fillit)
                                              : list_packings(fillit);
}
