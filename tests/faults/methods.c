/* Fails each allocation in turn within each engine and simplification. Most of them start only in a
 * long search, so the thresholds are lowered, and random questions are tried until the method
 * answers one. That must then give the same answer or DLX_NO_MEMORY, and leak nothing. */
#include "faults/shim.h"

#include "dlx/api/solver.h"
#include "dlx/plan/methods.h"
#include "support/covers.h"
#include "support/cross_check.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The work on a question grows with the square of its allocations. */
enum { MOST_SEEDS = 20000, QUESTIONS_OF_A_METHOD = 2, MOST_ALLOCATIONS = 500 };

enum call_kind { FIND, LIST, COUNT, CHEAPEST, SAMPLE, CALL_KIND_COUNT };

struct answer {
    dlx_status status;
    uint64_t number; /* of solutions */
    char path[256];
};

enum { MATRIX_COUNT = 10 };
static dlx_matrix *matrices[MATRIX_COUNT];

static void make_matrices(void) {
    static const char repeats[] = "2|a 1:3|b 2|c\na b\na b\na b\nc\nc\na\na\nb c\nb c\n";
    static const char spare[] =
        "2|D | p q r s t u\nD p q\nD q r\nD s t\nD t u\nD p s\nD q t\nD r u\n";
    matrices[0] = queens_matrix(6);
    matrices[1] = dominoes_matrix(4, 4);
    matrices[2] = dominoes_matrix(5, 5);
    matrices[3] = copies_matrix(queens_matrix(5), 2, false);
    matrices[4] = design_matrix(6, 3, 2);
    matrices[5] = graph_matrix(8, 20, 3, 1);
    matrices[6] = tiling_matrix(free_tetrominoes, 5, 0, 2, 4, 4);
    matrices[7] = words_matrix(2, 30, 1);
    dlx_read(repeats, sizeof repeats - 1, DLX_FORMAT_DLX, NULL, NULL, &matrices[8]);
    dlx_read(spare, sizeof spare - 1, DLX_FORMAT_DLX, NULL, NULL, &matrices[9]);
    for (size_t k = 0; k < MATRIX_COUNT; k++)
        for (uint32_t option = 0; option < dlx_option_count(matrices[k]); option++)
            dlx_set_cost(matrices[k], option, option * 7 % 5);
}

static dlx_status ask(dlx_solver *solver, enum call_kind kind, uint64_t *number) {
    dlx_status status;
    if (kind == FIND || kind == SAMPLE)
        return kind == FIND ? dlx_solve(solver) : dlx_sample(solver);
    if (kind == COUNT) {
        const char *digits;
        status = dlx_count(solver, &digits);
        *number = status == DLX_OK ? strtoull(digits, NULL, 10) : 0;
        return status;
    }
    if (kind == LIST)
        dlx_start(solver);
    else
        dlx_start_cheapest(solver, 2);
    while ((status = dlx_next(solver)) == DLX_OK)
        ++*number;
    return status;
}

/* On problems this small, the links would win nearly every fair race. */
static void favour(dlx_solver *solver, uint32_t method) {
    static struct method methods[MAX_ENGINES];
    for (uint32_t k = 0; solver->settings.methods[k].engine; k++)
        methods[k] = solver->settings.methods[k];
    methods[method].share = 200;
    methods[method].traits |= HAS_STEADY_SHARE;
    solver->settings.methods = methods;
    dlx_dispatch_init(&solver->dispatch, &solver->links, &solver->settings);
}

static struct answer answer_of(uint32_t method, uint64_t seed) {
    struct dice dice = {.seed = seed};
    struct answer answer = {.status = DLX_NO_MEMORY};
    dlx_solver *solver = dlx_solver_new(matrices[roll(&dice, MATRIX_COUNT)]);
    if (!solver)
        return answer;
    const enum call_kind kind = (enum call_kind)roll(&dice, CALL_KIND_COUNT);
    lower_thresholds(solver, &dice);
    favour(solver, method);
    dlx_set(solver, DLX_SET_ENGINE,
            roll(&dice, 2) ? DLX_ENGINE_AUTO : roll(&dice, DLX_ENGINE_FILL + 1));
    dlx_set(solver, DLX_SET_ANY_ORDER, roll(&dice, 2));
    if (kind == COUNT && roll(&dice, 4) == 0)
        dlx_set_part(solver, 1, 3);
    answer.status = ask(solver, kind, &answer.number);
    snprintf(answer.path, sizeof answer.path, "%s", dlx_path(solver));
    dlx_solver_free(solver);
    return answer;
}

static bool survives(uint32_t method, uint64_t seed, const struct answer *right, long calls) {
    const long blocks = blocks_in_use();
    for (long call = 1; call <= calls; call++)
        for (int and_later = 0; and_later < 2; and_later++) {
            fail_call(call, and_later);
            const struct answer got = answer_of(method, seed);
            fail_call(0, false);
            const bool same = got.status == right->status && got.number == right->number;
            if ((same || got.status == DLX_NO_MEMORY) && blocks_in_use() == blocks)
                continue;
            printf("FAIL: seed %d (%s), call %ld%s: %s, %d solutions of %d, %ld blocks leaked\n",
                   (int)seed, right->path, call, and_later ? " and later" : "",
                   dlx_status_text(got.status), (int)got.number, (int)right->number,
                   blocks_in_use() - blocks);
            return false;
        }
    return true;
}

/* A path, and each path in brackets within it, ends with the method that gave the answer. */
static bool is_answered_by(const char *path, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = path; (at = strstr(at, name)); at++)
        if ((at[length] == '\0' || at[length] == ')') && (at - path < 2 || at[-2] != '+'))
            return true;
    return false;
}

static bool method_survives(uint32_t method, const char *name) {
    unsigned found = 0;
    for (uint64_t seed = 0; found < QUESTIONS_OF_A_METHOD && seed < MOST_SEEDS; seed++) {
        const long before = calls_made();
        const struct answer right = answer_of(method, seed);
        const long calls = calls_made() - before;
        if (calls > MOST_ALLOCATIONS || !is_answered_by(right.path, name))
            continue;
        if (!survives(method, seed, &right, calls))
            return false;
        found++;
    }
    if (found < QUESTIONS_OF_A_METHOD)
        printf("FAIL: too few questions are answered by %s\n", name);
    return found == QUESTIONS_OF_A_METHOD;
}

int main(void) {
    make_matrices();
    const struct method *methods = dlx_default_settings().methods;
    unsigned passed = 0, failed = 0;
    /* A path does not name what the links call on for subtrees; allocations.sh has that. */
    for (uint32_t k = 0; methods[k].engine; k++)
        if (!(methods[k].traits & SEARCHES_SUBTREES))
            ++*(method_survives(k, methods[k].engine->name) ? &passed : &failed);
    for (size_t k = 0; k < MATRIX_COUNT; k++)
        dlx_matrix_free(matrices[k]);
    printf("%u passed, %u failed\n", passed, failed);
    return failed > 0;
}
