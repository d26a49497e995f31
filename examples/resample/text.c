#define _DEFAULT_SOURCE
#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>

#include "../common/fail.h"

enum {
    LONGEST_FIELD = 800
};

/* Gives NULL, or what is wrong with the word. */
static const char *parse_word(const char *word, bool is_whole, double *value)
{
    char *end;
    *value = strtod(word, &end);
    if (*end == ',' && isdigit((unsigned char)end[1]))
        return "has a comma; NRRD has decimal points, and spaces between numbers";
    /* Teem's own tools write a comma after a number. */
    if (end == word || end[*end == ','] != '\0')
        return "is not a number";
    const char *digits = word + (*word == '-' || *word == '+');
    const char *rest = digits + strspn(digits, "0123456789");
    if (is_whole && (rest == digits || (*rest == '.' ? rest + 1 + strspn(rest + 1, "0") : rest) != end))
        return "is not a whole number in plain digits";
    return NULL;
}

static void check_numbers(const char *path, int line_number, const char *name, char *values)
{
    const int field = airEnumVal(nrrdField, name);
    const bool is_whole = field == nrrdField_dimension || field == nrrdField_space_dimension ||
                          field == nrrdField_sizes || field == nrrdField_line_skip || field == nrrdField_byte_skip;
    const bool has_vectors =
        field == nrrdField_space_origin || field == nrrdField_space_directions || field == nrrdField_measurement_frame;
    if (!is_whole && !has_vectors && field != nrrdField_spacings && field != nrrdField_thicknesses &&
        field != nrrdField_axis_mins && field != nrrdField_axis_maxs)
        return;
    const char *separators = has_vectors ? " \t(,)" : " \t";
    for (char *word = strtok(values, separators); word; word = strtok(NULL, separators)) {
        double value;
        const char *fault = has_vectors && strcmp(word, "none") == 0 ? NULL : parse_word(word, is_whole, &value);
        if (fault)
            fail("%s:%d: in %s, '%s' %s", path, line_number, name, word, fault);
    }
}

static void check_line(const char *path, int number, char *line, FILE *free_text)
{
    line[strcspn(line, "\r\n")] = '\0';
    char *colon = strchr(line, ':');
    if (line[0] == '#')
        fprintf(free_text, "%s\n", line);
    if (line[0] == '#' || (colon && colon[1] == '='))
        return;
    if (strlen(line) > LONGEST_FIELD)
        fail("%s:%d: the header's field is longer than %d bytes", path, number, LONGEST_FIELD);
    if (!colon)
        return;
    *colon = '\0';
    const int field = airEnumVal(nrrdField, line);
    if (field == nrrdField_content || field == nrrdField_sample_units)
        fprintf(free_text, "%s:%s\n", airEnumStr(nrrdField, field), colon + 1);
    check_numbers(path, number, line, colon + 1);
}

char *check_header(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        fail("cannot read %s: it is not a regular file", path);
    FILE *file = fopen(path, "rb");
    if (!file)
        fail("cannot read %s: %s", path, strerror(errno));
    char *line = NULL;
    size_t capacity = 0;
    /* Teem would also read images and tables. */
    if (getline(&line, &capacity, file) < 0 || strncmp(line, "NRRD000", 7) != 0 || strcspn(line, "\r\n") != 8)
        fail("%s is not a NRRD file: its first line is not exactly NRRD0004, or another version, with no "
             "byte-order mark or space",
             path);
    if (line[8] == '\r' && line[9] != '\n')
        fail("%s has lines that end in CR alone; save it with LF or CRLF", path);
    char *kept = NULL;
    size_t kept_length;
    FILE *free_text = open_memstream(&kept, &kept_length);
    if (!free_text)
        fail("cannot read %s: %s", path, strerror(errno));
    for (int number = 2; getline(&line, &capacity, file) > 0 && strcspn(line, "\r\n") > 0; number++)
        check_line(path, number, line, free_text);
    if (fclose(free_text) != 0)
        fail("cannot read %s: %s", path, strerror(errno));
    free(line);
    fclose(file);
    return kept;
}

static bool fits_type(double value, int type)
{
    if (nrrdTypeIsIntegral[type])
        return value >= nrrdTypeMin[type] && value <= nrrdTypeMax[type];
    return type != nrrdTypeFloat || !isfinite(value) || isfinite((float)value);
}

void check_samples(const char *path, FILE *data, size_t count, int type)
{
    char word[LONGEST_FIELD + 2];
    for (size_t i = 0; i < count && fscanf(data, "%801s", word) == 1;) {
        if (strcmp(word, ",") == 0)
            continue;
        if (strlen(word) > LONGEST_FIELD)
            fail("%s: sample %zu is longer than %d bytes; put spaces between numbers", path, i, LONGEST_FIELD);
        double value;
        const char *fault = parse_word(word, nrrdTypeIsIntegral[type], &value);
        if (fault)
            fail("%s: sample %zu, '%s', %s", path, i, word, fault);
        if (!fits_type(value, type))
            fail("%s: sample %zu, '%s', does not fit the type %s", path, i, word, airEnumStr(nrrdType, type));
        i++;
    }
}
