/* What the files of the CUDA back end share. */
#ifndef GEOM_SRC_CUDA_RUNTIME_H
#define GEOM_SRC_CUDA_RUNTIME_H

#include "../point_sets/reduction.h"
#include "../error.h"
#include "../queue/back_end.h"
#include "context.h"
#include "replays.h"

#include <pthread.h>

enum {
    GEOM_MOST_SUSPECTS = 8
};

/* Work that no wait has seen finish. CUDA does not say which kernel faulted, so an error names all of these. */
typedef struct {
    const char *name;
    uint64_t stamp; /* of its latest submission */
} geom_suspect;

/* Device memory for a reduction: each chunk's shares, and then the frame. */
enum {
    GEOM_REDUCTION_BYTES = (GEOM_MOST_TERMS * GEOM_MOST_CHUNKS + GEOM_MOST_FRAME_NUMBERS) * sizeof(double)
};

/* The host can't step in between two kernels, so each stretch of launches takes the next report of a ring. A graph
 * may be replayed at any time, and has a report apart, which the host never reads. */
enum {
    GEOM_HALF_RING = 128,
    GEOM_GRAPH_REPORT = 2 * GEOM_HALF_RING,
    GEOM_CUDA_REPORTS
};

typedef struct {
    pthread_mutex_t lock; /* keeps launches and events in the order of their reports */
    int current;
    bool is_used;          /* whether a launch has the current report */
    bool has_replays;      /* whether a graph holds a kernel that may write a report */
    cudaEvent_t fences[2]; /* each follows the launches of a half; NULL until that is first left */
} geom_report_ring;

typedef struct {
    geom_queue base;
    geom_cuda_context context;
    int architecture; /* 90 for sm_90 */
    bool has_concurrent_managed_access;
    cudaStream_t stream;
    bool owns_stream;
    geom_report_ring ring;

    pthread_mutex_t scratch_lock; /* keeps the kernels of one reduction or search together, as they share this memory */
    void *small_scratch;          /* enough for any reduction */
    void *large_scratch;          /* enough for any search; NULL until one needs it */

    pthread_mutex_t suspects_lock;
    geom_suspect suspects[GEOM_MOST_SUSPECTS];
    uint64_t submitted, cleared, forgotten; /* stamps: the latest, the latest seen to finish, the latest pushed out */
} geom_cuda_queue;

GEOM_DETAIL_BEGIN_C

/* Turns the runtime's answer into a status, and a message that begins with the formatted text. The queue may be NULL.
 */
__attribute__((format(printf, 3, 4))) geom_status geom_detail_cuda_status(geom_cuda_queue *queue, cudaError_t error,
                                                                          const char *format, ...);

/* Call this after submitting the work, so that a stamp read before a wait covers only what that wait does. */
void geom_detail_cuda_suspect(geom_cuda_queue *queue, const char *name);
uint64_t geom_detail_cuda_stamp(geom_cuda_queue *queue);
void geom_detail_cuda_clear(geom_cuda_queue *queue, uint64_t stamp);

/* Whether the queue's work is being captured into a graph. Its context must be current. */
geom_status geom_detail_cuda_is_captured(geom_cuda_queue *queue, const char *function, bool *is_captured);

/* Gives later launches another report than earlier ones. This waits if the device is half a ring behind. The ring must
 * be locked, and the context current. */
geom_status geom_detail_cuda_turn_ring(geom_cuda_queue *queue);

/* Gives the ring what replays have reported by this point of the stream. It too must be locked, and the context
 * current. */
geom_status geom_detail_cuda_gather_replays(geom_cuda_queue *queue);

/* Gives a launch its serial number and its report. The ring must stay locked until the launch is submitted. */
geom_status geom_detail_cuda_number(geom_cuda_queue *queue, const char *name, bool may_report, geom_launch *launch);

geom_status geom_detail_cuda_need_no_capture(geom_queue *base, const char *function);
geom_status geom_detail_cuda_launch(geom_queue *base, geom_launch *launch);
geom_status geom_detail_cuda_run(geom_queue *base, const geom_job *job);
geom_status geom_detail_cuda_create_texture(geom_queue *base, geom_job *copy, bool filtered,
                                            geom_detail_texture *texture);
geom_status geom_detail_cuda_destroy_texture(geom_queue *base, const geom_detail_texture *texture);

/* Fails if the current device can't run the library's kernels. */
cudaError_t geom_detail_cuda_load_code(void);

cudaError_t geom_detail_cuda_move_report(geom_report_move move, cudaStream_t stream);

/* These launch a batch's kernels. */
cudaError_t geom_detail_cuda_map(const geom_job *job, cudaStream_t stream);
cudaError_t geom_detail_cuda_reduce(const geom_job *job, void *memory, cudaStream_t stream);
cudaError_t geom_detail_cuda_fit_planes(const geom_job *job, void *memory, cudaStream_t stream);
cudaError_t geom_detail_cuda_run_field(const geom_job *job, cudaStream_t stream);
cudaError_t geom_detail_cuda_build(const geom_job *job, cudaStream_t stream);
cudaError_t geom_detail_cuda_ask(const geom_job *job, void *scratch, cudaStream_t stream);

extern const geom_back_end geom_detail_cuda_back_end;

GEOM_DETAIL_END_C

/* There is neither machine code for the device, nor PTX that its driver will compile. */
static inline bool geom_is_missing_code(cudaError_t error)
{
    return error == cudaErrorNoKernelImageForDevice || error == cudaErrorInvalidDeviceFunction ||
           error == cudaErrorUnsupportedPtxVersion || error == cudaErrorInvalidPtx ||
           error == cudaErrorJitCompilerNotFound || error == cudaErrorJitCompilationDisabled;
}

/* Makes the queue's context current until the end of the block, or returns from the caller. */
#define GEOM_ON_DEVICE_OF(queue)                                                                                       \
    GEOM_VISIT(visit, &(queue)->context);                                                                              \
    GEOM_TRY(geom_detail_cuda_status(queue, visit.error, "entering the context of '%s'", (queue)->base.name))

#endif
