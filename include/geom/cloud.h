/** @file
 * The normals of a point cloud.
 */
#ifndef GEOM_CLOUD_H
#define GEOM_CLOUD_H

#include "eigen.h"
#include "generated/spellings/cloud.h"
#include "point.h"

#define GEOM_BODY "geometry/cloud.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** The plane, or in 2D the line, that best fits some points. */
/* body/geometry/cloud.h */
typedef struct geom_patch3d {
    geom_point3d centre; /**< Their centroid. */
    geom_vector3d normal; /**< As `normal` gives it. */
    geom_vector3d values; /**< The eigenvalues of their covariance, ascending. The first is along the normal. */
} geom_patch3d;
typedef struct geom_patch3f {
    geom_point3f centre; /**< Their centroid. */
    geom_vector3f normal; /**< As `normal` gives it. */
    geom_vector3f values; /**< The eigenvalues of their covariance, ascending. The first is along the normal. */
} geom_patch3f;
typedef struct geom_patch2d {
    geom_point2d centre; /**< Their centroid. */
    geom_vector2d normal; /**< As `normal` gives it. */
    geom_vector2d values; /**< The eigenvalues of their covariance, ascending. The first is along the normal. */
} geom_patch2d;
typedef struct geom_patch2f {
    geom_point2f centre; /**< Their centroid. */
    geom_vector2f normal; /**< As `normal` gives it. */
    geom_vector2f values; /**< The eigenvalues of their covariance, ascending. The first is along the normal. */
} geom_patch2f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The unit normal of the plane, or in 2D the line, that best fits some of @p points: the eigenvector of the least
 * value of their covariance about their centroid. It is as accurate far from the origin as near it. Its sign is
 * arbitrary, as is its direction where several planes fit as well.
 *
 * @p neighbours holds @p length indices, of which any that is −1 is passed over. The result is NaN if none is left, if
 * another is not below @p point_count, or if one of those points is not finite. */
/* body/geometry/cloud.h */
GEOM_API geom_vector3d geom_point3d_normal(size_t point_count, const geom_point3d *points, size_t length,
    const int64_t *neighbours);
GEOM_API geom_vector3f geom_point3f_normal(size_t point_count, const geom_point3f *points, size_t length,
    const int64_t *neighbours);
GEOM_API geom_vector2d geom_point2d_normal(size_t point_count, const geom_point2d *points, size_t length,
    const int64_t *neighbours);
GEOM_API geom_vector2f geom_point2f_normal(size_t point_count, const geom_point2f *points, size_t length,
    const int64_t *neighbours);

/** As `normal`, with the centroid, and the eigenvalues that tell a plane from a line or a lone point: one, two or all
 * of them are then near 0. Each is within 16 eps of the largest, unless it leaves the range. All are NaN where the
 * normal is. */
/* body/geometry/cloud.h */
GEOM_API geom_patch3d geom_point3d_fit_plane(size_t point_count, const geom_point3d *points, size_t length,
    const int64_t *neighbours);
GEOM_API geom_patch3f geom_point3f_fit_plane(size_t point_count, const geom_point3f *points, size_t length,
    const int64_t *neighbours);
GEOM_API geom_patch2d geom_point2d_fit_plane(size_t point_count, const geom_point2d *points, size_t length,
    const int64_t *neighbours);
GEOM_API geom_patch2f geom_point2f_fit_plane(size_t point_count, const geom_point2f *points, size_t length,
    const int64_t *neighbours);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
