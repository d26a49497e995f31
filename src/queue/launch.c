/* Checks a launch before anything runs. */
#include "../error.h"
#include "front_end.h"
#include "range_check.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_ARGUMENT_BYTES = 32000, /* CUDA takes 32,764 bytes of parameters, and some are ours */
    LOCAL_ALIGNMENT = 16,
};

typedef struct {
    char text[72];
} sizes;

static sizes spell(geom_range range)
{
    sizes spelt;
    int length = snprintf(spelt.text, sizeof spelt.text, "%" PRIu64, range.size[0]);
    for (int d = 1; d < (geom_is_well_formed(range) ? range.dimensions : 3); d++)
        length += snprintf(spelt.text + length, sizeof spelt.text - (size_t)length, " x %" PRIu64, range.size[d]);
    return spelt;
}

static geom_status refuse(const char *name, geom_range_verdict verdict, geom_nd_range range, uint64_t most_group_items)
{
    const sizes global = spell(range.global), local = spell(range.local);
    const geom_range malformed = geom_is_well_formed(range.global) ? range.local : range.global;
    const sizes malformed_sizes = spell(malformed);
    switch (verdict) {
    case GEOM_RANGE_MISMATCHED:
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "kernel '%s': the global size %s has %d dimensions, but the local size %s has %d", name,
                         global.text, range.global.dimensions, local.text, range.local.dimensions);
    case GEOM_RANGE_ZERO_LOCAL:
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "kernel '%s': the local size %s has a zero", name, local.text);
    case GEOM_RANGE_GROUP_TOO_LARGE:
        return GEOM_FAIL(GEOM_ERROR_LIMIT,
                         "kernel '%s': a group of %s items is above the queue's limit of %" PRIu64
                         " (see geom_queue_set_limits)",
                         name, local.text, most_group_items);
    case GEOM_RANGE_OVERFLOW:
        return GEOM_FAIL(GEOM_ERROR_LIMIT, "kernel '%s': the global size %s overflows: it must be below 2^63 items",
                         name, global.text);
    case GEOM_RANGE_INDIVISIBLE:
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "kernel '%s': the global size %s is not divisible by the local size %s",
                         name, global.text, local.text);
    default:
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "kernel '%s': a range of %d dimensions and size %s is not one that geom_range1, 2 or 3 makes",
                         name, malformed.dimensions, malformed_sizes.text);
    }
}

geom_status geom_detail_launch(geom_queue *queue, const geom_detail_kernel *kernel, geom_nd_range range,
                               const void *arguments, geom_event **event)
{
    if (event != NULL)
        *event = NULL;
    if (queue == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "kernel '%s': the queue is NULL", kernel->name);
    if (event != NULL)
        GEOM_TRY(geom_need_no_capture(queue, "a launch with an event"));
    if (kernel->argument_bytes > MOST_ARGUMENT_BYTES)
        return GEOM_FAIL(GEOM_ERROR_LIMIT, "kernel '%s': %zu bytes of arguments are above the limit of %d",
                         kernel->name, kernel->argument_bytes, MOST_ARGUMENT_BYTES);

    const uint64_t most_group_items = __atomic_load_n(&queue->limits.group_items, __ATOMIC_RELAXED);
    const geom_range_verdict verdict = geom_check_range(range.global, range.local, most_group_items);
    if (verdict != GEOM_RANGE_VALID && verdict != GEOM_RANGE_EMPTY)
        return refuse(kernel->name, verdict, range, most_group_items);

    const size_t most_bytes = __atomic_load_n(&queue->limits.local_bytes, __ATOMIC_RELAXED);
    size_t fixed_bytes = kernel->fixed_local_bytes;
    if (range.local_bytes > 0)
        fixed_bytes = (fixed_bytes + LOCAL_ALIGNMENT - 1) / LOCAL_ALIGNMENT * LOCAL_ALIGNMENT;
    if (fixed_bytes > most_bytes || range.local_bytes > most_bytes - fixed_bytes)
        return GEOM_FAIL(GEOM_ERROR_LIMIT,
                         "kernel '%s': local memory of %zu fixed bytes and %zu sized at launch is above the queue's "
                         "limit of %zu (see geom_queue_set_limits)",
                         kernel->name, fixed_bytes, range.local_bytes, most_bytes);
    if (verdict == GEOM_RANGE_EMPTY)
        return geom_detail_submit(queue, NULL, event);

    geom_launch launch = {
        kernel, arguments, {.local_offset = fixed_bytes, .local_bytes = range.local_bytes, .kernel = kernel->name}};
    for (int d = 0; d < 3; d++) {
        launch.whole.local_size[d] = range.local.size[d];
        launch.whole.size[d] = launch.whole.end[d] = range.global.size[d] / range.local.size[d];
    }
    return geom_detail_submit(queue, &launch, event);
}
