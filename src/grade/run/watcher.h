/* How long work learns that it should stop. */
#ifndef GRADE_RUN_WATCHER_H
#define GRADE_RUN_WATCHER_H

#include <stdbool.h>

struct watcher {
    bool (*may_go_on)(void *user); /* asked many times a second */
    void *user;
};

#endif
