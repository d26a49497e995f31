/** @file
 * The exact signs of orientation, in-circle and in-sphere tests, for every finite input.
 *
 * A floating-point filter settles nearly all cases. The rest are worked out in integers, on the stack, so compiler
 * flags that contract arithmetic can't change a sign. Input that is not finite gives 0.
 */
#ifndef GEOM_PREDICATES_H
#define GEOM_PREDICATES_H

#include "detail/pairs.h"
#include "generated/spellings/predicates.h"
#include "point.h"
#include "tensor.h"

#define GEOM_TEMPLATE "geometry/exact_determinant.h"
#include "body/each_precision.h"

#define GEOM_BODY "geometry/predicate_filters.h"
#include "body/each_type.h"

#define GEOM_BODY "geometry/predicates.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The exact sign of the determinant of the edges from @p a to the others. In 2D it is +1 if the points run
 * counter-clockwise; in 3D, if the first three do so as seen from the last. It is 0 if they lie on one line in 2D, or
 * in one plane in 3D. */
/* body/geometry/predicates.h */
GEOM_API int geom_point3d_orientation(geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d);
GEOM_API int geom_point3f_orientation(geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d);
GEOM_API int geom_point2d_orientation(geom_point2d a, geom_point2d b, geom_point2d c);
GEOM_API int geom_point2f_orientation(geom_point2f a, geom_point2f b, geom_point2f c);

/** +1 if @p p is inside the circle through the others, −1 if it is outside, and 0 if it is on it, exactly. The signs
 * are reversed if the `orientation` of the others is negative. */
/* body/geometry/predicates.h */
GEOM_API int geom_point2d_in_circle(geom_point2d a, geom_point2d b, geom_point2d c, geom_point2d p);
GEOM_API int geom_point2f_in_circle(geom_point2f a, geom_point2f b, geom_point2f c, geom_point2f p);

/** +1 if @p p is inside the sphere through the others, −1 if it is outside, and 0 if it is on it, exactly. The signs
 * are reversed if the `orientation` of the others is negative. */
/* body/geometry/predicates.h */
GEOM_API int geom_point3d_in_sphere(geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d, geom_point3d p);
GEOM_API int geom_point3f_in_sphere(geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d, geom_point3f p);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
