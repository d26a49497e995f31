/* The determinant, with an exponent of its own where the plain one leaves the range. */

#if GEOM_DIM > 1
GEOM_APART geom_real geom_tensorNT_detail_wide_determinant(geom_tensorNT a)
{
    geom_scalarT_detail_wide w[GEOM_DIM][GEOM_DIM];
    GEOM_FOR (k, GEOM_DIM * GEOM_DIM)
        w[k / GEOM_DIM][k % GEOM_DIM] = geom_scalarT_detail_wide_from_real(a.c[k / GEOM_DIM][k % GEOM_DIM]);
#if GEOM_DIM == 2
    const geom_scalarT_detail_wide sum = geom_scalarT_detail_wide_minor(w[0][0], w[1][1], w[0][1], w[1][0]);
#else
    geom_scalarT_detail_wide sum = geom_scalarT_detail_wide_from_real(GEOM_ZERO);
    GEOM_FOR (j, 3) {
        const int k = (j + 1) % 3, l = (j + 2) % 3;
        const geom_scalarT_detail_wide cofactor = geom_scalarT_detail_wide_minor(w[1][k], w[2][l], w[1][l], w[2][k]);
        sum = geom_scalarT_detail_wide_add(sum, geom_scalarT_detail_wide_multiply(w[0][j], cofactor));
    }
#endif
    return geom_scalarT_detail_wide_to_real(sum);
}
#endif

/** As `determinant`, and a little slower, but nothing overflows or underflows on the way.
 *
 * @batch tensors */
GEOM_API geom_real geom_tensorNT_full_range_determinant(geom_tensorNT a)
{
#if GEOM_DIM == 1
    return geom_tensorNT_determinant(a);
#else
    /* The plain formula must not see entries whose products could overflow, since its infinities would trap. */
    const geom_real size = geom_tensorNT_detail_largest_binade(a);
    const geom_mask is_finite = geom_scalarT_detail_is_finite(size);
    const geom_mask is_large = is_finite & GEOM_LESS(GEOM_CONSTANT(GEOM_BY_PRECISION(1e12, 1e101)), size);
    geom_tensorNT tame = a;
    if (GEOM_DETAIL_SELDOM(GEOM_ANY(is_large)))
        tame = geom_tensorNT_detail_select(is_large, geom_tensorNT_zero(), a);
    const geom_real plain = geom_tensorNT_determinant(tame);

    /* What underflow takes from a cofactor is multiplied by the first row. */
    const geom_real least = (1 + 6 * GEOM_SELECT(is_large, GEOM_ZERO, size)) * GEOM_CONSTANT(GEOM_SMALLEST_NORMAL);
    const geom_mask is_safe = GEOM_LESS(least, GEOM_ABS(plain));
    if (!GEOM_DETAIL_SELDOM(!GEOM_ALL(is_safe)))
        return plain;
    return GEOM_SELECT(is_safe | GEOM_NOT(is_finite), plain, geom_tensorNT_detail_wide_determinant(a));
#endif
}
