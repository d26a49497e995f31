#include "submit.h"

#include "../error.h"
#include "../queue/memory.h"
#include "../spans.h"
#include "prefilter.h"

#include <inttypes.h>
#include <math.h>

static geom_status submit(geom_queue *queue, geom_job *job)
{
    for (int i = 0; i < 2 && job->n > 0; i++)
        GEOM_TRY(geom_keep_apart(job, job->written, job->read[i]));
    return geom_detail_submit_job(queue, job);
}

static geom_status check_filter(const geom_job *job)
{
    if (job->taps == 0)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the filter is not a geom_filter", job->name);
    return GEOM_OK;
}

/* An array with `groups` groups of `numbers` numbers for each point. */
static geom_status measure_array(const geom_job *job, const char *what, const void *array, int64_t groups, int numbers,
                                 geom_array_span *span)
{
    const size_t group_bytes = (size_t)(numbers * job->field.number_bytes);
    if (array == NULL && job->n > 0)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s is NULL, and n is %zu", job->name, what, job->n);
    GEOM_TRY(geom_check_count(job->name, (size_t)groups, group_bytes));
    GEOM_TRY(geom_check_count(job->name, job->n, (size_t)groups * group_bytes));
    *span = (geom_array_span){what, array, job->n * (size_t)groups * group_bytes};
    return GEOM_OK;
}

geom_status geom_detail_submit_points(geom_queue *queue, geom_job *job, bool all_components)
{
    geom_grid *field = &job->field;
    const bool scatters = job->operation == GEOM_FIELD_SCATTER;
    if (scatters && job->output == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: 'target' is NULL", job->name);
    if (scatters)
        field->data = job->output;
    GEOM_TRY(geom_detail_validate_grid(job->name, scatters ? "the target field" : "the field", field));
    GEOM_TRY(check_filter(job));
    if (!all_components)
        field->components = 1;

    GEOM_TRY(measure_array(job, "the array of points", job->points, 1, field->dimension, &job->read[0]));
    if (scatters) {
        GEOM_TRY(measure_array(job, "the array of values", job->values, field->components, 1, &job->read[1]));
        job->written = geom_detail_grid_span("the target", field);
    } else {
        const int numbers = job->operation == GEOM_FIELD_GRADIENTS ? 1 + field->dimension : 1;
        GEOM_TRY(measure_array(job, "the output", job->output, field->components, numbers, &job->written));
        job->read[1] = geom_detail_grid_span("the field's data", field);
    }
    return submit(queue, job);
}

/* The start of a job that reads the whole field. */
static geom_status take_field(geom_job *job, geom_operation operation)
{
    GEOM_TRY(geom_detail_validate_grid(job->name, "the field", &job->field));
    job->operation = operation;
    job->read[0] = geom_detail_grid_span("the field's data", &job->field);
    return GEOM_OK;
}

geom_status geom_detail_submit_resample(geom_queue *queue, geom_job *job, const geom_grid *seen_from_target)
{
    GEOM_TRY(take_field(job, GEOM_FIELD_RESAMPLE));
    GEOM_TRY(check_filter(job));
    GEOM_TRY(geom_detail_take_target(job->name, &job->target, job->output, job->field.components, &job->n));
    job->written = geom_detail_grid_span("the target", &job->target);
    job->field = *seen_from_target;
    return submit(queue, job);
}

/* Submits a job whose target is new memory. */
static geom_status submit_to_new_grid(geom_queue *queue, geom_job *job)
{
    size_t bytes = 0;
    void *memory = NULL;
    GEOM_TRY(geom_detail_count_nodes(job->name, &job->target, &job->n));
    GEOM_TRY(geom_detail_lay_out(job->name, &job->target, &bytes));
    GEOM_TRY(geom_allocate(queue, bytes, &memory));
    geom_set_target_memory(job, memory, bytes);
    const geom_status status = submit(queue, job);
    if (status != GEOM_OK)
        geom_release(queue, memory);
    return status;
}

geom_status geom_detail_create_spline(geom_queue *queue, geom_job *job)
{
    GEOM_TRY(geom_need_no_capture(queue, job->name));
    GEOM_TRY(take_field(job, GEOM_FIELD_PREFILTER));
    job->target = job->field;
    for (int axis = 0; axis < job->field.dimension; axis++) {
        const geom_boundary mode = job->field.boundary[axis];
        if (mode == GEOM_BOUNDARY_BORDER && !isfinite(job->field.border))
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the field's border is %g, which would spread to every sample",
                             job->name, job->field.border);
        if (mode == GEOM_BOUNDARY_BORDER || (mode == GEOM_BOUNDARY_CLAMP && job->field.size[axis] > 1))
            job->target.margin[axis] = GEOM_HORIZON_FOR(job->field.number_bytes);
    }
    return submit_to_new_grid(queue, job);
}

geom_status geom_detail_destroy_spline(const char *function, geom_queue *queue, const geom_grid *coefficients)
{
    GEOM_TRY(geom_need_no_capture(queue, function));
    return coefficients->data == NULL ? GEOM_OK : geom_release(queue, geom_detail_grid_span("", coefficients).start);
}

static geom_status check_way(const geom_job *job, geom_texture_way way)
{
    if (job->field.number_bytes == sizeof(double) && way != GEOM_TEXTURE_INT2)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the way is %d, but doubles need GEOM_TEXTURE_INT2", job->name,
                         (int)way);
    if (job->field.number_bytes == sizeof(float) && way != GEOM_TEXTURE_FILTERED && way != GEOM_TEXTURE_FETCHED)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s: the way is %d, but floats need GEOM_TEXTURE_FILTERED or GEOM_TEXTURE_FETCHED", job->name,
                         (int)way);
    return GEOM_OK;
}

geom_status geom_detail_create_texture(geom_queue *queue, geom_job *job, geom_texture_way way,
                                       geom_detail_texture *handles)
{
    GEOM_TRY(geom_need_no_capture(queue, job->name));
    GEOM_TRY(take_field(job, GEOM_FIELD_COPY));
    GEOM_TRY(check_way(job, way));
    if (job->field.components != 1)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s: the field has %" PRId64 " components: make a texture from the `component` view of each",
                         job->name, job->field.components);
    job->target = job->field;
    if (queue != NULL && queue->back_end->create_texture != NULL)
        return queue->back_end->create_texture(queue, job, way == GEOM_TEXTURE_FILTERED, handles);
    return submit_to_new_grid(queue, job);
}

geom_status geom_detail_destroy_texture(const char *function, geom_queue *queue, const void *data,
                                        const geom_detail_texture *handles)
{
    GEOM_TRY(geom_need_no_capture(queue, function));
    const bool on_device = queue != NULL && queue->back_end->destroy_texture != NULL;
    if (on_device ? data != NULL : handles->array != NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the texture was made on another kind of queue than '%s'", function,
                         geom_queue_name(queue));
    return handles->array != NULL ? queue->back_end->destroy_texture(queue, handles) : geom_release(queue, data);
}
