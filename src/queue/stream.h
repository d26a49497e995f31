/* An in-order list of host work that runs in the background: the CPU's counterpart of a CUDA stream. */
#ifndef GEOM_SRC_STREAM_H
#define GEOM_SRC_STREAM_H

#include <geom/status.h>

#include <pthread.h>

/* The first member of a piece of work. Running it also frees it. */
typedef struct geom_command {
    void (*run)(struct geom_command *command);
    size_t bytes;  /* that it takes while it is pending */
    bool releases; /* whether it gives back memory of the user's */
    struct geom_command *next;
} geom_command;

/* Opaque to its users. */
typedef struct geom_stream {
    geom_command *first, *last;
    uint64_t submitted, finished; /* counts of commands: a command's ticket is its place among the submitted */
    uint64_t lost;                /* the ticket of the first command that fork dropped, until reported; else 0 */
    size_t pending_bytes;
    uint64_t last_release;       /* a ticket */
    size_t bytes_beside_release; /* allocated while a release has been pending */
    bool running, stopping, has_thread;
    unsigned generation;
    void (*on_loss)(struct geom_stream *stream);
    pthread_t thread;
    pthread_cond_t has_work, has_progressed;
} geom_stream;

/* A forked child that drops work calls `on_loss` before it runs any more, to tidy what that work left half done. */
geom_status geom_detail_stream_open(geom_stream *stream, void (*on_loss)(geom_stream *stream));

/* The stream must be idle. */
void geom_detail_stream_close(geom_stream *stream);

/* Gives the command's ticket. If too much is pending and the caller may wait, it does until half of that is done. */
uint64_t geom_detail_stream_submit(geom_stream *stream, geom_command *command, bool may_wait);

/* Call this before allocating. It waits for the stream's pending releases if too much would be held beside them. */
void geom_detail_stream_make_room(geom_stream *stream, size_t bytes);

/* Of all streams together: how many releases have been submitted, and how many have run. */
uint64_t geom_detail_releases_submitted(void);
uint64_t geom_detail_releases_done(void);

/* Returns when that many have run. They must have been submitted. */
void geom_detail_await_releases(uint64_t count);

/* The ticket of the last command submitted. */
uint64_t geom_detail_stream_latest(geom_stream *stream);

bool geom_detail_stream_has_finished(geom_stream *stream, uint64_t ticket);

/* Returns when the command with this ticket is done. Fails only if fork dropped work, and then once. */
geom_status geom_detail_stream_wait(geom_stream *stream, uint64_t ticket);

/* The same, but leaves any failure for a later wait. */
void geom_detail_stream_wait_quietly(geom_stream *stream, uint64_t ticket);

#endif
