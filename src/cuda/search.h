/* What the CUDA files on searches share. */
#ifndef GEOM_SRC_CUDA_SEARCH_H
#define GEOM_SRC_CUDA_SEARCH_H

#include "runtime.h"

enum {
    GEOM_SEARCH_THREADS = 128
};

static inline unsigned geom_blocks_for(size_t items)
{
    return (unsigned)((items - 1) / GEOM_SEARCH_THREADS + 1);
}

/* These fail if the scratch is too small. The sort needs a little over 4 bytes for each site, and the totals far less.
 */
cudaError_t geom_detail_cuda_sort_sites(geom_sites sites, size_t count, int32_t *order, void *scratch,
                                        size_t scratch_bytes, cudaStream_t stream);
cudaError_t geom_detail_cuda_add_up(int64_t *counts, int count, void *scratch, size_t scratch_bytes,
                                    cudaStream_t stream);

#endif
