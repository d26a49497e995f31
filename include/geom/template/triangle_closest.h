/* The closest point, from a problem in the plane. The longest edge is the x axis, and the y axis is made square to it,
 * so a triangle may be as flat as it likes: its normal, which rounding would then make up, is never formed. */

/* The edge from a base vertex to the apex, and the point, both measured from that vertex, inwards and upwards. */
typedef struct {
    GEOM_MASK outside, nearest; /* the point is beyond the edge; and is not past the apex either */
    GEOM_REAL along, square;    /* their quotient is the point's fraction of the edge */
} GEOM_TRIANGLE_FN(detail_flank);

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_TRIANGLE_FN(detail_flank)
    GEOM_TRIANGLE_FN(detail_try_flank)(GEOM_REAL run, GEOM_REAL rise, GEOM_REAL x, GEOM_REAL y)
{
    GEOM_TRIANGLE_FN(detail_flank) flank;
    flank.along = x * run + y * rise;
    flank.square = run * run + rise * rise;
    flank.outside = GEOM_LESS(x * rise, y * run);
    flank.nearest = flank.outside & GEOM_LESS(flank.along, flank.square) & GEOM_LESS(GEOM_ZERO, flank.square);
    return flank;
}

/** The point of @p triangle that is nearest to @p p: for a vertex, exactly that. The triangle may be flat, or a point.
 *
 * Besides its own rounding, the result is that for a triangle and a point which are within 16 eps of these, measured by
 * the greatest distance among the four. NaN if one of them is not finite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_POINT GEOM_TRIANGLE_FN(closest_point)(GEOM_TRIANGLE triangle, GEOM_POINT p)
{
    const GEOM_POINT all[] = {triangle.vertex[0], triangle.vertex[1], triangle.vertex[2], p};
    const GEOM_REAL headroom = GEOM_POINT_FN(detail_headroom)(4, all);
    const GEOM_TRIANGLE_FN(detail_upright) t = GEOM_TRIANGLE_FN(detail_stand)(triangle, headroom);
    const GEOM_VECTOR base =
        GEOM_VECTOR_FN(detail_per_unit)(GEOM_POINT_FN(detail_offset)(t.b, t.a, headroom), t.unit.reciprocal);
    const GEOM_VECTOR apex =
        GEOM_VECTOR_FN(detail_per_unit)(GEOM_POINT_FN(detail_offset)(t.c, t.a, headroom), t.unit.reciprocal);
    /* Any farther, and the point would overflow in the triangle's unit. */
    const GEOM_REAL farthest =
        GEOM_MIN(t.unit.size, GEOM_CONSTANT(256)) * GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL / 256);
    GEOM_VECTOR offset = GEOM_POINT_FN(detail_offset)(p, t.a, headroom);
    GEOM_FOR (i, GEOM_DIM)
        offset.c[i] = GEOM_SCALAR_FN(detail_within)(offset.c[i], farthest);
    offset = GEOM_VECTOR_FN(detail_per_unit)(offset, t.unit.reciprocal);

    const GEOM_REAL length =
        GEOM_MAX(GEOM_CONSTANT(GEOM_EPSILON * GEOM_EPSILON), GEOM_SQRT(GEOM_VECTOR_FN(square)(base)));
    const GEOM_VECTOR x_axis = GEOM_VECTOR_FN(scale)(base, GEOM_RECIPROCAL(length)),
                      up = GEOM_VECTOR_FN(detail_across)(apex, x_axis);
    const GEOM_REAL height = GEOM_SQRT(GEOM_VECTOR_FN(square)(up));
    /* A height that rounding could have made has no direction. */
    const GEOM_REAL least_height = length * GEOM_CONSTANT(GEOM_EPSILON / 2),
                    per_height = GEOM_RECIPROCAL(GEOM_MAX(least_height, height));
    const GEOM_VECTOR y_axis =
        GEOM_VECTOR_FN(scale)(up, GEOM_SELECT(GEOM_LESS(least_height, height), per_height, GEOM_ZERO));
    const GEOM_REAL foot = GEOM_SCALAR_FN(detail_clamp)(GEOM_VECTOR_FN(dot)(apex, x_axis), GEOM_ZERO, length);
    const GEOM_REAL x = GEOM_VECTOR_FN(dot)(offset, x_axis), y = GEOM_VECTOR_FN(dot)(offset, y_axis);

    /* The base, else a flank, else the apex, which is the end of the second flank. */
    const GEOM_TRIANGLE_FN(detail_flank) left = GEOM_TRIANGLE_FN(detail_try_flank)(foot, height, x, y);
    const GEOM_TRIANGLE_FN(detail_flank) right =
        GEOM_TRIANGLE_FN(detail_try_flank)(length - foot, height, length - x, y);
    const GEOM_MASK below = GEOM_AT_MOST(y, GEOM_ZERO);
    const GEOM_REAL along =
        GEOM_SELECT(below, x, GEOM_SELECT(left.nearest, left.along, GEOM_SELECT(right.nearest, right.along, GEOM_ONE)));
    const GEOM_REAL whole = GEOM_SELECT(
        below, length, GEOM_SELECT(left.nearest, left.square, GEOM_SELECT(right.nearest, right.square, GEOM_ONE)));
    const GEOM_POINT on_edge =
        GEOM_POINT_FN(lerp)(GEOM_POINT_FN(detail_select)(below | left.nearest, t.a, t.b),
                            GEOM_POINT_FN(detail_select)(below, t.b, t.c), GEOM_SEGMENT_FN(detail_share)(along, whole));

    GEOM_POINT inside = p;
#if GEOM_DIM == 3
    const GEOM_VECTOR in_plane =
        GEOM_VECTOR_FN(add)(GEOM_VECTOR_FN(scale)(x_axis, x), GEOM_VECTOR_FN(scale)(y_axis, y));
    inside = GEOM_POINT_FN(scale)(
        GEOM_POINT_FN(add)(GEOM_POINT_FN(scale)(t.a, headroom), GEOM_VECTOR_FN(scale)(in_plane, t.unit.size)),
        GEOM_RECIPROCAL(headroom));
#endif
    const GEOM_POINT found = GEOM_POINT_FN(detail_select)(below | left.outside | right.outside, on_edge, inside);
    /* Only the vertex that all is measured from has come through the rounding unmoved. */
    const GEOM_MASK is_vertex = GEOM_POINT_FN(detail_coincide)(p, t.b) | GEOM_POINT_FN(detail_coincide)(p, t.c);
    return GEOM_POINT_FN(scale)(GEOM_POINT_FN(detail_select)(is_vertex, p, found), 1 + headroom * GEOM_ZERO);
}

/** The distance from @p p to @p triangle, within 16 eps of the greatest distance among the four points, however far
 * they are from the origin. It is 0 at a vertex, and NaN if one of them is not finite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_TRIANGLE_FN(distance)(GEOM_TRIANGLE triangle, GEOM_POINT p)
{
    const GEOM_REAL headroom = GEOM_POINT_FN(detail_centre_on)(p, 3, triangle.vertex);
    const GEOM_POINT origin = GEOM_POINT_FN(origin)();
    return GEOM_DIVIDE(GEOM_POINT_FN(distance)(GEOM_TRIANGLE_FN(closest_point)(triangle, origin), origin), headroom);
}
