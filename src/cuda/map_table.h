/* The kernels of one dimension and precision. */
#define BATCH_VISITOR "cuda/map_kernel.h"
#include "../batch/operations.h"

static const map_kernel GEOM_NAME(kernels)[GEOM_BATCH_MAP_COUNT] = {
#define BATCH_ITEM                                                                                                     \
    {                                                                                                                  \
        BATCH_NAMED(map_), BATCH_NAMED(length_)                                                                        \
    }
#define BATCH_VISITOR "list_item.h"
#include "../batch/operations.h"
#undef BATCH_ITEM
};
