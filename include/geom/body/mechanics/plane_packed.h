/* The four components xx yy zz xy that other codes keep for plane strain and axisymmetry, in one kind of memory. */

/** Reads xx, yy, zz and xy from @p data, the last with the factor @p shear. The other shears are zero. */
GEOM_API geom_symNT geom_symNT_from_packed_4(const GEOM_SPACE geom_real *data, geom_shear shear)
{
    return geom_symNT_make(data[0], data[1], data[2], GEOM_DIVIDE(data[3], geom_symNT_detail_shear_factor(shear)),
                           GEOM_ZERO, GEOM_ZERO);
}

/** Writes xx, yy, zz and xy to @p data, the last with the factor @p shear. */
GEOM_API void geom_symNT_to_packed_4(geom_symNT s, GEOM_SPACE geom_real *data, geom_shear shear)
{
    GEOM_FOR (k, 4)
        data[k] = k < 3 ? s.c[k] : s.c[k] * geom_symNT_detail_shear_factor(shear);
}

/** Reads the 4 × 4 matrix of xx, yy, zz and xy from @p data, by rows and in @p notation. The rest is zero. */
GEOM_API geom_symmapNT geom_symmapNT_from_packed_4(const GEOM_SPACE geom_real *data, geom_notation notation)
{
    geom_symmapNT map = geom_symmapNT_zero();
    GEOM_FOR (p, 4)
        GEOM_FOR (q, 4)
            map.c[p][q] = GEOM_DIVIDE(data[4 * p + q], geom_symmapNT_detail_factor(notation, (p == 3) + (q == 3)));
    return map;
}

/** Writes the 4 × 4 matrix of xx, yy, zz and xy to @p data, by rows and in @p notation. For one by columns, as Fortran
 * wants, write the `transpose`. */
GEOM_API void geom_symmapNT_to_packed_4(geom_symmapNT map, GEOM_SPACE geom_real *data, geom_notation notation)
{
    GEOM_FOR (p, 4)
        GEOM_FOR (q, 4)
            data[4 * p + q] = map.c[p][q] * geom_symmapNT_detail_factor(notation, (p == 3) + (q == 3));
}
