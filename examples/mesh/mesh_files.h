/* Reads a mesh from a table of vertices and a table of faces. An error ends the program. */
#ifndef MESH_FILES_H
#define MESH_FILES_H

#include <geom/triangle.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "../common/fail.h"
#include "../common/output.h"
#include "../table/names.h"

typedef struct {
    const char *vertices, *faces, *picture;
    column_choice vertex_columns, face_columns;
    bool has_decimal_commas;
} mesh_files;

/* From raycast's command line. */
mesh_files parse_mesh_files(int argc, char **argv);

/* At least one. The caller frees them. */
geom_triangle3d *read_triangles(const mesh_files *files, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
