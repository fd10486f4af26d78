#include "cli/output.h"

#include "cli/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The temporary file lies beside the target, since a rename cannot cross file systems. */
static int open_temporary(struct output *output, mode_t mode) {
    static const char name[] = ".fillit-XXXXXX";
    const char *slash = strrchr(output->target, '/');
    const size_t folder = slash ? (size_t)(slash + 1 - output->target) : 0;
    char *path = malloc(folder + sizeof name);
    if (!path)
        return ENOMEM;
    memcpy(path, output->target, folder);
    memcpy(path + folder, name, sizeof name);
    const int file = create_until_signal(path);
    if (file < 0) {
        const int error = errno;
        free(path);
        return error;
    }
    output->temporary = path;
    fchmod(file, mode); /* some file systems have no modes, and that is no reason to fail */
    output->stream = fdopen(file, "w");
    if (output->stream)
        return 0;
    close(file);
    return ENOMEM;
}

static bool is_standard_output(const struct stat *about) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == about->st_dev &&
           standard.st_ino == about->st_ino;
}

int output_open(struct output *output, const char *path) {
    *output = (struct output){0};
    struct stat about;
    const bool exists = path && stat(path, &about) == 0;
    if (!path || strcmp(path, "-") == 0 || (exists && is_standard_output(&about))) {
        output->stream = stdout;
        return 0;
    }
    /* A device or a pipe has no old contents to protect, and must not be renamed over. */
    if (exists && !S_ISREG(about.st_mode)) {
        output->stream = fopen(path, "w");
        return output->stream ? 0 : errno;
    }
    if (exists && access(path, W_OK) != 0)
        return errno;
    output->target = exists ? realpath(path, NULL) : strdup(path);
    if (!output->target)
        return errno;
    return open_temporary(output, exists ? about.st_mode & 0777 : new_file_mode());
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

int output_close(struct output *output, bool keep) {
    if (output->stream) {
        note(output, fflush(output->stream) != 0);
        if (output_is_sound(output) && output->temporary && keep)
            note(output, fsync(fileno(output->stream)) != 0 && errno != EINVAL);
        if (output->stream != stdout)
            note(output, fclose(output->stream) != 0);
    }
    if (output->temporary) {
        if (keep && !output->error)
            note(output, rename(output->temporary, output->target) != 0);
        if (!keep || output->error)
            unlink(output->temporary);
        forget_created_file();
    }
    free(output->target);
    free(output->temporary);
    const int error = output->error;
    *output = (struct output){0};
    return error;
}
