#include <stdlib.h>

#include "mesh_files.h"

void free_surface(surface read)
{
    free(read.vertices);
    free(read.faces);
}

geom_box3d bounds_of(surface mesh)
{
    geom_box3d bounds = geom_box3d_empty();
    for (size_t at = 0; at < 3 * mesh.face_count; at++)
        bounds = geom_box3d_extend(bounds, mesh.vertices[mesh.faces[at]]);
    return bounds;
}

static void *upload(geom_queue *queue, const void *source, size_t bytes)
{
    void *copy;
    require(geom_malloc(queue, bytes, &copy));
    require(geom_copy(queue, copy, source, bytes));
    return copy;
}

loaded_mesh load_mesh(geom_queue *queue, surface mesh)
{
    fprintf(stderr, "device: %s\n", geom_queue_name(queue));
    loaded_mesh loaded = {.vertices = upload(queue, mesh.vertices, mesh.vertex_count * sizeof *mesh.vertices),
                          .faces = upload(queue, mesh.faces, 3 * mesh.face_count * sizeof *mesh.faces)};
    require(geom_mesh3d_create(queue, mesh.face_count, mesh.vertex_count, loaded.vertices, loaded.faces, &loaded.mesh));
    return loaded;
}

void unload_mesh(geom_queue *queue, loaded_mesh *loaded)
{
    require(geom_mesh3d_destroy(queue, &loaded->mesh));
    require(geom_free(queue, loaded->vertices));
    require(geom_free(queue, loaded->faces));
}
