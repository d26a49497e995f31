#define _POSIX_C_SOURCE 200809L

#include "table.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

void table_begin(table_reader *table, FILE *stream, const char *name)
{
    table->stream = stream;
    table->name = name;
    table->line_number = 0;
    table->has_rows = table->has_title = false;
    for (int column = 0; column < COMPONENT_COUNT; column++)
        table->order[column] = column;
}

__attribute__((format(printf, 2, 3))) static table_status refuse(table_reader *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(table->error, sizeof table->error, format, values);
    va_end(values);
    return TABLE_ERROR;
}

static void note(const table_reader *table, const char *message)
{
    fprintf(stderr, "%s:%llu: note: %s\n", table->name, table->line_number, message);
}

/* Unlike getline, this has a limit, and ends a line at a lone CR too. */
static table_status read_line(table_reader *table)
{
    size_t length = 0;
    int byte;
    table->line_number++;
    while ((byte = getc_unlocked(table->stream)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0')
            return refuse(table, "a NUL byte: this is UTF-16 or not text; save it as UTF-8");
        if (length == LINE_LIMIT)
            return refuse(table, "the line is longer than %d bytes; put one tensor on each line", LINE_LIMIT);
        table->line[length++] = (char)byte;
    }
    table->line[length] = '\0';
    if (byte == '\r' && (byte = getc_unlocked(table->stream)) != '\n')
        ungetc(byte, table->stream);
    if (byte == EOF && ferror(table->stream))
        return refuse(table, "cannot read: %s", strerror(errno));
    return byte == EOF && length == 0 ? TABLE_END : TABLE_OK;
}

/* Gives NULL, or what is wrong with the word. */
static const char *parse_number(field word, double *number)
{
    char *end;
    errno = 0;
    *number = strtod(word.text, &end);
    if (word.length == 0)
        return "is empty";
    if (end != word.text + word.length && resembles_number(word) && memchr(word.text, ',', (size_t)word.length))
        return "has an ambiguous comma; write decimals with a point and no grouping, and use one kind of separator";
    if (end != word.text + word.length)
        return (unsigned char)*end < 0x80 ? "is not a number" : "has a character that is not ASCII; retype it";
    /* strtod also reports subnormal numbers, which are fine. */
    if (errno == ERANGE && (*number == 0 || isinf(*number)))
        return "is outside the range of a double";
    return isfinite(*number) ? NULL : "is not finite";
}

static const char *hint_for_text(const table_reader *table)
{
    bool may_be_text = !table->has_rows || classify_line(&table->fields) != LINE_DATA;
    return may_be_text ? " (if this line is not data, begin it with #)" : "";
}

static table_status parse_row(table_reader *table, geom_sym3d *tensor)
{
    const field_list *fields = &table->fields;
    for (int column = 0; column < fields->count && column < COMPONENT_COUNT; column++) {
        field word = fields->at[column];
        const char *fault = parse_number(word, &tensor->c[table->order[column]]);
        if (fault)
            return refuse(table, "field %d, '%.*s', %s%s", column + 1, word.length < 40 ? word.length : 40, word.text,
                          fault, hint_for_text(table));
    }
    if (fields->count != COMPONENT_COUNT)
        return refuse(table, "expected %d fields, found %d%s", COMPONENT_COUNT, fields->count, hint_for_text(table));
    table->has_rows = true;
    return TABLE_OK;
}

static table_status follow_header(table_reader *table)
{
    header_kind kind = read_header(&table->fields, table->order);
    if (kind == HEADER_UNCLEAR)
        return refuse(table, "this line suggests another order of the columns; name them alone on a line, "
                             "as in 'xx xy xz yy yz zz', or reword it");
    if (kind == HEADER_ORDERED)
        note(table, "reading the columns in the order that this header gives");
    return TABLE_OK;
}

table_status table_read(table_reader *table, geom_sym3d *tensor)
{
    table_status status;
    while ((status = read_line(table)) == TABLE_OK) {
        const char *line = table->line;
        if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
            line += strlen(BYTE_ORDER_MARK);
        split_fields(line, &table->fields);

        if (table->fields.count == 0) {
            /* A comment may be the header: numpy.savetxt writes it so. */
            split_fields(line + strspn(line, " \t#"), &table->fields);
        } else {
            line_kind kind = table->has_rows ? LINE_DATA : classify_line(&table->fields);
            if (kind == LINE_DATA)
                return parse_row(table, tensor);
            if (kind == LINE_WORDS_WITH_NUMBERS)
                note(table, "skipping this line as a title, though it has numbers in it");
            table->has_title = true;
        }
        if (follow_header(table) == TABLE_ERROR)
            return TABLE_ERROR;
    }
    if (status == TABLE_END && table->has_title && !table->has_rows) {
        table->line_number--; /* the line that read_line looked for does not exist */
        return refuse(table, "the input has text, but ends without a row of %d numbers", COMPONENT_COUNT);
    }
    return status;
}
