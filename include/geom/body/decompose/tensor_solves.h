/* The dense algorithms, on the library's own types. */

/** The lower triangular L for which L Lᵀ = S, each entry within 12 eps √(SᵢᵢSⱼⱼ). A semidefinite @p s has one too, also
 * where rounding has made it slightly indefinite. All NaN if @p s is not finite, or is indefinite even with 8 eps more
 * on its diagonal.
 *
 * @batch tensors */
GEOM_API geom_tensorNT geom_symNT_cholesky(geom_symNT s)
{
    geom_real l[GEOM_DIM * GEOM_DIM];
    geom_tensorNT_store(geom_symNT_to_tensor(s), l, 1);
    const geom_mask exists = geom_matrixT_detail_small_cholesky(GEOM_DIM, l, false);
    const geom_tensorNT factor = geom_tensorNT_load(l, 1);
    if (!GEOM_DETAIL_SELDOM(!GEOM_ALL(exists)))
        return factor;
    GEOM_FOR (i, GEOM_DIM)
        s.c[i] *= GEOM_CONSTANT(1 + 8 * GEOM_EPSILON);
    geom_tensorNT_store(geom_symNT_to_tensor(s), l, 1);
    geom_matrixT_detail_small_cholesky(GEOM_DIM, l, false);
    return geom_tensorNT_detail_select(exists, factor, geom_tensorNT_load(l, 1));
}

/** The X for which C : X = @p s, such as the strain under a stress, within 16 cond eps. All NaN if @p map is singular,
 * as for a matrix, or not finite. */
GEOM_API geom_symNT geom_symmapNT_solve(geom_symmapNT map, geom_symNT s)
{
    geom_real a[GEOM_SYM_COUNT * GEOM_SYM_COUNT];
    geom_symmapNT_store(map, a, 1);
    geom_matrixT_detail_small_solve(GEOM_SYM_COUNT, a, s.c);
    GEOM_FOR (k, GEOM_SYM_COUNT - GEOM_DIM)
        s.c[GEOM_DIM + k] /= 2; /* a product counts shear twice */
    return s;
}
