/* Reductions on the GPU, in the order of reduction.h: a block for each chunk and a thread for each lane, and then one
 * block for the chunks' shares. */
#include "runtime.h"
#include "staging.h"

#include <geom/moments.h>
#include <geom/svd.h>
#include <geom/triangle.h>

enum {
    TILE_BYTES_PER_LANE = 112, /* two tiles of this keep the memory bus full, and leave room for 7 blocks on an SM */
    MOST_TILE_ROWS = 8,
    FINISH_WARPS = 12 /* more would leave too few registers for the end of a rigid fit */
};

static_assert((int)THREADS == (int)GEOM_FOLD_LANES, "all the lanes stage a tile");

static constexpr __host__ __device__ int tile_rows(size_t item_bytes)
{
    const int rows = (int)(TILE_BYTES_PER_LANE / item_bytes);
    return rows < MOST_TILE_ROWS ? rows : MOST_TILE_ROWS;
}

/* One pass over the points. `frame` is NULL in the first. */
struct pass {
    geom_operation operation;
    geom_chunks chunks;
    geom_fold_arrays arrays;
    const void *frame;
    void *shares, *result;
};

/* The kernels for one kind of fold. */
struct pass_kernels {
    void (*fold)(pass), (*finish)(pass);
};

#include "../generated/spellings.h"

#define GEOM_BODY "cuda/reduce_kernels.h"
#include <geom/body/each_type.h>

static cudaError_t run_pass(const pass_kernels *kernels, geom_fold_kind kind, pass work, cudaStream_t stream)
{
    void *parameters[] = {&work};
    cudaError_t error = cudaLaunchKernel((const void *)kernels[kind].fold, (unsigned)work.chunks.count, GEOM_FOLD_LANES,
                                         parameters, 0, stream);
    if (error != cudaSuccess)
        return error;
    return cudaLaunchKernel((const void *)kernels[kind].finish, 1, FINISH_WARPS * WARP, parameters, 0, stream);
}

cudaError_t geom_detail_cuda_reduce(const geom_job *job, void *memory, cudaStream_t stream)
{
    if (job->operation == GEOM_BATCH_RIGID_FIT_PLANES)
        return geom_detail_cuda_fit_planes(job, memory, stream);
    static const pass_kernels(*const by_type[])[GEOM_FOLD_KINDS] = {GEOM_EACH_TYPE(kernels)};
    void *frame = (double *)memory + GEOM_MOST_TERMS * GEOM_MOST_CHUNKS;
    const geom_fold_arrays arrays = {job->inputs[0].data, job->inputs[1].data, job->inputs[2].data};
    cudaError_t error = cudaSuccess;
    for (int i = 0, last = geom_pass_count(job->operation) - 1; i <= last && error == cudaSuccess; i++) {
        const pass work = {job->operation, geom_cut_into_chunks(job->n),   arrays, i == 0 ? NULL : frame,
                           memory,         i == last ? job->output : frame};
        error = run_pass(*by_type[job->type_index], geom_fold_of_pass(job->operation, i), work, stream);
    }
    return error;
}
