#include "stage.h"

GEOM_RARE size_t stage_svdNT(geom_svdNT_detail_work *work, const geom_run *run, size_t start, size_t result_bytes)
{
    const size_t end = end_of_stage(run, start);
    for (size_t pack = start; pack < end; pack++) {
        geom_tensorNT input;
        geom_packT_read(&input, sizeof input, run->first, pack, GEOM_TRAFFIC_CACHED);
        geom_svdNT_detail_begin(&work[pack - start], input);
        prefetch_for_stage(run, pack, sizeof input, result_bytes);
    }
    geom_svdNT_detail_find((int)(end - start), work);
    return end;
}

void GEOM_AT_THIS_LEVEL(geom_tensorNT_svd_detail_loop)(geom_run run)
{
    geom_svdNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_svdNT, work, run, geom_svdNT) {
        const geom_svdNT result = geom_svdNT_detail_end_svd(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_tensorNT_signed_svd_detail_loop)(geom_run run)
{
    geom_svdNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_svdNT, work, run, geom_svdNT) {
        const geom_svdNT result = geom_svdNT_detail_end_signed_svd(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_tensorNT_singular_values_detail_loop)(geom_run run)
{
    geom_svdNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_svdNT, work, run, geom_vectorNT) {
        const geom_vectorNT result = geom_svdNT_detail_end_values(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_tensorNT_polar_detail_loop)(geom_run run)
{
    geom_svdNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_svdNT, work, run, geom_polarNT) {
        const geom_polarNT result = geom_svdNT_detail_end_polar(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_tensorNT_nearest_rotation_detail_loop)(geom_run run)
{
    geom_svdNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_svdNT, work, run, geom_tensorNT) {
        const geom_tensorNT result = geom_svdNT_detail_end_nearest_rotation(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}
