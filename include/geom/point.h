/** @file
 * Points: places, the vectors between them, and distances.
 */
#ifndef GEOM_POINT_H
#define GEOM_POINT_H

#include "generated/spellings/point.h"
#include "vector.h"

#define GEOM_BODY "algebra/point.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** A place. The difference of two points is a vector, and a point plus a vector is a point. */
/* body/algebra/types.h */
typedef struct geom_point3d {
    double c[3]; /**< The coordinates, x first. */
} geom_point3d;
typedef struct geom_point3f {
    float c[3]; /**< The coordinates, x first. */
} geom_point3f;
typedef struct geom_point2d {
    double c[2]; /**< The coordinates, x first. */
} geom_point2d;
typedef struct geom_point2f {
    float c[2]; /**< The coordinates, x first. */
} geom_point2f;
typedef struct geom_point1d {
    double c[1]; /**< The coordinates, x first. */
} geom_point1d;
typedef struct geom_point1f {
    float c[1]; /**< The coordinates, x first. */
} geom_point1f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** Component @p i of @p a. @pre 0 ≤ @p i < dimension. */
/* body/algebra/components.h */
GEOM_API double geom_point3d_get(geom_point3d a, int i);
GEOM_API float geom_point3f_get(geom_point3f a, int i);
GEOM_API double geom_point2d_get(geom_point2d a, int i);
GEOM_API float geom_point2f_get(geom_point2f a, int i);
GEOM_API double geom_point1d_get(geom_point1d a, int i);
GEOM_API float geom_point1f_get(geom_point1f a, int i);

/** A copy of @p a whose component @p i is @p x. @pre 0 ≤ @p i < dimension. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_with(geom_point3d a, int i, double x);
GEOM_API geom_point3f geom_point3f_with(geom_point3f a, int i, float x);
GEOM_API geom_point2d geom_point2d_with(geom_point2d a, int i, double x);
GEOM_API geom_point2f geom_point2f_with(geom_point2f a, int i, float x);
GEOM_API geom_point1d geom_point1d_with(geom_point1d a, int i, double x);
GEOM_API geom_point1f geom_point1f_with(geom_point1f a, int i, float x);

/** Builds one from its components. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_make(double x, double y, double z);
GEOM_API geom_point3f geom_point3f_make(float x, float y, float z);
GEOM_API geom_point2d geom_point2d_make(double x, double y);
GEOM_API geom_point2f geom_point2f_make(float x, float y);

/** Builds one from its component. */
/* body/algebra/components.h */
GEOM_API geom_point1d geom_point1d_make(double x);
GEOM_API geom_point1f geom_point1f_make(float x);

/** One along axis @p i and zero along the others. @pre 0 ≤ @p i < dimension. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_unit_vector(int i);
GEOM_API geom_point3f geom_point3f_unit_vector(int i);
GEOM_API geom_point2d geom_point2d_unit_vector(int i);
GEOM_API geom_point2f geom_point2f_unit_vector(int i);
GEOM_API geom_point1d geom_point1d_unit_vector(int i);
GEOM_API geom_point1f geom_point1f_unit_vector(int i);

/** @p a + @p t (@p b − @p a): exactly @p a at 0, @p b at 1, and @p a for any finite @p t if the two are equal. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_lerp(geom_point3d a, geom_point3d b, double t);
GEOM_API geom_point3f geom_point3f_lerp(geom_point3f a, geom_point3f b, float t);
GEOM_API geom_point2d geom_point2d_lerp(geom_point2d a, geom_point2d b, double t);
GEOM_API geom_point2f geom_point2f_lerp(geom_point2f a, geom_point2f b, float t);
GEOM_API geom_point1d geom_point1d_lerp(geom_point1d a, geom_point1d b, double t);
GEOM_API geom_point1f geom_point1f_lerp(geom_point1f a, geom_point1f b, float t);

/** @p a + @p b. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_add(geom_point3d a, geom_vector3d b);
GEOM_API geom_point3f geom_point3f_add(geom_point3f a, geom_vector3f b);
GEOM_API geom_point2d geom_point2d_add(geom_point2d a, geom_vector2d b);
GEOM_API geom_point2f geom_point2f_add(geom_point2f a, geom_vector2f b);
GEOM_API geom_point1d geom_point1d_add(geom_point1d a, geom_vector1d b);
GEOM_API geom_point1f geom_point1f_add(geom_point1f a, geom_vector1f b);

/** @p a − @p b. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_sub(geom_point3d a, geom_vector3d b);
GEOM_API geom_point3f geom_point3f_sub(geom_point3f a, geom_vector3f b);
GEOM_API geom_point2d geom_point2d_sub(geom_point2d a, geom_vector2d b);
GEOM_API geom_point2f geom_point2f_sub(geom_point2f a, geom_vector2f b);
GEOM_API geom_point1d geom_point1d_sub(geom_point1d a, geom_vector1d b);
GEOM_API geom_point1f geom_point1f_sub(geom_point1f a, geom_vector1f b);

/** −@p a. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_negate(geom_point3d a);
GEOM_API geom_point3f geom_point3f_negate(geom_point3f a);
GEOM_API geom_point2d geom_point2d_negate(geom_point2d a);
GEOM_API geom_point2f geom_point2f_negate(geom_point2f a);
GEOM_API geom_point1d geom_point1d_negate(geom_point1d a);
GEOM_API geom_point1f geom_point1f_negate(geom_point1f a);

/** Each component of @p a times @p factor. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_scale(geom_point3d a, double factor);
GEOM_API geom_point3f geom_point3f_scale(geom_point3f a, float factor);
GEOM_API geom_point2d geom_point2d_scale(geom_point2d a, double factor);
GEOM_API geom_point2f geom_point2f_scale(geom_point2f a, float factor);
GEOM_API geom_point1d geom_point1d_scale(geom_point1d a, double factor);
GEOM_API geom_point1f geom_point1f_scale(geom_point1f a, float factor);

/** Each component of @p a over @p divisor, correctly rounded. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3d_divide(geom_point3d a, double divisor);
GEOM_API geom_point3f geom_point3f_divide(geom_point3f a, float divisor);
GEOM_API geom_point2d geom_point2d_divide(geom_point2d a, double divisor);
GEOM_API geom_point2f geom_point2f_divide(geom_point2f a, float divisor);
GEOM_API geom_point1d geom_point1d_divide(geom_point1d a, double divisor);
GEOM_API geom_point1f geom_point1f_divide(geom_point1f a, float divisor);

/** The squared norm: the plain sum of the squares of all components. */
/* body/algebra/components.h */
GEOM_API double geom_point3d_square(geom_point3d a);
GEOM_API float geom_point3f_square(geom_point3f a);
GEOM_API double geom_point2d_square(geom_point2d a);
GEOM_API float geom_point2f_square(geom_point2f a);
GEOM_API double geom_point1d_square(geom_point1d a);
GEOM_API float geom_point1f_square(geom_point1f a);

/** Whether all components compare equal with `==`: −0 equals +0, and NaN equals nothing. */
/* body/algebra/components.h */
GEOM_API bool geom_point3d_equal(geom_point3d a, geom_point3d b);
GEOM_API bool geom_point3f_equal(geom_point3f a, geom_point3f b);
GEOM_API bool geom_point2d_equal(geom_point2d a, geom_point2d b);
GEOM_API bool geom_point2f_equal(geom_point2f a, geom_point2f b);
GEOM_API bool geom_point1d_equal(geom_point1d a, geom_point1d b);
GEOM_API bool geom_point1f_equal(geom_point1f a, geom_point1f b);

/** Reads the k-th stored number from `data[k * stride]`. A stride of n reads from n-long planes of components. */
/* body/algebra/load_store.h */
GEOM_API geom_point3d geom_point3d_load(const double *data, int64_t stride);
GEOM_API geom_point3f geom_point3f_load(const float *data, int64_t stride);
GEOM_API geom_point2d geom_point2d_load(const double *data, int64_t stride);
GEOM_API geom_point2f geom_point2f_load(const float *data, int64_t stride);
GEOM_API geom_point1d geom_point1d_load(const double *data, int64_t stride);
GEOM_API geom_point1f geom_point1f_load(const float *data, int64_t stride);

/** Writes the k-th stored number of @p a to `data[k * stride]`. */
/* body/algebra/load_store.h */
GEOM_API void geom_point3d_store(geom_point3d a, double *data, int64_t stride);
GEOM_API void geom_point3f_store(geom_point3f a, float *data, int64_t stride);
GEOM_API void geom_point2d_store(geom_point2d a, double *data, int64_t stride);
GEOM_API void geom_point2f_store(geom_point2f a, float *data, int64_t stride);
GEOM_API void geom_point1d_store(geom_point1d a, double *data, int64_t stride);
GEOM_API void geom_point1f_store(geom_point1f a, float *data, int64_t stride);

/** The point whose coordinates are all zero. */
/* body/algebra/point.h */
GEOM_API geom_point3d geom_point3d_origin(void);
GEOM_API geom_point3f geom_point3f_origin(void);
GEOM_API geom_point2d geom_point2d_origin(void);
GEOM_API geom_point2f geom_point2f_origin(void);
GEOM_API geom_point1d geom_point1d_origin(void);
GEOM_API geom_point1f geom_point1f_origin(void);

/** The point at @p v from the origin. */
/* body/algebra/point.h */
GEOM_API geom_point3d geom_point3d_from_vector(geom_vector3d v);
GEOM_API geom_point3f geom_point3f_from_vector(geom_vector3f v);
GEOM_API geom_point2d geom_point2d_from_vector(geom_vector2d v);
GEOM_API geom_point2f geom_point2f_from_vector(geom_vector2f v);
GEOM_API geom_point1d geom_point1d_from_vector(geom_vector1d v);
GEOM_API geom_point1f geom_point1f_from_vector(geom_vector1f v);

/** The vector from the origin to @p p. */
/* body/algebra/point.h */
GEOM_API geom_vector3d geom_point3d_to_vector(geom_point3d p);
GEOM_API geom_vector3f geom_point3f_to_vector(geom_point3f p);
GEOM_API geom_vector2d geom_point2d_to_vector(geom_point2d p);
GEOM_API geom_vector2f geom_point2f_to_vector(geom_point2f p);
GEOM_API geom_vector1d geom_point1d_to_vector(geom_point1d p);
GEOM_API geom_vector1f geom_point1f_to_vector(geom_point1f p);

/** @p p − @p q: the vector from @p q to @p p. */
/* body/algebra/point.h */
GEOM_API geom_vector3d geom_point3d_difference(geom_point3d p, geom_point3d q);
GEOM_API geom_vector3f geom_point3f_difference(geom_point3f p, geom_point3f q);
GEOM_API geom_vector2d geom_point2d_difference(geom_point2d p, geom_point2d q);
GEOM_API geom_vector2f geom_point2f_difference(geom_point2f p, geom_point2f q);
GEOM_API geom_vector1d geom_point1d_difference(geom_point1d p, geom_point1d q);
GEOM_API geom_vector1f geom_point1f_difference(geom_point1f p, geom_point1f q);

/** The scalar product of the position of @p p with @p v. */
/* body/algebra/point.h */
GEOM_API double geom_point3d_dot(geom_point3d p, geom_vector3d v);
GEOM_API float geom_point3f_dot(geom_point3f p, geom_vector3f v);
GEOM_API double geom_point2d_dot(geom_point2d p, geom_vector2d v);
GEOM_API float geom_point2f_dot(geom_point2f p, geom_vector2f v);
GEOM_API double geom_point1d_dot(geom_point1d p, geom_vector1d v);
GEOM_API float geom_point1f_dot(geom_point1f p, geom_vector1f v);

/** Euclidean distance between @p p and @p q, within 3 eps. Nothing overflows or underflows on the way. */
/* body/algebra/point.h */
GEOM_API double geom_point3d_distance(geom_point3d p, geom_point3d q);
GEOM_API float geom_point3f_distance(geom_point3f p, geom_point3f q);
GEOM_API double geom_point2d_distance(geom_point2d p, geom_point2d q);
GEOM_API float geom_point2f_distance(geom_point2f p, geom_point2f q);
GEOM_API double geom_point1d_distance(geom_point1d p, geom_point1d q);
GEOM_API float geom_point1f_distance(geom_point1f p, geom_point1f q);

/** Squared Euclidean distance between @p p and @p q, by the plain formula. */
/* body/algebra/point.h */
GEOM_API double geom_point3d_distance_square(geom_point3d p, geom_point3d q);
GEOM_API float geom_point3f_distance_square(geom_point3f p, geom_point3f q);
GEOM_API double geom_point2d_distance_square(geom_point2d p, geom_point2d q);
GEOM_API float geom_point2f_distance_square(geom_point2f p, geom_point2f q);
GEOM_API double geom_point1d_distance_square(geom_point1d p, geom_point1d q);
GEOM_API float geom_point1f_distance_square(geom_point1f p, geom_point1f q);

/** @p normal, or its opposite if it points from @p p away from @p viewpoint. It is unchanged if anything is not finite. */
/* body/algebra/point.h */
GEOM_API geom_vector3d geom_vector3d_facing(geom_vector3d normal, geom_point3d p, geom_point3d viewpoint);
GEOM_API geom_vector3f geom_vector3f_facing(geom_vector3f normal, geom_point3f p, geom_point3f viewpoint);
GEOM_API geom_vector2d geom_vector2d_facing(geom_vector2d normal, geom_point2d p, geom_point2d viewpoint);
GEOM_API geom_vector2f geom_vector2f_facing(geom_vector2f normal, geom_point2f p, geom_point2f viewpoint);
GEOM_API geom_vector1d geom_vector1d_facing(geom_vector1d normal, geom_point1d p, geom_point1d viewpoint);
GEOM_API geom_vector1f geom_vector1f_facing(geom_vector1f normal, geom_point1f p, geom_point1f viewpoint);

/** @p a with each component rounded to float. */
/* body/algebra/components.h */
GEOM_API geom_point3f geom_point3d_to_float(geom_point3d a);
GEOM_API geom_point2f geom_point2d_to_float(geom_point2d a);
GEOM_API geom_point1f geom_point1d_to_float(geom_point1d a);

/** @p a in double, exactly. */
/* body/algebra/components.h */
GEOM_API geom_point3d geom_point3f_to_double(geom_point3f a);
GEOM_API geom_point2d geom_point2f_to_double(geom_point2f a);
GEOM_API geom_point1d geom_point1f_to_double(geom_point1f a);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
