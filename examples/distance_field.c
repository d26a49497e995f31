/* Writes a mesh's signed distance on a grid as NRRD, and a picture of its middle slice. See doc/examples.md. */
#include <math.h>

#include "common/progress.h"
#include "mesh/mesh_files.h"
#include "nrrd/picture.h"
#include "nrrd/teem.h"

const char program_name[] = "distance_field";

enum {
    USUAL_SIZE = 128,
    MARGIN = 2 /* nodes beyond each side of the mesh's box */
};

/* Cubic cells, centred on the box. */
static volume make_grid(geom_box3d bounds, int longest_size)
{
    const geom_vector3d sides = geom_point3d_difference(bounds.upper, bounds.lower);
    const double longest = fmax(fmax(sides.c[0], sides.c[1]), sides.c[2]), cells = longest_size - 1 - 2 * MARGIN;
    const double spacing = longest / cells;
    if (!(spacing > 1e-30 && longest < 1e37))
        fail("the mesh is %g long, and floats can't hold its distances", longest);

    volume grid = {nrrdNew(), {0, 1, 2}, geom_affine3d_identity(), NULL};
    size_t sizes[3];
    for (int a = 0; a < 3; a++) {
        const double steps = ceil(sides.c[a] / longest * cells) + 2 * MARGIN;
        sizes[a] = (size_t)steps + 1;
        grid.index_to_world.linear.c[a][a] = spacing;
        grid.index_to_world.translation.c[a] = geom_box3d_centre(bounds).c[a] - steps / 2 * spacing;
    }
    require_memory((double)(sizes[0] * sizes[1] * sizes[2] * sizeof(float)), "the grid");
    if (nrrdAlloc_nva(grid.nrrd, nrrdTypeFloat, 3, sizes) || nrrdSpaceDimensionSet(grid.nrrd, 3))
        fail_in_teem("allocate", "the grid");
    for (int a = 0; a < 3; a++) {
        grid.nrrd->spaceOrigin[a] = grid.index_to_world.translation.c[a];
        grid.nrrd->axis[a].kind = nrrdKindSpace;
        for (int b = 0; b < 3; b++)
            grid.nrrd->axis[a].spaceDirection[b] = grid.index_to_world.linear.c[a][b];
    }
    return grid;
}

/* A slice at a time, and in double, so that a mesh far from the origin loses nothing. */
static void measure(surface mesh, const volume *grid)
{
    geom_queue *queue;
    require(geom_queue_create_best(&queue));
    loaded_mesh loaded = load_mesh(queue, mesh);
    if (loaded.mesh.open_edges > 0)
        fprintf(stderr, "the mesh has %zu open edges, so its winding number gives the sign\n", loaded.mesh.open_edges);

    const geom_field3f nodes = field_of(grid);
    const size_t area = (size_t)(nodes.size[0] * nodes.size[1]), slices = (size_t)nodes.size[2];
    geom_field3d layer = geom_field3d_make(NULL, nodes.size[0], nodes.size[1], 1);
    void *distances;
    require(geom_malloc_shared(queue, area * sizeof(double), &distances));
    for (size_t k = 0; k < slices; k++) {
        const geom_point3d corner = geom_affine3d_apply_point(grid->index_to_world, geom_point3d_make(0, 0, (double)k));
        geom_field3d_place(&layer, geom_affine3d_make(grid->index_to_world.linear, geom_point3d_to_vector(corner)));
        require(geom_batch_mesh3d_distance_field(queue, &loaded.mesh, &layer, distances));
        require(geom_queue_synchronize(queue));
        for (size_t i = 0; i < area; i++)
            ((float *)grid->nrrd->data)[k * area + i] = (float)((const double *)distances)[i];
        show_progress("slice", k + 1, slices);
    }
    require(geom_free(queue, distances));
    unload_mesh(queue, &loaded);
    require(geom_queue_destroy(queue));
}

/* Across the shortest axis. The deepest node is black, and the surface mid-grey. */
static Nrrd *draw_middle(const volume *grid)
{
    const geom_field3f nodes = field_of(grid);
    slice middle = {2, MIDDLE_SLICE};
    for (int a = 0; a < 2; a++)
        middle.axis = nodes.size[a] < nodes.size[middle.axis] ? a : middle.axis;
    const double depth = fmax(-(double)summarize(grid->nrrd).least, MARGIN * grid->index_to_world.linear.c[0][0]);
    return draw_slice(grid, find_slice(grid, middle), (window){-depth, depth});
}

int main(int argc, char **argv)
{
    const mesh_syntax syntax = {"usage: distance_field [OPTION]... MESH OUT.nrrd SLICE.png\n"
                                "   or: distance_field [OPTION]... VERTICES FACES OUT.nrrd SLICE.png\n"
                                "Writes the distance to a mesh, negative inside it, on a grid around it.\n",
                                1, 2, true};
    const mesh_options options = parse_mesh_options(argc, argv, syntax);
    const surface mesh = read_mesh(&options);
    const output result = open_output(options.outputs[0]), png = open_output(options.outputs[1]);
    const volume grid = make_grid(bounds_of(mesh), options.size != 0 ? options.size : USUAL_SIZE);
    measure(mesh, &grid);

    Nrrd *picture = draw_middle(&grid);
    write_nrrd(result, grid.nrrd, "");
    write_png(png, picture);
    commit_outputs();
    nrrdNuke(picture);
    nrrdNuke(grid.nrrd);
    free_surface(mesh);
    return EXIT_SUCCESS;
}
