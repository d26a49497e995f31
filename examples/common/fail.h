/* Every error ends the program, with its cause on standard error and exit status 1. */
#ifndef COMMON_FAIL_H
#define COMMON_FAIL_H

#include <geom/status.h>
#include <stddef.h>

/* Each program defines this. */
extern const char program_name[];

__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

void require(geom_status status);

/* As realloc. */
void *resize(void *memory, size_t bytes);

/* Linux would grant more memory than it has, and then kill the program. */
void require_memory(double bytes, const char *subject);

#endif
