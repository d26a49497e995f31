#include "eigen_stages.h"

void GEOM_AT_THIS_LEVEL(geom_symNT_eigen_detail_loop)(geom_run run)
{
    geom_eigenNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_vectorsNT, work, run, geom_eigenNT) {
        const geom_eigenNT result = geom_eigenNT_detail_end(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

#if GEOM_DIM == 3 /* one square root is not worth staging */
void GEOM_AT_THIS_LEVEL(geom_symNT_eigenvalues_detail_loop)(geom_run run)
{
    geom_eigenNT_detail_work work[STAGED_PACKS];
    FOR_EACH_STAGED (pack, stage_valuesNT, work, run, geom_vectorNT) {
        const geom_vectorNT result = geom_eigenNT_detail_end_values(&work[pack % STAGED_PACKS]);
        geom_packT_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}
#endif
