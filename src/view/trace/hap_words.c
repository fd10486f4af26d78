#include "view/trace/hap_words.h"

/* A page lists no more. */
enum { HAPS_LISTED = 1000 };

static const char *word_for(const struct tiles *tiles, uint32_t tile, uint32_t property) {
    return property_at(property)->values[tiles->at[tile].values[property]].forms[0];
}

static bool is_picture(const struct subject *subject, uint32_t option) {
    return dlx_option_item(subject->matrix, option, 0) < SLOT_COUNT;
}

static void label_option(const struct subject *subject, uint32_t option, struct phrase *phrase) {
    const struct tiles *tiles = subject->puzzle;
    say(phrase, "%s=", dlx_item_name(subject->matrix, dlx_option_item(subject->matrix, option, 0)));
    if (is_picture(subject, option))
        say(phrase, "%u", option % tiles->count + 1);
    for (uint32_t slot = 0; !is_picture(subject, option) && slot < SLOT_COUNT; slot++)
        say(phrase, "%s", dlx_option_colour(subject->matrix, option, 1 + slot));
}

static void describe_option(const struct subject *subject, uint32_t option, struct phrase *phrase) {
    const struct tiles *tiles = subject->puzzle;
    const uint32_t item = dlx_option_item(subject->matrix, option, 0), tile = option % tiles->count;
    if (is_picture(subject, option)) {
        say(phrase, "picture %u (%s %s %s) comes %s", tile + 1, word_for(tiles, tile, 0),
            word_for(tiles, tile, 1), word_for(tiles, tile, 2),
            dlx_item_name(subject->matrix, item));
        return;
    }
    const struct property *property = property_at(item - SLOT_COUNT);
    say(phrase, "the %ss are", property->name);
    for (uint32_t slot = 0; slot < SLOT_COUNT; slot++)
        for (uint32_t value = 0; value < property->value_count; value++)
            if (*property->values[value].mark ==
                *dlx_option_colour(subject->matrix, option, 1 + slot))
                say(phrase, " %s", property->values[value].forms[0]);
}

static void describe_item(const struct subject *subject, uint32_t item, struct phrase *phrase) {
    if (item < SLOT_COUNT)
        say(phrase, "the %s picture", dlx_item_name(subject->matrix, item));
    else
        say(phrase, "the %s rule", property_at(item - SLOT_COUNT)->name);
}

static void write_notes(const struct subject *subject, struct phrase *lines) {
    say(lines, "gyulhap: %u pictures. Each solution is one hap.\n",
        ((const struct tiles *)subject->puzzle)->count);
    say(lines,
        "Required columns: first, second and third each take a picture; colour, shape and ground\n"
        "  each take three values that are all the same or all different.\n"
        "Value columns: colour2 is coloured with the second picture's colour, and so on.\n");
    for (uint32_t index = 0; index < PROPERTY_COUNT; index++) {
        const struct property *property = property_at(index);
        say(lines, "  %s:", property->item);
        for (uint32_t value = 0; value < property->value_count; value++)
            say(lines, "%s %s %s", value ? "," : "", property->values[value].mark,
                property->values[value].forms[0]);
        say(lines, "\n");
    }
    say(lines,
        "Order columns: picture j as the first covers 1<2.j, and picture k as the second covers\n"
        "  1<2.k and all after it. So they clash unless j < k; likewise 2<3.\n");
}

static void introduce(const struct subject *subject, enum aim aim, struct introduction *words) {
    (void)subject, (void)aim;
    say(&words->goal, "Find every hap: three pictures whose colours, shapes and backgrounds are "
                      "each all the same or all different.");
    say(&words->terms,
        "A hap is six rows of the matrix, one for each required column. first, second and third "
        "each take a picture; colour, shape and ground each take three values that obey the rule.\n"
        "Both kinds of row write on the value columns: shape2:Q says that the second picture is a "
        "square. Rows may share such a column only if they write the same.\n");
    for (uint32_t index = 0; index < PROPERTY_COUNT; index++) {
        const struct property *property = property_at(index);
        say(&words->terms, "%s%s:", index ? "; " : "The letters for ", property->item);
        for (uint32_t value = 0; value < property->value_count; value++)
            say(&words->terms, "%s %s %s", value ? "," : "", property->values[value].mark,
                property->values[value].forms[0]);
    }
    say(&words->terms, ".\nOrder columns, such as 1<2.3, keep the three pictures in order, so that "
                       "no hap is found twice.\n");
}

static void tell_solution(const struct subject *subject, const struct search_state *state,
                          struct story *story) {
    const struct tiles *tiles = subject->puzzle;
    uint32_t numbers[SLOT_COUNT] = {0};
    for (uint32_t k = 0; k < state->chosen_count; k++)
        if (is_picture(subject, state->chosen[k]))
            numbers[state->chosen[k] / tiles->count] = state->chosen[k] % tiles->count + 1;
    say(&story->text, "Hap! Pictures %u, %u and %u obey all three rules.", numbers[0], numbers[1],
        numbers[2]);
}

static void write_page_scene(const struct subject *subject, FILE *out) {
    const struct tiles *tiles = subject->puzzle;
    struct json json = {out, .needs_comma = true};
    json_list(&json, "tiles");
    for (uint32_t tile = 0; tile < tiles->count; tile++) {
        json_list(&json, NULL);
        for (uint32_t property = 0; property < PROPERTY_COUNT; property++)
            json_string(&json, NULL, word_for(tiles, tile, property));
        json_end(&json);
    }
    json_end(&json);
}

struct subject hap_subject(const dlx_matrix *matrix, const struct tiles *tiles) {
    return (struct subject){.matrix = matrix,
                            .puzzle = tiles,
                            .groups = {{"required", FIRST_VALUE_ITEM},
                                       {"value", FIRST_ORDER_ITEM},
                                       {"order", dlx_item_count(matrix)}},
                            .label_option = label_option,
                            .describe_option = describe_option,
                            .describe_item = describe_item,
                            .row_noun = "row",
                            .solution_noun = "hap",
                            .write_notes = write_notes,
                            .introduce = introduce,
                            .tell_solution = tell_solution,
                            .write_page_scene = write_page_scene};
}

static void list_haps(struct json *json, const struct haps *haps, size_t most, bool in_lines) {
    json_list(json, "haps");
    for (size_t k = 0; k < haps->all.count && k < most; k++) {
        const uint8_t *hap = haps->all.at[k].tiles;
        json->needs_newline = in_lines;
        json_numbers(json, NULL, (const uint32_t[]){hap[0] + 1U, hap[1] + 1U, hap[2] + 1U},
                     SLOT_COUNT);
    }
}

void trace_haps(struct trace *trace, const struct haps *haps) {
    const size_t count = haps->all.count;
    char decimal[24];
    struct phrase sentence;
    snprintf(decimal, sizeof decimal, "%zu", count);
    phrase_clear(&sentence);
    if (count)
        say(&sentence, "There %s %zu hap%s. Once %s been called, the right call is \"Gyul!\"",
            count == 1 ? "is" : "are", count, plural(count), count == 1 ? "it has" : "all have");
    else
        say(&sentence, "There are no haps: the right call is \"Gyul!\"");
    if (!trace_begin_count(trace, decimal, sentence.text))
        return;
    if (trace->style == TRACE_PAGE)
        list_haps(&trace->json, haps, HAPS_LISTED, false);
    json_finish(&trace->json);
}

void write_haps(FILE *out, const struct tiles *tiles, const struct haps *haps, bool verbose) {
    if (haps->all.count)
        fprintf(out, "%zu hap%s:\n", haps->all.count, plural(haps->all.count));
    else
        fputs("No haps: the right call is \"Gyul!\"\n", out);
    for (size_t k = 0; k < haps->all.count; k++) {
        const uint8_t *hap = haps->all.at[k].tiles;
        fprintf(out, "%d %d %d", hap[0] + 1, hap[1] + 1, hap[2] + 1);
        for (uint32_t slot = 0; verbose && slot < SLOT_COUNT; slot++)
            fprintf(out, "%s %s %s %s", slot ? "," : " ", word_for(tiles, hap[slot], 0),
                    word_for(tiles, hap[slot], 1), word_for(tiles, hap[slot], 2));
        putc('\n', out);
    }
}

void write_json_haps(FILE *out, const struct tiles *tiles, const struct haps *haps) {
    struct json json = json_document(out, "gyulhap-answer", 1);
    json_count(&json, "count", haps->all.count);
    json_newline(&json);
    json_list(&json, "pictures");
    for (uint32_t tile = 0; tile < tiles->count; tile++) {
        json_newline(&json);
        json_object(&json, NULL);
        json_number(&json, "number", tile + 1);
        json_string(&json, "colour", word_for(tiles, tile, 0));
        json_string(&json, "shape", word_for(tiles, tile, 1));
        json_string(&json, "background", word_for(tiles, tile, 2));
        json_end(&json);
    }
    json_end(&json);
    json_newline(&json);
    list_haps(&json, haps, SIZE_MAX, true);
    json_finish(&json);
}
