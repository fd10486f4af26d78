/* cliffs SEED SIZES [FAMILY]: asks SIZES problems of each family every question. It reports a cliff
 * where the default does over 20 times the work of another route to the answer: a setting, another
 * question, or both. It fails if two routes disagree. With FAMILY, it leaves the matrix of each
 * cliff in a file, for dlx to read. */
#include "bench/families.h"

#include "base/array.h"
#include "base/random.h"
#include "view/dump/dump.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Work here is nanoseconds of processor time: the library's own count leaves out setting up, where
 * a cliff can lie too. Under FLOOR counts as FLOOR, and MOST_WORK ends a trial. */
enum { CLIFF = 20, FLOOR = 1000000, MOST_WORK = 500000000, MOST_LISTED = 1000, PARTS = 8 };

enum question {
    FIND,
    NEXT,
    FIRST,
    LIST,
    LIST_ANY,
    TWO,
    COUNT,
    IN_PARTS,
    SAMPLE,
    FREQUENCIES,
    CHEAPEST,
    QUESTIONS
};

/* A question is answered by itself, by any route that sees all the solutions, and by those named
 * here. These are generous: the walk in order may ask whatever finds, and what can count a problem
 * can often price it in the same way. */
static const struct {
    const char *flags;
    unsigned answered_by;
} questions[QUESTIONS] = {
    [FIND] = {"(find)", ~0U},
    [NEXT] = {"--limit=1", 1 << FIND | 1 << FIRST | 1 << LIST | 1 << SAMPLE},
    [FIRST] = {"--first", 1 << FREQUENCIES},
    [LIST] = {"--limit=1000", 1 << LIST_ANY},
    [LIST_ANY] = {"--limit=1000 --any-order", 1 << LIST},
    [TWO] = {"--count --limit=2", 1 << COUNT | 1 << LIST | 1 << LIST_ANY},
    [COUNT] = {"--count", 1 << IN_PARTS | 1 << FREQUENCIES},
    [IN_PARTS] = {"--count in 8 parts", 1 << COUNT},
    [SAMPLE] = {"--sample=1", 1 << COUNT},
    [FREQUENCIES] = {"--frequencies", 1 << COUNT},
    [CHEAPEST] = {"--cheapest", 1 << COUNT},
};

static const struct route {
    const char *flags;
    dlx_setting setting;
    uint64_t value;
} routes[] = {{"", DLX_SET_JOBS, 1},
              {" --engine=links", DLX_SET_ENGINE, DLX_ENGINE_LINKS},
              {" --engine=bits", DLX_SET_ENGINE, DLX_ENGINE_BITS},
              {" --engine=restarts", DLX_SET_ENGINE, DLX_ENGINE_RESTARTS},
              {" --engine=clauses", DLX_SET_ENGINE, DLX_ENGINE_CLAUSES},
              {" --engine=sweep", DLX_SET_ENGINE, DLX_ENGINE_SWEEP},
              {" --engine=tiling", DLX_SET_ENGINE, DLX_ENGINE_TILING},
              {" --engine=fill", DLX_SET_ENGINE, DLX_ENGINE_FILL},
              {" --without=memo", DLX_SET_MEMO, 0},
              {" --without=learning", DLX_SET_LEARNING, 0},
              {" --branch=first", DLX_SET_BRANCH, DLX_BRANCH_FIRST}};

struct trial {
    const dlx_solver *solver;
    uint64_t work, most_work;
    clock_t start;
    dlx_status status;
    bool saw_all;    /* it listed every solution, or showed that there is none */
    uint64_t figure; /* what all routes must agree on: a count modulo 2^64, a cost or a hash */
};

static bool is_within_budget(void *user, double done) {
    (void)done;
    struct trial *trial = user;
    trial->work = (uint64_t)((double)(clock() - trial->start) * 1e9 / CLOCKS_PER_SEC);
    return trial->work < trial->most_work;
}

static uint64_t number_in(const char *digits) {
    uint64_t number = 0;
    for (; *digits; digits++)
        number = number * 10 + (uint64_t)(*digits - '0');
    return number;
}

static dlx_status count_in_parts(dlx_solver *solver, uint32_t parts, struct trial *trial) {
    bool any = false;
    for (uint32_t part = 0; part < parts; part++) {
        const char *digits;
        dlx_set_part(solver, part, parts);
        const dlx_status status = dlx_count(solver, &digits);
        if (status != DLX_OK)
            return status;
        trial->figure += number_in(digits);
        any |= digits[0] != '0';
    }
    return any ? DLX_OK : DLX_NO_SOLUTION;
}

static dlx_status list(dlx_solver *solver, uint32_t most, struct trial *trial) {
    dlx_status status = DLX_OK;
    for (dlx_start(solver); trial->figure < most && (status = dlx_next(solver)) == DLX_OK;)
        trial->figure++;
    trial->saw_all = status == DLX_NO_SOLUTION;
    return trial->saw_all && trial->figure ? DLX_OK : status;
}

static dlx_status tally(const dlx_matrix *matrix, dlx_solver *solver, struct trial *trial) {
    const char *const *counts;
    const dlx_status status = dlx_frequencies(solver, &counts);
    if (status != DLX_OK)
        return status;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        trial->figure = trial->figure * 31 + number_in(counts[option]);
    return counts[dlx_option_count(matrix)][0] == '0' ? DLX_NO_SOLUTION : DLX_OK;
}

/* The costs are random, so they serve as a hash too. */
static dlx_status priced(dlx_status status, const dlx_matrix *matrix, struct trial *trial) {
    uint32_t size = 0;
    const uint32_t *options = status == DLX_OK ? dlx_solution(trial->solver, &size) : NULL;
    for (uint32_t k = 0; k < size; k++)
        trial->figure += (uint64_t)dlx_option_cost(matrix, options[k]);
    return status;
}

static dlx_status ask(const dlx_matrix *matrix, dlx_solver *solver, enum question question,
                      struct trial *trial) {
    dlx_set(solver, DLX_SET_ANY_ORDER, question == LIST_ANY);
    dlx_set(solver, DLX_SET_COUNT_LIMIT, question == TWO ? 2 : 0);
    switch (question) {
    case FIND:
        return dlx_solve(solver);
    case FIRST:
        return priced(dlx_first(solver), matrix, trial);
    case NEXT:
    case LIST:
    case LIST_ANY:
        return list(solver, question == NEXT ? 1 : MOST_LISTED, trial);
    case SAMPLE:
        return priced(dlx_sample(solver), matrix, trial);
    case FREQUENCIES:
        return tally(matrix, solver, trial);
    case CHEAPEST:
        dlx_start_cheapest(solver, 1);
        return priced(dlx_next(solver), matrix, trial);
    default:
        return count_in_parts(solver, question == IN_PARTS ? PARTS : 1, trial);
    }
}

static struct trial try_route(const dlx_matrix *matrix, enum question question,
                              const struct route *route, uint64_t most_work) {
    dlx_solver *solver = dlx_solver_new(matrix);
    struct trial trial = {.solver = solver, .most_work = most_work, .start = clock()};
    if (!solver)
        abort();
    dlx_set(solver, route->setting, route->value);
    dlx_on_progress(solver, is_within_budget, &trial);
    trial.status = ask(matrix, solver, question, &trial);
    trial.saw_all |= trial.status == DLX_NO_SOLUTION;
    is_within_budget(&trial, 1);
    trial.work = trial.work < FLOOR ? FLOOR : trial.work;
    trial.solver = NULL;
    dlx_solver_free(solver);
    return trial;
}

/* Every route to every question of one problem; the default is route 0. */
typedef struct trial trials[QUESTIONS][LENGTH_OF(routes)];

static void try_everything(const dlx_matrix *matrix, trials tried) {
    uint64_t slowest = 0;
    for (enum question question = 0; question < QUESTIONS; question++) {
        tried[question][0] = try_route(matrix, question, routes, MOST_WORK);
        slowest = tried[question][0].work > slowest ? tried[question][0].work : slowest;
    }
    /* A route matters only if it is far quicker than some default. */
    const uint64_t enough = (slowest < MOST_WORK ? slowest : MOST_WORK) / CLIFF;
    for (enum question question = 0; question < QUESTIONS; question++)
        for (size_t route = 1; route < LENGTH_OF(routes); route++)
            tried[question][route] = enough < FLOOR
                                         ? (struct trial){.status = DLX_STOPPED}
                                         : try_route(matrix, question, &routes[route], enough);
}

static bool all_agree(const char *name, trials tried) {
    const struct trial *of_any = NULL;
    bool agree = true;
    for (enum question question = 0; question < QUESTIONS; question++) {
        const struct trial *of_this = NULL;
        for (size_t route = 0; route < LENGTH_OF(routes); route++) {
            const struct trial *trial = &tried[question][route];
            if (trial->status == DLX_STOPPED)
                continue;
            of_any = of_any ? of_any : trial;
            of_this = of_this ? of_this : trial;
            /* The samples of a seed follow the tree, which the branching rule changes. */
            const bool may_differ = question == SAMPLE && routes[route].setting == DLX_SET_BRANCH;
            if (trial->status <= DLX_NO_SOLUTION && trial->status == of_any->status &&
                (trial->figure == of_this->figure || may_differ))
                continue;
            printf("WRONG: %s: %s%s disagrees with an earlier route: %s, %" PRIu64 "\n", name,
                   questions[question].flags, routes[route].flags, dlx_status_text(trial->status),
                   trial->figure);
            agree = false;
        }
    }
    return agree;
}

static bool report_cliff(const char *name, enum question asked, trials tried) {
    const struct trial *slow = &tried[asked][0], *best = slow;
    char flags[80] = "";
    for (size_t route = 0; route < LENGTH_OF(routes); route++)
        for (enum question other = 0; other < QUESTIONS; other++) {
            const struct trial *trial = &tried[other][route];
            const bool answers =
                other == asked || trial->saw_all || questions[asked].answered_by >> other & 1;
            if (answers && trial->status <= DLX_NO_SOLUTION && trial->work < best->work) {
                best = trial;
                snprintf(flags, sizeof flags, "%s%s", questions[other].flags, routes[route].flags);
            }
        }
    if (slow->work <= CLIFF * best->work)
        return false;
    printf("| %s | %s | %s | %s%" PRIu64 " | %s | %" PRIu64 " |\n", name,
           best->status == DLX_OK ? "yes" : "no", questions[asked].flags,
           slow->status == DLX_STOPPED ? "over " : "", slow->work / FLOOR, flags,
           best->work / FLOOR);
    return true;
}

static void save(const char *name, const dlx_matrix *matrix) {
    char path[96];
    snprintf(path, sizeof path, "cliff-%s.dlx", name);
    FILE *file = fopen(path, "w");
    const struct subject subject = plain_subject(matrix);
    if (file) {
        write_dump(file, &subject, DUMP_DLX, (struct selection){0});
        fclose(file);
    }
}

struct totals {
    uint32_t problems, cliffs;
    bool wrong;
};

static void examine(const struct family *family, uint64_t seed, bool saving,
                    struct totals *totals) {
    char name[64];
    uint64_t random = seed * 1000 + (uint64_t)(family - families);
    const uint32_t size =
        family->least + (uint32_t)random_uniform(&random, family->most - family->least + 1);
    snprintf(name, sizeof name, "%s-%u-seed-%" PRIu64, family->name, size, seed);
    dlx_matrix *matrix = family->make((struct member){size, random});
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        dlx_set_cost(matrix, option, 1 + (int64_t)random_uniform(&random, 100));

    trials tried;
    try_everything(matrix, tried);
    const bool agree = all_agree(name, tried);
    uint32_t cliffs = 0;
    for (enum question question = 0; question < QUESTIONS; question++)
        cliffs += report_cliff(name, question, tried);
    if (saving && (cliffs || !agree))
        save(name, matrix);
    dlx_matrix_free(matrix);
    totals->problems++;
    totals->cliffs += cliffs;
    totals->wrong |= !agree;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 4) {
        fputs("usage: cliffs SEED SIZES [FAMILY]\n", stderr);
        return 2;
    }
    const uint64_t first = strtoull(argv[1], NULL, 10), sizes = strtoull(argv[2], NULL, 10);
    struct totals totals = {0};
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("| Problem | Solvable | Question | Processor ms | Quickest route | Its ms |\n"
         "|---|---|---|---|---|---|");
    for (uint64_t seed = first; seed < first + sizes; seed++)
        for (const struct family *family = families; family->name; family++)
            if (argc == 3 || strcmp(argv[3], family->name) == 0)
                examine(family, seed, argc == 4, &totals);
    printf("\n%u cliffs in %u questions on %u problems.\n", totals.cliffs,
           totals.problems * QUESTIONS, totals.problems);
    return totals.wrong || !totals.problems;
}
