/* Whether the library's device code loads. All its files are built for the same architectures, so one kernel tells. */
#include "runtime.h"

static __global__ void probe()
{
}

cudaError_t geom_detail_cuda_load_code(void)
{
    cudaFuncAttributes attributes;
    return cudaFuncGetAttributes(&attributes, (const void *)probe);
}
