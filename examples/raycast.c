/* raycast MESH OUT.pgm: draws a mesh in one kernel, with a ray for each pixel. See doc/examples.md. */
#include <geom/kernel.h>
#include <geom/search.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "mesh/mesh_files.h"

const char program_name[] = "raycast";

enum {
    WIDTH = 512,
    STRIP_WIDTH = 4, /* pixels; it divides WIDTH */
    DARKEST = 55,    /* so that a face seen edge-on differs from the background */
    BRIGHTEST = 255
};

/* Parallel rays, from a plane in front of the mesh. */
typedef struct {
    geom_point3d centre;
    geom_vector3d right, up; /* each a pixel long */
    geom_vector3d forward;   /* of unit length */
    size_t height;
} camera;

typedef struct {
    loaded_mesh scene;
    camera view;
    unsigned char *pixels;
} draw_arguments;

/* A GPU runs 32 items in step, and all wait while any one tests a leaf. Rays in a patch meet more of the same nodes
 * than rays in a row, so the range goes across a narrow strip, then down it, and then to the next strip. */
GEOM_KERNEL(draw, draw_arguments, arguments, item)
{
    const camera view = arguments.view;
    const size_t column = geom_global_id(item, 2) * STRIP_WIDTH + geom_global_id(item, 0);
    const size_t row = geom_global_id(item, 1);
    const double x = (double)column - (WIDTH - 1) / 2.0;
    const double y = (double)(view.height - 1) / 2 - (double)row;
    const geom_vector3d offset = geom_vector3d_add(geom_vector3d_scale(view.right, x), geom_vector3d_scale(view.up, y));
    const geom_ray3d ray = geom_ray3d_make(geom_point3d_add(view.centre, offset), view.forward);

    geom_hit3d hit;
    const int64_t face = geom_mesh3d_first_hit(&arguments.scene.mesh, ray, 0, HUGE_VAL, &hit);
    double grey = 0;
    if (face >= 0) {
        const int64_t *corners = arguments.scene.faces + 3 * face;
        const geom_point3d *vertices = arguments.scene.vertices;
        const geom_triangle3d seen = {{vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]}};
        /* The cosine alone would wash out gentle slopes. */
        const double cosine = geom_vector3d_dot(geom_triangle3d_normal(seen), view.forward), square = cosine * cosine;
        grey = DARKEST + (BRIGHTEST - DARKEST) * square * square;
    }
    arguments.pixels[row * WIDTH + column] = (unsigned char)round(grey);
}

/* The box's longest axis runs to the right and its next longest up, and it fills the picture. */
static camera frame(geom_box3d bounds)
{
    const geom_vector3d size = geom_point3d_difference(bounds.upper, bounds.lower);
    int across = 0;
    for (int axis = 1; axis < 3; axis++)
        across = size.c[axis] > size.c[across] ? axis : across;
    const int next = (across + 1) % 3, last = (across + 2) % 3;
    const int upward = size.c[last] > size.c[next] ? last : next, depth = 3 - across - upward;
    const double pixel = size.c[across] / WIDTH;
    if (!isnormal(pixel))
        fail("cannot frame the mesh: %s", isinf(pixel) ? "it is too large" : "it is a point, or too small");

    const geom_vector3d right = geom_vector3d_unit_vector(across), up = geom_vector3d_unit_vector(upward);
    camera view = {geom_box3d_centre(bounds), geom_vector3d_scale(right, pixel), geom_vector3d_scale(up, pixel),
                   geom_vector3d_cross(up, right), (size_t)fmax(1, ceil(size.c[upward] / pixel))};
    view.centre.c[depth] = view.forward.c[depth] > 0 ? bounds.lower.c[depth] : bounds.upper.c[depth];
    return view;
}

static void render(surface scene, camera view, unsigned char *pixels)
{
    geom_queue *queue;
    require(geom_queue_create_best(&queue));
    draw_arguments arguments = {load_mesh(queue, scene), view, NULL};
    void *device_pixels;
    require(geom_malloc(queue, WIDTH * view.height, &device_pixels));
    arguments.pixels = (unsigned char *)device_pixels;
    const geom_range strips = geom_range3(STRIP_WIDTH, view.height, WIDTH / STRIP_WIDTH);
    require(GEOM_LAUNCH(queue, draw, strips, arguments, NULL));
    require(geom_copy(queue, pixels, device_pixels, WIDTH * view.height));

    require(geom_free(queue, device_pixels));
    unload_mesh(queue, &arguments.scene);
    require(geom_queue_destroy(queue));
}

static void write_picture(const char *path, const unsigned char *pixels, size_t height)
{
    const output file = open_output_or_stream(path);
    fprintf(file.stream, "P5\n%d %zu\n%d\n", WIDTH, height, BRIGHTEST);
    fwrite(pixels, WIDTH, height, file.stream);
    close_output(file);
    commit_outputs();
}

int main(int argc, char **argv)
{
    static unsigned char pixels[WIDTH * WIDTH];
    const mesh_syntax syntax = {"usage: raycast [OPTION]... MESH OUT.pgm\n"
                                "   or: raycast [OPTION]... VERTICES FACES OUT.pgm\n"
                                "Draws a mesh.\n",
                                1, 1, false};
    const mesh_options options = parse_mesh_options(argc, argv, syntax);
    const surface scene = read_mesh(&options);
    const camera view = frame(bounds_of(scene));
    render(scene, view, pixels);
    write_picture(options.outputs[0], pixels, view.height);
    free_surface(scene);
    return EXIT_SUCCESS;
}
