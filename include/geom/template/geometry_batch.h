/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): one definition serves them all */

/** The `hit_box` of `rays[i]` and `boxes[i]` for each i. */
geom_status GEOM_BATCH_FN(ray, hit_box)(geom_queue *queue, size_t n, const GEOM_RAY *rays, const GEOM_BOX *boxes,
                                        GEOM_PASSAGE *results);

/** The `hit_box` of one @p ray and each of @p boxes. */
geom_status GEOM_BATCH_FN(ray, hit_box_from)(geom_queue *queue, size_t n, GEOM_RAY ray, const GEOM_BOX *boxes,
                                             GEOM_PASSAGE *results);

#if GEOM_DIM > 1
/** The `closest_point` of `triangles[i]` to `points[i]` for each i. */
geom_status GEOM_BATCH_FN(triangle, closest_point)(geom_queue *queue, size_t n, const GEOM_TRIANGLE *triangles,
                                                   const GEOM_POINT *points, GEOM_POINT *results);
#endif

#if GEOM_DIM == 2
/** The exact `orientation` of each of @p triangles. */
geom_status GEOM_BATCH_FN(triangle, orientation)(geom_queue *queue, size_t n, const GEOM_TRIANGLE *triangles,
                                                 int *signs);
#elif GEOM_DIM == 3
/** The exact `orientation` of each of @p tetrahedra. */
geom_status GEOM_BATCH_FN(tetrahedron, orientation)(geom_queue *queue, size_t n, const GEOM_TETRAHEDRON *tetrahedra,
                                                    int *signs);

/** The `hit_triangle` of `rays[i]` and `triangles[i]` for each i. */
geom_status GEOM_BATCH_FN(ray, hit_triangle)(geom_queue *queue, size_t n, const GEOM_RAY *rays,
                                             const GEOM_TRIANGLE *triangles, GEOM_HIT *results);

/** The `hit_triangle` of one @p ray and each of @p triangles. */
geom_status GEOM_BATCH_FN(ray, hit_triangle_from)(geom_queue *queue, size_t n, GEOM_RAY ray,
                                                  const GEOM_TRIANGLE *triangles, GEOM_HIT *results);

/** Each of @p vectors turned by one quaternion @p q, as by `rotate`. */
geom_status GEOM_JOIN(GEOM_JOIN(geom_batch_quat, GEOM_SUFFIX), _rotate)(geom_queue *queue, size_t n, GEOM_QUAT q,
                                                                        const GEOM_VECTOR *vectors,
                                                                        GEOM_VECTOR *results);

/** `vectors[i]` turned by `quats[i]` for each i, as by `rotate`. */
geom_status GEOM_JOIN(GEOM_JOIN(geom_batch_quat, GEOM_SUFFIX),
                      _rotate_each)(geom_queue *queue, size_t n, const GEOM_QUAT *quats, const GEOM_VECTOR *vectors,
                                    GEOM_VECTOR *results);
#endif

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#if GEOM_DIM > 1
/** The `normal` of each of @p n lists of @p length indices into @p points. The lists follow each other in @p
 * neighbours, and a shorter one is filled up with −1. */
geom_status GEOM_BATCH_FN(point, normal)(geom_queue *queue, size_t n, size_t point_count, const GEOM_POINT *points,
                                         size_t length, const int64_t *neighbours, GEOM_VECTOR *results);
#endif

/** The rotation and translation that take @p from nearest to @p to, in the sum of squared distances times @p weights,
 * which may be NULL. It is never a reflection, and is as accurate as the data settle it: far from the origin, for thin
 * sets, and with very unequal weights. Points on one line leave a turn about it open, and get one of the best fits.
 *
 * A pair of weight 0 is passed over, whatever its points. The result is NaN if no pair has weight, if a weight is
 * negative, or if a weight or a point that counts is not finite. */
geom_status GEOM_BATCH_FN(point, rigid_fit)(geom_queue *queue, size_t n, const GEOM_POINT *from, const GEOM_POINT *to,
                                            const GEOM_REAL *weights, GEOM_AFFINE *result);
