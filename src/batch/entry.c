/* The public batch functions: each describes its call as a job, which is checked and given to a back end. */
#include "../error.h"
#include "../float_mode.h"
#include "../pool.h"
#include "../queue/back_end.h"
#include "../stack.h"
#include "host.h"

#include <geom/batch.h>

#include <string.h>

/* may_be_output[i] says whether input i has the output's type. */
static geom_status check(const geom_batch_job *job, const bool may_be_output[GEOM_BATCH_INPUTS])
{
    size_t outputs = geom_output_count(job);
    if (outputs > 0 && job->output == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the output is NULL, and n is %zu", job->name, job->n);
    GEOM_TRY(geom_check_count(job->name, outputs, job->output_bytes));

    for (int i = 0; i < GEOM_BATCH_INPUTS; i++) {
        const size_t count = geom_input_count(job, i);
        if (count == 0)
            continue;
        const geom_batch_input input = job->inputs[i];
        if (input.data == NULL)
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: input array %d is NULL, and n is %zu", job->name, i + 1, job->n);
        GEOM_TRY(geom_check_count(job->name, count, input.element_bytes));
        bool in_place = may_be_output[i] && input.data == job->output;
        if (!in_place &&
            geom_overlap(input.data, count * input.element_bytes, job->output, outputs * job->output_bytes))
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                             "%s: the output (%zu bytes at %p) overlaps input array %d (%zu bytes at %p); it must be "
                             "apart, or the very same array of the same type",
                             job->name, outputs * job->output_bytes, job->output, i + 1, count * input.element_bytes,
                             input.data);
    }
    return GEOM_OK;
}

typedef struct {
    const geom_batch_job *job;
    int threads;
} host_call;

static void run_on_host(void *argument)
{
    const host_call *call = argument;
    call->job->run_on_host(call->job, call->threads);
}

static geom_status submit(geom_queue *queue, geom_batch_job *job, const bool may_be_output[GEOM_BATCH_INPUTS])
{
    GEOM_TRY(check(job, may_be_output));
    GEOM_TRY(geom_detail_choose_simd());
    if (geom_output_count(job) == 0)
        return GEOM_OK;
    job->run_on_host = geom_is_map(job)                       ? geom_detail_map_on_host
                       : job->operation == GEOM_BATCH_NORMALS ? geom_detail_normals_on_host
                                                              : geom_detail_reduce_on_host;
    if (queue != NULL)
        return queue->back_end->batch(queue, job);

    int threads = 0;
    GEOM_TRY(geom_detail_pool_size(&threads));
    GEOM_IN_DEFAULT_FLOAT_MODE;
    return geom_call_with_stack_room(job->name, run_on_host, &(host_call){job, threads});
}

static const bool none_may_be_output[GEOM_BATCH_INPUTS] = {false};

#define GEOM_BODY "batch/entry_functions.h"
#include <geom/template/each_type.h>
