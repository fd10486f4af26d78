/* The CPU quota and the memory limit, read from made-up copies of /proc and /sys. */
#include "cli/common/machine.h"
#include "unit/suites.h"

#include "base/array.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define V2(group) "sys/fs/cgroup/" group "cpu.max"
#define QUOTA(group) "sys/fs/cgroup/cpu/" group "cpu.cfs_quota_us"
#define PERIOD(group) "sys/fs/cgroup/cpu/" group "cpu.cfs_period_us"

static const struct system {
    uint64_t limit;
    const char *groups;
    const char *files[3][2];
} systems[] = {
    {MOST_JOBS, "", {{V2(""), "100000 100000\n"}}},
    {MOST_JOBS, "0::/\n", {{V2(""), "max 100000\n"}}},
    {MOST_JOBS, "0::/\n", {{V2(""), "100000 0\n"}}},
    {MOST_JOBS, "0::/\n", {{V2(""), "9223372036854775807 1\n"}}},
    {1, "0::/\n", {{V2(""), "5000 100000\n"}}},
    {2, "0::/\n", {{V2(""), "200000 100000\n"}}},
    {3, "0::/\n", {{V2(""), "200001 100000\n"}}},
    {96, "0::/a\n", {{V2("a/"), "960000 10000\n"}, {V2("b/"), "1000 10000\n"}}},
    {2, "0::/a/b:c\n", {{V2("a/"), "2000 1000\n"}, {V2("a/b:c/"), "4000 1000\n"}}},
    {4, "0::/a/b\n", {{V2("a/"), "max 1000\n"}, {V2("a/b/"), "4000 1000\n"}}},
    {MOST_JOBS, "1:cpu:/\n", {{QUOTA(""), "-1\n"}, {PERIOD(""), "100000\n"}}},
    {2, "3:cpuset:/x\n2:cpuacct,cpu:/a\n0::/\n", {{QUOTA("a/"), "150\n"}, {PERIOD("a/"), "100\n"}}},
    {4, "2:cpu,cpuacct:/docker/hidden\n", {{QUOTA(""), "400\n"}, {PERIOD(""), "100\n"}}},
};

#define MEMORY(group) "sys/fs/cgroup/" group "memory.max"

static const struct system memories[] = {
    {UINT64_MAX, "0::/\n", {{MEMORY(""), "max\n"}}},
    {UINT64_MAX, "0::/\n", {{V2(""), "1000 1000\n"}}},
    {5000000000, "0::/\n", {{MEMORY(""), "5000000000\n"}}},
    {4096, "0::/a/b\n", {{MEMORY("a/"), "4096\n"}, {MEMORY("a/b/"), "8192\n"}}},
    {8192,
     "4:cpu:/\n3:memory:/a\n0::/\n",
     {{"sys/fs/cgroup/memory/a/memory.limit_in_bytes", "8192\n"}, {MEMORY(""), "4096\n"}}},
};

static void write_file(const char *root, const char *name, const char *text) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    return remove(path);
}

static uint64_t quota_of(const struct system *system, bool in_bytes) {
    char root[] = "quota-XXXXXX";
    ck_assert(mkdtemp(root));
    write_file(root, "proc/self/cgroup", system->groups);
    for (size_t k = 0; system->files[k][0]; k++)
        write_file(root, system->files[k][0], system->files[k][1]);
    const uint64_t quota = in_bytes ? quota_in_bytes(root) : quota_in_cores(root);
    ck_assert_int_eq(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
    return quota;
}

START_TEST(the_tightest_quota_counts) {
    ck_assert_uint_eq(quota_of(&systems[_i], false), systems[_i].limit);
}
END_TEST

START_TEST(the_tightest_memory_limit_counts) {
    ck_assert_uint_eq(quota_of(&memories[_i], true), memories[_i].limit);
}
END_TEST

TEST_CASE(quota) {
    tcase_add_loop_test(tests, the_tightest_quota_counts, 0, LENGTH_OF(systems));
    tcase_add_loop_test(tests, the_tightest_memory_limit_counts, 0, LENGTH_OF(memories));
}
