#define _GNU_SOURCE
#include "output.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fail.h"

typedef struct {
    const char *name, *place;
    char *path;
} draft;

static draft drafts[2];
static volatile sig_atomic_t draft_count;

static void remove_drafts(void)
{
    for (int i = 0; i < draft_count; i++)
        unlink(drafts[i].path);
}

static void remove_drafts_and_stop(int number)
{
    remove_drafts();
    signal(number, SIG_DFL);
    raise(number);
}

static void remove_drafts_at_any_end(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM, SIGABRT, SIGSEGV};
    atexit(remove_drafts);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], remove_drafts_and_stop) == SIG_IGN)
            signal(endings[i], SIG_IGN);
    /* A write past the limit on a file's size then fails like any other. */
    signal(SIGXFSZ, SIG_IGN);
}

static void check(bool succeeded, const char *name)
{
    if (!succeeded)
        fail("cannot write %s: %s", name, strerror(errno));
}

static bool are_one_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

void protect_input(const char *input, const char *output_path)
{
    struct stat source, old;
    if (stat(input, &source) == 0 && stat(output_path, &old) == 0 && S_ISREG(old.st_mode) &&
        are_one_file(&source, &old))
        fail("cannot write %s: it is the input %s", output_path, input);
}

/* Follows links, and gives the permissions that the file should have. */
static mode_t find_place(draft *file)
{
    struct stat old;
    if (stat(file->name, &old) != 0) {
        check(errno == ENOENT, file->name);
        file->place = file->name;
        const mode_t mask = umask(0);
        umask(mask);
        return 0666 & ~mask;
    }
    if (!S_ISREG(old.st_mode))
        fail("cannot write %s: it is not a regular file", file->name);
    file->place = realpath(file->name, NULL);
    check(file->place && access(file->place, W_OK) == 0, file->name);
    return old.st_mode & 0777;
}

output open_output(const char *path)
{
    if (draft_count == 0)
        remove_drafts_at_any_end();
    draft *file = &drafts[draft_count];
    file->name = path;
    const mode_t permissions = find_place(file);
    check(asprintf(&file->path, "%s.XXXXXX", file->place) >= 0, path);
    const int descriptor = mkstemp(file->path);
    check(descriptor >= 0, path);
    draft_count++;
    fchmod(descriptor, permissions); /* some file systems have none */
    FILE *stream = fdopen(descriptor, "wb");
    check(stream != NULL, path);
    return (output){path, stream};
}

output open_output_or_stream(const char *path)
{
    struct stat old, standard;
    if (stat(path, &old) != 0)
        return open_output(path);
    if (fstat(STDOUT_FILENO, &standard) == 0 && are_one_file(&old, &standard))
        return (output){path, stdout};
    if (S_ISREG(old.st_mode))
        return open_output(path);
    FILE *stream = fopen(path, "wb");
    check(stream != NULL, path);
    return (output){path, stream};
}

void close_output(output file)
{
    check(!ferror(file.stream) && fflush(file.stream) == 0, file.name);
    /* A pipe or a device has nothing to sync. */
    check((fsync(fileno(file.stream)) == 0 || errno == EINVAL) && fclose(file.stream) == 0, file.name);
}

void commit_outputs(void)
{
    for (; draft_count > 0; draft_count--) {
        const draft *file = &drafts[draft_count - 1];
        check(rename(file->path, file->place) == 0, file->name);
    }
}
