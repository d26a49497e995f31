/* The CPU back end: each call becomes a command on the queue's stream. */
#define _POSIX_C_SOURCE 200809L
#include "../error.h"
#include "../pool.h"
#include "back_end.h"
#include "stream.h"
#include "tiling.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = 64,
    TASKS_PER_THREAD = 16, /* enough to even out uneven items and late threads */
};

typedef struct {
    geom_queue base;
    int threads;
    geom_stream stream;
} cpu_queue;

typedef struct {
    geom_event base;
    uint64_t ticket;
} cpu_event;

typedef struct command {
    geom_command base;
    void (*action)(struct command *);
    int threads;
    union {
        struct {
            void *to;
            const void *from;
            size_t bytes;
            unsigned char value;
        } memory;
        struct {
            const geom_detail_kernel *kernel;
            geom_tiling tiling;
        } launch;
        geom_batch_job batch;
    };
    alignas(ALIGNMENT) unsigned char arguments[];
} command;

static geom_stream *stream_of(geom_queue *queue)
{
    return &((cpu_queue *)queue)->stream;
}

static geom_status allocate(geom_queue *queue, size_t bytes, bool shared, void **pointer)
{
    (void)queue;
    (void)shared;
    if (posix_memalign(pointer, ALIGNMENT, bytes) != 0)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "can't allocate %zu bytes on the host", bytes);
    return GEOM_OK;
}

static void run_and_free(geom_command *base)
{
    command *work = (command *)base;
    work->action(work);
    free(work);
}

/* Submits a copy of `work`, followed by a copy of a kernel's arguments if there are any. */
static geom_status submit(geom_queue *queue, const command *work, const void *arguments, size_t argument_bytes)
{
    void *memory = NULL;
    GEOM_TRY(allocate(queue, sizeof(command) + argument_bytes, false, &memory));
    command *copy = memory;
    *copy = *work;
    copy->base.run = run_and_free;
    copy->threads = ((cpu_queue *)queue)->threads;
    if (argument_bytes > 0)
        memcpy(copy->arguments, arguments, argument_bytes);
    geom_detail_stream_submit(stream_of(queue), &copy->base);
    return GEOM_OK;
}

static void run_free(command *work)
{
    free(work->memory.to);
}

static geom_status submit_free(geom_queue *queue, void *pointer)
{
    return submit(queue, &(command){.action = run_free, .memory = {.to = pointer}}, NULL, 0);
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

static void run_batch(command *work)
{
    work->batch.run_on_host(&work->batch, work->threads);
}

static geom_status submit_batch(geom_queue *queue, const geom_batch_job *job)
{
    return submit(queue, &(command){.action = run_batch, .batch = *job}, NULL, 0);
}

static void run_tile(void *context, size_t task)
{
    command *work = context;
    work->launch.kernel->run_on_cpu(work->arguments, geom_tile(&work->launch.tiling, task));
}

static void run_launch(command *work)
{
    geom_detail_pool_run(work->threads, geom_tile_count(&work->launch.tiling), run_tile, work);
}

/* Tiles that are contiguous in linear id: a piece of a row, some rows, or some planes. */
static geom_tiling tile_for_threads(const uint64_t size[3], int threads)
{
    uint64_t tasks = threads == 1 ? 1 : (uint64_t)threads * TASKS_PER_THREAD;
    uint64_t items = geom_divide_up(size[0] * size[1] * size[2], tasks);
    if (items > ALIGNMENT) /* whole vectors and cache lines */
        items = geom_divide_up(items, ALIGNMENT) * ALIGNMENT;
    geom_tiling tiling;
    for (int d = 0; d < 3; d++) {
        tiling.size[d] = size[d];
        tiling.tile[d] = items < size[d] ? items : size[d];
        items /= tiling.tile[d];
    }
    return tiling;
}

static geom_status submit_launch(geom_queue *queue, const geom_launch *launch)
{
    const command work = {
        .action = run_launch,
        .launch = {launch->kernel, tile_for_threads(launch->range.size, ((cpu_queue *)queue)->threads)}};
    return submit(queue, &work, launch->arguments, launch->kernel->argument_bytes);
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
    void *memory = NULL;
    GEOM_TRY(allocate(queue, sizeof(cpu_event), false, &memory));
    *event = memory;
    return GEOM_OK;
}

static geom_status record(geom_event *event)
{
    ((cpu_event *)event)->ticket = geom_detail_stream_latest(stream_of(event->queue));
    return GEOM_OK;
}

static geom_status wait_for(geom_event *event)
{
    return geom_detail_stream_wait(stream_of(event->queue), ((cpu_event *)event)->ticket);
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
    .batch = submit_batch,
    .synchronize = synchronize,
    .destroy = destroy,
    .create_event = create_event,
    .record = record,
    .wait = wait_for,
    .destroy_event = destroy_event,
};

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
    GEOM_TRY(allocate(NULL, sizeof(cpu_queue), false, &memory));
    cpu_queue *created = memory;
    *created = (cpu_queue){.base = {.back_end = &back_end, .references = 1},
                           .threads = threads == 0 || threads > available ? available : threads};
    snprintf(created->base.name, sizeof created->base.name, "cpu, %d thread%s", created->threads,
             created->threads == 1 ? "" : "s");
    geom_status status = geom_detail_stream_open(&created->stream);
    if (status == GEOM_OK)
        *queue = &created->base;
    else
        free(created);
    return status;
}
