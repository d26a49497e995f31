/** The nodes that a filter reads around a point. `stencil_node` gives each. */
typedef struct geom_stencilNT {
    int count;                          /**< How many there are: 0 if `sample` would read none. */
    int detail_taps;                    /**< Private. */
    geom_vectorNT detail_first;         /**< Private. */
    geom_fieldNT_detail_stencil detail; /**< Private. */
} geom_stencilNT;

/** One node of a stencil. */
typedef struct geom_nodeNT {
    int64_t index[GEOM_DIM]; /**< In the grid, with its boundary applied. */
    int64_t offset;          /**< Of its first component, in the field's `data`. */
    geom_real weight;        /**< As `sample` gives it; 0 for a node in the border. */
    geom_vectorNT gradient;  /**< Of the weight, by the point's world coordinates. */
    geom_vectorNT step;      /**< From the point to the node, in index coordinates, before any boundary is applied. */
} geom_nodeNT;

GEOM_HELPER int64_t geom_fieldNT_detail_node_offset(const geom_fieldNT *field, const int64_t *index)
{
    int64_t offset = 0;
    GEOM_FOR (a, GEOM_DIM)
        offset += index[a] * field->stride[a];
    return offset;
}

GEOM_HELPER geom_real geom_fieldNT_detail_node_value(const geom_fieldNT *field, const int64_t *index, int component)
{
    return field->data[geom_fieldNT_detail_node_offset(field, index) + component * field->component_stride];
}

#include "affine_sum.h"

/** The stencil of @p filter around the world point @p p. It does not read the `data` of @p field. */
GEOM_API geom_stencilNT geom_fieldNT_stencil(const geom_fieldNT *field, geom_filter filter, geom_pointNT p)
{
    geom_stencilNT stencil;
    geom_vectorNT index;
    const bool is_located = geom_fieldNT_detail_locate(field, geom_detail_taps(filter), p, &index);
    const int taps = is_located ? geom_detail_taps(filter) : 0;
    stencil.count = 1;
    stencil.detail_taps = taps;
    stencil.detail_first = geom_vectorNT_zero();
    GEOM_FOR (a, GEOM_DIM) {
        stencil.count *= taps;
        stencil.detail.axis[a] = geom_scalarT_detail_axis_weighted(1, 0);
    }
    if (is_located) {
        stencil.detail_first = geom_fieldNT_detail_first_step(taps, index);
        stencil.detail = geom_fieldNT_detail_stencil_at(field, NULL, taps, index);
    }
    return stencil;
}

/** Node @p k of a @p stencil of @p field; the first axis varies fastest. Past the `count` its weight is NaN, and its
 * index and offset are 0. */
GEOM_API geom_nodeNT geom_fieldNT_stencil_node(const geom_fieldNT *field, const geom_stencilNT *stencil, int k)
{
    GEOM_ASSERT(0 <= k && k < stencil->count);
    geom_nodeNT node = {{0}, 0, GEOM_NAN, geom_vectorNT_detail_filled(GEOM_NAN), geom_vectorNT_detail_filled(GEOM_NAN)};
    if (k < 0 || k >= stencil->count)
        return node;
    const geom_fieldNT_detail_node found =
        geom_fieldNT_detail_node_of(&stencil->detail, stencil->detail_taps, stencil->detail_first, k);
    GEOM_FOR (a, GEOM_DIM)
        node.index[a] = found.index[a];
    node.offset = geom_fieldNT_detail_node_offset(field, found.index);
    node.weight = found.weight;
    node.gradient = geom_tensorNT_apply(geom_tensorNT_transpose(field->world_to_index), found.gradient);
    node.step = found.step;
    return node;
}

/** The affine field around @p p that fits the first components of @p field, one for each axis, as APIC and MLS-MPM take
 * it. `translation` is the `sample` at @p p, and `linear` the matrix C that estimates its gradient; a field that is
 * affine comes back whole. For #GEOM_FILTER_LINEAR that is the filter's own gradient, and for #GEOM_FILTER_NEAREST
 * zero.
 *
 * All NaN where `sample` is, or if the field has too few components. */
GEOM_API geom_affineNT geom_fieldNT_gather_affine(const geom_fieldNT *field, geom_filter filter, geom_pointNT p)
{
    const geom_stencilNT stencil = geom_fieldNT_stencil(field, filter, p);
    if (stencil.count == 0 || field->components < GEOM_DIM)
        return geom_affineNT_make(geom_tensorNT_detail_filled(GEOM_NAN), geom_vectorNT_detail_filled(GEOM_NAN));
    return geom_fieldNT_detail_affine_sum(field, &stencil.detail, stencil.detail_taps, stencil.detail_first);
}

#if GEOM_PRECISION == 32 || !defined(GEOM_DETAIL_NO_64_BIT_ATOMICS)
/** As `scatter`, for an affine field around @p p, such as a particle's mass times what `gather_affine` gave it. Each
 * node x gets its weight times `translation` + `linear` (x − @p p) in its first components, one for each axis. Together
 * the two keep momentum and angular momentum. #GEOM_FILTER_NEAREST leaves out `linear`, and keeps only the first.
 *
 * Gives false, and adds nothing, where `scatter` does, or if the field has too few components. */
GEOM_API bool geom_fieldNT_scatter_affine(const geom_fieldNT *field, geom_filter filter, geom_pointNT p,
                                          geom_affineNT value, GEOM_GLOBAL geom_real *target)
{
    const geom_stencilNT stencil = geom_fieldNT_stencil(field, filter, p);
    if (stencil.count == 0 || field->components < GEOM_DIM)
        return false;
    value.linear = filter == GEOM_FILTER_NEAREST
                       ? geom_tensorNT_zero()
                       : geom_tensorNT_multiply(value.linear, geom_tensorNT_inverse(field->world_to_index));
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < stencil.count; k++) {
        const geom_fieldNT_detail_node node =
            geom_fieldNT_detail_node_of(&stencil.detail, stencil.detail_taps, stencil.detail_first, k);
        const int64_t offset = geom_fieldNT_detail_node_offset(field, node.index);
        const geom_pointNT there = geom_affineNT_apply_point(value, geom_pointNT_from_vector(node.step));
        GEOM_FOR (i, GEOM_DIM) {
            GEOM_GLOBAL geom_real *sample = target + (offset + i * field->component_stride);
            if (node.weight != 0)
                GEOM_BY_PRECISION(geom_atomic_float_add, geom_atomic_double_add)(sample, node.weight * there.c[i]);
        }
    }
    return true;
}
#endif
