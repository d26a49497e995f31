/* Maps a range onto CUDA grids. */
#include "../queue/tiling.h"
#include "runtime.h"

#include <stdio.h>

enum {
    BLOCK_THREADS = 256
};

/* The same on every CUDA device. */
static const uint64_t most_blocks[3] = {2147483647, 65535, 65535};
static const unsigned most_threads[3] = {1024, 1024, 64};

/* Powers of two that fill dimension 0 first, so that a narrow range wastes few threads. */
static void shape_block(const uint64_t size[3], unsigned block[3])
{
    unsigned room = BLOCK_THREADS;
    for (int d = 0; d < 3; d++)
        for (block[d] = 1; room > 1 && block[d] < size[d] && block[d] < most_threads[d]; room /= 2)
            block[d] *= 2;
}

static geom_status report(cudaError_t error, const geom_detail_kernel *kernel)
{
    if (error == cudaSuccess)
        return GEOM_OK;
    char doing[200];
    snprintf(doing, sizeof doing, "launching kernel '%s'", kernel->name);
    return geom_detail_cuda_status(error, doing);
}

geom_status geom_detail_cuda_launch(geom_queue *queue, const geom_launch *launch)
{
    const geom_cuda_queue *cuda = (geom_cuda_queue *)queue;
    const geom_detail_kernel *kernel = launch->kernel;
    if (kernel->find_on_cuda == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "kernel '%s' can't run on a CUDA queue: compile its file with nvcc -x cu",
                         kernel->name);
    GEOM_ON_DEVICE(cuda->device);
    void *handle = NULL;
    GEOM_TRY(report((cudaError_t)kernel->find_on_cuda(&handle), kernel));

    unsigned block[3];
    shape_block(launch->range.size, block);
    geom_tiling tiling;
    for (int d = 0; d < 3; d++) {
        tiling.size[d] = launch->range.size[d];
        tiling.tile[d] = most_blocks[d] * block[d];
    }
    for (uint64_t i = 0; i < geom_tile_count(&tiling); i++) {
        geom_detail_part part = geom_tile(&tiling, i);
        unsigned grid[3];
        for (int d = 0; d < 3; d++)
            grid[d] = (unsigned)geom_divide_up(part.end[d] - part.begin[d], block[d]);
        void *parameters[] = {(void *)launch->arguments, &part};
        GEOM_TRY(report(cudaLaunchKernel(handle, (dim3){grid[0], grid[1], grid[2]},
                                         (dim3){block[0], block[1], block[2]}, parameters, 0, cuda->stream),
                        kernel));
    }
    return GEOM_OK;
}
