/* A million tiny solves, with every allocation counted. It is linked with --wrap, and needs no
 * sanitizer. */
#include "dlx/dlx.h"

#include <stdio.h>
#include <string.h>

static long blocks, allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

static void *counted(void *block) {
    blocks++;
    allocations++;
    return block;
}

void *__wrap_malloc(size_t size) {
    return counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    blocks -= block != NULL;
    return counted(__real_realloc(block, size));
}

void __wrap_free(void *block) {
    blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static bool solves(dlx_solver *solver, long round) {
    const char *decimal;
    if (round % 3 == 0)
        return dlx_count(solver, &decimal) == DLX_OK && strcmp(decimal, "2") == 0;
    dlx_start(solver);
    return (round % 3 == 1 ? dlx_first(solver) : dlx_next(solver)) == DLX_OK;
}

int main(void) {
    static const char text[] = "a b | x\na x:r\nb x:r\na b\n";
    bool right = true;
    for (long round = 0; right && round < 1000000; round++) {
        dlx_matrix *matrix;
        dlx_read(text, sizeof text - 1, DLX_FORMAT_DLX, NULL, NULL, &matrix);
        dlx_solver *solver = dlx_solver_new(matrix);
        right = solves(solver, round);
        dlx_solver_free(solver);
        dlx_matrix_free(matrix);
    }
    const bool passed = right && blocks == 0 && allocations > 1000000;
    printf("%ld allocations, %ld left\n%d passed, %d failed\n", allocations, blocks, passed,
           !passed);
    return !passed;
}
