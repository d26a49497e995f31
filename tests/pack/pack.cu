/* Pack kernels on a queue. tests/toolchains/packs.sh tries every pack form, and every layout of every type. */
#include "support/expect.h"

#include <geom/pack.h>

#include <math.h>

enum {
    ITEMS = 1003, /* whole packs and warps, and a tail */
    SPARE = 40    /* elements past the end, which must stay as they were */
};

/* Exact in float, and with no pattern that a transposition could keep. */
static float number_at(size_t k)
{
    return (float)(k * k % 1009) / 256 - 2;
}

static void *numbers_on_host(size_t bytes, bool is_double)
{
    void *numbers = malloc(bytes);
    for (size_t k = 0; k < bytes / (is_double ? 8 : 4); k++)
        if (is_double)
            ((double *)numbers)[k] = (double)number_at(k);
        else
            ((float *)numbers)[k] = number_at(k);
    return numbers;
}

typedef struct {
    const void *input;
    void *output;
    const int64_t *indices; /* item i has ITEMS - 1 - i and then i */
} arrays;

typedef struct {
    geom_queue *queue;
    void *input, *wanted;
    size_t output_bytes;
    arrays on_queue;
} trial;

static trial begin(geom_queue *queue, size_t input_bytes, size_t output_bytes, bool is_double)
{
    static int64_t indices[2 * ITEMS];
    for (int64_t i = 0; i < ITEMS; i++)
        indices[2 * i] = ITEMS - 1 - i, indices[2 * i + 1] = i;
    const size_t bytes = (ITEMS + SPARE) * output_bytes;
    void *input = numbers_on_host(ITEMS * input_bytes, is_double);
    const trial t = {queue,
                     input,
                     calloc(1, bytes),
                     bytes,
                     {upload(queue, input, ITEMS * input_bytes), zeros(queue, bytes),
                      (const int64_t *)upload(queue, indices, sizeof indices)}};
    return t;
}

static void finish(trial t, const char *claim)
{
    void *got = take(t.queue, t.on_queue.output, t.output_bytes);
    log_truth(claim, memcmp(got, t.wanted, t.output_bytes) == 0);
    must(geom_free(t.queue, (void *)t.on_queue.input));
    must(geom_free(t.queue, (void *)t.on_queue.indices));
    free(got);
    free(t.wanted);
    free(t.input);
}

/* Runs a kernel from `in[i]` to `out[i]`, and compares it with a statement on the host. */
#define TRY(kernel, range, input_type, output_type, is_double, claim, statement)                                       \
    do {                                                                                                               \
        const trial t = begin(queue, sizeof(input_type), sizeof(output_type), is_double);                              \
        must(GEOM_LAUNCH(queue, kernel, range, t.on_queue, NULL));                                                     \
        const input_type *in = (const input_type *)t.input;                                                            \
        typedef output_type output;                                                                                    \
        output *out = (output *)t.wanted;                                                                              \
        for (int i = 0; i < ITEMS; i++)                                                                                \
            statement;                                                                                                 \
        finish(t, claim);                                                                                              \
    } while (0)

GEOM_FLOAT_PACK_KERNEL(eigen_of_floats, arrays, a, items)
{
    geom_eigen3fx_write((geom_eigen3f *)a.output, items,
                        geom_eigen(geom_sym3fx_read((const geom_sym3f *)a.input, items)));
}

GEOM_FLOAT_PACK_KERNEL(svd_of_floats, arrays, a, items)
{
    geom_svd3fx_write((geom_svd3f *)a.output, items,
                      geom_svd(geom_tensor3fx_read((const geom_tensor3f *)a.input, items)));
}

/* So large that a warp takes turns. */
GEOM_DOUBLE_PACK_KERNEL(transpose_maps, arrays, a, items)
{
    const geom_symmap3dx map = geom_symmap3dx_read((const geom_symmap3d *)a.input, items);
    geom_symmap3dx_write((geom_symmap3d *)a.output, items, geom_transpose(map));
}

typedef struct {
    double mass;
    geom_vector3d velocity;
    geom_sym3d stress;
} particle;

GEOM_DOUBLE_PACK_KERNEL(momenta, arrays, a, items)
{
    const particle *from = (const particle *)a.input;
    const geom_realdx mass = geom_realdx_read_member(&from->mass, sizeof *from, items);
    geom_vector3dx_write_member(&((particle *)a.output)->velocity, sizeof *from, items,
                                geom_scale(geom_vector3dx_read_member(&from->velocity, sizeof *from, items), mass));
}

GEOM_FLOAT_PACK_KERNEL(planes_to_reversed, arrays, a, items)
{
    geom_vector2fx_write_indexed((geom_vector2f *)a.output, a.indices, 2, items,
                                 geom_vector2fx_read_planes((const float *)a.input, ITEMS, items));
}

GEOM_FLOAT_PACK_KERNEL(reversed_to_planes, arrays, a, items)
{
    geom_vector2fx_write_planes((float *)a.output, ITEMS, items,
                                geom_vector2fx_read_indexed((const geom_vector2f *)a.input, a.indices, 2, items));
}

/* On a GPU only some threads of a warp come to the second read and write. */
GEOM_FLOAT_PACK_KERNEL(keep_positive, arrays, a, items)
{
    const geom_vector3f *input = (const geom_vector3f *)a.input;
    const geom_maskfx positive = geom_realfx_less(geom_realfx_splat(0), geom_vector3fx_read(input, items).c[0]);
    if (geom_maskfx_any(positive))
        geom_vector3fx_write((geom_vector3f *)a.output, items,
                             geom_vector3fx_select(positive, geom_vector3fx_read(input, items), geom_vector3fx_zero()));
}

GEOM_FLOAT_PACK_KERNEL(number_items, arrays, a, items)
{
    geom_realfx numbers = geom_realfx_read((const float *)a.input, items);
    for (int lane = 0; lane < items.count; lane++)
        numbers = geom_realfx_with_lane(numbers, lane,
                                        geom_realfx_lane(numbers, lane) + (float)(items.first + (uint64_t)lane));
    geom_realfx_write((float *)a.output, items, numbers);
}

static GEOM_HOST_DEV geom_field2f field_on(const void *numbers)
{
    return geom_field2f_make((const float *)numbers, 3, 4);
}

GEOM_FLOAT_PACK_KERNEL(sample, arrays, a, items)
{
    const geom_field2f field = field_on(a.input);
    const geom_point2fx p = geom_point2fx_read((const geom_point2f *)a.input, items);
    geom_sample2fx_write((geom_sample2f *)a.output, items,
                         geom_field2fx_sample_gradient(&field, GEOM_FILTER_LINEAR, p));
}

static geom_sample2f sample_on_host(const geom_point2f *points, int i)
{
    const geom_field2f field = field_on(points);
    return geom_field2f_sample_gradient(&field, GEOM_FILTER_LINEAR, points[i]);
}

GEOM_DOUBLE_PACK_KERNEL(normals, arrays, a, items)
{
    geom_vector2dx_write((geom_vector2d *)a.output, items,
                         geom_point2dx_normal(ITEMS, (const geom_point2d *)a.input, 2, a.indices, items));
}

static geom_vector2d normal_on_host(const geom_point2d *points, int i)
{
    const int64_t neighbours[] = {ITEMS - 1 - i, i};
    return geom_point2d_normal(ITEMS, points, 2, neighbours);
}

GEOM_FLOAT_PACK_KERNEL(patches, arrays, a, items)
{
    geom_patch3fx_write((geom_patch3f *)a.output, items,
                        geom_point3fx_fit_plane(ITEMS, (const geom_point3f *)a.input, 2, a.indices, items));
}

static geom_patch3f patch_on_host(const geom_point3f *points, int i)
{
    const int64_t neighbours[] = {ITEMS - 1 - i, i};
    return geom_point3f_fit_plane(ITEMS, points, 2, neighbours);
}

/* Every weight and product is exact, so the order of the sums can't matter. */
static GEOM_HOST_DEV geom_field2d grid_of(const void *nodes)
{
    geom_field2d grid = geom_field2d_make((const double *)nodes, 3, 4);
    grid.components = grid.stride[0] = 3;
    grid.stride[1] = 9;
    return grid;
}

GEOM_DOUBLE_PACK_KERNEL(transfer, arrays, a, items)
{
    const geom_field2d grid = grid_of(a.input);
    double *target = (double *)a.output;
    geom_point2dx p = geom_point2dx_read((const geom_point2d *)a.input, items);
    const geom_affine2dx around = geom_field2dx_gather_affine(&grid, GEOM_FILTER_LINEAR, p);
    p.c[0] =
        geom_realdx_select(geom_realdx_less(p.c[0], geom_realdx_splat(-1.5)), geom_realdx_splat((double)NAN), p.c[0]);
    const geom_maskdx is_added = geom_field2dx_scatter_affine(&grid, GEOM_FILTER_LINEAR, p, around, target, items) &
                                 geom_field2dx_scatter(&grid, GEOM_FILTER_LINEAR, p, p.c[1], target + 2, items);
    geom_realdx_write(target + 36, items, geom_realdx_select(is_added, geom_realdx_splat(1), geom_realdx_splat(-1)));
}

static void transfer_on_host(const geom_point2d *points, int i, double *target)
{
    const geom_field2d grid = grid_of(points);
    const geom_point2d p = points[i];
    target[36 + i] = p.c[0] < -1.5 ? -1 : 1;
    if (p.c[0] < -1.5)
        return;
    geom_field2d_scatter_affine(&grid, GEOM_FILTER_LINEAR, p, geom_field2d_gather_affine(&grid, GEOM_FILTER_LINEAR, p),
                                target);
    geom_field2d_scatter(&grid, GEOM_FILTER_LINEAR, p, p.c[1], target + 2);
}

static void compare_with_the_host(geom_queue *queue)
{
    const geom_range all = geom_range1(ITEMS);
    TRY(eigen_of_floats, all, geom_sym3f, geom_eigen3f, false, "eigen has the function's bits",
        out[i] = geom_eigen(in[i]));
    TRY(svd_of_floats, all, geom_tensor3f, geom_svd3f, false, "svd has the function's bits", out[i] = geom_svd(in[i]));
    TRY(sample, all, geom_point2f, geom_sample2f, false, "sampling has the function's bits",
        out[i] = sample_on_host(in, i));
    TRY(transfer, all, geom_point2d, double, true, "each item is scattered once", transfer_on_host(in, i, out));
    TRY(transpose_maps, all, geom_symmap3d, geom_symmap3d, true, "large elements move whole",
        out[i] = geom_transpose(in[i]));
    TRY(momenta, all, particle, particle, true, "a member is written, and no other",
        out[i].velocity = geom_scale(in[i].velocity, in[i].mass));
    TRY(planes_to_reversed, all, geom_vector2f, geom_vector2f, false, "planes are read, and indexed elements written",
        out[ITEMS - 1 - i] = geom_vector2f_load((const float *)in + i, ITEMS));
    TRY(reversed_to_planes, all, geom_vector2f, geom_vector2f, false, "indexed elements are read, and planes written",
        geom_store(in[ITEMS - 1 - i], (float *)out + i, ITEMS));
    TRY(keep_positive, all, geom_vector3f, geom_vector3f, false, "a branch may read and write",
        out[i] = in[i].c[0] > 0 ? in[i] : geom_vector3f_zero());
    TRY(number_items, geom_range2(17, 59), float, float, false, "a block of items is numbered in a row",
        out[i] = in[i] + (float)i);
    TRY(number_items, geom_range1(3), float, float, false, "so are fewer than a pack",
        out[i] = i < 3 ? in[i] + (float)i : 0);
    TRY(number_items, geom_range3(4, 0, 4), float, float, false, "no items, no work", out[i] = in[0] - in[0]);
    TRY(normals, all, geom_point2d, geom_vector2d, true, "normals have the function's bits",
        out[i] = normal_on_host(in, i));
    TRY(patches, all, geom_point3f, geom_patch3f, false, "so do plane fits", out[i] = patch_on_host(in, i));
}

enum {
    PAIRS = 7,
    OPERATIONS = 12
};

typedef struct {
    double a[PAIRS], b[PAIRS], results[OPERATIONS][PAIRS];
} table;

GEOM_DOUBLE_PACK_KERNEL(operate, table *, t, items)
{
    const geom_realdx a = geom_realdx_read(t->a, items), b = geom_realdx_read(t->b, items);
    const geom_realdx yes = geom_realdx_splat(1), no = geom_realdx_splat(0);
    const geom_ray1dx ray = {{{no}}, {{yes}}};
    const geom_maskdx masks[] = {
        geom_realdx_less(a, b), geom_realdx_at_most(a, b), ~geom_realdx_equal(a, b),
        geom_maskdx_from_flag(geom_hit_box(ray, geom_box1dx_make(geom_point1dx_make(a), geom_point1dx_make(b))).hit)};
    const bool is_known = geom_maskdx_all((masks[0] | geom_maskdx_not(masks[0])) & geom_maskdx_splat(true)) &&
                          !geom_maskdx_any(geom_maskdx_splat(false)) &&
                          !geom_maskdx_any(masks[0] & (masks[0] ^ masks[1]));
    const geom_realdx numbers[] = {geom_realdx_min(a, b),       geom_realdx_max(a, b), geom_realdx_abs(a),
                                   geom_realdx_copy_sign(a, b), geom_realdx_floor(a),  geom_realdx_sqrt(b),
                                   (a + b) * 2 - a / 4,         is_known ? yes : no};
    for (int k = 0; k < OPERATIONS; k++)
        geom_realdx_write(t->results[k], items, k < 4 ? geom_realdx_select(masks[k], yes, no) : numbers[k - 4]);
}

static void check_operations(geom_queue *queue)
{
    static const char *const expected[OPERATIONS][2] = {{"less", "1 0 0 0 0 0 1"},
                                                        {"at_most", "1 0 1 1 0 0 1"},
                                                        {"not equal", "1 1 0 0 1 1 1"},
                                                        {"from_flag", "1 0 1 1 0 0 1"},
                                                        {"min", "-1.5 -4 9 0 nan nan 2.5"},
                                                        {"max", "4 3 9 0 nan nan inf"},
                                                        {"abs", "1.5 3 9 0 nan 1 2.5"},
                                                        {"copy_sign", "1.5 -3 9 0 nan 1 2.5"},
                                                        {"floor", "-2 3 9 0 nan 1 2"},
                                                        {"sqrt", "2 nan 3 0 1 nan inf"},
                                                        {"operators", "5.375 -2.75 33.75 0 nan nan inf"},
                                                        {"any and all", "1 1 1 1 1 1 1"}};
    table t = {{-1.5, 3, 9, 0, (double)NAN, 1, 2.5}, {4, -4, 9, 0, 1, (double)NAN, (double)INFINITY}, {{0}}};
    table *on_queue = (table *)upload(queue, &t, sizeof t);
    must(GEOM_LAUNCH(queue, operate, geom_range1(PAIRS), on_queue, NULL));
    download(queue, &t, on_queue, sizeof t);
    for (int k = 0; k < OPERATIONS; k++) {
        char text[200], *end = text;
        for (int i = 0; i < PAIRS; i++)
            end += snprintf(end, 24, " %g", isnan(t.results[k][i]) ? (double)NAN : t.results[k][i]);
        log_text(expected[k][0], text + 1, expected[k][1]);
    }
}

int main(void)
{
    geom_queue *queue = open_queue();
    compare_with_the_host(queue);
    check_operations(queue);
    must(geom_queue_destroy(queue));
    return exit_status;
}
