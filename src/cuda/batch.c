/* Checks that the device can reach a batch's arrays, and submits it. */
#include "search.h"

static geom_status check_byte(geom_cuda_queue *queue, const char *function, const char *what, const void *array,
                              size_t offset)
{
    const char *address = (const char *)array + offset;
    struct cudaPointerAttributes memory;
    GEOM_TRY(geom_detail_cuda_status(queue, cudaPointerGetAttributes(&memory, address), "%s", function));
    /* Some systems can page plain host memory in. Refusing it there too keeps programs portable. */
    bool reachable = memory.type == cudaMemoryTypeManaged ||
                     (memory.type == cudaMemoryTypeDevice && memory.device == queue->context.device) ||
                     (memory.type == cudaMemoryTypeHost && memory.devicePointer == address);
    if (!reachable)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s: byte %zu of %s, at %p, is not in memory that '%s' can reach: use geom_malloc", function,
                         offset, what, array, queue->base.name);
    return GEOM_OK;
}

static geom_status check_array(geom_cuda_queue *queue, const char *function, geom_array_span array)
{
    if (array.bytes == 0)
        return GEOM_OK;
    GEOM_TRY(check_byte(queue, function, array.what, array.start, 0));
    return check_byte(queue, function, array.what, array.start, array.bytes - 1);
}

static cudaError_t launch_kernels(const geom_job *job, void *scratch, cudaStream_t stream)
{
    return geom_is_reduction(job)                ? geom_detail_cuda_reduce(job, scratch, stream)
           : geom_is_on_field(job)               ? geom_detail_cuda_run_field(job, stream)
           : job->operation == GEOM_SEARCH_BUILD ? geom_detail_cuda_build(job, stream)
           : job->operation == GEOM_SEARCH_ASK   ? geom_detail_cuda_ask(job, scratch, stream)
                                                 : geom_detail_cuda_map(job, stream);
}

/* A graph may be replayed on any stream, beside the queue's own batches, so it has scratch of its own. */
static cudaError_t launch_in_graph(const geom_job *job, size_t bytes, cudaStream_t stream)
{
    void *scratch = NULL;
    cudaError_t error = cudaMallocAsync(&scratch, bytes, stream);
    if (error != cudaSuccess)
        return error;
    error = launch_kernels(job, scratch, stream);
    const cudaError_t freed = cudaFreeAsync(scratch, stream);
    return error != cudaSuccess ? error : freed;
}

/* The queue keeps its scratch, since a free waits for the whole device. Memory from CUDA's pool would outlive a reset.
 */
static cudaError_t launch_with_scratch(geom_cuda_queue *queue, const geom_job *job, size_t bytes)
{
    if (bytes <= GEOM_REDUCTION_BYTES)
        return launch_kernels(job, queue->small_scratch, queue->stream);
    if (queue->large_scratch == NULL) {
        void *scratch = NULL;
        const cudaError_t error = cudaMalloc(&scratch, geom_sort_bytes(GEOM_MOST_SORTED_QUERIES));
        if (error != cudaSuccess)
            return error;
        queue->large_scratch = scratch;
    }
    return launch_kernels(job, queue->large_scratch, queue->stream);
}

static geom_status launch(geom_cuda_queue *queue, const geom_job *job)
{
    const size_t bytes = geom_is_reduction(job)              ? (size_t)GEOM_REDUCTION_BYTES
                         : job->operation == GEOM_SEARCH_ASK ? geom_scratch_for_queries(job)
                                                             : 0;
    if (bytes == 0)
        return geom_detail_cuda_status(queue, launch_kernels(job, NULL, queue->stream), "%s", job->name);
    bool is_captured = false;
    GEOM_TRY(geom_detail_cuda_is_captured(queue, job->name, &is_captured));
    if (is_captured)
        return geom_detail_cuda_status(queue, launch_in_graph(job, bytes, queue->stream), "%s", job->name);
    pthread_mutex_lock(&queue->scratch_lock);
    const cudaError_t error = launch_with_scratch(queue, job, bytes);
    pthread_mutex_unlock(&queue->scratch_lock);
    return geom_detail_cuda_status(queue, error, "%s", job->name);
}

static geom_status launch_watched(geom_cuda_queue *queue, const geom_job *job)
{
    geom_launch numbered = {0};
    pthread_mutex_lock(&queue->ring.lock);
    geom_status status = geom_detail_cuda_number(queue, job->name, true, &numbered);
    const geom_job watched = geom_watched_job(job, &numbered);
    if (status == GEOM_OK)
        status = launch(queue, &watched);
    pthread_mutex_unlock(&queue->ring.lock);
    return status;
}

geom_status geom_detail_cuda_run(geom_queue *base, const geom_job *job)
{
    geom_cuda_queue *queue = (geom_cuda_queue *)base;
    GEOM_ON_DEVICE_OF(queue);
    for (int i = 0; i < GEOM_BATCH_INPUTS; i++)
        GEOM_TRY(check_array(queue, job->name, job->read[i]));
    GEOM_TRY(check_array(queue, job->name, job->written));
    GEOM_TRY(geom_may_report(job) ? launch_watched(queue, job) : launch(queue, job));
    geom_detail_cuda_suspect(queue, job->name);
    return GEOM_OK;
}
