/* Sampling a field on SIMD packs. A lane goes to the scalar function if its point is far away or its result is not
 * finite, and all do if the field is too large for offsets of 32 bits. */

typedef struct {
    const geom_number *data;
    geom_packT_detail_offsets along[GEOM_DIM][GEOM_MOST_TAPS];
} geom_fieldNT_detail_gathered;

GEOM_HELPER geom_real geom_fieldNT_detail_gathered_tap(const geom_fieldNT_detail_gathered *source,
                                                       const geom_fieldNT_detail_stencil *stencil, int i, int j, int k)
{
    (void)stencil;
    const int tap[] = {i, j, k};
    geom_packT_detail_offsets offsets = source->along[0][i];
    GEOM_FOR (a, GEOM_DIM - 1)
        offsets += source->along[a + 1][tap[a + 1]];
    return geom_packT_detail_gather(source->data, offsets);
}

#define GEOM_SOURCE const geom_fieldNT_detail_gathered *
#define GEOM_SOURCE_STEM geom_fieldNT_detail_gathered
#include "../field/blend.h"

GEOM_HELPER bool geom_fieldNT_detail_suits_packs(const geom_fieldNS *field, const int64_t *margins)
{
    bool suits = field->components > 0;
    double reach = 0;
    GEOM_FOR (a, GEOM_DIM) {
        const double stored = (double)field->size[a] + (margins == NULL ? 0 : 2 * (double)margins[a]);
        suits &= field->size[a] > 0 && stored < (double)GEOM_DETAIL_SMALL_POSITION(sizeof(geom_number)) &&
                 stored < INT32_MAX;
        reach += (stored - 1) * __builtin_fabs((double)field->stride[a]);
    }
    return suits && reach < INT32_MAX;
}

/* With the same placement in each lane. */
GEOM_HELPER geom_fieldNT geom_fieldNT_detail_spread(const geom_fieldNS *field)
{
    geom_fieldNT spread;
    spread.data = field->data;
    GEOM_FOR (a, GEOM_DIM) {
        spread.size[a] = field->size[a];
        spread.stride[a] = field->stride[a];
        spread.boundary[a] = field->boundary[a];
    }
    spread.components = field->components;
    spread.component_stride = field->component_stride;
    spread.border = GEOM_CONSTANT(field->border);
    geom_packT_detail_splat(&spread.origin, GEOM_DIM, &field->origin);
    geom_packT_detail_splat(&spread.world_to_index, GEOM_DIM * GEOM_DIM, &field->world_to_index);
    return spread;
}

/* The index coordinates of p, or zero in a lane where they are not small. */
GEOM_HELPER geom_vectorNT geom_fieldNT_detail_near_index(const geom_fieldNT *spread, geom_pointNT p, geom_mask *is_near)
{
    const geom_vectorNT index = geom_fieldNT_detail_plain_index(spread, p);
    *is_near =
        GEOM_LESS(geom_vectorNT_detail_norm_l1(index), GEOM_CONSTANT(GEOM_DETAIL_SMALL_POSITION(sizeof(geom_number))));
    return geom_vectorNT_detail_select(*is_near, index, geom_vectorNT_zero());
}

/* `results` holds samples if gradients are wanted, and else values. */
GEOM_HELPER void geom_fieldNT_detail_give(void *results, bool with_gradient, int64_t c, geom_sampleNT sample)
{
    if (with_gradient)
        ((geom_sampleNT *)results)[c] = sample;
    else
        ((geom_real *)results)[c] = sample.value;
}

GEOM_HELPER geom_sampleNS geom_fieldNT_detail_sample_lane(const geom_fieldNS *field, const int64_t *margins,
                                                          geom_filter filter, geom_pointNS p, int64_t c,
                                                          bool with_gradient)
{
    geom_fieldNS component = *field;
    if (c > 0)
        component.data += c * field->component_stride;
    geom_sampleNS sample = {0, {{0}}};
    geom_fieldNS_detail_sample(&component, margins, NULL, filter, p,
                               with_gradient ? geom_fieldNS_detail_samples(1, &sample)
                                             : geom_fieldNS_detail_values(1, &sample.value));
    return sample;
}

GEOM_HELPER void geom_fieldNT_detail_sample_with(int taps, const geom_fieldNS *field, const int64_t *margins,
                                                 geom_filter filter, geom_pointNT p, int64_t count, bool with_gradient,
                                                 void *results)
{
    const bool suits = geom_detail_taps(filter) > 0 && geom_fieldNT_detail_suits_packs(field, margins);
    const geom_fieldNT spread = geom_fieldNT_detail_spread(field);
    geom_mask is_near;
    const geom_vectorNT index = geom_fieldNT_detail_near_index(&spread, p, &is_near);

    geom_fieldNT_detail_stencil stencil;
    geom_fieldNT_detail_gathered source;
    if (suits) {
        stencil = geom_fieldNT_detail_stencil_at(&spread, margins, taps, index);
        GEOM_FOR (a, GEOM_DIM)
            GEOM_FOR_TAPS (k, taps)
                source.along[a][k] = geom_packT_detail_offsets_of(stencil.axis[a].index[k], field->stride[a]);
    }
    for (int64_t c = 0; c < count; c++) {
        geom_sampleNT sample = {GEOM_ZERO, geom_vectorNT_zero()};
        geom_mask settled = GEOM_NEVER;
        if (suits) {
            source.data = field->data + c * field->component_stride;
            const geom_sampleNT total = geom_fieldNT_detail_gathered_sum(&source, &stencil, taps, with_gradient);
            sample = geom_fieldNT_detail_stencil_finish(&stencil, &spread, taps, with_gradient, total);
            settled =
                is_near & geom_fieldNT_detail_stencil_is_settled(&stencil, &spread, taps, with_gradient, total, sample);
        }
        GEOM_REDO(
            sample, settled, geom_sampleNS,
            geom_fieldNT_detail_sample_lane(field, margins, filter, GEOM_OF_LANE(geom_pointNS, p), c, with_gradient));
        geom_fieldNT_detail_give(results, with_gradient, c, sample);
    }
}

GEOM_HELPER void geom_fieldNT_detail_sample(const geom_fieldNS *field, const int64_t *margins, geom_filter filter,
                                            geom_pointNT p, int64_t count, bool with_gradient, void *results)
{
    GEOM_WITH_CONSTANT_TAPS(geom_detail_taps(filter), geom_fieldNT_detail_sample_with, field, margins, filter, p, count,
                            with_gradient, results);
}

GEOM_API geom_real geom_fieldNT_sample(const geom_fieldNS *field, geom_filter filter, geom_pointNT p)
{
    geom_real value = GEOM_ZERO;
    geom_fieldNT_detail_sample(field, NULL, filter, p, 1, false, &value);
    return value;
}

GEOM_API geom_sampleNT geom_fieldNT_sample_gradient(const geom_fieldNS *field, geom_filter filter, geom_pointNT p)
{
    geom_sampleNT sample = {GEOM_ZERO, geom_vectorNT_zero()};
    geom_fieldNT_detail_sample(field, NULL, filter, p, 1, true, &sample);
    return sample;
}

GEOM_API void geom_fieldNT_sample_components(const geom_fieldNS *field, geom_filter filter, geom_pointNT p,
                                             geom_real *values)
{
    geom_fieldNT_detail_sample(field, NULL, filter, p, field->components, false, values);
}

GEOM_API void geom_fieldNT_sample_gradient_components(const geom_fieldNS *field, geom_filter filter, geom_pointNT p,
                                                      geom_sampleNT *samples)
{
    geom_fieldNT_detail_sample(field, NULL, filter, p, field->components, true, samples);
}

GEOM_API geom_real geom_splineNT_sample(const geom_splineNS *spline, geom_pointNT p)
{
    geom_real value = GEOM_ZERO;
    geom_fieldNT_detail_sample(&spline->coefficients, spline->margin, GEOM_FILTER_CUBIC, p, 1, false, &value);
    return value;
}

GEOM_API geom_sampleNT geom_splineNT_sample_gradient(const geom_splineNS *spline, geom_pointNT p)
{
    geom_sampleNT sample = {GEOM_ZERO, geom_vectorNT_zero()};
    geom_fieldNT_detail_sample(&spline->coefficients, spline->margin, GEOM_FILTER_CUBIC, p, 1, true, &sample);
    return sample;
}

GEOM_API void geom_splineNT_sample_components(const geom_splineNS *spline, geom_pointNT p, geom_real *values)
{
    geom_fieldNT_detail_sample(&spline->coefficients, spline->margin, GEOM_FILTER_CUBIC, p,
                               spline->coefficients.components, false, values);
}

GEOM_API void geom_splineNT_sample_gradient_components(const geom_splineNS *spline, geom_pointNT p,
                                                       geom_sampleNT *samples)
{
    geom_fieldNT_detail_sample(&spline->coefficients, spline->margin, GEOM_FILTER_CUBIC, p,
                               spline->coefficients.components, true, samples);
}
