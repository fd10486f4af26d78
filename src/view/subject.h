/* A matrix, with the words to talk about it. Dumps and traces know a puzzle only through this, so a
 * new puzzle gets them all by filling one in. */
#ifndef VIEW_SUBJECT_H
#define VIEW_SUBJECT_H

#include "dlx/dlx.h"

#include <stdio.h>

/* Text built up piece by piece. What does not fit is cut off, and marked so. */
struct phrase {
    size_t length;
    char text[2048];
};

void phrase_clear(struct phrase *phrase);
void say(struct phrase *phrase, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* "s", unless the count is 1. */
const char *plural(uint64_t count);

struct subject;
typedef void describer(const struct subject *subject, uint32_t number, struct phrase *phrase);

struct column_group {
    const char *name;
    uint32_t end; /* its items run up to here, from the end of the group before */
};

struct subject {
    const dlx_matrix *matrix;
    const void *puzzle;
    struct column_group groups[3]; /* those that are not needed have no name */
    describer *label_option;       /* a few characters, to head a row */
    describer *describe_option, *describe_item;
    describer *describe_weighing; /* needed only if the solver has weighings */
    void (*write_notes)(const struct subject *subject, struct phrase *lines); /* may be NULL */
    void (*write_json_board)(const struct subject *subject, FILE *out);       /* may be NULL */
};

/* A matrix that stands for nothing but itself. */
struct subject plain_subject(const dlx_matrix *matrix);

/* Fills in `label`, and returns its text. */
const char *label_of(const struct subject *subject, uint32_t option, struct phrase *label);

uint64_t matrix_entries(const dlx_matrix *matrix);
uint32_t subject_group_of(const struct subject *subject, uint32_t item);

/* An item's bounds as Knuth's format writes them before its name: "", "3|" or "2:5|". */
const char *bounds_prefix(const dlx_matrix *matrix, uint32_t item, char buffer[24]);

/* An option as Knuth's format writes it, without the newline. */
void put_option(FILE *out, const dlx_matrix *matrix, uint32_t option);

#endif
