/* Makes sense of the lines that are not rows: titles, comments, and headers that name the columns. */
#ifndef HEADING_H
#define HEADING_H

#include "names.h"
#include "row.h"

typedef struct {
    int found;              /* how many of the wanted columns it names */
    row_shape shape;        /* of the rows below it, if that is all of them */
    row_shape tabbed_shape; /* the same, if each tab between its names begins a column; else all 0 */
    bool has_rivals;        /* two of its names claim one column */
    excerpt rivals[2];
    bool is_in_order, is_only_numbers;
    bool may_be_prose;   /* blanks separate its names */
    int hints;           /* how surely it speaks of the columns */
    int hints_as_header; /* the same, if it can be split into `width` names */
} heading;

heading read_heading(const char *line, const table_layout *layout, const column_choice *choice, int width,
                     field_list *scratch);

typedef enum {
    LINE_EMPTY,
    LINE_WORDS,
    LINE_WORDS_WITH_NUMBERS,
    LINE_LIKE_A_ROW
} line_kind;

/* When in doubt a line is like a row of this many numbers, since a wrong row stops the run and a title doesn't. */
line_kind classify_line(const char *line, int count, field_list *scratch);

/* Whether two neighbours are equal, as in the upper line of a header that has two. */
bool repeats_a_name(const field_list *names);

/* Whether the fields are 0, 1, 2 and so on, after any empty one, as pandas heads columns without names. */
bool counts_from_zero(const field_list *fields);

#endif
