/* Splits a line of a table into fields. */
#ifndef FIELDS_H
#define FIELDS_H

#include <stdbool.h>

enum {
    LINE_LIMIT = 65536 /* bytes; a limit keeps memory flat whatever the input */
};

/* A piece of the line, without its quotes. It does not end with a NUL. */
typedef struct {
    const char *text;
    int length;
} field;

typedef struct {
    int count;
    field at[LINE_LIMIT];
} field_list;

/* The fields of a line of at most LINE_LIMIT bytes, up to any comment, and without empty ones at the end. */
void split_fields(const char *line, field_list *fields);

/* Whether this is a word that programs write in place of a missing number, such as NA. */
bool is_placeholder(field word);

/* Whether this is a number or a damaged one: it has a digit before any letter. */
bool resembles_number(field word);

#endif
