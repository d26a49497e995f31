/* raycast VERTICES FACES OUT.pgm: draws a mesh in one kernel, with a ray for each pixel. See doc/examples.md. */
#include <geom/kernel.h>
#include <geom/ray.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "mesh/mesh_files.h"

const char program_name[] = "raycast";

enum {
    WIDTH = 512,
    STRIP_WIDTH = 4,   /* pixels; it divides WIDTH */
    RUN_LENGTH = 32,   /* triangles in one box */
    GROUP_LENGTH = 32, /* runs in one box around their boxes */
    DARKEST = 55,      /* so that a face seen edge-on differs from the background */
    BRIGHTEST = 255
};

typedef struct {
    const geom_triangle3d *triangles;
    const geom_box3d *runs, *groups;
    size_t triangle_count, run_count, group_count;
} mesh;

/* Parallel rays, from a plane in front of the mesh. */
typedef struct {
    geom_point3d centre;
    geom_vector3d right, up; /* each a pixel long */
    geom_vector3d forward;   /* of unit length */
    size_t height;
} camera;

typedef struct {
    mesh scene;
    camera view;
    unsigned char *pixels;
} draw_arguments;

/* The first triangle along the ray, or NULL. */
static GEOM_HOST_DEV const geom_triangle3d *first_hit(mesh scene, geom_ray3d ray)
{
    const geom_triangle3d *first = NULL;
    double nearest = HUGE_VAL;
    for (size_t group = 0; group < scene.group_count; group++) {
        if (!geom_ray3d_hit_box(ray, scene.groups[group]).hit)
            continue;
        for (size_t run = group * GROUP_LENGTH; run < (group + 1) * GROUP_LENGTH && run < scene.run_count; run++) {
            if (!geom_ray3d_hit_box(ray, scene.runs[run]).hit)
                continue;
            for (size_t i = run * RUN_LENGTH; i < (run + 1) * RUN_LENGTH && i < scene.triangle_count; i++) {
                const double t = geom_ray3d_hit_triangle(ray, scene.triangles[i]).t; /* infinite for a miss */
                if (t < nearest) {
                    nearest = t;
                    first = &scene.triangles[i];
                }
            }
        }
    }
    return first;
}

/* A GPU runs 32 items in step, and all wait while any one tests a run. Rays in a patch meet more of the same boxes than
 * rays in a row, so the range goes across a narrow strip, then down it, and then to the next strip. */
GEOM_KERNEL(draw, draw_arguments, arguments, item)
{
    const camera view = arguments.view;
    const size_t column = geom_global_id(item, 2) * STRIP_WIDTH + geom_global_id(item, 0);
    const size_t row = geom_global_id(item, 1);
    const double x = (double)column - (WIDTH - 1) / 2.0;
    const double y = (double)(view.height - 1) / 2 - (double)row;
    const geom_vector3d offset = geom_vector3d_add(geom_vector3d_scale(view.right, x), geom_vector3d_scale(view.up, y));
    const geom_ray3d ray = geom_ray3d_make(geom_point3d_add(view.centre, offset), view.forward);

    const geom_triangle3d *seen = first_hit(arguments.scene, ray);
    double grey = 0;
    if (seen) {
        /* The cosine alone would wash out gentle slopes. */
        const double cosine = geom_vector3d_dot(geom_triangle3d_normal(*seen), view.forward), square = cosine * cosine;
        grey = DARKEST + (BRIGHTEST - DARKEST) * square * square;
    }
    arguments.pixels[row * WIDTH + column] = (unsigned char)round(grey);
}

/* A box around each run of this many triangles. They are tight if the file keeps neighbours together, as scans do. */
static geom_box3d *bound_runs(const geom_triangle3d *triangles, size_t count, size_t run_length, size_t *run_count)
{
    *run_count = (count + run_length - 1) / run_length;
    geom_box3d *boxes = (geom_box3d *)resize(NULL, *run_count * sizeof *boxes);
    for (size_t run = 0; run < *run_count; run++) {
        boxes[run] = geom_box3d_empty();
        for (size_t i = run * run_length; i < (run + 1) * run_length && i < count; i++)
            for (int k = 0; k < 3; k++)
                boxes[run] = geom_box3d_extend(boxes[run], triangles[i].vertex[k]);
    }
    return boxes;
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

static void *upload(geom_queue *queue, const void *source, size_t bytes)
{
    void *copy;
    require(geom_malloc(queue, bytes, &copy));
    require(geom_copy(queue, copy, source, bytes));
    return copy;
}

static void render(mesh scene, camera view, unsigned char *pixels)
{
    geom_queue *queue;
    require(geom_queue_create_best(&queue));
    fprintf(stderr, "device: %s\n", geom_queue_name(queue));
    void *triangles = upload(queue, scene.triangles, scene.triangle_count * sizeof *scene.triangles);
    void *runs = upload(queue, scene.runs, scene.run_count * sizeof *scene.runs);
    void *groups = upload(queue, scene.groups, scene.group_count * sizeof *scene.groups);
    void *device_pixels;
    require(geom_malloc(queue, WIDTH * view.height, &device_pixels));

    draw_arguments arguments = {scene, view, (unsigned char *)device_pixels};
    arguments.scene.triangles = (const geom_triangle3d *)triangles;
    arguments.scene.runs = (const geom_box3d *)runs;
    arguments.scene.groups = (const geom_box3d *)groups;
    const geom_range strips = geom_range3(STRIP_WIDTH, view.height, WIDTH / STRIP_WIDTH);
    require(GEOM_LAUNCH(queue, draw, strips, arguments, NULL));
    require(geom_copy(queue, pixels, device_pixels, WIDTH * view.height));
    require(geom_queue_synchronize(queue));

    require(geom_free(queue, device_pixels));
    require(geom_free(queue, groups));
    require(geom_free(queue, runs));
    require(geom_free(queue, triangles));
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
    const mesh_files files = parse_mesh_files(argc, argv);
    protect_input(files.vertices, files.picture);
    protect_input(files.faces, files.picture);
    size_t count, run_count, group_count;
    geom_triangle3d *triangles = read_triangles(&files, &count);
    geom_box3d *runs = bound_runs(triangles, count, RUN_LENGTH, &run_count);
    geom_box3d *groups = bound_runs(triangles, count, (size_t)RUN_LENGTH * GROUP_LENGTH, &group_count);
    geom_box3d bounds = geom_box3d_empty();
    for (size_t group = 0; group < group_count; group++)
        bounds = geom_box3d_merge(bounds, groups[group]);

    const mesh scene = {triangles, runs, groups, count, run_count, group_count};
    const camera view = frame(bounds);
    render(scene, view, pixels);
    write_picture(files.picture, pixels, view.height);
    free(groups);
    free(runs);
    free(triangles);
    return EXIT_SUCCESS;
}
