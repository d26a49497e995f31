/* The CUDA back end's memory, waits and events. */
#include "runtime.h"

#include <stdlib.h>

typedef struct {
    geom_event base;
    cudaEvent_t handle;
    uint64_t stamp;
} cuda_event;

static geom_cuda_queue *cuda(geom_queue *queue)
{
    return (geom_cuda_queue *)queue;
}

static cudaEvent_t handle_of(geom_event *event)
{
    return ((cuda_event *)event)->handle;
}

static cudaError_t allocate_kind(const geom_cuda_queue *queue, size_t bytes, geom_memory_kind kind, void **pointer)
{
    if (kind == GEOM_DEVICE_MEMORY)
        return cudaMalloc(pointer, bytes);
    /* Without concurrent access, the host faults on any managed memory while any kernel runs. */
    if (kind == GEOM_SHARED_MEMORY && queue->has_concurrent_managed_access)
        return cudaMallocManaged(pointer, bytes, cudaMemAttachGlobal);
    return cudaHostAlloc(pointer, bytes, cudaHostAllocMapped | cudaHostAllocPortable);
}

static geom_status allocate(geom_queue *queue, size_t bytes, geom_memory_kind kind, void **pointer)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    cudaError_t error = allocate_kind(cuda(queue), bytes, kind, pointer);
    if (error != cudaSuccess)
        *pointer = NULL;
    return geom_detail_cuda_status(cuda(queue), error, "can't allocate %zu bytes on '%s'", bytes, queue->name);
}

static geom_status prepare_wait(geom_queue *queue)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    pthread_mutex_lock(&cuda(queue)->ring.lock);
    const geom_status status = geom_detail_cuda_gather_replays(cuda(queue));
    pthread_mutex_unlock(&cuda(queue)->ring.lock);
    return status;
}

static geom_status synchronize(geom_queue *queue)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    const uint64_t stamp = geom_detail_cuda_stamp(cuda(queue));
    GEOM_TRY(geom_detail_cuda_status(cuda(queue), cudaStreamSynchronize(cuda(queue)->stream), "waiting for the queue"));
    geom_detail_cuda_clear(cuda(queue), stamp);
    return GEOM_OK;
}

static geom_status release(geom_queue *queue, void *pointer)
{
    GEOM_TRY(synchronize(queue));
    GEOM_ON_DEVICE_OF(cuda(queue));
    struct cudaPointerAttributes memory;
    cudaError_t error = cudaPointerGetAttributes(&memory, pointer);
    if (error == cudaSuccess)
        error = memory.type == cudaMemoryTypeHost ? cudaFreeHost(pointer) : cudaFree(pointer);
    return geom_detail_cuda_status(cuda(queue), error, "geom_free of %p", pointer);
}

/* CUDA has done with plain host memory when a copy returns, so programs reuse it; a graph would come back to it. */
static geom_status check_captured_end(geom_cuda_queue *queue, const void *end)
{
    struct cudaPointerAttributes memory;
    GEOM_TRY(geom_detail_cuda_status(queue, cudaPointerGetAttributes(&memory, end), "geom_copy"));
    if (memory.type == cudaMemoryTypeUnregistered)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "geom_copy can't be captured into a CUDA graph with the plain host memory at %p: use "
                         "geom_malloc_host",
                         end);
    return GEOM_OK;
}

static geom_status copy(geom_queue *queue, void *to, const void *from, size_t bytes)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    bool is_captured = false;
    GEOM_TRY(geom_detail_cuda_is_captured(cuda(queue), "geom_copy", &is_captured));
    if (is_captured) {
        GEOM_TRY(check_captured_end(cuda(queue), to));
        GEOM_TRY(check_captured_end(cuda(queue), from));
    }
    cudaError_t error = cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, cuda(queue)->stream);
    return geom_detail_cuda_status(cuda(queue), error, "geom_copy of %zu bytes", bytes);
}

static geom_status fill(geom_queue *queue, void *to, unsigned char value, size_t bytes)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    cudaError_t error = cudaMemsetAsync(to, value, bytes, cuda(queue)->stream);
    return geom_detail_cuda_status(cuda(queue), error, "geom_fill of %zu bytes", bytes);
}

static void CUDART_CB wait_for_host_event(void *argument)
{
    geom_event *event = argument;
    event->queue->back_end->wait(event);
    geom_event_destroy(event);
}

static geom_status hold_until(geom_queue *queue, geom_event *event)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    cudaError_t error = cudaSuccess;
    if (event->queue->back_end == queue->back_end) {
        error = cudaStreamWaitEvent(cuda(queue)->stream, handle_of(event), 0);
    } else if (geom_detail_cpu_awaits_device()) {
        /* A stream's host function must not depend on CUDA work, and this event may. */
        return event->queue->back_end->wait(event);
    } else {
        error = cudaLaunchHostFunc(cuda(queue)->stream, wait_for_host_event, geom_retain_event(event));
        if (error != cudaSuccess)
            geom_event_destroy(event);
    }
    return geom_detail_cuda_status(cuda(queue), error, "geom_queue_wait_event");
}

/* A context that can't be entered is gone, with all that it held. */
static void release_on_device(geom_cuda_queue *queue)
{
    GEOM_VISIT(visit, &queue->context);
    if (visit.error != cudaSuccess)
        return;
    if (queue->owns_stream)
        cudaStreamDestroy(queue->stream);
    for (int half = 0; half < 2; half++)
        if (queue->ring.fences[half] != NULL)
            cudaEventDestroy(queue->ring.fences[half]);
    /* Even freeing NULL would spoil a capture. */
    if (queue->small_scratch != NULL)
        cudaFree(queue->small_scratch);
    if (queue->large_scratch != NULL)
        cudaFree(queue->large_scratch);
    if (queue->base.reports != NULL)
        cudaFreeHost(queue->base.reports);
}

static void destroy(geom_queue *queue)
{
    release_on_device(cuda(queue));
    pthread_mutex_destroy(&cuda(queue)->ring.lock);
    pthread_mutex_destroy(&cuda(queue)->scratch_lock);
    pthread_mutex_destroy(&cuda(queue)->suspects_lock);
    free(queue);
}

static geom_status create_event(geom_queue *queue, geom_event **event)
{
    GEOM_ON_DEVICE_OF(cuda(queue));
    cuda_event *created = calloc(1, sizeof *created);
    if (created == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate an event");
    geom_status status = geom_detail_cuda_status(cuda(queue), cudaEventCreate(&created->handle), "creating an event");
    if (status == GEOM_OK)
        *event = &created->base;
    else
        free(created);
    return status;
}

static geom_status record(geom_event *event)
{
    geom_cuda_queue *queue = cuda(event->queue);
    GEOM_ON_DEVICE_OF(queue);
    pthread_mutex_lock(&queue->ring.lock);
    ((cuda_event *)event)->stamp = geom_detail_cuda_stamp(queue);
    geom_status status =
        geom_detail_cuda_status(queue, cudaEventRecord(handle_of(event), queue->stream), "recording an event");
    if (status == GEOM_OK)
        status = geom_detail_cuda_turn_ring(queue);
    pthread_mutex_unlock(&queue->ring.lock);
    return status;
}

static geom_status wait_for(geom_event *event)
{
    geom_cuda_queue *queue = cuda(event->queue);
    GEOM_ON_DEVICE_OF(queue);
    GEOM_TRY(geom_detail_cuda_status(queue, cudaEventSynchronize(handle_of(event)), "geom_event_wait"));
    geom_detail_cuda_clear(queue, ((cuda_event *)event)->stamp);
    return GEOM_OK;
}

static geom_status query(geom_event *event, bool *done)
{
    GEOM_ON_DEVICE_OF(cuda(event->queue));
    cudaError_t error = cudaEventQuery(handle_of(event));
    *done = error == cudaSuccess;
    return error == cudaErrorNotReady ? GEOM_OK
                                      : geom_detail_cuda_status(cuda(event->queue), error, "geom_event_query");
}

static geom_status elapsed(geom_event *start, geom_event *end, double *seconds)
{
    if (cuda(start->queue)->context.device != cuda(end->queue)->context.device)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "geom_event_elapsed: '%s' and '%s' have different clocks",
                         start->queue->name, end->queue->name);
    GEOM_ON_DEVICE_OF(cuda(start->queue));
    float milliseconds = 0;
    GEOM_TRY(geom_detail_cuda_status(NULL, cudaEventElapsedTime(&milliseconds, handle_of(start), handle_of(end)),
                                     "geom_event_elapsed"));
    *seconds = (double)milliseconds / 1000;
    return GEOM_OK;
}

static void destroy_event(geom_event *event)
{
    GEOM_VISIT(visit, &cuda(event->queue)->context);
    if (visit.error == cudaSuccess)
        cudaEventDestroy(handle_of(event));
    free(event);
}

const geom_back_end geom_detail_cuda_back_end = {
    .need_no_capture = geom_detail_cuda_need_no_capture,
    .prepare_wait = prepare_wait,
    .allocate = allocate,
    .free = release,
    .copy = copy,
    .fill = fill,
    .launch = geom_detail_cuda_launch,
    .run = geom_detail_cuda_run,
    .create_texture = geom_detail_cuda_create_texture,
    .destroy_texture = geom_detail_cuda_destroy_texture,
    .hold_until = hold_until,
    .synchronize = synchronize,
    .destroy = destroy,
    .create_event = create_event,
    .record = record,
    .wait = wait_for,
    .query = query,
    .elapsed = elapsed,
    .destroy_event = destroy_event,
};
