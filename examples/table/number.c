#include "number.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static decimal_mark mark_of(const char *text)
{
    text += *text == '-' || *text == '+';
    const size_t whole = strspn(text, DIGITS);
    if (text[whole] != ',' || !isdigit((unsigned char)text[whole + 1]))
        return text[whole] == '.' ? MARK_POINT : MARK_NONE;
    const char *rest = text + whole + 1;
    const bool may_group = whole >= 1 && whole <= 3 && text[0] != '0' && strspn(rest, DIGITS) == 3 && rest[3] == '\0';
    return may_group ? MARK_COMMA_OR_THOUSANDS : MARK_COMMA;
}

static const char *fault_in(const char *text, const char *unread)
{
    if ((unsigned char)*unread >= 0x80)
        return "has a character that is not ASCII; retype it";
    const char *mark = text + strcspn(text, ".,' ");
    const bool is_grouped = text[strspn(text, DIGITS "+.,' -")] == '\0' && *mark && strspn(mark + 1, DIGITS) == 3 &&
                            strchr(".,' ", *unread);
    return is_grouped ? "is not a number; write it without grouping the thousands" : "is not a number";
}

number parse_number(field word)
{
    static char text[LINE_LIMIT + 1];
    if (word.length == 0)
        return (number){0, MARK_NONE, "is empty"};
    memcpy(text, word.text, (size_t)word.length);
    text[word.length] = '\0';

    number parsed = {0, mark_of(text), NULL};
    if (parsed.mark >= MARK_COMMA)
        text[strcspn(text, ",")] = '.';
    char *end;
    errno = 0;
    parsed.value = strtod(text, &end);
    if (end != text && (*end == 'D' || *end == 'd')) {
        *end = 'e';
        errno = 0;
        parsed.value = strtod(text, &end);
    }
    if (*end != '\0')
        parsed.fault = fault_in(text, end);
    else if (errno == ERANGE && (parsed.value == 0 || isinf(parsed.value))) /* subnormal numbers are fine */
        parsed.fault = "is outside the range of a double";
    else if (!isfinite(parsed.value))
        parsed.fault = "is not finite";
    return parsed;
}

bool is_number(field word)
{
    return parse_number(word).fault == NULL;
}

bool resembles_number(field word)
{
    for (int i = 0; i < word.length; i++)
        if (isalnum((unsigned char)word.text[i]))
            return isdigit((unsigned char)word.text[i]);
    return false;
}
