/* The shapes share a sample's five points: the rows of a, then v, then u. They share their functions' names too, so a
 * unit test defines SHAPES to call those of one shape. */
#ifndef SEGMENTS
#define SEGMENTS 1
#define TRIANGLES 2
#define TETRAHEDRA 4
#define TRIANGLE_PAIRS 8
#endif
#ifndef SHAPES
#define SHAPES (SEGMENTS | TRIANGLES | TETRAHEDRA | TRIANGLE_PAIRS)
#endif

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const geom_pointNT points[] = {pointNT(input->a[0]), pointNT(input->a[1]), pointNT(input->a[2]), pointNT(input->v),
                                   pointNT(input->u)};
#if SHAPES & SEGMENTS
    const geom_segmentNT first = {{points[0], points[1]}}, second = {{points[2], points[3]}};
    CALL(geom_segmentNT, geom_segmentNT_make, (points[0], points[1]));
    CALL(geom_pointNT, geom_segmentNT_closest_point, (first, points[4]));
    CALL(geom_segmentNT, geom_segmentNT_closest_points, (first, second));
    CALL(geom_real, geom_segmentNT_distance, (first, points[4]));
    CALL_EQUAL(geom_segmentNT, geom_segmentNT_equal, first, input->u[0]);
    CALL_CONVERSION(geom_segment, first);
#endif
#if (SHAPES & TRIANGLES) && GEOM_DIM > 1
    const geom_triangleNT triangle = {{points[0], points[1], points[2]}};
    CALL(geom_triangleNT, geom_triangleNT_make, (points[0], points[1], points[2]));
    CALL(geom_pointNT, geom_triangleNT_closest_point, (triangle, points[4]));
    CALL(geom_real, geom_triangleNT_area, (triangle));
    CALL(geom_vector3T, geom_triangleNT_barycentric, (triangle, points[4]));
    CALL(geom_real, geom_triangleNT_distance, (triangle, points[4]));
    CALL_EQUAL(geom_triangleNT, geom_triangleNT_equal, triangle, input->u[0]);
    CALL_CONVERSION(geom_triangle, triangle);
#if GEOM_DIM == 2
    CALL(geom_real, geom_triangleNT_signed_area, (triangle));
    const geom_real turn = (geom_real)geom_triangleNT_orientation(triangle);
    record(log, NAME_OF(geom_triangleNT_orientation), GEOM_PRECISION, &turn, sizeof turn);
    CALL(geom_real, geom_triangleNT_contains, (triangle, points[4]));
#else
    CALL(geom_vectorNT, geom_triangleNT_normal, (triangle));
#endif
#endif
#if (SHAPES & TETRAHEDRA) && GEOM_DIM == 3
    const geom_tetrahedronNT tetrahedron = {{points[0], points[1], points[2], points[3]}};
    CALL(geom_tetrahedronNT, geom_tetrahedronNT_make, (points[0], points[1], points[2], points[3]));
    const geom_real twist = (geom_real)geom_tetrahedronNT_orientation(tetrahedron);
    record(log, NAME_OF(geom_tetrahedronNT_orientation), GEOM_PRECISION, &twist, sizeof twist);
    CALL(geom_real, geom_tetrahedronNT_signed_volume, (tetrahedron));
    CALL(geom_barycentricNT, geom_tetrahedronNT_barycentric, (tetrahedron, points[4]));
    CALL(geom_real, geom_tetrahedronNT_contains, (tetrahedron, points[4]));
    CALL_EQUAL(geom_tetrahedronNT, geom_tetrahedronNT_equal, tetrahedron, input->u[0]);
    CALL_CONVERSION(geom_tetrahedron, tetrahedron);
#endif
#if (SHAPES & TRIANGLE_PAIRS) && GEOM_DIM == 3
    const geom_triangleNT one = {{points[0], points[1], points[2]}},
                          other = {{points[3], points[4], pointNT(input->b[0])}};
    CALL(geom_real, geom_triangleNT_overlaps, (one, other));
#endif
    (void)points, (void)log; /* a shape may have no such dimension */
}
