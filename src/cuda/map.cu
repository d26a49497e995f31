/* Elementwise batches on the GPU. Each block stages a tile of every array. */
#include "runtime.h"
#include "staging.h"

#include <geom/batch.h>

enum {
    INPUT_BYTES_PER_THREAD = 48, /* enough loads in flight to fill the memory bus */
    MOST_BLOCKS = 1 << 30,
};

static constexpr __host__ __device__ int tile_length(size_t input_bytes)
{
    const int per_thread = (int)(INPUT_BYTES_PER_THREAD / input_bytes);
    return THREADS * (per_thread < 1 ? 1 : per_thread > 4 ? 4 : per_thread);
}

struct map_kernel {
    void (*function)(geom_batch_job job, size_t start);
    int tile_length;
};

#define GEOM_BODY "cuda/map_table.h"
#include <geom/template/each_type.h>

cudaError_t geom_detail_cuda_map(const geom_batch_job *job, cudaStream_t stream)
{
    static const map_kernel(*const by_type[])[GEOM_BATCH_NORMALS + 1] = {GEOM_BATCH_EACH_TYPE(kernels)};
    const map_kernel kernel = (*by_type[job->type_index])[job->operation];
    const size_t length = (size_t)kernel.tile_length;
    cudaError_t error = cudaSuccess;
    for (size_t start = 0; start < job->n && error == cudaSuccess; start += MOST_BLOCKS * length) {
        const size_t tiles = (job->n - start + length - 1) / length;
        void *parameters[] = {(void *)job, &start};
        error = cudaLaunchKernel((const void *)kernel.function,
                                 tiles < MOST_BLOCKS ? (unsigned)tiles : (unsigned)MOST_BLOCKS, THREADS, parameters, 0,
                                 stream);
    }
    return error;
}
