/* Makes sense of the lines above a table's data: titles, and headers that name the columns. */
#ifndef HEADING_H
#define HEADING_H

#include "fields.h"

enum {
    COMPONENT_COUNT = 6
};

typedef enum {
    LINE_WORDS,              /* a title or a header */
    LINE_WORDS_WITH_NUMBERS, /* probably a title */
    LINE_DATA                /* a row, though perhaps a malformed one */
} line_kind;

typedef enum {
    HEADER_NONE,    /* the line says nothing new about the order of the columns */
    HEADER_ORDERED, /* it gives another order */
    HEADER_UNCLEAR  /* it suggests another order, but does not settle which */
} header_kind;

/* What a line above the first row is. When in doubt it is data, since a wrong row stops the run and a title doesn't. */
line_kind classify_line(const field_list *fields);

/* Looks for names such as xy, Dxy or S12. The order gives each column's place in a geom_sym3d; it is the order in
 * force on entry, and changes only with HEADER_ORDERED. */
header_kind read_header(const field_list *fields, int order[COMPONENT_COUNT]);

#endif
