/* The CUDA back end's queues, memory and events. */
#include "runtime.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    geom_event base;
    cudaEvent_t handle;
} cuda_event;

static geom_cuda_queue *cuda(geom_queue *queue)
{
    return (geom_cuda_queue *)queue;
}

geom_status geom_detail_cuda_status(cudaError_t error, const char *doing)
{
    if (error == cudaSuccess)
        return GEOM_OK;
    cudaGetLastError(); /* reported here, so the caller's own next check should not find it */
    return GEOM_FAIL(error == cudaErrorMemoryAllocation ? GEOM_ERROR_MEMORY : GEOM_ERROR_DEVICE, "%s: %s (%s)", doing,
                     cudaGetErrorString(error), cudaGetErrorName(error));
}

static geom_status allocate(geom_queue *queue, size_t bytes, bool shared, void **pointer)
{
    GEOM_ON_DEVICE(cuda(queue)->device);
    cudaError_t error = shared ? cudaMallocManaged(pointer, bytes, cudaMemAttachGlobal) : cudaMalloc(pointer, bytes);
    if (error == cudaSuccess)
        return GEOM_OK;
    *pointer = NULL;
    char doing[80];
    snprintf(doing, sizeof doing, "can't allocate %zu bytes on CUDA device %d", bytes, cuda(queue)->device);
    return geom_detail_cuda_status(error, doing);
}

static geom_status synchronize(geom_queue *queue)
{
    GEOM_ON_DEVICE(cuda(queue)->device);
    return geom_detail_cuda_status(cudaStreamSynchronize(cuda(queue)->stream), "waiting for the queue");
}

static geom_status release(geom_queue *queue, void *pointer)
{
    GEOM_TRY(synchronize(queue));
    GEOM_ON_DEVICE(cuda(queue)->device);
    return geom_detail_cuda_status(cudaFree(pointer), "geom_free");
}

static geom_status copy(geom_queue *queue, void *to, const void *from, size_t bytes)
{
    GEOM_ON_DEVICE(cuda(queue)->device);
    return geom_detail_cuda_status(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, cuda(queue)->stream),
                                   "geom_copy");
}

static geom_status fill(geom_queue *queue, void *to, unsigned char value, size_t bytes)
{
    GEOM_ON_DEVICE(cuda(queue)->device);
    return geom_detail_cuda_status(cudaMemsetAsync(to, value, bytes, cuda(queue)->stream), "geom_fill");
}

static geom_status batch(geom_queue *queue, const geom_batch_job *job)
{
    (void)job;
    return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "batches run on the host: give a CPU queue or NULL, not '%s'", queue->name);
}

static void destroy(geom_queue *queue)
{
    GEOM_ON_DEVICE(cuda(queue)->device);
    if (cuda(queue)->owns_stream)
        cudaStreamDestroy(cuda(queue)->stream);
    free(queue);
}

static geom_status create_event(geom_queue *queue, geom_event **event)
{
    GEOM_ON_DEVICE(cuda(queue)->device);
    cuda_event *created = calloc(1, sizeof *created);
    if (created == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate an event");
    geom_status status = geom_detail_cuda_status(cudaEventCreate(&created->handle), "creating an event");
    if (status == GEOM_OK)
        *event = &created->base;
    else
        free(created);
    return status;
}

static geom_status record(geom_event *event)
{
    GEOM_ON_DEVICE(cuda(event->queue)->device);
    return geom_detail_cuda_status(cudaEventRecord(((cuda_event *)event)->handle, cuda(event->queue)->stream),
                                   "recording an event");
}

static geom_status wait_for(geom_event *event)
{
    return geom_detail_cuda_status(cudaEventSynchronize(((cuda_event *)event)->handle), "waiting for an event");
}

static void destroy_event(geom_event *event)
{
    cudaEventDestroy(((cuda_event *)event)->handle);
    free(event);
}

static const geom_back_end back_end = {
    .allocate = allocate,
    .free = release,
    .copy = copy,
    .fill = fill,
    .launch = geom_detail_cuda_launch,
    .batch = batch,
    .synchronize = synchronize,
    .destroy = destroy,
    .create_event = create_event,
    .record = record,
    .wait = wait_for,
    .destroy_event = destroy_event,
};

static geom_status count_devices(int *count)
{
    cudaError_t error = cudaGetDeviceCount(count);
    if (error == cudaSuccess)
        return GEOM_OK;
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
    struct cudaDeviceProp properties;
    GEOM_TRY(geom_detail_cuda_status(cudaGetDeviceProperties(&properties, device), "reading the device's properties"));
    geom_cuda_queue *created = malloc(sizeof *created);
    if (created == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate a queue");
    *created = (geom_cuda_queue){.base = {.back_end = &back_end, .references = 1}, .device = device};
    snprintf(created->base.name, sizeof created->base.name, "cuda %d, %s", device, properties.name);

    cudaError_t error = cudaSuccess;
    if (stream != NULL) {
        created->stream = *stream;
    } else {
        error = cudaStreamCreateWithFlags(&created->stream, cudaStreamNonBlocking);
        created->owns_stream = error == cudaSuccess;
    }
    if (error == cudaSuccess)
        *queue = &created->base;
    else
        destroy(&created->base);
    return geom_detail_cuda_status(error, "creating a queue");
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
    int count = 0;
    GEOM_TRY(count_devices(&count));
    int device = 0;
    GEOM_TRY(geom_detail_cuda_status(cudaStreamGetDevice(stream, &device), "finding the stream's device"));
    return create(device, &stream, queue);
}
