/* Writing JSON. The writer puts in the commas, and knows which bracket ends what.
 *
 * Each call writes a member called `name` or, if that is NULL, an element of a list. */
#ifndef VIEW_JSON_H
#define VIEW_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* For one value, start from {out}. For more members of an object that has some, set needs_comma. */
struct json {
    FILE *out;
    bool needs_comma;
    bool needs_newline;
    uint32_t depth; /* at most 64 */
    uint64_t lists; /* a bit for each open bracket, the innermost lowest: 1 for a list */
};

/* Opens an object with "format" and "version". */
struct json json_document(FILE *out, const char *format, uint32_t version);

/* Closes all that is open, and ends the line. */
void json_finish(struct json *json);

void json_object(struct json *json, const char *name);
void json_list(struct json *json, const char *name);
void json_end(struct json *json);

/* The next member or element starts a line. */
void json_newline(struct json *json);

void json_string(struct json *json, const char *name, const char *text); /* NULL gives null */
void json_bool(struct json *json, const char *name, bool value);
void json_number(struct json *json, const char *name, int64_t number);
void json_pair(struct json *json, const char *name, int64_t first, int64_t second);
void json_numbers(struct json *json, const char *name, const uint32_t *numbers, size_t count);
void json_lines(struct json *json, const char *name, char *text); /* which it cuts up */

/* Counts and costs are decimal strings, because a reader may round a number past 2^53. */
void json_count(struct json *json, const char *name, uint64_t count);
void json_cost(struct json *json, const char *name, int64_t cost);

/* For any other value: returns the stream, to which the caller writes it. */
FILE *json_value(struct json *json, const char *name);

#endif
