/* Reductions on the GPU, in the order of reduction.h: a block for each chunk and a thread for each lane, and then one
 * block for the chunks' shares. */
#include "runtime.h"

#include <geom/point.h>
#include <geom/sym.h>

enum {
    WARP = 32,
    ROWS_IN_FLIGHT = 8
};

/* One pass over the points. `centre` is NULL in the first. */
struct pass {
    geom_chunks chunks;
    const void *points, *centre;
    void *shares, *result;
};

/* The kernels for each kind of fold. */
struct pass_kernels {
    void (*fold[3])(pass), (*finish[3])(pass);
};

#define GEOM_BODY "cuda/reduce_kernels.h"
#include <geom/template/each_type.h>

static cudaError_t run_pass(const pass_kernels *kernels, geom_fold_kind kind, pass work, cudaStream_t stream)
{
    void *parameters[] = {&work};
    cudaError_t error = cudaLaunchKernel((const void *)kernels->fold[kind], (unsigned)work.chunks.count,
                                         GEOM_FOLD_LANES, parameters, 0, stream);
    if (error != cudaSuccess)
        return error;
    return cudaLaunchKernel((const void *)kernels->finish[kind], 1, GEOM_MOST_TERMS * WARP, parameters, 0, stream);
}

cudaError_t geom_detail_cuda_reduce(const geom_batch_job *job, void *memory, cudaStream_t stream)
{
    static const pass_kernels *const by_type[] = {GEOM_BATCH_EACH_TYPE(kernels)};
    const pass_kernels *kernels = by_type[job->type_index];
    pass work = {geom_cut_into_chunks(job->n), job->inputs[0].data, NULL, memory, job->output};
    if (job->operation != GEOM_BATCH_BOUNDS) {
        pass centring = work;
        work.centre = centring.result = (double *)memory + GEOM_MOST_TERMS * GEOM_MOST_CHUNKS;
        cudaError_t error = run_pass(kernels, GEOM_FOLD_OFFSETS, centring, stream);
        if (error != cudaSuccess)
            return error;
    }
    return run_pass(kernels, geom_last_fold(job->operation), work, stream);
}
