#define _POSIX_C_SOURCE 200809L
#include "thread.h"

#include "processors.h"
#include "stack.h"

#include <signal.h>

/* The default stack may be small: under musl, or by `ulimit -s`. */
static int create_with_stack(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error != 0)
        return error;
    size_t bytes = 0;
    pthread_attr_getstacksize(&attributes, &bytes);
    if (bytes < GEOM_STACK_BYTES)
        pthread_attr_setstacksize(&attributes, GEOM_STACK_BYTES);
    error = pthread_create(thread, &attributes, run, argument);
    pthread_attr_destroy(&attributes);
    return error;
}

int geom_detail_start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    /* A kernel's own faults, and profilers, must still reach their handlers. */
    const int own_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGSYS, SIGPROF};
    sigset_t blocked, callers;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof own_signals / sizeof *own_signals; i++)
        sigdelset(&blocked, own_signals[i]);
    pthread_sigmask(SIG_SETMASK, &blocked, &callers);
    int error = create_with_stack(thread, run, argument);
    pthread_sigmask(SIG_SETMASK, &callers, NULL);
    if (error == 0)
        geom_detail_unpin(*thread);
    return error;
}
