/** The moments of a set of points. It is empty if `count` is 0, whatever the rest holds.
 *
 * The remainders keep a merge accurate far from the origin, and one point from being lost among many. Leave them 0 in
 * moments that come from elsewhere. */
typedef struct GEOM_MOMENTS {
    uint64_t count;                 /**< How many points there are. */
    GEOM_POINT centroid;            /**< Their mean. */
    GEOM_SYM covariance;            /**< About the centroid, and divided by `count`. */
    GEOM_VECTOR centroid_remainder; /**< What rounding has left out of `centroid`. */
    GEOM_SYM covariance_remainder;  /**< What rounding has left out of `covariance`. */
} GEOM_MOMENTS;

/* What the rounded a + b lacks, exactly. Starting from the larger, nothing overflows unless the sum does. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_MOMENTS_FN(detail_remainder)(GEOM_REAL a, GEOM_REAL b)
{
    return GEOM_ABS(a) < GEOM_ABS(b) ? (b - (a + b)) + a : (a - (a + b)) + b;
}

/** The moments of no points, whose centroid and covariance are NaN: the start of a loop of `extend` or `merge`. */
GEOM_INLINE GEOM_HOST_DEV GEOM_MOMENTS GEOM_MOMENTS_FN(empty)(void)
{
    const GEOM_MOMENTS moments = {0, GEOM_POINT_FN(detail_filled)(GEOM_NAN), GEOM_SYM_FN(detail_filled)(GEOM_NAN),
                                  GEOM_VECTOR_FN(zero)(), GEOM_SYM_FN(zero)()};
    return moments;
}

/* Moves `many` towards `few`, which has some points but no more. The steps are small where the share of `few` is, and
 * so are their errors. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_MOMENTS GEOM_MOMENTS_FN(detail_absorb)(GEOM_MOMENTS many, GEOM_MOMENTS few)
{
    many.count += few.count;
    const GEOM_REAL share = GEOM_DIVIDE((GEOM_REAL)few.count, (GEOM_REAL)many.count);
    const GEOM_VECTOR gap = GEOM_VECTOR_FN(add)(GEOM_POINT_FN(difference)(few.centroid, many.centroid),
                                                GEOM_VECTOR_FN(sub)(few.centroid_remainder, many.centroid_remainder));
    GEOM_FOR (i, GEOM_DIM) {
        const GEOM_REAL from = many.centroid.c[i], to = few.centroid.c[i];
        const GEOM_REAL step =
            many.centroid_remainder.c[i] +
            (GEOM_SCALAR_FN(detail_is_finite)(gap.c[i]) ? share * gap.c[i] : share * to - share * from);
        many.centroid.c[i] = from + step;
        many.centroid_remainder.c[i] = GEOM_MOMENTS_FN(detail_remainder)(from, step);
    }
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        const GEOM_REAL from = many.covariance.c[k], to = few.covariance.c[k];
        /* Each factor is weighted before they meet, so only a result that is out of range overflows. */
        const GEOM_REAL between = (share * gap.c[GEOM_SYM_ROW(k)]) * ((1 - share) * gap.c[GEOM_SYM_COLUMN(k)]);
        const GEOM_REAL step = many.covariance_remainder.c[k] + (GEOM_CANCEL(share * to, share * from) + between);
        many.covariance.c[k] = from + step;
        many.covariance_remainder.c[k] = GEOM_MOMENTS_FN(detail_remainder)(from, step);
    }
    return many;
}

/** The moments of the points of both @p a and @p b, of which there must be fewer than 2⁶⁴. If one is empty, this is
 * the other, bit for bit.
 *
 * However far the points are from the origin, it adds to the covariance an error of at most 8 eps of its norm, and the
 * centroid is correctly rounded but for 8 eps of their mean distance from it. A covariance too large to represent is
 * not finite, and stays so. A coordinate that is not finite shows on its axis only. */
GEOM_INLINE GEOM_HOST_DEV GEOM_MOMENTS GEOM_MOMENTS_FN(merge)(GEOM_MOMENTS a, GEOM_MOMENTS b)
{
    if (b.count == 0)
        return a;
    if (a.count == 0)
        return b;
    return a.count < b.count ? GEOM_MOMENTS_FN(detail_absorb)(b, a) : GEOM_MOMENTS_FN(detail_absorb)(a, b);
}

/** @p moments with one more point @p p, as by `merge`. */
GEOM_INLINE GEOM_HOST_DEV GEOM_MOMENTS GEOM_MOMENTS_FN(extend)(GEOM_MOMENTS moments, GEOM_POINT p)
{
    /* The covariance of one point is 0, or NaN on an axis where the point is not finite. */
    const GEOM_MOMENTS just_p = {1, p, GEOM_SYM_FN(outer)(GEOM_POINT_FN(difference)(p, p)), GEOM_VECTOR_FN(zero)(),
                                 GEOM_SYM_FN(zero)()};
    return GEOM_MOMENTS_FN(merge)(moments, just_p);
}
