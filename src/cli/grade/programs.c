/* Finding the programs to grade, and saying why one cannot run. */
#include "cli/grade/grade.h"

#include "grade/run/scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int check_runnable(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0)
        return errno;
    if (S_ISDIR(about.st_mode))
        return EISDIR;
    return S_ISREG(about.st_mode) && access(path, X_OK) == 0 ? 0 : EACCES;
}

static bool search_path(const char *name, char found[PATH_SIZE]) {
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        const size_t length = strcspn(folders, ":");
        if (length &&
            snprintf(found, PATH_SIZE, "%.*s/%s", (int)length, folders, name) < PATH_SIZE &&
            check_runnable(found) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

/* The program will run in another folder. */
static int path_from_root(const char *path, char whole[PATH_SIZE]) {
    char folder[PATH_SIZE] = "";
    if (*path != '/' && !getcwd(folder, sizeof folder))
        return errno;
    const int length = snprintf(whole, PATH_SIZE, "%s%s%s", folder, *folder ? "/" : "", path);
    return length < PATH_SIZE ? 0 : ENAMETOOLONG;
}

/* This folder comes before the PATH, unlike in a shell: a student who types "fillit" means their
 * own, and must not be handed the grade of an installed one unawares. */
bool find_program(struct run *run, struct graded_program *program) {
    char found[PATH_SIZE], whole[PATH_SIZE];
    const char *path = program->name;
    int error = check_runnable(path);
    if (error == ENOENT && !strchr(path, '/') && search_path(path, found)) {
        complain(run, "%s: it is not in this folder, so %s is graded", path, found);
        path = found;
        error = 0;
    }
    program->start_error = error = error ? error : path_from_root(path, whole);
    if (error)
        complain(run, "%s: cannot run it: %s", program->name,
                 error == EISDIR   ? "it is a folder; name the program that is built from it"
                 : error == EACCES ? "it is not executable; build it, or see chmod +x"
                                   : strerror(error));
    else
        program->path = strdup(whole);
    return error || program->path;
}

void explain_start_error(struct run *run, const struct graded_program *program) {
    const int error = program->start_error;
    complain(
        run, "%s: cannot run it: %s", program->name,
        error == ENOEXEC  ? "it is neither a program for this machine nor a script with a #! line"
        : error == ENOENT ? "its interpreter is missing (a script's #! line must not end in CRLF)"
                          : strerror(error));
}
