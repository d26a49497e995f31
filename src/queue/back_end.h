/* What a device must supply. A queue carries its table, so libgeom itself refers to no CUDA symbol. The front end has
 * checked every argument, and never passes empty work. */
#ifndef GEOM_SRC_BACK_END_H
#define GEOM_SRC_BACK_END_H

#include "../batch/job.h"

#include <geom/kernel.h>

typedef struct {
    const geom_detail_kernel *kernel;
    const void *arguments;
    geom_range range;
} geom_launch;

typedef struct {
    geom_status (*allocate)(geom_queue *queue, size_t bytes, bool shared, void **pointer);
    geom_status (*free)(geom_queue *queue, void *pointer);
    geom_status (*copy)(geom_queue *queue, void *to, const void *from, size_t bytes);
    geom_status (*fill)(geom_queue *queue, void *to, unsigned char value, size_t bytes);
    geom_status (*launch)(geom_queue *queue, const geom_launch *launch);
    geom_status (*batch)(geom_queue *queue, const geom_batch_job *job);
    geom_status (*synchronize)(geom_queue *queue);
    /* Frees the queue, once it is idle and its last event is gone. */
    void (*destroy)(geom_queue *queue);

    /* An event is made before the work that it will mark, so that running out of memory submits nothing. */
    geom_status (*create_event)(geom_queue *queue, geom_event **event);
    geom_status (*record)(geom_event *event);
    geom_status (*wait)(geom_event *event);
    void (*destroy_event)(geom_event *event);
} geom_back_end;

/* A back end's queue and event begin with these. */
struct geom_queue {
    const geom_back_end *back_end;
    int references; /* atomic: the user's, and one for each event */
    char name[320];
};

struct geom_event {
    geom_queue *queue;
};

#endif
