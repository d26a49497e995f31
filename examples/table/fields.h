/* Splits a line of a table into fields. */
#ifndef FIELDS_H
#define FIELDS_H

#include "lines.h"

/* A piece of the line, without its quotes and padding. It does not end with a NUL. */
typedef struct {
    const char *text;
    int length;
} field;

typedef struct {
    int count; /* without the empty ones at the end */
    int cells; /* with them */
    field at[LINE_LIMIT + 1];
} field_list;

enum {
    AT_BLANKS = ' ',  /* also at semicolons, and at commas that are not between digits */
    AT_ANYTHING = '*' /* blanks, semicolons and commas */
};

typedef struct {
    char separator;
    bool ends_at_comment; /* or else a # is a cell's text */
} splitting;

enum {
    SPLITTING_COUNT = 8
};

/* The ways to split a line, in the order to try them. */
extern const splitting splittings[SPLITTING_COUNT];

/* Fails, and does nothing, if the line lacks the separator, or if an earlier of the splittings gives the same. */
bool split_fields(const char *line, splitting way, field_list *fields);

void split_words(const char *line, field_list *words);

/* Whether the field is one of these words, in any letter case. Spaces separate them. */
bool is_one_of(field word, const char *choices);

/* Whether this is a word that programs write in place of a missing number, such as NA. */
bool is_placeholder(field word);

/* Whether a comment begins here. A spreadsheet's #N/A is none: taking it for one would drop its row. */
bool begins_comment(const char *text);

typedef struct {
    char text[48];
} excerpt;

/* The field's beginning, fit for a message: no character is cut, and none controls the terminal. */
excerpt excerpt_of(field word);

#endif
