#define _POSIX_C_SOURCE 200809L

#include "lines.h"

#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define TEXT_OF(number) #number
#define DIGITS_OF(macro) TEXT_OF(macro)

typedef struct {
    bool is_quoted, is_comment, has_break;
    size_t after_quote; /* the length at which the last quoted cell ended, or 0 */
} line_state;

static bool begins_cell(const char *text, size_t length)
{
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length == 0 || strchr(",;\t", text[length - 1]);
}

static void follow_quotes(line_state *state, const char *text, size_t length, int byte)
{
    if (byte == '#') {
        state->is_comment |= !state->is_quoted && (length == 0 || strchr(",;\t ", text[length - 1]));
    } else if (state->is_quoted) {
        state->is_quoted = false;
        state->after_quote = length + 1;
    } else {
        state->is_quoted = !state->is_comment && (length == state->after_quote || begins_cell(text, length));
    }
}

static bool stop(line_reader *lines, const char *fault)
{
    lines->fault = fault;
    return false;
}

/* Gives the next byte, with LF for each of LF, CRLF and CR. Up to the limit, it first adds to the text the bytes that
 * need no check, which are nearly all. */
static int take_byte(FILE *stream, char *text, size_t *length, size_t limit)
{
    size_t end = *length;
    int byte;
    while ((byte = getc_unlocked(stream)) > '#' && end < limit)
        text[end++] = (char)byte;
    *length = end;
    if (byte != '\r')
        return byte;
    const int next = getc_unlocked(stream);
    if (next != '\n')
        ungetc(next, stream);
    return '\n';
}

bool read_line(line_reader *lines)
{
    static const char open_quote[] = "a cell on this line opens a quote and does not close it";
    const size_t mark_length = strlen(BYTE_ORDER_MARK);
    line_state state = {false, false, false, 0};
    size_t length = 0;
    int byte;
    lines->number = ++lines->taken;
    for (;;) {
        byte = take_byte(lines->stream, lines->text, &length, length < mark_length || state.has_break ? 0 : LINE_LIMIT);
        if (byte == EOF || (byte == '\n' && !state.is_quoted))
            break;
        if (byte == '\0')
            return stop(lines, "a NUL byte: this is UTF-16 or not text; save it as UTF-8");
        if (length == LINE_LIMIT)
            return stop(lines,
                        state.has_break ? open_quote : "the line is longer than " DIGITS_OF(LINE_LIMIT) " bytes");
        /* A stray quote would otherwise swallow the rows down to the next one. */
        if (state.has_break && length == state.after_quote && !strchr("\",;\t ", byte))
            return stop(lines, open_quote);
        if (byte == '"' || byte == '#')
            follow_quotes(&state, lines->text, length, byte);
        if (byte == '\n') {
            state.has_break = true;
            lines->taken++;
            byte = ' ';
        }
        lines->text[length++] = (char)byte;
        if (length == mark_length && memcmp(lines->text, BYTE_ORDER_MARK, mark_length) == 0)
            length = 0;
    }
    lines->text[length] = '\0';
    if (byte == EOF && ferror(lines->stream)) {
        snprintf(lines->text, sizeof lines->text, "cannot read: %s", strerror(errno));
        return stop(lines, lines->text);
    }
    if (state.is_quoted)
        return stop(lines, open_quote);
    return byte != EOF || length > 0 || stop(lines, NULL);
}

bool has_more_lines(line_reader *lines)
{
    return ungetc(getc_unlocked(lines->stream), lines->stream) != EOF;
}
