#include "layouts.h"

#include <ctype.h>
#include <string.h>

#include "fields.h"

#define DIGITS "0123456789"

/* After a whole word, as in "run 12", two digits may be just a number. */
static int weigh_axis_pair(const char *name)
{
    int weight = 0;
    for (const char *at = name; *at; at++) {
        const bool opens_digits = at == name || !isdigit((unsigned char)at[-1]);
        const bool has_indices = opens_digits && strspn(at, "123") == 2 && strspn(at, DIGITS) == 2;
        if (strspn(at, "xyz") >= 2 || (has_indices && at - name < 3))
            return HINT_CLEAR;
        if (has_indices)
            weight = HINT_FAIR;
    }
    return weight;
}

/* As in Mrr or stress_tt, or with a Greek letter of two bytes. Words and units often have ss, ll, oo and mm. */
static bool has_other_axis_twice(const char *name)
{
    for (const char *at = name; *at; at++) {
        const unsigned char letter = (unsigned char)*at;
        if (letter >= 0xC0 ? at[1] != '\0' && strncmp(at, at + 2, 2) == 0
                           : isalpha(letter) && at[0] == at[1] && !strchr("slom", letter))
            return true;
    }
    return false;
}

/* As in "hoop" or "stress 4", whose place in the tensor differs from program to program. */
static bool speaks_of_components(const char *name)
{
    static const char *const words[] = {"normal", "shear", "sigma",      "tau",  "gamma", "radial",
                                        "hoop",   "axial", "tangential", "diag", "voigt", "theta",
                                        "phi",    "σ",     "τ",          "ε",    "γ"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strstr(name, words[i]))
            return true;
    const field stem = {name, (int)strcspn(name, DIGITS)};
    return name[stem.length] != '\0' && is_one_of(stem, "s e sig eps epsilon stress strain");
}

static int tensor_hint(const char *name)
{
    const int weight = weigh_axis_pair(name);
    if (weight > 0)
        return weight;
    const field word = {name, (int)strlen(name)};
    const bool has_one_axis =
        word.length >= 1 && word.length <= 2 && strchr("xyz", name[word.length - 1]) && !is_one_of(word, "by my");
    return has_one_axis || has_other_axis_twice(name) || speaks_of_components(name) ? HINT_FAINT : 0;
}

/* Whether the names differ only in ab, bc and ca, either way round, as shear components do whatever the axes' letters.
 */
static bool pair_three_axes(const char *const names[3])
{
    size_t start = 0;
    while (names[0][start] != '\0' && names[0][start] == names[1][start] && names[0][start] == names[2][start])
        start++;
    char axes[6];
    const char *rest[3];
    for (int k = 0; k < 3; k++) {
        rest[k] = names[k] + start;
        for (int i = 0; i < 2; i++) {
            rest[k] += (unsigned char)*rest[k] >= 0xC0; /* a Greek letter's second byte stands for it */
            if (*rest[k] == '\0')
                return false;
            axes[2 * k + i] = *rest[k]++;
        }
    }
    for (int i = 0; i < 6; i++) {
        int uses = 0;
        for (int j = 0; j < 6; j++)
            uses += axes[i] == axes[j];
        if (uses != 2 || axes[i] == axes[i ^ 1])
            return false;
    }
    return strcmp(rest[0], rest[1]) == 0 && strcmp(rest[0], rest[2]) == 0;
}

static int point_hint(const char *name)
{
    return is_one_of((field){name, (int)strlen(name)}, "x y z") ? HINT_CLEAR : 0;
}

const table_layout tensor_layout = {.count = 6,
                                    .order = "xx yy zz xy xz yz",
                                    .option = "--columns",
                                    .namings = {{{"xx", "yy", "zz", "xy yx", "xz zx", "yz zy"}, NULL},
                                                {{"11", "22", "33", "12 21", "13 31", "23 32"}, NULL},
                                                {{"00", "11", "22", "01 10", "02 20", "12 21"}, "33"},
                                                {{"x", "y", "z", "xy yx", "xz zx", "yz zy"}, "xx yy zz"}},
                                    .hint = tensor_hint,
                                    .hint_of_three = pair_three_axes};

const table_layout point_layout = {.count = 3,
                                   .order = "x y z",
                                   .option = "--columns",
                                   .namings = {{{"x", "y", "z"}, NULL}},
                                   .hint = point_hint,
                                   .prefers_bare_names = true,
                                   .allows_spare_columns = true};

const table_layout triangle_layout = {
    .count = 3,
    .order = "v1 v2 v3",
    .option = "--face-columns",
    .namings = {{{"1", "2", "3"}, "0 4"}, {{"0", "1", "2"}, "3"}, {{"i", "j", "k"}, "l"}, {{"a", "b", "c"}, "d"}},
    .holds_indices = true};
