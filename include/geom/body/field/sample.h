/* Sampling a field in memory. */
#include "sample_anywhere.h"
#include "sample_interior.h"

/* Points near an end are too common for a cold function, which is compiled for size and takes half as long again. */
GEOM_ASIDE void geom_fieldNT_detail_values_apart(const geom_fieldNT *field, const int64_t *margins, geom_filter filter,
                                                 geom_pointNT p, int64_t count, geom_real *values)
{
    geom_fieldNT_detail_sample(field, margins, NULL, filter, p, geom_fieldNT_detail_values(count, values));
}

GEOM_ASIDE void geom_fieldNT_detail_samples_apart(const geom_fieldNT *field, const int64_t *margins, geom_filter filter,
                                                  geom_pointNT p, int64_t count, geom_sampleNT *samples)
{
    geom_fieldNT_detail_sample(field, margins, NULL, filter, p, geom_fieldNT_detail_samples(count, samples));
}

/* As `detail_sample`, for results that lie together, with only the common case in the caller's code. */
GEOM_HELPER void geom_fieldNT_detail_sample_inline(const geom_fieldNT *field, const int64_t *margins,
                                                   geom_filter filter, geom_pointNT p,
                                                   geom_fieldNT_detail_results results)
{
    if (geom_fieldNT_detail_sample_interior(field, filter, p, results))
        return;
    if (results.with_gradient)
        geom_fieldNT_detail_samples_apart(field, margins, filter, p, results.count, results.samples);
    else
        geom_fieldNT_detail_values_apart(field, margins, filter, p, results.count, results.values);
}

/* The same for one value. The other path's has a variable of its own, so that the common path's stays in a register. */
GEOM_HELPER geom_real geom_fieldNT_detail_value_inline(const geom_fieldNT *field, const int64_t *margins,
                                                       geom_filter filter, geom_pointNT p)
{
    geom_real interior = 0;
    if (geom_fieldNT_detail_sample_interior(field, filter, p, geom_fieldNT_detail_values(1, &interior)))
        return interior;
    geom_real value = 0;
    geom_fieldNT_detail_values_apart(field, margins, filter, p, 1, &value);
    return value;
}

/** The value of the first component of @p field at the world point @p p.
 *
 * At the point's index coordinates, as `to_index` rounds them, it is within 8 eps of the largest tap. The nearest and
 * linear filters give equal taps their value exactly. A tap of weight zero has no effect, even if it is NaN, and with
 * those filters a point that is on a node, within the rounding of the placement and of @p p, takes no NaN or infinity
 * from another. The value is NaN if @p p is not finite, an axis is empty or there is no such @p filter. */
GEOM_API geom_real geom_fieldNT_sample(const geom_fieldNT *field, geom_filter filter, geom_pointNT p)
{
    return geom_fieldNT_detail_value_inline(field, NULL, filter, p);
}

/** As `sample`, with the gradient by world coordinates. Where the filter has a kink, that is the gradient on the side
 * of higher index coordinates; for #GEOM_FILTER_NEAREST it is zero. */
GEOM_API geom_sampleNT geom_fieldNT_sample_gradient(const geom_fieldNT *field, geom_filter filter, geom_pointNT p)
{
    geom_sampleNT sample = {0, {{0}}};
    geom_fieldNT_detail_sample_inline(field, NULL, filter, p, geom_fieldNT_detail_samples(1, &sample));
    return sample;
}

/** As `sample`, writing one of @p values for each of the field's components. */
GEOM_API void geom_fieldNT_sample_components(const geom_fieldNT *field, geom_filter filter, geom_pointNT p,
                                             geom_real *values)
{
    geom_fieldNT_detail_sample_inline(field, NULL, filter, p, geom_fieldNT_detail_values(field->components, values));
}

/** As `sample_gradient`, writing one of @p samples for each of the field's components. */
GEOM_API void geom_fieldNT_sample_gradient_components(const geom_fieldNT *field, geom_filter filter, geom_pointNT p,
                                                      geom_sampleNT *samples)
{
    geom_fieldNT_detail_sample_inline(field, NULL, filter, p, geom_fieldNT_detail_samples(field->components, samples));
}
