/* Work on the caller's stream, whichever device is current. Each gives NULL, or the cause of its failure. */
#include "on_cuda.h"

#include <cuda_runtime.h>

namespace
{

template <class Work>
const char *on_device(int device, Work work)
{
    int current = 0;
    cudaError_t error = cudaGetDevice(&current);
    if (error == cudaSuccess)
        error = cudaSetDevice(device);
    if (error != cudaSuccess)
        return cudaGetErrorString(error);
    const char *failure = work();
    if (current != device)
        error = cudaSetDevice(current);
    return failure != nullptr || error == cudaSuccess ? failure : cudaGetErrorString(error);
}

} // namespace

extern "C" const char *libgeom_launch(int device, cudaStream_t stream, const void *kernel, plan *job)
{
    return on_device(device, [&]() -> const char * {
        const int64_t threads = 128, blocks = (job->count + threads - 1) / threads;
        void *parameters[] = {job};
        const cudaError_t error = cudaLaunchKernel(kernel, (unsigned)(blocks < INT32_MAX ? blocks : INT32_MAX),
                                                   (unsigned)threads, parameters, 0, stream);
        return error == cudaSuccess ? nullptr : cudaGetErrorString(error);
    });
}

extern "C" const char *libgeom_wrap_stream(int device, cudaStream_t stream, geom_queue **queue)
{
    return on_device(
        device, [&] { return geom_queue_wrap_cuda_stream(stream, queue) == GEOM_OK ? nullptr : geom_last_error(); });
}
