#define _DEFAULT_SOURCE
#include "fail.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void require(geom_status status)
{
    if (status != GEOM_OK)
        fail("%s", geom_last_error());
}

void *resize(void *memory, size_t bytes)
{
    memory = realloc(memory, bytes);
    if (!memory)
        fail("cannot allocate: %s", strerror(errno));
    return memory;
}

void require_memory(double bytes, const char *subject)
{
    const double installed = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    if (!(bytes <= installed))
        fail("%s needs %.3g GB of memory, and this machine has %.3g GB", subject, bytes / 1e9, installed / 1e9);
}
