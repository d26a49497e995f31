/* A sym as other codes store it, in one kind of memory. */

/** Reads a symmetric tensor that another code stored at @p data, in @p order and with the factor @p shear. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(from_packed)(const GEOM_SPACE GEOM_REAL *data, geom_order order,
                                                            geom_shear shear)
{
    GEOM_SYM packed = GEOM_SYM_FN(load)(data, 1);
    GEOM_REAL factor = GEOM_SYM_FN(detail_shear_factor)(shear);
    GEOM_SYM s;
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        GEOM_REAL x = GEOM_SYM_FN(detail_at)(packed, GEOM_SYM_FN(detail_packed_place)(order, k));
        s.c[k] = k < GEOM_DIM ? x : GEOM_DIVIDE(x, factor);
    }
    return s;
}

/** Writes @p s to @p data as another code stores it, in @p order and with the factor @p shear. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_SYM_FN(to_packed)(GEOM_SYM s, GEOM_SPACE GEOM_REAL *data, geom_order order,
                                                      geom_shear shear)
{
    GEOM_SYM packed = GEOM_SYM_FN(detail_filled)(GEOM_NAN);
    GEOM_REAL factor = GEOM_SYM_FN(detail_shear_factor)(shear);
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        GEOM_REAL x = k < GEOM_DIM ? s.c[k] : s.c[k] * factor;
        packed = GEOM_SYM_FN(detail_with_at)(packed, GEOM_SYM_FN(detail_packed_place)(order, k), x);
    }
    GEOM_SYM_FN(store)(packed, data, 1);
}
