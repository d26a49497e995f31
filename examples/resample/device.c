#include "device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/fail.h"

static size_t bytes_of(const geom_field3f *field)
{
    return (size_t)(field->size[0] * field->size[1] * field->size[2] * field->components) * sizeof(float);
}

/* The first failure. After a GPU's fault, tidying up fails too, with other messages. */
typedef struct {
    geom_status status;
    char cause[1024];
} outcome;

/* False once anything has failed. */
static bool step(outcome *so_far, geom_status status)
{
    if (so_far->status == GEOM_OK && status != GEOM_OK) {
        so_far->status = status;
        snprintf(so_far->cause, sizeof so_far->cause, "%s", geom_last_error());
    }
    return so_far->status == GEOM_OK;
}

/* The arrays are in the queue's memory. */
static void interpolate(geom_queue *queue, interpolation work, outcome *result)
{
    if (!work.use_spline) {
        step(result, geom_batch_field3f_resample(queue, &work.field, work.filter, &work.nodes, work.target));
        return;
    }
    geom_spline3f spline;
    if (step(result, geom_spline3f_create(queue, &work.field, &spline)))
        step(result, geom_batch_spline3f_resample(queue, &spline, &work.nodes, work.target));
    step(result, geom_spline3f_destroy(queue, &spline));
}

static void interpolate_copies(geom_queue *queue, interpolation work, outcome *result)
{
    void *samples = NULL, *target = NULL;
    if (step(result, geom_malloc(queue, bytes_of(&work.field), &samples)) &&
        step(result, geom_malloc(queue, bytes_of(&work.nodes), &target)) &&
        step(result, geom_copy(queue, samples, work.field.data, bytes_of(&work.field)))) {
        interpolation copies = work;
        copies.field.data = samples;
        copies.target = target;
        interpolate(queue, copies, result);
    }
    if (result->status == GEOM_OK)
        step(result, geom_copy(queue, work.target, target, bytes_of(&work.nodes)));
    step(result, geom_free(queue, samples));
    step(result, geom_free(queue, target));
}

void interpolate_on_best_device(interpolation work)
{
    outcome result = {GEOM_OK, ""};
    geom_queue *queue = NULL;
    const bool has_queue = step(&result, geom_queue_create_best(&queue));
    const bool is_on_cpu = strncmp(geom_queue_name(queue), "cpu", 3) == 0;
    if (has_queue)
        (is_on_cpu ? interpolate : interpolate_copies)(queue, work, &result);
    step(&result, geom_queue_destroy(queue));

    /* A GPU may be too small for the scan, or held by another process. */
    const char *choice = getenv("GEOM_DEVICE");
    if (result.status != GEOM_OK && !is_on_cpu && !(choice && *choice)) {
        fprintf(stderr, "resample: note: trying again on the CPU: %s\n", result.cause);
        result.status = GEOM_OK;
        interpolate(NULL, work, &result);
    }
    if (result.status != GEOM_OK)
        fail("%s", result.cause);
}
