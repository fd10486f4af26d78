/* on-terminal COMMAND [SIGNAL TEXT]: runs a shell command with a terminal for its stdout and
 * stderr, copies what it shows, and ends with "exit N" or "signal N". It sends the signal with that
 * number once TEXT has been shown, and at once again, as timeout(1) does. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { BROKEN = 99, PATIENCE_SECONDS = 60 };

static void become(const char *command, int terminal) {
    /* A shell starts its background jobs with SIGINT ignored, and nohup ignores SIGHUP. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    alarm(PATIENCE_SECONDS); /* in case TEXT never shows */
    if (dup2(terminal, STDOUT_FILENO) >= 0 && dup2(terminal, STDERR_FILENO) >= 0)
        execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(BROKEN);
}

static void copy_screen(int screen, pid_t child, int signal_number, const char *awaited) {
    char shown[4096] = "", byte;
    for (size_t length = 0; read(screen, &byte, 1) == 1;) {
        if (byte != '\r')
            putchar(byte);
        if (length + 1 < sizeof shown)
            shown[length++] = byte;
        if (awaited && strstr(shown, awaited)) {
            kill(child, signal_number);
            nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
            kill(child, signal_number);
            awaited = NULL;
        }
    }
}

int main(int argc, char **argv) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if ((argc != 2 && argc != 4) || screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0)
        return BROKEN;
    const char *name = ptsname(screen);
    const int terminal = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    const pid_t child = terminal < 0 ? -1 : fork();
    if (child < 0)
        return BROKEN;
    if (child == 0)
        become(argv[1], terminal);
    close(terminal);
    copy_screen(screen, child, argc == 4 ? (int)strtol(argv[2], NULL, 10) : 0,
                argc == 4 ? argv[3] : NULL);
    int status;
    if (waitpid(child, &status, 0) != child)
        return BROKEN;
    if (WIFSIGNALED(status))
        printf("signal %d\n", WTERMSIG(status));
    else
        printf("exit %d\n", WEXITSTATUS(status));
    return 0;
}
