/* The memory of a queue that may be NULL, which means the host. */
#ifndef GEOM_SRC_QUEUE_MEMORY_H
#define GEOM_SRC_QUEUE_MEMORY_H

#include "../error.h"
#include "back_end.h"

#include <stdlib.h>
#include <string.h>

static inline geom_status geom_allocate(geom_queue *queue, size_t bytes, void **memory)
{
    return queue != NULL ? geom_malloc(queue, bytes, memory) : geom_detail_allocate_on_host(bytes, memory);
}

static inline geom_status geom_release(geom_queue *queue, const void *memory)
{
    if (queue != NULL)
        return geom_free(queue, (void *)memory);
    free((void *)memory);
    return GEOM_OK;
}

static inline geom_status geom_clear(geom_queue *queue, void *memory, size_t bytes)
{
    if (queue != NULL)
        return geom_fill(queue, memory, 0, bytes);
    memset(memory, 0, bytes);
    return GEOM_OK;
}

static inline geom_status geom_finish(geom_queue *queue)
{
    return queue != NULL ? geom_queue_synchronize(queue) : GEOM_OK;
}

/* Copies to the host, and waits. */
static inline geom_status geom_fetch(geom_queue *queue, void *to, const void *from, size_t bytes)
{
    if (queue != NULL)
        GEOM_TRY(geom_copy(queue, to, from, bytes));
    else
        memcpy(to, from, bytes);
    return geom_finish(queue);
}

#endif
