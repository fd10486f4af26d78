/* Statuses in words. */
#include "dlx/dlx.h"

const char *dlx_status_text(dlx_status status) {
    switch (status) {
    case DLX_OK:
        return "done";
    case DLX_NO_SOLUTION:
        return "no solution";
    case DLX_STOPPED:
        return "stopped before the answer was known";
    case DLX_NO_MEMORY:
        return "out of memory";
    case DLX_BAD_ARGUMENT:
        return "bad argument";
    case DLX_BAD_INPUT:
        return "bad input";
    case DLX_TOO_LARGE:
        return "too large";
    case DLX_UNSOUND:
        return "the weighing could cut off a solution";
    case DLX_INTERNAL_ERROR:
        return "an engine gave an invalid solution; please report it";
    }
    return "unknown status";
}
