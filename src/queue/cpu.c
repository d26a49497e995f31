/* The CPU back end: each call becomes a command on the queue's stream. */
#define _DEFAULT_SOURCE
#include "../error.h"
#include "../float_mode.h"
#include "../pool.h"
#include "cpu_launch.h"
#include "stream.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

/* A CPU has no limits of its own. These are at least those of any GPU. */
static const geom_limits cpu_limits = {1024, 1 << 20};

static const geom_back_end back_end;
static atomic_int waits_for_devices;

typedef struct {
    geom_queue base;
    int threads;
    geom_stream stream;
    geom_detail_report report; /* emptied after each launch */
} cpu_queue;

typedef struct {
    geom_event base;
    geom_command marker; /* notes the time */
    uint64_t ticket;
    bool has_time; /* never, if fork dropped the marker */
    struct timespec time;
} cpu_event;

typedef struct command {
    geom_command base;
    void (*action)(struct command *);
    cpu_queue *queue;
    union {
        struct {
            void *to;
            const void *from;
            size_t bytes;
            unsigned char value;
        } memory;
        struct {
            geom_launch launch;
            geom_float_mode submitters_mode;
        };
        geom_event *awaited;
    };
    alignas(GEOM_HOST_ALIGNMENT) unsigned char arguments[];
} command;

static geom_stream *stream_of(geom_queue *queue)
{
    return &((cpu_queue *)queue)->stream;
}

/* When the system refuses, each free that is pending on any queue is worth another try. */
static bool try_to_allocate(size_t bytes, void **pointer)
{
    uint64_t done = geom_detail_releases_done();
    if (posix_memalign(pointer, GEOM_HOST_ALIGNMENT, bytes) == 0)
        return true;
    const uint64_t submitted = geom_detail_releases_submitted();
    while (done < submitted && !geom_detail_is_in_kernel()) {
        geom_detail_await_releases(done + 1);
        done = geom_detail_releases_done();
        if (posix_memalign(pointer, GEOM_HOST_ALIGNMENT, bytes) == 0)
            return true;
    }
    return false;
}

geom_status geom_detail_allocate_on_host(size_t bytes, void **pointer)
{
    if (!try_to_allocate(bytes, pointer))
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate %zu bytes on the host", bytes);
#ifdef MADV_HUGEPAGE
    /* Large pages take a third of the time to fault in, and spare a field's scattered reads most TLB misses. */
    const size_t large_page = 1 << 21, head = -(uintptr_t)*pointer % large_page;
    if (bytes >= 2 * large_page)
        madvise((char *)*pointer + head, (bytes - head) / large_page * large_page, MADV_HUGEPAGE);
#endif
    return GEOM_OK;
}

static geom_status allocate(geom_queue *queue, size_t bytes, geom_memory_kind kind, void **pointer)
{
    (void)kind;
    if (!geom_detail_is_in_kernel())
        geom_detail_stream_make_room(stream_of(queue), bytes);
    return geom_detail_allocate_on_host(bytes, pointer);
}

static uint64_t enqueue(geom_queue *queue, geom_command *work)
{
    return geom_detail_stream_submit(stream_of(queue), work, !geom_detail_is_in_kernel());
}

static void run_and_free(geom_command *base)
{
    command *work = (command *)base;
    work->action(work);
    free(work);
}

/* A copy of `work` that frees itself when it has run, or NULL. */
static command *copy_command(geom_queue *queue, const command *work, size_t argument_bytes)
{
    void *memory = NULL;
    if (!try_to_allocate(sizeof(command) + argument_bytes, &memory))
        return NULL;
    command *copy = memory;
    *copy = *work;
    copy->base.run = run_and_free;
    copy->base.bytes = sizeof(command) + argument_bytes;
    copy->queue = (cpu_queue *)queue;
    return copy;
}

/* Submits a copy of `work`, followed by a copy of its arguments if there are any. */
static geom_status submit(geom_queue *queue, const command *work, const void *arguments, size_t argument_bytes)
{
    command *copy = copy_command(queue, work, argument_bytes);
    if (copy == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate %zu bytes on the host", sizeof(command) + argument_bytes);
    if (argument_bytes > 0)
        memcpy(copy->arguments, arguments, argument_bytes);
    enqueue(queue, &copy->base);
    return GEOM_OK;
}

static void run_free(command *work)
{
    free(work->memory.to);
}

static geom_status submit_free(geom_queue *queue, void *pointer)
{
    /* Freeing must work when memory has run out, even if it then has to wait. */
    command *work =
        copy_command(queue, &(command){.base.releases = true, .action = run_free, .memory = {.to = pointer}}, 0);
    if (work != NULL) {
        enqueue(queue, &work->base);
    } else {
        geom_detail_stream_wait_quietly(stream_of(queue), geom_detail_stream_latest(stream_of(queue)));
        free(pointer);
    }
    return GEOM_OK;
}

static void run_copy(command *work)
{
    memcpy(work->memory.to, work->memory.from, work->memory.bytes);
}

static geom_status submit_copy(geom_queue *queue, void *to, const void *from, size_t bytes)
{
    return submit(queue, &(command){.action = run_copy, .memory = {.to = to, .from = from, .bytes = bytes}}, NULL, 0);
}

static void run_fill(command *work)
{
    memset(work->memory.to, work->memory.value, work->memory.bytes);
}

static geom_status submit_fill(geom_queue *queue, void *to, unsigned char value, size_t bytes)
{
    return submit(queue, &(command){.action = run_fill, .memory = {.to = to, .bytes = bytes, .value = value}}, NULL, 0);
}

static void run_job(command *work)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    const geom_job *job = (const geom_job *)work->arguments;
    job->run_on_host(job, work->queue->threads);
    geom_detail_keep_failures(&work->queue->base);
}

static geom_status submit_job(geom_queue *queue, const geom_job *job)
{
    if (!geom_may_report(job))
        return submit(queue, &(command){.action = run_job}, job, sizeof *job);
    geom_launch launch = {0};
    geom_number_launch(queue, &launch, 0);
    const geom_job watched = geom_watched_job(job, &launch);
    return submit(queue, &(command){.action = run_job}, &watched, sizeof watched);
}

static void run_launch(command *work)
{
    GEOM_IN_FLOAT_MODE(work->submitters_mode);
    work->launch.arguments = work->arguments;
    geom_detail_run_kernel(&work->launch, work->queue->threads);
    geom_detail_keep_failures(&work->queue->base);
}

static geom_status submit_launch(geom_queue *queue, geom_launch *launch)
{
    geom_number_launch(queue, launch, 0);
    const command work = {.action = run_launch, .launch = *launch, .submitters_mode = geom_current_float_mode()};
    return submit(queue, &work, launch->arguments, launch->kernel->argument_bytes);
}

bool geom_detail_cpu_awaits_device(void)
{
    return waits_for_devices > 0;
}

static void stop_awaiting(geom_event *event)
{
    /* Destroying a device's last event destroys its queue, which waits for the device too. */
    const bool is_of_a_device = event->queue->back_end != &back_end;
    geom_event_destroy(event);
    waits_for_devices -= is_of_a_device;
}

static void run_hold(command *work)
{
    /* A failure is for the waits of the event's own queue to report. A device repeats its failures to each. */
    geom_event *event = work->awaited;
    if (event->queue->back_end == &back_end)
        geom_detail_stream_wait_quietly(stream_of(event->queue), ((cpu_event *)event)->ticket);
    else
        event->queue->back_end->wait(event);
    stop_awaiting(event);
}

static geom_status hold_until(geom_queue *queue, geom_event *event)
{
    waits_for_devices += event->queue->back_end != &back_end;
    geom_status status = submit(queue, &(command){.action = run_hold, .awaited = geom_retain_event(event)}, NULL, 0);
    if (status != GEOM_OK)
        stop_awaiting(event);
    return status;
}

static geom_status synchronize(geom_queue *queue)
{
    return geom_detail_stream_wait(stream_of(queue), geom_detail_stream_latest(stream_of(queue)));
}

static void destroy(geom_queue *queue)
{
    geom_detail_stream_close(stream_of(queue));
    free(queue);
}

static geom_status create_event(geom_queue *queue, geom_event **event)
{
    (void)queue;
    void *memory = NULL;
    GEOM_TRY(geom_detail_allocate_on_host(sizeof(cpu_event), &memory));
    *event = memory;
    return GEOM_OK;
}

static void run_marker(geom_command *marker)
{
    cpu_event *event = (cpu_event *)((char *)marker - offsetof(cpu_event, marker));
    clock_gettime(CLOCK_MONOTONIC, &event->time);
    event->has_time = true;
    geom_event_destroy(&event->base);
}

static geom_status record(geom_event *base)
{
    cpu_event *event = (cpu_event *)geom_retain_event(base);
    event->marker = (geom_command){.run = run_marker, .bytes = sizeof *event};
    event->has_time = false;
    event->ticket = enqueue(base->queue, &event->marker);
    return GEOM_OK;
}

static geom_status wait_for(geom_event *event)
{
    GEOM_TRY(geom_detail_stream_wait(stream_of(event->queue), ((cpu_event *)event)->ticket));
    if (!((cpu_event *)event)->has_time)
        return GEOM_FAIL(GEOM_ERROR_SYSTEM, "the event had not happened when the process forked, and in the child it "
                                            "never will: synchronize before fork");
    return GEOM_OK;
}

static geom_status query(geom_event *event, bool *done)
{
    *done = geom_detail_stream_has_finished(stream_of(event->queue), ((cpu_event *)event)->ticket);
    return GEOM_OK;
}

static geom_status elapsed(geom_event *start, geom_event *end, double *seconds)
{
    const struct timespec from = ((cpu_event *)start)->time, to = ((cpu_event *)end)->time;
    *seconds = (double)(to.tv_sec - from.tv_sec) + (double)(to.tv_nsec - from.tv_nsec) * 1e-9;
    return GEOM_OK;
}

static void destroy_event(geom_event *event)
{
    free(event);
}

static const geom_back_end back_end = {
    .allocate = allocate,
    .free = submit_free,
    .copy = submit_copy,
    .fill = submit_fill,
    .launch = submit_launch,
    .run = submit_job,
    .hold_until = hold_until,
    .synchronize = synchronize,
    .destroy = destroy,
    .create_event = create_event,
    .record = record,
    .wait = wait_for,
    .query = query,
    .elapsed = elapsed,
    .destroy_event = destroy_event,
};

/* A thread that fork left behind may have claimed a report and not finished it, which would shut out others. */
static void drop_unfinished_report(geom_stream *stream)
{
    cpu_queue *queue = (cpu_queue *)((char *)stream - offsetof(cpu_queue, stream));
    queue->report.claimed = queue->report.written;
}

geom_status geom_queue_create_cpu(int threads, geom_queue **queue)
{
    GEOM_NEED(queue);
    *queue = NULL;
    if (threads < 0)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "geom_queue_create_cpu: %d threads; give 1 or more, or 0 for all",
                         threads);
    int available = 0;
    GEOM_TRY(geom_detail_pool_size(&available));

    void *memory = NULL;
    GEOM_TRY(geom_detail_allocate_on_host(sizeof(cpu_queue), &memory));
    cpu_queue *created = memory;
    geom_detail_start_queue(&created->base, &back_end, &created->report, 1, cpu_limits);
    created->threads = threads == 0 || threads > available ? available : threads;
    snprintf(created->base.name, sizeof created->base.name, "cpu, %d thread%s", created->threads,
             created->threads == 1 ? "" : "s");
    geom_status status = geom_detail_stream_open(&created->stream, drop_unfinished_report);
    if (status == GEOM_OK)
        *queue = &created->base;
    else
        free(created);
    return status;
}
