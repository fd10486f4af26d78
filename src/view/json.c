#include "view/json.h"

#include "view/escape.h"
#include "view/phrase.h"

#include <inttypes.h>

FILE *json_value(struct json *json, const char *name) {
    if (json->needs_comma)
        putc(',', json->out);
    if (json->needs_newline)
        putc('\n', json->out);
    if (name) {
        put_json(json->out, name);
        putc(':', json->out);
    }
    json->needs_comma = true;
    json->needs_newline = false;
    return json->out;
}

static void open_bracket(struct json *json, const char *name, bool is_list) {
    putc(is_list ? '[' : '{', json_value(json, name));
    json->lists = json->lists << 1 | is_list;
    json->depth++;
    json->needs_comma = false;
}

void json_object(struct json *json, const char *name) {
    open_bracket(json, name, false);
}

void json_list(struct json *json, const char *name) {
    open_bracket(json, name, true);
}

void json_end(struct json *json) {
    putc(json->lists & 1 ? ']' : '}', json->out);
    json->lists >>= 1;
    json->depth--;
    json->needs_comma = true;
}

struct json json_document(FILE *out, const char *format, uint32_t version) {
    struct json json = {.out = out};
    json_object(&json, NULL);
    json_string(&json, "format", format);
    json_number(&json, "version", version);
    return json;
}

void json_finish(struct json *json) {
    while (json->depth)
        json_end(json);
    putc('\n', json->out);
    json->needs_comma = false;
}

void json_newline(struct json *json) {
    json->needs_newline = true;
}

void json_string(struct json *json, const char *name, const char *text) {
    if (text)
        put_json(json_value(json, name), text);
    else
        fputs("null", json_value(json, name));
}

void json_bool(struct json *json, const char *name, bool value) {
    fputs(value ? "true" : "false", json_value(json, name));
}

void json_number(struct json *json, const char *name, int64_t number) {
    fprintf(json_value(json, name), "%" PRId64, number);
}

void json_pair(struct json *json, const char *name, int64_t first, int64_t second) {
    fprintf(json_value(json, name), "[%" PRId64 ",%" PRId64 "]", first, second);
}

void json_numbers(struct json *json, const char *name, const uint32_t *numbers, size_t count) {
    json_list(json, name);
    for (size_t k = 0; k < count; k++)
        json_number(json, NULL, numbers[k]);
    json_end(json);
}

void json_lines(struct json *json, const char *name, char *text) {
    json_list(json, name);
    for (const char *line; (line = take_line(&text));)
        json_string(json, NULL, line);
    json_end(json);
}

void json_count(struct json *json, const char *name, uint64_t count) {
    fprintf(json_value(json, name), "\"%" PRIu64 "\"", count);
}

void json_cost(struct json *json, const char *name, int64_t cost) {
    fprintf(json_value(json, name), "\"%" PRId64 "\"", cost);
}
