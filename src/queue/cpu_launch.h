/* Runs a kernel on the host's threads. */
#ifndef GEOM_SRC_CPU_LAUNCH_H
#define GEOM_SRC_CPU_LAUNCH_H

#include "back_end.h"

/* Of memory from a CPU queue, of a kernel's arguments and of local memory: a cache line. */
enum {
    GEOM_HOST_ALIGNMENT = 64
};

void geom_detail_run_kernel(const geom_launch *launch, int threads);

/* Whether a kernel is the caller. It must not be made to wait for work that may lie behind it. */
bool geom_detail_is_in_kernel(void);

#endif
