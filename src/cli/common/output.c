#include "cli/common/output.h"

#include "base/text.h"
#include "cli/common/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LONGEST_LINK = 4096 };

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The path of `name` as seen from the folder of `file`, or NULL when memory runs out. */
static char *path_beside(const char *file, const char *name) {
    const char *slash = *name == '/' ? NULL : strrchr(file, '/');
    const size_t folder = slash ? (size_t)(slash + 1 - file) : 0, size = strlen(name) + 1;
    char *path = malloc(folder + size);
    if (path) {
        memcpy(path, file, folder);
        memcpy(path + folder, name, size);
    }
    return path;
}

/* The number of the descriptor that a path such as /dev/fd/3 names, or -1. */
static int descriptor_named(char *path) {
    char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    uint32_t number;
    if (!dlx_span_number(dlx_span_of(name), &number))
        return -1;
    struct stat folder, descriptors;
    const char first = *name;
    *name = '\0';
    const bool has_folder = stat(slash ? path : ".", &folder) == 0;
    *name = first;
    /* On Linux the whole of /proc shares the device, and so every process's descriptors count. */
    const bool is_descriptor =
        has_folder && stat("/dev/fd/", &descriptors) == 0 && folder.st_dev == descriptors.st_dev;
    return is_descriptor ? (int)number : -1;
}

/* Follows symbolic links, even to a file that is not there yet, as the shell's > does, but not
 * past the name of a descriptor. */
static int find_target(struct output *output, const char *path) {
    output->target = strdup(path);
    for (int links = 0; output->target; links++) {
        char name[LONGEST_LINK + 1];
        const ssize_t length = readlink(output->target, name, LONGEST_LINK);
        if (length < 0 || descriptor_named(output->target) >= 0)
            return 0;
        if (links == MOST_LINKS)
            return ELOOP;
        name[length] = '\0';
        char *next = path_beside(output->target, name);
        free(output->target);
        output->target = next;
    }
    return ENOMEM;
}

/* Otherwise the output file would take the number of a closed stderr, and get the messages. */
static void fill_closed_streams(void) {
    int file;
    while ((file = open("/dev/null", O_RDONLY)) >= 0 && file <= STDERR_FILENO)
        continue;
    if (file >= 0)
        close(file);
}

static bool is_refusal(int error) {
    return error == EACCES || error == EPERM;
}

/* The temporary file lies beside the target, since a rename cannot cross file systems. */
static int open_temporary(struct output *output, const struct stat *old) {
    char *path = path_beside(output->target, ".fillit-XXXXXX");
    if (!path)
        return ENOMEM;
    const int file = create_until_signal(path);
    if (file < 0) {
        const int error = errno;
        output->folder_refused = is_refusal(error);
        free(path);
        return error;
    }
    output->temporary = path;
    /* Only root may give a file away, and some file systems have no modes: no reason to fail. */
    if (old && fchown(file, old->st_uid, old->st_gid) != 0)
        (void)!fchown(file, (uid_t)-1, old->st_gid);
    fchmod(file, old ? old->st_mode & 0777 : new_file_mode());
    output->broke_links = old && old->st_nlink > 1;
    output->stream = fdopen(file, "w");
    if (output->stream)
        return 0;
    close(file);
    return ENOMEM;
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat about;
    return fstat(descriptor, &about) == 0 && about.st_dev == file->st_dev &&
           about.st_ino == file->st_ino;
}

/* Whoever opened the descriptor has chosen the file and the place in it. Another process's can only
 * be added to. */
static int open_descriptor(struct output *output, int descriptor, const struct stat *about) {
    const bool is_ours = is_open_as(descriptor, about);
    if (is_ours && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return EBADF;
    const int file = is_ours ? dup(descriptor) : open(output->target, O_WRONLY | O_APPEND);
    if (file < 0)
        return errno;
    output->stream = fdopen(file, "w");
    if (!output->stream)
        close(file);
    return output->stream ? 0 : ENOMEM;
}

int output_open(struct output *output, const char *path) {
    *output = (struct output){0};
    struct stat about;
    const bool exists = path && stat(path, &about) == 0;
    if (!path || strcmp(path, "-") == 0 || (exists && is_open_as(STDOUT_FILENO, &about))) {
        output->stream = stdout;
        return 0;
    }
    fill_closed_streams();
    const int error = find_target(output, path);
    if (error)
        return error;
    const int descriptor = descriptor_named(output->target);
    if (descriptor >= 0)
        return exists ? open_descriptor(output, descriptor, &about) : EBADF;
    /* A device or a pipe has no old contents to protect, and must not be renamed over. */
    if (exists && !S_ISREG(about.st_mode)) {
        output->stream = fopen(path, "w");
        return output->stream ? 0 : errno;
    }
    if (exists && access(path, W_OK) != 0)
        return errno;
    return open_temporary(output, exists ? &about : NULL);
}

bool output_is_sound(struct output *output) {
    if (!output->error && output->stream && ferror(output->stream))
        output->error = errno ? errno : EIO;
    return !output->error;
}

static void note(struct output *output, bool failed) {
    if (failed && !output->error)
        output->error = errno;
}

void output_flush(struct output *output) {
    if (output->stream && output_is_sound(output))
        note(output, fflush(output->stream) != 0);
}

int output_close(struct output *output, bool keep) {
    output_flush(output);
    if (output->stream) {
        if (output_is_sound(output) && output->temporary && keep)
            note(output, fsync(fileno(output->stream)) != 0 && errno != EINVAL);
        if (output->stream != stdout)
            note(output, fclose(output->stream) != 0);
    }
    if (output->temporary) {
        if (keep && !output->error) {
            note(output, rename(output->temporary, output->target) != 0);
            output->folder_refused = is_refusal(output->error); /* as /tmp does for others' files */
        }
        if (!keep || output->error)
            unlink(output->temporary);
        forget_created_file();
    }
    free(output->target);
    free(output->temporary);
    const int error = output->error;
    *output = (struct output){.folder_refused = output->folder_refused,
                              .broke_links = output->broke_links && keep && !error};
    return error;
}
