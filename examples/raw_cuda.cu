/* The math in an ordinary CUDA kernel, with no queue and no library to link:
 *     nvcc -Iinclude examples/raw_cuda.cu */
#include <float.h>
#include <geom/point.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    POINT_COUNT = 100000,
    BLOCK_THREADS = 256,
    EXIT_NO_DEVICE = 77 /* what test runners take for "skipped" */
};

__global__ void measure(const geom_point3d *points, geom_point3d centre, double *distances, size_t count)
{
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < count)
        distances[i] = geom_point3d_distance(points[i], centre);
}

static void require(cudaError_t error)
{
    if (error != cudaSuccess) {
        fprintf(stderr, "raw_cuda: %s\n", cudaGetErrorString(error));
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    int devices = 0;
    if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) {
        fprintf(stderr, "raw_cuda: there is no usable CUDA device or driver\n");
        return EXIT_NO_DEVICE;
    }

    geom_point3d *points;
    double *distances;
    require(cudaMallocManaged(&points, POINT_COUNT * sizeof *points));
    require(cudaMallocManaged(&distances, POINT_COUNT * sizeof *distances));

    /* The step is 7 long, so point i is 7 i from the centre. */
    geom_point3d centre = geom_point3d_make(1, -2, 5);
    geom_vector3d step = geom_vector3d_make(2, 3, 6);
    for (int i = 0; i < POINT_COUNT; i++)
        points[i] = geom_point3d_add(centre, geom_vector3d_scale(step, i));

    const unsigned blocks = (POINT_COUNT + BLOCK_THREADS - 1) / BLOCK_THREADS;
    measure<<<blocks, BLOCK_THREADS>>>(points, centre, distances, POINT_COUNT);
    require(cudaGetLastError());
    require(cudaDeviceSynchronize());

    int correct = 0;
    for (int i = 0; i < POINT_COUNT; i++)
        correct += fabs(distances[i] - 7.0 * i) <= 3 * DBL_EPSILON * 7.0 * i;
    printf("%d of %d distances are correct\n", correct, POINT_COUNT);

    require(cudaFree(points));
    require(cudaFree(distances));
    return correct == POINT_COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
