/* Scattering from packs. Lanes may share nodes, so they take turns. */
#if GEOM_PRECISION == 32 || !defined(GEOM_DETAIL_NO_64_BIT_ATOMICS)

/** The `scatter` of field.h for each item. The mask is clear for an item that gave false. */
GEOM_API geom_maskX geom_fieldNX_scatter(const geom_fieldNS *field, geom_filter filter, geom_pointNX p,
                                         geom_realX value, GEOM_GLOBAL geom_number *target, geom_itemsX items)
{
    geom_realX added = GEOM_ONE;
    GEOM_DETAIL_ROLLED_FOR (int lane = 0; lane < GEOM_LANES && lane < items.count; lane++)
        if (!geom_fieldNS_scatter(field, filter, geom_pointNX_lane(p, lane), geom_realX_lane(value, lane), target))
            added = geom_realX_with_lane(added, lane, 0);
    return GEOM_LESS(GEOM_ZERO, added);
}

/** The `scatter_affine` of transfer.h for each item. The mask is clear for an item that gave false. */
GEOM_API geom_maskX geom_fieldNX_scatter_affine(const geom_fieldNS *field, geom_filter filter, geom_pointNX p,
                                                geom_affineNX value, GEOM_GLOBAL geom_number *target, geom_itemsX items)
{
    geom_realX added = GEOM_ONE;
    GEOM_DETAIL_ROLLED_FOR (int lane = 0; lane < GEOM_LANES && lane < items.count; lane++)
        if (!geom_fieldNS_scatter_affine(field, filter, geom_pointNX_lane(p, lane), geom_affineNX_lane(value, lane),
                                         target))
            added = geom_realX_with_lane(added, lane, 0);
    return GEOM_LESS(GEOM_ZERO, added);
}
#endif
