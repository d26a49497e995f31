#include "fields.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"

bool is_placeholder(field word)
{
    static const char *const placeholders[] = {"-",    "?",     ".",       "NA",     "N/A",     "null",     "None",
                                               "nan",  "-nan",  "inf",     "-inf",   "+inf",    "Infinity", "-Infinity",
                                               "#N/A", "#NUM!", "#DIV/0!", "#NAME?", "#VALUE!", "#REF!",    "#NULL!"};
    for (size_t i = 0; i < sizeof placeholders / sizeof *placeholders; i++)
        if (strlen(placeholders[i]) == (size_t)word.length &&
            strncasecmp(placeholders[i], word.text, (size_t)word.length) == 0)
            return true;
    return false;
}

bool resembles_number(field word)
{
    for (int i = 0; i < word.length; i++)
        if (isalnum((unsigned char)word.text[i]))
            return isdigit((unsigned char)word.text[i]);
    return false;
}

/* Takes the field at the cursor, and moves the cursor to the next one. */
static field take_field(const char **cursor, const char *separators)
{
    const char *start = *cursor;
    field word = {start, (int)strcspn(start, separators)};
    const char *end = start + word.length;

    const char *closing_quote = *start == '"' ? strchr(start + 1, '"') : NULL;
    if (closing_quote && strcspn(closing_quote + 1, separators) == 0) {
        word = (field){start + 1, (int)(closing_quote - start - 1)};
        end = closing_quote + 1;
    }

    end += strspn(end, BLANKS);
    if (*end == ',' || *end == ';')
        end += 1 + strspn(end + 1, BLANKS);
    *cursor = end;
    return word;
}

static void split_at(const char *separators, const char *line, field_list *fields)
{
    fields->count = 0;
    for (const char *cursor = line + strspn(line, BLANKS); *cursor;) {
        bool has_hash = *cursor == '#';
        field word = take_field(&cursor, separators);
        /* A spreadsheet's #N/A is no comment: taking it for one would drop its row. */
        if (has_hash && !is_placeholder(word))
            break;
        fields->at[fields->count++] = word;
    }
    while (fields->count > 0 && fields->at[fields->count - 1].length == 0)
        fields->count--;
}

/* In "1,5 2,5 3,5" or "1,5;2,5;3,5" some separators have no comma, so the bare commas may be parts of numbers. */
static bool commas_may_be_decimal(const field_list *fields)
{
    bool comma_between_digits = false;
    bool other_separator = false;
    for (int i = 1; i < fields->count; i++) {
        field before = fields->at[i - 1];
        const char *gap = before.text + before.length;
        if (!memchr(gap, ',', (size_t)(fields->at[i].text - gap)))
            other_separator = true;
        else if (before.length > 0 && isdigit((unsigned char)gap[-1]) && isdigit((unsigned char)gap[1]))
            comma_between_digits = true;
    }
    return comma_between_digits && other_separator;
}

void split_fields(const char *line, field_list *fields)
{
    split_at(BLANKS ",;", line, fields);
    if (commas_may_be_decimal(fields) && resembles_number(fields->at[0]))
        split_at(BLANKS ";", line, fields);
}
