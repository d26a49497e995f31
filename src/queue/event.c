/* The public calls on events. */
#include "../error.h"
#include "front_end.h"

geom_status geom_detail_submit(geom_queue *queue, const geom_launch *launch, geom_event **event)
{
    geom_event *marker = NULL;
    if (event != NULL) {
        GEOM_TRY(queue->back_end->create_event(queue, &marker));
        marker->queue = queue;
        __atomic_add_fetch(&queue->references, 1, __ATOMIC_RELAXED);
    }
    geom_status status = launch != NULL ? queue->back_end->launch(queue, launch) : GEOM_OK;
    if (status == GEOM_OK && marker != NULL)
        status = queue->back_end->record(marker);
    if (status != GEOM_OK)
        geom_event_destroy(marker);
    else if (event != NULL)
        *event = marker;
    return status;
}

geom_status geom_queue_record(geom_queue *queue, geom_event **event)
{
    GEOM_NEED(event);
    *event = NULL;
    GEOM_NEED(queue);
    return geom_detail_submit(queue, NULL, event);
}

geom_status geom_event_wait(geom_event *event)
{
    GEOM_NEED(event);
    return event->queue->back_end->wait(event);
}

void geom_event_destroy(geom_event *event)
{
    if (event == NULL)
        return;
    geom_queue *queue = event->queue;
    queue->back_end->destroy_event(event);
    geom_release_queue(queue);
}
