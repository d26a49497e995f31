/** @file
 * Queues and their memory. A queue is an in-order, asynchronous stream of work on one device.
 */
#ifndef GEOM_QUEUE_H
#define GEOM_QUEUE_H

#include "status.h"

GEOM_DETAIL_BEGIN_QUIET

GEOM_DETAIL_BEGIN_C

/** An in-order stream of work on one device. Several threads may use one at once. */
typedef struct geom_queue geom_queue;

/** A moment in a queue: the end of all the work that was submitted before it. It may outlive the queue. */
typedef struct geom_event geom_event;

/** How large a group may be. */
typedef struct geom_limits {
    uint64_t group_items; /**< Items in a group. */
    size_t local_bytes;   /**< Local memory of a group, fixed and sized at launch together. */
} geom_limits;

struct CUstream_st;

/** Creates a queue that runs on at most @p threads of the process's thread pool; 0 means all of them. */
geom_status geom_queue_create_cpu(int threads, geom_queue **queue);

/** Creates a queue on CUDA device number @p device, whose work is ordered with the legacy default stream's. Gives
 * #GEOM_ERROR_NO_DEVICE if there is no such device, or the library has no code for it. In `libgeom_cuda`. */
geom_status geom_queue_create_cuda(int device, geom_queue **queue);

/** Creates a queue that submits to @p stream, a `cudaStream_t`. The stream remains the caller's, and must outlive the
 * queue. In `libgeom_cuda`. */
geom_status geom_queue_wrap_cuda_stream(struct CUstream_st *stream, geom_queue **queue);

/** The `cudaStream_t` that @p queue submits to, valid until the queue is destroyed; NULL unless it is a CUDA queue. A
 * wrapped default stream is given as `cudaStreamLegacy`. In `libgeom_cuda`. */
struct CUstream_st *geom_queue_cuda_stream(const geom_queue *queue);

geom_status geom_detail_queue_create_best(geom_status (*create_cuda)(int, geom_queue **), geom_queue **queue);

/** Creates a queue on the first GPU if there is one and the library has code for it, and otherwise on the CPU. CUDA is
 * tried only in a file compiled by nvcc or with `-DGEOM_WITH_CUDA`. The environment variable `GEOM_DEVICE`, `cpu` or
 * `cuda`, overrides the choice. */
GEOM_INLINE geom_status geom_queue_create_best(geom_queue **queue)
{
#if defined(__CUDACC__) || defined(GEOM_WITH_CUDA)
    return geom_detail_queue_create_best(geom_queue_create_cuda, queue);
#else
    return geom_detail_queue_create_best(NULL, queue);
#endif
}

/** The device behind @p queue, in words that begin with `cpu` or `cuda`. Valid until the queue is destroyed. */
const char *geom_queue_name(const geom_queue *queue);

/** The most that the queue's device allows. On a GPU, a kernel with many registers allows fewer items. */
geom_status geom_queue_device_limits(const geom_queue *queue, geom_limits *limits);

/** Sets the limits that launches on @p queue are held to, up to the device's. A queue starts with 256 items and
 * 48 KiB, which every GPU allows for every kernel. */
geom_status geom_queue_set_limits(geom_queue *queue, geom_limits limits);

/** Waits for all the work submitted so far, and reports the first failure in it. */
geom_status geom_queue_synchronize(geom_queue *queue);

/** Synchronizes @p queue, and destroys it whatever the status, unless its stream is being captured into a CUDA graph.
 * NULL is allowed. Free the queue's memory first. */
geom_status geom_queue_destroy(geom_queue *queue);

/** Allocates memory for the queue's device, aligned to 64 bytes. @p pointer receives NULL on failure or for 0 bytes.
 * This may wait for pending frees. */
geom_status geom_malloc(geom_queue *queue, size_t bytes, void **pointer);

/** As geom_malloc(), for memory that the host can also use while no work on it is pending. */
geom_status geom_malloc_shared(geom_queue *queue, size_t bytes, void **pointer);

/** As geom_malloc(), for host memory that is pinned, so that a copy to or from it overlaps with other work. Kernels and
 * batches can use it too, across the bus. */
geom_status geom_malloc_host(geom_queue *queue, size_t bytes, void **pointer);

/** Frees memory from any of those three once the work submitted so far is done. A CUDA queue waits for that. NULL is
 * allowed. */
geom_status geom_free(geom_queue *queue, void *pointer);

/** Submits a copy between any two of host memory and the queue's memory. The two must not overlap, and must stay valid
 * until the copy is done. */
geom_status geom_copy(geom_queue *queue, void *to, const void *from, size_t bytes);

/** Submits setting @p bytes bytes of the queue's memory to @p value, like `memset`. */
geom_status geom_fill(geom_queue *queue, void *to, unsigned char value, size_t bytes);

/** Marks the end of the work submitted so far with a new event. */
geom_status geom_queue_record(geom_queue *queue, geom_event **event);

/** Holds back the work submitted to @p queue from now on until @p event, of any queue, has happened. A failure before
 * the event stays with the event's own queue. */
geom_status geom_queue_wait_event(geom_queue *queue, geom_event *event);

/** Waits for @p event, and reports the first failure in its queue before it. */
geom_status geom_event_wait(geom_event *event);

/** Says, without waiting, whether @p event has happened. */
geom_status geom_event_query(geom_event *event, bool *done);

/** Waits for two events of one device, and gives the time from @p start to @p end. */
geom_status geom_event_elapsed(geom_event *start, geom_event *end, double *seconds);

/** Destroys @p event, which need not have happened yet. NULL is allowed. */
void geom_event_destroy(geom_event *event);

GEOM_DETAIL_END_C

GEOM_DETAIL_END_QUIET

#endif
