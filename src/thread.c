#define _GNU_SOURCE
#include "thread.h"

#include "stack.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

enum {
    MOST_PROCESSORS = 8192
};

int geom_detail_processor_count(void)
{
#ifdef __linux__
    cpu_set_t allowed[MOST_PROCESSORS / CPU_SETSIZE];
    if (sched_getaffinity(getpid(), sizeof allowed, allowed) == 0)
        return CPU_COUNT_S(sizeof allowed, allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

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

#ifdef __linux__
    cpu_set_t allowed[MOST_PROCESSORS / CPU_SETSIZE];
    if (error == 0 && sched_getaffinity(getpid(), sizeof allowed, allowed) == 0)
        pthread_setaffinity_np(*thread, sizeof allowed, allowed);
#endif
    return error;
}
