#include "heading.h"

#include <ctype.h>
#include <string.h>

line_kind classify_line(const field_list *fields)
{
    int numbers = 0;
    int words = 0;
    for (int i = 0; i < fields->count; i++) {
        if (resembles_number(fields->at[i]))
            numbers++;
        else if (fields->at[i].length > 0 && !is_placeholder(fields->at[i]))
            words++;
    }
    bool opens_like_a_row = numbers >= 2 && resembles_number(fields->at[0]) && resembles_number(fields->at[1]);
    bool mostly_numbers = numbers >= words && (numbers > COMPONENT_COUNT / 2 || fields->count >= COMPONENT_COUNT);
    if (words == 0 || numbers >= COMPONENT_COUNT || opens_like_a_row || mostly_numbers)
        return LINE_DATA;
    return numbers > 0 ? LINE_WORDS_WITH_NUMBERS : LINE_WORDS;
}

/* The axis that a name's character stands for, as a letter of the three in axes; otherwise -1. */
static int axis_at(field name, int i, const char *axes)
{
    const char *found = i < name.length ? strchr(axes, tolower((unsigned char)name.text[i])) : NULL;
    return found ? (int)(found - axes) : -1;
}

/* The place in a geom_sym3d of the component with this name; otherwise -1. */
static int component_named(field name)
{
    static const int place[3][3] = {{0, 3, 4}, {3, 1, 5}, {4, 5, 2}};
    if (resembles_number(name))
        return -1;
    for (int i = 0; i + 2 <= name.length; i++) {
        bool ends_word = i + 2 == name.length || !isalnum((unsigned char)name.text[i + 2]);
        bool follows_digit = i > 0 && isdigit((unsigned char)name.text[i - 1]);
        const char *axes = isdigit((unsigned char)name.text[i]) ? "123" : "xyz";
        int row = axis_at(name, i, axes);
        int column = axis_at(name, i + 1, axes);
        if (ends_word && !follows_digit && row >= 0 && column >= 0)
            return place[row][column];
    }
    return -1;
}

header_kind read_header(const field_list *fields, int order[COMPONENT_COUNT])
{
    int named[COMPONENT_COUNT] = {0};
    int name_count = 0;
    int columns = 0;
    unsigned seen = 0;
    bool misplaced = false;
    for (int i = 0; i < fields->count; i++) {
        field word = fields->at[i];
        if (word.text[0] == '(' || word.text[0] == '[')
            continue; /* a unit, which belongs to the name before it */
        int component = component_named(word);
        if (component >= 0) {
            if (name_count < COMPONENT_COUNT)
                named[name_count] = component;
            name_count++;
            seen |= 1U << component;
            misplaced |= columns >= COMPONENT_COUNT || order[columns] != component;
        }
        columns++;
    }

    /* "Sx Sy Sz Sxy Syz Sxz" names only three, but still shows that the order is wrong. */
    if (seen != (1U << COMPONENT_COUNT) - 1)
        return columns == COMPONENT_COUNT && name_count >= 3 && misplaced ? HEADER_UNCLEAR : HEADER_NONE;
    if (memcmp(named, order, sizeof named) == 0)
        return HEADER_NONE;
    /* Prose might say "converted from xx xy xz yy yz zz". */
    if (name_count > COMPONENT_COUNT || component_named(fields->at[0]) < 0)
        return HEADER_UNCLEAR;
    memcpy(order, named, sizeof named);
    return HEADER_ORDERED;
}
