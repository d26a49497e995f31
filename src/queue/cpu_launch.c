#define _POSIX_C_SOURCE 200809L
#include "cpu_launch.h"

#include "../pool.h"
#include "../stack.h"
#include "shuffle.h"
#include "team.h"
#include "tiling.h"

#include <stdlib.h>
#include <string.h>

enum {
    TASKS_PER_THREAD = 16, /* enough to even out uneven items and late threads */
    RUN = 64,              /* tasks of whole runs of items keep vectors and cache lines whole */
    POISON = 0xff,         /* NaN as a real, and -1 as an integer */
    MOST_STACKS = 8192,    /* of checked groups at once: each takes two of the process's 65,530 mappings */
};

typedef struct {
    const geom_launch *launch;
    uint64_t per_task; /* items, or groups */
    uint64_t tile[3];
} plan;

static _Thread_local int running_kernels;

bool geom_detail_is_in_kernel(void)
{
    return running_kernels > 0;
}

static void report_no_memory(const geom_launch *launch)
{
    geom_detail_file_report(geom_detail_watch_of(launch->whole), GEOM_DETAIL_NO_LOCAL_MEMORY, "", 1, "", 1, 0);
}

/* One at a time and out of order, on stale memory, so that a kernel that counts on neither happening shows it. */
static void run_shuffled(const plan *work, size_t task, void *local_memory, size_t local_bytes)
{
    const geom_launch *launch = work->launch;
    const uint64_t count = geom_detail_volume(launch->whole.size), items = geom_detail_volume(launch->whole.local_size);
    void *stacks = launch->kernel->has_groups ? geom_detail_map_stacks(items) : NULL;
    if (launch->kernel->has_groups && stacks == NULL) {
        report_no_memory(launch);
        return;
    }
    const uint64_t one[3] = {1, 1, 1};
    for (uint64_t turn = task * work->per_task; turn < count && turn < (task + 1) * work->per_task; turn++) {
        memset(local_memory, POISON, local_bytes);
        const geom_detail_part part = geom_tile(launch->whole, one, geom_shuffled(turn, count, 0));
        if (stacks != NULL)
            geom_detail_run_team(launch, part, local_memory, stacks);
        else
            launch->kernel->run_on_cpu(launch->arguments, part, local_memory);
    }
    if (stacks != NULL)
        geom_detail_unmap_stacks(stacks, items);
}

static void run_task(void *context, size_t task)
{
    const plan *work = context;
    const geom_launch *launch = work->launch;
    /* From the heap and of the exact size, so that sanitizers and valgrind see an overrun. */
    const size_t local_bytes = launch->whole.local_offset + launch->whole.local_bytes;
    char none = 0;
    void *local_memory = &none;
    if (local_bytes > 0 && posix_memalign(&local_memory, GEOM_HOST_ALIGNMENT, local_bytes) != 0) {
        report_no_memory(launch);
        return;
    }
    running_kernels++;
    if (launch->kernel->is_checked)
        run_shuffled(work, task, local_memory, local_bytes);
    else
        launch->kernel->run_on_cpu(launch->arguments, geom_tile(launch->whole, work->tile, task), local_memory);
    running_kernels--;
    if (local_bytes > 0)
        free(local_memory);
}

void geom_detail_run_kernel(const geom_launch *launch, int threads)
{
    const uint64_t *size = launch->whole.size;
    const uint64_t count = geom_detail_volume(size);
    const int most_teams = MOST_STACKS / (int)geom_detail_volume(launch->whole.local_size);
    if (launch->kernel->is_checked && threads > most_teams)
        threads = most_teams;
    plan work = {launch, threads == 1 ? count : geom_divide_up(count, (uint64_t)threads * TASKS_PER_THREAD), {0}};
    if (work.per_task > RUN)
        work.per_task = geom_divide_up(work.per_task, RUN) * RUN;

    /* Tiles are contiguous in linear id: a piece of a row, some rows, or some planes. */
    uint64_t left = work.per_task;
    for (int d = 0; d < 3; d++) {
        work.tile[d] = left < size[d] ? left : size[d];
        left /= work.tile[d];
    }
    const uint64_t tasks =
        launch->kernel->is_checked ? geom_divide_up(count, work.per_task) : geom_tile_count(size, work.tile);
    geom_detail_pool_run(threads, tasks, run_task, &work);
}
