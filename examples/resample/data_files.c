#define _GNU_SOURCE
#include "data_files.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>

#include "../nrrd/teem.h"
#include "text.h"

static unsigned int count_detached(const NrrdIoState *state)
{
    if (!state->dataFNFormat)
        return state->dataFNArr->len;
    return (unsigned int)((state->dataFNMax - state->dataFNMin) / state->dataFNStep + 1);
}

/* The caller frees it. */
static char *detached_path(const NrrdIoState *state, unsigned int index)
{
    char *name = NULL, *path = NULL;
    const int length = state->dataFNFormat
                           ? asprintf(&name, state->dataFNFormat, state->dataFNMin + (int)index * state->dataFNStep)
                           : asprintf(&name, "%s", state->dataFN[index]);
    if (length >= 0 && name[0] == '/')
        return name;
    if (length < 0 || asprintf(&path, "%s/%s", state->path, name) < 0)
        fail("cannot allocate a file's name");
    free(name);
    return path;
}

static void check_detached_text(const char *path, Nrrd *header, NrrdIoState *state, size_t count)
{
    FILE *data = fopen(path, "rb");
    if (!data)
        fail("cannot read %s: %s", path, strerror(errno));
    if (nrrdLineSkip(data, state) || nrrdByteSkip(data, header, state))
        fail_in_teem("read", path);
    check_samples(path, data, count, header->type);
    fclose(data);
}

static void protect_from_all(const char *input, const char *const *outputs)
{
    for (; *outputs; outputs++)
        protect_input(input, *outputs);
}

void check_data_files(const char *path, Nrrd *header, NrrdIoState *state, const char *const *outputs)
{
    const bool is_text = state->encoding == nrrdEncodingAscii;
    const unsigned int detached = count_detached(state);
    protect_from_all(path, outputs);
    if (is_text && detached == 0)
        check_samples(path, state->dataFile, nrrdElementNumber(header), header->type);
    state->dataFile = airFclose(state->dataFile);
    for (unsigned int i = 0; i < detached; i++) {
        char *data_path = detached_path(state, i);
        protect_from_all(data_path, outputs);
        if (is_text)
            check_detached_text(data_path, header, state, nrrdElementNumber(header) / detached);
        free(data_path);
    }
}
