#include "grade/run/strays.h"

#include "base/text.h"

#include <dirent.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#define PROCESS_LIST() opendir("/proc")
#else
#define PROCESS_LIST() NULL
#endif

/* A process may start another while it is being looked for, so one pass may not do. */
enum { MOST_PASSES = 100 };

static bool has_child(idtype_t which, pid_t id) {
    siginfo_t about;
    return waitid(which, (id_t)id, &about, WEXITED | WNOHANG | WNOWAIT) == 0;
}

bool strays_adopt(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1UL, 0UL, 0UL, 0UL);
#endif
    return !has_child(P_ALL, 0);
}

/* A leader of 0 stands for our own children. True if it killed any. */
static bool kill_once(pid_t leader) {
    DIR *list = PROCESS_LIST();
    if (!list)
        return false;
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(list));) {
        uint32_t number;
        if (!dlx_span_number(dlx_span_of(entry->d_name), &number))
            continue;
        const pid_t id = (pid_t)number;
        const bool is_stray = leader ? id != leader && getsid(id) == leader : has_child(P_PID, id);
        if (is_stray && kill(id, SIGKILL) == 0) {
            found = true;
            waitpid(id, NULL, 0); /* fails at once if it is not ours yet */
        }
    }
    closedir(list);
    return found;
}

void strays_kill_session(pid_t leader) {
    for (int pass = 0; pass < MOST_PASSES && kill_once(leader); pass++)
        continue;
}

void strays_kill_children(void) {
    strays_kill_session(0);
}
