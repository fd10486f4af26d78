/* The folders of --write and --keep. */
#include "cli/grade/grade.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse_path(struct run *run, const char *path, int error) {
    complain(run, "%s: cannot write it: %s", path, strerror(error));
    return false;
}

/* Like mkdir -p. */
bool make_folder(struct run *run, const char *path) {
    char partial[PATH_SIZE];
    if (snprintf(partial, sizeof partial, "%s/", path) >= PATH_SIZE)
        return refuse_path(run, path, ENAMETOOLONG);
    for (char *slash = partial; (slash = strchr(slash + 1, '/'));) {
        struct stat about;
        *slash = '\0';
        const int error = mkdir(partial, 0777) == 0 ? 0 : errno;
        if (error && (stat(partial, &about) != 0 || !S_ISDIR(about.st_mode)))
            return refuse_path(run, path, error == EEXIST ? ENOTDIR : error);
        *slash = '/';
    }
    return access(path, W_OK) == 0 || refuse_path(run, path, errno);
}

static bool save(struct run *run, const char *folder, const char *name, const char *ending,
                 struct span bytes) {
    char path[PATH_SIZE];
    if (snprintf(path, sizeof path, "%s/%s.%s", folder, name, ending) >= PATH_SIZE)
        return refuse_path(run, folder, ENAMETOOLONG);
    FILE *file = fopen(path, "w");
    if (!file)
        return refuse_path(run, path, errno);
    const bool written = fwrite(bytes.at, 1, bytes.length, file) == bytes.length;
    return (fclose(file) == 0 && written) || refuse_path(run, path, errno);
}

static bool save_case(struct run *run, const char *folder, const char *name,
                      const struct test_case *test) {
    return save(run, folder, name, "txt", case_file(test)) &&
           save(run, folder, name, "expected", dlx_span_of(test->answer));
}

/* The cases of usage are left out, here and below: they are command lines, not files. */
bool write_cases(struct run *run, const char *folder, const struct suite *suite) {
    bool sound = make_folder(run, folder);
    for (size_t k = 0; sound && k < suite->cases.count; k++)
        if (suite->cases.at[k].test.call == CALL_FILE)
            sound = save_case(run, folder, suite->cases.at[k].name, &suite->cases.at[k].test);
    return sound;
}

/* "crash-1" and so on, numbered within each verdict. */
static bool keep_program(struct run *run, const char *folder,
                         const struct graded_program *program) {
    enum grade_verdict previous = GRADE_RIGHT;
    for (size_t k = 0, number = 0; k < program->failures.count; k++) {
        const struct trial *trial = &program->failures.at[k].trial;
        if (trial->test.call != CALL_FILE)
            continue;
        number = trial->verdict == previous ? number + 1 : 1;
        previous = trial->verdict;
        char name[64];
        snprintf(name, sizeof name, "%s-%zu", grade_verdict_name(trial->verdict), number);
        if (!make_folder(run, folder) || !save_case(run, folder, name, &trial->test) ||
            !save(run, folder, name, "got", capture_start(&trial->execution.output)))
            return false;
    }
    return true;
}

/* "2-ada_fillit" for ./ada/fillit in second place. The number keeps any two apart. */
static void name_subfolder(char *name, size_t size, size_t number, const char *program) {
    snprintf(name, size, "%zu-%s", number, program + strspn(program, "./"));
    for (; *name; name++)
        if (*name == '/' || (unsigned char)*name < ' ')
            *name = '_';
}

bool keep_failures(struct run *run, const char *folder, const struct grading *grading) {
    if (grading->program_count == 1)
        return keep_program(run, folder, grading->programs);
    for (size_t k = 0; k < grading->program_count; k++) {
        char name[200], path[PATH_SIZE];
        name_subfolder(name, sizeof name, k + 1, grading->programs[k].name);
        if (snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_SIZE)
            return refuse_path(run, folder, ENAMETOOLONG);
        if (!keep_program(run, path, &grading->programs[k]))
            return false;
    }
    return true;
}
