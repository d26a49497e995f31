/* A symmap as other codes store it, in one kind of memory. */

/** Reads the square matrix that another code stored by rows at @p data, in @p order and @p notation. One that was
 * stored by columns gives the transpose. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(from_packed)(const GEOM_SPACE GEOM_REAL *data, geom_order order,
                                                                  geom_notation notation)
{
    GEOM_SYMMAP map = GEOM_SYMMAP_FN(load)(data, 1);
    GEOM_FOR (side, 2) {
        GEOM_FOR (p, GEOM_SYM_COUNT)
            GEOM_SYM_FN(store)(GEOM_SYM_FN(from_packed)(map.c[p], order, GEOM_SHEAR_TENSOR), map.c[p], 1);
        map = GEOM_SYMMAP_FN(transpose)(map);
    }
    GEOM_FOR (p, GEOM_SYM_COUNT)
        GEOM_FOR (q, GEOM_SYM_COUNT)
            map.c[p][q] =
                GEOM_DIVIDE(map.c[p][q], GEOM_SYMMAP_FN(detail_factor)(notation, (p >= GEOM_DIM) + (q >= GEOM_DIM)));
    return map;
}

/** Writes @p map to @p data as a square matrix, by rows, in @p order and @p notation. For one by columns, as Fortran
 * wants, write its `transpose`. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_SYMMAP_FN(to_packed)(GEOM_SYMMAP map, GEOM_SPACE GEOM_REAL *data, geom_order order,
                                                         geom_notation notation)
{
    GEOM_FOR (p, GEOM_SYM_COUNT)
        GEOM_FOR (q, GEOM_SYM_COUNT)
            map.c[p][q] *= GEOM_SYMMAP_FN(detail_factor)(notation, (p >= GEOM_DIM) + (q >= GEOM_DIM));
    GEOM_FOR (side, 2) {
        GEOM_FOR (p, GEOM_SYM_COUNT)
            GEOM_SYM_FN(to_packed)(GEOM_SYM_IN_ROW(map, p), map.c[p], order, GEOM_SHEAR_TENSOR);
        map = GEOM_SYMMAP_FN(transpose)(map);
    }
    GEOM_SYMMAP_FN(store)(map, data, 1);
}
