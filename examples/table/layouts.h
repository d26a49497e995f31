/* The kinds of row that the examples read, and the names that headers give their columns. */
#ifndef LAYOUTS_H
#define LAYOUTS_H

#include <stdbool.h>

enum {
    MOST_COLUMNS = 6,
    MOST_NAMINGS = 4
};

/* How surely a name means one of the columns. A header's names add up. */
enum {
    HINT_FAINT = 1,
    HINT_FAIR = 2,
    HINT_CLEAR = 3
};

/* The names of a set are alike but for these indices. Spaces separate an index's spellings. */
typedef struct {
    const char *index[MOST_COLUMNS];
    const char *excess; /* NULL, or an index which shows that the set is of something larger */
} column_naming;

typedef struct {
    int count;
    const char *order;  /* of the columns, for messages */
    const char *option; /* that chooses them */
    column_naming namings[MOST_NAMINGS];
    int (*hint)(const char *name); /* of lower-case letters and digits; may be NULL */
    /* Whether three of a header's names give it away, though each alone says nothing; may be NULL. */
    bool (*hint_of_three)(const char *const names[3]);
    bool prefers_bare_names;   /* x y z to nx ny nz; otherwise two sets are an error */
    bool allows_spare_columns; /* after its own, without a header */
    bool holds_indices;        /* so that a first row of 0 1 2 is usual */
} table_layout;

extern const table_layout tensor_layout, point_layout, triangle_layout;

#endif
