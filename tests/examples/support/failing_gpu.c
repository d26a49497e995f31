/* Linked in with --wrap, these make a CPU queue pass for a GPU whose kernel faults, and whose every wait then fails. */
#include "error.h"

#include <geom/queue.h>

geom_status __real_geom_free(geom_queue *queue, void *pointer);

const char *__wrap_geom_queue_name(const geom_queue *queue)
{
    (void)queue;
    return "cuda 0, failing";
}

geom_status __wrap_geom_copy(geom_queue *queue, void *to, const void *from, size_t bytes)
{
    (void)queue, (void)to, (void)from, (void)bytes;
    return GEOM_FAIL(GEOM_ERROR_DEVICE, "the first fault");
}

geom_status __wrap_geom_free(geom_queue *queue, void *pointer)
{
    __real_geom_free(queue, pointer);
    return GEOM_FAIL(GEOM_ERROR_DEVICE, "a later fault");
}
