/* A weighing or a remainder in words, for what the moves have left. */
#ifndef VIEW_REASONS_WEIGHTS_H
#define VIEW_REASONS_WEIGHTS_H

#include "view/reasons/moves.h"
#include "view/reasons/picture.h"

/* False when memory runs out. */
bool tell_weights(struct telling *telling, const struct weight_picture *picture);

#endif
