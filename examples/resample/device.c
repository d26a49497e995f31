#include "device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"

static size_t bytes_of(const geom_field3f *field)
{
    return (size_t)(field->size[0] * field->size[1] * field->size[2] * field->components) * sizeof(float);
}

/* The arrays are in the queue's memory. */
static geom_status interpolate(geom_queue *queue, interpolation work)
{
    if (!work.use_spline)
        return geom_batch_field3f_resample(queue, &work.field, work.filter, &work.nodes, work.target);
    geom_spline3f spline;
    geom_status status = geom_spline3f_create(queue, &work.field, &spline);
    if (status == GEOM_OK)
        status = geom_batch_spline3f_resample(queue, &spline, &work.nodes, work.target);
    require(geom_spline3f_destroy(queue, &spline));
    return status;
}

static geom_status interpolate_copies(geom_queue *queue, interpolation work)
{
    void *samples = NULL, *target = NULL;
    geom_status status = geom_malloc(queue, bytes_of(&work.field), &samples);
    if (status == GEOM_OK)
        status = geom_malloc(queue, bytes_of(&work.nodes), &target);
    if (status == GEOM_OK)
        status = geom_copy(queue, samples, work.field.data, bytes_of(&work.field));
    interpolation copies = work;
    copies.field.data = samples;
    copies.target = target;
    if (status == GEOM_OK)
        status = interpolate(queue, copies);
    if (status == GEOM_OK)
        status = geom_copy(queue, work.target, target, bytes_of(&work.nodes));
    require(geom_free(queue, samples));
    require(geom_free(queue, target));
    return status;
}

static geom_status interpolate_on_best_queue(interpolation work)
{
    geom_queue *queue = NULL;
    geom_status status = geom_queue_create_best(&queue);
    if (status != GEOM_OK)
        return status;
    const bool shares_memory = strncmp(geom_queue_name(queue), "cpu", 3) == 0;
    status = shares_memory ? interpolate(queue, work) : interpolate_copies(queue, work);
    require(geom_queue_destroy(queue));
    return status;
}

void interpolate_on_best_device(interpolation work)
{
    geom_status status = interpolate_on_best_queue(work);
    /* A GPU may be too small for the scan, or held by another process. */
    const char *choice = getenv("GEOM_DEVICE");
    if ((status == GEOM_ERROR_MEMORY || status == GEOM_ERROR_DEVICE) && !(choice && *choice)) {
        fprintf(stderr, "resample: note: trying again on the CPU: %s\n", geom_last_error());
        status = interpolate(NULL, work);
    }
    require(status);
}
