/** @file
 * Searches among points, boxes and triangles. Each gives what a loop over all of them would, on any device. They need
 * `libgeom`.
 *
 * A set is a view of memory in a queue, which holds its own copy of the data: copy it freely, and destroy it once. One
 * that is all zero is empty. Indices refer to the order of the user's array. A primitive that is not finite is never
 * found, and a query that is not finite finds nothing.
 *
 * The batches follow the rules of batch.h, but no output may overlap an input or another output.
 */
#ifndef GEOM_SEARCH_H
#define GEOM_SEARCH_H

#include "detail/tree.h"
#include "field.h"
#include "generated/spellings/search.h"
#include "queue.h"
#include "ray.h"

/** The most points, boxes or faces in a set: 2³⁰. */
#define GEOM_MOST_PRIMITIVES 1073741824

#define GEOM_BODY "search/sets.h"
#include "body/each_type.h"

#define GEOM_BODY "search/answers.h"
#include "body/each_type.h"

#define GEOM_BODY "search/queries.h"
#include "body/each_type.h"

GEOM_DETAIL_BEGIN_C
#define GEOM_BODY "batch/search.h"
#include "body/each_type.h"
GEOM_DETAIL_END_C

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** Points that can be searched. */
/* body/search/sets.h */
typedef struct geom_cloud3d {
    size_t count; /**< How many there are. */
    geom_box3d cell; /**< Space repeats along each axis on which this is bounded. */
    bool is_periodic; /**< Whether there is such an axis. */
    geom_detail_tree detail; /**< Private. */
} geom_cloud3d;
typedef struct geom_cloud3f {
    size_t count; /**< How many there are. */
    geom_box3f cell; /**< Space repeats along each axis on which this is bounded. */
    bool is_periodic; /**< Whether there is such an axis. */
    geom_detail_tree detail; /**< Private. */
} geom_cloud3f;
typedef struct geom_cloud2d {
    size_t count; /**< How many there are. */
    geom_box2d cell; /**< Space repeats along each axis on which this is bounded. */
    bool is_periodic; /**< Whether there is such an axis. */
    geom_detail_tree detail; /**< Private. */
} geom_cloud2d;
typedef struct geom_cloud2f {
    size_t count; /**< How many there are. */
    geom_box2f cell; /**< Space repeats along each axis on which this is bounded. */
    bool is_periodic; /**< Whether there is such an axis. */
    geom_detail_tree detail; /**< Private. */
} geom_cloud2f;

/** Boxes that can be searched. */
/* body/search/sets.h */
typedef struct geom_boxes3d {
    size_t count; /**< How many there are. */
    geom_detail_tree detail; /**< Private. */
} geom_boxes3d;
typedef struct geom_boxes3f {
    size_t count; /**< How many there are. */
    geom_detail_tree detail; /**< Private. */
} geom_boxes3f;
typedef struct geom_boxes2d {
    size_t count; /**< How many there are. */
    geom_detail_tree detail; /**< Private. */
} geom_boxes2d;
typedef struct geom_boxes2f {
    size_t count; /**< How many there are. */
    geom_detail_tree detail; /**< Private. */
} geom_boxes2f;

/** Triangles that can be searched. */
/* body/search/sets.h */
typedef struct geom_mesh3d {
    size_t count; /**< How many faces there are. */
    size_t vertex_count; /**< How many vertices they were made from. */
    size_t open_edges; /**< How many edges have none that runs the other way: 0 if it is closed. */
    geom_detail_tree detail; /**< Private. */
    void *detail_rim; /**< Private. */
} geom_mesh3d;
typedef struct geom_mesh3f {
    size_t count; /**< How many faces there are. */
    size_t vertex_count; /**< How many vertices they were made from. */
    size_t open_edges; /**< How many edges have none that runs the other way: 0 if it is closed. */
    geom_detail_tree detail; /**< Private. */
    void *detail_rim; /**< Private. */
} geom_mesh3f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The vector from @p q to the nearest image of @p p, by which the searches of @p cloud measure: p − q, unless the
 * cloud is periodic. It is NaN if either is not finite. */
/* body/search/sets.h */
GEOM_API geom_vector3d geom_cloud3d_difference(const geom_cloud3d *cloud, geom_point3d p, geom_point3d q);
GEOM_API geom_vector3f geom_cloud3f_difference(const geom_cloud3f *cloud, geom_point3f p, geom_point3f q);
GEOM_API geom_vector2d geom_cloud2d_difference(const geom_cloud2d *cloud, geom_point2d p, geom_point2d q);
GEOM_API geom_vector2f geom_cloud2f_difference(const geom_cloud2f *cloud, geom_point2f p, geom_point2f q);

/** Writes the @p k points of @p cloud that are nearest to @p p, and no farther than @p radius, which may be infinite.
 * They are ordered by their `distance_square`, and then by index. @p distances are as `distance` gives them. Where
 * there are too few, the index is −1 and the distance ∞. */
/* body/search/queries.h */
GEOM_API void geom_cloud3d_nearest(const geom_cloud3d *cloud, geom_point3d p, size_t k, double radius, int64_t *indices,
    double *distances);
GEOM_API void geom_cloud3f_nearest(const geom_cloud3f *cloud, geom_point3f p, size_t k, float radius, int64_t *indices,
    float *distances);
GEOM_API void geom_cloud2d_nearest(const geom_cloud2d *cloud, geom_point2d p, size_t k, double radius, int64_t *indices,
    double *distances);
GEOM_API void geom_cloud2f_nearest(const geom_cloud2f *cloud, geom_point2f p, size_t k, float radius, int64_t *indices,
    float *distances);

/** How many points of @p cloud have a `distance` from @p p of at most @p radius. It writes the first @p room of them to
 * @p indices, in an order that depends only on the points that the cloud was created with. */
/* body/search/queries.h */
GEOM_API size_t geom_cloud3d_within(const geom_cloud3d *cloud, geom_point3d p, double radius, size_t room,
    int64_t *indices);
GEOM_API size_t geom_cloud3f_within(const geom_cloud3f *cloud, geom_point3f p, float radius, size_t room,
    int64_t *indices);
GEOM_API size_t geom_cloud2d_within(const geom_cloud2d *cloud, geom_point2d p, double radius, size_t room,
    int64_t *indices);
GEOM_API size_t geom_cloud2f_within(const geom_cloud2f *cloud, geom_point2f p, float radius, size_t room,
    int64_t *indices);

/** How many of @p boxes `overlaps` finds with @p box. It writes the first @p room of them to @p indices, in an order
 * that depends only on the boxes that the set was created with. */
/* body/search/queries.h */
GEOM_API size_t geom_boxes3d_overlaps(const geom_boxes3d *boxes, geom_box3d box, size_t room, int64_t *indices);
GEOM_API size_t geom_boxes3f_overlaps(const geom_boxes3f *boxes, geom_box3f box, size_t room, int64_t *indices);
GEOM_API size_t geom_boxes2d_overlaps(const geom_boxes2d *boxes, geom_box2d box, size_t room, int64_t *indices);
GEOM_API size_t geom_boxes2f_overlaps(const geom_boxes2f *boxes, geom_box2f box, size_t room, int64_t *indices);

/** The face of @p mesh whose `closest_point` to @p p has the least `distance_square`, and then the least index. It
 * writes that point to @p closest. If none has a `distance` of at most @p radius, the face is −1 and the point NaN. */
/* body/search/queries.h */
GEOM_API int64_t geom_mesh3d_closest_point(const geom_mesh3d *mesh, geom_point3d p, double radius,
    geom_point3d *closest);
GEOM_API int64_t geom_mesh3f_closest_point(const geom_mesh3f *mesh, geom_point3f p, float radius,
    geom_point3f *closest);

/** The face of @p mesh whose `hit_triangle` has the least t from @p t_min to @p t_max, and then the least index. It
 * writes that to @p hit. If there is none, the face is −1 and the hit is a miss. No ray slips through a closed mesh. */
/* body/search/queries.h */
GEOM_API int64_t geom_mesh3d_first_hit(const geom_mesh3d *mesh, geom_ray3d ray, double t_min, double t_max,
    geom_hit3d *hit);
GEOM_API int64_t geom_mesh3f_first_hit(const geom_mesh3f *mesh, geom_ray3f ray, float t_min, float t_max,
    geom_hit3f *hit);

/** Whether `first_hit` would find a face. */
/* body/search/queries.h */
GEOM_API bool geom_mesh3d_any_hit(const geom_mesh3d *mesh, geom_ray3d ray, double t_min, double t_max);
GEOM_API bool geom_mesh3f_any_hit(const geom_mesh3f *mesh, geom_ray3f ray, float t_min, float t_max);

/** The solid angle of the faces of @p mesh as seen from @p p, over 4π: 1 inside a surface whose normals point out, and
 * 0 outside. For a closed mesh it is exact, and for an open one within 0.01. A point on a face counts as just above it,
 * in z. */
/* body/search/queries.h */
GEOM_API double geom_mesh3d_winding_number(const geom_mesh3d *mesh, geom_point3d p);
GEOM_API float geom_mesh3f_winding_number(const geom_mesh3f *mesh, geom_point3f p);

/** The `distance` from @p p to the face that `closest_point` finds, or ∞ if there is none. It is negative inside @p
 * mesh, where the size of the `winding_number` is above ½. */
/* body/search/queries.h */
GEOM_API double geom_mesh3d_signed_distance(const geom_mesh3d *mesh, geom_point3d p);
GEOM_API float geom_mesh3f_signed_distance(const geom_mesh3f *mesh, geom_point3f p);

#include "body/return_names.h"
#endif

#ifdef GEOM_DETAIL_DECLARES_LINKED
GEOM_DETAIL_BEGIN_QUIET
GEOM_DETAIL_BEGIN_C

/** Makes a cloud of @p n @p points, which are in the queue's memory. It waits for the queue, and the points are not
 * needed once it returns. A NULL @p queue means the host. On failure @p cloud is empty. */
/* body/batch/search.h */
geom_status geom_cloud3d_create(geom_queue *queue, size_t n, const geom_point3d *points, geom_cloud3d *cloud);
geom_status geom_cloud3f_create(geom_queue *queue, size_t n, const geom_point3f *points, geom_cloud3f *cloud);
geom_status geom_cloud2d_create(geom_queue *queue, size_t n, const geom_point2d *points, geom_cloud2d *cloud);
geom_status geom_cloud2f_create(geom_queue *queue, size_t n, const geom_point2f *points, geom_cloud2f *cloud);

/** As `create`, in a space that repeats with the sides of @p cell. An axis on which that runs from −∞ to ∞ does not
 * repeat. Points and queries may lie outside the cell. Each point is found at most once, at its nearest image. */
/* body/batch/search.h */
geom_status geom_cloud3d_create_periodic(geom_queue *queue, size_t n, const geom_point3d *points, geom_box3d cell,
    geom_cloud3d *cloud);
geom_status geom_cloud3f_create_periodic(geom_queue *queue, size_t n, const geom_point3f *points, geom_box3f cell,
    geom_cloud3f *cloud);
geom_status geom_cloud2d_create_periodic(geom_queue *queue, size_t n, const geom_point2d *points, geom_box2d cell,
    geom_cloud2d *cloud);
geom_status geom_cloud2f_create_periodic(geom_queue *queue, size_t n, const geom_point2f *points, geom_box2f cell,
    geom_cloud2f *cloud);

/** Submits moving the points of @p cloud to @p points, of which there are as many. It is quicker than `create`. Answers
 * stay right, but come more slowly once neighbours have drifted apart. */
/* body/batch/search.h */
geom_status geom_cloud3d_refit(geom_queue *queue, const geom_cloud3d *cloud, const geom_point3d *points);
geom_status geom_cloud3f_refit(geom_queue *queue, const geom_cloud3f *cloud, const geom_point3f *points);
geom_status geom_cloud2d_refit(geom_queue *queue, const geom_cloud2d *cloud, const geom_point2d *points);
geom_status geom_cloud2f_refit(geom_queue *queue, const geom_cloud2f *cloud, const geom_point2f *points);

/** Frees the memory of @p cloud once the work submitted so far is done, and leaves it empty. @p queue is the one that
 * made it. An empty or NULL cloud is allowed. */
/* body/batch/search.h */
geom_status geom_cloud3d_destroy(geom_queue *queue, geom_cloud3d *cloud);
geom_status geom_cloud3f_destroy(geom_queue *queue, geom_cloud3f *cloud);
geom_status geom_cloud2d_destroy(geom_queue *queue, geom_cloud2d *cloud);
geom_status geom_cloud2f_destroy(geom_queue *queue, geom_cloud2f *cloud);

/** The @p k `nearest` to each of @p points. Each query's @p indices and @p distances lie together. */
/* body/batch/search.h */
geom_status geom_batch_cloud3d_nearest(geom_queue *queue, size_t n, const geom_cloud3d *cloud,
    const geom_point3d *points, size_t k, double radius, int64_t *indices, double *distances);
geom_status geom_batch_cloud3f_nearest(geom_queue *queue, size_t n, const geom_cloud3f *cloud,
    const geom_point3f *points, size_t k, float radius, int64_t *indices, float *distances);
geom_status geom_batch_cloud2d_nearest(geom_queue *queue, size_t n, const geom_cloud2d *cloud,
    const geom_point2d *points, size_t k, double radius, int64_t *indices, double *distances);
geom_status geom_batch_cloud2f_nearest(geom_queue *queue, size_t n, const geom_cloud2f *cloud,
    const geom_point2f *points, size_t k, float radius, int64_t *indices, float *distances);

/** Counts what is `within` @p radius of each of @p points. @p offsets receives n + 1 running totals, from 0. */
/* body/batch/search.h */
geom_status geom_batch_cloud3d_count_within(geom_queue *queue, size_t n, const geom_cloud3d *cloud,
    const geom_point3d *points, double radius, int64_t *offsets);
geom_status geom_batch_cloud3f_count_within(geom_queue *queue, size_t n, const geom_cloud3f *cloud,
    const geom_point3f *points, float radius, int64_t *offsets);
geom_status geom_batch_cloud2d_count_within(geom_queue *queue, size_t n, const geom_cloud2d *cloud,
    const geom_point2d *points, double radius, int64_t *offsets);
geom_status geom_batch_cloud2f_count_within(geom_queue *queue, size_t n, const geom_cloud2f *cloud,
    const geom_point2f *points, float radius, int64_t *offsets);

/** Lists what is `within` @p radius of each of @p points, in @p indices from `offsets[i]` up to `offsets[i + 1]`. With
 * the @p offsets of `count_within` each list fits exactly. One with more room is filled up with −1. Too little room is
 * an error, which the next wait reports if there is a queue. */
/* body/batch/search.h */
geom_status geom_batch_cloud3d_within(geom_queue *queue, size_t n, const geom_cloud3d *cloud,
    const geom_point3d *points, double radius, const int64_t *offsets, int64_t *indices);
geom_status geom_batch_cloud3f_within(geom_queue *queue, size_t n, const geom_cloud3f *cloud,
    const geom_point3f *points, float radius, const int64_t *offsets, int64_t *indices);
geom_status geom_batch_cloud2d_within(geom_queue *queue, size_t n, const geom_cloud2d *cloud,
    const geom_point2d *points, double radius, const int64_t *offsets, int64_t *indices);
geom_status geom_batch_cloud2f_within(geom_queue *queue, size_t n, const geom_cloud2f *cloud,
    const geom_point2f *points, float radius, const int64_t *offsets, int64_t *indices);

/** As a cloud's `create`, for the @p n boxes of @p array. One that is empty is never found. */
/* body/batch/search.h */
geom_status geom_boxes3d_create(geom_queue *queue, size_t n, const geom_box3d *array, geom_boxes3d *boxes);
geom_status geom_boxes3f_create(geom_queue *queue, size_t n, const geom_box3f *array, geom_boxes3f *boxes);
geom_status geom_boxes2d_create(geom_queue *queue, size_t n, const geom_box2d *array, geom_boxes2d *boxes);
geom_status geom_boxes2f_create(geom_queue *queue, size_t n, const geom_box2f *array, geom_boxes2f *boxes);

/** As a cloud's `refit`. */
/* body/batch/search.h */
geom_status geom_boxes3d_refit(geom_queue *queue, const geom_boxes3d *boxes, const geom_box3d *array);
geom_status geom_boxes3f_refit(geom_queue *queue, const geom_boxes3f *boxes, const geom_box3f *array);
geom_status geom_boxes2d_refit(geom_queue *queue, const geom_boxes2d *boxes, const geom_box2d *array);
geom_status geom_boxes2f_refit(geom_queue *queue, const geom_boxes2f *boxes, const geom_box2f *array);

/** As a cloud's `destroy`. */
/* body/batch/search.h */
geom_status geom_boxes3d_destroy(geom_queue *queue, geom_boxes3d *boxes);
geom_status geom_boxes3f_destroy(geom_queue *queue, geom_boxes3f *boxes);
geom_status geom_boxes2d_destroy(geom_queue *queue, geom_boxes2d *boxes);
geom_status geom_boxes2f_destroy(geom_queue *queue, geom_boxes2f *boxes);

/** Counts the `overlaps` of each of @p queries. @p offsets receives n + 1 running totals, from 0. */
/* body/batch/search.h */
geom_status geom_batch_boxes3d_count_overlaps(geom_queue *queue, size_t n, const geom_boxes3d *boxes,
    const geom_box3d *queries, int64_t *offsets);
geom_status geom_batch_boxes3f_count_overlaps(geom_queue *queue, size_t n, const geom_boxes3f *boxes,
    const geom_box3f *queries, int64_t *offsets);
geom_status geom_batch_boxes2d_count_overlaps(geom_queue *queue, size_t n, const geom_boxes2d *boxes,
    const geom_box2d *queries, int64_t *offsets);
geom_status geom_batch_boxes2f_count_overlaps(geom_queue *queue, size_t n, const geom_boxes2f *boxes,
    const geom_box2f *queries, int64_t *offsets);

/** Lists the `overlaps` of each of @p queries, as a cloud's `within` does. */
/* body/batch/search.h */
geom_status geom_batch_boxes3d_overlaps(geom_queue *queue, size_t n, const geom_boxes3d *boxes,
    const geom_box3d *queries, const int64_t *offsets, int64_t *indices);
geom_status geom_batch_boxes3f_overlaps(geom_queue *queue, size_t n, const geom_boxes3f *boxes,
    const geom_box3f *queries, const int64_t *offsets, int64_t *indices);
geom_status geom_batch_boxes2d_overlaps(geom_queue *queue, size_t n, const geom_boxes2d *boxes,
    const geom_box2d *queries, const int64_t *offsets, int64_t *indices);
geom_status geom_batch_boxes2f_overlaps(geom_queue *queue, size_t n, const geom_boxes2f *boxes,
    const geom_box2f *queries, const int64_t *offsets, int64_t *indices);

/** As `count_overlaps` with @p boxes as their own queries, where each finds only those of a higher index. So each pair
 * counts once. */
/* body/batch/search.h */
geom_status geom_batch_boxes3d_count_pairs(geom_queue *queue, const geom_boxes3d *boxes, int64_t *offsets);
geom_status geom_batch_boxes3f_count_pairs(geom_queue *queue, const geom_boxes3f *boxes, int64_t *offsets);
geom_status geom_batch_boxes2d_count_pairs(geom_queue *queue, const geom_boxes2d *boxes, int64_t *offsets);
geom_status geom_batch_boxes2f_count_pairs(geom_queue *queue, const geom_boxes2f *boxes, int64_t *offsets);

/** Lists what `count_pairs` counts, as `overlaps` does. */
/* body/batch/search.h */
geom_status geom_batch_boxes3d_pairs(geom_queue *queue, const geom_boxes3d *boxes, const int64_t *offsets,
    int64_t *indices);
geom_status geom_batch_boxes3f_pairs(geom_queue *queue, const geom_boxes3f *boxes, const int64_t *offsets,
    int64_t *indices);
geom_status geom_batch_boxes2d_pairs(geom_queue *queue, const geom_boxes2d *boxes, const int64_t *offsets,
    int64_t *indices);
geom_status geom_batch_boxes2f_pairs(geom_queue *queue, const geom_boxes2f *boxes, const int64_t *offsets,
    int64_t *indices);

/** As a cloud's `create`, for @p n @p faces of three indices into @p vertices, of which there are at most 2³². An index
 * out of range is an error that names the first such face. Edges meet by their coordinates, so faces need share no
 * index. */
/* body/batch/search.h */
geom_status geom_mesh3d_create(geom_queue *queue, size_t n, size_t vertex_count, const geom_point3d *vertices,
    const int64_t *faces, geom_mesh3d *mesh);
geom_status geom_mesh3f_create(geom_queue *queue, size_t n, size_t vertex_count, const geom_point3f *vertices,
    const int64_t *faces, geom_mesh3f *mesh);

/** As a cloud's `refit`, with the same faces. Edges may have met or parted, so this waits for the queue and rewrites
 * @p mesh: use no earlier copy of it. After a failure it can only be refitted or destroyed. */
/* body/batch/search.h */
geom_status geom_mesh3d_refit(geom_queue *queue, geom_mesh3d *mesh, const geom_point3d *vertices);
geom_status geom_mesh3f_refit(geom_queue *queue, geom_mesh3f *mesh, const geom_point3f *vertices);

/** As a cloud's `destroy`. */
/* body/batch/search.h */
geom_status geom_mesh3d_destroy(geom_queue *queue, geom_mesh3d *mesh);
geom_status geom_mesh3f_destroy(geom_queue *queue, geom_mesh3f *mesh);

/** The `closest_point` to each of @p points. */
/* body/batch/search.h */
geom_status geom_batch_mesh3d_closest_point(geom_queue *queue, size_t n, const geom_mesh3d *mesh,
    const geom_point3d *points, double radius, int64_t *faces, geom_point3d *closest);
geom_status geom_batch_mesh3f_closest_point(geom_queue *queue, size_t n, const geom_mesh3f *mesh,
    const geom_point3f *points, float radius, int64_t *faces, geom_point3f *closest);

/** The `first_hit` of each of @p rays. */
/* body/batch/search.h */
geom_status geom_batch_mesh3d_first_hit(geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_ray3d *rays,
    double t_min, double t_max, int64_t *faces, geom_hit3d *hits);
geom_status geom_batch_mesh3f_first_hit(geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_ray3f *rays,
    float t_min, float t_max, int64_t *faces, geom_hit3f *hits);

/** The `any_hit` of each of @p rays. */
/* body/batch/search.h */
geom_status geom_batch_mesh3d_any_hit(geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_ray3d *rays,
    double t_min, double t_max, bool *results);
geom_status geom_batch_mesh3f_any_hit(geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_ray3f *rays,
    float t_min, float t_max, bool *results);

/** The `winding_number` at each of @p points. */
/* body/batch/search.h */
geom_status geom_batch_mesh3d_winding_number(geom_queue *queue, size_t n, const geom_mesh3d *mesh,
    const geom_point3d *points, double *values);
geom_status geom_batch_mesh3f_winding_number(geom_queue *queue, size_t n, const geom_mesh3f *mesh,
    const geom_point3f *points, float *values);

/** The `signed_distance` at each of @p points. */
/* body/batch/search.h */
geom_status geom_batch_mesh3d_signed_distance(geom_queue *queue, size_t n, const geom_mesh3d *mesh,
    const geom_point3d *points, double *values);
geom_status geom_batch_mesh3f_signed_distance(geom_queue *queue, size_t n, const geom_mesh3f *mesh,
    const geom_point3f *points, float *values);

/** The `signed_distance` at each node of @p grid, where its `index_to_world` puts that. @p target is laid out as the
 * grid's `data`, which may be NULL. The grid has one component. */
/* body/batch/search.h */
geom_status geom_batch_mesh3d_distance_field(geom_queue *queue, const geom_mesh3d *mesh, const geom_field3d *grid,
    double *target);
geom_status geom_batch_mesh3f_distance_field(geom_queue *queue, const geom_mesh3f *mesh, const geom_field3f *grid,
    float *target);

GEOM_DETAIL_END_C
GEOM_DETAIL_END_QUIET
#endif

/* NOLINTEND(readability-*) */
#endif
