/* The command line of fillit. */
#ifndef CLI_FILLIT_OPTIONS_H
#define CLI_FILLIT_OPTIONS_H

#include "cli/common/run.h"

enum {
    OPTION_PIECES = FIRST_OWN_OPTION,
    OPTION_ANY_SHAPE,
    OPTION_GRID,
    OPTION_ROTATE,
    OPTION_FLIP,
    OPTION_BOARD,
    OPTION_BOARD_FILE,
    OPTION_LEFTOVERS,
    OPTION_LEAVE,
    OPTION_MOST,
    OPTION_UNIQUE,
    OPTION_MODEL,
    OPTION_NO_ORDER,
    OPTION_COLOR
};

enum colouring { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER };

extern const struct program fillit_program;

#endif
