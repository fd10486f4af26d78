/* Timing one process. */
#include "config.h"

#include "bench/bench.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __APPLE__
#define RSS_PER_MEBIBYTE (1024.0 * 1024)
#else
#define RSS_PER_MEBIBYTE 1024.0
#endif

static void interrupt(int number) {
    (void)number;
}

static void set_alarm(double seconds) {
    const struct sigaction action = {.sa_handler = interrupt};
    const long microseconds = (long)(seconds * 1e6);
    const struct itimerval timer = {
        .it_value = {microseconds / 1000000, (suseconds_t)(microseconds % 1000000)}};
    sigaction(SIGALRM, &action, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
}

static struct measurement run(char **words, const posix_spawn_file_actions_t *files, double limit) {
    struct timespec start, end;
    struct rusage usage = {0};
    char *no_environment[] = {NULL};
    pid_t child;
    int status = -1;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (posix_spawnp(&child, words[0], files, NULL, words, no_environment) == 0) {
        set_alarm(limit);
        while (wait4(child, &status, 0, &usage) < 0)
            kill(child, SIGKILL);
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    set_alarm(0);
    return (struct measurement){
        status == 0,
        (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9,
        (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / 1e6,
        (double)usage.ru_maxrss / RSS_PER_MEBIBYTE, WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

struct measurement measure(const struct bench *bench, double limit, bool from_stderr,
                           const char *format, ...) {
    char command[2048], *words[16] = {command};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    size_t count = 0;
    for (char *word = strtok(command, " "); word && count < 15; word = strtok(NULL, " "))
        words[count++] = word;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, bench->input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, from_stderr ? 2 : 1, bench->output, O_WRONLY | O_TRUNC,
                                     0);
    posix_spawn_file_actions_addopen(&files, from_stderr ? 1 : 2, "/dev/null", O_WRONLY, 0);
    const struct measurement result = run(words, &files, limit);
    posix_spawn_file_actions_destroy(&files);
    return result;
}

void read_output(const struct bench *bench, char *text, size_t size) {
    FILE *file = fopen(bench->output, "r");
    text[0] = '\0';
    if (!file)
        return;
    if (fseek(file, 1 - (long)size, SEEK_END) != 0)
        rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

FILE *open_source(const struct bench *bench, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", bench->source, name);
    return fopen(path, "r");
}

static int ascending(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return values[(count - 1) / 2];
}
