#include "grade/run/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_SWEEPS = 3, MOST_DEPTH = 512 };

static int write_whole(int file, struct span bytes) {
    while (bytes.length) {
        const ssize_t written = write(file, bytes.at, bytes.length);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0)
            bytes = (struct span){bytes.at + written, bytes.length - (size_t)written};
    }
    return 0;
}

int scratch_make(struct scratch *scratch, const char *parent, const char *name, struct span bytes) {
    char path[PATH_SIZE];
    scratch->path[0] = '\0';
    if (snprintf(path, sizeof path, "%s/fillit-grade-XXXXXX/%s", parent, name) >= PATH_SIZE)
        return ENAMETOOLONG;
    char *slash = strrchr(path, '/');
    *slash = '\0';
    if (!mkdtemp(path))
        return errno;
    memcpy(scratch->path, path, (size_t)(slash + 1 - path));
    *slash = '/';
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return errno;
    const int error = write_whole(file, bytes);
    return close(file) == 0 || error ? error : errno;
}

static void remove_entry(int parent, const char *name, uint32_t depth);

static void empty_folder(int parent, const char *name, uint32_t depth) {
    const int file = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return;
    DIR *folder = fdopendir(file);
    if (!folder) {
        close(file);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(dirfd(folder), entry->d_name, depth + 1);
    closedir(folder);
}

static void remove_entry(int parent, const char *name, uint32_t depth) {
    struct stat about;
    if (fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    if (S_ISDIR(about.st_mode) && depth < MOST_DEPTH) {
        if ((about.st_mode & S_IRWXU) != S_IRWXU)
            fchmodat(parent, name, S_IRWXU, 0);
        empty_folder(parent, name, depth);
    }
    unlinkat(parent, name, S_ISDIR(about.st_mode) ? AT_REMOVEDIR : 0);
}

/* A process that was just killed may still finish making a file, so one sweep may not do. */
void scratch_remove(const struct scratch *scratch) {
    struct stat about;
    for (int sweep = 0; sweep < MOST_SWEEPS && lstat(scratch->path, &about) == 0; sweep++)
        remove_entry(AT_FDCWD, scratch->path, 0);
}
