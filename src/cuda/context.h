/* A queue's calls run in its own CUDA context, which is pushed on the thread's stack and then popped. cudaSetDevice
 * could not be undone so: giving a thread its default device back would start a context there. */
#ifndef GEOM_SRC_CUDA_CONTEXT_H
#define GEOM_SRC_CUDA_CONTEXT_H

#include <geom/status.h>

#include <cuda.h>
#include <cuda_runtime_api.h>

/* With the driver's functions, which the runtime finds, so that programs need no driver to link or to start. */
typedef struct {
    CUcontext handle;
    int device;
    CUresult (*push)(CUcontext context);
    CUresult (*pop)(CUcontext *context);
} geom_cuda_context;

GEOM_DETAIL_BEGIN_C

/* These leave the calling thread as it was. The first starts the context that the runtime uses for a device. */
geom_status geom_detail_cuda_context_of_device(int device, geom_cuda_context *context);
geom_status geom_detail_cuda_context_of_stream(cudaStream_t stream, geom_cuda_context *context);

GEOM_DETAIL_END_C

typedef struct {
    const geom_cuda_context *context;
    cudaError_t error;
} geom_cuda_visit;

static inline void geom_leave_context(const geom_cuda_visit *visit)
{
    CUcontext popped = NULL;
    if (visit->error == cudaSuccess)
        visit->context->pop(&popped);
}

/* Makes the context current until the end of the block, unless `visit.error` is set. The driver's errors have the
 * runtime's numbers. */
#define GEOM_VISIT(visit, context)                                                                                     \
    __attribute__((cleanup(geom_leave_context)))                                                                       \
    const geom_cuda_visit visit = {context, (cudaError_t)(context)->push((context)->handle)}

#endif
