/* Reads a table's lines, in memory that no input can make grow. */
#ifndef LINES_H
#define LINES_H

#include <stdbool.h>
#include <stdio.h>

#define LINE_LIMIT 65536 /* bytes */

typedef struct {
    FILE *stream;
    unsigned long long number; /* where this line begins, from 1 */
    unsigned long long taken;  /* how many the stream has given */
    const char *fault;         /* why read_line failed; NULL at the end of the input */
    char text[LINE_LIMIT + 1];
} line_reader;

/* Takes a line, without its end or a byte-order mark. A line break in a quoted cell becomes a space. */
bool read_line(line_reader *lines);

bool has_more_lines(line_reader *lines);

#endif
