#include "dlx/engines/cheapest/shortlist.h"

#include <stdlib.h>

static bool comes_after(const struct listed_solution *a, const struct listed_solution *b) {
    return a->cost != b->cost ? a->cost > b->cost : a->serial > b->serial;
}

static uint64_t bytes_for(uint32_t size) {
    return 80 + (uint64_t)size * sizeof(uint32_t);
}

bool dlx_shortlist_add(struct shortlist *list, const struct links *links, int64_t cost) {
    if (!ARRAY_RESERVE(list->all, 1))
        return false;
    const uint32_t size = links->now.chosen;
    const struct listed_solution added = {cost, list->added++, size,
                                          dlx_allocate(size, sizeof *added.options)};
    if (!added.options)
        return false;
    for (uint32_t k = 0; k < size; k++)
        added.options[k] = option_of(links, links->chosen[k]);
    if (list->all.count == 0 || comes_after(&list->first, &added))
        list->first = added;
    list->bytes += bytes_for(size);
    struct listed_solution *heap = list->all.at;
    size_t place = list->all.count++;
    for (; place > 0 && comes_after(&added, &heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = added;
    return true;
}

static void release(struct shortlist *list, const struct listed_solution *solution) {
    list->bytes -= bytes_for(solution->size);
    free(solution->options);
}

void dlx_shortlist_remove_last(struct shortlist *list) {
    struct listed_solution *heap = list->all.at;
    release(list, &heap[0]);
    const size_t count = --list->all.count;
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_after(&heap[child + 1], &heap[child]);
        if (!comes_after(&heap[child], &heap[count]))
            break;
        heap[place] = heap[child];
    }
    heap[place] = heap[count];
}

static int last_first(const void *a, const void *b) {
    return comes_after(b, a) - comes_after(a, b);
}

void dlx_shortlist_sort(struct shortlist *list) {
    if (list->all.count > 1)
        qsort(list->all.at, list->all.count, sizeof *list->all.at, last_first);
}

void dlx_shortlist_remove_first(struct shortlist *list) {
    release(list, &list->all.at[--list->all.count]);
    if (list->all.count > 0)
        list->first = list->all.at[list->all.count - 1];
}

void dlx_shortlist_free(struct shortlist *list) {
    for (size_t k = 0; k < list->all.count; k++)
        free(list->all.at[k].options);
    free(list->all.at);
}
