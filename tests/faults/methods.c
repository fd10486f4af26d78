/* Fails each allocation in turn within each engine and simplification. Most of them start only in a
 * long search, so the thresholds are lowered, and random questions are tried until the path of one
 * names the method. It must then give the same answer or DLX_NO_MEMORY, and leak nothing. */
#include "faults/shim.h"

#include "base/array.h"
#include "support/covers.h"
#include "support/cross_check.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SEEDS = 20000, QUESTIONS_OF_A_METHOD = 3 };

enum question { FIND, LIST, COUNT, CHEAPEST, SAMPLE, QUESTION_COUNT };

struct answer {
    dlx_status status;
    uint64_t number; /* of solutions */
    char path[256];
};

static dlx_matrix *matrices[10];

static void make_matrices(void) {
    static const char repeats[] = "a b c\na b\na b\na b\nc\nc\na\na\nb c\nb c\n";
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
    for (size_t k = 0; k < LENGTH_OF(matrices); k++)
        for (uint32_t option = 0; option < dlx_option_count(matrices[k]); option++)
            dlx_set_cost(matrices[k], option, option * 7 % 5);
}

static dlx_status ask(dlx_solver *solver, enum question question, uint64_t *number) {
    dlx_status status;
    if (question == FIND || question == SAMPLE)
        return question == FIND ? dlx_solve(solver) : dlx_sample(solver);
    if (question == COUNT) {
        const char *digits;
        status = dlx_count(solver, &digits);
        *number = status == DLX_OK ? strtoull(digits, NULL, 10) : 0;
        return status;
    }
    if (question == LIST)
        dlx_start(solver);
    else
        dlx_start_cheapest(solver, 2);
    while ((status = dlx_next(solver)) == DLX_OK)
        ++*number;
    return status;
}

static struct answer answer_of(uint64_t seed) {
    struct dice dice = {.seed = seed};
    struct answer answer = {.status = DLX_NO_MEMORY};
    dlx_solver *solver = dlx_solver_new(matrices[roll(&dice, LENGTH_OF(matrices))]);
    if (!solver)
        return answer;
    const enum question question = (enum question)roll(&dice, QUESTION_COUNT);
    lower_thresholds(solver, &dice);
    dlx_set(solver, DLX_SET_ENGINE,
            roll(&dice, 2) ? DLX_ENGINE_AUTO : roll(&dice, DLX_ENGINE_FILL + 1));
    dlx_set(solver, DLX_SET_ANY_ORDER, roll(&dice, 2));
    if (question == COUNT && roll(&dice, 4) == 0)
        dlx_set_part(solver, 1, 3);
    answer.status = ask(solver, question, &answer.number);
    snprintf(answer.path, sizeof answer.path, "%s", dlx_path(solver));
    dlx_solver_free(solver);
    return answer;
}

static bool survives(uint64_t seed, const struct answer *right, long calls) {
    const long blocks = blocks_in_use();
    for (long call = 1; call <= calls; call++)
        for (int and_later = 0; and_later < 2; and_later++) {
            fail_call(call, and_later);
            const struct answer got = answer_of(seed);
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

int main(void) {
    make_matrices();
    dlx_solver *any = dlx_solver_new(matrices[0]);
    const char *names[MAX_ENGINES];
    uint32_t count = 0, wanted[MAX_ENGINES], passed = 0, failed = 0, left = 0;
    for (const dlx_engine_report *report; (report = dlx_engine_at(any, count)); count++) {
        names[count] = report->name;
        /* A path does not name the bits, on which the links call; allocations.sh has them. */
        left += wanted[count] = strcmp(report->name, "bits") == 0 ? 0 : QUESTIONS_OF_A_METHOD;
    }
    dlx_solver_free(any);

    for (uint64_t seed = 0; left > 0 && seed < MOST_SEEDS; seed++) {
        const long before = calls_made();
        const struct answer right = answer_of(seed);
        uint32_t k = 0;
        while (k < count && !(wanted[k] && strstr(right.path, names[k])))
            k++;
        if (k == count)
            continue;
        wanted[k]--, left--;
        ++*(survives(seed, &right, calls_made() - before) ? &passed : &failed);
    }
    for (uint32_t k = 0; k < count; k++)
        if (wanted[k]) {
            printf("FAIL: too few questions reach %s\n", names[k]);
            failed++;
        }
    for (size_t k = 0; k < LENGTH_OF(matrices); k++)
        dlx_matrix_free(matrices[k]);
    printf("%u passed, %u failed\n", passed, failed);
    return failed > 0;
}
