/* Standard output, or a file that is replaced whole or not at all. */
#ifndef CLI_COMMON_OUTPUT_H
#define CLI_COMMON_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

struct output {
    FILE *stream;
    char *target, *temporary; /* NULL when the stream goes straight to its place */
    int error;                /* of the first write that failed */
    bool folder_refused;      /* the error is the folder's, and not the file's; outlasts closing */
    bool broke_links;         /* the file that is replaced has other names; outlasts closing too */
};

/* `path` is NULL or "-" for standard output. Returns 0 or an errno; close the output either way. */
int output_open(struct output *output, const char *path);

/* False once a write has failed. Call it soon after writing, while errno still says why. */
bool output_is_sound(struct output *output);

void output_flush(struct output *output);

/* Puts the file in place if `keep`, and otherwise leaves the old one. Returns 0 or an errno. */
int output_close(struct output *output, bool keep);

#endif
