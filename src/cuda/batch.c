/* Checks that the device can reach a batch's arrays, and submits it. */
#include "runtime.h"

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

static geom_status check_array(geom_cuda_queue *queue, const char *function, const char *what, const void *array,
                               size_t bytes)
{
    if (bytes == 0)
        return GEOM_OK;
    GEOM_TRY(check_byte(queue, function, what, array, 0));
    return check_byte(queue, function, what, array, bytes - 1);
}

/* A graph may be replayed on any stream, beside the queue's own reductions, so it has memory of its own. */
static cudaError_t reduce_in_graph(const geom_batch_job *job, cudaStream_t stream)
{
    void *memory = NULL;
    cudaError_t error = cudaMallocAsync(&memory, GEOM_REDUCTION_BYTES, stream);
    if (error != cudaSuccess)
        return error;
    error = geom_detail_cuda_reduce(job, memory, stream);
    const cudaError_t freed = cudaFreeAsync(memory, stream);
    return error != cudaSuccess ? error : freed;
}

static geom_status reduce(geom_cuda_queue *queue, const geom_batch_job *job)
{
    bool is_captured = false;
    GEOM_TRY(geom_detail_cuda_is_captured(queue, job->name, &is_captured));
    pthread_mutex_lock(&queue->reduction_lock);
    const cudaError_t error = is_captured ? reduce_in_graph(job, queue->stream)
                                          : geom_detail_cuda_reduce(job, queue->reduction_memory, queue->stream);
    pthread_mutex_unlock(&queue->reduction_lock);
    return geom_detail_cuda_status(queue, error, "%s", job->name);
}

static geom_status submit(geom_cuda_queue *queue, const geom_batch_job *job)
{
    GEOM_ON_DEVICE_OF(queue);
    static const char *const inputs[GEOM_BATCH_INPUTS] = {"input array 1", "input array 2", "input array 3"};
    for (int i = 0; i < GEOM_BATCH_INPUTS; i++)
        GEOM_TRY(check_array(queue, job->name, inputs[i], job->inputs[i].data,
                             geom_input_count(job, i) * job->inputs[i].element_bytes));
    GEOM_TRY(check_array(queue, job->name, "the output", job->output, geom_output_count(job) * job->output_bytes));

    if (job->operation < GEOM_BATCH_BOUNDS)
        GEOM_TRY(geom_detail_cuda_status(queue, geom_detail_cuda_map(job, queue->stream), "%s", job->name));
    else
        GEOM_TRY(reduce(queue, job));
    geom_detail_cuda_suspect(queue, job->name);
    return GEOM_OK;
}

geom_status geom_detail_cuda_batch(geom_queue *queue, const geom_batch_job *job)
{
    return submit((geom_cuda_queue *)queue, job);
}

geom_status geom_detail_cuda_field(geom_queue *base, const geom_field_job *job)
{
    geom_cuda_queue *queue = (geom_cuda_queue *)base;
    GEOM_ON_DEVICE_OF(queue);
    const geom_array_span arrays[] = {job->read[0], job->read[1], job->written};
    for (int i = 0; i < 3; i++)
        GEOM_TRY(check_array(queue, job->name, arrays[i].what, arrays[i].start, arrays[i].bytes));
    GEOM_TRY(geom_detail_cuda_status(queue, geom_detail_cuda_run_field(job, queue->stream), "%s", job->name));
    geom_detail_cuda_suspect(queue, job->name);
    return GEOM_OK;
}
