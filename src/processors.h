/* Which processors the process may use, and how many it can keep busy. */
#ifndef GEOM_SRC_PROCESSORS_H
#define GEOM_SRC_PROCESSORS_H

#include <pthread.h>

/* Those that it may run on, or as many as its CPU quota pays for if that is fewer. */
int geom_detail_processor_count(void);

/* Lets a thread run on all that the process may. */
void geom_detail_unpin(pthread_t thread);

#endif
