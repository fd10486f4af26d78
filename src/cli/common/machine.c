#include "config.h"

#include "cli/common/machine.h"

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

/* A group may run for `quota` microseconds in each `period`. For no limit, version 1 of control
 * groups writes -1, and version 2 "max", which reads as 0. */
static uint32_t quota_of_group(const char *folder, bool is_version_2) {
    char text[TEXT_BYTES], *rest;
    read_small_file(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", text);
    const long long quota = strtoll(text, &rest, 10);
    if (quota <= 0)
        return MOST_JOBS;
    if (!is_version_2)
        read_small_file(folder, "cpu.cfs_period_us", text);
    const long long period = strtoll(is_version_2 ? rest : text, NULL, 10);
    const long long cores = period > 0 ? (quota - 1) / period + 1 : MOST_JOBS;
    return cores < MOST_JOBS ? (uint32_t)cores : MOST_JOBS;
}

/* The groups above count too. A container may see only its own group, as the top folder. */
static uint32_t quota_along_path(const char *root, const char *group, bool is_version_2) {
    char folder[TEXT_BYTES];
    snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s", root, is_version_2 ? "" : "/cpu");
    const size_t top = strlen(folder);
    snprintf(folder + top, sizeof folder - top, "%s", strcmp(group, "/") == 0 ? "" : group);
    for (uint32_t least = MOST_JOBS;;) {
        const uint32_t cores = quota_of_group(folder, is_version_2);
        least = cores < least ? cores : least;
        char *slash = strrchr(folder + top, '/');
        if (!slash)
            return least;
        *slash = '\0';
    }
}

static bool lists_cpu(char *controllers) {
    for (char *rest, *name = strtok_r(controllers, ",", &rest); name;
         name = strtok_r(NULL, ",", &rest))
        if (strcmp(name, "cpu") == 0)
            return true;
    return false;
}

/* Each line reads "NUMBER:CONTROLLERS:GROUP". The line of version 2 lists no controllers, and has
 * those that no line of version 1 lists. */
uint32_t quota_in_cores(const char *root) {
    char text[TEXT_BYTES];
    read_small_file(root, "proc/self/cgroup", text);
    const char *version_2_group = NULL;
    for (char *rest, *line = strtok_r(text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        if (!*controllers)
            version_2_group = group;
        else if (lists_cpu(controllers))
            return quota_along_path(root, group, false);
    }
    return version_2_group ? quota_along_path(root, version_2_group, true) : MOST_JOBS;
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
