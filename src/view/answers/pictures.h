/* A packed board, as text or JSON. */
#ifndef VIEW_ANSWERS_PICTURES_H
#define VIEW_ANSWERS_PICTURES_H

#include "pack/model/model.h"
#include "view/json.h"

/* A piece's colour, such as "#87d7ff". */
const char *web_colour(const struct picture *picture, struct point at);

/* A letter for each cell. */
void write_picture(FILE *out, const struct picture *picture, bool coloured);

/* Whether those letters run two copies of a piece together. */
bool copies_touch(const struct picture *picture);

/* The letters, with the pieces' borders between them. */
void write_outline(FILE *out, const struct picture *picture);

/* What is written on a piece's cell: its name and, where layers part the cells of its copies, the
 * copy's number. `numbered` comes from find_numbered. */
enum { CELL_TEXT = 8 };
void find_numbered(const struct picture *picture, bool numbered[UINT8_MAX + 1]);
const char *cell_text(const struct picture *picture, const bool *numbered, struct point at,
                      char text[CELL_TEXT]);

/* A list of strings. */
void write_json_rows(FILE *out, const struct picture *picture);

/* An object with the rows, and each piece's cells. */
void write_json_packing(struct json *json, const struct model *model,
                        const struct packing *packing);

/* One of those pieces. */
void write_json_hint(struct json *json, const struct hint *hint);

/* The members "cell", unless the cells are squares, and "labels", if there are any. */
void write_json_looks(struct json *json, const struct model *model);

#endif
