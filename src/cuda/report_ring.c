/* Finds a free report for the launches after an event, and brings the failures of replayed graphs into the ring. */
#include "runtime.h"

static cudaError_t change_halves(geom_cuda_queue *queue, cudaEvent_t *left, cudaEvent_t entered)
{
    cudaEvent_t fence = *left;
    cudaError_t error = fence == NULL ? cudaEventCreate(&fence) : cudaSuccess;
    if (error != cudaSuccess)
        return error;
    *left = fence;
    error = cudaEventRecord(fence, queue->stream);
    if (error == cudaSuccess && entered != NULL)
        error = cudaEventSynchronize(entered);
    geom_detail_keep_failures(&queue->base);
    return error;
}

geom_status geom_detail_cuda_turn_ring(geom_cuda_queue *queue)
{
    geom_report_ring *ring = &queue->ring;
    if (!ring->is_used)
        return GEOM_OK;
    const int next = (ring->current + 1) % (2 * GEOM_HALF_RING), half = next / GEOM_HALF_RING;
    if (next % GEOM_HALF_RING == 0)
        GEOM_TRY(geom_detail_cuda_status(queue, change_halves(queue, &ring->fences[1 - half], ring->fences[half]),
                                         "recording an event"));
    ring->current = next;
    ring->is_used = false;
    return GEOM_OK;
}

geom_status geom_detail_cuda_gather_replays(geom_cuda_queue *queue)
{
    if (!queue->ring.has_replays)
        return GEOM_OK;
    geom_launch launch = {0};
    geom_number_launch(&queue->base, &launch, queue->ring.current);
    queue->ring.is_used = true;
    const geom_report_move move = {&queue->base.reports[GEOM_GRAPH_REPORT], launch.whole.report, launch.whole.serial};
    return geom_detail_cuda_status(queue, geom_detail_cuda_move_report(move, queue->stream),
                                   "looking for a replay's failure");
}

geom_status geom_detail_cuda_number(geom_cuda_queue *queue, const char *name, bool may_report, geom_launch *launch)
{
    bool is_captured = false;
    GEOM_TRY(geom_detail_cuda_is_captured(queue, name, &is_captured));
    /* So that an earlier replay's failure is the one that a wait gives. */
    if (may_report && !is_captured)
        GEOM_TRY(geom_detail_cuda_gather_replays(queue));
    geom_number_launch(&queue->base, launch, is_captured ? GEOM_GRAPH_REPORT : queue->ring.current);
    queue->ring.has_replays |= may_report && is_captured;
    queue->ring.is_used |= !is_captured;
    return GEOM_OK;
}
