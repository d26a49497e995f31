#include "table.h"

#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#define HINT_FOR_TEXT " (if this line is not data, begin it with #)"

static row_shape shape_without_header(const table_format *format, decimal_mark mark)
{
    const table_layout *layout = format->layout;
    row_shape shape = {.ignores_columns = format->choice.by_place, .mark = mark};
    for (int k = 0; k < layout->count; k++)
        shape.place[k] = format->choice.by_place ? format->choice.place[k] : k;
    if (!format->choice.by_place && !layout->allows_spare_columns)
        shape.count = shape.cells = layout->count;
    return shape;
}

void table_begin(table_reader *table, FILE *stream, const char *name, const table_format *format)
{
    memset(table, 0, offsetof(table_reader, lines.text));
    table->name = name;
    table->format = *format;
    table->shape = shape_without_header(format, format->has_decimal_commas ? MARK_COMMA : MARK_NONE);
    table->lines.stream = stream;
}

__attribute__((format(printf, 2, 3))) static table_fault fault_here(const table_reader *table, const char *format, ...)
{
    table_fault fault = {.line = table->lines.number};
    va_list values;
    va_start(values, format);
    vsnprintf(fault.cause, sizeof fault.cause, format, values);
    va_end(values);
    return fault;
}

/* A doubt lies higher in the file, and is the likely cause of whatever follows it. */
static table_status refuse(table_reader *table, table_fault fault)
{
    table->error = table->doubt.line ? table->doubt : fault;
    return TABLE_ERROR;
}

static void note(const table_reader *table, unsigned long long line, const char *message)
{
    fprintf(stderr, "%s:%llu: note: %s\n", table->name, line, message);
}

static table_fault fault_in_row(const table_reader *table, const row *wrong, const char *hint)
{
    const table_layout *layout = table->format.layout;
    const int found = table->fields.count, expected = table->shape.count ? table->shape.count : layout->count;
    const bool is_plain = !table->header.line && !table->format.choice.by_place;
    if (table->format.choice.by_name && !table->header.line)
        return fault_here(table, "no header above this line has the names that %s gives", layout->option);
    if (wrong->status == ROW_WRONG_CELL || (is_plain && wrong->fault && found <= expected))
        return fault_here(table, "field %d, '%s', %s%s", wrong->wrong_place + 1,
                          excerpt_of(table->fields.at[wrong->wrong_place]).text, wrong->fault, hint);
    if (table->header.line)
        return fault_here(table, "expected %d fields, as in the header on line %llu, found %d%s%s%s", expected,
                          table->header.line, found, table->header.awaits_row ? "; mend it, or give places to " : "",
                          table->header.awaits_row ? layout->option : "", hint);
    if (!table->has_rows && table->format.choice.by_place)
        return fault_here(table, "found %d fields, too few for %s%s", found, layout->option, hint);
    if (!table->has_rows && found > expected)
        return fault_here(table, "expected %d fields, found %d, and no header names all of %s; choose them with %s%s",
                          expected, found, layout->order, layout->option, hint);
    return fault_here(table, "expected %d fields, found %d%s", expected, found, hint);
}

static field word_at(const char *words, int index)
{
    for (; index > 0; index--)
        words += strcspn(words, " ") + 1;
    return (field){words, (int)strcspn(words, " ")};
}

static table_fault fault_in_heading(const table_reader *table, const heading *line)
{
    const table_layout *layout = table->format.layout;
    const column_choice *choice = &table->format.choice;
    if (line->has_rivals)
        return fault_here(table, "this header has both '%s' and '%s' for one column; choose %s with %s",
                          line->rivals[0].text, line->rivals[1].text, layout->order, layout->option);
    if (!choice->by_name && 2 * line->found < layout->count)
        return fault_here(table,
                          "this line seems to name the columns, in words that are not known; name them %s, "
                          "or choose them with %s",
                          layout->order, layout->option);
    int missing = 0;
    while (line->shape.place[missing] >= 0)
        missing++;
    if (choice->by_name)
        return fault_here(table, "this header has no column '%s', which %s asks for",
                          excerpt_of(choice->name[missing]).text, layout->option);
    return fault_here(table,
                      "this line names only some of %s: none is like the others for %s; name them alike, "
                      "or choose them with %s",
                      layout->order, excerpt_of(word_at(layout->order, missing)).text, layout->option);
}

static void take_header(table_reader *table, const heading *line, bool is_comment)
{
    const int count = table->format.layout->count;
    const bool in_order = line->is_in_order;
    table->header.changes_order = !in_order && !table->format.choice.by_name &&
                                  memcmp(line->shape.place, table->shape.place, (size_t)count * sizeof(int)) != 0;
    const decimal_mark mark = table->shape.mark;
    table->shape = line->shape;
    table->shape.mark = mark;
    table->shape.ignores_columns = line->shape.count > count;
    table->header.tabbed_shape = line->tabbed_shape;
    table->header.line = table->lines.number;
    table->header.is_comment = is_comment;
    table->header.may_be_prose = in_order && (line->may_be_prose || is_comment) && !table->format.choice.by_name;
    table->header.awaits_row = true;
    table->doubt.line = table->numbered_title = 0;
}

static bool seems_a_header(const table_reader *table, const heading *line)
{
    const int count = table->format.layout->count;
    if (line->found == count)
        return true;
    if (table->format.choice.by_name)
        return !table->has_rows && 2 * line->found >= count;
    if (table->has_rows)
        return line->hints_as_header >= 3 * HINT_CLEAR;
    return line->found > 3 || line->hints_as_header >= HINT_CLEAR || line->hints >= 3 * HINT_CLEAR;
}

/* Gives whether the line is a header, be it one that leaves a doubt. */
static bool follow_heading(table_reader *table, const char *text, bool is_comment)
{
    const table_format *format = &table->format;
    if (format->choice.by_place || (is_comment && table->header.awaits_row && !table->header.is_comment))
        return false;
    const int width = table->has_rows ? table->shape.count : format->layout->count;
    const heading line = read_heading(text, format->layout, &format->choice, width, &table->fields);
    if (line.is_only_numbers && !is_comment && (!format->choice.by_name || table->header.line))
        return false;
    if (line.found == format->layout->count && !line.has_rivals) {
        take_header(table, &line, is_comment);
        return true;
    }
    if (table->header.awaits_row || !seems_a_header(table, &line))
        return false;
    table->doubt = fault_in_heading(table, &line);
    return true;
}

/* Whether a line that is no row has something in a chosen column that a title or a line of units would not. */
static bool fills_chosen_columns(const table_reader *table, const row *wrong)
{
    if (wrong->status != ROW_WRONG_CELL || !table->shape.ignores_columns)
        return false;
    for (int k = 0; k < table->format.layout->count; k++) {
        const field cell = table->fields.at[table->shape.place[k]];
        if (is_number(cell) || is_placeholder(cell) || (cell.length == 0 && table->header.line))
            return true;
    }
    return false;
}

/* Passes a header or a title, and refuses a damaged row. */
static table_status pass_other_line(table_reader *table, const row *wrong)
{
    const char *text = table->lines.text;
    const bool is_filled = fills_chosen_columns(table, wrong);
    table_fault fault = fault_in_row(table, wrong, "");
    const table_fault hinted = fault_in_row(table, wrong, HINT_FOR_TEXT);
    table->last_title.count = table->fields.count;
    table->last_title.separator = wrong->separator;
    table->last_title.repeats_a_name = repeats_a_name(&table->fields);

    const line_kind kind = classify_line(text, table->format.layout->count, &table->fields);
    if (kind == LINE_EMPTY && !is_filled)
        return TABLE_OK;
    table->has_text = true;
    if (follow_heading(table, text, false))
        return TABLE_OK;
    const bool is_row = is_filled || kind == LINE_LIKE_A_ROW;
    if (!is_row || !table->has_rows)
        fault = hinted;
    if (table->header.awaits_row ? is_row : table->has_rows)
        return refuse(table, fault);
    if (is_row && !table->doubt.line)
        table->doubt = fault;
    if (kind == LINE_WORDS_WITH_NUMBERS && !table->numbered_title)
        table->numbered_title = table->lines.number;
    return TABLE_OK;
}

/* Some headers are all numbers, and a first row without a header above it might be one. */
static bool might_be_header(table_reader *table, const row *first, bool is_headed)
{
    const table_layout *layout = table->format.layout;
    if (first->separator == AT_BLANKS && !has_more_lines(&table->lines))
        return false;
    const bool may_be_from_pandas =
        counts_from_zero(&table->fields) && (!is_headed || table->last_title.repeats_a_name);
    if (layout->holds_indices)
        return may_be_from_pandas && first->separator != AT_BLANKS;
    const column_choice none = {0};
    return may_be_from_pandas || find_columns(&table->fields, layout, &none).found == layout->count;
}

static table_status accept_row(table_reader *table, const row *right, double *values)
{
    const table_layout *layout = table->format.layout;
    if (table->doubt.line)
        return refuse(table, table->doubt);
    if (!table->has_rows && !table->header.line) {
        const bool is_headed =
            table->last_title.count == table->fields.count && table->last_title.separator == right->separator;
        if (is_headed && table->fields.count > layout->count && !table->format.choice.by_place)
            return refuse(table, fault_here(table,
                                            "the header above does not say which of these %d columns are %s; "
                                            "choose them with %s",
                                            table->fields.count, layout->order, layout->option));
        const bool is_unclear = might_be_header(table, right, is_headed);
        if (is_unclear && layout->holds_indices)
            note(table, table->lines.number, "reading this line as a row; if it is a header, begin it with #");
        else if (is_unclear)
            return refuse(table, fault_here(table, "this may be a header of numbers or a row; begin a header with #, "
                                                   "or write a row's first number with a decimal point"));
    }
    if (right->shape.ignores_columns && is_one_of(table->fields.at[0], "total total: totals subtotal sum"))
        return refuse(table, fault_here(table, "'%s' seems to sum the other rows; begin the line with #, or rename it",
                                        excerpt_of(table->fields.at[0]).text));
    if (table->header.awaits_row && table->header.changes_order)
        note(table, table->header.line, "reading the columns in the order that this header gives");
    if (table->numbered_title)
        note(table, table->numbered_title, "skipping this line as a title, though it has numbers in it");
    table->numbered_title = 0;
    table->shape = right->shape;
    table->has_rows = true;
    table->header.awaits_row = table->header.may_be_prose = false;
    memcpy(values, right->values, (size_t)layout->count * sizeof *values);
    return TABLE_OK;
}

/* Two tabs in a header align its names, or hold a column without one. Then the rows have as many tabs. */
static void count_unnamed_columns(table_reader *table)
{
    row_shape tabbed = table->header.tabbed_shape;
    tabbed.mark = table->shape.mark;
    const char *text = table->lines.text;
    if (!split_fields(text, (splitting){'\t', false}, &table->fields) || table->fields.cells != tabbed.cells)
        return;
    if (table->shape.ignores_columns ||
        parse_row(text, table->format.layout->count, &tabbed, &table->fields).status == ROW_OK)
        table->shape = tabbed;
}

static row take_row(table_reader *table)
{
    const int count = table->format.layout->count;
    if (table->header.awaits_row)
        count_unnamed_columns(table);
    row result = parse_row(table->lines.text, count, &table->shape, &table->fields);
    if (table->format.choice.by_name && !table->header.line)
        result.status = ROW_WRONG_WIDTH;
    if (result.status != ROW_WRONG_WIDTH || !table->header.may_be_prose)
        return result;

    /* "Stresses xx yy zz xy xz yz in MPa" has more words than its table has columns, but confirms the usual order. */
    const row_shape plain = shape_without_header(&table->format, table->shape.mark);
    result = parse_row(table->lines.text, count, &plain, &table->fields);
    if (result.status != ROW_OK)
        return parse_row(table->lines.text, count, &table->shape, &table->fields);
    table->header.line = 0;
    table->last_title.count = 0;
    return result;
}

static table_status finish(table_reader *table)
{
    if (table->lines.fault)
        return refuse(table, fault_here(table, "%s", table->lines.fault));
    if (table->has_rows || !table->has_text)
        return table->doubt.line && table->has_rows ? refuse(table, table->doubt) : TABLE_END;
    table->lines.number--; /* the line that read_line looked for does not exist */
    return refuse(table, fault_here(table, "the input has text, but ends without a row of %d numbers",
                                    table->format.layout->count));
}

table_status table_read(table_reader *table, double *values)
{
    while (read_line(&table->lines)) {
        const unsigned long long limit = table->format.line_limit;
        if (limit > 0 && table->lines.number > limit)
            return refuse(table, fault_here(table, "the file has more than %llu lines", limit));
        if (!table->has_rows && table->lines.number > TITLE_LIMIT + 1)
            return refuse(table, fault_here(table, "more than %d lines come before the first row", TITLE_LIMIT));

        const char *text = table->lines.text + strspn(table->lines.text, " \t");
        if (text[strspn(text, " \t,;\"")] == '\0')
            continue;
        if (begins_comment(text)) {
            /* numpy.savetxt writes its header so. */
            follow_heading(table, text + strspn(text, " \t#"), true);
            continue;
        }
        const row result = take_row(table);
        if (result.status == ROW_OK)
            return accept_row(table, &result, values);
        if (pass_other_line(table, &result) == TABLE_ERROR)
            return TABLE_ERROR;
    }
    return finish(table);
}
