#include "grade/run/process.h"

#include "base/array.h"
#include "grade/run/strays.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The child's three standard streams, and one on which it reports a failure to start. */
enum pipe_role { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_FAILURE, PIPE_COUNT };

enum { TICK_MILLISECONDS = 20, MOST_CORES = 64, LAST_USUAL_SIGNAL = 31 };

struct child {
    pid_t id;
    int ours[PIPE_COUNT], theirs[PIPE_COUNT]; /* the ends of each pipe; -1 once closed */
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* If a standard stream is closed, a pipe may have got its number, and would be overwritten. */
static int move_above_standard_streams(int end) {
    const int moved = fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), error = errno;
    close(end);
    errno = error;
    return moved;
}

static int open_pipes(struct child *child) {
    for (enum pipe_role role = 0; role < PIPE_COUNT; role++) {
        int ends[2];
        if (pipe(ends) != 0)
            return errno;
        child->ours[role] = move_above_standard_streams(ends[role == PIPE_INPUT]);
        child->theirs[role] = move_above_standard_streams(ends[role != PIPE_INPUT]);
        if (child->ours[role] < 0 || child->theirs[role] < 0)
            return errno;
    }
    return 0;
}

/* Other threads may have held locks at the fork, so this makes only system calls. */
static _Noreturn void become_program(const struct command *command, const struct child *child) {
    /* A session is a process group to kill as one, and has no terminal to write to. */
    setsid();
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number <= LAST_USUAL_SIGNAL; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Out of reach within the time allowed. It ends a loop whose grader was killed outright. */
    const rlim_t processor_seconds = ((rlim_t)command->seconds + 1) * MOST_CORES;
    setrlimit(RLIMIT_CPU, &(struct rlimit){processor_seconds, processor_seconds});
    const int input =
        command->input ? open(command->input, O_RDONLY | O_CLOEXEC) : child->theirs[PIPE_INPUT];
    const int output = child->theirs[command->merges_output ? PIPE_ERRORS : PIPE_OUTPUT];
    if (dup2(input, STDIN_FILENO) >= 0 && fcntl(STDIN_FILENO, F_SETFD, 0) == 0 &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(child->theirs[PIPE_ERRORS], STDERR_FILENO) >= 0 &&
        chdir(command->folder) == 0)
        execve(command->arguments[0], command->arguments, command->environment);
    const int error = errno;
    _exit(write(child->theirs[PIPE_FAILURE], &error, sizeof error) < 0 ? 126 : 127);
}

/* The lock keeps another thread from forking before these pipes are marked to close on exec. */
static int start(const struct command *command, struct child *child) {
    pthread_mutex_lock(command->fork_lock);
    int error = open_pipes(child);
    if (!error) {
        /* No handler of ours may run in the child, where it would clean up our files. */
        sigset_t all, before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        child->id = fork();
        if (child->id == 0)
            become_program(command, child);
        error = child->id < 0 ? errno : 0;
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    }
    for (enum pipe_role role = 0; role < PIPE_COUNT; role++)
        close_end(&child->theirs[role]);
    close_end(&child->ours[PIPE_INPUT]);
    pthread_mutex_unlock(command->fork_lock);
    return error;
}

/* Waits for the exec, after which the process group is sure to exist. Returns its errno, or 0. */
static int await_exec(const struct child *child) {
    int error = 0;
    while (read(child->ours[PIPE_FAILURE], &error, sizeof error) < 0 && errno == EINTR)
        continue;
    return error;
}

static void read_some(int *end, struct capture *capture) {
    char bytes[16 << 10];
    const ssize_t count = read(*end, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR))
        close_end(end);
    if (count > 0)
        capture_add(capture, (struct span){bytes, (size_t)count});
}

/* False if nothing came within the time. */
static bool collect(struct child *child, struct execution *execution, int milliseconds) {
    struct pollfd streams[] = {{.fd = child->ours[PIPE_OUTPUT], .events = POLLIN},
                               {.fd = child->ours[PIPE_ERRORS], .events = POLLIN}};
    if (poll(streams, LENGTH_OF(streams), milliseconds) <= 0)
        return false;
    if (streams[0].revents)
        read_some(&child->ours[PIPE_OUTPUT], &execution->output);
    if (streams[1].revents)
        read_some(&child->ours[PIPE_ERRORS], &execution->errors);
    return true;
}

static bool is_flooding(const struct execution *execution) {
    return execution->output.total > OUTPUT_LIMIT || execution->errors.total > ERRORS_LIMIT;
}

/* The child is left unreaped, so that no other process can take its group's number. */
static bool has_ended(const struct child *child, int flags) {
    siginfo_t about = {0};
    return waitid(P_PID, (id_t)child->id, &about, WEXITED | WNOWAIT | flags) == 0 &&
           about.si_pid != 0;
}

/* The end of the pipes says nothing: a program can close them, or leave them to its own child. */
static enum ending watch(const struct command *command, struct child *child,
                         struct execution *execution) {
    const double deadline = now() + command->seconds;
    for (;;) {
        const bool late = now() >= deadline;
        if (has_ended(child, WNOHANG))
            return ENDED_BY_EXIT;
        if (is_flooding(execution))
            return ENDED_BY_OUTPUT;
        if (late)
            return ENDED_BY_CLOCK;
        if (!command->watcher.may_go_on(command->watcher.user))
            return ENDED_BY_CALLER;
        const bool closed = child->ours[PIPE_OUTPUT] < 0 && child->ours[PIPE_ERRORS] < 0;
        collect(child, execution, closed ? 1 : TICK_MILLISECONDS);
    }
}

static void finish(struct child *child, struct execution *execution) {
    kill(-child->id, SIGKILL);
    while (!has_ended(child, 0) && errno == EINTR)
        continue;
    strays_kill_session(child->id);
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR)
        continue;
    while (!is_flooding(execution) && collect(child, execution, 0))
        continue;
    if (execution->ending != ENDED_BY_EXIT)
        return;
    /* Whether it ended just before or just after passing the limit must not matter. */
    execution->ending = is_flooding(execution) ? ENDED_BY_OUTPUT
                        : WIFSIGNALED(status)  ? ENDED_BY_SIGNAL
                                               : ENDED_BY_EXIT;
    execution->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

int process_run(const struct command *command, struct execution *execution) {
    struct child child;
    for (enum pipe_role role = 0; role < PIPE_COUNT; role++)
        child.ours[role] = child.theirs[role] = -1;
    memset(execution, 0, sizeof *execution);
    const int error = start(command, &child);
    if (!error) {
        execution->code = await_exec(&child);
        execution->ending = execution->code ? ENDED_UNSTARTED : watch(command, &child, execution);
        finish(&child, execution);
    }
    for (enum pipe_role role = 0; role < PIPE_COUNT; role++)
        close_end(&child.ours[role]);
    return error;
}

const char *signal_words(int number) {
    static const struct {
        int number;
        const char *words;
    } signals[] = {{SIGSEGV, "SIGSEGV, a segmentation fault"},
                   {SIGBUS, "SIGBUS, a bus error"},
                   {SIGABRT, "SIGABRT, an abort"},
                   {SIGFPE, "SIGFPE, an arithmetic error"},
                   {SIGILL, "SIGILL, an illegal instruction"},
                   {SIGTRAP, "SIGTRAP, a trap"},
                   {SIGKILL, "SIGKILL, as when memory runs out"},
                   {SIGTERM, "SIGTERM"},
                   {SIGPIPE, "SIGPIPE, a broken pipe"}};
    for (size_t k = 0; k < LENGTH_OF(signals); k++)
        if (signals[k].number == number)
            return signals[k].words;
    return NULL;
}
