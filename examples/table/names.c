#include "names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"

/* Names as they are compared. Each ends with a NUL. */
typedef struct {
    int count;
    const char *at[LINE_LIMIT + 1];
    char text[2 * (LINE_LIMIT + 1)];
} key_list;

/* What the names of a set have before and after their index. */
typedef struct {
    field before;
    const char *after;
} stem;

static const column_set no_columns = {0, {-1, -1, -1, -1, -1, -1}, {-1, -1}};

bool parse_choice(const char *text, int count, column_choice *choice)
{
    static field_list items;
    if (strlen(text) > LINE_LIMIT || !split_fields(text, (splitting){',', false}, &items) || items.cells != count)
        return false;
    choice->by_place = true;
    for (int k = 0; k < count; k++) {
        const field name = choice->name[k] = items.at[k];
        const bool is_place = name.length <= 5 && strspn(name.text, "0123456789") == (size_t)name.length;
        choice->place[k] = is_place ? (int)strtol(name.text, NULL, 10) - 1 : -1;
        choice->by_place &= choice->place[k] >= 0;
        if (name.length == 0)
            return false;
        for (int earlier = 0; earlier < k; earlier++)
            if (items.at[earlier].length == name.length &&
                memcmp(items.at[earlier].text, name.text, (size_t)name.length) == 0)
                return false;
    }
    choice->by_name = !choice->by_place;
    return true;
}

/* Keeps letters, in lower case, and digits. A number stays whole, so that 1.2 is not the index 12. */
static void write_key(field name, char *key)
{
    const bool keeps_all = is_number(name);
    for (int i = 0; i < name.length; i++) {
        const unsigned char byte = (unsigned char)name.text[i];
        if (keeps_all || byte >= 0x80 || isalnum(byte))
            *key++ = (char)tolower(byte);
    }
    *key = '\0';
}

/* One tensor's normal and shear components go by different words. Each becomes an s. */
static void merge_synonyms(char *key)
{
    static const char *const synonyms[] = {"sigma", "sig", "tau", "normal", "shear", "σ", "τ"};
    if (key[0] == 't' && strspn(key + 1, "xyz123") == 2 && key[1] != key[2])
        key[0] = 's';
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++) {
        char *word = strstr(key, synonyms[i]);
        if (word) {
            const char *rest = word + strlen(synonyms[i]);
            *word = 's';
            memmove(word + 1, rest, strlen(rest) + 1);
        }
    }
}

static const key_list *keys_of(const field_list *names, bool merges_synonyms)
{
    static key_list keys;
    char *key = keys.text;
    for (keys.count = 0; keys.count < names->count; keys.count++) {
        write_key(names->at[keys.count], key);
        if (merges_synonyms)
            merge_synonyms(key);
        keys.at[keys.count] = key;
        key += strlen(key) + 1;
    }
    return &keys;
}

static void claim(column_set *set, int column, int place)
{
    if (set->place[column] < 0) {
        set->place[column] = place;
        set->found++;
    } else if (set->rivals[0] < 0) {
        set->rivals[0] = set->place[column];
        set->rivals[1] = place;
    }
}

static column_set find_chosen(const field_list *names, int count, const column_choice *choice)
{
    static char wanted[LINE_LIMIT + 1];
    const key_list *keys = keys_of(names, false);
    column_set set = no_columns;
    for (int column = 0; column < count; column++) {
        write_key(choice->name[column], wanted);
        for (int place = 0; place < keys->count; place++)
            if (strcmp(keys->at[place], wanted) == 0)
                claim(&set, column, place);
    }
    return set;
}

static column_set find_with_stem(const key_list *keys, int count, const column_naming *naming, stem shared)
{
    column_set set = no_columns;
    const int after = (int)strlen(shared.after);
    for (int place = 0; place < keys->count; place++) {
        const char *key = keys->at[place];
        if (strncmp(key, shared.before.text, (size_t)shared.before.length) != 0)
            continue;
        const field index = {key + shared.before.length, (int)strlen(key) - shared.before.length - after};
        if (index.length < 1 || strcmp(index.text + index.length, shared.after) != 0)
            continue;
        if (naming->excess && is_one_of(index, naming->excess))
            return no_columns;
        for (int column = 0; column < count; column++)
            if (is_one_of(index, naming->index[column]))
                claim(&set, column, place);
    }
    return set;
}

/* The best set so far, and how bare its names are. */
typedef struct {
    column_set set;
    int bareness;
} search;

static void consider(search *best, const table_layout *layout, column_set set, stem shared)
{
    const int bareness = layout->prefers_bare_names && shared.before.length == 0 ? 1 + (*shared.after == '\0') : 0;
    if (set.found > best->set.found || (set.found == best->set.found && bareness > best->bareness))
        *best = (search){set, bareness};
    else if (set.found == layout->count && bareness == best->bareness)
        for (int column = layout->count - 1; column >= 0; column--)
            if (set.place[column] != best->set.place[column])
                claim(&best->set, column, set.place[column]);
}

/* Tries each stem that is left when the first or the last column's index is taken out of a name. */
static void try_stems(search *best, const key_list *keys, const table_layout *layout, const column_naming *naming,
                      int place, bool is_numeral)
{
    const char *key = keys->at[place];
    for (int column = 0; column < layout->count; column += layout->count - 1) {
        const int length = (int)strcspn(naming->index[column], " ");
        if (is_numeral && (length != 2 || strlen(key) != 2))
            continue;
        for (const char *at = key; *at; at++) {
            if (!is_one_of((field){at, length}, naming->index[column]))
                continue;
            const stem shared = {{key, (int)(at - key)}, at + length};
            consider(best, layout, find_with_stem(keys, layout->count, naming, shared), shared);
        }
    }
}

column_set find_columns(const field_list *names, const table_layout *layout, const column_choice *choice)
{
    if (choice->by_name)
        return find_chosen(names, layout->count, choice);
    search best = {no_columns, 0};
    /* Names as written go first, since merging would make Txy a stranger to Txx. */
    for (int merges = 0; merges < 2; merges++) {
        const key_list *keys = keys_of(names, merges);
        for (int place = 0; place < keys->count; place++)
            for (int k = 0; k < MOST_NAMINGS && layout->namings[k].index[0]; k++)
                try_stems(&best, keys, layout, &layout->namings[k], place, is_number(names->at[place]));
    }
    return best.set;
}

static bool has_telling_three(const char *const *keys, int count, const table_layout *layout)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++)
                if (layout->hint_of_three((const char *const[]){keys[i], keys[j], keys[k]}))
                    return true;
    return false;
}

int weigh_hints(const field_list *names, const table_layout *layout)
{
    if (!layout->hint)
        return 0;
    /* A 12 is an index among its like, and not in a title or in a row that is commented out. */
    bool are_all_indices = true;
    for (int i = 0; i < names->count; i++)
        are_all_indices &= names->at[i].length == 2 && strspn(names->at[i].text, "0123") == 2;
    const key_list *keys = keys_of(names, false);
    int weight = 0, weighed = 0;
    for (int i = 0; i < names->count; i++) {
        if (are_all_indices || !isdigit((unsigned char)keys->at[i][strspn(keys->at[i], "+-.,")])) {
            weight += layout->hint(keys->at[i]);
            weighed++;
        }
    }
    if (layout->hint_of_three && weighed == layout->count && weighed == names->count &&
        has_telling_three(keys->at, weighed, layout))
        weight += 3 * HINT_CLEAR;
    return weight;
}
