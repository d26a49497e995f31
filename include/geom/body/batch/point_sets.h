/* The batches on sets of points, which src/point_sets/ defines. */

/** The smallest box that holds @p points: empty if there are none, and NaN on an axis where any is NaN. */
geom_status geom_batch_pointNT_bounds(geom_queue *queue, size_t n, const geom_pointNT *points, geom_boxNT *result);

/** The mean of @p points, correctly rounded but for 16 eps of their mean distance from it. NaN if there are none. */
geom_status geom_batch_pointNT_centroid(geom_queue *queue, size_t n, const geom_pointNT *points, geom_pointNT *result);

/** The covariance of @p points about their centroid, divided by @p n: within 16 eps of its norm, however far they are
 * from the origin. NaN if there are none. */
geom_status geom_batch_pointNT_covariance(geom_queue *queue, size_t n, const geom_pointNT *points, geom_symNT *result);

/** The moments of @p points, ready to `merge` with others: their count, with the very `centroid` and `covariance`
 * that those two batches give. They are `empty` if there are no points. */
geom_status geom_batch_pointNT_moments(geom_queue *queue, size_t n, const geom_pointNT *points, geom_momentsNT *result);

#if GEOM_DIM > 1
/** The `normal` of each of @p n lists of @p length indices into @p points. The lists follow each other in @p
 * neighbours, and a shorter one is filled up with −1. */
geom_status geom_batch_pointNT_normal(geom_queue *queue, size_t n, size_t point_count, const geom_pointNT *points,
                                      size_t length, const int64_t *neighbours, geom_vectorNT *results);

/** As the batch `normal`, with the `fit_plane` of each list. */
geom_status geom_batch_pointNT_fit_plane(geom_queue *queue, size_t n, size_t point_count, const geom_pointNT *points,
                                         size_t length, const int64_t *neighbours, geom_patchNT *results);
#endif

/** The rotation and translation that take @p from nearest to @p to, in the sum of squared distances times @p weights,
 * which may be NULL. It is never a reflection, and is as accurate as the data settle it: far from the origin, for thin
 * sets, and with very unequal weights. Points on one line leave a turn about it open, and get one of the best fits.
 *
 * A pair of weight 0 is passed over, whatever its points. The result is NaN if no pair has weight, if a weight is
 * negative, or if a weight or a point that counts is not finite. */
geom_status geom_batch_pointNT_rigid_fit(geom_queue *queue, size_t n, const geom_pointNT *from, const geom_pointNT *to,
                                         const geom_real *weights, geom_affineNT *result);

#if GEOM_DIM == 3
/** One step of point-to-plane alignment: a rotation and translation that take each of @p from towards the plane through
 * its point of @p to, across its unit normal. It is the least squares fit, times @p weights, of a small turn about the
 * centroid and a shift, with that turn then made in full. So repeat it until it hardly moves the points.
 *
 * It makes no motion that the planes leave open, such as a slide along a wall. Weights and bad input are as for
 * `rigid_fit`. */
geom_status geom_batch_pointNT_rigid_fit_planes(geom_queue *queue, size_t n, const geom_pointNT *from,
                                                const geom_pointNT *to, const geom_vectorNT *normals,
                                                const geom_real *weights, geom_affineNT *result);
#endif
