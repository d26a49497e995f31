/* A line that shows how far a long run has come, if standard error is a terminal. */
#ifndef COMMON_PROGRESS_H
#define COMMON_PROGRESS_H

#include <stddef.h>

/* It clears the line once all is done. */
void show_progress(const char *what, size_t done, size_t total);

#endif
