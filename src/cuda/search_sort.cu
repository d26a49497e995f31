/* What searches take from CUB: a sort of sites, and running totals. */
#include "search.h"

/* CUDA 12.0's would draw these warnings. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wshadow"
#include <cub/device/device_merge_sort.cuh>
#include <cub/device/device_scan.cuh>
#pragma GCC diagnostic pop

namespace
{

enum {
    SITES_PER_THREAD = 8, /* when measuring */
    SPAN_BYTES = 256      /* which keeps the keys aligned */
};

/* On each axis, the largest magnitude of a finite site, and the complement of the least. All begin as 0. */
struct site_span {
    unsigned long long most[3][2];
};

/* Only where the keys' codes tie must the sites be read. */
struct sort_work {
    geom_sites sites;
    size_t count;
    int index_bits;
    site_span *span;
    uint64_t *keys;
    int32_t *order;

    __device__ int32_t index_in(uint64_t key) const
    {
        return (int32_t)geom_index_in_key(key, index_bits);
    }
};

/* CUB's unrolled loops would hold a hundred copies of it. */
__device__ __noinline__ bool site_precedes(geom_sites sites, int32_t i, int32_t j)
{
    return geom_site_precedes(sites, i, j);
}

struct by_site {
    sort_work work;
    __device__ bool operator()(uint64_t a, uint64_t b) const
    {
        return (a ^ b) >> work.index_bits != 0 ? a < b : site_precedes(work.sites, work.index_in(a), work.index_in(b));
    }
};

__global__ void measure_sites(const sort_work work)
{
    site_span span = {};
    for (size_t i = geom_thread_number(); i < work.count; i += gridDim.x * (size_t)GEOM_SEARCH_THREADS) {
        const geom_site site = geom_site_at(work.sites, i);
        for (int axis = 0; axis < 3 && site.bits[0] != GEOM_SITE_INFINITY; axis++) {
            const unsigned long long magnitude = site.bits[axis] & ~GEOM_SITE_SIGN;
            span.most[axis][0] = max(span.most[axis][0], magnitude);
            span.most[axis][1] = max(span.most[axis][1], ~magnitude);
        }
    }
#pragma unroll
    for (int k = 0; k < 6; k++) {
        unsigned long long most = span.most[k / 2][k % 2];
        for (int half = 16; half > 0; half /= 2)
            most = max(most, __shfl_down_sync(~0u, most, half));
        if (threadIdx.x % 32 == 0)
            atomicMax(&work.span->most[k / 2][k % 2], most);
    }
}

/* A site that is not finite gets the last code of the positive ones. */
__global__ void encode_sites(const sort_work work)
{
    const size_t i = geom_thread_number();
    if (i >= work.count)
        return;
    const int levels = (64 - work.index_bits) / 3 - 1;
    int top = 0;
    for (const auto &most : work.span->most)
        top = max(top, geom_differing_level(most[0], ~most[1]));
    const geom_site site = geom_site_at(work.sites, i);
    uint64_t code = 0;
#pragma unroll
    for (int axis = 0; axis < 3; axis++) {
        const uint64_t cell = site.bits[0] == GEOM_SITE_INFINITY
                                  ? ((uint64_t)1 << levels) - 1
                                  : geom_cell_of(site.bits[axis], top - levels + 1, levels);
        for (int level = 0; level <= levels; level++)
            code |= (cell >> level & 1) << (3 * level + 2 - axis);
    }
    work.keys[i] = code << work.index_bits | i;
}

__global__ void write_order(const sort_work work)
{
    if (geom_thread_number() < work.count)
        work.order[geom_thread_number()] = work.index_in(work.keys[geom_thread_number()]);
}

cudaError_t launch(void (*kernel)(sort_work), size_t threads, sort_work work, cudaStream_t stream)
{
    void *parameters[] = {&work};
    return cudaLaunchKernel((const void *)kernel, geom_blocks_for(threads), GEOM_SEARCH_THREADS, parameters, 0, stream);
}

} // namespace

cudaError_t geom_detail_cuda_sort_sites(geom_sites sites, size_t count, int32_t *order, void *scratch,
                                        size_t scratch_bytes, cudaStream_t stream)
{
    if (scratch_bytes < geom_sort_bytes(count))
        return cudaErrorInvalidValue;
    const sort_work work = {
        sites, count, geom_index_bits_for(count), (site_span *)scratch, (uint64_t *)((char *)scratch + SPAN_BYTES),
        order};
    size_t spare_bytes = scratch_bytes - SPAN_BYTES - count * sizeof *work.keys;
    cudaError_t error = cudaMemsetAsync(work.span, 0, sizeof *work.span, stream);
    if (error == cudaSuccess)
        error = launch(measure_sites, count / SITES_PER_THREAD + 1, work, stream);
    if (error == cudaSuccess)
        error = launch(encode_sites, count, work, stream);
    if (error == cudaSuccess)
        error = cub::DeviceMergeSort::SortKeys(work.keys + count, spare_bytes, work.keys, (int)count, by_site{work},
                                               stream);
    return error == cudaSuccess ? launch(write_order, count, work, stream) : error;
}

cudaError_t geom_detail_cuda_add_up(int64_t *counts, int count, void *scratch, size_t scratch_bytes,
                                    cudaStream_t stream)
{
    return cub::DeviceScan::InclusiveSum(scratch, scratch_bytes, counts, counts, count, stream);
}
