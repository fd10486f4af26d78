/* Linked with --wrap into copies of the programs, to make calls fail. It reads these variables:
 *
 *   FAIL_AT=N       the N-th call that needs memory fails
 *   FAIL_FROM=N     so does that one and every later one
 *   FAIL_THREADS=N  only N threads can ever start
 *   FAIL_REPORT     a file that gets the number of those calls, and of threads refused
 *
 * A program that exits with a block still allocated exits with LEAKED instead. */
#include "faults/shim.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAKED = 97 };

static atomic_long calls, blocks, threads, refused_threads;
static atomic_bool
    has_ended; /* what allocates after that is the coverage library, not the program */

static long setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : -1;
}

static long fail_at, fail_from;

__attribute__((constructor)) static void read_settings(void) {
    fail_at = setting("FAIL_AT");
    fail_from = setting("FAIL_FROM");
}

void fail_call(long call, bool and_later) {
    fail_at = call ? calls + call : -1;
    fail_from = and_later ? fail_at : -1;
}

long calls_made(void) {
    return calls;
}

long blocks_in_use(void) {
    return blocks;
}

static bool fails(void) {
    const long call = ++calls;
    if (has_ended || (call != fail_at && (fail_from < 0 || call < fail_from)))
        return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block) {
    blocks += block != NULL;
    return block;
}

__attribute__((destructor)) static void report(void) {
    has_ended = true;
    const char *path = getenv("FAIL_REPORT");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (file) {
        fprintf(file, "%ld %ld\n", (long)calls, (long)refused_threads);
        fclose(file);
    }
    if (blocks != 0) {
        fprintf(stderr, "%ld blocks leaked\n", (long)blocks);
        _Exit(LEAKED);
    }
}

/* Declares the real function, and begins the one that the linker puts in its place. */
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size) {
    return fails() ? NULL : counted(__real_malloc(size));
}

WRAP(void *, calloc, size_t count, size_t size) {
    return fails() ? NULL : counted(__real_calloc(count, size));
}

WRAP(void *, aligned_alloc, size_t alignment, size_t size) {
    return fails() ? NULL : counted(__real_aligned_alloc(alignment, size));
}

WRAP(void *, realloc, void *block, size_t size) {
    if (fails())
        return NULL;
    return block ? __real_realloc(block, size) : counted(__real_realloc(NULL, size));
}

WRAP(char *, strdup, const char *text) {
    return fails() ? NULL : counted(__real_strdup(text));
}

WRAP(void, free, void *block) {
    blocks -= block != NULL;
    __real_free(block);
}

WRAP(FILE *, fdopen, int file, const char *mode) {
    return fails() ? NULL : __real_fdopen(file, mode);
}

WRAP(int, pthread_attr_init, pthread_attr_t *attributes) {
    return fails() ? ENOMEM : __real_pthread_attr_init(attributes);
}

WRAP(int, pthread_mutex_init, pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
    return fails() ? ENOMEM : __real_pthread_mutex_init(mutex, attributes);
}

WRAP(int, pthread_create, pthread_t *thread, const pthread_attr_t *attributes,
     void *(*start)(void *), void *argument) {
    const long allowed = setting("FAIL_THREADS");
    if (!fails() && (allowed < 0 || threads++ < allowed))
        return __real_pthread_create(thread, attributes, start, argument);
    refused_threads++;
    return EAGAIN;
}
