/* Starting the library's own threads. */
#ifndef GEOM_SRC_THREAD_H
#define GEOM_SRC_THREAD_H

#include <pthread.h>

/* pthread_create, for a thread that outlives its creator's concerns: it may run wherever the process may, has room
 * on its stack for any batch, and takes none of the signals that are sent to the process. */
int geom_detail_start_thread(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
