#include "heading.h"

#include <string.h>

/* Passes a first word such as "columns:", or another language's comment mark. */
static const char *past_label(const char *line)
{
    const size_t length = strcspn(line, " \t,;\"");
    const bool is_label = length > 0 && (line[length - 1] == ':' || strspn(line, "%/!") == length);
    return is_label && line[length] == ' ' ? line + length + 1 : line;
}

/* Between blanks, a unit in brackets belongs to the name before it. Several tabs may align two names. */
static void drop_units_and_padding(field_list *names, char separator)
{
    int kept = 0;
    bool in_unit = false;
    for (int i = 0; i < names->count; i++) {
        const field name = names->at[i];
        in_unit |= separator == AT_BLANKS && kept > 0 && name.length > 0 && strchr("([", name.text[0]);
        if (!in_unit && (separator != '\t' || name.length > 0 || i == 0))
            names->at[kept++] = name;
        in_unit &= name.length > 0 && !strchr(")]", name.text[name.length - 1]);
    }
    names->cells -= names->count - kept;
    names->count = kept;
}

static bool is_in_order(const column_set *set)
{
    for (int k = 1; k < set->found; k++)
        if (set->place[k] < set->place[k - 1])
            return false;
    return true;
}

static row_shape shape_of(const column_set *set, const field_list *names)
{
    row_shape shape = {.count = names->count, .cells = names->cells};
    memcpy(shape.place, set->place, sizeof set->place);
    return shape;
}

static void take_set(heading *result, column_set set, const field_list *names, char separator)
{
    result->found = set.found;
    result->shape = shape_of(&set, names);
    result->has_rivals = set.rivals[0] >= 0;
    for (int k = 0; k < 2 && result->has_rivals; k++)
        result->rivals[k] = excerpt_of(names->at[set.rivals[k]]);
    result->is_in_order = is_in_order(&set);
    result->may_be_prose = separator == AT_BLANKS;
    result->is_only_numbers = true;
    for (int i = 0; i < names->count; i++)
        result->is_only_numbers &= names->at[i].length == 0 || is_number(names->at[i]);
}

heading read_heading(const char *line, const table_layout *layout, const column_choice *choice, int width,
                     field_list *scratch)
{
    heading result = {0};
    splitting taken = {0};
    for (int k = 0; k < SPLITTING_COUNT && result.found < layout->count; k++) {
        if (!split_fields(past_label(line), splittings[k], scratch))
            continue;
        drop_units_and_padding(scratch, splittings[k].separator);
        const column_set set = find_columns(scratch, layout, choice);
        /* Names such as "Stress X" and "Shear XY" are unlike, though their last words are alike. */
        const bool cuts_names = splittings[k].separator == AT_BLANKS && result.hints_as_header > 0 &&
                                scratch->count > width && !is_in_order(&set);
        if (set.found > result.found && !cuts_names) {
            taken = splittings[k];
            take_set(&result, set, scratch, taken.separator);
        }
        const int hints = weigh_hints(scratch, layout);
        if (hints > result.hints)
            result.hints = hints;
        if (hints > result.hints_as_header && scratch->count == width)
            result.hints_as_header = hints;
    }
    if (taken.separator == '\t' && split_fields(past_label(line), taken, scratch) &&
        scratch->count > result.shape.count) {
        const column_set set = find_columns(scratch, layout, choice);
        result.tabbed_shape = shape_of(&set, scratch);
        result.tabbed_shape.ignores_columns = true;
    }
    return result;
}

line_kind classify_line(const char *line, int count, field_list *scratch)
{
    split_words(line, scratch);
    if (scratch->count == 0)
        return LINE_EMPTY;
    int numbers = 0, words = 0;
    for (int i = 0; i < scratch->count; i++) {
        const field word = scratch->at[i];
        if (is_number(word) || (is_placeholder(word) && word.length > 1))
            numbers++;
        else if (word.length > 0 && !resembles_number(word) && !is_placeholder(word))
            words++;
    }
    if (words == 0 || numbers >= count || numbers > words || (numbers == words && numbers >= 3))
        return LINE_LIKE_A_ROW;
    return numbers > 0 ? LINE_WORDS_WITH_NUMBERS : LINE_WORDS;
}

bool repeats_a_name(const field_list *names)
{
    for (int i = 1; i < names->count; i++)
        if (names->at[i].length == names->at[i - 1].length &&
            memcmp(names->at[i].text, names->at[i - 1].text, (size_t)names->at[i].length) == 0)
            return true;
    return false;
}

bool counts_from_zero(const field_list *fields)
{
    const int first = fields->at[0].length == 0;
    for (int i = first; i < fields->count; i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%d", i - first);
        if (!is_one_of(fields->at[i], digits))
            return false;
    }
    return true;
}
