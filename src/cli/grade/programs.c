/* Finding the programs to grade and the commands that run them, and saying why one cannot run. */
#include "cli/grade/grade.h"

#include <errno.h>
#include <stdlib.h>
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
    for (const char *folders = getenv("PATH"); folders && *folders && !strchr(name, '/');) {
        const size_t length = strcspn(folders, ":");
        if (length &&
            snprintf(found, PATH_SIZE, "%.*s/%s", (int)length, folders, name) < PATH_SIZE &&
            check_runnable(found) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

int path_from_root(const char *path, char whole[PATH_SIZE]) {
    char folder[PATH_SIZE] = "";
    if (*path != '/' && !getcwd(folder, sizeof folder))
        return errno;
    int length = snprintf(whole, PATH_SIZE, "%s%s%s", folder, *folder ? "/" : "", path);
    if (length >= PATH_SIZE)
        return ENAMETOOLONG;
    while (length > 1 && whole[length - 1] == '/')
        whole[--length] = '\0';
    return 0;
}

/* A command runs in another folder, so the teacher's own files in it are named from the root: its
 * first word, and any other that looks like a file's name and is one. In a build, a name without a
 * slash is the student's. */
static enum exit_status locate_word(struct run *run, const char *option, char **word, bool is_first,
                                    const char *file_marks) {
    char found[PATH_SIZE], whole[PATH_SIZE];
    const char *path = *word;
    const int error = check_runnable(path);
    if (strstr(path, PROGRAM_PLACE) ||
        (!is_first && (!strpbrk(path, file_marks) || (error && error != EACCES))))
        return EXIT_DONE;
    if (is_first && search_path(path, found)) {
        path = found;
    } else if (is_first && error) {
        complain(run, "%s: cannot run '%s': %s; a submission's own file is %s/NAME", option, path,
                 strerror(error), PROGRAM_PLACE);
        return EXIT_USAGE;
    }
    if (path_from_root(path, whole) != 0)
        return EXIT_DONE;
    char *copy = strdup(whole);
    if (!copy)
        return conclude(run, DLX_NO_MEMORY);
    free(*word);
    *word = copy;
    return EXIT_DONE;
}

static enum exit_status read_template(struct run *run, const char *option, const char *text,
                                      const char *file_marks, struct template *template) {
    const char *refusal;
    if (!template_split(text, template, &refusal)) {
        if (!refusal)
            return conclude(run, DLX_NO_MEMORY);
        complain(run, "%s %s", option, refusal);
        return EXIT_USAGE;
    }
    enum exit_status status = EXIT_DONE;
    for (size_t k = 0; status == EXIT_DONE && k < template->words.count; k++)
        status = locate_word(run, option, &template->words.at[k], k == 0, file_marks);
    return status;
}

enum exit_status read_commands(struct run *run, struct conditions *conditions) {
    const struct options *options = &run->options;
    const bool builds = has(options, OPTION_BUILD);
    const char *command = has(options, OPTION_COMMAND) ? options->text[OPTION_COMMAND]
                          : builds                     ? PROGRAM_PLACE "/fillit " INPUT_PLACE
                                                       : PROGRAM_PLACE " " INPUT_PLACE;
    const enum exit_status status =
        read_template(run, "--command", command, "/.", &conditions->command);
    return status == EXIT_DONE && builds
               ? read_template(run, "--build", options->text[OPTION_BUILD], "/", &conditions->build)
               : status;
}

static bool is_interpreter(const char *path) {
    static const char *const names[] = {"python", "pypy", "sh",  "bash", "node", "ruby",
                                        "perl",   "php",  "lua", "java", "go",   "valgrind"};
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    for (size_t k = 0; k < LENGTH_OF(names); k++)
        if (dlx_span_is((struct span){name, strcspn(name, "0123456789.")}, names[k]))
            return true;
    return false;
}

/* Any tool from the PATH counts as an interpreter if what follows it cannot run by itself. */
void refuse_command_line(struct options *options) {
    struct argument_cursor cursor = {0};
    const char *first = next_file(options, &cursor), *second = next_file(options, &cursor);
    char found[PATH_SIZE];
    if (!second || has(options, OPTION_COMMAND) || has(options, OPTION_BUILD))
        return;
    const bool is_tool = check_runnable(first) == ENOENT && search_path(first, found);
    const bool is_named_tool = is_interpreter(first) && (is_tool || *first == '/');
    if (!is_named_tool && !((is_tool || is_interpreter(first)) && check_runnable(second) == EACCES))
        return;
    const bool is_go_run = strcmp(second, "run") == 0;
    struct phrase reason;
    phrase_clear(&reason);
    say(&reason, "this would grade %s itself; to run a program with it, use --command='%s%s %s %s'",
        first, first, is_go_run ? " run" : "", PROGRAM_PLACE, INPUT_PLACE);
    refuse_options(options, reason.text);
}

static const char *why_not_runnable(const char *name, int error) {
    if (error == EISDIR)
        return "it is a folder; name the program in it, or see --build and --command";
    if (error == EACCES)
        return "it is not executable; see chmod +x or, for a script or a source file, --command";
    if (error == ENOENT && strchr(name, ' '))
        return "there is no such file; if it is a command, see --command";
    return strerror(error);
}

/* This folder comes before the PATH, unlike in a shell: a student who types "fillit" means their
 * own, and must not be handed the grade of an installed one unawares. */
bool find_program(struct run *run, struct graded_program *program) {
    char found[PATH_SIZE], whole[PATH_SIZE];
    const char *path = program->name;
    const bool runs_itself =
        !has(&run->options, OPTION_COMMAND) && !has(&run->options, OPTION_BUILD);
    int error = runs_itself ? check_runnable(path) : access(path, F_OK) == 0 ? 0 : errno;
    if (error == ENOENT && search_path(path, found)) {
        complain(run, "%s: it is not in this folder, so %s is graded", path, found);
        path = found;
        error = 0;
    }
    program->start_error = error = error ? error : path_from_root(path, whole);
    if (error)
        complain(run, "%s: cannot run it: %s", program->name,
                 runs_itself ? why_not_runnable(program->name, error) : strerror(error));
    else
        program->path = strdup(whole);
    return error || program->path;
}

void explain_start_error(struct run *run, const struct conditions *conditions,
                         const struct graded_program *program) {
    struct template filled = {0};
    if (template_fill(&conditions->command, program->path, call_files(CALL_NO_FILE), &filled)) {
        const char *path = filled.words.at[0];
        const int error = program->start_error;
        complain(run, "%s: cannot run %s: %s", program->name,
                 strcmp(path, program->path) == 0 ? "it" : path,
                 error == ENOEXEC
                     ? "it is neither a program for this machine nor a script with a #! line"
                 : error == ENOENT && access(path, F_OK) == 0
                     ? "its interpreter is missing (a script's #! line must not end in CRLF)"
                     : strerror(error));
    }
    template_free(&filled);
}
