#include "row.h"

#include <string.h>

static bool has_width(const field_list *fields, int count, const row_shape *shape)
{
    for (int k = 0; k < count; k++)
        if (shape->place[k] >= fields->cells)
            return false;
    return shape->count == 0 || fields->cells == shape->cells ||
           (fields->count <= shape->count && shape->count <= fields->cells);
}

static void blame(row *result, int place, const char *fault)
{
    if (result->wrong_place < 0) {
        result->wrong_place = place;
        result->fault = fault;
    }
}

/* A table has one decimal mark, which its first number with a clear one settles. */
static void check_marks(row *result, const decimal_mark *marks, int count)
{
    decimal_mark *settled = &result->shape.mark;
    for (int k = 0; k < count && *settled == MARK_NONE; k++)
        if (marks[k] != MARK_COMMA_OR_THOUSANDS)
            *settled = marks[k];
    for (int k = 0; k < count; k++) {
        const int place = result->shape.place[k];
        if (marks[k] == MARK_COMMA_OR_THOUSANDS && *settled == MARK_NONE)
            blame(result, place, "has an ambiguous comma; give --decimal-comma, or do not group the thousands");
        else if (marks[k] >= MARK_COMMA && *settled == MARK_POINT)
            blame(result, place, "has a comma among decimal points; use one mark, and do not group the thousands");
        else if (marks[k] == MARK_POINT && *settled == MARK_COMMA)
            blame(result, place, "has a point among decimal commas; use one mark, and do not group the thousands");
    }
}

static row take_numbers(const field_list *fields, int count, const row_shape *shape, char separator)
{
    row result = {.shape = *shape, .separator = separator, .wrong_place = -1};
    decimal_mark marks[MOST_COLUMNS] = {MARK_NONE};
    for (int k = 0; k < count; k++) {
        if (shape->place[k] >= fields->cells)
            continue;
        const number cell = parse_number(fields->at[shape->place[k]]);
        result.values[k] = cell.value;
        marks[k] = cell.mark;
        if (cell.fault)
            blame(&result, shape->place[k], cell.fault);
    }
    check_marks(&result, marks, count);
    result.status = !has_width(fields, count, shape) ? ROW_WRONG_WIDTH : result.fault ? ROW_WRONG_CELL : ROW_OK;
    if (shape->count == 0) {
        result.shape.count = fields->count;
        result.shape.cells = fields->cells;
    }
    if (shape->ignores_columns)
        result.shape.separator = separator;
    return result;
}

static bool split_as(int way, const char *line, const row_shape *shape, field_list *fields)
{
    return (!shape->separator || shape->separator == splittings[way].separator) &&
           split_fields(line, splittings[way], fields);
}

/* The splitting with the most numbers explains a wrong row best. */
static row nearest_miss(const char *line, int count, const row_shape *shape, field_list *fields)
{
    int best = 0, best_score = -1;
    for (int way = 0; way < SPLITTING_COUNT; way++) {
        if (!split_fields(line, splittings[way], fields))
            continue;
        int score = 0;
        for (int i = 0; i < fields->count; i++)
            score += is_number(fields->at[i]);
        if (score > best_score && (splittings[way].separator != AT_BLANKS || splittings[way].ends_at_comment)) {
            best = way;
            best_score = score;
        }
    }
    split_fields(line, splittings[best], fields);
    row result = take_numbers(fields, count, shape, splittings[best].separator);
    if (result.status == ROW_OK) {
        result.status = ROW_WRONG_CELL;
        blame(&result, shape->place[0], "is set off by another separator than the rows above have");
    }
    return result;
}

/* Split at blanks instead, the line would lose an empty cell or break one like 1 234, and shift the rest. */
static bool is_surely_wrong(const row *wrong, int count, const row_shape *shape, const field_list *fields)
{
    if (wrong->separator != ';' && wrong->separator != '\t')
        return false;
    const field cell = fields->at[wrong->wrong_place];
    if (cell.length == 0)
        return shape->ignores_columns;
    return fields->count >= count && !memchr(cell.text, '#', (size_t)cell.length);
}

row parse_row(const char *line, int count, const row_shape *shape, field_list *fields)
{
    for (int way = 0; way < SPLITTING_COUNT; way++) {
        if (!split_as(way, line, shape, fields) || !has_width(fields, count, shape))
            continue;
        const row result = take_numbers(fields, count, shape, splittings[way].separator);
        if (result.status == ROW_OK || is_surely_wrong(&result, count, shape, fields))
            return result;
    }
    return nearest_miss(line, count, shape, fields);
}
