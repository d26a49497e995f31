/* What the CUDA files on searches share. */
#ifndef GEOM_SRC_CUDA_SEARCH_H
#define GEOM_SRC_CUDA_SEARCH_H

#include "runtime.h"

enum {
    GEOM_SEARCH_THREADS = 128,
    GEOM_LEAST_SORTED_QUERIES = 4096
};

static inline unsigned geom_blocks_for(size_t items)
{
    return (unsigned)((items - 1) / GEOM_SEARCH_THREADS + 1);
}

#ifdef __CUDACC__
static __device__ __forceinline__ size_t geom_thread_number()
{
    return blockIdx.x * (size_t)GEOM_SEARCH_THREADS + threadIdx.x;
}
#endif

/* How many queries a batch takes at a time. */
static inline size_t geom_queries_in_run(const geom_job *job)
{
    return job->n < GEOM_MOST_SORTED_QUERIES ? job->n : (size_t)GEOM_MOST_SORTED_QUERIES;
}

static inline bool geom_sorts_queries(const geom_job *job, size_t count)
{
    return job->search.ask.sites.numbers != NULL && count >= GEOM_LEAST_SORTED_QUERIES;
}

static inline size_t geom_scratch_for_queries(const geom_job *job)
{
    const bool has_use = geom_is_counting(&job->search.ask.question) || geom_sorts_queries(job, job->n);
    return has_use ? geom_sort_bytes(geom_queries_in_run(job)) : 0;
}

/* These fail if the scratch is too small. The totals need far less than the sort, whose order may lie in the last 4
 * bytes for each site. */
cudaError_t geom_detail_cuda_sort_sites(geom_sites sites, size_t count, int32_t *order, void *scratch,
                                        size_t scratch_bytes, cudaStream_t stream);
cudaError_t geom_detail_cuda_add_up(int64_t *counts, int count, void *scratch, size_t scratch_bytes,
                                    cudaStream_t stream);

#endif
