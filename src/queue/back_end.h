/* What a device must supply. A queue carries its table, so libgeom itself refers to no CUDA symbol. The front end has
 * checked every argument, and never passes empty work. */
#ifndef GEOM_SRC_BACK_END_H
#define GEOM_SRC_BACK_END_H

#include "../job.h"

#include <geom/detail/texture_handles.h>
#include <geom/kernel.h>

typedef struct {
    const geom_detail_kernel *kernel;
    const void *arguments;
    geom_detail_part whole;
} geom_launch;

typedef enum {
    GEOM_DEVICE_MEMORY,
    GEOM_SHARED_MEMORY,
    GEOM_HOST_MEMORY
} geom_memory_kind;

typedef struct {
    /* These two are NULL if the device has no graphs. See geom_need_no_capture and geom_prepare_wait. */
    geom_status (*need_no_capture)(geom_queue *queue, const char *function);
    geom_status (*prepare_wait)(geom_queue *queue);
    geom_status (*allocate)(geom_queue *queue, size_t bytes, geom_memory_kind kind, void **pointer);
    geom_status (*free)(geom_queue *queue, void *pointer);
    geom_status (*copy)(geom_queue *queue, void *to, const void *from, size_t bytes);
    geom_status (*fill)(geom_queue *queue, void *to, unsigned char value, size_t bytes);
    /* Begins with geom_number_launch. */
    geom_status (*launch)(geom_queue *queue, geom_launch *launch);
    geom_status (*run)(geom_queue *queue, const geom_job *job);
    /* These two are NULL if the device has no texture unit. The job is a copy, whose target is yet to be allocated. */
    geom_status (*create_texture)(geom_queue *queue, geom_job *copy, bool filtered, geom_detail_texture *texture);
    geom_status (*destroy_texture)(geom_queue *queue, const geom_detail_texture *texture);
    /* The event is of another queue, and perhaps another back end. */
    geom_status (*hold_until)(geom_queue *queue, geom_event *event);
    geom_status (*synchronize)(geom_queue *queue);
    /* Frees the queue, once it is idle and its last event is gone. */
    void (*destroy)(geom_queue *queue);

    /* An event is made before the work that it will mark, so that running out of memory submits nothing. */
    geom_status (*create_event)(geom_queue *queue, geom_event **event);
    geom_status (*record)(geom_event *event);
    geom_status (*wait)(geom_event *event);
    geom_status (*query)(geom_event *event, bool *done);
    /* Both events are of this back end, and have happened. */
    geom_status (*elapsed)(geom_event *start, geom_event *end, double *seconds);
    void (*destroy_event)(geom_event *event);
} geom_back_end;

/* The launches between two of a queue's events. No wait can tell them apart, so their first failure is all to keep. */
typedef struct geom_stretch {
    struct geom_stretch *earlier, *later;
    uint64_t launches; /* the serial number of its last */
    bool has_failed;
    geom_detail_report failure;
} geom_stretch;

/* A back end's queue and event begin with these. */
struct geom_queue {
    const geom_back_end *back_end;
    geom_detail_report *reports; /* where running kernels write */
    int report_count;
    geom_limits device_limits;
    char name[320];
    geom_stretch open_stretch; /* after the latest event */
    /* These are read and written atomically. */
    geom_limits limits;
    uint64_t launches; /* the serial number of the latest */
    int references;    /* the user's, and one for each event */
    int failed_stretches;
};

struct geom_event {
    geom_queue *queue;
    int references;       /* atomic: the user's, and one for each piece of work that needs it */
    geom_stretch stretch; /* that it ends */
};

GEOM_DETAIL_BEGIN_C

/* Sets all but the name. */
void geom_detail_start_queue(geom_queue *queue, const geom_back_end *back_end, geom_detail_report *reports,
                             int report_count, geom_limits device_limits);

/* Moves what kernels have written in the queue's reports to their stretches. A report holds one failure, so launches
 * with an event between them may share it only if this is called after the first has run and before the second does. */
void geom_detail_keep_failures(geom_queue *queue);

/* The status and the message of a failure. */
geom_status geom_detail_explain(const geom_detail_report *report);

/* Memory like a CPU queue's, with no queue. `free` gives it back. */
geom_status geom_detail_allocate_on_host(size_t bytes, void **pointer);

/* Whether work on some CPU queue is waiting, or will wait, for another kind of device. */
bool geom_detail_cpu_awaits_device(void);

GEOM_DETAIL_END_C

/* Refuses, while the queue's work is being captured into a graph, a call that the graph could not replay. The queue
 * may be NULL. */
static inline geom_status geom_need_no_capture(geom_queue *queue, const char *function)
{
    if (queue == NULL || queue->back_end->need_no_capture == NULL)
        return GEOM_OK;
    return queue->back_end->need_no_capture(queue, function);
}

static inline void geom_number_launch(geom_queue *queue, geom_launch *launch, int report)
{
    launch->whole.serial = __atomic_add_fetch(&queue->launches, 1, __ATOMIC_RELAXED);
    launch->whole.report = &queue->reports[report];
}

/* The job, with the report and the serial number that the launch was given. */
static inline geom_job geom_watched_job(const geom_job *job, const geom_launch *launch)
{
    geom_job watched = *job;
    watched.search.ask.watch = geom_detail_watch_of(launch->whole);
    watched.search.ask.watch.kernel = job->name;
    return watched;
}

/* geom_event_destroy gives the reference back. */
static inline geom_event *geom_retain_event(geom_event *event)
{
    __atomic_add_fetch(&event->references, 1, __ATOMIC_RELAXED);
    return event;
}

#endif
