#include <geom/body/batch/point_sets.h>

#if GEOM_DIM == 3
geom_status geom_batch_pointNT_rigid_fit_planes(geom_queue *queue, size_t n, const geom_pointNT *from,
                                                const geom_pointNT *to, const geom_vectorNT *normals,
                                                const geom_real *weights, geom_affineNT *result)
{
    geom_job job = {.name = __func__,
                    .operation = GEOM_BATCH_RIGID_FIT_PLANES,
                    .type_index = GEOM_TYPE_INDEX,
                    .n = n,
                    .run_on_host = fit_on_host,
                    .inputs = {{from, sizeof *from},
                               {to, sizeof *to},
                               {normals, sizeof *normals},
                               {weights, weights == NULL ? 0 : sizeof *weights}},
                    .output = result,
                    .output_bytes = sizeof *result};
    return geom_detail_submit_arrays(queue, &job, (const bool[GEOM_BATCH_INPUTS]){false});
}
#endif
