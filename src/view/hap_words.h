/* Gyul! Hap!'s answers, and its matrix in the game's own terms. */
#ifndef VIEW_HAP_WORDS_H
#define VIEW_HAP_WORDS_H

#include "gyulhap/haps.h"
#include "view/subject.h"

struct subject hap_subject(const dlx_matrix *matrix, const struct tiles *tiles);

void write_haps(FILE *out, const struct tiles *tiles, const struct haps *haps, bool verbose);
void write_json_haps(FILE *out, const struct tiles *tiles, const struct haps *haps);

#endif
