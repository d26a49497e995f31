/* The checks on the arrays of elementwise batches, normals and reductions. */
#include "error.h"
#include "job.h"

/* How many elements the job may read from an input. */
static size_t input_count(const geom_job *job, int input)
{
    if (job->inputs[input].element_bytes == 0)
        return 0;
    return job->operation == GEOM_BATCH_NORMALS && input == 0 && job->n > 0 ? job->point_count : job->n;
}

geom_status geom_detail_submit_arrays(geom_queue *queue, geom_job *job, const bool may_be_output[GEOM_BATCH_INPUTS])
{
    const size_t outputs = geom_is_reduction(job) ? 1 : job->n;
    if (outputs > 0 && job->output == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the output is NULL, and n is %zu", job->name, job->n);
    GEOM_TRY(geom_check_count(job->name, outputs, job->output_bytes));
    const geom_array_span written = {"the output", job->output, outputs * job->output_bytes};
    job->written = written;

    static const char *const names[GEOM_BATCH_INPUTS] = {"input array 1", "input array 2", "input array 3",
                                                         "input array 4"};
    for (int i = 0; i < GEOM_BATCH_INPUTS; i++) {
        const size_t count = input_count(job, i);
        const geom_array_span read = {names[i], job->inputs[i].data, count * job->inputs[i].element_bytes};
        job->read[i] = read;
        if (count == 0)
            continue;
        if (read.start == NULL)
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s is NULL, and n is %zu", job->name, read.what, job->n);
        GEOM_TRY(geom_check_count(job->name, count, job->inputs[i].element_bytes));
        const bool in_place = may_be_output[i] && read.start == written.start;
        if (!in_place && geom_overlap(read.start, read.bytes, written.start, written.bytes))
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                             "%s: the output (%zu bytes at %p) overlaps %s (%zu bytes at %p); it must be apart, or the "
                             "very same array of the same type",
                             job->name, written.bytes, written.start, read.what, read.bytes, read.start);
    }
    return geom_detail_submit_job(queue, job);
}
