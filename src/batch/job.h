/* One call of a batch operation, checked and ready for any back end. */
#ifndef GEOM_SRC_BATCH_JOB_H
#define GEOM_SRC_BATCH_JOB_H

#include <geom/host_dev.h>

typedef struct geom_batch_job {
    /* The host's way to run it. A pointer, so that a program with queues but no batches links none of them. */
    void (*run_on_host)(const struct geom_batch_job *job, int threads);
} geom_batch_job;

#endif
