/* Cutting a failing input down, for as long as it fails in the same way. */
#ifndef GRADE_FILLIT_SHRINK_H
#define GRADE_FILLIT_SHRINK_H

#include "grade/tester.h"

/* Replaces *trial. Sets *finished unless it gave up, after too many runs or timeouts; if it did
 * not, then the failure needs every piece that is left. Returns 0 or an errno, as tester_try
 * does. */
int shrink(const struct tester *tester, struct trial *trial, bool *finished);

#endif
