/* Maps a range onto CUDA grids. */
#include "../queue/tiling.h"
#include "runtime.h"

#include <inttypes.h>

enum {
    BLOCK_THREADS = GEOM_DETAIL_ITEM_THREADS,
    DEFAULT_SHARED_BYTES = 48 * 1024, /* a kernel must opt in to more */
    OWN_SHARED_BYTES = 1024,          /* a bound on what the kernel macros add, with alignment */
};

/* The same on every CUDA device. */
static const uint64_t most_blocks[3] = {2147483647, 65535, 65535};
static const unsigned most_threads[3] = {1024, 1024, 64};

/* Powers of two that fill dimension 0 first, so that a narrow range wastes few threads. */
static dim3 block_for_items(const uint64_t size[3])
{
    unsigned block[3];
    unsigned room = BLOCK_THREADS;
    for (int d = 0; d < 3; d++)
        for (block[d] = 1; room > 1 && block[d] < size[d] && block[d] < most_threads[d]; room /= 2)
            block[d] *= 2;
    return (dim3){block[0], block[1], block[2]};
}

static dim3 block_for_group(const uint64_t local_size[3])
{
    if (local_size[2] > most_threads[2])
        return (dim3){(unsigned)geom_detail_volume(local_size), 1, 1};
    return (dim3){(unsigned)local_size[0], (unsigned)local_size[1], (unsigned)local_size[2]};
}

static geom_status launch_status(geom_cuda_queue *queue, int error, const geom_detail_kernel *kernel)
{
    if (geom_is_missing_code((cudaError_t)error))
        return GEOM_FAIL(GEOM_ERROR_DEVICE,
                         "kernel '%s' has no code that loads on '%s' (%s): compile its file with -arch=sm_%d",
                         kernel->name, queue->base.name, cudaGetErrorString((cudaError_t)error), queue->architecture);
    return geom_detail_cuda_status(queue, (cudaError_t)error, "launching kernel '%s'", kernel->name);
}

/* Near or beyond the portable limits, what fits depends on the kernel. */
static geom_status allow_large_group(geom_cuda_queue *queue, const geom_detail_kernel *kernel, uint64_t items,
                                     size_t shared_bytes)
{
    if (items <= BLOCK_THREADS && shared_bytes + OWN_SHARED_BYTES <= DEFAULT_SHARED_BYTES)
        return GEOM_OK;
    const geom_detail_cuda_kernel *code = &kernel->on_cuda;
    geom_detail_needs needs;
    GEOM_TRY(launch_status(queue, code->describe(code->entry, &needs), kernel));
    if (items > (uint64_t)needs.most_threads)
        return GEOM_FAIL(GEOM_ERROR_LIMIT,
                         "kernel '%s': a group of %" PRIu64
                         " items is above the %d that its %d registers allow on '%s'",
                         kernel->name, items, needs.most_threads, needs.registers, queue->base.name);
    const size_t most_bytes = queue->base.device_limits.local_bytes - needs.static_shared_bytes;
    if (shared_bytes > most_bytes)
        return GEOM_FAIL(GEOM_ERROR_LIMIT,
                         "kernel '%s': %zu bytes of local memory are above the %zu that it can have on '%s'",
                         kernel->name, shared_bytes, most_bytes, queue->base.name);
    if (shared_bytes <= needs.most_shared_bytes)
        return GEOM_OK;
    /* Always the most, so that no thread lowers it under another's launch. */
    return launch_status(queue, code->allow_shared_bytes(code->entry, (int)most_bytes), kernel);
}

static geom_status submit(geom_cuda_queue *queue, const geom_launch *launch)
{
    const geom_detail_kernel *kernel = launch->kernel;
    const size_t shared_bytes = launch->whole.local_offset + launch->whole.local_bytes;
    GEOM_TRY(allow_large_group(queue, kernel, geom_detail_volume(launch->whole.local_size), shared_bytes));

    /* The range counts groups, one to a block, or else items, one to a thread. A large one takes several grids. */
    const dim3 block =
        kernel->has_groups ? block_for_group(launch->whole.local_size) : block_for_items(launch->whole.size);
    const dim3 per_block = kernel->has_groups ? (dim3){1, 1, 1} : block;
    const uint64_t tile[3] = {most_blocks[0] * per_block.x, most_blocks[1] * per_block.y, most_blocks[2] * per_block.z};
    const uint64_t grids = geom_tile_count(launch->whole.size, tile);
    for (uint64_t i = 0; i < grids; i++) {
        geom_detail_part part = geom_tile(launch->whole, tile, i);
        const geom_detail_grid grid = {{(unsigned)geom_divide_up(part.end[0] - part.begin[0], per_block.x),
                                        (unsigned)geom_divide_up(part.end[1] - part.begin[1], per_block.y),
                                        (unsigned)geom_divide_up(part.end[2] - part.begin[2], per_block.z)},
                                       {block.x, block.y, block.z},
                                       shared_bytes,
                                       queue->stream};
        void *parameters[] = {(void *)launch->arguments, &part};
        GEOM_TRY(launch_status(queue, kernel->on_cuda.launch(kernel->on_cuda.entry, &grid, parameters), kernel));
        geom_detail_cuda_suspect(queue, kernel->name);
    }
    return GEOM_OK;
}

geom_status geom_detail_cuda_launch(geom_queue *base, geom_launch *launch)
{
    geom_cuda_queue *queue = (geom_cuda_queue *)base;
    if (!launch->kernel->has_device_code)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "kernel '%s' can't run on a CUDA queue: compile its file with nvcc -x cu",
                         launch->kernel->name);
    GEOM_ON_DEVICE_OF(queue);
    const geom_detail_kernel *kernel = launch->kernel;
    pthread_mutex_lock(&queue->ring.lock);
    geom_status status = geom_detail_cuda_number(queue, kernel->name, kernel->is_checked || kernel->has_groups, launch);
    if (status == GEOM_OK)
        status = submit(queue, launch);
    pthread_mutex_unlock(&queue->ring.lock);
    return status;
}
