/* APIC's gather on SIMD packs. Lanes go to the scalar function as in sample.h. */

GEOM_HELPER geom_real geom_fieldNT_detail_node_value(const geom_fieldNT *field, const geom_index *index, int component)
{
    geom_packT_detail_offsets offsets = {0};
    GEOM_FOR (a, GEOM_DIM)
        offsets += geom_packT_detail_offsets_of(index[a], field->stride[a]);
    return geom_packT_detail_gather(field->data + component * field->component_stride, offsets);
}

#include "../field/affine_sum.h"

GEOM_API geom_affineNT geom_fieldNT_gather_affine(const geom_fieldNS *field, geom_filter filter, geom_pointNT p)
{
    const int taps = geom_detail_taps(filter);
    geom_affineNT sum = geom_affineNT_make(geom_tensorNT_zero(), geom_vectorNT_zero());
    geom_mask is_near = GEOM_NEVER;
    if (taps > 0 && field->components >= GEOM_DIM && geom_fieldNT_detail_suits_packs(field, NULL)) {
        const geom_fieldNT spread = geom_fieldNT_detail_spread(field);
        const geom_vectorNT index = geom_fieldNT_detail_near_index(&spread, p, &is_near);
        const geom_fieldNT_detail_stencil stencil = geom_fieldNT_detail_stencil_at(&spread, NULL, taps, index);
        sum = geom_fieldNT_detail_affine_sum(&spread, &stencil, taps, geom_fieldNT_detail_first_step(taps, index));
    }
    GEOM_REDO(sum, is_near, geom_affineNS, geom_fieldNS_gather_affine(field, filter, GEOM_OF_LANE(geom_pointNS, p)));
    return sum;
}
