/** The cubic spline through a field's samples, as its boundary modes extend them without end. It is a view of memory in
 * a queue: copy it freely, and destroy it once. */
typedef struct GEOM_SPLINE {
    GEOM_FIELD coefficients;  /**< Those of the B-splines, with the sizes, modes and placement of the field. */
    int64_t margin[GEOM_DIM]; /**< How many more coefficients are stored past each end of an axis. */
} GEOM_SPLINE;

GEOM_DETAIL_BEGIN_C

/** Submits the making of the spline through @p field, whose data is in the queue's memory, and is not needed once that
 * is done. A NULL @p queue means the host, and returns when done. On failure @p spline is empty, and samples as NaN.
 *
 * One sample that is not finite, or within a factor 32 of overflow, can make the whole of its component NaN. */
geom_status GEOM_SPLINE_FN(create)(geom_queue *queue, const GEOM_FIELD *field, GEOM_SPLINE *spline);

/** Frees the memory of @p spline once the work submitted so far is done, and leaves it empty. @p queue is the one that
 * made it. An empty or NULL spline is allowed. */
geom_status GEOM_SPLINE_FN(destroy)(geom_queue *queue, GEOM_SPLINE *spline);

GEOM_DETAIL_END_C

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_SPLINE_FN(detail_sample)(const GEOM_SPLINE *spline, GEOM_POINT p,
                                                                   GEOM_FIELD_FN(detail_results) results)
{
    GEOM_FIELD_FN(detail_sample)(&spline->coefficients, spline->margin, NULL, GEOM_FILTER_CUBIC, p, results);
}

/** The value of the first component of @p spline at the world point @p p, within 16 eps of the largest sample or
 * border; in 3D within 32 eps, as coefficients can be 27 times as large as samples. It is NaN if @p p is not finite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SPLINE_FN(sample)(const GEOM_SPLINE *spline, GEOM_POINT p)
{
    GEOM_REAL value = 0;
    GEOM_SPLINE_FN(detail_sample)(spline, p, GEOM_FIELD_FN(detail_values)(1, &value));
    return value;
}

/** As `sample`, with the gradient by world coordinates. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SAMPLE GEOM_SPLINE_FN(sample_gradient)(const GEOM_SPLINE *spline, GEOM_POINT p)
{
    GEOM_SAMPLE sample = {0, {{0}}};
    GEOM_SPLINE_FN(detail_sample)(spline, p, GEOM_FIELD_FN(detail_samples)(1, &sample));
    return sample;
}

/** As `sample`, writing one of @p values for each of the spline's components. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_SPLINE_FN(sample_components)(const GEOM_SPLINE *spline, GEOM_POINT p,
                                                                 GEOM_REAL *values)
{
    GEOM_SPLINE_FN(detail_sample)(spline, p, GEOM_FIELD_FN(detail_values)(spline->coefficients.components, values));
}

/** As `sample_gradient`, writing one of @p samples for each of the spline's components. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_SPLINE_FN(sample_gradient_components)(const GEOM_SPLINE *spline, GEOM_POINT p,
                                                                          GEOM_SAMPLE *samples)
{
    GEOM_SPLINE_FN(detail_sample)(spline, p, GEOM_FIELD_FN(detail_samples)(spline->coefficients.components, samples));
}

/** A view of all the coefficients of @p spline, margins too. With #GEOM_FILTER_CUBIC it is the spline, but for the
 * rounding of its origin, so a texture made from it interpolates. */
GEOM_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_SPLINE_FN(to_field)(const GEOM_SPLINE *spline)
{
    GEOM_FIELD field = spline->coefficients;
    GEOM_POINT corner;
    GEOM_FOR (a, GEOM_DIM) {
        if (spline->margin[a] > 0)
            field.data -= spline->margin[a] * field.stride[a];
        field.size[a] += 2 * spline->margin[a];
        corner.c[a] = (GEOM_REAL)-spline->margin[a];
    }
    field.origin = GEOM_AFFINE_FN(apply_point)(GEOM_FIELD_FN(index_to_world)(&field), corner);
    return field;
}
