/* Writing users' text so that it stays text, wherever it lands. */
#ifndef VIEW_ESCAPE_H
#define VIEW_ESCAPE_H

#include "dlx/dlx.h"

#include <stddef.h>
#include <stdio.h>

/* For a terminal: control characters become \xNN, and invisible ones \uNNNN or \UNNNNNNNN, but for
 * those that shape the letter or emoji before them. Other bytes are kept, UTF-8 or not. */
void put_plain(FILE *out, const char *text);

/* A line that is kept to about `most` bytes, by going on after `line_break`. */
struct folded_line {
    FILE *out;
    const char *line_break;
    size_t most, length;
};

/* put_plain, on such a line. */
void put_folded(struct folded_line *line, const char *text);

/* Like put_plain, but every invisible character and unusual space shows, since it may be the fault.
 */
void put_message(FILE *out, const char *text);

/* About how many columns put_plain takes. */
size_t plain_width(const char *text);

/* These two need valid UTF-8, and read any other byte, as in a file's name, as Latin-1. */
void put_json(FILE *out, const char *text); /* with its quotes; safe inside <script> too */
void put_xml(FILE *out, const char *text);

/* One field, made of `prefix` and `text`, that no spreadsheet takes for a formula. */
void put_csv(FILE *out, const char *prefix, const char *text);

/* Byte 1 and the four characters \x01 would come out alike. If the matrix's names, colours and
 * labels mix such things, the functions above from now on write that backslash as \x5C. */
void keep_names_apart(const dlx_matrix *matrix);

#endif
