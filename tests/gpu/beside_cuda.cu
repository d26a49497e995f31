/* A queue beside the user's own CUDA code: their order, the thread's context, and pinned memory. This is also linked
 * against the shared libraries, where it has a copy of the CUDA runtime to itself. */
#include "verdict.h"

#include <geom/batch.h>

#include <cuda.h>

enum {
    COUNT = 256
};

static __global__ void spread(geom_point1d *points, double step)
{
    points[threadIdx.x].c[0] = step * threadIdx.x;
}

GEOM_KERNEL(double_each, double *, values, item)
{
    values[geom_linear_id(item)] *= 2;
}

static CUcontext current_context()
{
    void *address = NULL;
#if CUDART_VERSION >= 12050
    must_cuda(cudaGetDriverEntryPointByVersion("cuCtxGetCurrent", &address, 12000, cudaEnableDefault));
#else
    must_cuda(cudaGetDriverEntryPoint("cuCtxGetCurrent", &address, cudaEnableDefault));
#endif
    CUcontext context = NULL;
    if (((CUresult(*)(CUcontext *))address)(&context) != CUDA_SUCCESS)
        exit(EXIT_FAILURE);
    return context;
}

static void check_context(const char *what, geom_queue *queue, CUcontext expected)
{
    geom_queue *wrapper = NULL;
    must(geom_queue_wrap_cuda_stream(NULL, &wrapper));
    double value = 3, *stored = (double *)upload(queue, &value, sizeof value);
    must(GEOM_LAUNCH(wrapper, double_each, geom_range1(1), stored, NULL));
    download(queue, &value, stored, sizeof value);
    must(geom_queue_destroy(wrapper));
    verdict(what, value == 6 && current_context() == expected);
}

/* The user's kernel, a batch, a libgeom kernel and the user's copy, with no wait between them. */
static void check_order(const char *what, geom_queue *queue, cudaStream_t stream)
{
    geom_point1d *points = (geom_point1d *)zeros(queue, 2 * COUNT * sizeof *points);
    double *distances = (double *)zeros(queue, COUNT * sizeof *distances), found[COUNT];
    must(geom_queue_synchronize(queue));
    spread<<<1, COUNT, 0, stream>>>(points, -3);
    must(geom_batch_point1d_distance(queue, COUNT, points, points + COUNT, distances));
    must(GEOM_LAUNCH(queue, double_each, geom_range1(COUNT), distances, NULL));
    must_cuda(cudaMemcpyAsync(found, distances, sizeof found, cudaMemcpyDeviceToHost, stream));
    must_cuda(cudaStreamSynchronize(stream));
    bool right = true;
    for (int i = 0; i < COUNT; i++)
        right = right && found[i] == 6 * i;
    verdict(what, right);
    must(geom_free(queue, points));
    must(geom_free(queue, distances));
}

static void check_pinned(geom_queue *queue)
{
    void *pinned = NULL;
    must(geom_malloc_host(queue, 2 * sizeof(double), &pinned));
    cudaPointerAttributes memory;
    must_cuda(cudaPointerGetAttributes(&memory, pinned));
    verdict("geom_malloc_host pins its memory", memory.type == cudaMemoryTypeHost && (uintptr_t)pinned % 64 == 0);

    double *values = (double *)pinned, *stored = (double *)zeros(queue, sizeof *stored);
    values[0] = 5;
    must(geom_copy(queue, stored, values, sizeof *stored));
    must(geom_copy(queue, values + 1, stored, sizeof *stored));
    must(GEOM_LAUNCH(queue, double_each, geom_range1(2), values, NULL));
    must(geom_queue_synchronize(queue));
    verdict("copies and kernels reach it", values[0] == 10 && values[1] == 10);
    must(geom_free(queue, stored));
    must(geom_free(queue, pinned));
    must_cuda(cudaPointerGetAttributes(&memory, pinned));
    verdict("geom_free frees it", memory.type == cudaMemoryTypeUnregistered);
}

int main(int, char **argv)
{
    geom_queue *queue = open_gpu_or_skip(argv[0]), *host = NULL;
    check_context("a thread that had no context has none afterwards", queue, NULL);
    must_cuda(cudaSetDevice(0));
    check_context("a thread that had one keeps it", queue, current_context());

    check_order("a queue is ordered with the default stream", queue, NULL);
    check_order("and with work on the stream that it gives out", queue, geom_queue_cuda_stream(queue));
    must(geom_queue_create_cpu(1, &host));
    verdict("only a CUDA queue has a stream", geom_queue_cuda_stream(queue) != NULL &&
                                                  geom_queue_cuda_stream(host) == NULL &&
                                                  geom_queue_cuda_stream(NULL) == NULL);
    check_pinned(queue);
    must(geom_queue_destroy(host));
    must(geom_queue_destroy(queue));
    return exit_status;
}
