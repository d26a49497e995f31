/* Finds a CUDA device and makes a queue on it. */
#include "runtime.h"

#include <stdio.h>
#include <stdlib.h>

static geom_status count_devices(int *count)
{
    cudaError_t error = cudaGetDeviceCount(count);
    if (error == cudaSuccess)
        return GEOM_OK;
    cudaGetLastError(); /* reported here, so the caller's own next check should not find it */
    int driver = 0;
    cudaDriverGetVersion(&driver);
    if (driver == 0 || error == cudaErrorStubLibrary)
        return GEOM_FAIL(GEOM_ERROR_NO_DEVICE, "no CUDA driver is installed");
    if (error == cudaErrorNoDevice)
        return GEOM_FAIL(GEOM_ERROR_NO_DEVICE, "there is no CUDA device");
    return GEOM_FAIL(GEOM_ERROR_NO_DEVICE, "the CUDA driver can't be used: %s", cudaGetErrorString(error));
}

/* The Makefile defines GEOM_CUDA_ARCH. */
static geom_status check_code(const geom_cuda_queue *queue, const char *card)
{
    const cudaError_t error = geom_detail_cuda_load_code();
    if (!geom_is_missing_code(error))
        return geom_detail_cuda_status(NULL, error, "loading libgeom's kernels on '%s'", card);
    cudaGetLastError();
    return GEOM_FAIL(GEOM_ERROR_NO_DEVICE,
                     "CUDA device %d, %s, is sm_%d, and can't load libgeom's code, which was built for %s (%s): build "
                     "libgeom again with CUDA_ARCH=sm_%d, by an nvcc that supports it",
                     queue->context.device, card, queue->architecture, GEOM_CUDA_ARCH, cudaGetErrorString(error),
                     queue->architecture);
}

/* Gives the queue a stream of its own, unless it has one. */
static geom_status set_up(geom_cuda_queue *queue)
{
    const int device = queue->context.device;
    GEOM_ON_DEVICE_OF(queue);
    if (queue->stream != NULL)
        GEOM_TRY(geom_detail_cuda_need_no_capture(&queue->base, "geom_queue_wrap_cuda_stream"));
    struct cudaDeviceProp properties;
    GEOM_TRY(
        geom_detail_cuda_status(NULL, cudaGetDeviceProperties(&properties, device), "reading CUDA device %d", device));
    queue->architecture = 10 * properties.major + properties.minor;
    queue->has_concurrent_managed_access = properties.concurrentManagedAccess != 0;
    GEOM_TRY(check_code(queue, properties.name));

    void *reports = NULL;
    cudaError_t error = cudaHostAlloc(&reports, GEOM_CUDA_REPORTS * sizeof(geom_detail_report), cudaHostAllocMapped);
    if (error == cudaSuccess) {
        const geom_limits limits = {(uint64_t)properties.maxThreadsPerBlock, properties.sharedMemPerBlockOptin};
        geom_detail_start_queue(&queue->base, &geom_detail_cuda_back_end, reports, GEOM_GRAPH_REPORT, limits);
        queue->base.reports[GEOM_GRAPH_REPORT] = queue->base.reports[0];
        snprintf(queue->base.name, sizeof queue->base.name, "cuda %d, %s", device, properties.name);
        error = cudaMalloc(&queue->small_scratch, GEOM_REDUCTION_BYTES);
    }
    if (error == cudaSuccess && queue->stream == NULL) {
        error = cudaStreamCreateWithFlags(&queue->stream, cudaStreamDefault);
        queue->owns_stream = error == cudaSuccess;
    }
    return geom_detail_cuda_status(NULL, error, "creating a queue on CUDA device %d", device);
}

static geom_status create(geom_cuda_context context, cudaStream_t stream, geom_queue **queue)
{
    geom_cuda_queue *created = malloc(sizeof *created);
    if (created == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate a queue");
    *created = (geom_cuda_queue){.base.name = "a new queue", .context = context, .stream = stream};
    pthread_mutex_init(&created->ring.lock, NULL);
    pthread_mutex_init(&created->scratch_lock, NULL);
    pthread_mutex_init(&created->suspects_lock, NULL);
    const geom_status status = set_up(created);
    if (status == GEOM_OK)
        *queue = &created->base;
    else
        geom_detail_cuda_back_end.destroy(&created->base);
    return status;
}

geom_status geom_queue_create_cuda(int device, geom_queue **queue)
{
    GEOM_NEED(queue);
    *queue = NULL;
    int count = 0;
    GEOM_TRY(count_devices(&count));
    if (device < 0 || device >= count)
        return GEOM_FAIL(GEOM_ERROR_NO_DEVICE, "there is no CUDA device %d: this machine has %d", device, count);
    geom_cuda_context context;
    GEOM_TRY(geom_detail_cuda_context_of_device(device, &context));
    return create(context, NULL, queue);
}

geom_status geom_queue_wrap_cuda_stream(struct CUstream_st *stream, geom_queue **queue)
{
    GEOM_NEED(queue);
    *queue = NULL;
    if (stream == cudaStreamPerThread)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "cudaStreamPerThread can't be a queue: it is another stream in each thread");
    int count = 0;
    GEOM_TRY(count_devices(&count));
    /* NULL would mean another stream in a file that is compiled with a default stream for each thread. */
    if (stream == NULL)
        stream = cudaStreamLegacy;
    geom_cuda_context context;
    GEOM_TRY(geom_detail_cuda_context_of_stream(stream, &context));
    return create(context, stream, queue);
}

struct CUstream_st *geom_queue_cuda_stream(const geom_queue *queue)
{
    const bool is_cuda = queue != NULL && queue->back_end == &geom_detail_cuda_back_end;
    return is_cuda ? ((const geom_cuda_queue *)queue)->stream : NULL;
}
