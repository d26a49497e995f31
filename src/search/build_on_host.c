/* Takes a step of a build on the host's threads. */
#include "../pool.h"
#include "build.h"
#include "sort.h"
#include "untyped_steps.h"

#include <geom/search.h>

enum {
    PLACES_AHEAD = 32
};

GEOM_FORCE_INLINE void prefetch_ends(const void *start, size_t bytes)
{
    __builtin_prefetch(start);
    __builtin_prefetch((const char *)start + bytes - 1);
}

#define GEOM_BODY "search/views.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "search/steps.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "search/step_loops.h"
#include <geom/body/each_type.h>

/* About a tenth of a millisecond's worth. */
static size_t items_per_task(geom_build_step step)
{
    return step == GEOM_CUT_NODES                                                             ? 32
           : step == GEOM_HASH_EDGES                                                          ? 256
           : step == GEOM_BOUND_NODES || step == GEOM_PAIR_EDGES || step == GEOM_BUNDLE_EDGES ? 2048
                                                                                              : 16384;
}

static void run_task(void *context, size_t task)
{
    static void (*const by_type[])(const geom_search_work *, size_t, size_t) = {NULL, take_steps2f, take_steps3f,
                                                                                NULL, take_steps2d, take_steps3d};
    const geom_job *job = context;
    const size_t items = items_per_task(job->search.build.step), first = task * items;
    by_type[job->type_index](&job->search, first, job->n - first < items ? job->n : first + items);
}

/* Fresh pages are dear. If the sites are the user's own points, the planes are still free for the sort. */
static void sort_sites(const geom_job *job, int threads)
{
    const geom_build *build = &job->search.build;
    uint64_t *keys = build->scratch;
    uint64_t *spare = build->sites.numbers == build->input ? job->search.set.tree.planes : keys + job->n;
    geom_detail_sort_sites(build->sites, job->n, false, keys, spare, build->order, threads);
}

void geom_detail_build_on_host(const geom_job *job, int threads)
{
    const geom_build *build = &job->search.build;
    if (build->step == GEOM_SORT_SITES)
        sort_sites(job, threads);
    else
        geom_detail_pool_run(threads, (job->n - 1) / items_per_task(build->step) + 1, run_task, (void *)job);
}
