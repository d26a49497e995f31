/* Takes the wanted numbers from one line. */
#ifndef ROW_H
#define ROW_H

#include "layouts.h"
#include "number.h"

/* What is known of a table's rows. */
typedef struct {
    int place[MOST_COLUMNS]; /* of each wanted column, from 0 */
    int count, cells;        /* as in a field_list; 0 if the first row will settle them */
    bool ignores_columns;    /* by a header or a choice; an empty cell then counts, and the separator stays */
    char separator;          /* 0 while any will do */
    decimal_mark mark;
} row_shape;

typedef enum {
    ROW_OK,
    ROW_WRONG_WIDTH,
    ROW_WRONG_CELL
} row_status;

typedef struct {
    row_status status;
    row_shape shape; /* with what this row has settled */
    char separator;
    double values[MOST_COLUMNS];
    int wrong_place; /* of the first wrong cell, or -1 */
    const char *fault;
} row;

/* Leaves in `fields` the splitting that worked, or else the one that came nearest. */
row parse_row(const char *line, int count, const row_shape *shape, field_list *fields);

#endif
