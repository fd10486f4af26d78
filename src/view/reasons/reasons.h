/* Why a matrix has no solution, in its own names and labels, or as JSON. See docs/explaining.md. */
#ifndef VIEW_REASONS_REASONS_H
#define VIEW_REASONS_REASONS_H

#include "view/reasons/picture.h"

/* Writes a line that starts in lower case, to follow words such as "No solution: ", and then the
 * argument, indented. `picture` may be NULL. False when memory runs out. */
bool write_reason(FILE *out, const struct subject *subject, const dlx_reason *reason,
                  const struct weight_picture *picture);

/* The members of the certificate. */
void write_json_reason(struct json *json, const dlx_matrix *matrix, const dlx_reason *reason);

#endif
