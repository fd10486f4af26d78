#include "view/answers/frequencies.h"

#include "view/escape.h"

static const char *count_of(const struct frequencies *frequencies, uint32_t option) {
    return frequencies->decimals ? frequencies->decimals[option] : "0";
}

const char *total_of(const struct frequencies *frequencies) {
    return count_of(frequencies, dlx_option_count(frequencies->subject->matrix));
}

void write_text_frequencies(FILE *out, const struct frequencies *frequencies,
                            enum option_style style) {
    const struct subject *subject = frequencies->subject;
    const char *noun = subject->solution_noun, *total = total_of(frequencies);
    for (uint32_t option = 0; option < dlx_option_count(subject->matrix); option++) {
        const char *count = count_of(frequencies, option);
        struct phrase label;
        fprintf(out, "%s\t", count);
        if (style == SHOW_LABELS)
            put_plain(out, full_label(subject, option, &label));
        else
            write_option_as(out, subject->matrix, option, style);
        if (strcmp(count, "0") == 0)
            fprintf(out, "\t(in no %s)", noun);
        else if (strcmp(count, total) == 0)
            fprintf(out, "\t(in every %s)", noun);
        else if (strcmp(count, "1") == 0)
            fprintf(out, "\t(as a clue, it leaves one %s of %s)", noun, total);
        putc('\n', out);
    }
}

void write_json_frequencies(FILE *out, const struct frequencies *frequencies) {
    const struct subject *subject = frequencies->subject;
    struct json json = json_document(out, "dlx-frequencies", 1);
    json_string(&json, "count", total_of(frequencies));
    json_list(&json, "options");
    for (uint32_t option = 0; option < dlx_option_count(subject->matrix); option++) {
        struct phrase label;
        json_newline(&json);
        json_object(&json, NULL);
        json_number(&json, "option", option);
        json_number(&json, "row", dlx_option_row(subject->matrix, option));
        json_string(&json, "label", full_label(subject, option, &label));
        json_string(&json, "count", count_of(frequencies, option));
        json_end(&json);
    }
    json_finish(&json);
}
