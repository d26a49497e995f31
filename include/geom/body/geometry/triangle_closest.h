/* The closest point, from a problem in the plane. The longest edge is the x axis, and the y axis is made square to it,
 * so a triangle may be as flat as it likes: its normal, which rounding would then make up, is never formed. */

/* The edge from a base vertex to the apex, and the point, both measured from that vertex, inwards and upwards. */
typedef struct {
    geom_mask outside, nearest; /* the point is beyond the edge; and is not past the apex either */
    geom_real along, square;    /* their quotient is the point's fraction of the edge */
} geom_triangleNT_detail_flank;

GEOM_HELPER geom_triangleNT_detail_flank geom_triangleNT_detail_try_flank(geom_real run, geom_real rise, geom_real x,
                                                                          geom_real y)
{
    geom_triangleNT_detail_flank flank;
    flank.along = x * run + y * rise;
    flank.square = run * run + rise * rise;
    flank.outside = GEOM_LESS(x * rise, y * run);
    flank.nearest = flank.outside & GEOM_LESS(flank.along, flank.square) & GEOM_LESS(GEOM_ZERO, flank.square);
    return flank;
}

/** The point of @p triangle that is nearest to @p p: for a vertex, exactly that. The triangle may be flat, or a point.
 *
 * Besides its own rounding, the result is that for a triangle and a point which are within 16 eps of these, measured by
 * the greatest distance among the four. NaN if one of them is not finite.
 *
 * @batch triangles, points */
GEOM_API geom_pointNT geom_triangleNT_closest_point(geom_triangleNT triangle, geom_pointNT p)
{
#if GEOM_DIM == 2 && !GEOM_PACKED /* gcc would store the two numbers apart and load them as a pair, which stalls */
    GEOM_FOR (i, 2)
        GEOM_DETAIL_UNPAIRED(p.c[i]);
#endif
    const geom_pointNT all[] = {triangle.vertex[0], triangle.vertex[1], triangle.vertex[2], p};
    const geom_real headroom = geom_pointNT_detail_headroom(4, all);
    const geom_triangleNT_detail_upright t = geom_triangleNT_detail_stand(triangle, headroom);
    const geom_vectorNT base =
        geom_vectorNT_detail_per_unit(geom_pointNT_detail_offset(t.b, t.a, headroom), t.unit.reciprocal);
    const geom_vectorNT apex =
        geom_vectorNT_detail_per_unit(geom_pointNT_detail_offset(t.c, t.a, headroom), t.unit.reciprocal);
    /* Any farther, and the point would overflow in the triangle's unit. */
    const geom_real farthest =
        GEOM_MIN(t.unit.size, GEOM_CONSTANT(256)) * GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL / 256);
    geom_vectorNT offset = geom_pointNT_detail_offset(p, t.a, headroom);
    GEOM_FOR (i, GEOM_DIM)
        offset.c[i] = geom_scalarT_detail_within(offset.c[i], farthest);
    offset = geom_vectorNT_detail_per_unit(offset, t.unit.reciprocal);

    const geom_real length =
        GEOM_MAX(GEOM_CONSTANT(GEOM_EPSILON * GEOM_EPSILON), GEOM_SQRT(geom_vectorNT_square(base)));
    const geom_vectorNT x_axis = geom_vectorNT_scale(base, GEOM_RECIPROCAL(length)),
                        up = geom_vectorNT_detail_pinned(geom_vectorNT_detail_across(apex, x_axis));
    const geom_real height = GEOM_SQRT(geom_vectorNT_square(up));
    /* A height that rounding could have made has no direction. */
    const geom_real least_height = length * GEOM_CONSTANT(GEOM_EPSILON / 2),
                    per_height = GEOM_RECIPROCAL(GEOM_MAX(least_height, height));
    const geom_vectorNT y_axis =
        geom_vectorNT_scale(up, GEOM_SELECT(GEOM_LESS(least_height, height), per_height, GEOM_ZERO));
    const geom_real foot = geom_scalarT_detail_clamp(geom_vectorNT_dot(apex, x_axis), GEOM_ZERO, length);
    const geom_real x = geom_vectorNT_dot(offset, x_axis), y = geom_vectorNT_dot(offset, y_axis);

    /* The base, else a flank, else the apex, which is the end of the second flank. */
    const geom_triangleNT_detail_flank left = geom_triangleNT_detail_try_flank(foot, height, x, y);
    const geom_triangleNT_detail_flank right = geom_triangleNT_detail_try_flank(length - foot, height, length - x, y);
    const geom_mask below = GEOM_AT_MOST(y, GEOM_ZERO);
    const geom_real along =
        GEOM_SELECT(below, x, GEOM_SELECT(left.nearest, left.along, GEOM_SELECT(right.nearest, right.along, GEOM_ONE)));
    const geom_real whole = GEOM_SELECT(
        below, length, GEOM_SELECT(left.nearest, left.square, GEOM_SELECT(right.nearest, right.square, GEOM_ONE)));
    const geom_pointNT on_edge =
        geom_pointNT_lerp(geom_pointNT_detail_select(below | left.nearest, t.a, t.b),
                          geom_pointNT_detail_select(below, t.b, t.c), geom_segmentNT_detail_share(along, whole));

    geom_pointNT inside = p;
#if GEOM_DIM == 3
    const geom_vectorNT in_plane = geom_vectorNT_add(geom_vectorNT_scale(x_axis, x), geom_vectorNT_scale(y_axis, y));
    inside = geom_pointNT_scale(
        geom_pointNT_add(geom_pointNT_scale(t.a, headroom), geom_vectorNT_scale(in_plane, t.unit.size)),
        GEOM_RECIPROCAL(headroom));
#endif
    const geom_pointNT found = geom_pointNT_detail_select(below | left.outside | right.outside, on_edge, inside);
    /* Only the vertex that all is measured from has come through the rounding unmoved. */
    const geom_mask is_vertex = geom_pointNT_detail_coincide(p, t.b) | geom_pointNT_detail_coincide(p, t.c);
    return geom_pointNT_scale(geom_pointNT_detail_select(is_vertex, p, found), 1 + headroom * GEOM_ZERO);
}

/** The distance from @p p to @p triangle, within 16 eps of the greatest distance among the four points, however far
 * they are from the origin. It is 0 at a vertex, and NaN if one of them is not finite. */
GEOM_API geom_real geom_triangleNT_distance(geom_triangleNT triangle, geom_pointNT p)
{
    const geom_real headroom = geom_pointNT_detail_centre_on(p, 3, triangle.vertex);
    const geom_pointNT origin = geom_pointNT_origin();
    return GEOM_DIVIDE(geom_pointNT_distance(geom_triangleNT_closest_point(triangle, origin), origin), headroom);
}
