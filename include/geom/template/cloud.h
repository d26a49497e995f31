#if GEOM_DIM > 1
/* The points, and a list of neighbours for each lane. */
typedef struct {
    const GEOM_GLOBAL GEOM_NUMBER *points;
    size_t point_count, length;
    const GEOM_GLOBAL int64_t *neighbours[GEOM_LANE_COUNT];
} GEOM_POINT_FN(detail_lists);

/* Entry j of each list. It has weight 0 if it is absent, and NaN if it is wrong. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_POINT GEOM_POINT_FN(detail_neighbour)(const GEOM_POINT_FN(detail_lists) * lists,
                                                                           size_t j, GEOM_REAL *weight)
{
    GEOM_POINT p = GEOM_POINT_FN(origin)();
    *weight = GEOM_ONE;
    GEOM_FOR (lane, GEOM_LANE_COUNT) {
        const int64_t index = lists->neighbours[lane][j];
        if ((uint64_t)index < lists->point_count)
            GEOM_FOR (i, GEOM_DIM)
                GEOM_LANE(p.c[i], lane) = lists->points[index * GEOM_DIM + i];
        else
            GEOM_LANE(*weight, lane) = index == -1 ? 0 : GEOM_LANE(GEOM_NAN, 0);
    }
    return p;
}

/* A first pass finds the centroid, measured from one of the points, and a unit for the offsets from that. Huge
 * offsets overflow unless they are scaled down and subnormal ones are lost if they are, so it sums them both ways. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_POINT_FN(detail_normal)(const GEOM_POINT_FN(detail_lists) * lists)
{
    const GEOM_REAL share =
        GEOM_SCALAR_FN(detail_unit_for)(GEOM_SCALAR_FN(detail_binade)(GEOM_CONSTANT(4 * lists->length))).reciprocal;
    GEOM_POINT base = GEOM_POINT_FN(origin)();
    GEOM_VECTOR sum = GEOM_VECTOR_FN(zero)(), shrunk_sum = sum;
    GEOM_REAL count = GEOM_ZERO, largest = GEOM_ZERO, weight;
    for (size_t j = 0; j < lists->length; j++) {
        const GEOM_POINT p = GEOM_POINT_FN(detail_neighbour)(lists, j, &weight);
        base = GEOM_POINT_FN(detail_select)(GEOM_EQUAL(count, GEOM_ZERO), p, base);
        const GEOM_VECTOR offset = GEOM_VECTOR_FN(scale)(GEOM_POINT_FN(difference)(p, base), weight);
        shrunk_sum = GEOM_VECTOR_FN(add)(
            shrunk_sum,
            GEOM_VECTOR_FN(scale)(
                GEOM_POINT_FN(difference)(GEOM_POINT_FN(scale)(p, share), GEOM_POINT_FN(scale)(base, share)), weight));
        GEOM_FOR (i, GEOM_DIM)
            largest = GEOM_MAX(largest, GEOM_SCALAR_FN(detail_binade)(offset.c[i]));
        if (GEOM_ANY(GEOM_LESS(largest, GEOM_ONE))) /* else it is not wanted, and opposite infinities might meet */
            sum = GEOM_VECTOR_FN(add)(sum, offset);
        count += weight;
    }
    const GEOM_MASK narrow = GEOM_LESS(largest, GEOM_ONE);
    const GEOM_REAL headroom = GEOM_SELECT(narrow, GEOM_ONE, GEOM_CONSTANT(0.5)),
                    per_unit =
                        GEOM_SCALAR_FN(detail_unit_for)(GEOM_MIN(largest, GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL)))
                            .reciprocal;
    const GEOM_VECTOR centroid =
        GEOM_VECTOR_FN(divide)(GEOM_VECTOR_FN(scale)(GEOM_VECTOR_FN(detail_select)(narrow, sum, shrunk_sum), per_unit),
                               count * GEOM_SELECT(narrow, GEOM_ONE, 2 * share));

    GEOM_SYM scatter = GEOM_SYM_FN(detail_filled)(centroid.c[0] * GEOM_ZERO); /* NaN if there are no points */
    for (size_t j = 0; j < lists->length; j++) {
        const GEOM_POINT p = GEOM_POINT_FN(detail_neighbour)(lists, j, &weight);
        const GEOM_VECTOR offset = GEOM_VECTOR_FN(scale)(
            GEOM_POINT_FN(difference)(GEOM_POINT_FN(scale)(p, headroom), GEOM_POINT_FN(scale)(base, headroom)),
            weight * per_unit);
        scatter = GEOM_SYM_FN(add)(
            scatter, GEOM_SYM_FN(outer)(GEOM_VECTOR_FN(sub)(offset, GEOM_VECTOR_FN(scale)(centroid, weight))));
    }
    const GEOM_TENSOR axes = GEOM_TENSOR_FN(transpose)(GEOM_SYM_FN(eigen)(scatter).vectors);
    return GEOM_ROW(axes, 0);
}

#if !GEOM_PACKED
/** The unit normal of the plane, or in 2D the line, that best fits some of @p points: the eigenvector of the least
 * value of their covariance about their centroid. It is as accurate far from the origin as near it. Its sign is
 * arbitrary, as is its direction where several planes fit as well.
 *
 * @p neighbours holds @p length indices, of which any that is −1 is passed over. The result is NaN if none is left, if
 * another is not below @p point_count, or if one of those points is not finite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_POINT_FN(normal)(size_t point_count, const GEOM_GLOBAL GEOM_POINT *points,
                                                            size_t length, const GEOM_GLOBAL int64_t *neighbours)
{
    const GEOM_POINT_FN(detail_lists)
        lists = {(const GEOM_GLOBAL GEOM_NUMBER *)points, point_count, length, {neighbours}};
    return GEOM_POINT_FN(detail_normal)(&lists);
}
#endif
#endif
