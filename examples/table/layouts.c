#include "layouts.h"

#include <ctype.h>
#include <string.h>

#include "fields.h"

#define DIGITS "0123456789"

static bool has_axis_pair(const char *name)
{
    for (const char *at = name; *at; at++) {
        const bool opens_digits = at == name || !isdigit((unsigned char)at[-1]);
        if (strspn(at, "xyz") >= 2 || (opens_digits && strspn(at, "123") == 2 && strspn(at, DIGITS) == 2))
            return true;
    }
    return false;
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
    if (has_axis_pair(name))
        return HINT_CLEAR;
    const field word = {name, (int)strlen(name)};
    const bool has_one_axis =
        word.length >= 1 && word.length <= 2 && strchr("xyz", name[word.length - 1]) && !is_one_of(word, "by my");
    return has_one_axis || has_other_axis_twice(name) || speaks_of_components(name) ? HINT_FAINT : 0;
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
                                                {{"x", "y", "z", "xy yx", "xz zx", "yz zy"}, "xx yy zz"}},
                                    .hint = tensor_hint};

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
