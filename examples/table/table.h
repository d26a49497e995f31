/* Reads symmetric tensors from a text table, one a line. doc/principal.md gives the format. */
#ifndef TABLE_H
#define TABLE_H

#include <geom/sym.h>
#include <stdio.h>

#include "heading.h"

typedef enum {
    TABLE_OK,
    TABLE_END,
    TABLE_ERROR /* the cause is in `error`, and its line in `line_number` */
} table_status;

/* This is too large for a small stack. */
typedef struct {
    FILE *stream;
    const char *name;
    unsigned long long line_number;
    bool has_rows;
    bool has_title;
    int order[COMPONENT_COUNT]; /* each column's place in a geom_sym3d */
    char error[256];
    char line[LINE_LIMIT + 1];
    field_list fields;
} table_reader;

/* The name is for the notes that the reader prints on standard error. */
void table_begin(table_reader *table, FILE *stream, const char *name);

table_status table_read(table_reader *table, geom_sym3d *tensor);

#endif
