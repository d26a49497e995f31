/* Finds the wanted columns among the names of one line. */
#ifndef NAMES_H
#define NAMES_H

#include "fields.h"
#include "layouts.h"

/* The columns that the user chose: all by name, all by place, or none. */
typedef struct {
    bool by_name, by_place;
    field name[MOST_COLUMNS];
    int place[MOST_COLUMNS]; /* from 0 */
} column_choice;

/* Fails unless the text is this many different names, or places from 1, with commas between. It must stay valid. */
bool parse_choice(const char *text, int count, column_choice *choice);

typedef struct {
    int found;               /* how many of the columns */
    int place[MOST_COLUMNS]; /* -1 for one that is missing */
    int rivals[2];           /* two places that claim the same column, or -1 */
} column_set;

column_set find_columns(const field_list *names, const table_layout *layout, const column_choice *choice);

/* The sum of the layout's hints. */
int weigh_hints(const field_list *names, const table_layout *layout);

#endif
