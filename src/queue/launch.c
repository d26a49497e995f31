/* Checks a launch before anything runs. */
#include "../error.h"
#include "front_end.h"

#include <inttypes.h>

geom_status geom_detail_launch(geom_queue *queue, const geom_detail_kernel *kernel, geom_range range,
                               const void *arguments, geom_event **event)
{
    if (event != NULL)
        *event = NULL;
    if (queue == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "kernel '%s': the queue is NULL", kernel->name);
    if (range.size[0] == 0 || range.size[1] == 0 || range.size[2] == 0)
        return geom_detail_submit(queue, NULL, event);

    int64_t items = 0;
    if (__builtin_mul_overflow(range.size[0], range.size[1], &items) ||
        __builtin_mul_overflow(items, range.size[2], &items))
        return GEOM_FAIL(GEOM_ERROR_LIMIT,
                         "kernel '%s': %" PRIu64 " x %" PRIu64 " x %" PRIu64 " items are 2^63 or more", kernel->name,
                         range.size[0], range.size[1], range.size[2]);
    const geom_launch launch = {kernel, arguments, range};
    return geom_detail_submit(queue, &launch, event);
}
