/* Queries on the GPU: a thread for each, in an order that keeps a warp in the same nodes. */
#include "search.h"

#include <geom/search.h>

enum {
    LEAST_BLOCKS = 3, /* on an SM; with no such wish, ptxas spills to make room for more */
    MOST_OWN_NEIGHBOURS = 32
};

/* `base` plus each of `order`; or if that is NULL, the queries from `base` on. */
struct query_run {
    size_t base, count;
    const int32_t *order;
};

using query_kernel = void (*)(geom_search_work, query_run);

/* Gives false for a thread past the end. */
static __device__ __forceinline__ bool take_query(query_run run, size_t *query)
{
    const size_t j = geom_thread_number();
    if (j < run.count)
        *query = run.base + (run.order != NULL ? (size_t)run.order[j] : j);
    return j < run.count;
}

/* The total before a run goes into its first count. */
static __global__ void carry_total(int64_t *counts)
{
    counts[0] += counts[-1];
}

#define GEOM_BODY "search/views.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "cuda/search_kernels.h"
#include <geom/body/each_type.h>

static cudaError_t answer_run(const geom_job *job, query_run run, void *scratch, cudaStream_t stream)
{
    static query_kernel (*const by_type[])(const geom_search_work *) = {NULL, kernel_for2f, kernel_for3f,
                                                                        NULL, kernel_for2d, kernel_for3d};
    geom_search_work work = job->search;
    cudaError_t error = cudaSuccess;
    if (geom_sorts_queries(job, run.count)) {
        const size_t bytes = geom_scratch_for_queries(job);
        int32_t *order = (int32_t *)((char *)scratch + bytes) - run.count;
        error = geom_detail_cuda_sort_sites(geom_sites_from(work.ask.sites, run.base), run.count, order, scratch, bytes,
                                            stream);
        run.order = order;
    }
    void *parameters[] = {&work, &run};
    return error != cudaSuccess
               ? error
               : cudaLaunchKernel((const void *)by_type[job->type_index](&work), geom_blocks_for(run.count),
                                  GEOM_SEARCH_THREADS, parameters, 0, stream);
}

static cudaError_t add_up_run(const geom_job *job, query_run run, void *scratch, cudaStream_t stream)
{
    int64_t *counts = (int64_t *)job->search.ask.question.results + run.base;
    void *parameters[] = {&counts};
    const cudaError_t error =
        run.base == 0 ? cudaSuccess : cudaLaunchKernel((const void *)carry_total, 1, 1, parameters, 0, stream);
    return error != cudaSuccess
               ? error
               : geom_detail_cuda_add_up(counts, (int)run.count, scratch, geom_scratch_for_queries(job), stream);
}

cudaError_t geom_detail_cuda_ask(const geom_job *job, void *scratch, cudaStream_t stream)
{
    const size_t most = geom_queries_in_run(job);
    const bool counts = geom_is_counting(&job->search.ask.question);
    cudaError_t error = cudaSuccess;
    /* Pairs are answered in the tree's order, so no total can be taken before the last run. */
    for (int pass = 0; pass < 1 + counts; pass++) {
        for (size_t base = 0; base < job->n && error == cudaSuccess; base += most) {
            const query_run run = {base, job->n - base < most ? job->n - base : most, NULL};
            error = pass == 0 ? answer_run(job, run, scratch, stream) : add_up_run(job, run, scratch, stream);
        }
    }
    return error;
}
