/** @file
 * Particles and grids: the nodes around a point, and the affine transfers of APIC (Jiang and others, 2015).
 */
#ifndef GEOM_TRANSFER_H
#define GEOM_TRANSFER_H

#include "generated/spellings/transfer.h"
#include "field.h"

#define GEOM_BODY "field/transfer.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** The nodes that a filter reads around a point. `stencil_node` gives each. */
/* body/field/transfer.h */
typedef struct geom_stencil3d {
    int count; /**< How many there are: 0 if `sample` would read none. */
    int detail_taps; /**< Private. */
    geom_vector3d detail_first; /**< Private. */
    geom_field3d_detail_stencil detail; /**< Private. */
} geom_stencil3d;
typedef struct geom_stencil3f {
    int count; /**< How many there are: 0 if `sample` would read none. */
    int detail_taps; /**< Private. */
    geom_vector3f detail_first; /**< Private. */
    geom_field3f_detail_stencil detail; /**< Private. */
} geom_stencil3f;
typedef struct geom_stencil2d {
    int count; /**< How many there are: 0 if `sample` would read none. */
    int detail_taps; /**< Private. */
    geom_vector2d detail_first; /**< Private. */
    geom_field2d_detail_stencil detail; /**< Private. */
} geom_stencil2d;
typedef struct geom_stencil2f {
    int count; /**< How many there are: 0 if `sample` would read none. */
    int detail_taps; /**< Private. */
    geom_vector2f detail_first; /**< Private. */
    geom_field2f_detail_stencil detail; /**< Private. */
} geom_stencil2f;
typedef struct geom_stencil1d {
    int count; /**< How many there are: 0 if `sample` would read none. */
    int detail_taps; /**< Private. */
    geom_vector1d detail_first; /**< Private. */
    geom_field1d_detail_stencil detail; /**< Private. */
} geom_stencil1d;
typedef struct geom_stencil1f {
    int count; /**< How many there are: 0 if `sample` would read none. */
    int detail_taps; /**< Private. */
    geom_vector1f detail_first; /**< Private. */
    geom_field1f_detail_stencil detail; /**< Private. */
} geom_stencil1f;

/** One node of a stencil. */
/* body/field/transfer.h */
typedef struct geom_node3d {
    int64_t index[3]; /**< In the grid, with its boundary applied. */
    int64_t offset; /**< Of its first component, in the field's `data`. */
    double weight; /**< As `sample` gives it; 0 for a node in the border. */
    geom_vector3d gradient; /**< Of the weight, by the point's world coordinates. */
    geom_vector3d step; /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_node3d;
typedef struct geom_node3f {
    int64_t index[3]; /**< In the grid, with its boundary applied. */
    int64_t offset; /**< Of its first component, in the field's `data`. */
    float weight; /**< As `sample` gives it; 0 for a node in the border. */
    geom_vector3f gradient; /**< Of the weight, by the point's world coordinates. */
    geom_vector3f step; /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_node3f;
typedef struct geom_node2d {
    int64_t index[2]; /**< In the grid, with its boundary applied. */
    int64_t offset; /**< Of its first component, in the field's `data`. */
    double weight; /**< As `sample` gives it; 0 for a node in the border. */
    geom_vector2d gradient; /**< Of the weight, by the point's world coordinates. */
    geom_vector2d step; /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_node2d;
typedef struct geom_node2f {
    int64_t index[2]; /**< In the grid, with its boundary applied. */
    int64_t offset; /**< Of its first component, in the field's `data`. */
    float weight; /**< As `sample` gives it; 0 for a node in the border. */
    geom_vector2f gradient; /**< Of the weight, by the point's world coordinates. */
    geom_vector2f step; /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_node2f;
typedef struct geom_node1d {
    int64_t index[1]; /**< In the grid, with its boundary applied. */
    int64_t offset; /**< Of its first component, in the field's `data`. */
    double weight; /**< As `sample` gives it; 0 for a node in the border. */
    geom_vector1d gradient; /**< Of the weight, by the point's world coordinates. */
    geom_vector1d step; /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_node1d;
typedef struct geom_node1f {
    int64_t index[1]; /**< In the grid, with its boundary applied. */
    int64_t offset; /**< Of its first component, in the field's `data`. */
    float weight; /**< As `sample` gives it; 0 for a node in the border. */
    geom_vector1f gradient; /**< Of the weight, by the point's world coordinates. */
    geom_vector1f step; /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_node1f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The stencil of @p filter around the world point @p p. It does not read the `data` of @p field. */
/* body/field/transfer.h */
GEOM_API geom_stencil3d geom_field3d_stencil(const geom_field3d *field, geom_filter filter, geom_point3d p);
GEOM_API geom_stencil3f geom_field3f_stencil(const geom_field3f *field, geom_filter filter, geom_point3f p);
GEOM_API geom_stencil2d geom_field2d_stencil(const geom_field2d *field, geom_filter filter, geom_point2d p);
GEOM_API geom_stencil2f geom_field2f_stencil(const geom_field2f *field, geom_filter filter, geom_point2f p);
GEOM_API geom_stencil1d geom_field1d_stencil(const geom_field1d *field, geom_filter filter, geom_point1d p);
GEOM_API geom_stencil1f geom_field1f_stencil(const geom_field1f *field, geom_filter filter, geom_point1f p);

/** Node @p k of a @p stencil of @p field; the first axis varies fastest. Past the `count` its weight is NaN, and its
 * index and offset are 0. */
/* body/field/transfer.h */
GEOM_API geom_node3d geom_field3d_stencil_node(const geom_field3d *field, const geom_stencil3d *stencil, int k);
GEOM_API geom_node3f geom_field3f_stencil_node(const geom_field3f *field, const geom_stencil3f *stencil, int k);
GEOM_API geom_node2d geom_field2d_stencil_node(const geom_field2d *field, const geom_stencil2d *stencil, int k);
GEOM_API geom_node2f geom_field2f_stencil_node(const geom_field2f *field, const geom_stencil2f *stencil, int k);
GEOM_API geom_node1d geom_field1d_stencil_node(const geom_field1d *field, const geom_stencil1d *stencil, int k);
GEOM_API geom_node1f geom_field1f_stencil_node(const geom_field1f *field, const geom_stencil1f *stencil, int k);

/** The affine field around @p p that fits the first components of @p field, one for each axis, as APIC and MLS-MPM take
 * it. `translation` is the `sample` at @p p, and `linear` the matrix C that estimates its gradient; a field that is
 * affine comes back whole. For #GEOM_FILTER_LINEAR that is the filter's own gradient, and for #GEOM_FILTER_NEAREST
 * zero.
 *
 * All NaN where `sample` is, or if the field has too few components. */
/* body/field/transfer.h */
GEOM_API geom_affine3d geom_field3d_gather_affine(const geom_field3d *field, geom_filter filter, geom_point3d p);
GEOM_API geom_affine3f geom_field3f_gather_affine(const geom_field3f *field, geom_filter filter, geom_point3f p);
GEOM_API geom_affine2d geom_field2d_gather_affine(const geom_field2d *field, geom_filter filter, geom_point2d p);
GEOM_API geom_affine2f geom_field2f_gather_affine(const geom_field2f *field, geom_filter filter, geom_point2f p);
GEOM_API geom_affine1d geom_field1d_gather_affine(const geom_field1d *field, geom_filter filter, geom_point1d p);
GEOM_API geom_affine1f geom_field1f_gather_affine(const geom_field1f *field, geom_filter filter, geom_point1f p);

/** As `scatter`, for an affine field around @p p, such as a particle's mass times what `gather_affine` gave it. Each
 * node x gets its weight times `translation` + `linear` (x − @p p) in its first components, one for each axis. Together
 * the two keep momentum and angular momentum. #GEOM_FILTER_NEAREST leaves out `linear`, and keeps only the first.
 *
 * Gives false, and adds nothing, where `scatter` does, or if the field has too few components. */
/* body/field/transfer.h */
GEOM_API bool geom_field3d_scatter_affine(const geom_field3d *field, geom_filter filter, geom_point3d p,
    geom_affine3d value, double *target);
GEOM_API bool geom_field3f_scatter_affine(const geom_field3f *field, geom_filter filter, geom_point3f p,
    geom_affine3f value, float *target);
GEOM_API bool geom_field2d_scatter_affine(const geom_field2d *field, geom_filter filter, geom_point2d p,
    geom_affine2d value, double *target);
GEOM_API bool geom_field2f_scatter_affine(const geom_field2f *field, geom_filter filter, geom_point2f p,
    geom_affine2f value, float *target);
GEOM_API bool geom_field1d_scatter_affine(const geom_field1d *field, geom_filter filter, geom_point1d p,
    geom_affine1d value, double *target);
GEOM_API bool geom_field1f_scatter_affine(const geom_field1f *field, geom_filter filter, geom_point1f p,
    geom_affine1f value, float *target);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
