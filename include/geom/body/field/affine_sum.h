/* The nodes of a stencil, and APIC's sum over them. The including body defines geom_fieldNT_detail_node_value. */

/* Its gradient is by index coordinates. */
typedef struct {
    geom_index index[GEOM_DIM];
    geom_real weight;
    geom_vectorNT gradient, step;
} geom_fieldNT_detail_node;

/* From the point with these index coordinates to its first node. */
GEOM_HELPER geom_vectorNT geom_fieldNT_detail_first_step(int taps, geom_vectorNT index)
{
    const int before = (taps - 1) / 2;
    GEOM_FOR (a, GEOM_DIM) {
        geom_real t;
        geom_scalarT_detail_axis_cell(taps, index.c[a], &t);
        index.c[a] = -t - GEOM_CONSTANT(before);
    }
    return index;
}

/* No subscript depends on k, so a GPU keeps the stencil in registers. */
GEOM_HELPER geom_fieldNT_detail_node geom_fieldNT_detail_node_of(const geom_fieldNT_detail_stencil *stencil, int taps,
                                                                 geom_vectorNT first_step, int k)
{
    geom_fieldNT_detail_node node;
    node.weight = GEOM_ONE;
    node.gradient = geom_vectorNT_detail_filled(GEOM_ONE);
    GEOM_FOR (a, GEOM_DIM) {
        const geom_scalarT_detail_axis *axis = &stencil->axis[a];
        const int tap = k % taps;
        k /= taps;
        geom_real weight = GEOM_ZERO, slope = GEOM_ZERO;
        node.index[a] = geom_INDEX_constant(0);
        GEOM_FOR (other, GEOM_MOST_TAPS) {
            const geom_real its_weight = axis->weight[other], its_slope = axis->slope[other];
            const geom_index its_index = axis->index[other];
            weight = other == tap ? its_weight : weight;
            slope = other == tap ? its_slope : slope;
            node.index[a] = other == tap ? its_index : node.index[a];
        }
        node.weight *= weight;
        GEOM_FOR (b, GEOM_DIM)
            node.gradient.c[b] *= b == a ? slope : weight;
        /* Far past a clamped end, one tap stands for all, whose steps cancel. */
        const geom_mask is_flat =
            taps > 1 ? GEOM_EQUAL(axis->weight[0], GEOM_ONE) & GEOM_EQUAL(axis->slope[0], GEOM_ZERO) : GEOM_NEVER;
        node.step.c[a] = GEOM_SELECT(is_flat, GEOM_ZERO, first_step.c[a] + GEOM_CONSTANT(tap));
    }
    return node;
}

GEOM_HELPER geom_affineNT geom_fieldNT_detail_affine_sum(const geom_fieldNT *field,
                                                         const geom_fieldNT_detail_stencil *stencil, int taps,
                                                         geom_vectorNT first_step)
{
    /* The weights' second moment is 1/4 for the quadratic filter and 1/3 for the cubic. */
    const geom_real per_moment = GEOM_CONSTANT(taps == 3 ? 4 : taps == 4 ? 3 : 0);
    const int count = taps * (GEOM_DIM > 1 ? taps : 1) * (GEOM_DIM > 2 ? taps : 1);
    geom_affineNT sum = geom_affineNT_make(geom_tensorNT_zero(), geom_vectorNT_zero());
    geom_vectorNT all_levers = geom_vectorNT_zero();
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < count; k++) {
        const geom_fieldNT_detail_node node = geom_fieldNT_detail_node_of(stencil, taps, first_step, k);
        const geom_vectorNT lever =
            taps == 2 ? node.gradient : geom_vectorNT_scale(node.step, per_moment * node.weight);
        all_levers = geom_vectorNT_add(all_levers, lever);
        GEOM_FOR (i, GEOM_DIM) {
            const geom_real value = geom_fieldNT_detail_node_value(field, node.index, i);
            sum.translation.c[i] = geom_fieldNT_detail_stencil_add_weighted(sum.translation.c[i], node.weight, value);
            GEOM_FOR (a, GEOM_DIM)
                sum.linear.c[i][a] = geom_fieldNT_detail_stencil_add_weighted(sum.linear.c[i][a], lever.c[a], value);
        }
    }
    /* With the border's, the levers would sum to zero. */
    const geom_real outside = geom_fieldNT_detail_stencil_border_weight(stencil);
    GEOM_FOR (a, GEOM_DIM) {
        const geom_mask is_clear =
            GEOM_EQUAL(outside, GEOM_ZERO) & GEOM_EQUAL(stencil->axis[a].outside_slope, GEOM_ZERO);
        sum.translation.c[a] = geom_fieldNT_detail_stencil_add_weighted(sum.translation.c[a], outside, field->border);
        GEOM_FOR (i, GEOM_DIM)
            sum.linear.c[i][a] = geom_fieldNT_detail_stencil_add_weighted(
                sum.linear.c[i][a], GEOM_SELECT(is_clear, GEOM_ZERO, -all_levers.c[a]), field->border);
    }
    sum.linear = geom_tensorNT_multiply(sum.linear, field->world_to_index);
    return sum;
}
