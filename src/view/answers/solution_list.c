#include "view/answers/solution_list.h"

#include <stdlib.h>
#include <string.h>

/* Copies of a fixed size need no call, so spellings are copied in chunks, and both arrays keep a
 * chunk to spare. */
enum { CHUNK = 32 };

/* A solution with a longer option than this is written the slow way. */
enum { SCRATCH_BYTES = 64 << 10 };

static bool open_scratch(struct solution_list *list) {
    if (!list->scratch_bytes)
        list->scratch_bytes = malloc(SCRATCH_BYTES);
    if (list->scratch_bytes && !list->scratch)
        list->scratch = fmemopen(list->scratch_bytes, SCRATCH_BYTES, "w");
    if (!list->scratch)
        return false;
    clearerr(list->scratch);
    return fseek(list->scratch, 0, SEEK_SET) == 0;
}

static bool spell(struct solution_list *list, uint32_t option) {
    if (!open_scratch(list))
        return false;
    write_option_as(list->scratch, list->matrix, option, list->style);
    putc(list->style == SHOW_JSON ? ',' : '\n', list->scratch);
    const long length = fflush(list->scratch) == 0 ? ftell(list->scratch) : 0;
    if (length <= 0 || length >= SCRATCH_BYTES - 1 || ferror(list->scratch) ||
        !ARRAY_RESERVE(list->bytes, (size_t)length + CHUNK))
        return false;
    list->spellings[option] = (struct spelling){list->bytes.count, (size_t)length};
    memcpy(list->bytes.at + list->bytes.count, list->scratch_bytes, (size_t)length);
    list->bytes.count += (size_t)length;
    return true;
}

static bool make_ready(struct solution_list *list, struct selection solution) {
    if (!list->spellings)
        list->spellings =
            dlx_allocate_zeroed(dlx_option_count(list->matrix), sizeof *list->spellings);
    if (!list->spellings)
        return false;
    size_t length = 0;
    for (uint32_t k = 0; k < solution.count; k++) {
        const struct spelling *spelling = &list->spellings[solution.options[k]];
        if (!spelling->length && !spell(list, solution.options[k]))
            return false;
        length += spelling->length;
    }
    return ARRAY_RESERVE(list->solution, sizeof ",\n[]" + length + CHUNK);
}

static void write_from_spellings(struct solution_list *list, struct selection solution) {
    const bool as_json = list->style == SHOW_JSON;
    const char *const bytes = list->bytes.at;
    const struct spelling *const spellings = list->spellings;
    char *end = list->solution.at;
    if (as_json)
        *end++ = ',';
    *end++ = '\n';
    if (as_json)
        *end++ = '[';
    for (uint32_t k = 0; k < solution.count; k++) {
        const struct spelling spelling = spellings[solution.options[k]];
        for (size_t copied = 0; copied < spelling.length; copied += CHUNK)
            memcpy(end + copied, bytes + spelling.start + copied, CHUNK);
        end += spelling.length;
    }
    if (as_json) {
        end -= solution.count > 0; /* the last comma */
        *end++ = ']';
    }
    fwrite(list->solution.at, 1, (size_t)(end - list->solution.at), list->out);
}

void solution_list_add(struct solution_list *list, struct selection solution) {
    /* The first is often the only one, and not worth the tables. */
    if (list->count++ && make_ready(list, solution)) {
        write_from_spellings(list, solution);
        return;
    }
    const bool as_json = list->style == SHOW_JSON;
    fputs(list->count > 1 && as_json ? ",\n" : list->count > 1 || as_json ? "\n" : "", list->out);
    write_solution_as(list->out, list->matrix, solution, list->style);
}

void solution_list_free(struct solution_list *list) {
    if (list->scratch)
        fclose(list->scratch);
    free(list->scratch_bytes);
    free(list->spellings);
    free(list->bytes.at);
    free(list->solution.at);
}
