/* Runs an elementwise batch on the host: whole packs on the threads, and then the few elements left over. */
#include "../pool.h"
#include "host.h"

#include <stdalign.h>
#include <string.h>

/* A task moves about this many bytes, which takes several times as long as waking a thread. */
enum {
    TASK_BYTES = 1 << 19
};

typedef struct {
    const geom_batch_job *job;
    const geom_simd_loops *loops;
    size_t packs, packs_per_task;
} map_plan;

static const void *element(geom_batch_input input, size_t index)
{
    return input.data == NULL ? NULL : (const char *)input.data + index * input.element_bytes;
}

static void map_task(void *context, size_t task)
{
    const map_plan *plan = context;
    const geom_batch_job *job = plan->job;
    size_t first_pack = task * plan->packs_per_task;
    size_t packs = plan->packs - first_pack < plan->packs_per_task ? plan->packs - first_pack : plan->packs_per_task;
    size_t first = first_pack * plan->loops->lanes;
    plan->loops->map[job->operation](packs, job->single, element(job->inputs[0], first), element(job->inputs[1], first),
                                     (char *)job->output + first * job->output_bytes);
}

/* Fewer elements than a pack holds go through one that is filled up with the last of them. */
static void map_part_of_pack(const map_plan *plan, size_t first, size_t count)
{
    const geom_batch_job *job = plan->job;
    alignas(64) char inputs[2][GEOM_MOST_LANES * GEOM_BATCH_LARGEST_BYTES];
    alignas(64) char output[GEOM_MOST_LANES * GEOM_BATCH_LARGEST_BYTES];
    for (int i = 0; i < 2 && job->inputs[i].data != NULL; i++) {
        size_t bytes = job->inputs[i].element_bytes;
        for (size_t lane = 0; lane < plan->loops->lanes; lane++)
            memcpy(inputs[i] + lane * bytes, element(job->inputs[i], first + (lane < count ? lane : count - 1)), bytes);
    }
    plan->loops->map[job->operation](1, job->single, inputs[0], inputs[1], output);
    memcpy((char *)job->output + first * job->output_bytes, output, count * job->output_bytes);
}

void geom_detail_map_on_host(const geom_batch_job *job, int threads)
{
    const geom_simd_loops *loops = geom_detail_simd_loops(job->type_index);
    size_t pack_bytes =
        loops->lanes * (job->inputs[0].element_bytes + job->inputs[1].element_bytes + job->output_bytes);
    map_plan plan = {job, loops, job->n / loops->lanes, TASK_BYTES / pack_bytes};
    geom_detail_pool_run(threads, (plan.packs + plan.packs_per_task - 1) / plan.packs_per_task, map_task, &plan);
    if (job->n % loops->lanes != 0)
        map_part_of_pack(&plan, plan.packs * loops->lanes, job->n % loops->lanes);
}
