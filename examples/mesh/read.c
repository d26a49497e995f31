#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

static geom_point3d *read_vertices(const char *path, const mesh_options *options, size_t *count)
{
    const table_format format = {&point_layout, options->vertex_columns, options->has_decimal_commas, MOST_LINES};
    geom_point3d *vertices = read_rows(path, &format, 0, count);
    const int width = table.shape.count;
    if (width > 3 && !table.shape.ignores_columns && may_be_numbered(vertices, *count, width))
        fail("%s: the first of %d columns may be x or a vertex's number; give --columns 1,2,3 or 2,3,4", path, width);
    return vertices;
}

static bool is_model(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending != NULL && (strcasecmp(ending, ".obj") == 0 || strcasecmp(ending, ".ply") == 0 ||
                              strcasecmp(ending, ".stl") == 0 || strcasecmp(ending, ".off") == 0);
}

#ifndef WITH_CGAL
surface read_model(const char *path)
{
    fail("%s: this program was built without CGAL, so it reads only tables; make setup installs libcgal-dev", path);
}
#endif

surface read_scan(const char *path, const mesh_options *options)
{
    if (is_model(path))
        return read_model(path);
    surface scan = {0};
    scan.vertices = read_vertices(path, options, &scan.vertex_count);
    return scan;
}

surface read_mesh(const mesh_options *options)
{
    const char *first = options->inputs[0], *second = options->inputs[1];
    if (is_model(first) && second != NULL)
        fail("%s holds its own faces, so %s is one file too many", first, second);
    if (!is_model(first) && second == NULL)
        fail("%s does not end in .obj, .ply, .stl or .off; a table of vertices needs one of faces after it", first);
    surface mesh = read_scan(first, options);
    if (second == NULL) {
        if (mesh.face_count == 0)
            fail("%s: it has no faces", first);
        return mesh;
    }
    const table_format format = {&triangle_layout, options->face_columns, options->has_decimal_commas, MOST_LINES};
    geom_point3d *rows = read_rows(second, &format, mesh.vertex_count, &mesh.face_count);
    mesh.faces = resize(NULL, 3 * mesh.face_count * sizeof *mesh.faces);
    for (size_t at = 0; at < 3 * mesh.face_count; at++)
        mesh.faces[at] = (int64_t)rows[at / 3].c[at % 3];
    free(rows);
    return mesh;
}
