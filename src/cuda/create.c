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

/* Makes a queue on *stream, or on a stream of its own if that is NULL. */
static geom_status create(int device, const cudaStream_t *stream, geom_queue **queue)
{
    GEOM_ON_DEVICE(device);
    /* This first use fails if the device is busy or full, and later calls would quietly go to the caller's device. */
    GEOM_TRY(geom_detail_cuda_status(NULL, cudaSetDevice(device), "opening CUDA device %d", device));
    struct cudaDeviceProp properties;
    GEOM_TRY(
        geom_detail_cuda_status(NULL, cudaGetDeviceProperties(&properties, device), "reading CUDA device %d", device));
    geom_cuda_queue *created = calloc(1, sizeof *created);
    if (created == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate a queue");
    created->device = device;
    pthread_mutex_init(&created->reduction_lock, NULL);
    pthread_mutex_init(&created->suspects_lock, NULL);

    void *reports = NULL;
    cudaError_t error = cudaHostAlloc(&reports, GEOM_REPORTS * sizeof(geom_detail_report), cudaHostAllocMapped);
    if (error == cudaSuccess) {
        const geom_limits limits = {(uint64_t)properties.maxThreadsPerBlock, properties.sharedMemPerBlockOptin};
        geom_detail_start_queue(&created->base, &geom_detail_cuda_back_end, reports, limits);
        snprintf(created->base.name, sizeof created->base.name, "cuda %d, %s", device, properties.name);
        error = cudaMalloc(&created->reduction_memory, GEOM_REDUCTION_BYTES);
    }
    if (stream != NULL) {
        created->stream = *stream;
    } else if (error == cudaSuccess) {
        error = cudaStreamCreateWithFlags(&created->stream, cudaStreamNonBlocking);
        created->owns_stream = error == cudaSuccess;
    }
    if (error == cudaSuccess)
        *queue = &created->base;
    else
        geom_detail_cuda_back_end.destroy(&created->base);
    return geom_detail_cuda_status(NULL, error, "creating a queue on CUDA device %d", device);
}

geom_status geom_queue_create_cuda(int device, geom_queue **queue)
{
    GEOM_NEED(queue);
    *queue = NULL;
    int count = 0;
    GEOM_TRY(count_devices(&count));
    if (device < 0 || device >= count)
        return GEOM_FAIL(GEOM_ERROR_NO_DEVICE, "there is no CUDA device %d: this machine has %d", device, count);
    return create(device, NULL, queue);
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
    int device = 0;
    GEOM_TRY(geom_detail_cuda_status(NULL, cudaStreamGetDevice(stream, &device), "finding the stream's device"));
    return create(device, &stream, queue);
}
