/* A matrix, written out to be looked at or read by another program. See docs/formats.md. */
#ifndef VIEW_DUMP_DUMP_H
#define VIEW_DUMP_DUMP_H

#include "view/dump/formats.h"

enum dump_format { DUMP_DLX, DUMP_TABLE, DUMP_CSV, DUMP_JSON, DUMP_SVG, DUMP_CNF, DUMP_LP };

static inline dump_writer *writer_of(enum dump_format format) {
    dump_writer *const writers[] = {write_knuth, write_table, write_csv, write_json,
                                    write_svg,   write_cnf,   write_lp};
    return writers[format];
}

static inline dlx_status write_dump(FILE *out, const struct subject *subject,
                                    enum dump_format format, struct selection solution) {
    return writer_of(format)(out, &(struct dump){subject, .solution = solution});
}

#endif
