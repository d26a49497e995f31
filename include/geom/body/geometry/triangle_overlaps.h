/* Two triangles meet if an edge of one meets the other. Exact signs decide that, so either may be flat. */

GEOM_HELPER geom_boxNT geom_triangleNT_detail_box(geom_triangleNT triangle)
{
    geom_boxNT box;
    GEOM_FOR (i, 3) {
        box.lower.c[i] = GEOM_MIN(GEOM_MIN(triangle.vertex[0].c[i], triangle.vertex[1].c[i]), triangle.vertex[2].c[i]);
        box.upper.c[i] = GEOM_MAX(GEOM_MAX(triangle.vertex[0].c[i], triangle.vertex[1].c[i]), triangle.vertex[2].c[i]);
    }
    return box;
}

#if !GEOM_PACKED
GEOM_HELPER geom_point2T geom_triangleNT_detail_seen_along(geom_pointNT p, int axis)
{
    return geom_point2T_make(axis == 0 ? p.c[1] : p.c[0], axis == 2 ? p.c[1] : p.c[2]);
}

/* Whether the line through two of five points has all of one shape strictly on one side, and none of the other there.
 * The first three are a triangle, and the last two a segment. */
GEOM_HELPER bool geom_triangleNT_detail_line_parts(const geom_pointNT *points, int from, int to, int axis)
{
    int sides[5];
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 5; k++)
        sides[k] = k == from || k == to
                       ? 0
                       : geom_point2T_orientation(geom_triangleNT_detail_seen_along(points[from], axis),
                                                  geom_triangleNT_detail_seen_along(points[to], axis),
                                                  geom_triangleNT_detail_seen_along(points[k], axis));
    const int of_triangle = sides[0] + sides[1] + sides[2];
    return from == 3 ? of_triangle == 3 || of_triangle == -3 : sides[3] * sides[4] > 0 && sides[3] != of_triangle;
}

/* Of five points as above, where the segment is not strictly on one side of the triangle's plane. */
GEOM_HELPER bool geom_triangleNT_detail_meets_edge(const geom_pointNT *points)
{
    if (!geom_boxNT_overlaps(geom_triangleNT_detail_box(geom_triangleNT_make(points[0], points[1], points[2])),
                             geom_triangleNT_detail_box(geom_triangleNT_make(points[3], points[4], points[4]))))
        return false;
    unsigned signs = 0; /* a bit for each of -1, 0 and +1 */
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 3; k++)
        signs |= 1u << (1 + geom_pointNT_orientation(points[3], points[4], points[k], points[(k + 1) % 3]));
    if (signs != 2)
        return (signs & 5) != 5;

    /* All five lie in one plane, which is not seen edge-on along all three axes. */
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 12; k++)
        if (geom_triangleNT_detail_line_parts(points, k % 4, k % 4 == 2 ? 0 : k % 4 + 1, k / 4))
            return false;
    return true;
}

GEOM_ASIDE geom_real geom_triangleNT_detail_exact_overlap(geom_triangleNT a, geom_triangleNT b)
{
    const geom_triangleNT both[] = {a, b};
    int sides[2][3];
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 6; k++) {
        const geom_pointNT *face = both[k / 3].vertex;
        int *own = sides[k / 3];
        own[k % 3] = geom_pointNT_orientation(face[0], face[1], face[2], both[1 - k / 3].vertex[k % 3]);
        if (k % 3 == 2 && own[0] != 0 && own[0] == own[1] && own[0] == own[2])
            return 0;
    }
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 6; k++) {
        const geom_pointNT *face = both[k / 3].vertex, *other = both[1 - k / 3].vertex;
        const geom_pointNT points[] = {face[0], face[1], face[2], other[k % 3], other[(k + 1) % 3]};
        if (sides[k / 3][k % 3] * sides[k / 3][(k + 1) % 3] <= 0 && geom_triangleNT_detail_meets_edge(points))
            return 1;
    }
    return 0;
}
#endif

/** Whether @p a and @p b have a point in common, if only on their edges, decided exactly. Either may be flat, or a
 * point. One that is not finite meets nothing. */
GEOM_API geom_truth geom_triangleNT_overlaps(geom_triangleNT a, geom_triangleNT b)
{
    geom_mask may_meet = GEOM_ALWAYS;
    GEOM_FOR (k, 3)
        may_meet &= geom_pointNT_detail_all_finite(a.vertex[k]) & geom_pointNT_detail_all_finite(b.vertex[k]);
    if (GEOM_ANY(may_meet))
        may_meet &= geom_boxNT_overlaps(geom_triangleNT_detail_box(a), geom_triangleNT_detail_box(b));
    geom_real meets = GEOM_ZERO;
    GEOM_REDO(meets, GEOM_NOT(may_meet), geom_number,
              geom_triangleNS_detail_exact_overlap(GEOM_OF_LANE(geom_triangleNS, a), GEOM_OF_LANE(geom_triangleNS, b)));
    return GEOM_LESS(GEOM_ZERO, meets);
}
