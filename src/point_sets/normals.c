/* Finds a cloud's normals on the host's threads. */
#include "../error.h"
#include "../generated/spellings.h"
#include "../pool.h"
#include "host.h"

#include <geom/cloud.h>

enum {
    TASK_LISTS = 1024 /* these take several times as long as waking a thread */
};

static void find_normals(void *context, size_t task)
{
    const geom_job *job = context;
    const size_t left = job->n - task * TASK_LISTS;
    GEOM_AT_SIMD_LEVEL(geom_detail_normals_loops)
    [job->type_index](job, task * TASK_LISTS, left < TASK_LISTS ? left : TASK_LISTS);
}

static void normals_on_host(const geom_job *job, int threads)
{
    geom_detail_pool_run(threads, (job->n - 1) / TASK_LISTS + 1, find_normals, (void *)job);
}

#define GEOM_BODY "point_sets/normals_entries.h"
#include <geom/body/each_type.h>
