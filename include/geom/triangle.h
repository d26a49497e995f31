/** @file
 * Segments, triangles and tetrahedra. They are closed sets, and may be flat or a single point.
 */
#ifndef GEOM_TRIANGLE_H
#define GEOM_TRIANGLE_H

#include "box.h"
#include "generated/spellings/triangle.h"
#include "predicates.h"

#define GEOM_BODY "geometry/segment.h"
#include "body/each_type.h"

#define GEOM_BODY "geometry/triangle.h"
#include "body/each_type.h"

#define GEOM_BODY "geometry/tetrahedron.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** The points between two ends. */
/* body/geometry/segment.h */
typedef struct geom_segment3d {
    geom_point3d vertex[2]; /**< The ends, which may be equal. */
} geom_segment3d;
typedef struct geom_segment3f {
    geom_point3f vertex[2]; /**< The ends, which may be equal. */
} geom_segment3f;
typedef struct geom_segment2d {
    geom_point2d vertex[2]; /**< The ends, which may be equal. */
} geom_segment2d;
typedef struct geom_segment2f {
    geom_point2f vertex[2]; /**< The ends, which may be equal. */
} geom_segment2f;
typedef struct geom_segment1d {
    geom_point1d vertex[2]; /**< The ends, which may be equal. */
} geom_segment1d;
typedef struct geom_segment1f {
    geom_point1f vertex[2]; /**< The ends, which may be equal. */
} geom_segment1f;

/** The points between three vertices. */
/* body/geometry/triangle.h */
typedef struct geom_triangle3d {
    geom_point3d vertex[3]; /**< Counter-clockwise, seen from where the normal points. */
} geom_triangle3d;
typedef struct geom_triangle3f {
    geom_point3f vertex[3]; /**< Counter-clockwise, seen from where the normal points. */
} geom_triangle3f;
typedef struct geom_triangle2d {
    geom_point2d vertex[3]; /**< Counter-clockwise, seen from where the normal points. */
} geom_triangle2d;
typedef struct geom_triangle2f {
    geom_point2f vertex[3]; /**< Counter-clockwise, seen from where the normal points. */
} geom_triangle2f;

/** The points between four vertices. */
/* body/geometry/tetrahedron.h */
typedef struct geom_tetrahedron3d {
    geom_point3d vertex[4]; /**< Its volume is positive if the first three run counter-clockwise, seen from the last. */
} geom_tetrahedron3d;
typedef struct geom_tetrahedron3f {
    geom_point3f vertex[4]; /**< Its volume is positive if the first three run counter-clockwise, seen from the last. */
} geom_tetrahedron3f;

/** The weights of a tetrahedron's vertices. */
/* body/geometry/tetrahedron.h */
typedef struct geom_barycentric3d {
    double c[4]; /**< One for each vertex. Their sum is 1. */
} geom_barycentric3d;
typedef struct geom_barycentric3f {
    float c[4]; /**< One for each vertex. Their sum is 1. */
} geom_barycentric3f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_segment3d_equal(geom_segment3d a, geom_segment3d b);
GEOM_API bool geom_segment3f_equal(geom_segment3f a, geom_segment3f b);
GEOM_API bool geom_segment2d_equal(geom_segment2d a, geom_segment2d b);
GEOM_API bool geom_segment2f_equal(geom_segment2f a, geom_segment2f b);
GEOM_API bool geom_segment1d_equal(geom_segment1d a, geom_segment1d b);
GEOM_API bool geom_segment1f_equal(geom_segment1f a, geom_segment1f b);

/** The segment from @p a to @p b. */
/* body/geometry/segment.h */
GEOM_API geom_segment3d geom_segment3d_make(geom_point3d a, geom_point3d b);
GEOM_API geom_segment3f geom_segment3f_make(geom_point3f a, geom_point3f b);
GEOM_API geom_segment2d geom_segment2d_make(geom_point2d a, geom_point2d b);
GEOM_API geom_segment2f geom_segment2f_make(geom_point2f a, geom_point2f b);
GEOM_API geom_segment1d geom_segment1d_make(geom_point1d a, geom_point1d b);
GEOM_API geom_segment1f geom_segment1f_make(geom_point1f a, geom_point1f b);

/** The point of @p segment that is nearest to @p p; an end is exact. Besides its own rounding, it errs by at most 8 eps
 * of the greatest distance among the three points. NaN if one of them is not finite. */
/* body/geometry/segment.h */
GEOM_API geom_point3d geom_segment3d_closest_point(geom_segment3d segment, geom_point3d p);
GEOM_API geom_point3f geom_segment3f_closest_point(geom_segment3f segment, geom_point3f p);
GEOM_API geom_point2d geom_segment2d_closest_point(geom_segment2d segment, geom_point2d p);
GEOM_API geom_point2f geom_segment2f_closest_point(geom_segment2f segment, geom_point2f p);
GEOM_API geom_point1d geom_segment1d_closest_point(geom_segment1d segment, geom_point1d p);
GEOM_API geom_point1f geom_segment1f_closest_point(geom_segment1f segment, geom_point1f p);

/** The distance from @p p to @p segment, within 8 eps of the greatest distance among the three points, however far they
 * are from the origin. It is 0 at an end, and NaN if one of them is not finite. */
/* body/geometry/segment.h */
GEOM_API double geom_segment3d_distance(geom_segment3d segment, geom_point3d p);
GEOM_API float geom_segment3f_distance(geom_segment3f segment, geom_point3f p);
GEOM_API double geom_segment2d_distance(geom_segment2d segment, geom_point2d p);
GEOM_API float geom_segment2f_distance(geom_segment2f segment, geom_point2f p);
GEOM_API double geom_segment1d_distance(geom_segment1d segment, geom_point1d p);
GEOM_API float geom_segment1f_distance(geom_segment1f segment, geom_point1f p);

/** A shortest segment from @p first to @p second, whose `vertex[0]` is on @p first. Parallel segments may have many.
 * Besides the rounding of its ends, its length errs by at most 16 eps of the greatest distance among the four points.
 * Segments that share an end give that point twice. */
/* body/geometry/segment.h */
GEOM_API geom_segment3d geom_segment3d_closest_points(geom_segment3d first, geom_segment3d second);
GEOM_API geom_segment3f geom_segment3f_closest_points(geom_segment3f first, geom_segment3f second);
GEOM_API geom_segment2d geom_segment2d_closest_points(geom_segment2d first, geom_segment2d second);
GEOM_API geom_segment2f geom_segment2f_closest_points(geom_segment2f first, geom_segment2f second);
GEOM_API geom_segment1d geom_segment1d_closest_points(geom_segment1d first, geom_segment1d second);
GEOM_API geom_segment1f geom_segment1f_closest_points(geom_segment1f first, geom_segment1f second);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_segment3f geom_segment3d_to_float(geom_segment3d a);
GEOM_API geom_segment2f geom_segment2d_to_float(geom_segment2d a);
GEOM_API geom_segment1f geom_segment1d_to_float(geom_segment1d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_segment3d geom_segment3f_to_double(geom_segment3f a);
GEOM_API geom_segment2d geom_segment2f_to_double(geom_segment2f a);
GEOM_API geom_segment1d geom_segment1f_to_double(geom_segment1f a);

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_triangle3d_equal(geom_triangle3d a, geom_triangle3d b);
GEOM_API bool geom_triangle3f_equal(geom_triangle3f a, geom_triangle3f b);
GEOM_API bool geom_triangle2d_equal(geom_triangle2d a, geom_triangle2d b);
GEOM_API bool geom_triangle2f_equal(geom_triangle2f a, geom_triangle2f b);

/** The triangle with these vertices. */
/* body/geometry/triangle.h */
GEOM_API geom_triangle3d geom_triangle3d_make(geom_point3d a, geom_point3d b, geom_point3d c);
GEOM_API geom_triangle3f geom_triangle3f_make(geom_point3f a, geom_point3f b, geom_point3f c);
GEOM_API geom_triangle2d geom_triangle2d_make(geom_point2d a, geom_point2d b, geom_point2d c);
GEOM_API geom_triangle2f geom_triangle2f_make(geom_point2f a, geom_point2f b, geom_point2f c);

/** The point of @p triangle that is nearest to @p p: for a vertex, exactly that. The triangle may be flat, or a point.
 *
 * Besides its own rounding, the result is that for a triangle and a point which are within 16 eps of these, measured by
 * the greatest distance among the four. NaN if one of them is not finite. */
/* body/geometry/triangle_closest.h */
GEOM_API geom_point3d geom_triangle3d_closest_point(geom_triangle3d triangle, geom_point3d p);
GEOM_API geom_point3f geom_triangle3f_closest_point(geom_triangle3f triangle, geom_point3f p);
GEOM_API geom_point2d geom_triangle2d_closest_point(geom_triangle2d triangle, geom_point2d p);
GEOM_API geom_point2f geom_triangle2f_closest_point(geom_triangle2f triangle, geom_point2f p);

/** The distance from @p p to @p triangle, within 16 eps of the greatest distance among the four points, however far
 * they are from the origin. It is 0 at a vertex, and NaN if one of them is not finite. */
/* body/geometry/triangle_closest.h */
GEOM_API double geom_triangle3d_distance(geom_triangle3d triangle, geom_point3d p);
GEOM_API float geom_triangle3f_distance(geom_triangle3f triangle, geom_point3f p);
GEOM_API double geom_triangle2d_distance(geom_triangle2d triangle, geom_point2d p);
GEOM_API float geom_triangle2f_distance(geom_triangle2f triangle, geom_point2f p);

/** The area of @p triangle, within 4 eps of the product of its two shorter edges. Nothing overflows on the way. */
/* body/geometry/triangle_measures.h */
GEOM_API double geom_triangle3d_area(geom_triangle3d triangle);
GEOM_API float geom_triangle3f_area(geom_triangle3f triangle);
GEOM_API double geom_triangle2d_area(geom_triangle2d triangle);
GEOM_API float geom_triangle2f_area(geom_triangle2f triangle);

/** The `area` of @p triangle, negated if it runs clockwise. For the sign alone, `orientation` is exact. */
/* body/geometry/triangle_measures.h */
GEOM_API double geom_triangle2d_signed_area(geom_triangle2d triangle);
GEOM_API float geom_triangle2f_signed_area(geom_triangle2f triangle);

/** The exact `orientation` of the vertices of @p triangle. */
/* body/geometry/triangle_measures.h */
GEOM_API int geom_triangle2d_orientation(geom_triangle2d triangle);
GEOM_API int geom_triangle2f_orientation(geom_triangle2f triangle);

/** Whether @p p is in @p triangle or on its edge, exactly, even if it is flat. False if a point is not finite. */
/* body/geometry/triangle_measures.h */
GEOM_API bool geom_triangle2d_contains(geom_triangle2d triangle, geom_point2d p);
GEOM_API bool geom_triangle2f_contains(geom_triangle2f triangle, geom_point2f p);

/** The weights of the three vertices that give @p p, or in 3D its projection onto the plane of @p triangle. They are
 * exact at a vertex. Each errs by at most 8 eps (d / h)(1 + |weight|), where h is the least height and d the greatest
 * distance among the four points. All are NaN if the triangle is exactly flat, or a point is not finite. */
/* body/geometry/triangle_measures.h */
GEOM_API geom_vector3d geom_triangle3d_barycentric(geom_triangle3d triangle, geom_point3d p);
GEOM_API geom_vector3f geom_triangle3f_barycentric(geom_triangle3f triangle, geom_point3f p);
GEOM_API geom_vector3d geom_triangle2d_barycentric(geom_triangle2d triangle, geom_point2d p);
GEOM_API geom_vector3f geom_triangle2f_barycentric(geom_triangle2f triangle, geom_point2f p);

/** The unit normal of @p triangle, by the right-hand rule. It errs by at most 4 eps over the sine of the largest angle.
 * A triangle that is flat gives zero, or if rounding its edges has opened it, some direction. That is across it, unless
 * the ratio of an edge's components underflows. */
/* body/geometry/triangle_measures.h */
GEOM_API geom_vector3d geom_triangle3d_normal(geom_triangle3d triangle);
GEOM_API geom_vector3f geom_triangle3f_normal(geom_triangle3f triangle);

/** Whether @p a and @p b have a point in common, if only on their edges, decided exactly. Either may be flat, or a
 * point. One that is not finite meets nothing. */
/* body/geometry/triangle_overlaps.h */
GEOM_API bool geom_triangle3d_overlaps(geom_triangle3d a, geom_triangle3d b);
GEOM_API bool geom_triangle3f_overlaps(geom_triangle3f a, geom_triangle3f b);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_triangle3f geom_triangle3d_to_float(geom_triangle3d a);
GEOM_API geom_triangle2f geom_triangle2d_to_float(geom_triangle2d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_triangle3d geom_triangle3f_to_double(geom_triangle3f a);
GEOM_API geom_triangle2d geom_triangle2f_to_double(geom_triangle2f a);

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_tetrahedron3d_equal(geom_tetrahedron3d a, geom_tetrahedron3d b);
GEOM_API bool geom_tetrahedron3f_equal(geom_tetrahedron3f a, geom_tetrahedron3f b);

/** The tetrahedron with these vertices. */
/* body/geometry/tetrahedron.h */
GEOM_API geom_tetrahedron3d geom_tetrahedron3d_make(geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d);
GEOM_API geom_tetrahedron3f geom_tetrahedron3f_make(geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d);

/** The exact `orientation` of the vertices of @p t. */
/* body/geometry/tetrahedron.h */
GEOM_API int geom_tetrahedron3d_orientation(geom_tetrahedron3d t);
GEOM_API int geom_tetrahedron3f_orientation(geom_tetrahedron3f t);

/** The volume of @p t, with the sign of its `orientation` but for rounding. It is within 2 eps of the product of the
 * three edges at the first vertex. Nothing overflows on the way. */
/* body/geometry/tetrahedron.h */
GEOM_API double geom_tetrahedron3d_signed_volume(geom_tetrahedron3d t);
GEOM_API float geom_tetrahedron3f_signed_volume(geom_tetrahedron3f t);

/** The weights of the vertices of @p t that give @p p. They are exact at a vertex. Each errs by at most
 * 8 eps (d L² / 6|V|)(1 + |weight|), where V is the volume, L the longest edge and d the greatest distance among the
 * five points. All are NaN if the tetrahedron is exactly flat, or a point is not finite. */
/* body/geometry/tetrahedron.h */
GEOM_API geom_barycentric3d geom_tetrahedron3d_barycentric(geom_tetrahedron3d t, geom_point3d p);
GEOM_API geom_barycentric3f geom_tetrahedron3f_barycentric(geom_tetrahedron3f t, geom_point3f p);

/** Whether @p p is in @p t or on its surface, exactly, whatever its orientation, and even if it is flat. False if a
 * point is not finite. */
/* body/geometry/tetrahedron.h */
GEOM_API bool geom_tetrahedron3d_contains(geom_tetrahedron3d t, geom_point3d p);
GEOM_API bool geom_tetrahedron3f_contains(geom_tetrahedron3f t, geom_point3f p);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_tetrahedron3f geom_tetrahedron3d_to_float(geom_tetrahedron3d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_tetrahedron3d geom_tetrahedron3f_to_double(geom_tetrahedron3f a);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
