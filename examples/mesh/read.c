#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../table/table.h"
#include "mesh_files.h"

enum {
    MOST_LINES = 10000000 /* in each file, which bounds the memory whatever the input */
};

static table_reader table;

/* Gives NULL, or what is wrong with this line of vertex numbers. */
static const char *fault_in_face(geom_point3d face, size_t vertex_count)
{
    for (int k = 0; k < 3; k++) {
        if (face.c[k] != floor(face.c[k]))
            return "a vertex number is not whole";
        if (face.c[k] < 0 || face.c[k] >= (double)vertex_count)
            return "a vertex number is out of range; they count from 0";
    }
    return NULL;
}

/* The file's rows, of which there is at least one. A vertex count other than 0 makes them faces. */
static geom_point3d *read_rows(const char *path, const table_format *format, size_t vertex_count, size_t *count)
{
    FILE *file = fopen(path, "r");
    if (!file)
        fail("%s: %s", path, strerror(errno));
    table_begin(&table, file, path, format);
    geom_point3d *rows = NULL, next;
    size_t room = 0;
    table_status status;
    for (*count = 0; (status = table_read(&table, next.c)) == TABLE_OK; rows[(*count)++] = next) {
        const char *fault = vertex_count > 0 ? fault_in_face(next, vertex_count) : NULL;
        if (fault)
            fail("%s:%llu: %s", path, table.lines.number, fault);
        if (*count == room) {
            room = room < MOST_LINES / 4 ? 2 * room + 1024 : MOST_LINES;
            rows = resize(rows, room * sizeof *rows);
        }
    }
    if (status == TABLE_ERROR)
        fail("%s:%llu: %s", path, table.error.line, table.error.cause);
    if (*count == 0)
        fail("%s: the file is empty", path);
    fclose(file);
    return rows;
}

/* Whole numbers that ascend, or that leave too few columns for a colour, may be the vertices' own numbers. */
static bool may_be_numbered(const geom_point3d *vertices, size_t count, int width)
{
    for (size_t i = 0; i < count; i++)
        if (vertices[i].c[0] != floor(vertices[i].c[0]) ||
            (width >= 6 && i > 0 && vertices[i].c[0] <= vertices[i - 1].c[0]))
            return false;
    return true;
}

static geom_point3d *read_vertices(const mesh_files *files, size_t *count)
{
    const table_format format = {&point_layout, files->vertex_columns, files->has_decimal_commas, MOST_LINES};
    geom_point3d *vertices = read_rows(files->vertices, &format, 0, count);
    const int width = table.shape.count;
    if (width > 3 && !table.shape.ignores_columns && may_be_numbered(vertices, *count, width))
        fail("%s: the first of %d columns may be x or a vertex's number; give --columns 1,2,3 or 2,3,4",
             files->vertices, width);
    return vertices;
}

geom_triangle3d *read_triangles(const mesh_files *files, size_t *count)
{
    size_t vertex_count;
    geom_point3d *vertices = read_vertices(files, &vertex_count);
    const table_format format = {&triangle_layout, files->face_columns, files->has_decimal_commas, MOST_LINES};
    geom_point3d *faces = read_rows(files->faces, &format, vertex_count, count);
    geom_triangle3d *triangles = resize(NULL, *count * sizeof *triangles);
    for (size_t i = 0; i < *count; i++)
        for (int k = 0; k < 3; k++)
            triangles[i].vertex[k] = vertices[(size_t)faces[i].c[k]];
    free(faces);
    free(vertices);
    return triangles;
}
