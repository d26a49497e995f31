/* register MOVING FIXED: aligns one scan to another, by iterated point-to-plane fits. See doc/examples.md. */
#include <geom/batch.h>
#include <math.h>
#include <stdlib.h>

#include "common/progress.h"
#include "mesh/mesh_files.h"

const char program_name[] = "register";

enum {
    NEIGHBOURS = 16, /* of a normal */
    NORMALS_AT_ONCE = 1 << 16,
    STARTS = 5,
    TRIAL_POINTS = 2000, /* on which each start is tried */
    MOST_STEPS = 60
};

#define NEW_ARRAY(type, count) ((type *)resize(NULL, (count) * sizeof(type)))

/* A scan, moved so that its centroid is the origin: a survey's coordinates would else cost the motion its digits. */
typedef struct {
    surface read;
    geom_vector3d centroid;
    geom_tensor3d axes; /* principal, and right-handed */
    double radius;
} scan;

typedef struct {
    const geom_point3d *points;
    geom_cloud3d cloud;
    geom_vector3d *normals; /* zero where the neighbours are no plane */
    double rounding;        /* of either scan's coordinates */
} target;

typedef struct {
    geom_affine3d motion;
    double median, mean; /* distances to the nearest fixed points */
    bool has_settled;
} alignment;

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int compare_points(const void *a, const void *b)
{
    int order = 0;
    for (int i = 0; i < 3 && order == 0; i++)
        order = compare_doubles(((const geom_point3d *)a)->c + i, ((const geom_point3d *)b)->c + i);
    return order;
}

/* A depth camera writes 0 0 0 for each pixel that it misses, and those would outvote the rest. */
static void drop_repeats(surface *read)
{
    qsort(read->vertices, read->vertex_count, sizeof *read->vertices, compare_points);
    size_t kept = 1;
    for (size_t i = 1; i < read->vertex_count; i++)
        if (!geom_point3d_equal(read->vertices[i], read->vertices[kept - 1]))
            read->vertices[kept++] = read->vertices[i];
    read->vertex_count = kept;
}

static scan read_centred(const char *path, const mesh_options *options)
{
    scan own = {.read = read_scan(path, options)};
    drop_repeats(&own.read);
    const size_t n = own.read.vertex_count;
    geom_point3d centroid;
    geom_sym3d covariance;
    require(geom_batch_point3d_centroid(NULL, n, own.read.vertices, &centroid));
    require(geom_batch_point3d_covariance(NULL, n, own.read.vertices, &covariance));
    const geom_eigen3d spread = geom_sym3d_eigen(covariance);
    if (!isnormal(spread.values.c[2]) || !(spread.values.c[1] > 1e-14 * spread.values.c[2]))
        fail("%s: %s", path,
             isfinite(spread.values.c[2]) ? "its points lie on one line, or too close together"
                                          : "its coordinates are too large");
    own.centroid = geom_point3d_to_vector(centroid);
    own.axes = geom_tensor3d_scale(spread.vectors, copysign(1, geom_tensor3d_determinant(spread.vectors)));
    own.radius = sqrt(spread.values.c[2]);
    for (size_t i = 0; i < n; i++)
        own.read.vertices[i] = geom_point3d_sub(own.read.vertices[i], own.centroid);
    return own;
}

static target make_target(const scan *fixed, const scan *moving)
{
    const size_t n = fixed->read.vertex_count;
    target to = {.points = fixed->read.vertices,
                 .normals = NEW_ARRAY(geom_vector3d, n),
                 .rounding = 1e-15 * (geom_vector3d_norm(fixed->centroid) + geom_vector3d_norm(moving->centroid) +
                                      fixed->radius)};
    require(geom_cloud3d_create(NULL, n, to.points, &to.cloud));
    int64_t *lists = NEW_ARRAY(int64_t, NORMALS_AT_ONCE * NEIGHBOURS);
    double *distances = NEW_ARRAY(double, NORMALS_AT_ONCE *NEIGHBOURS);
    geom_patch3d *patches = NEW_ARRAY(geom_patch3d, NORMALS_AT_ONCE);
    size_t planes = 0;
    for (size_t first = 0; first < n; first += NORMALS_AT_ONCE) {
        const size_t count = n - first < NORMALS_AT_ONCE ? n - first : NORMALS_AT_ONCE;
        require(geom_batch_cloud3d_nearest(NULL, count, &to.cloud, to.points + first, NEIGHBOURS, HUGE_VAL, lists,
                                           distances));
        require(geom_batch_point3d_fit_plane(NULL, count, n, to.points, NEIGHBOURS, lists, patches));
        for (size_t i = 0; i < count; i++) {
            const bool is_plane = patches[i].values.c[1] > 1e-4 * patches[i].values.c[2];
            to.normals[first + i] = is_plane ? patches[i].normal : geom_vector3d_zero();
            planes += is_plane;
        }
        show_progress("normals", first + count, n);
    }
    if (planes == 0)
        fail("no point of the fixed scan has neighbours that span a plane");
    free(lists);
    free(distances);
    free(patches);
    return to;
}

/* Pairs that are over three times the median apart are left out: the scans may overlap only in part. */
static alignment refine(const target *to, size_t n, const geom_point3d *points, geom_affine3d start, const char *what)
{
    geom_point3d *moved = NEW_ARRAY(geom_point3d, n), *partners = NEW_ARRAY(geom_point3d, n);
    geom_vector3d *normals = NEW_ARRAY(geom_vector3d, n);
    int64_t *nearest = NEW_ARRAY(int64_t, n);
    double *distances = NEW_ARRAY(double, n), *weights = NEW_ARRAY(double, n);
    alignment found = {start, 0, 0, false};
    for (size_t step = 0;; step++) {
        require(geom_batch_affine3d_apply_point(NULL, n, found.motion, points, moved));
        require(geom_batch_cloud3d_nearest(NULL, n, &to->cloud, moved, 1, HUGE_VAL, nearest, distances));
        found.mean = 0;
        for (size_t i = 0; i < n; i++) {
            weights[i] = distances[i];
            found.mean += distances[i] / (double)n;
        }
        qsort(weights, n, sizeof *weights, compare_doubles);
        found.median = weights[n / 2];
        if (found.has_settled || step == MOST_STEPS || !isfinite(found.mean))
            break;
        show_progress(what, step, MOST_STEPS);

        for (size_t i = 0; i < n; i++) {
            partners[i] = to->points[nearest[i]];
            normals[i] = to->normals[nearest[i]];
            weights[i] = distances[i] <= 3 * found.median;
        }
        geom_affine3d change;
        require(geom_batch_point3d_rigid_fit_planes(NULL, n, moved, partners, normals, weights, &change));
        found.motion = geom_affine3d_compose(change, found.motion);
        double farthest = 0;
        for (size_t i = 0; i < n; i++)
            farthest = fmax(farthest,
                            weights[i] * geom_point3d_distance(geom_affine3d_apply_point(change, moved[i]), moved[i]));
        found.has_settled = farthest <= 0.01 * found.median + to->rounding;
    }
    show_progress(what, MOST_STEPS, MOST_STEPS);
    void *const arrays[] = {moved, partners, normals, nearest, distances, weights};
    for (size_t k = 0; k < sizeof arrays / sizeof *arrays; k++)
        free(arrays[k]);
    return found;
}

/* The scans as they lie, and then each way of laying their principal axes on each other. */
static geom_affine3d start_number(int number, const scan *moving, const scan *fixed)
{
    geom_tensor3d half_turn = geom_tensor3d_identity();
    if (number == 0)
        return geom_affine3d_make(half_turn, geom_vector3d_sub(moving->centroid, fixed->centroid));
    for (int a = 0; a < 3 && number > 1; a++)
        half_turn.c[a][a] = a == number - 2 ? 1 : -1;
    const geom_tensor3d turn =
        geom_tensor3d_multiply(geom_tensor3d_multiply(fixed->axes, half_turn), geom_tensor3d_transpose(moving->axes));
    return geom_affine3d_make(turn, geom_vector3d_zero());
}

static geom_affine3d best_start(const target *to, const scan *moving, const scan *fixed)
{
    static geom_point3d sample[TRIAL_POINTS];
    const size_t n = moving->read.vertex_count, count = n < TRIAL_POINTS ? n : TRIAL_POINTS;
    for (size_t i = 0; i < count; i++)
        sample[i] = moving->read.vertices[i * n / count];
    alignment best = {geom_affine3d_identity(), HUGE_VAL, HUGE_VAL, false};
    for (int number = 0; number < STARTS; number++) {
        const alignment found = refine(to, count, sample, start_number(number, moving, fixed), "trying a start");
        if (found.median + 100 * to->rounding < 0.9 * best.median) /* a symmetric shape stays as it lies */
            best = found;
    }
    return best.motion;
}

int main(int argc, char **argv)
{
    const mesh_syntax syntax = {
        "usage: register [OPTION]... MOVING FIXED\n"
        "Prints the rigid motion that takes one scan onto another, as three rows of a matrix.\n",
        2, 0, false};
    const mesh_options options = parse_mesh_options(argc, argv, syntax);
    const scan moving = read_centred(options.inputs[0], &options), fixed = read_centred(options.inputs[1], &options);
    target to = make_target(&fixed, &moving);
    const alignment found =
        refine(&to, moving.read.vertex_count, moving.read.vertices, best_start(&to, &moving, &fixed), "aligning");

    const geom_tensor3d turn = found.motion.linear;
    const geom_vector3d shift = geom_vector3d_add(
        found.motion.translation, geom_vector3d_sub(fixed.centroid, geom_tensor3d_apply(turn, moving.centroid)));
    for (int a = 0; a < 3; a++)
        printf("%.17g %.17g %.17g %.17g\n", turn.c[a][0], turn.c[a][1], turn.c[a][2], shift.c[a]);
    printf("# distance to the nearest fixed point: median %.3g, mean %.3g\n", found.median, found.mean);
    if (fflush(stdout) != 0)
        fail("cannot write the motion");
    if (!found.has_settled)
        fail("the motion was still changing after %d steps; the scans may overlap too little", MOST_STEPS);
    require(geom_cloud3d_destroy(NULL, &to.cloud));
    free(to.normals);
    free_surface(moving.read);
    free_surface(fixed.read);
    return EXIT_SUCCESS;
}
