/* The stages of the eigenproblem, with vectors and without. */
#include "stage.h"

GEOM_RARE size_t begin_eigenNT(geom_eigenNT_detail_work *work, const geom_run *run, size_t start, size_t result_bytes)
{
    const size_t end = end_of_stage(run, start);
    for (size_t pack = start; pack < end; pack++) {
        geom_symNT s;
        geom_packT_read(&s, sizeof s, run->first, pack, GEOM_TRAFFIC_CACHED);
        geom_eigenNT_detail_begin(&work[pack - start], s);
        prefetch_for_stage(run, pack, sizeof s, result_bytes);
    }
    return end;
}

GEOM_RARE size_t stage_valuesNT(geom_eigenNT_detail_work *work, const geom_run *run, size_t start, size_t result_bytes)
{
    const size_t end = begin_eigenNT(work, run, start, result_bytes);
    geom_eigenNT_detail_find_values((int)(end - start), work);
    return end;
}

GEOM_RARE size_t stage_vectorsNT(geom_eigenNT_detail_work *work, const geom_run *run, size_t start, size_t result_bytes)
{
    const size_t end = begin_eigenNT(work, run, start, result_bytes);
    geom_eigenNT_detail_find_vectors((int)(end - start), work);
    return end;
}
