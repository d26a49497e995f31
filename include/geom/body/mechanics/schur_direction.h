/* A derivative in the axes of a Schur form. It multiplies the direction by up to four of T's couplings, so all of them
 * are first brought near 1 by a change of units, which rounds nothing. */
#if GEOM_DIM > 1

/* D^-1 T D and D^-1 E D 2^-exponent, where D is 2 to the `balance`. */
typedef struct {
    geom_tensorNT_detail_upper upper;
    geom_tensorNT direction;
    geom_vectorNT balance;
    geom_real exponent;
} geom_tensorNT_detail_levelled;

GEOM_HELPER geom_real geom_tensorNT_detail_order(geom_real x)
{
    return geom_scalarT_detail_exponent(geom_scalarT_detail_binade(x));
}

/* D^-1 A D. Unless D is I, a power of two that leaves it near 1 moves to `exponent`. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_rebalanced(geom_tensorNT a, geom_vectorNT balance, geom_real *exponent)
{
    const geom_mask is_plain = geom_vectorNT_equal(balance, geom_vectorNT_zero());
    if (!GEOM_DETAIL_SELDOM(!GEOM_ALL(is_plain)))
        return a;
    geom_real top = GEOM_CONSTANT(-8 * GEOM_EXPONENT_BIAS);
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            top = GEOM_SELECT(GEOM_EQUAL(a.c[i][j], GEOM_ZERO), top,
                              GEOM_MAX(geom_tensorNT_detail_order(a.c[i][j]) + balance.c[j] - balance.c[i], top));
    top = GEOM_SELECT(is_plain, GEOM_ZERO, top);
    *exponent += top;
    /* In two steps, since a shift reaches only twice the range. */
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
            const geom_real shift = balance.c[j] - balance.c[i] - top, first = geom_scalarT_detail_round(shift / 2);
            a.c[i][j] = geom_scalarT_detail_shifted(geom_scalarT_detail_shifted(a.c[i][j], first), shift - first);
        }
    }
    return a;
}

/* The least change of units that leaves no coupling far above the size of both of its axes. */
GEOM_HELPER geom_vectorNT geom_tensorNT_detail_taming(geom_tensorNT t, geom_vectorNT sizes)
{
    geom_vectorNT balance = geom_vectorNT_zero();
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
            if (j != i && j >= GEOM_DIM - 2) {
                const geom_real room = geom_tensorNT_detail_order(GEOM_MAX(sizes.c[i], sizes.c[j])) + 8 -
                                       geom_tensorNT_detail_order(t.c[i][j]);
                balance.c[j] = GEOM_SELECT(GEOM_EQUAL(t.c[i][j], GEOM_ZERO), balance.c[j],
                                           GEOM_MIN(balance.c[i] + room, balance.c[j]));
            }
        }
    }
    return balance;
}

/* `sizes` has, for each axis, the scale on which the function changes there. */
GEOM_HELPER geom_tensorNT_detail_levelled geom_tensorNT_detail_level(const geom_tensorNT_detail_schur *schur,
                                                                     geom_tensorNT_detail_upper upper,
                                                                     geom_vectorNT sizes, geom_tensorNT e)
{
    geom_tensorNT_detail_levelled levelled = {upper, e, geom_tensorNT_detail_taming(upper.t, sizes), GEOM_ZERO};
    levelled.upper.t = geom_tensorNT_detail_balanced(upper.t, levelled.balance, GEOM_ZERO);

    e = geom_tensorNT_detail_rebalanced(e, schur->balance, &levelled.exponent);
    /* The new units may make its least entry the largest, so until then it shrinks only enough to be turned. */
    const geom_real most =
        GEOM_SELECT(geom_vectorNT_equal(levelled.balance, geom_vectorNT_zero()), GEOM_INFINITY, GEOM_CONSTANT(16));
    const geom_scalarT_detail_unit unit =
        geom_scalarT_detail_unit_for(GEOM_MIN(geom_tensorNT_detail_largest_binade(e), most));
    levelled.exponent += geom_scalarT_detail_exponent(unit.size);
    e = geom_tensorNT_scale(e, unit.reciprocal);
    e = geom_tensorNT_detail_select(schur->is_transposed, geom_tensorNT_transpose(e), e);
    e = geom_tensorNT_multiply(geom_tensorNT_transpose(schur->q), geom_tensorNT_multiply(e, schur->q));
    levelled.direction = geom_tensorNT_detail_rebalanced(e, levelled.balance, &levelled.exponent);
    return levelled;
}

/* Those of the eigenvalues. */
GEOM_HELPER geom_vectorNT geom_tensorNT_detail_value_sizes(geom_tensorNT_detail_upper upper)
{
    geom_vectorNT sizes;
    GEOM_FOR (i, GEOM_DIM)
        sizes.c[i] = GEOM_ABS(upper.t.c[i][i]) + (i < GEOM_DIM - 2 ? GEOM_ZERO : upper.imaginary);
    return sizes;
}

/* The derivative for A, times 2^shift, from that for what was levelled. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_unlevel(const geom_tensorNT_detail_schur *schur,
                                                       const geom_tensorNT_detail_levelled *levelled,
                                                       geom_tensorNT change, geom_real shift)
{
    shift += levelled->exponent;
    change = geom_tensorNT_detail_rebalanced(change, geom_vectorNT_negate(levelled->balance), &shift);
    /* A shift reaches only twice the range. Past that the result overflows, but its small entries would seem not to. */
    const geom_mask is_lost = GEOM_LESS(GEOM_CONSTANT(2 * GEOM_EXPONENT_BIAS), shift) &
                              GEOM_NOT(geom_tensorNT_equal(levelled->direction, geom_tensorNT_zero()));
    const geom_real lost = GEOM_SELECT(is_lost, GEOM_NAN, GEOM_ONE);
    return geom_tensorNT_detail_out_of_schur(schur, geom_tensorNT_scale(change, lost), shift);
}
#endif
