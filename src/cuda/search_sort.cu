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

struct by_site {
    geom_sites sites;
    /* CUB's unrolled loops would hold a hundred copies of it. */
    __device__ __noinline__ bool operator()(int32_t i, int32_t j) const
    {
        return geom_site_precedes(sites, i, j);
    }
};

__global__ void number_sites(int32_t *order, size_t count)
{
    const size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < count)
        order[i] = (int32_t)i;
}

} // namespace

cudaError_t geom_detail_cuda_sort_sites(geom_sites sites, size_t count, int32_t *order, void *scratch,
                                        size_t scratch_bytes, cudaStream_t stream)
{
    void *parameters[] = {&order, &count};
    const cudaError_t error = cudaLaunchKernel((const void *)number_sites, geom_blocks_for(count), GEOM_SEARCH_THREADS,
                                               parameters, 0, stream);
    if (error != cudaSuccess)
        return error;
    return cub::DeviceMergeSort::SortKeys(scratch, scratch_bytes, order, (int)count, by_site{sites}, stream);
}

cudaError_t geom_detail_cuda_add_up(int64_t *counts, int count, void *scratch, size_t scratch_bytes,
                                    cudaStream_t stream)
{
    return cub::DeviceScan::InclusiveSum(scratch, scratch_bytes, counts, counts, count, stream);
}
