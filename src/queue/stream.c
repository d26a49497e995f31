#define _POSIX_C_SOURCE 200809L
#include "stream.h"

#include "../error.h"
#include "../stack.h"
#include "../thread.h"

#include <stdatomic.h>
#include <string.h>

enum {
    MOST_PENDING_BYTES = 16 << 20,
    MOST_BYTES_BESIDE_RELEASE = 64 << 20
};

/* One lock serves all streams: it is held only to move pointers, and fork then has just one to take. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned generation; /* forks between the first process and this one */

/* These change under the lock. They leave out a stream with no thread, whose work nobody else could wait for. */
static _Atomic uint64_t releases_submitted, releases_done;
static pthread_cond_t has_released = PTHREAD_COND_INITIALIZER;

static void before_fork(void)
{
    pthread_mutex_lock(&lock);
}

static void after_fork_in_parent(void)
{
    pthread_mutex_unlock(&lock);
}

static void after_fork_in_child(void)
{
    generation++;
    releases_submitted = releases_done;
    pthread_cond_init(&has_released, NULL);
    pthread_mutex_unlock(&lock);
}

__attribute__((constructor)) static void prepare_for_fork(void)
{
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

static bool is_ready(const geom_stream *stream)
{
    return stream->first != NULL && !stream->running;
}

/* Called, and returns, with the lock held. */
static void run_next(geom_stream *stream)
{
    geom_command *command = stream->first;
    const geom_command taken = *command;
    stream->first = taken.next;
    stream->running = true;
    pthread_mutex_unlock(&lock);
    command->run(command);
    pthread_mutex_lock(&lock);
    stream->running = false;
    stream->finished++;
    stream->pending_bytes -= taken.bytes;
    pthread_cond_broadcast(&stream->has_progressed);
    if (taken.releases) {
        releases_done++;
        pthread_cond_broadcast(&has_released);
    }
}

static void *run_in_background(void *argument)
{
    geom_stream *stream = argument;
    pthread_mutex_lock(&lock);
    while (!stream->stopping) {
        if (is_ready(stream))
            run_next(stream);
        else
            pthread_cond_wait(&stream->has_work, &lock);
    }
    pthread_mutex_unlock(&lock);
    return NULL;
}

/* Gives the stream an empty list in this process, and no thread yet. */
static void reset(geom_stream *stream)
{
    stream->first = NULL;
    stream->running = stream->has_thread = false;
    stream->finished = stream->submitted;
    stream->pending_bytes = 0;
    stream->generation = generation;
    pthread_cond_init(&stream->has_work, NULL);
    pthread_cond_init(&stream->has_progressed, NULL);
}

static int start_thread(geom_stream *stream)
{
    int error = geom_detail_start_thread(&stream->thread, run_in_background, stream);
    stream->has_thread = error == 0;
    return error;
}

/* Takes the lock. In a forked child, first drops the parent's unfinished work, which may be half done. */
static void enter(geom_stream *stream)
{
    pthread_mutex_lock(&lock);
    if (stream->generation != generation) {
        if (stream->finished < stream->submitted) {
            stream->lost = stream->lost != 0 ? stream->lost : stream->finished + 1;
            stream->on_loss(stream);
        }
        reset(stream);
    }
    if (!stream->has_thread)
        start_thread(stream); /* until the system grants one, those who wait run the work */
}

geom_status geom_detail_stream_open(geom_stream *stream, void (*on_loss)(geom_stream *stream))
{
    memset(stream, 0, sizeof *stream);
    stream->on_loss = on_loss;
    pthread_mutex_lock(&lock);
    reset(stream);
    int error = start_thread(stream);
    pthread_mutex_unlock(&lock);
    return error == 0 ? GEOM_OK : GEOM_FAIL(GEOM_ERROR_SYSTEM, "can't start a queue's thread: %s", strerror(error));
}

void geom_detail_stream_close(geom_stream *stream)
{
    enter(stream);
    stream->stopping = true;
    pthread_cond_signal(&stream->has_work);
    pthread_mutex_unlock(&lock);
    if (stream->has_thread)
        pthread_join(stream->thread, NULL);
    pthread_cond_destroy(&stream->has_work);
    pthread_cond_destroy(&stream->has_progressed);
}

/* Called, and returns, with the lock held. */
static void reach(geom_stream *stream, uint64_t ticket)
{
    /* Doing the work here is quicker than waiting for the stream's thread to wake. */
    while (stream->finished < ticket) {
        if (is_ready(stream) && (!stream->has_thread || geom_detail_has_stack_room()))
            run_next(stream);
        else
            pthread_cond_wait(&stream->has_progressed, &lock);
    }
    if (is_ready(stream))
        pthread_cond_signal(&stream->has_work);
}

uint64_t geom_detail_stream_submit(geom_stream *stream, geom_command *command, bool may_wait)
{
    enter(stream);
    command->next = NULL;
    *(stream->first == NULL ? &stream->first : &stream->last->next) = command;
    stream->last = command;
    const uint64_t ticket = ++stream->submitted;
    stream->pending_bytes += command->bytes;
    if (command->releases) {
        if (stream->finished >= stream->last_release)
            stream->bytes_beside_release = 0;
        stream->last_release = ticket;
    }
    command->releases &= stream->has_thread;
    if (command->releases)
        releases_submitted++;
    if (may_wait && stream->pending_bytes > MOST_PENDING_BYTES) {
        pthread_cond_signal(&stream->has_work);
        reach(stream, stream->finished + (ticket - stream->finished) / 2);
    }
    pthread_mutex_unlock(&lock);
    pthread_cond_signal(&stream->has_work);
    return ticket;
}

void geom_detail_stream_make_room(geom_stream *stream, size_t bytes)
{
    enter(stream);
    if (bytes > MOST_BYTES_BESIDE_RELEASE - stream->bytes_beside_release) {
        reach(stream, stream->last_release);
        stream->bytes_beside_release = 0;
    } else {
        stream->bytes_beside_release += bytes;
    }
    pthread_mutex_unlock(&lock);
}

uint64_t geom_detail_releases_submitted(void)
{
    return releases_submitted;
}

uint64_t geom_detail_releases_done(void)
{
    return releases_done;
}

void geom_detail_await_releases(uint64_t count)
{
    pthread_mutex_lock(&lock);
    while (releases_done < count)
        pthread_cond_wait(&has_released, &lock);
    pthread_mutex_unlock(&lock);
}

uint64_t geom_detail_stream_latest(geom_stream *stream)
{
    enter(stream);
    uint64_t ticket = stream->submitted;
    pthread_mutex_unlock(&lock);
    return ticket;
}

bool geom_detail_stream_has_finished(geom_stream *stream, uint64_t ticket)
{
    enter(stream);
    bool finished = stream->finished >= ticket;
    pthread_mutex_unlock(&lock);
    return finished;
}

void geom_detail_stream_wait_quietly(geom_stream *stream, uint64_t ticket)
{
    enter(stream);
    reach(stream, ticket);
    pthread_mutex_unlock(&lock);
}

geom_status geom_detail_stream_wait(geom_stream *stream, uint64_t ticket)
{
    enter(stream);
    reach(stream, ticket);
    bool lost = stream->lost != 0 && stream->lost <= ticket;
    if (lost)
        stream->lost = 0;
    pthread_mutex_unlock(&lock);
    if (lost)
        return GEOM_FAIL(GEOM_ERROR_SYSTEM, "the queue had unfinished work when the process forked, and the child "
                                            "dropped it: synchronize before fork");
    return GEOM_OK;
}
