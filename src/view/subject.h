/* A matrix, with the words to talk about it. Dumps and traces know a puzzle only through this, so a
 * new puzzle gets them all by filling one in. */
#ifndef VIEW_SUBJECT_H
#define VIEW_SUBJECT_H

#include "base/text.h"
#include "view/json.h"
#include "view/phrase.h"
#include "view/search_state.h"

#include <stdio.h>

/* Ascending option numbers. `options` is NULL if there is no solution. */
struct selection {
    const uint32_t *options;
    uint32_t count;
};

/* Options that every solution must hold, and options that none may. */
struct assumptions {
    struct selection forced, forbidden;
};

/* What a search is for. */
enum aim { AIM_ONE, AIM_FIRST, AIM_ALL, AIM_COUNT };

/* What a reader must know before the first step. */
struct introduction {
    struct phrase goal;
    struct phrase terms;   /* lines that explain the words to come */
    const char *phases[2]; /* the questions that are answered in turn; NULL if there is only one */
};

/* One step in words: what happened, and then what that did to the matrix, or why. */
struct story {
    struct phrase text, detail;
};

struct grid;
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
    const char *row_noun; /* "row", or what a row stands for */
    const char *solution_noun;

    /* The rest may be left out. */
    struct span text;        /* the file, whose comments a page shows */
    const struct grid *grid; /* how a page draws the options */
    void (*write_notes)(const struct subject *subject, struct phrase *lines);
    void (*write_grid_comments)(const struct subject *subject, FILE *out); /* @grid and @draw */
    void (*write_json_board)(const struct subject *subject, FILE *out);
    void (*introduce)(const struct subject *subject, enum aim aim, struct introduction *words);
    void (*tell_solution)(const struct subject *subject, const struct search_state *state,
                          struct story *story);
    /* Needed if the solver has weighings. */
    void (*tell_weighing)(const struct subject *subject, const struct search_state *state,
                          const dlx_event *event, struct story *story);
    /* Members for a page, each after a comma: of the matrix, and of a weighing's dead end. */
    void (*write_page_scene)(const struct subject *subject, FILE *out);
    void (*write_page_weighing)(const struct subject *subject, const struct search_state *state,
                                const dlx_event *event, FILE *out);
};

/* A matrix that stands for nothing but itself. */
struct subject plain_subject(const dlx_matrix *matrix);

/* Fills in `label`, and returns its text. */
const char *label_of(const struct subject *subject, uint32_t option, struct phrase *label);

/* The option's own label, however long, or else the subject's, which is put in `buffer`. */
const char *full_label(const struct subject *subject, uint32_t option, struct phrase *buffer);

/* The same, but NULL if a row's number is all that it has. */
const char *given_label(const struct subject *subject, uint32_t option, struct phrase *buffer);

bool has_costs(const dlx_matrix *matrix);
int64_t cost_of(const dlx_matrix *matrix, struct selection solution);
uint64_t matrix_entries(const dlx_matrix *matrix);
uint32_t subject_group_of(const struct subject *subject, uint32_t item);

/* An item's bounds as Knuth's format writes them before its name: "", "3|" or "2:5|". */
const char *bounds_prefix(const dlx_matrix *matrix, uint32_t item, char buffer[24]);

/* dlx_item_label, or dlx_item_name where only a word will do. */
typedef const char *item_namer(const dlx_matrix *matrix, uint32_t item);

/* An option as a line of a DLX file, with its cost if it has one, and without the newline. A name
 * with a space is in double quotes. */
void put_option(FILE *out, const dlx_matrix *matrix, uint32_t option, item_namer *name);

/* The members "colours" and "cost", if the option has any. */
void write_json_colours(struct json *json, const dlx_matrix *matrix, uint32_t option);
void write_json_cost(struct json *json, const dlx_matrix *matrix, uint32_t option);

#endif
