#include "teem.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>

/* Teem gives a line, "[nrrd] function: message", for each call that failed. The outer ones add nothing. */
void fail_in_teem(const char *action, const char *subject)
{
    char *errors = biffGetDone(NRRD);
    fprintf(stderr, "%s: cannot %s %s\n", program_name, action, subject);
    for (char *line = strtok(errors, "\n"); line; line = strtok(NULL, "\n")) {
        const char *message = strstr(line, ": ");
        if (message && strcmp(message, ": trouble") != 0 && strstr(message, ": trouble reading") != message)
            fprintf(stderr, "  %s\n", message + 2);
    }
    free(errors);
    exit(EXIT_FAILURE);
}

static void write_as(const NrrdFormat *format, bool header_only, output file, const Nrrd *nrrd)
{
    NrrdIoState *state = nrrdIoStateNew();
    state->format = format;
    state->encoding = nrrdEncodingRaw;
    state->skipData = header_only;
    state->skipFormatURL = AIR_TRUE; /* it would pile up, as a comment that is kept */
    if (nrrdWrite(file.stream, nrrd, state) != 0 && !ferror(file.stream))
        fail_in_teem("write", file.name);
    nrrdIoStateNix(state);
}

void write_nrrd(output file, const Nrrd *nrrd, const char *free_text)
{
    write_as(nrrdFormatNRRD, true, file, nrrd);
    /* Back over the empty line that ends the header. */
    if (fseek(file.stream, -1, SEEK_CUR) != 0)
        fail("cannot write %s: %s", file.name, strerror(errno));
    fprintf(file.stream, "%s\n", free_text);
    fwrite(nrrd->data, nrrdElementSize(nrrd), nrrdElementNumber(nrrd), file.stream);
    close_output(file);
}

void write_png(output file, const Nrrd *picture)
{
    write_as(nrrdFormatPNG, false, file, picture);
    close_output(file);
}
