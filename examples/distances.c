/* One kernel for both sides: nvcc builds it for the GPU, and a C compiler for the host's threads. */
#include <float.h>
#include <geom/kernel.h>
#include <geom/point.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    POINT_COUNT = 100000
};

typedef struct {
    const geom_point3d *points;
    geom_point3d centre;
    double *distances;
} measure_arguments;

GEOM_KERNEL(measure, measure_arguments, arguments, item)
{
    size_t i = geom_linear_id(item);
    arguments.distances[i] = geom_point3d_distance(arguments.points[i], arguments.centre);
}

static void require(geom_status status)
{
    if (status != GEOM_OK) {
        fprintf(stderr, "distances: %s: %s\n", geom_status_message(status), geom_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    static geom_point3d points[POINT_COUNT];
    static double distances[POINT_COUNT];

    /* The step is 7 long, so point i is 7 i from the centre. */
    geom_point3d centre = geom_point3d_make(1, -2, 5);
    geom_vector3d step = geom_vector3d_make(2, 3, 6);
    for (int i = 0; i < POINT_COUNT; i++)
        points[i] = geom_point3d_add(centre, geom_vector3d_scale(step, i));

    geom_queue *queue;
    void *device_points;
    void *device_distances;
    require(geom_queue_create_best(&queue));
    printf("device: %s\n", geom_queue_name(queue));
    require(geom_malloc(queue, sizeof points, &device_points));
    require(geom_malloc(queue, sizeof distances, &device_distances));

    measure_arguments arguments = {(const geom_point3d *)device_points, centre, (double *)device_distances};
    require(geom_copy(queue, device_points, points, sizeof points));
    require(GEOM_LAUNCH(queue, measure, geom_range1(POINT_COUNT), arguments, NULL));
    require(geom_copy(queue, distances, device_distances, sizeof distances));
    require(geom_queue_synchronize(queue));

    require(geom_free(queue, device_points));
    require(geom_free(queue, device_distances));
    require(geom_queue_destroy(queue));

    int correct = 0;
    for (int i = 0; i < POINT_COUNT; i++)
        correct += fabs(distances[i] - 7.0 * i) <= 3 * DBL_EPSILON * 7.0 * i;
    printf("%d of %d distances are correct\n", correct, POINT_COUNT);
    return correct == POINT_COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
