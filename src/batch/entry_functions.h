/* The public batch functions of one dimension and precision. */

#define BATCH_VISITOR "entry_map.h"
#include "operations.h"

static geom_status GEOM_NAME(reduce)(const char *name, geom_batch_operation operation, geom_queue *queue, size_t n,
                                     const GEOM_POINT *points, void *result, size_t result_bytes)
{
    geom_batch_job job = {.name = name,
                          .operation = operation,
                          .type_index = GEOM_BATCH_TYPE_INDEX,
                          .n = n,
                          .inputs = {{points, sizeof *points}},
                          .output = result,
                          .output_bytes = result_bytes};
    const bool may_be_output[2] = {false, false};
    return submit(queue, &job, may_be_output);
}

geom_status GEOM_BATCH_FN(point, bounds)(geom_queue *queue, size_t n, const GEOM_POINT *points, GEOM_BOX *result)
{
    return GEOM_NAME(reduce)(__func__, GEOM_BATCH_BOUNDS, queue, n, points, result, sizeof *result);
}

geom_status GEOM_BATCH_FN(point, centroid)(geom_queue *queue, size_t n, const GEOM_POINT *points, GEOM_POINT *result)
{
    return GEOM_NAME(reduce)(__func__, GEOM_BATCH_CENTROID, queue, n, points, result, sizeof *result);
}

geom_status GEOM_BATCH_FN(point, covariance)(geom_queue *queue, size_t n, const GEOM_POINT *points, GEOM_SYM *result)
{
    return GEOM_NAME(reduce)(__func__, GEOM_BATCH_COVARIANCE, queue, n, points, result, sizeof *result);
}
