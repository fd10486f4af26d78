#include "grade/suite.h"

#include <stdio.h>
#include <stdlib.h>

struct test_case *maker_add(struct maker *maker, const void *recipe, const char *label) {
    struct suite *suite = maker->suite;
    if (maker->status == DLX_OK && !ARRAY_RESERVE(suite->cases, 1))
        maker->status = DLX_NO_MEMORY;
    if (maker->status != DLX_OK)
        return NULL;
    struct named_case *added = &suite->cases.at[suite->cases.count];
    const dlx_status status = suite->task->make_case(&added->test, recipe, &suite->rules, NULL);
    if (status != DLX_OK) {
        maker->status = status == DLX_BAD_INPUT ? DLX_OK : status;
        return NULL;
    }
    struct case_group *group = &suite->groups[suite->group_count];
    group->end = ++suite->cases.count;
    if (label)
        snprintf(added->name, sizeof added->name, "%s-%s", group->name, label);
    else
        snprintf(added->name, sizeof added->name, "%s-%03zu", group->name,
                 group->end - group->start);
    return &added->test;
}

dlx_status suite_make(struct suite *suite) {
    struct maker maker = {.suite = suite};
    for (uint64_t number = 0; suite->task->groups[number].name; number++) {
        const struct group *group = &suite->task->groups[number];
        const size_t start = suite->cases.count;
        suite->groups[suite->group_count] =
            (struct case_group){group->name, group->kind, start, start};
        /* A stream for each group, so that other rules change only the groups that they touch. */
        maker.seed = suite->seed + (number << 48);
        group->make(&maker);
        suite->group_count += suite->cases.count > start;
    }
    return maker.status;
}

void suite_free(struct suite *suite) {
    free(suite->cases.at);
}
