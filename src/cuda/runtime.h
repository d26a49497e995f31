/* What the files of the CUDA back end share. */
#ifndef GEOM_SRC_CUDA_RUNTIME_H
#define GEOM_SRC_CUDA_RUNTIME_H

#include "../error.h"
#include "../queue/back_end.h"

#include <cuda_runtime_api.h>

typedef struct {
    geom_queue base;
    int device;
    cudaStream_t stream;
    bool owns_stream;
} geom_cuda_queue;

GEOM_DETAIL_BEGIN_C

/* Turns the runtime's answer to the call that was `doing` something into a status and a message. */
geom_status geom_detail_cuda_status(cudaError_t error, const char *doing);

geom_status geom_detail_cuda_launch(geom_queue *queue, const geom_launch *launch);

GEOM_DETAIL_END_C

/* Makes the queue's device current until the end of the block, and then gives the caller's back. */
#define GEOM_ON_DEVICE(device)                                                                                         \
    __attribute__((cleanup(geom_leave_device))) const int callers_device = geom_enter_device(device)

/* Gives the device to restore, or -1. A failure here shows in the next call to the runtime. */
static inline int geom_enter_device(int device)
{
    int current = device;
    if (cudaGetDevice(&current) != cudaSuccess || current == device)
        return -1;
    cudaSetDevice(device);
    return current;
}

static inline void geom_leave_device(const int *callers_device)
{
    if (*callers_device >= 0)
        cudaSetDevice(*callers_device);
}

#endif
