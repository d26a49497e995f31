/* The loops over single points, for one dimension and precision. */
#include "typed.h"

static void GEOM_NAME(sample)(const geom_field_job *job, geom_sample_run run)
{
    const GEOM_FIELD field = GEOM_NAME(field_of)(&job->field);
    const GEOM_POINT *points = run.points;
    for (size_t i = 0; i < run.count; i++) {
        const int64_t place = (int64_t)i * run.point_step;
        GEOM_FIELD_FN(detail_results)
        results = job->operation == GEOM_FIELD_GRADIENTS
                      ? GEOM_FIELD_FN(detail_samples)(field.components, (GEOM_SAMPLE *)run.results + place)
                      : GEOM_FIELD_FN(detail_values)(field.components, (GEOM_REAL *)run.results + place);
        results.step = run.component_step;
        GEOM_FIELD_FN(detail_sample)
        (&field, job->field.margin, job->slack, (geom_filter)(job->taps - 1), points[i], results);
    }
}

static void GEOM_NAME(scatter)(const geom_field_job *job, size_t first, size_t count, geom_slab slab)
{
    const GEOM_FIELD field = GEOM_NAME(field_of)(&job->field);
    for (size_t i = first; i < first + count; i++) {
        GEOM_VECTOR index;
        if (!GEOM_FIELD_FN(detail_locate)(&field, job->taps, ((const GEOM_POINT *)job->points)[i], &index))
            continue;
        GEOM_STENCIL stencil = GEOM_STENCIL_FN(at)(&field, NULL, job->taps, index);
        if (slab.axis >= 0)
            GEOM_AXIS_FN(keep)(&stencil.axis[slab.axis], job->taps, slab.low, slab.high);
        const GEOM_FOOTPRINT footprint = GEOM_FOOTPRINT_FN(of)(&stencil, &field);
        const GEOM_FOOTPRINT_FN(load) load = {(const GEOM_REAL *)job->values + i * (size_t)field.components,
                                              field.components, field.component_stride};
        GEOM_FOOTPRINT_FN(deposit)(&footprint, job->taps, load, job->output, false);
    }
}

static const geom_point_loops GEOM_NAME(loops) = {GEOM_NAME(sample), GEOM_NAME(scatter)};
