/* What a queue needs to know while its stream is being captured into a CUDA graph. */
#include "runtime.h"

geom_status geom_detail_cuda_is_captured(geom_cuda_queue *queue, const char *function, bool *is_captured)
{
    enum cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    cudaError_t error = cudaStreamIsCapturing(queue->stream, &capture);
    /* The default stream is then tied to another's capture. */
    *is_captured = error == cudaErrorStreamCaptureImplicit || capture != cudaStreamCaptureStatusNone;
    if (error != cudaErrorStreamCaptureImplicit)
        return geom_detail_cuda_status(queue, error, "%s", function);
    cudaGetLastError();
    return GEOM_OK;
}

geom_status geom_detail_cuda_need_no_capture(geom_queue *base, const char *function)
{
    geom_cuda_queue *queue = (geom_cuda_queue *)base;
    GEOM_ON_DEVICE_OF(queue);
    bool is_captured = false;
    GEOM_TRY(geom_detail_cuda_is_captured(queue, function, &is_captured));
    if (is_captured)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s can't be captured into a CUDA graph: do it before the capture begins or after it ends",
                         function);
    return GEOM_OK;
}
