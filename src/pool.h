/* The process's one thread pool. It starts on first use, sleeps when idle, and starts afresh after fork. */
#ifndef GEOM_SRC_POOL_H
#define GEOM_SRC_POOL_H

#include <geom/status.h>

/* How many threads can work at once, the caller among them: GEOM_NUM_THREADS, or the count of processors. */
geom_status geom_detail_pool_size(int *threads);

/* Calls run(context, task) for each task below `tasks`, on at most `threads` threads, and returns when all are done.
 * All run in the caller's floating-point mode. The caller takes part, so this may be nested and can't fail. */
void geom_detail_pool_run(int threads, size_t tasks, void (*run)(void *context, size_t task), void *context);

#endif
