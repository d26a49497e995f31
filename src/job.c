/* Gives a job to its back end, or runs it for a caller that has no queue. */
#include "job.h"

#include "error.h"
#include "float_mode.h"
#include "pool.h"
#include "queue/back_end.h"
#include "simd/level.h"
#include "stack.h"

typedef struct {
    const geom_job *job;
    int threads;
} host_call;

static void run_on_host(void *argument)
{
    const host_call *call = argument;
    call->job->run_on_host(call->job, call->threads);
}

static geom_status run_at_once(const geom_job *job)
{
    int threads = 0;
    GEOM_TRY(geom_detail_pool_size(&threads));
    GEOM_IN_DEFAULT_FLOAT_MODE;
    return geom_call_with_stack_room(job->name, run_on_host, &(host_call){job, threads});
}

static geom_status run_watched(const geom_job *job)
{
    geom_detail_report report = {.wanted = 1};
    const geom_job watched = geom_watched_job(job, &(geom_launch){.whole.report = &report});
    GEOM_TRY(run_at_once(&watched));
    return report.written != 0 ? geom_detail_explain(&report) : GEOM_OK;
}

geom_status geom_detail_submit_job(geom_queue *queue, const geom_job *job)
{
    GEOM_TRY(geom_detail_choose_simd());
    if (job->n == 0 && !geom_is_reduction(job))
        return GEOM_OK;
    if (queue != NULL)
        return queue->back_end->run(queue, job);

    return geom_may_report(job) ? run_watched(job) : run_at_once(job);
}
