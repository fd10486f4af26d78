/* Writing users' text so that it stays text, wherever it lands. */
#ifndef VIEW_ESCAPE_H
#define VIEW_ESCAPE_H

#include <stddef.h>
#include <stdio.h>

/* For a terminal: control characters become \xNN or \uNNNN. Other bytes are kept, UTF-8 or not. */
void put_plain(FILE *out, const char *text);

/* About how many columns put_plain takes. */
size_t plain_width(const char *text);

/* These two need valid UTF-8, and read any other byte as Latin-1. */
void put_json(FILE *out, const char *text); /* with its quotes; safe inside <script> too */
void put_xml(FILE *out, const char *text);

/* One field, made of `prefix` and `text`, that no spreadsheet takes for a formula. */
void put_csv(FILE *out, const char *prefix, const char *text);

#endif
