/** @file
 * Operations over arrays, on SIMD packs and threads, with the bits of the inline functions.
 *
 * Each takes a queue, a count `n`, its inputs and its output. With a NULL queue it runs on all the host's threads and
 * returns when done. With a queue, the arrays and the result are in the queue's memory, and valid after a wait.
 *
 * Arrays need only their scalar's alignment, and may be NULL when `n` is 0. Inputs may overlap each other. The output
 * may be an input of the same type; any other overlap with an input is an error that writes nothing.
 */
#ifndef GEOM_BATCH_H
#define GEOM_BATCH_H

#include "affine.h"
#include "box.h"
#include "cloud.h"
#include "eigen.h"
#include "general.h"
#include "generated/spellings/batch.h"
#include "matrix.h"
#include "moments.h"
#include "quat.h"
#include "queue.h"
#include "ray.h"
#include "spectral.h"
#include "spline.h"
#include "svd.h"

GEOM_DETAIL_BEGIN_C

/** The SIMD level that host batches use: `baseline`, `avx2` or `avx512`. It is the best that the CPU has, or at most
 * the environment variable `GEOM_SIMD` when first needed. If that is some other word, this gives `invalid` and batches
 * fail. */
const char *geom_simd_name(void);

#define GEOM_BODY "batch/point_sets.h"
#include "body/each_type.h"

#define GEOM_BODY "batch/field.h"
#include "body/each_type.h"

GEOM_DETAIL_END_C

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#ifdef GEOM_DETAIL_DECLARES_LINKED
GEOM_DETAIL_BEGIN_QUIET
GEOM_DETAIL_BEGIN_C

/** The smallest box that holds @p points: empty if there are none, and NaN on an axis where any is NaN. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_bounds(geom_queue *queue, size_t n, const geom_point3d *points, geom_box3d *result);
geom_status geom_batch_point3f_bounds(geom_queue *queue, size_t n, const geom_point3f *points, geom_box3f *result);
geom_status geom_batch_point2d_bounds(geom_queue *queue, size_t n, const geom_point2d *points, geom_box2d *result);
geom_status geom_batch_point2f_bounds(geom_queue *queue, size_t n, const geom_point2f *points, geom_box2f *result);
geom_status geom_batch_point1d_bounds(geom_queue *queue, size_t n, const geom_point1d *points, geom_box1d *result);
geom_status geom_batch_point1f_bounds(geom_queue *queue, size_t n, const geom_point1f *points, geom_box1f *result);

/** The mean of @p points, correctly rounded but for 16 eps of their mean distance from it. NaN if there are none. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_centroid(geom_queue *queue, size_t n, const geom_point3d *points, geom_point3d *result);
geom_status geom_batch_point3f_centroid(geom_queue *queue, size_t n, const geom_point3f *points, geom_point3f *result);
geom_status geom_batch_point2d_centroid(geom_queue *queue, size_t n, const geom_point2d *points, geom_point2d *result);
geom_status geom_batch_point2f_centroid(geom_queue *queue, size_t n, const geom_point2f *points, geom_point2f *result);
geom_status geom_batch_point1d_centroid(geom_queue *queue, size_t n, const geom_point1d *points, geom_point1d *result);
geom_status geom_batch_point1f_centroid(geom_queue *queue, size_t n, const geom_point1f *points, geom_point1f *result);

/** The covariance of @p points about their centroid, divided by @p n: within 16 eps of its norm, however far they are
 * from the origin. NaN if there are none. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_covariance(geom_queue *queue, size_t n, const geom_point3d *points, geom_sym3d *result);
geom_status geom_batch_point3f_covariance(geom_queue *queue, size_t n, const geom_point3f *points, geom_sym3f *result);
geom_status geom_batch_point2d_covariance(geom_queue *queue, size_t n, const geom_point2d *points, geom_sym2d *result);
geom_status geom_batch_point2f_covariance(geom_queue *queue, size_t n, const geom_point2f *points, geom_sym2f *result);
geom_status geom_batch_point1d_covariance(geom_queue *queue, size_t n, const geom_point1d *points, geom_sym1d *result);
geom_status geom_batch_point1f_covariance(geom_queue *queue, size_t n, const geom_point1f *points, geom_sym1f *result);

/** The moments of @p points, ready to `merge` with others: their count, with the very `centroid` and `covariance`
 * that those two batches give. They are `empty` if there are no points. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_moments(geom_queue *queue, size_t n, const geom_point3d *points, geom_moments3d *result);
geom_status geom_batch_point3f_moments(geom_queue *queue, size_t n, const geom_point3f *points, geom_moments3f *result);
geom_status geom_batch_point2d_moments(geom_queue *queue, size_t n, const geom_point2d *points, geom_moments2d *result);
geom_status geom_batch_point2f_moments(geom_queue *queue, size_t n, const geom_point2f *points, geom_moments2f *result);
geom_status geom_batch_point1d_moments(geom_queue *queue, size_t n, const geom_point1d *points, geom_moments1d *result);
geom_status geom_batch_point1f_moments(geom_queue *queue, size_t n, const geom_point1f *points, geom_moments1f *result);

/** The rotation and translation that take @p from nearest to @p to, in the sum of squared distances times @p weights,
 * which may be NULL. It is never a reflection, and is as accurate as the data settle it: far from the origin, for thin
 * sets, and with very unequal weights. Points on one line leave a turn about it open, and get one of the best fits.
 *
 * A pair of weight 0 is passed over, whatever its points. The result is NaN if no pair has weight, if a weight is
 * negative, or if a weight or a point that counts is not finite. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_rigid_fit(geom_queue *queue, size_t n, const geom_point3d *from, const geom_point3d *to,
    const double *weights, geom_affine3d *result);
geom_status geom_batch_point3f_rigid_fit(geom_queue *queue, size_t n, const geom_point3f *from, const geom_point3f *to,
    const float *weights, geom_affine3f *result);
geom_status geom_batch_point2d_rigid_fit(geom_queue *queue, size_t n, const geom_point2d *from, const geom_point2d *to,
    const double *weights, geom_affine2d *result);
geom_status geom_batch_point2f_rigid_fit(geom_queue *queue, size_t n, const geom_point2f *from, const geom_point2f *to,
    const float *weights, geom_affine2f *result);
geom_status geom_batch_point1d_rigid_fit(geom_queue *queue, size_t n, const geom_point1d *from, const geom_point1d *to,
    const double *weights, geom_affine1d *result);
geom_status geom_batch_point1f_rigid_fit(geom_queue *queue, size_t n, const geom_point1f *from, const geom_point1f *to,
    const float *weights, geom_affine1f *result);

/** The `normal` of each of @p n lists of @p length indices into @p points. The lists follow each other in @p
 * neighbours, and a shorter one is filled up with −1. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_normal(geom_queue *queue, size_t n, size_t point_count, const geom_point3d *points,
    size_t length, const int64_t *neighbours, geom_vector3d *results);
geom_status geom_batch_point3f_normal(geom_queue *queue, size_t n, size_t point_count, const geom_point3f *points,
    size_t length, const int64_t *neighbours, geom_vector3f *results);
geom_status geom_batch_point2d_normal(geom_queue *queue, size_t n, size_t point_count, const geom_point2d *points,
    size_t length, const int64_t *neighbours, geom_vector2d *results);
geom_status geom_batch_point2f_normal(geom_queue *queue, size_t n, size_t point_count, const geom_point2f *points,
    size_t length, const int64_t *neighbours, geom_vector2f *results);

/** As the batch `normal`, with the `fit_plane` of each list. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_fit_plane(geom_queue *queue, size_t n, size_t point_count, const geom_point3d *points,
    size_t length, const int64_t *neighbours, geom_patch3d *results);
geom_status geom_batch_point3f_fit_plane(geom_queue *queue, size_t n, size_t point_count, const geom_point3f *points,
    size_t length, const int64_t *neighbours, geom_patch3f *results);
geom_status geom_batch_point2d_fit_plane(geom_queue *queue, size_t n, size_t point_count, const geom_point2d *points,
    size_t length, const int64_t *neighbours, geom_patch2d *results);
geom_status geom_batch_point2f_fit_plane(geom_queue *queue, size_t n, size_t point_count, const geom_point2f *points,
    size_t length, const int64_t *neighbours, geom_patch2f *results);

/** One step of point-to-plane alignment: a rotation and translation that take each of @p from towards the plane through
 * its point of @p to, across its unit normal. It is the least squares fit, times @p weights, of a small turn about the
 * centroid and a shift, with that turn then made in full. So repeat it until it hardly moves the points.
 *
 * It makes no motion that the planes leave open, such as a slide along a wall. Weights and bad input are as for
 * `rigid_fit`. */
/* body/batch/point_sets.h */
geom_status geom_batch_point3d_rigid_fit_planes(geom_queue *queue, size_t n, const geom_point3d *from,
    const geom_point3d *to, const geom_vector3d *normals, const double *weights, geom_affine3d *result);
geom_status geom_batch_point3f_rigid_fit_planes(geom_queue *queue, size_t n, const geom_point3f *from,
    const geom_point3f *to, const geom_vector3f *normals, const float *weights, geom_affine3f *result);

/** The `sample` of @p field at each of @p points. */
/* body/batch/field.h */
geom_status geom_batch_field3d_sample(geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter,
    const geom_point3d *points, double *values);
geom_status geom_batch_field3f_sample(geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter,
    const geom_point3f *points, float *values);
geom_status geom_batch_field2d_sample(geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter,
    const geom_point2d *points, double *values);
geom_status geom_batch_field2f_sample(geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter,
    const geom_point2f *points, float *values);
geom_status geom_batch_field1d_sample(geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter,
    const geom_point1d *points, double *values);
geom_status geom_batch_field1f_sample(geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter,
    const geom_point1f *points, float *values);

/** The `sample_gradient` of @p field at each of @p points. */
/* body/batch/field.h */
geom_status geom_batch_field3d_sample_gradient(geom_queue *queue, size_t n, const geom_field3d *field,
    geom_filter filter, const geom_point3d *points, geom_sample3d *samples);
geom_status geom_batch_field3f_sample_gradient(geom_queue *queue, size_t n, const geom_field3f *field,
    geom_filter filter, const geom_point3f *points, geom_sample3f *samples);
geom_status geom_batch_field2d_sample_gradient(geom_queue *queue, size_t n, const geom_field2d *field,
    geom_filter filter, const geom_point2d *points, geom_sample2d *samples);
geom_status geom_batch_field2f_sample_gradient(geom_queue *queue, size_t n, const geom_field2f *field,
    geom_filter filter, const geom_point2f *points, geom_sample2f *samples);
geom_status geom_batch_field1d_sample_gradient(geom_queue *queue, size_t n, const geom_field1d *field,
    geom_filter filter, const geom_point1d *points, geom_sample1d *samples);
geom_status geom_batch_field1f_sample_gradient(geom_queue *queue, size_t n, const geom_field1f *field,
    geom_filter filter, const geom_point1f *points, geom_sample1f *samples);

/** The `sample_components` of @p field at each of @p points. Each point's @p values lie together. */
/* body/batch/field.h */
geom_status geom_batch_field3d_sample_components(geom_queue *queue, size_t n, const geom_field3d *field,
    geom_filter filter, const geom_point3d *points, double *values);
geom_status geom_batch_field3f_sample_components(geom_queue *queue, size_t n, const geom_field3f *field,
    geom_filter filter, const geom_point3f *points, float *values);
geom_status geom_batch_field2d_sample_components(geom_queue *queue, size_t n, const geom_field2d *field,
    geom_filter filter, const geom_point2d *points, double *values);
geom_status geom_batch_field2f_sample_components(geom_queue *queue, size_t n, const geom_field2f *field,
    geom_filter filter, const geom_point2f *points, float *values);
geom_status geom_batch_field1d_sample_components(geom_queue *queue, size_t n, const geom_field1d *field,
    geom_filter filter, const geom_point1d *points, double *values);
geom_status geom_batch_field1f_sample_components(geom_queue *queue, size_t n, const geom_field1f *field,
    geom_filter filter, const geom_point1f *points, float *values);

/** The `sample_gradient_components` of @p field at each of @p points. Each point's @p samples lie together. */
/* body/batch/field.h */
geom_status geom_batch_field3d_sample_gradient_components(geom_queue *queue, size_t n, const geom_field3d *field,
    geom_filter filter, const geom_point3d *points, geom_sample3d *samples);
geom_status geom_batch_field3f_sample_gradient_components(geom_queue *queue, size_t n, const geom_field3f *field,
    geom_filter filter, const geom_point3f *points, geom_sample3f *samples);
geom_status geom_batch_field2d_sample_gradient_components(geom_queue *queue, size_t n, const geom_field2d *field,
    geom_filter filter, const geom_point2d *points, geom_sample2d *samples);
geom_status geom_batch_field2f_sample_gradient_components(geom_queue *queue, size_t n, const geom_field2f *field,
    geom_filter filter, const geom_point2f *points, geom_sample2f *samples);
geom_status geom_batch_field1d_sample_gradient_components(geom_queue *queue, size_t n, const geom_field1d *field,
    geom_filter filter, const geom_point1d *points, geom_sample1d *samples);
geom_status geom_batch_field1f_sample_gradient_components(geom_queue *queue, size_t n, const geom_field1f *field,
    geom_filter filter, const geom_point1f *points, geom_sample1f *samples);

/** The `scatter` of each of @p values at its point, adding to @p target; the field's `data` may be NULL. A point that
 * is not finite adds nothing. On a CPU the sums have the bits of a loop over the points in order, on any number of
 * threads. On a GPU their order varies. */
/* body/batch/field.h */
geom_status geom_batch_field3d_scatter(geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter,
    const geom_point3d *points, const double *values, double *target);
geom_status geom_batch_field3f_scatter(geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter,
    const geom_point3f *points, const float *values, float *target);
geom_status geom_batch_field2d_scatter(geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter,
    const geom_point2d *points, const double *values, double *target);
geom_status geom_batch_field2f_scatter(geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter,
    const geom_point2f *points, const float *values, float *target);
geom_status geom_batch_field1d_scatter(geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter,
    const geom_point1d *points, const double *values, double *target);
geom_status geom_batch_field1f_scatter(geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter,
    const geom_point1f *points, const float *values, float *target);

/** As the batch `scatter`, for every component. Each point's @p values lie together. */
/* body/batch/field.h */
geom_status geom_batch_field3d_scatter_components(geom_queue *queue, size_t n, const geom_field3d *field,
    geom_filter filter, const geom_point3d *points, const double *values, double *target);
geom_status geom_batch_field3f_scatter_components(geom_queue *queue, size_t n, const geom_field3f *field,
    geom_filter filter, const geom_point3f *points, const float *values, float *target);
geom_status geom_batch_field2d_scatter_components(geom_queue *queue, size_t n, const geom_field2d *field,
    geom_filter filter, const geom_point2d *points, const double *values, double *target);
geom_status geom_batch_field2f_scatter_components(geom_queue *queue, size_t n, const geom_field2f *field,
    geom_filter filter, const geom_point2f *points, const float *values, float *target);
geom_status geom_batch_field1d_scatter_components(geom_queue *queue, size_t n, const geom_field1d *field,
    geom_filter filter, const geom_point1d *points, const double *values, double *target);
geom_status geom_batch_field1f_scatter_components(geom_queue *queue, size_t n, const geom_field1f *field,
    geom_filter filter, const geom_point1f *points, const float *values, float *target);

/** Samples every component of @p field at each node of @p grid, as `seen_from` describes. @p target is laid out as the
 * grid's `data`, which may be NULL. The two have as many components. */
/* body/batch/field.h */
geom_status geom_batch_field3d_resample(geom_queue *queue, const geom_field3d *field, geom_filter filter,
    const geom_field3d *grid, double *target);
geom_status geom_batch_field3f_resample(geom_queue *queue, const geom_field3f *field, geom_filter filter,
    const geom_field3f *grid, float *target);
geom_status geom_batch_field2d_resample(geom_queue *queue, const geom_field2d *field, geom_filter filter,
    const geom_field2d *grid, double *target);
geom_status geom_batch_field2f_resample(geom_queue *queue, const geom_field2f *field, geom_filter filter,
    const geom_field2f *grid, float *target);
geom_status geom_batch_field1d_resample(geom_queue *queue, const geom_field1d *field, geom_filter filter,
    const geom_field1d *grid, double *target);
geom_status geom_batch_field1f_resample(geom_queue *queue, const geom_field1f *field, geom_filter filter,
    const geom_field1f *grid, float *target);

/** The `sample` of @p spline at each of @p points. */
/* body/batch/field.h */
geom_status geom_batch_spline3d_sample(geom_queue *queue, size_t n, const geom_spline3d *spline,
    const geom_point3d *points, double *values);
geom_status geom_batch_spline3f_sample(geom_queue *queue, size_t n, const geom_spline3f *spline,
    const geom_point3f *points, float *values);
geom_status geom_batch_spline2d_sample(geom_queue *queue, size_t n, const geom_spline2d *spline,
    const geom_point2d *points, double *values);
geom_status geom_batch_spline2f_sample(geom_queue *queue, size_t n, const geom_spline2f *spline,
    const geom_point2f *points, float *values);
geom_status geom_batch_spline1d_sample(geom_queue *queue, size_t n, const geom_spline1d *spline,
    const geom_point1d *points, double *values);
geom_status geom_batch_spline1f_sample(geom_queue *queue, size_t n, const geom_spline1f *spline,
    const geom_point1f *points, float *values);

/** The `sample_gradient` of @p spline at each of @p points. */
/* body/batch/field.h */
geom_status geom_batch_spline3d_sample_gradient(geom_queue *queue, size_t n, const geom_spline3d *spline,
    const geom_point3d *points, geom_sample3d *samples);
geom_status geom_batch_spline3f_sample_gradient(geom_queue *queue, size_t n, const geom_spline3f *spline,
    const geom_point3f *points, geom_sample3f *samples);
geom_status geom_batch_spline2d_sample_gradient(geom_queue *queue, size_t n, const geom_spline2d *spline,
    const geom_point2d *points, geom_sample2d *samples);
geom_status geom_batch_spline2f_sample_gradient(geom_queue *queue, size_t n, const geom_spline2f *spline,
    const geom_point2f *points, geom_sample2f *samples);
geom_status geom_batch_spline1d_sample_gradient(geom_queue *queue, size_t n, const geom_spline1d *spline,
    const geom_point1d *points, geom_sample1d *samples);
geom_status geom_batch_spline1f_sample_gradient(geom_queue *queue, size_t n, const geom_spline1f *spline,
    const geom_point1f *points, geom_sample1f *samples);

/** The `sample_components` of @p spline at each of @p points. Each point's @p values lie together. */
/* body/batch/field.h */
geom_status geom_batch_spline3d_sample_components(geom_queue *queue, size_t n, const geom_spline3d *spline,
    const geom_point3d *points, double *values);
geom_status geom_batch_spline3f_sample_components(geom_queue *queue, size_t n, const geom_spline3f *spline,
    const geom_point3f *points, float *values);
geom_status geom_batch_spline2d_sample_components(geom_queue *queue, size_t n, const geom_spline2d *spline,
    const geom_point2d *points, double *values);
geom_status geom_batch_spline2f_sample_components(geom_queue *queue, size_t n, const geom_spline2f *spline,
    const geom_point2f *points, float *values);
geom_status geom_batch_spline1d_sample_components(geom_queue *queue, size_t n, const geom_spline1d *spline,
    const geom_point1d *points, double *values);
geom_status geom_batch_spline1f_sample_components(geom_queue *queue, size_t n, const geom_spline1f *spline,
    const geom_point1f *points, float *values);

/** The `sample_gradient_components` of @p spline at each of @p points. Each point's @p samples lie together. */
/* body/batch/field.h */
geom_status geom_batch_spline3d_sample_gradient_components(geom_queue *queue, size_t n, const geom_spline3d *spline,
    const geom_point3d *points, geom_sample3d *samples);
geom_status geom_batch_spline3f_sample_gradient_components(geom_queue *queue, size_t n, const geom_spline3f *spline,
    const geom_point3f *points, geom_sample3f *samples);
geom_status geom_batch_spline2d_sample_gradient_components(geom_queue *queue, size_t n, const geom_spline2d *spline,
    const geom_point2d *points, geom_sample2d *samples);
geom_status geom_batch_spline2f_sample_gradient_components(geom_queue *queue, size_t n, const geom_spline2f *spline,
    const geom_point2f *points, geom_sample2f *samples);
geom_status geom_batch_spline1d_sample_gradient_components(geom_queue *queue, size_t n, const geom_spline1d *spline,
    const geom_point1d *points, geom_sample1d *samples);
geom_status geom_batch_spline1f_sample_gradient_components(geom_queue *queue, size_t n, const geom_spline1f *spline,
    const geom_point1f *points, geom_sample1f *samples);

/** As a field's `resample`, from @p spline. */
/* body/batch/field.h */
geom_status geom_batch_spline3d_resample(geom_queue *queue, const geom_spline3d *spline, const geom_field3d *grid,
    double *target);
geom_status geom_batch_spline3f_resample(geom_queue *queue, const geom_spline3f *spline, const geom_field3f *grid,
    float *target);
geom_status geom_batch_spline2d_resample(geom_queue *queue, const geom_spline2d *spline, const geom_field2d *grid,
    double *target);
geom_status geom_batch_spline2f_resample(geom_queue *queue, const geom_spline2f *spline, const geom_field2f *grid,
    float *target);
geom_status geom_batch_spline1d_resample(geom_queue *queue, const geom_spline1d *spline, const geom_field1d *grid,
    double *target);
geom_status geom_batch_spline1f_resample(geom_queue *queue, const geom_spline1f *spline, const geom_field1f *grid,
    float *target);

/** The `normalize` of each of @p vectors. vector.h has its bounds. */
/* body/algebra/vector.h */
geom_status geom_batch_vector3d_normalize(geom_queue *queue, size_t n, const geom_vector3d *vectors,
    geom_vector3d *results);
geom_status geom_batch_vector3f_normalize(geom_queue *queue, size_t n, const geom_vector3f *vectors,
    geom_vector3f *results);
geom_status geom_batch_vector2d_normalize(geom_queue *queue, size_t n, const geom_vector2d *vectors,
    geom_vector2d *results);
geom_status geom_batch_vector2f_normalize(geom_queue *queue, size_t n, const geom_vector2f *vectors,
    geom_vector2f *results);
geom_status geom_batch_vector1d_normalize(geom_queue *queue, size_t n, const geom_vector1d *vectors,
    geom_vector1d *results);
geom_status geom_batch_vector1f_normalize(geom_queue *queue, size_t n, const geom_vector1f *vectors,
    geom_vector1f *results);

/** The `distance` of `a[i]` and `b[i]`, for each i. point.h has its bounds. */
/* body/algebra/point.h */
geom_status geom_batch_point3d_distance(geom_queue *queue, size_t n, const geom_point3d *a, const geom_point3d *b,
    double *results);
geom_status geom_batch_point3f_distance(geom_queue *queue, size_t n, const geom_point3f *a, const geom_point3f *b,
    float *results);
geom_status geom_batch_point2d_distance(geom_queue *queue, size_t n, const geom_point2d *a, const geom_point2d *b,
    double *results);
geom_status geom_batch_point2f_distance(geom_queue *queue, size_t n, const geom_point2f *a, const geom_point2f *b,
    float *results);
geom_status geom_batch_point1d_distance(geom_queue *queue, size_t n, const geom_point1d *a, const geom_point1d *b,
    double *results);
geom_status geom_batch_point1f_distance(geom_queue *queue, size_t n, const geom_point1f *a, const geom_point1f *b,
    float *results);

/** The `distance` of one @p centre and each of @p points. point.h has its bounds. */
/* body/algebra/point.h */
geom_status geom_batch_point3d_distance_from(geom_queue *queue, size_t n, geom_point3d centre,
    const geom_point3d *points, double *results);
geom_status geom_batch_point3f_distance_from(geom_queue *queue, size_t n, geom_point3f centre,
    const geom_point3f *points, float *results);
geom_status geom_batch_point2d_distance_from(geom_queue *queue, size_t n, geom_point2d centre,
    const geom_point2d *points, double *results);
geom_status geom_batch_point2f_distance_from(geom_queue *queue, size_t n, geom_point2f centre,
    const geom_point2f *points, float *results);
geom_status geom_batch_point1d_distance_from(geom_queue *queue, size_t n, geom_point1d centre,
    const geom_point1d *points, double *results);
geom_status geom_batch_point1f_distance_from(geom_queue *queue, size_t n, geom_point1f centre,
    const geom_point1f *points, float *results);

/** The `facing` of each of @p normals and each of @p points and one @p viewpoint. point.h has its bounds. */
/* body/algebra/point.h */
geom_status geom_batch_vector3d_facing(geom_queue *queue, size_t n, const geom_vector3d *normals,
    const geom_point3d *points, geom_point3d viewpoint, geom_vector3d *results);
geom_status geom_batch_vector3f_facing(geom_queue *queue, size_t n, const geom_vector3f *normals,
    const geom_point3f *points, geom_point3f viewpoint, geom_vector3f *results);
geom_status geom_batch_vector2d_facing(geom_queue *queue, size_t n, const geom_vector2d *normals,
    const geom_point2d *points, geom_point2d viewpoint, geom_vector2d *results);
geom_status geom_batch_vector2f_facing(geom_queue *queue, size_t n, const geom_vector2f *normals,
    const geom_point2f *points, geom_point2f viewpoint, geom_vector2f *results);
geom_status geom_batch_vector1d_facing(geom_queue *queue, size_t n, const geom_vector1d *normals,
    const geom_point1d *points, geom_point1d viewpoint, geom_vector1d *results);
geom_status geom_batch_vector1f_facing(geom_queue *queue, size_t n, const geom_vector1f *normals,
    const geom_point1f *points, geom_point1f viewpoint, geom_vector1f *results);

/** The `apply` of `tensors[i]` and `vectors[i]`, for each i. tensor.h has its bounds. */
/* body/algebra/tensor.h */
geom_status geom_batch_tensor3d_apply(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    const geom_vector3d *vectors, geom_vector3d *results);
geom_status geom_batch_tensor3f_apply(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    const geom_vector3f *vectors, geom_vector3f *results);
geom_status geom_batch_tensor2d_apply(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    const geom_vector2d *vectors, geom_vector2d *results);
geom_status geom_batch_tensor2f_apply(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    const geom_vector2f *vectors, geom_vector2f *results);
geom_status geom_batch_tensor1d_apply(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    const geom_vector1d *vectors, geom_vector1d *results);
geom_status geom_batch_tensor1f_apply(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    const geom_vector1f *vectors, geom_vector1f *results);

/** The `multiply` of `a[i]` and `b[i]`, for each i. tensor.h has its bounds. */
/* body/algebra/tensor.h */
geom_status geom_batch_tensor3d_multiply(geom_queue *queue, size_t n, const geom_tensor3d *a, const geom_tensor3d *b,
    geom_tensor3d *results);
geom_status geom_batch_tensor3f_multiply(geom_queue *queue, size_t n, const geom_tensor3f *a, const geom_tensor3f *b,
    geom_tensor3f *results);
geom_status geom_batch_tensor2d_multiply(geom_queue *queue, size_t n, const geom_tensor2d *a, const geom_tensor2d *b,
    geom_tensor2d *results);
geom_status geom_batch_tensor2f_multiply(geom_queue *queue, size_t n, const geom_tensor2f *a, const geom_tensor2f *b,
    geom_tensor2f *results);
geom_status geom_batch_tensor1d_multiply(geom_queue *queue, size_t n, const geom_tensor1d *a, const geom_tensor1d *b,
    geom_tensor1d *results);
geom_status geom_batch_tensor1f_multiply(geom_queue *queue, size_t n, const geom_tensor1f *a, const geom_tensor1f *b,
    geom_tensor1f *results);

/** The `determinant` of each of @p tensors. tensor.h has its bounds. */
/* body/algebra/tensor.h */
geom_status geom_batch_tensor3d_determinant(geom_queue *queue, size_t n, const geom_tensor3d *tensors, double *results);
geom_status geom_batch_tensor3f_determinant(geom_queue *queue, size_t n, const geom_tensor3f *tensors, float *results);
geom_status geom_batch_tensor2d_determinant(geom_queue *queue, size_t n, const geom_tensor2d *tensors, double *results);
geom_status geom_batch_tensor2f_determinant(geom_queue *queue, size_t n, const geom_tensor2f *tensors, float *results);
geom_status geom_batch_tensor1d_determinant(geom_queue *queue, size_t n, const geom_tensor1d *tensors, double *results);
geom_status geom_batch_tensor1f_determinant(geom_queue *queue, size_t n, const geom_tensor1f *tensors, float *results);

/** The `inverse` of each of @p tensors. tensor.h has its bounds. */
/* body/algebra/inverse.h */
geom_status geom_batch_tensor3d_inverse(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    geom_tensor3d *results);
geom_status geom_batch_tensor3f_inverse(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    geom_tensor3f *results);
geom_status geom_batch_tensor2d_inverse(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    geom_tensor2d *results);
geom_status geom_batch_tensor2f_inverse(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    geom_tensor2f *results);
geom_status geom_batch_tensor1d_inverse(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    geom_tensor1d *results);
geom_status geom_batch_tensor1f_inverse(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    geom_tensor1f *results);

/** The `full_range_determinant` of each of @p tensors. tensor.h has its bounds. */
/* body/algebra/wide_determinant.h */
geom_status geom_batch_tensor3d_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    double *results);
geom_status geom_batch_tensor3f_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    float *results);
geom_status geom_batch_tensor2d_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    double *results);
geom_status geom_batch_tensor2f_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    float *results);
geom_status geom_batch_tensor1d_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    double *results);
geom_status geom_batch_tensor1f_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    float *results);

/** The `apply_vector` of one @p map and each of @p vectors. affine.h has its bounds. */
/* body/algebra/affine.h */
geom_status geom_batch_affine3d_apply_vector(geom_queue *queue, size_t n, geom_affine3d map,
    const geom_vector3d *vectors, geom_vector3d *results);
geom_status geom_batch_affine3f_apply_vector(geom_queue *queue, size_t n, geom_affine3f map,
    const geom_vector3f *vectors, geom_vector3f *results);
geom_status geom_batch_affine2d_apply_vector(geom_queue *queue, size_t n, geom_affine2d map,
    const geom_vector2d *vectors, geom_vector2d *results);
geom_status geom_batch_affine2f_apply_vector(geom_queue *queue, size_t n, geom_affine2f map,
    const geom_vector2f *vectors, geom_vector2f *results);
geom_status geom_batch_affine1d_apply_vector(geom_queue *queue, size_t n, geom_affine1d map,
    const geom_vector1d *vectors, geom_vector1d *results);
geom_status geom_batch_affine1f_apply_vector(geom_queue *queue, size_t n, geom_affine1f map,
    const geom_vector1f *vectors, geom_vector1f *results);

/** The `apply_point` of one @p map and each of @p points. affine.h has its bounds. */
/* body/algebra/affine.h */
geom_status geom_batch_affine3d_apply_point(geom_queue *queue, size_t n, geom_affine3d map, const geom_point3d *points,
    geom_point3d *results);
geom_status geom_batch_affine3f_apply_point(geom_queue *queue, size_t n, geom_affine3f map, const geom_point3f *points,
    geom_point3f *results);
geom_status geom_batch_affine2d_apply_point(geom_queue *queue, size_t n, geom_affine2d map, const geom_point2d *points,
    geom_point2d *results);
geom_status geom_batch_affine2f_apply_point(geom_queue *queue, size_t n, geom_affine2f map, const geom_point2f *points,
    geom_point2f *results);
geom_status geom_batch_affine1d_apply_point(geom_queue *queue, size_t n, geom_affine1d map, const geom_point1d *points,
    geom_point1d *results);
geom_status geom_batch_affine1f_apply_point(geom_queue *queue, size_t n, geom_affine1f map, const geom_point1f *points,
    geom_point1f *results);

/** The `apply` of `tensors[i]` and `vectors[i]`, for each i. sym.h has its bounds. */
/* body/algebra/sym.h */
geom_status geom_batch_sym3d_apply(geom_queue *queue, size_t n, const geom_sym3d *tensors, const geom_vector3d *vectors,
    geom_vector3d *results);
geom_status geom_batch_sym3f_apply(geom_queue *queue, size_t n, const geom_sym3f *tensors, const geom_vector3f *vectors,
    geom_vector3f *results);
geom_status geom_batch_sym2d_apply(geom_queue *queue, size_t n, const geom_sym2d *tensors, const geom_vector2d *vectors,
    geom_vector2d *results);
geom_status geom_batch_sym2f_apply(geom_queue *queue, size_t n, const geom_sym2f *tensors, const geom_vector2f *vectors,
    geom_vector2f *results);
geom_status geom_batch_sym1d_apply(geom_queue *queue, size_t n, const geom_sym1d *tensors, const geom_vector1d *vectors,
    geom_vector1d *results);
geom_status geom_batch_sym1f_apply(geom_queue *queue, size_t n, const geom_sym1f *tensors, const geom_vector1f *vectors,
    geom_vector1f *results);

/** The `multiply` of `a[i]` and `b[i]`, for each i. sym.h has its bounds. */
/* body/algebra/sym.h */
geom_status geom_batch_sym3d_multiply(geom_queue *queue, size_t n, const geom_sym3d *a, const geom_sym3d *b,
    geom_tensor3d *results);
geom_status geom_batch_sym3f_multiply(geom_queue *queue, size_t n, const geom_sym3f *a, const geom_sym3f *b,
    geom_tensor3f *results);
geom_status geom_batch_sym2d_multiply(geom_queue *queue, size_t n, const geom_sym2d *a, const geom_sym2d *b,
    geom_tensor2d *results);
geom_status geom_batch_sym2f_multiply(geom_queue *queue, size_t n, const geom_sym2f *a, const geom_sym2f *b,
    geom_tensor2f *results);
geom_status geom_batch_sym1d_multiply(geom_queue *queue, size_t n, const geom_sym1d *a, const geom_sym1d *b,
    geom_tensor1d *results);
geom_status geom_batch_sym1f_multiply(geom_queue *queue, size_t n, const geom_sym1f *a, const geom_sym1f *b,
    geom_tensor1f *results);

/** The `determinant` of each of @p tensors. sym.h has its bounds. */
/* body/algebra/sym.h */
geom_status geom_batch_sym3d_determinant(geom_queue *queue, size_t n, const geom_sym3d *tensors, double *results);
geom_status geom_batch_sym3f_determinant(geom_queue *queue, size_t n, const geom_sym3f *tensors, float *results);
geom_status geom_batch_sym2d_determinant(geom_queue *queue, size_t n, const geom_sym2d *tensors, double *results);
geom_status geom_batch_sym2f_determinant(geom_queue *queue, size_t n, const geom_sym2f *tensors, float *results);
geom_status geom_batch_sym1d_determinant(geom_queue *queue, size_t n, const geom_sym1d *tensors, double *results);
geom_status geom_batch_sym1f_determinant(geom_queue *queue, size_t n, const geom_sym1f *tensors, float *results);

/** The `inverse` of each of @p tensors. sym.h has its bounds. */
/* body/algebra/sym.h */
geom_status geom_batch_sym3d_inverse(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results);
geom_status geom_batch_sym3f_inverse(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results);
geom_status geom_batch_sym2d_inverse(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results);
geom_status geom_batch_sym2f_inverse(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results);
geom_status geom_batch_sym1d_inverse(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results);
geom_status geom_batch_sym1f_inverse(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results);

/** The `eigen` of each of @p tensors. eigen.h has its bounds. */
/* body/decompose/eigen.h */
geom_status geom_batch_sym3d_eigen(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_eigen3d *results);
geom_status geom_batch_sym3f_eigen(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_eigen3f *results);
geom_status geom_batch_sym2d_eigen(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_eigen2d *results);
geom_status geom_batch_sym2f_eigen(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_eigen2f *results);
geom_status geom_batch_sym1d_eigen(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_eigen1d *results);
geom_status geom_batch_sym1f_eigen(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_eigen1f *results);

/** The `eigenvalues` of each of @p tensors. eigen.h has its bounds. */
/* body/decompose/eigen.h */
geom_status geom_batch_sym3d_eigenvalues(geom_queue *queue, size_t n, const geom_sym3d *tensors,
    geom_vector3d *results);
geom_status geom_batch_sym3f_eigenvalues(geom_queue *queue, size_t n, const geom_sym3f *tensors,
    geom_vector3f *results);
geom_status geom_batch_sym2d_eigenvalues(geom_queue *queue, size_t n, const geom_sym2d *tensors,
    geom_vector2d *results);
geom_status geom_batch_sym2f_eigenvalues(geom_queue *queue, size_t n, const geom_sym2f *tensors,
    geom_vector2f *results);
geom_status geom_batch_sym1d_eigenvalues(geom_queue *queue, size_t n, const geom_sym1d *tensors,
    geom_vector1d *results);
geom_status geom_batch_sym1f_eigenvalues(geom_queue *queue, size_t n, const geom_sym1f *tensors,
    geom_vector1f *results);

/** The `qr` of each of @p tensors. general.h has its bounds. */
/* body/decompose/qr.h */
geom_status geom_batch_tensor3d_qr(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_qr3d *results);
geom_status geom_batch_tensor3f_qr(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_qr3f *results);
geom_status geom_batch_tensor2d_qr(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_qr2d *results);
geom_status geom_batch_tensor2f_qr(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_qr2f *results);
geom_status geom_batch_tensor1d_qr(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_qr1d *results);
geom_status geom_batch_tensor1f_qr(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_qr1f *results);

/** The `eigenvalues` of each of @p tensors. general.h has its bounds. */
/* body/decompose/schur.h */
geom_status geom_batch_tensor3d_eigenvalues(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    geom_spectrum3d *results);
geom_status geom_batch_tensor3f_eigenvalues(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    geom_spectrum3f *results);
geom_status geom_batch_tensor2d_eigenvalues(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    geom_spectrum2d *results);
geom_status geom_batch_tensor2f_eigenvalues(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    geom_spectrum2f *results);
geom_status geom_batch_tensor1d_eigenvalues(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    geom_spectrum1d *results);
geom_status geom_batch_tensor1f_eigenvalues(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    geom_spectrum1f *results);

/** The `exp` of each of @p tensors. general.h has its bounds. */
/* body/mechanics/general_exp.h */
geom_status geom_batch_tensor3d_exp(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results);
geom_status geom_batch_tensor3f_exp(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results);
geom_status geom_batch_tensor2d_exp(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results);
geom_status geom_batch_tensor2f_exp(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results);
geom_status geom_batch_tensor1d_exp(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results);
geom_status geom_batch_tensor1f_exp(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results);

/** The `sqrt` of each of @p tensors. general.h has its bounds. */
/* body/mechanics/general_sqrt.h */
geom_status geom_batch_tensor3d_sqrt(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results);
geom_status geom_batch_tensor3f_sqrt(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results);
geom_status geom_batch_tensor2d_sqrt(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results);
geom_status geom_batch_tensor2f_sqrt(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results);
geom_status geom_batch_tensor1d_sqrt(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results);
geom_status geom_batch_tensor1f_sqrt(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results);

/** The `log` of each of @p tensors. general.h has its bounds. */
/* body/mechanics/general_log.h */
geom_status geom_batch_tensor3d_log(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results);
geom_status geom_batch_tensor3f_log(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results);
geom_status geom_batch_tensor2d_log(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results);
geom_status geom_batch_tensor2f_log(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results);
geom_status geom_batch_tensor1d_log(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results);
geom_status geom_batch_tensor1f_log(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results);

/** The `log_1p` of each of @p tensors. general.h has its bounds. */
/* body/mechanics/general_log.h */
geom_status geom_batch_tensor3d_log_1p(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    geom_tensor3d *results);
geom_status geom_batch_tensor3f_log_1p(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    geom_tensor3f *results);
geom_status geom_batch_tensor2d_log_1p(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    geom_tensor2d *results);
geom_status geom_batch_tensor2f_log_1p(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    geom_tensor2f *results);
geom_status geom_batch_tensor1d_log_1p(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    geom_tensor1d *results);
geom_status geom_batch_tensor1f_log_1p(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    geom_tensor1f *results);

/** The `cholesky` of each of @p tensors. matrix.h has its bounds. */
/* body/decompose/tensor_solves.h */
geom_status geom_batch_sym3d_cholesky(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_tensor3d *results);
geom_status geom_batch_sym3f_cholesky(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_tensor3f *results);
geom_status geom_batch_sym2d_cholesky(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_tensor2d *results);
geom_status geom_batch_sym2f_cholesky(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_tensor2f *results);
geom_status geom_batch_sym1d_cholesky(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_tensor1d *results);
geom_status geom_batch_sym1f_cholesky(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_tensor1f *results);

/** The `svd` of each of @p tensors. svd.h has its bounds. */
/* body/decompose/svd.h */
geom_status geom_batch_tensor3d_svd(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_svd3d *results);
geom_status geom_batch_tensor3f_svd(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_svd3f *results);
geom_status geom_batch_tensor2d_svd(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_svd2d *results);
geom_status geom_batch_tensor2f_svd(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_svd2f *results);
geom_status geom_batch_tensor1d_svd(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_svd1d *results);
geom_status geom_batch_tensor1f_svd(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_svd1f *results);

/** The `signed_svd` of each of @p tensors. svd.h has its bounds. */
/* body/decompose/svd.h */
geom_status geom_batch_tensor3d_signed_svd(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    geom_svd3d *results);
geom_status geom_batch_tensor3f_signed_svd(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    geom_svd3f *results);
geom_status geom_batch_tensor2d_signed_svd(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    geom_svd2d *results);
geom_status geom_batch_tensor2f_signed_svd(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    geom_svd2f *results);
geom_status geom_batch_tensor1d_signed_svd(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    geom_svd1d *results);
geom_status geom_batch_tensor1f_signed_svd(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    geom_svd1f *results);

/** The `singular_values` of each of @p tensors. svd.h has its bounds. */
/* body/decompose/svd.h */
geom_status geom_batch_tensor3d_singular_values(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    geom_vector3d *results);
geom_status geom_batch_tensor3f_singular_values(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    geom_vector3f *results);
geom_status geom_batch_tensor2d_singular_values(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    geom_vector2d *results);
geom_status geom_batch_tensor2f_singular_values(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    geom_vector2f *results);
geom_status geom_batch_tensor1d_singular_values(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    geom_vector1d *results);
geom_status geom_batch_tensor1f_singular_values(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    geom_vector1f *results);

/** The `polar` of each of @p tensors. svd.h has its bounds. */
/* body/decompose/svd.h */
geom_status geom_batch_tensor3d_polar(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_polar3d *results);
geom_status geom_batch_tensor3f_polar(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_polar3f *results);
geom_status geom_batch_tensor2d_polar(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_polar2d *results);
geom_status geom_batch_tensor2f_polar(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_polar2f *results);
geom_status geom_batch_tensor1d_polar(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_polar1d *results);
geom_status geom_batch_tensor1f_polar(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_polar1f *results);

/** The `nearest_rotation` of each of @p tensors. svd.h has its bounds. */
/* body/decompose/svd.h */
geom_status geom_batch_tensor3d_nearest_rotation(geom_queue *queue, size_t n, const geom_tensor3d *tensors,
    geom_tensor3d *results);
geom_status geom_batch_tensor3f_nearest_rotation(geom_queue *queue, size_t n, const geom_tensor3f *tensors,
    geom_tensor3f *results);
geom_status geom_batch_tensor2d_nearest_rotation(geom_queue *queue, size_t n, const geom_tensor2d *tensors,
    geom_tensor2d *results);
geom_status geom_batch_tensor2f_nearest_rotation(geom_queue *queue, size_t n, const geom_tensor2f *tensors,
    geom_tensor2f *results);
geom_status geom_batch_tensor1d_nearest_rotation(geom_queue *queue, size_t n, const geom_tensor1d *tensors,
    geom_tensor1d *results);
geom_status geom_batch_tensor1f_nearest_rotation(geom_queue *queue, size_t n, const geom_tensor1f *tensors,
    geom_tensor1f *results);

/** The `rotate` of one @p q and each of @p vectors. quat.h has its bounds. */
/* body/geometry/quat.h */
geom_status geom_batch_quatd_rotate(geom_queue *queue, size_t n, geom_quatd q, const geom_vector3d *vectors,
    geom_vector3d *results);
geom_status geom_batch_quatf_rotate(geom_queue *queue, size_t n, geom_quatf q, const geom_vector3f *vectors,
    geom_vector3f *results);

/** The `rotate` of `quats[i]` and `vectors[i]`, for each i. quat.h has its bounds. */
/* body/geometry/quat.h */
geom_status geom_batch_quatd_rotate_each(geom_queue *queue, size_t n, const geom_quatd *quats,
    const geom_vector3d *vectors, geom_vector3d *results);
geom_status geom_batch_quatf_rotate_each(geom_queue *queue, size_t n, const geom_quatf *quats,
    const geom_vector3f *vectors, geom_vector3f *results);

/** The `closest_point` of `triangles[i]` and `points[i]`, for each i. triangle.h has its bounds. */
/* body/geometry/triangle_closest.h */
geom_status geom_batch_triangle3d_closest_point(geom_queue *queue, size_t n, const geom_triangle3d *triangles,
    const geom_point3d *points, geom_point3d *results);
geom_status geom_batch_triangle3f_closest_point(geom_queue *queue, size_t n, const geom_triangle3f *triangles,
    const geom_point3f *points, geom_point3f *results);
geom_status geom_batch_triangle2d_closest_point(geom_queue *queue, size_t n, const geom_triangle2d *triangles,
    const geom_point2d *points, geom_point2d *results);
geom_status geom_batch_triangle2f_closest_point(geom_queue *queue, size_t n, const geom_triangle2f *triangles,
    const geom_point2f *points, geom_point2f *results);

/** The `orientation` of each of @p triangles. triangle.h has its bounds. */
/* body/geometry/triangle_measures.h */
geom_status geom_batch_triangle2d_orientation(geom_queue *queue, size_t n, const geom_triangle2d *triangles,
    int *results);
geom_status geom_batch_triangle2f_orientation(geom_queue *queue, size_t n, const geom_triangle2f *triangles,
    int *results);

/** The `orientation` of each of @p tetrahedra. triangle.h has its bounds. */
/* body/geometry/tetrahedron.h */
geom_status geom_batch_tetrahedron3d_orientation(geom_queue *queue, size_t n, const geom_tetrahedron3d *tetrahedra,
    int *results);
geom_status geom_batch_tetrahedron3f_orientation(geom_queue *queue, size_t n, const geom_tetrahedron3f *tetrahedra,
    int *results);

/** The `hit_box` of `rays[i]` and `boxes[i]`, for each i. ray.h has its bounds. */
/* body/geometry/ray.h */
geom_status geom_batch_ray3d_hit_box(geom_queue *queue, size_t n, const geom_ray3d *rays, const geom_box3d *boxes,
    geom_passage3d *results);
geom_status geom_batch_ray3f_hit_box(geom_queue *queue, size_t n, const geom_ray3f *rays, const geom_box3f *boxes,
    geom_passage3f *results);
geom_status geom_batch_ray2d_hit_box(geom_queue *queue, size_t n, const geom_ray2d *rays, const geom_box2d *boxes,
    geom_passage2d *results);
geom_status geom_batch_ray2f_hit_box(geom_queue *queue, size_t n, const geom_ray2f *rays, const geom_box2f *boxes,
    geom_passage2f *results);
geom_status geom_batch_ray1d_hit_box(geom_queue *queue, size_t n, const geom_ray1d *rays, const geom_box1d *boxes,
    geom_passage1d *results);
geom_status geom_batch_ray1f_hit_box(geom_queue *queue, size_t n, const geom_ray1f *rays, const geom_box1f *boxes,
    geom_passage1f *results);

/** The `hit_box` of one @p ray and each of @p boxes. ray.h has its bounds. */
/* body/geometry/ray.h */
geom_status geom_batch_ray3d_hit_box_from(geom_queue *queue, size_t n, geom_ray3d ray, const geom_box3d *boxes,
    geom_passage3d *results);
geom_status geom_batch_ray3f_hit_box_from(geom_queue *queue, size_t n, geom_ray3f ray, const geom_box3f *boxes,
    geom_passage3f *results);
geom_status geom_batch_ray2d_hit_box_from(geom_queue *queue, size_t n, geom_ray2d ray, const geom_box2d *boxes,
    geom_passage2d *results);
geom_status geom_batch_ray2f_hit_box_from(geom_queue *queue, size_t n, geom_ray2f ray, const geom_box2f *boxes,
    geom_passage2f *results);
geom_status geom_batch_ray1d_hit_box_from(geom_queue *queue, size_t n, geom_ray1d ray, const geom_box1d *boxes,
    geom_passage1d *results);
geom_status geom_batch_ray1f_hit_box_from(geom_queue *queue, size_t n, geom_ray1f ray, const geom_box1f *boxes,
    geom_passage1f *results);

/** The `hit_triangle` of `rays[i]` and `triangles[i]`, for each i. ray.h has its bounds. */
/* body/geometry/ray_triangle.h */
geom_status geom_batch_ray3d_hit_triangle(geom_queue *queue, size_t n, const geom_ray3d *rays,
    const geom_triangle3d *triangles, geom_hit3d *results);
geom_status geom_batch_ray3f_hit_triangle(geom_queue *queue, size_t n, const geom_ray3f *rays,
    const geom_triangle3f *triangles, geom_hit3f *results);

/** The `hit_triangle` of one @p ray and each of @p triangles. ray.h has its bounds. */
/* body/geometry/ray_triangle.h */
geom_status geom_batch_ray3d_hit_triangle_from(geom_queue *queue, size_t n, geom_ray3d ray,
    const geom_triangle3d *triangles, geom_hit3d *results);
geom_status geom_batch_ray3f_hit_triangle_from(geom_queue *queue, size_t n, geom_ray3f ray,
    const geom_triangle3f *triangles, geom_hit3f *results);

/** The `sqrt` of each of @p tensors. spectral.h has its bounds. */
/* body/mechanics/spectral.h */
geom_status geom_batch_sym3d_sqrt(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results);
geom_status geom_batch_sym3f_sqrt(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results);
geom_status geom_batch_sym2d_sqrt(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results);
geom_status geom_batch_sym2f_sqrt(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results);
geom_status geom_batch_sym1d_sqrt(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results);
geom_status geom_batch_sym1f_sqrt(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results);

/** The `log` of each of @p tensors. spectral.h has its bounds. */
/* body/mechanics/spectral.h */
geom_status geom_batch_sym3d_log(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results);
geom_status geom_batch_sym3f_log(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results);
geom_status geom_batch_sym2d_log(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results);
geom_status geom_batch_sym2f_log(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results);
geom_status geom_batch_sym1d_log(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results);
geom_status geom_batch_sym1f_log(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results);

/** The `exp` of each of @p tensors. spectral.h has its bounds. */
/* body/mechanics/spectral.h */
geom_status geom_batch_sym3d_exp(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results);
geom_status geom_batch_sym3f_exp(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results);
geom_status geom_batch_sym2d_exp(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results);
geom_status geom_batch_sym2f_exp(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results);
geom_status geom_batch_sym1d_exp(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results);
geom_status geom_batch_sym1f_exp(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results);

/** The `pow` of each of @p tensors and one @p exponent. spectral.h has its bounds. */
/* body/mechanics/spectral.h */
geom_status geom_batch_sym3d_pow(geom_queue *queue, size_t n, const geom_sym3d *tensors, double exponent,
    geom_sym3d *results);
geom_status geom_batch_sym3f_pow(geom_queue *queue, size_t n, const geom_sym3f *tensors, float exponent,
    geom_sym3f *results);
geom_status geom_batch_sym2d_pow(geom_queue *queue, size_t n, const geom_sym2d *tensors, double exponent,
    geom_sym2d *results);
geom_status geom_batch_sym2f_pow(geom_queue *queue, size_t n, const geom_sym2f *tensors, float exponent,
    geom_sym2f *results);
geom_status geom_batch_sym1d_pow(geom_queue *queue, size_t n, const geom_sym1d *tensors, double exponent,
    geom_sym1d *results);
geom_status geom_batch_sym1f_pow(geom_queue *queue, size_t n, const geom_sym1f *tensors, float exponent,
    geom_sym1f *results);

/** The `positive_part` of each of @p tensors. spectral.h has its bounds. */
/* body/mechanics/spectral.h */
geom_status geom_batch_sym3d_positive_part(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results);
geom_status geom_batch_sym3f_positive_part(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results);
geom_status geom_batch_sym2d_positive_part(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results);
geom_status geom_batch_sym2f_positive_part(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results);
geom_status geom_batch_sym1d_positive_part(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results);
geom_status geom_batch_sym1f_positive_part(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results);

GEOM_DETAIL_END_C
GEOM_DETAIL_END_QUIET
#endif

/* NOLINTEND(readability-*) */
#endif
