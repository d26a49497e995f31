/* Files that appear whole or not at all. Each is written beside its place under another name, and removed if the
 * program ends before commit_outputs. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <stdio.h>

typedef struct {
    const char *name;
    FILE *stream;
} output;

/* Fails if the two paths lead to one regular file. */
void protect_input(const char *input, const char *output_path);

/* At most two. Fails if the path can't be written, or is there and not a regular file. */
output open_output(const char *path);

/* The same, but a pipe, a device or standard output is written as it is. */
output open_output_or_stream(const char *path);

/* Fails if any write did. */
void close_output(output file);

/* Moves every output to its place. */
void commit_outputs(void);

#endif
