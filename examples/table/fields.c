#include "fields.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"

const splitting splittings[SPLITTING_COUNT] = {{';', false}, {',', false}, {'\t', false},     {';', true},
                                               {',', true},  {'\t', true}, {AT_BLANKS, true}, {AT_BLANKS, false}};

bool is_one_of(field word, const char *choices)
{
    while (*choices) {
        const size_t length = strcspn(choices, " ");
        if (length == (size_t)word.length && strncasecmp(choices, word.text, length) == 0)
            return true;
        choices += length + (choices[length] == ' ');
    }
    return false;
}

bool is_placeholder(field word)
{
    return is_one_of(word, "- ? . NA N/A null None nan -nan inf -inf +inf Infinity -Infinity "
                           "#N/A #NUM! #DIV/0! #NAME? #VALUE! #REF! #NULL!");
}

bool begins_comment(const char *text)
{
    return *text == '#' && !is_placeholder((field){text, (int)strcspn(text, BLANKS ",;")});
}

/* The quote that closes the one at the start, passing doubled ones; NULL if there is no such pair. */
static const char *closing_quote(const char *start)
{
    const char *quote = *start == '"' ? strchr(start + 1, '"') : NULL;
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote && strchr(BLANKS ",;", quote[1]) ? quote : NULL;
}

static void add_field(field_list *fields, const char *start, const char *end)
{
    if (end > start && closing_quote(start) == end - 1) {
        start += 1 + strspn(start + 1, BLANKS);
        for (end--; end > start && strchr(BLANKS, end[-1]);)
            end--;
    }
    fields->at[fields->cells++] = (field){start, (int)(end - start)};
    if (end > start)
        fields->count = fields->cells;
}

static const char *past_quotes(const char *start)
{
    const char *quote = closing_quote(start);
    return quote ? quote + 1 : start;
}

static void split_at_separator(const char *cursor, splitting way, field_list *fields)
{
    for (;; cursor++) {
        const char *start = cursor + strspn(cursor, way.separator == '\t' ? " " : BLANKS);
        for (cursor = past_quotes(start); *cursor && *cursor != way.separator; cursor++)
            if (way.ends_at_comment && begins_comment(cursor) && (cursor == start || strchr(BLANKS, cursor[-1])))
                break;
        const bool is_last = *cursor != way.separator;
        const char *end = cursor;
        while (end > start && strchr(is_last ? BLANKS ",;" : BLANKS, end[-1]))
            end--;
        add_field(fields, start, end);
        if (is_last)
            return;
    }
}

static void split_at_blanks(const char *cursor, splitting way, field_list *fields)
{
    for (cursor += strspn(cursor, BLANKS); *cursor && !(way.ends_at_comment && begins_comment(cursor));) {
        const char *start = cursor;
        cursor = past_quotes(start);
        cursor += strcspn(cursor, BLANKS ",;");
        while (way.separator == AT_BLANKS && *cursor == ',' && cursor > start && isdigit((unsigned char)cursor[-1]) &&
               isdigit((unsigned char)cursor[1]))
            cursor += 1 + strcspn(cursor + 1, BLANKS ",;");
        add_field(fields, start, cursor);
        cursor += strspn(cursor, BLANKS);
        if (*cursor == ',' || *cursor == ';')
            cursor += 1 + strspn(cursor + 1, BLANKS);
    }
}

bool split_fields(const char *line, splitting way, field_list *fields)
{
    const bool at_blanks = way.separator == AT_BLANKS;
    if ((!at_blanks && !strchr(line, way.separator)) || (way.ends_at_comment != at_blanks && !strchr(line, '#')))
        return false;
    fields->count = fields->cells = 0;
    (at_blanks ? split_at_blanks : split_at_separator)(line, way, fields);
    return true;
}

void split_words(const char *line, field_list *words)
{
    words->count = words->cells = 0;
    split_at_blanks(line, (splitting){AT_ANYTHING, true}, words);
}

excerpt excerpt_of(field word)
{
    excerpt shown = {{0}};
    int length = word.length < (int)sizeof shown.text ? word.length : (int)sizeof shown.text - 1;
    while (length > 0 && length < word.length && ((unsigned char)word.text[length] & 0xC0) == 0x80)
        length--;
    for (int i = 0; i < length; i++)
        shown.text[i] = (char)(iscntrl((unsigned char)word.text[i]) ? '?' : word.text[i]);
    return shown;
}
