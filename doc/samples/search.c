/* The samples of doc/search.md. Each prints what its comments claim. */
#include <geom/search.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void require(geom_status status)
{
    if (status == GEOM_OK)
        return;
    fprintf(stderr, "%s\n", geom_last_error());
    exit(EXIT_FAILURE);
}

int main(void)
{
    geom_point3d points[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 2, 0}}, {{0, 0, 3}}};
    geom_cloud3d cloud;
    require(geom_cloud3d_create(NULL, 4, points, &cloud));

    int64_t nearest[4 * 2]; /* each point itself, and then 1, 0, 0 and 0 */
    double distances[4 * 2];
    require(geom_batch_cloud3d_nearest(NULL, 4, &cloud, points, 2, HUGE_VAL, nearest, distances));

    printf("nearest: %d %d %d %d\n", (int)nearest[1], (int)nearest[3], (int)nearest[5], (int)nearest[7]);

    int64_t offsets[4 + 1]; /* 0, 3, 5, 7 and 8 */
    require(geom_batch_cloud3d_count_within(NULL, 4, &cloud, points, 2, offsets));
    int64_t *lists = malloc((size_t)offsets[4] * sizeof *lists);
    require(geom_batch_cloud3d_within(NULL, 4, &cloud, points, 2, offsets, lists));

    printf("offsets: %d %d %d %d\n", (int)offsets[1], (int)offsets[2], (int)offsets[3], (int)offsets[4]);
    free(lists);
    require(geom_cloud3d_destroy(NULL, &cloud));

    int64_t faces[] = {0, 2, 1, 0, 1, 3, 1, 2, 3, 0, 3, 2};
    geom_mesh3d mesh;
    require(geom_mesh3d_create(NULL, 4, 4, points, faces, &mesh));
    double depth = geom_mesh3d_signed_distance(&mesh, geom_point3d_make(0.125, 0.5, 0.5)); /* -0.125 */

    printf("depth: %g\n", depth);
    require(geom_mesh3d_destroy(NULL, &mesh));
    return EXIT_SUCCESS;
}
