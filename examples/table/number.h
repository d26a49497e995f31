/* Reads the number in a field. */
#ifndef NUMBER_H
#define NUMBER_H

#include "fields.h"

typedef enum {
    MARK_NONE,
    MARK_POINT,
    MARK_COMMA,
    MARK_COMMA_OR_THOUSANDS /* as in 1,234 */
} decimal_mark;

typedef struct {
    double value;
    decimal_mark mark;
    const char *fault; /* NULL, or what is wrong with the field */
} number;

/* As strtod, but also with a decimal comma or Fortran's exponent D, and only if finite. */
number parse_number(field word);

bool is_number(field word);

/* Whether this is a number or a damaged one: it has a digit before any letter. */
bool resembles_number(field word);

#endif
