/* Reading pieces of any shape, and the messages that the reader of blocks has in common with it. */
#ifndef PACK_READ_SHAPES_H
#define PACK_READ_SHAPES_H

#include "pack/shapes/puzzle.h"

/* Reads pieces of any shape, with their names and copies. */
dlx_status read_shapes(struct text *text, const struct reading_rules *rules, struct puzzle *puzzle);

/* At a byte of the current line that starts one piece more than the rules allow. */
dlx_status refuse_another_piece(const struct text *text, const char *byte,
                                const struct reading_rules *rules);

/* Puts the piece's number, from 0, and any name before the message. */
void blame_piece(struct fault *fault, uint32_t piece, char name);

#define NOT_CONNECTED "the cells are not connected: no edges join this one to the first"
#define WHITE_SPACE "white space where '#' or '.' should be"

#endif
