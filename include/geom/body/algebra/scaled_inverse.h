/* The adjugate over the determinant of a tensor that is scaled to a size near 1, with a check of its rounding errors.
 */

typedef struct {
    geom_tensorNT inverse; /* finite if the tensor is, trusted or not */
    geom_real unit, gain;  /* the sizes of the tensor and of the inverse, to a factor of 4 */
    geom_mask trusted;
    geom_mask in_range; /* and clear of singular */
    geom_mask is_quick;
} geom_tensorNT_detail_attempt;

GEOM_HELPER geom_tensorNT_detail_attempt geom_tensorNT_detail_try_inverse(geom_tensorNT a)
{
    const geom_scalarT_detail_unit unit = geom_tensorNT_detail_unit(a);
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            a.c[i][j] *= unit.reciprocal;

    /* A few eps of `terms`, the determinant's terms summed without their signs, bound its rounding error. */
    geom_tensorNT adjugate;
    geom_real determinant = GEOM_ZERO, terms = GEOM_ZERO;
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
#if GEOM_DIM == 3
            const geom_real plus = a.c[(i + 1) % 3][(j + 1) % 3] * a.c[(i + 2) % 3][(j + 2) % 3];
            const geom_real minus = a.c[(i + 1) % 3][(j + 2) % 3] * a.c[(i + 2) % 3][(j + 1) % 3];
            adjugate.c[j][i] = plus - minus;
            const geom_real term = GEOM_ABS(a.c[i][j] * (GEOM_ABS(plus) + GEOM_ABS(minus)));
#else
            const geom_real opposite = GEOM_DIM == 1 ? GEOM_ONE : a.c[GEOM_DIM - 1 - i][GEOM_DIM - 1 - j];
            adjugate.c[j][i] = i == j ? opposite : -opposite;
            const geom_real term = GEOM_ABS(a.c[i][j] * adjugate.c[j][i]);
#endif
            if (i == 0) {
                determinant = j == 0 ? a.c[0][j] * adjugate.c[j][0] : determinant + a.c[0][j] * adjugate.c[j][0];
                terms = j == 0 ? term : terms + term;
            }
        }
    }

    /* Below the first, the determinant has lost digits to underflow. Below the second, the factor may overflow. */
    const geom_real least = GEOM_CONSTANT(GEOM_SMALLEST_NORMAL / GEOM_EPSILON), size = GEOM_ABS(determinant);
    const geom_real least_for_factor = GEOM_MAX(unit.reciprocal, GEOM_ONE) * GEOM_CONSTANT(16 * GEOM_SMALLEST_NORMAL);
    const geom_real largest = GEOM_DIM == 3 ? geom_tensorNT_detail_largest_binade(adjugate) : GEOM_ONE;
    geom_mask fits = GEOM_LESS(least_for_factor, size);
    geom_real reciprocal = unit.reciprocal, gain_before = GEOM_ONE;
    if (GEOM_DIM == 3 && GEOM_DETAIL_SELDOM(!GEOM_ALL(fits))) {
        /* A small adjugate can take the scale in the factor's place, and give the same bits. */
        const geom_mask is_early = GEOM_NOT(fits) & GEOM_LESS(least_for_factor * largest, size);
        gain_before = GEOM_SELECT(is_early, reciprocal, GEOM_ONE);
        reciprocal = GEOM_SELECT(is_early, GEOM_ONE, reciprocal);
        GEOM_FOR (i, GEOM_DIM)
            GEOM_FOR (j, GEOM_DIM)
                adjugate.c[i][j] *= gain_before;
        fits |= is_early;
    }
    const geom_real factor = GEOM_DIVIDE(reciprocal, GEOM_MAX(GEOM_SELECT(fits, size, least_for_factor), least));
    geom_tensorNT_detail_attempt attempt;
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            attempt.inverse.c[i][j] = adjugate.c[i][j] * GEOM_COPY_SIGN(factor, determinant);
    attempt.unit = unit.size;
    attempt.gain = GEOM_MAX(largest * gain_before * factor, GEOM_CONSTANT(GEOM_SMALLEST_NORMAL));

    /* Far enough from singular that the careful path would agree, and nothing has left the range. */
    const geom_real noise = terms * GEOM_CONSTANT(4 * GEOM_SINGULAR_EPS * GEOM_EPSILON);
    attempt.in_range =
        fits & GEOM_LESS(noise + least, size) & GEOM_AT_MOST(GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), factor);
    attempt.trusted = attempt.in_range;
    attempt.is_quick = GEOM_NEVER;
#if GEOM_DIM == 3
    /* Where all the cofactors have cancelled, the determinant's error is beyond what the condition number excuses. */
    attempt.trusted &= GEOM_AT_MOST(terms, 32 * largest);
#endif
    return attempt;
}

#if GEOM_DIM == 3
/* The quick way on the scaled tensor. What it takes at one scale it must give at all, or the bits would depend on the
 * scale. */
GEOM_HELPER geom_tensorNT_detail_attempt geom_tensorNT_detail_try_quick_way(geom_tensorNT a)
{
    const geom_scalarT_detail_unit unit = geom_tensorNT_detail_unit(a);
    geom_tensorNT inverse = a;
    geom_mask trusted = geom_tensorNT_detail_quick_inverse(geom_tensorNT_scale(a, unit.reciprocal), &inverse);
    const geom_real largest = GEOM_SELECT(trusted, geom_tensorNT_detail_largest_binade(inverse), GEOM_ONE);

    /* Scaled back, the largest component must be a normal number. At moderate scales it always is. */
    const geom_real moderate = GEOM_CONSTANT(GEOM_BY_PRECISION(1e24, 1e200));
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(GEOM_LESS(GEOM_MAX(unit.size, unit.reciprocal), moderate))))
        trusted &= GEOM_LESS(largest, GEOM_MIN(unit.size, GEOM_ONE) * GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL)) &
                   GEOM_AT_MOST(GEOM_MAX(unit.size, GEOM_ONE) * GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), largest);
    const geom_real reciprocal = GEOM_SELECT(trusted, unit.reciprocal, GEOM_ONE);
    const geom_tensorNT_detail_attempt attempt = {
        geom_tensorNT_scale(inverse, reciprocal), unit.size, largest * reciprocal, trusted, trusted, trusted};
    return attempt;
}
#endif

GEOM_HELPER geom_tensorNT_detail_attempt geom_tensorNT_detail_best_attempt(geom_tensorNT a)
{
#if GEOM_DIM == 3
    const geom_tensorNT_detail_attempt quick = geom_tensorNT_detail_try_quick_way(a);
    if (GEOM_ALL(quick.trusted))
        return quick;
#endif
    geom_tensorNT_detail_attempt attempt = geom_tensorNT_detail_try_inverse(a);
#if GEOM_DIM == 3
    if (GEOM_ANY(quick.trusted)) {
        attempt.inverse = geom_tensorNT_detail_select(quick.trusted, quick.inverse, attempt.inverse);
        attempt.gain = GEOM_SELECT(quick.trusted, quick.gain, attempt.gain);
        attempt.trusted |= quick.trusted;
        attempt.in_range |= quick.trusted;
        attempt.is_quick = quick.trusted;
    }
#endif
    return attempt;
}

GEOM_HELPER geom_mask geom_tensorNT_detail_scaled_inverse(geom_tensorNT a, geom_tensorNT *inverse)
{
    const geom_tensorNT_detail_attempt attempt = geom_tensorNT_detail_best_attempt(a);
    *inverse = attempt.inverse;
    return attempt.trusted;
}

GEOM_HELPER geom_mask geom_tensorNT_detail_scaled_solve(geom_tensorNT a, geom_vectorNT b, geom_vectorNT *x)
{
    const geom_tensorNT_detail_attempt attempt = geom_tensorNT_detail_best_attempt(a);
    const geom_real unit = attempt.unit, gain = attempt.gain, load = geom_vectorNT_detail_norm_l1(b);

    /* Neither x nor A x may overflow. The product that tells is shrunk, lest it overflow itself. */
    const geom_real shrink = geom_scalarT_detail_power_of_two(GEOM_CONSTANT(-(GEOM_EXPONENT_BIAS + 1) * 0.5));
    geom_mask in_range = attempt.in_range & GEOM_LESS(load * shrink * GEOM_MAX(gain, unit * gain),
                                                      shrink * GEOM_CONSTANT(1 / (64 * GEOM_SMALLEST_NORMAL)));
    if (!GEOM_ANY(in_range))
        return in_range;
    *x = geom_tensorNT_detail_apply_inverse(attempt.inverse, b);
    const geom_real size = unit * geom_vectorNT_detail_norm_l1(*x);
    in_range &= GEOM_LESS(GEOM_CONSTANT(16 * GEOM_SMALLEST_NORMAL), size) | GEOM_EQUAL(load, GEOM_ZERO);
    geom_mask trusted = attempt.trusted & GEOM_LESS(unit * gain, GEOM_CONSTANT(1 / (512 * GEOM_EPSILON)));
#if GEOM_DIM == 3
    /* A good inverse can still give a poor x. A small residual can't, so long as cond eps is well below 1. */
    const geom_real residual = geom_vectorNT_detail_norm_l1(geom_vectorNT_sub(geom_tensorNT_apply(a, *x), b));
    trusted &= GEOM_AT_MOST(residual * GEOM_CONSTANT(1 / (8 * GEOM_EPSILON)), size);
#endif
    return (trusted | attempt.is_quick) & in_range;
}
