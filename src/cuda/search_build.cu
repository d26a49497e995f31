/* The steps of a build on the GPU: a thread for each item, running the host's own code. */
#include "../search/untyped_steps.h"
#include "search.h"

#include <geom/search.h>

#define GEOM_BODY "search/views.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "search/steps.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "cuda/search_build_kernel.h"
#include <geom/body/each_type.h>

cudaError_t geom_detail_cuda_build(const geom_job *job, cudaStream_t stream)
{
    static void (*const by_type[])(geom_any_set, geom_build, size_t) = {NULL, build_step2f, build_step3f,
                                                                        NULL, build_step2d, build_step3d};
    geom_any_set set = job->search.set;
    geom_build build = job->search.build;
    size_t items = job->n;
    if (build.step == GEOM_SORT_SITES)
        return geom_detail_cuda_sort_sites(build.sites, items, build.order, build.scratch, build.scratch_bytes, stream);
    void *parameters[] = {&set, &build, &items};
    return cudaLaunchKernel((const void *)by_type[job->type_index], geom_blocks_for(items), GEOM_SEARCH_THREADS,
                            parameters, 0, stream);
}
