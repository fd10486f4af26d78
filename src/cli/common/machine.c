#include "config.h"

#include "cli/common/machine.h"

#include "base/text.h"

#include <fcntl.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { TEXT_BYTES = 4096 };

double clock_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The text is empty if the file cannot be read. */
static void read_small_file(const char *folder, const char *name, char text[TEXT_BYTES]) {
    char path[2 * TEXT_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    const int file = open(path, O_RDONLY);
    const ssize_t length = file < 0 ? 0 : read(file, text, TEXT_BYTES - 1);
    text[length > 0 ? length : 0] = '\0';
    if (file >= 0)
        close(file);
}

typedef uint64_t limit_reader(const char *folder, bool is_version_2);

/* A group may run for `quota` microseconds in each `period`. For no limit, version 1 of control
 * groups writes -1, and version 2 "max", which reads as 0. */
static uint64_t cores_of_group(const char *folder, bool is_version_2) {
    char text[TEXT_BYTES], *rest;
    read_small_file(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", text);
    const long long quota = strtoll(text, &rest, 10);
    if (quota <= 0)
        return MOST_JOBS;
    if (!is_version_2)
        read_small_file(folder, "cpu.cfs_period_us", text);
    const long long period = strtoll(is_version_2 ? rest : text, NULL, 10);
    const long long cores = period > 0 ? (quota - 1) / period + 1 : MOST_JOBS;
    return cores < MOST_JOBS ? (uint64_t)cores : MOST_JOBS;
}

/* For no limit, version 1 writes a huge number, and version 2 "max". */
static uint64_t bytes_of_group(const char *folder, bool is_version_2) {
    char text[TEXT_BYTES];
    read_small_file(folder, is_version_2 ? "memory.max" : "memory.limit_in_bytes", text);
    const long long bytes = strtoll(text, NULL, 10);
    return bytes > 0 ? (uint64_t)bytes : UINT64_MAX;
}

/* Each line of /proc/self/cgroup reads "NUMBER:CONTROLLERS:GROUP". The line of version 2 lists no
 * controllers, and has those that no line of version 1 lists. NULL if there is no such group. */
static const char *find_group(const char *lines, const char *controller, bool *is_version_2) {
    const char *group = NULL;
    for (const char *at = lines; (at = strchr(at, ':')); at += strcspn(at, "\n")) {
        const char *end = strchr(at + 1, ':');
        if (end == at + 1)
            group = end + 1;
        for (; end && at < end; at += 1 + strcspn(at + 1, ",:"))
            if (dlx_span_is((struct span){at + 1, strcspn(at + 1, ",:")}, controller)) {
                *is_version_2 = false;
                return end + 1;
            }
    }
    *is_version_2 = true;
    return group;
}

/* The groups above count too. A container may see only its own group, as the top folder. */
static uint64_t tightest(const char *root, const char *controller, limit_reader *read_limit,
                         uint64_t least) {
    char lines[TEXT_BYTES];
    read_small_file(root, "proc/self/cgroup", lines);
    bool is_version_2;
    const char *group = find_group(lines, controller, &is_version_2);
    if (!group)
        return least;
    char folder[TEXT_BYTES];
    snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s", root, is_version_2 ? "" : controller);
    const size_t top = strlen(folder), length = strcspn(group, "\n");
    snprintf(folder + top, sizeof folder - top, "%.*s", length > 1 ? (int)length : 0, group);
    for (;;) {
        const uint64_t limit = read_limit(folder, is_version_2);
        least = limit < least ? limit : least;
        char *slash = strrchr(folder + top, '/');
        if (!slash)
            return least;
        *slash = '\0';
    }
}

uint32_t quota_in_cores(const char *root) {
    return (uint32_t)tightest(root, "cpu", cores_of_group, MOST_JOBS);
}

uint64_t quota_in_bytes(const char *root) {
    return tightest(root, "memory", bytes_of_group, UINT64_MAX);
}

uint32_t available_cores(void) {
    long cores = 0;
#if defined HAVE_SCHED_GETAFFINITY && defined CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    if (cores < 1)
        cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    if (cores <= 1)
        return 1;
    const uint32_t quota = quota_in_cores("");
    return cores < (long)quota ? (uint32_t)cores : quota;
}

uint64_t address_space_limit(void) {
    struct rlimit limit;
    const bool is_limited = getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return is_limited ? (uint64_t)limit.rlim_cur : UINT64_MAX;
}
