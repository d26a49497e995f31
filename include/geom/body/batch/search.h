/* Making the searched sets, and their batches, which src/search/ defines. */
#if GEOM_DIM > 1

/** Makes a cloud of @p n @p points, which are in the queue's memory. It waits for the queue, and the points are not
 * needed once it returns. A NULL @p queue means the host. On failure @p cloud is empty. */
geom_status geom_cloudNT_create(geom_queue *queue, size_t n, const geom_pointNT *points, geom_cloudNT *cloud);

/** As `create`, in a space that repeats with the sides of @p cell. An axis on which that runs from −∞ to ∞ does not
 * repeat. Points and queries may lie outside the cell. Each point is found at most once, at its nearest image. */
geom_status geom_cloudNT_create_periodic(geom_queue *queue, size_t n, const geom_pointNT *points, geom_boxNT cell,
                                         geom_cloudNT *cloud);

/** Submits moving the points of @p cloud to @p points, of which there are as many. It is quicker than `create`. Answers
 * stay right, but come more slowly once neighbours have drifted apart. */
geom_status geom_cloudNT_refit(geom_queue *queue, const geom_cloudNT *cloud, const geom_pointNT *points);

/** Frees the memory of @p cloud once the work submitted so far is done, and leaves it empty. @p queue is the one that
 * made it. An empty or NULL cloud is allowed. */
geom_status geom_cloudNT_destroy(geom_queue *queue, geom_cloudNT *cloud);

/** The @p k `nearest` to each of @p points. Each query's @p indices and @p distances lie together. */
geom_status geom_batch_cloudNT_nearest(geom_queue *queue, size_t n, const geom_cloudNT *cloud,
                                       const geom_pointNT *points, size_t k, geom_real radius, int64_t *indices,
                                       geom_real *distances);

/** Counts what is `within` @p radius of each of @p points. @p offsets receives n + 1 running totals, from 0. */
geom_status geom_batch_cloudNT_count_within(geom_queue *queue, size_t n, const geom_cloudNT *cloud,
                                            const geom_pointNT *points, geom_real radius, int64_t *offsets);

/** Lists what is `within` @p radius of each of @p points, in @p indices from `offsets[i]` up to `offsets[i + 1]`. With
 * the @p offsets of `count_within` each list fits exactly. One with more room is filled up with −1. Too little room is
 * an error, which the next wait reports if there is a queue. */
geom_status geom_batch_cloudNT_within(geom_queue *queue, size_t n, const geom_cloudNT *cloud,
                                      const geom_pointNT *points, geom_real radius, const int64_t *offsets,
                                      int64_t *indices);

/** As a cloud's `create`, for the @p n boxes of @p array. One that is empty is never found. */
geom_status geom_boxesNT_create(geom_queue *queue, size_t n, const geom_boxNT *array, geom_boxesNT *boxes);

/** As a cloud's `refit`. */
geom_status geom_boxesNT_refit(geom_queue *queue, const geom_boxesNT *boxes, const geom_boxNT *array);

/** As a cloud's `destroy`. */
geom_status geom_boxesNT_destroy(geom_queue *queue, geom_boxesNT *boxes);

/** Counts the `overlaps` of each of @p queries. @p offsets receives n + 1 running totals, from 0. */
geom_status geom_batch_boxesNT_count_overlaps(geom_queue *queue, size_t n, const geom_boxesNT *boxes,
                                              const geom_boxNT *queries, int64_t *offsets);

/** Lists the `overlaps` of each of @p queries, as a cloud's `within` does. */
geom_status geom_batch_boxesNT_overlaps(geom_queue *queue, size_t n, const geom_boxesNT *boxes,
                                        const geom_boxNT *queries, const int64_t *offsets, int64_t *indices);

/** As `count_overlaps` with @p boxes as their own queries, where each finds only those of a higher index. So each pair
 * counts once. */
geom_status geom_batch_boxesNT_count_pairs(geom_queue *queue, const geom_boxesNT *boxes, int64_t *offsets);

/** Lists what `count_pairs` counts, as `overlaps` does. */
geom_status geom_batch_boxesNT_pairs(geom_queue *queue, const geom_boxesNT *boxes, const int64_t *offsets,
                                     int64_t *indices);

#if GEOM_DIM == 3
/** As a cloud's `create`, for @p n @p faces of three indices into @p vertices, of which there are at most 2³². An index
 * out of range is an error that names the first such face. Edges meet by their coordinates, so faces need share no
 * index. */
geom_status geom_meshNT_create(geom_queue *queue, size_t n, size_t vertex_count, const geom_pointNT *vertices,
                               const int64_t *faces, geom_meshNT *mesh);

/** As a cloud's `refit`, with the same faces. Edges may have met or parted, so this waits for the queue and rewrites
 * @p mesh: use no earlier copy of it. After a failure it can only be refitted or destroyed. */
geom_status geom_meshNT_refit(geom_queue *queue, geom_meshNT *mesh, const geom_pointNT *vertices);

/** As a cloud's `destroy`. */
geom_status geom_meshNT_destroy(geom_queue *queue, geom_meshNT *mesh);

/** The `closest_point` to each of @p points. */
geom_status geom_batch_meshNT_closest_point(geom_queue *queue, size_t n, const geom_meshNT *mesh,
                                            const geom_pointNT *points, geom_real radius, int64_t *faces,
                                            geom_pointNT *closest);

/** The `first_hit` of each of @p rays. */
geom_status geom_batch_meshNT_first_hit(geom_queue *queue, size_t n, const geom_meshNT *mesh, const geom_rayNT *rays,
                                        geom_real t_min, geom_real t_max, int64_t *faces, geom_hitNT *hits);

/** The `any_hit` of each of @p rays. */
geom_status geom_batch_meshNT_any_hit(geom_queue *queue, size_t n, const geom_meshNT *mesh, const geom_rayNT *rays,
                                      geom_real t_min, geom_real t_max, bool *results);

/** The `winding_number` at each of @p points. */
geom_status geom_batch_meshNT_winding_number(geom_queue *queue, size_t n, const geom_meshNT *mesh,
                                             const geom_pointNT *points, geom_real *values);

/** The `signed_distance` at each of @p points. */
geom_status geom_batch_meshNT_signed_distance(geom_queue *queue, size_t n, const geom_meshNT *mesh,
                                              const geom_pointNT *points, geom_real *values);

/** The `signed_distance` at each node of @p grid, where its `index_to_world` puts that. @p target is laid out as the
 * grid's `data`, which may be NULL. The grid has one component. */
geom_status geom_batch_meshNT_distance_field(geom_queue *queue, const geom_meshNT *mesh, const geom_fieldNT *grid,
                                             geom_real *target);
#endif
#endif
