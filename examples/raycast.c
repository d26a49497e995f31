/* raycast VERTICES FACES OUT.pgm: draws a mesh in one kernel, with a ray for each pixel. See doc/examples.md. */
#define _POSIX_C_SOURCE 200809L

#include <ctype.h>
#include <errno.h>
#include <geom/kernel.h>
#include <geom/ray.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

__attribute__((noreturn)) static void fail(const char *subject, const char *cause)
{
    fprintf(stderr, "raycast: %s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

static void require(geom_status status)
{
    if (status != GEOM_OK)
        fail(geom_status_message(status), geom_last_error());
}

static void *resize(void *memory, size_t bytes)
{
    memory = realloc(memory, bytes);
    if (!memory)
        fail("cannot allocate", strerror(errno));
    return memory;
}

/* Gives NULL, or what is wrong with the line. A vertex count other than 0 makes it a line of vertex numbers. */
static const char *parse_row(const char *line, const char *line_end, size_t vertex_count, geom_point3d *row)
{
    for (int k = 0; k < 3; k++) {
        char *end;
        const double number = row->c[k] = strtod(line, &end);
        if (end == line || (end != line_end && !isspace((unsigned char)*end)))
            return "expected three numbers";
        if (!isfinite(number))
            return "a number is not finite";
        if (vertex_count > 0 && number != floor(number))
            return "a vertex number is not whole";
        if (vertex_count > 0 && (number < 0 || number >= (double)vertex_count))
            return "a vertex number is out of range; they count from 0";
        line = end;
    }
    return line + strspn(line, " \t\r\n") == line_end ? NULL : "expected only three numbers";
}

/* The file's rows of three numbers, of which there is at least one. Blank lines are passed over. */
static geom_point3d *read_rows(const char *path, size_t vertex_count, size_t *count)
{
    FILE *file = fopen(path, "r");
    if (!file)
        fail(path, strerror(errno));
    geom_point3d *rows = NULL;
    char *line = NULL;
    size_t line_room = 0, row_room = 0, row_count = 0;
    ssize_t length;
    for (size_t line_number = 1; (length = getline(&line, &line_room, file)) >= 0; line_number++) {
        if (strspn(line, " \t\r\n") == (size_t)length)
            continue;
        if (row_count == row_room) {
            row_room = 2 * row_room + 1024;
            rows = (geom_point3d *)resize(rows, row_room * sizeof *rows);
        }
        const char *fault = parse_row(line, line + length, vertex_count, &rows[row_count++]);
        if (fault) {
            fprintf(stderr, "raycast: %s:%zu: %s\n", path, line_number, fault);
            exit(EXIT_FAILURE);
        }
    }
    if (!feof(file))
        fail(path, strerror(errno));
    if (row_count == 0)
        fail(path, "the file is empty");
    free(line);
    fclose(file);
    *count = row_count;
    return rows;
}

static geom_triangle3d *read_triangles(const char *vertices_path, const char *faces_path, size_t *count)
{
    size_t vertex_count;
    geom_point3d *vertices = read_rows(vertices_path, 0, &vertex_count);
    geom_point3d *faces = read_rows(faces_path, vertex_count, count);
    geom_triangle3d *triangles = (geom_triangle3d *)resize(NULL, *count * sizeof *triangles);
    for (size_t i = 0; i < *count; i++)
        for (int k = 0; k < 3; k++)
            triangles[i].vertex[k] = vertices[(size_t)faces[i].c[k]];
    free(faces);
    free(vertices);
    return triangles;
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
        fail("cannot frame the mesh", isinf(pixel) ? "it is too large" : "it is a point, or too small");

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
    FILE *file = fopen(path, "wb");
    if (!file)
        fail(path, strerror(errno));
    const bool written = fprintf(file, "P5\n%d %zu\n%d\n", WIDTH, height, BRIGHTEST) > 0 &&
                         fwrite(pixels, WIDTH, height, file) == height;
    if (fclose(file) == 0 && written)
        return;
    const int cause = errno;
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode)) /* a device or a link is not ours to remove */
        remove(path);
    fail(path, strerror(cause));
}

int main(int argc, char **argv)
{
    static unsigned char pixels[WIDTH * WIDTH];
    if (argc != 4) {
        fputs("usage: raycast VERTICES FACES OUT.pgm\n", stderr);
        return 2;
    }
    size_t count, run_count, group_count;
    geom_triangle3d *triangles = read_triangles(argv[1], argv[2], &count);
    geom_box3d *runs = bound_runs(triangles, count, RUN_LENGTH, &run_count);
    geom_box3d *groups = bound_runs(triangles, count, (size_t)RUN_LENGTH * GROUP_LENGTH, &group_count);
    geom_box3d bounds = geom_box3d_empty();
    for (size_t group = 0; group < group_count; group++)
        bounds = geom_box3d_merge(bounds, groups[group]);

    const mesh scene = {triangles, runs, groups, count, run_count, group_count};
    const camera view = frame(bounds);
    render(scene, view, pixels);
    write_picture(argv[3], pixels, view.height);
    free(groups);
    free(runs);
    free(triangles);
    return EXIT_SUCCESS;
}
