#define _POSIX_C_SOURCE 200809L
#include "cpu_quota.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATH_BYTES = 4096
};

/* The process's group in one hierarchy. Version 1 has a hierarchy for each controller, and version 2 one for all. */
typedef struct {
    bool is_version_2;
    const char *path;
} control_group;

static bool lists_cpu(const char *names)
{
    for (const char *name = names; (name = strstr(name, "cpu")) != NULL; name++)
        if ((name == names || name[-1] == ',') && (name[3] == ',' || name[3] == '\0'))
            return true;
    return false;
}

/* Word 0 or 1 of a file. It is not positive if there is no limit, which is written as "max" or -1. */
static long long read_number(const char *folder, const char *name, int word)
{
    char path[PATH_BYTES], text[64] = "";
    FILE *file = snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_BYTES ? fopen(path, "re") : NULL;
    if (file == NULL)
        return 0;
    const bool has_text = fgets(text, sizeof text, file) != NULL;
    fclose(file);
    return has_text ? strtoll(text + (word == 0 ? 0 : strcspn(text, " ")), NULL, 10) : 0;
}

static int limit_by_folder(int processors, const char *folder, bool is_version_2)
{
    const long long quota = read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0)
        return processors;
    const long long period =
        is_version_2 ? read_number(folder, "cpu.max", 1) : read_number(folder, "cpu.cfs_period_us", 0);
    return period > 0 && (quota - 1) / period < processors ? (int)((quota - 1) / period) + 1 : processors;
}

/* A mount shows the groups from `root` down. The quota of each one above the process's own holds too. */
static int limit_by_mount(int processors, control_group group, const char *root, const char *mount_point)
{
    const size_t hidden = strcmp(root, "/") == 0 ? 0 : strlen(root);
    if (strncmp(group.path, root, hidden) != 0 || (group.path[hidden] != '/' && group.path[hidden] != '\0'))
        return processors;
    char folder[PATH_BYTES];
    if (snprintf(folder, sizeof folder, "%s%s", mount_point, group.path + hidden) >= PATH_BYTES)
        return processors;
    for (;;) {
        processors = limit_by_folder(processors, folder, group.is_version_2);
        char *last_slash = strrchr(folder + strlen(mount_point), '/');
        if (last_slash == NULL)
            return processors;
        *last_slash = '\0';
    }
}

/* The kernel writes a space or a backslash in a mount's path as a backslash and three octal digits. */
static const char *unescaped(char *path)
{
    char *to = path;
    for (const char *from = path; *from != '\0'; to++) {
        const bool is_escape = from[0] == '\\' && strspn(from + 1, "01234567") >= 3;
        *to = (char)(is_escape ? (from[1] - '0') * 64 + (from[2] - '0') * 8 + (from[3] - '0') : from[0]);
        from += is_escape ? 4 : 1;
    }
    *to = '\0';
    return path;
}

/* False if the text has fewer. */
static bool split_words(char *text, int count, char **words)
{
    char *rest = NULL;
    for (int i = 0; i < count; i++) {
        words[i] = strtok_r(i == 0 ? text : NULL, " \n", &rest);
        if (words[i] == NULL)
            return false;
    }
    return true;
}

/* A line is "id parent device root mount-point ... - type source options". */
static int limit_by_group(int processors, control_group group)
{
    FILE *mounts = fopen("/proc/self/mountinfo", "re");
    if (mounts == NULL)
        return processors;
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, mounts) > 0;) {
        char *dash = strstr(line, " - "), *place[5], *kind[3];
        if (dash == NULL || !split_words(dash + 3, 3, kind) || !split_words(line, 5, place))
            continue;
        if (group.is_version_2 ? strcmp(kind[0], "cgroup2") == 0 : strcmp(kind[0], "cgroup") == 0 && lists_cpu(kind[2]))
            processors = limit_by_mount(processors, group, unescaped(place[3]), unescaped(place[4]));
    }
    free(line);
    fclose(mounts);
    return processors;
}

/* A line is "number:controllers:path", with no controllers in version 2. */
int geom_detail_limit_to_cpu_quota(int processors)
{
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (groups == NULL)
        return processors;
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, groups) > 0;) {
        line[strcspn(line, "\n")] = '\0';
        char *first_colon = strchr(line, ':'),
             *second_colon = first_colon != NULL ? strchr(first_colon + 1, ':') : NULL;
        if (second_colon == NULL)
            continue;
        *second_colon = '\0';
        const control_group group = {first_colon[1] == '\0', second_colon + 1};
        if (group.is_version_2 || lists_cpu(first_colon + 1))
            processors = limit_by_group(processors, group);
    }
    free(line);
    fclose(groups);
    return processors;
}
