/* Finds the context of a device or of a stream. */
#include "runtime.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

/* Later drivers give some of these functions other parameters, so this asks for those of CUDA 12.0, which the driver
 * exports with the suffix. */
static geom_status find_in_driver(const char *name, const char *suffix, void *function_pointer)
{
    void *address = NULL;
#if CUDART_VERSION >= 12050
    (void)suffix;
    cudaError_t error = cudaGetDriverEntryPointByVersion(name, &address, 12000, cudaEnableLegacyStream, NULL);
#else
    /* These runtimes can ask only for their own version, which an older driver of CUDA 12 refuses. They have loaded the
     * driver by now, for good. */
    cudaError_t error = cudaSuccess;
    char symbol[64];
    snprintf(symbol, sizeof symbol, "%s%s", name, suffix);
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY);
    if (driver != NULL)
        address = dlsym(driver, symbol);
#endif
    if (error == cudaSuccess && address == NULL)
        error = cudaErrorSymbolNotFound;
    memcpy(function_pointer, &address, sizeof address);
    return geom_detail_cuda_status(NULL, error, "finding %s in the CUDA driver", name);
}

static geom_status find_stack_functions(geom_cuda_context *context)
{
    GEOM_TRY(find_in_driver("cuCtxPushCurrent", "_v2", &context->push));
    return find_in_driver("cuCtxPopCurrent", "_v2", &context->pop);
}

typedef struct {
    geom_cuda_context *context;
    CUresult (*get_current)(CUcontext *context);
    cudaError_t error;
} opening;

static void *open_device(void *argument)
{
    opening *work = argument;
    work->error = cudaSetDevice(work->context->device);
    if (work->error == cudaSuccess)
        work->error = (cudaError_t)work->get_current(&work->context->handle);
    return NULL;
}

/* A thread keeps the device that it is given, so a new thread takes it. The context outlives that thread. */
geom_status geom_detail_cuda_context_of_device(int device, geom_cuda_context *context)
{
    opening work = {.context = context};
    context->device = device;
    GEOM_TRY(find_stack_functions(context));
    GEOM_TRY(find_in_driver("cuCtxGetCurrent", "", &work.get_current));
    pthread_t thread;
    const int refusal = pthread_create(&thread, NULL, open_device, &work);
    if (refusal != 0)
        return GEOM_FAIL(GEOM_ERROR_SYSTEM, "can't start a thread to open CUDA device %d: %s", device,
                         strerror(refusal));
    pthread_join(thread, NULL);
    return geom_detail_cuda_status(NULL, work.error, "opening CUDA device %d", device);
}

geom_status geom_detail_cuda_context_of_stream(cudaStream_t stream, geom_cuda_context *context)
{
    CUresult (*get_context)(CUstream stream, CUcontext * context) = NULL;
    GEOM_TRY(find_in_driver("cuStreamGetCtx", "", &get_context));
    const CUresult found = get_context(stream, &context->handle);

    /* A thread that has no context yet would have its default stream on its default device. */
    if (found == CUDA_ERROR_INVALID_CONTEXT && stream == cudaStreamLegacy) {
        GEOM_TRY(geom_detail_cuda_status(NULL, cudaGetDevice(&context->device), "finding the thread's device"));
        return geom_detail_cuda_context_of_device(context->device, context);
    }
    GEOM_TRY(geom_detail_cuda_status(NULL, (cudaError_t)found, "finding the stream's context"));
    GEOM_TRY(find_stack_functions(context));
    GEOM_VISIT(visit, context);
    const cudaError_t error = visit.error != cudaSuccess ? visit.error : cudaGetDevice(&context->device);
    return geom_detail_cuda_status(NULL, error, "finding the stream's device");
}
