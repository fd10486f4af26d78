/* Gyul! Hap!'s answers, and its matrix in the game's own terms. */
#ifndef VIEW_TRACE_HAP_WORDS_H
#define VIEW_TRACE_HAP_WORDS_H

#include "gyulhap/haps.h"
#include "view/trace/trace.h"

struct subject hap_subject(const dlx_matrix *matrix, const struct tiles *tiles);

/* Ends a trace with the number of haps and, on a page, a list of them. */
void trace_haps(struct trace *trace, const struct haps *haps);

void write_haps(FILE *out, const struct tiles *tiles, const struct haps *haps, bool verbose);
void write_json_haps(FILE *out, const struct tiles *tiles, const struct haps *haps);

#endif
