/* Runs an elementwise batch on the host: whole packs on the threads, and a few elements on either side of them. */
#include "map.h"

#include "../pool.h"

#include <stdalign.h>
#include <string.h>

enum {
    TASK_BYTES = 1 << 19,      /* moving this much takes several times as long as waking a thread */
    CACHED_BYTES = 1 << 22,    /* beyond this, reading ahead gains more than its instructions cost */
    STREAMING_BYTES = 1 << 25, /* an output this large would not stay in the caches anyway */
    FEWEST_PACKS_TO_ALIGN = 32,
};

typedef struct {
    const geom_job *job;
    geom_loop *loop;
    size_t lanes, pack_bytes;
    size_t head; /* elements before the first whole pack */
    size_t packs, packs_per_task;
    geom_traffic traffic;
} map_plan;

static const void *element(geom_batch_input input, size_t index)
{
    return input.data == NULL ? NULL : (const char *)input.data + index * input.element_bytes;
}

static void *result(const geom_job *job, size_t index)
{
    return (char *)job->output + index * job->output_bytes;
}

static bool is_in_place(const geom_job *job)
{
    return job->output == job->inputs[0].data || job->output == job->inputs[1].data;
}

static bool is_aligned(const map_plan *plan, const void *address)
{
    return ((uintptr_t)address & (plan->pack_bytes - 1)) == 0;
}

static void map_packs(const map_plan *plan, size_t first, size_t packs, geom_traffic traffic)
{
    const geom_job *job = plan->job;
    plan->loop((geom_run){packs, job->single, element(job->inputs[0], first), element(job->inputs[1], first),
                          result(job, first), traffic});
}

static void map_task(void *context, size_t task)
{
    const map_plan *plan = context;
    size_t done = task * plan->packs_per_task;
    size_t left = plan->packs - done;
    map_packs(plan, plan->head + done * plan->lanes, left < plan->packs_per_task ? left : plan->packs_per_task,
              plan->traffic);
#ifdef __x86_64__
    /* Streaming stores are not ordered with other stores, such as the one that says the work is done. */
    if (plan->traffic == GEOM_TRAFFIC_STREAMED)
        __builtin_ia32_sfence();
#endif
}

/* Fewer elements than a pack holds go through a pack that is filled up by repeating them. */
static void map_padded(const map_plan *plan, size_t first, size_t count)
{
    const geom_job *job = plan->job;
    alignas(64) char inputs[2][2 * GEOM_MOST_LANES * GEOM_BATCH_LARGEST_INPUT];
    alignas(64) char output[GEOM_MOST_LANES * GEOM_BATCH_LARGEST_RESULT];
    for (int i = 0; i < 2 && job->inputs[i].data != NULL; i++) {
        size_t bytes = job->inputs[i].element_bytes;
        memcpy(inputs[i], element(job->inputs[i], first), count * bytes);
        for (size_t filled = count; filled < plan->lanes; filled *= 2)
            memcpy(inputs[i] + filled * bytes, inputs[i], filled * bytes);
    }
    plan->loop((geom_run){1, job->single, inputs[0], inputs[1], output, GEOM_TRAFFIC_CACHED});
    memcpy(result(job, first), output, count * job->output_bytes);
}

/* The elements at one end. It is quickest to redo some of their neighbours, if the inputs of those survive. */
static void map_part_of_pack(const map_plan *plan, size_t first, size_t count)
{
    const geom_job *job = plan->job;
    if (job->n < plan->lanes || is_in_place(job))
        map_padded(plan, first, count);
    else
        map_packs(plan, first == 0 ? 0 : job->n - plan->lanes, 1, GEOM_TRAFFIC_CACHED);
}

/* How many elements to skip so that no pack of the array straddles a cache line; 0 if no number would do. */
static size_t elements_before_alignment(const map_plan *plan, geom_batch_input array)
{
    for (size_t skip = 0; skip < plan->lanes; skip++)
        if (is_aligned(plan, element(array, skip)))
            return skip;
    return 0;
}

/* A small batch would notice a division, so this shifts by the logarithm of the lanes. */
static void map_on_host(const geom_job *job, int threads)
{
    const int level = geom_detail_simd_level(), shift = level + (job->map->number_bytes == sizeof(float) ? 2 : 1);
    const size_t input_bytes = job->inputs[0].element_bytes + job->inputs[1].element_bytes;
    const size_t bytes = input_bytes + job->output_bytes;
    map_plan plan = {.job = job,
                     .loop = job->map->loops[level],
                     .lanes = (size_t)1 << shift,
                     .pack_bytes = job->map->number_bytes << shift,
                     .traffic = job->n * bytes > CACHED_BYTES ? GEOM_TRAFFIC_READ_AHEAD : GEOM_TRAFFIC_CACHED};
    if (job->n >= FEWEST_PACKS_TO_ALIGN * plan.lanes) {
        const geom_batch_input output = {job->output, job->output_bytes};
        const bool is_large = job->n * job->output_bytes >= STREAMING_BYTES && !is_in_place(job);
        plan.head = elements_before_alignment(&plan, is_large || 2 * job->output_bytes >= input_bytes ? output
                                                                                                      : job->inputs[0]);
        if (is_large && is_aligned(&plan, result(job, plan.head)))
            plan.traffic = GEOM_TRAFFIC_STREAMED;
    }
    plan.packs = (job->n - plan.head) >> shift;
    const size_t tail = plan.head + (plan.packs << shift);

    if (plan.head > 0)
        map_part_of_pack(&plan, 0, plan.head);
    if (job->n * bytes <= TASK_BYTES) {
        map_packs(&plan, plan.head, plan.packs, plan.traffic);
    } else {
        plan.packs_per_task = TASK_BYTES / (bytes << shift);
        geom_detail_pool_run(threads, (plan.packs - 1) / plan.packs_per_task + 1, map_task, &plan);
    }
    if (tail < job->n)
        map_part_of_pack(&plan, tail, job->n - tail);
}

geom_status geom_detail_submit_map(geom_queue *queue, const geom_map *map, size_t n, const void *single,
                                   const void *first, const void *second, void *results)
{
    geom_job job; /* clearing it all would show in the time of a small batch */
    job.name = map->name;
    job.operation = GEOM_BATCH_MAP;
    job.n = n;
    job.output = results;
    job.run_on_host = map_on_host;
    job.map = map;
    job.inputs[0] = (geom_batch_input){first, map->first_bytes};
    job.inputs[1] = (geom_batch_input){second, map->second_bytes};
    job.inputs[2] = job.inputs[3] = (geom_batch_input){NULL, 0};
    job.output_bytes = map->result_bytes;
    if (single != NULL)
        memcpy(job.single, single, map->single_bytes);
    return geom_detail_submit_arrays(queue, &job, map->may_be_output);
}
