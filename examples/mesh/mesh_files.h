/* Reads a mesh or a scan: an OBJ, PLY, STL or OFF file, or tables of vertices and faces. An error ends the program. */
#ifndef MESH_FILES_H
#define MESH_FILES_H

#include <geom/search.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "../common/fail.h"
#include "../common/output.h"
#include "../table/names.h"

/* What a program's command line takes besides the options on tables. */
typedef struct {
    const char *usage;
    int least_inputs, outputs; /* it may have two inputs */
    bool has_size;
} mesh_syntax;

typedef struct {
    const char *inputs[2]; /* the second may be NULL */
    char **outputs;
    column_choice vertex_columns, face_columns;
    bool has_decimal_commas;
    int size; /* 0 if it is not given */
} mesh_options;

/* It fails if an output is one of the inputs. */
mesh_options parse_mesh_options(int argc, char **argv, mesh_syntax syntax);

/* There is at least one vertex, and all are finite. */
typedef struct {
    geom_point3d *vertices;
    int64_t *faces; /* three indices each */
    size_t vertex_count, face_count;
} surface;

/* It may have no faces. */
surface read_scan(const char *path, const mesh_options *options);

/* It has at least one face. */
surface read_mesh(const mesh_options *options);

void free_surface(surface read);

/* Of the vertices that faces use. */
geom_box3d bounds_of(surface mesh);

typedef struct {
    geom_mesh3d mesh;
    geom_point3d *vertices;
    int64_t *faces;
} loaded_mesh;

/* Into the queue's memory. It names the device on standard error. */
loaded_mesh load_mesh(geom_queue *queue, surface mesh);
void unload_mesh(geom_queue *queue, loaded_mesh *loaded);

/* A file whose name has one of the four endings. Polygons are cut into triangles. */
surface read_model(const char *path);

#ifdef __cplusplus
}
#endif

#endif
