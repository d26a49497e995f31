/* Searches on a CUDA queue that are large enough to sort their queries, against the host's answers; and memory out of
 * reach. */
#include "search/support/scenes.h"
#include "verdict.h"

#include <geom/search.h>

enum {
    POINTS = 9000,
    QUERIES = 5000,
    K = 16,
    CUTS = 20,
    FACES = 12 * CUTS * CUTS,
    MOST_ANSWERS = QUERIES * K
};

static geom_point3f points[POINTS], queries[QUERIES], vertices[2 * FACES];
static int64_t corners[3 * FACES];

static void make_scene(void)
{
    for (size_t i = 0; i < 2 * FACES; i++) {
        double p[3];
        cube_vertex(CUTS, i, p);
        roughen(1, p);
        vertices[i] = geom_point3d_to_float(geom_point3d_load(p, 1));
    }
    const size_t of_square[] = {0, 1, 3, 0, 3, 2};
    for (size_t at = 0; at < 3 * FACES; at++)
        corners[at] = (int64_t)(at / 6 * 4 + of_square[at % 6]);
    for (size_t face = 0; face < FACES - 500; face += 40) /* holes, as well as the long rim of the last faces */
        corners[3 * face] = corners[3 * face + 1];
    for (size_t at = 0; at < 3 * POINTS; at++) {
        points[at / 3].c[at % 3] = (float)coordinate(FAR_OUTLIER, 32, 1, at / 3, (int)(at % 3));
        queries[at / 3 % QUERIES].c[at % 3] = (float)seeded(2, at / 3, (int)(at % 3));
    }
}

typedef struct {
    int64_t nearest[MOST_ANSWERS], offsets[QUERIES + 1], lists[MOST_ANSWERS], faces[QUERIES], hit_faces[QUERIES];
    float distances[MOST_ANSWERS], signed_distances[QUERIES];
    geom_point3f closest[QUERIES];
    geom_hit3f hits[QUERIES];
} answers;

static answers *search_on(geom_queue *queue)
{
    geom_point3f *own_points = upload(queue, points, sizeof points),
                 *own_queries = upload(queue, queries, sizeof queries);
    answers *found = zeros(queue, sizeof *found);
    geom_cloud3f cloud;
    must(geom_cloud3f_create(queue, POINTS, own_points, &cloud));
    must(
        geom_batch_cloud3f_nearest(queue, QUERIES, &cloud, own_queries, K, INFINITY, found->nearest, found->distances));
    must(geom_batch_cloud3f_count_within(queue, QUERIES, &cloud, own_queries, 0.125f, found->offsets));
    must(geom_batch_cloud3f_within(queue, QUERIES, &cloud, own_queries, 0.125f, found->offsets, found->lists));
    int64_t *spoiled = zeros(queue, sizeof found->lists);
    must(geom_batch_cloud3f_within(queue, 40, &cloud, own_queries, 0.25f, found->offsets, spoiled));
    verdict_on_failure("stale offsets are reported", geom_queue_synchronize(queue), GEOM_ERROR_ARGUMENT,
                       "too little room for list");
    must(geom_cloud3f_destroy(queue, &cloud));

    void *own_vertices = upload(queue, vertices, sizeof vertices),
         *own_corners = upload(queue, corners, sizeof corners);
    geom_mesh3f mesh;
    must(geom_mesh3f_create(queue, FACES - 500, 2 * FACES, own_vertices, own_corners, &mesh));
    must(geom_batch_mesh3f_closest_point(queue, QUERIES, &mesh, own_queries, INFINITY, found->faces, found->closest));
    must(geom_batch_mesh3f_signed_distance(queue, QUERIES, &mesh, own_queries, found->signed_distances));
    must(geom_batch_mesh3f_first_hit(queue, POINTS / 2, &mesh, (const geom_ray3f *)own_points, 0, INFINITY,
                                     found->hit_faces, found->hits));
    must(geom_mesh3f_destroy(queue, &mesh));
    verdict_on_failure("a face index out of range is named",
                       geom_mesh3f_create(queue, FACES, 2 * FACES - 1, own_vertices, own_corners, &mesh),
                       GEOM_ERROR_ARGUMENT, "face 4798 has the index 9599");

    void *const arrays[] = {own_points, own_queries, own_vertices, own_corners, spoiled};
    for (int k = 0; k < 5; k++)
        must(geom_free(queue, arrays[k]));
    return take(queue, found, sizeof *found);
}

int main(void)
{
    geom_queue *gpu = open_gpu_or_skip("tests/gpu/search.c"), *cpu = NULL;
    must(geom_queue_create_cpu(0, &cpu));
    make_scene();
    answers *expected = search_on(cpu), *actual = search_on(gpu);
    verdict("searches have the host's bits",
            expected->offsets[QUERIES] > QUERIES && memcmp((void *)expected, (void *)actual, sizeof *actual) == 0);

    geom_cloud3f cloud;
    verdict_on_failure("points in host memory are refused", geom_cloud3f_create(gpu, POINTS, points, &cloud),
                       GEOM_ERROR_ARGUMENT, "the array of points");
    must(geom_cloud3f_create(NULL, POINTS, points, &cloud));
    void *memory = zeros(gpu, 64);
    verdict_on_failure("so is a cloud of the host's",
                       geom_batch_cloud3f_count_within(gpu, 1, &cloud, memory, 1, (int64_t *)memory + 2),
                       GEOM_ERROR_ARGUMENT, "the set");
    must(geom_cloud3f_destroy(NULL, &cloud));
    must(geom_free(gpu, memory));
    free(expected);
    free(actual);
    must(geom_queue_destroy(cpu));
    must(geom_queue_destroy(gpu));
    return exit_status;
}
