/* What the fuzzing harnesses share. A broken promise aborts, and libFuzzer then keeps the input. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "pack/solve/solve.h"
#include "view/subject.h"

enum { NODE_BUDGET = 500 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : broken_promise(__FILE__, __LINE__, #condition))
_Noreturn void broken_promise(const char *file, int line, const char *condition);

/* Output kept in memory. The caller frees `bytes`. */
struct capture {
    FILE *stream;
    char *bytes;
    size_t length;
};

FILE *capture_begin(struct capture *capture);

/* Requires the output to have no control character but the newline. */
struct span capture_end(struct capture *capture);

/* Takes a byte of choices off the front of the input; 0 if there is none. */
uint32_t take_choices(struct span *input);

/* Requires that the input was refused, with a message that is safe to print. */
void check_refusal(dlx_status status, const struct fault *fault);

/* Writes a matrix in every format, and requires that the DLX and the CSV read back as the same. */
void check_dumps(const struct subject *subject);

/* Reads a matrix, solves it, checks the solution, and then its dumps. `cost_column` may be NULL. */
void check_matrix_text(struct span input, dlx_format format, const char *cost_column);

/* Finds the first packing within the budget, writes it, and requires that it verifies as the same.
 * False if there is none. `board` is NULL for the smallest square. */
bool check_packing(const struct puzzle *puzzle, const struct board *board, enum model_kind model,
                   struct picture *picture);

/* Reads pieces that are known to be valid. */
void read_valid_pieces(const char *pieces, struct moves moves, struct puzzle *puzzle);

/* Writes a picture, and requires that it verifies as the same. */
void check_answer_reads_back(const struct picture *picture, const struct puzzle *puzzle,
                             const struct board *board);

#endif
