/* The exponential of any tensor. Each private function gives either the value or the derivative. */

/* All NaN unless the answer exists and the input is finite. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_or_nan(geom_tensorNT result, geom_mask exists, geom_tensorNT a,
                                                      geom_tensorNT direction)
{
    exists &= geom_tensorNT_detail_all_finite(a) & geom_tensorNT_detail_all_finite(direction);
    const geom_scalarT_detail_unit unit = {GEOM_ONE, GEOM_ONE, GEOM_SELECT(exists, GEOM_ZERO, GEOM_NAN)};
    return geom_tensorNT_detail_poisoned(result, unit);
}

/* x e^z 2^shift, where only the result need be in range. */
GEOM_HELPER geom_real geom_tensorNT_detail_times_exp(geom_real x, geom_real z, geom_real shift)
{
    const geom_scalarT_detail_split root = geom_scalarT_detail_split_exp_less_1(z / 2);
    const geom_real digits = (1 + root.digits * (2 + root.digits)) / 4;
    return geom_scalarT_detail_shifted(geom_scalarT_detail_shifted(x, root.exponent + shift) * digits,
                                       root.exponent + 2);
}

#if GEOM_DIM > 1
/* A B + B A. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_both_products(geom_tensorNT a, geom_tensorNT b)
{
    return geom_tensorNT_add(geom_tensorNT_multiply(a, b), geom_tensorNT_multiply(b, a));
}

#include "exp_polynomial.h"

/* exp(2^exponent T) - I by scaling and squaring, where no eigenvalue has a positive real part and none is larger than
 * `radius`. Leaving out I keeps a slow rate's digits beside a fast one. In this form no power of T cancels, so only the
 * radius sets the number of squarings. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_exp_by_squaring(geom_tensorNT t, geom_real exponent, geom_real radius,
                                                               geom_tensorNT e, bool is_derivative)
{
    geom_real squarings =
        GEOM_MAX(geom_scalarT_detail_exponent(geom_scalarT_detail_binade(radius)) + exponent + 2, GEOM_ZERO);
    const geom_tensorNT x = geom_tensorNT_detail_balanced(t, geom_vectorNT_zero(), exponent - squarings);
    geom_tensorNT y = geom_tensorNT_zero(), change = y;
    GEOM_DETAIL_ROLLED_FOR (int k = GEOM_BY_PRECISION(12, 19); k > 0; k--) {
        const geom_real share = GEOM_RECIPROCAL(GEOM_CONSTANT(k));
        y = geom_tensorNT_detail_plus_identity(y, GEOM_ONE);
        if (is_derivative)
            change = geom_tensorNT_scale(
                geom_tensorNT_add(geom_tensorNT_multiply(e, y), geom_tensorNT_multiply(x, change)), share);
        y = geom_tensorNT_scale(geom_tensorNT_multiply(x, y), share);
    }
    GEOM_DETAIL_ROLLED_FOR (; GEOM_ANY(GEOM_LESS(GEOM_ZERO, squarings)); squarings -= 1) {
        const geom_mask is_due = GEOM_LESS(GEOM_ZERO, squarings);
        if (is_derivative)
            change = geom_tensorNT_detail_select(
                is_due,
                geom_tensorNT_add(
                    change, geom_tensorNT_scale(geom_tensorNT_detail_both_products(y, change), GEOM_CONSTANT(0.5))),
                change);
        y = geom_tensorNT_detail_select(
            is_due, geom_tensorNT_multiply(y, geom_tensorNT_detail_plus_identity(y, GEOM_CONSTANT(2))), y);
    }
    return is_derivative ? change : y;
}

/* Writes the diagonal and the last block of exp(size T) 2^shift, which have formulas. */
GEOM_HELPER void geom_tensorNT_detail_exp_of_blocks(geom_tensorNT_detail_upper upper, geom_real size, geom_real shift,
                                                    geom_tensorNT *f)
{
    const geom_vectorNT z = geom_vectorNT_scale(geom_tensorNT_diagonal(upper.t), size);
    const geom_real gap =
        GEOM_ABS(upper.t.c[GEOM_DIM - 2][GEOM_DIM - 2] - upper.t.c[GEOM_DIM - 1][GEOM_DIM - 1]) + upper.imaginary;
    const geom_scalarT_detail_turn turn = geom_scalarT_detail_sin_cos(upper.imaginary * size);
    const geom_mask is_level = GEOM_LESS(gap, GEOM_CONSTANT(GEOM_EPSILON * GEOM_EPSILON));
    const geom_real rise =
        GEOM_SELECT(GEOM_LESS(GEOM_ZERO, upper.imaginary), turn.sine, -geom_scalarT_detail_expm1(-gap * size));
    const geom_real slope = GEOM_SELECT(is_level, size, GEOM_DIVIDE(rise, GEOM_SELECT(is_level, GEOM_ONE, gap)));
    GEOM_FOR (i, GEOM_DIM)
        f->c[i][i] = geom_tensorNT_detail_times_exp(i < GEOM_DIM - 2 ? GEOM_ONE : turn.cosine, z.c[i], shift);
    GEOM_FOR (k, 2)
        f->c[GEOM_DIM - 2 + k][GEOM_DIM - 1 - k] =
            geom_tensorNT_detail_times_exp(upper.t.c[GEOM_DIM - 2 + k][GEOM_DIM - 1 - k] * slope,
                                           GEOM_MAX(z.c[GEOM_DIM - 2], z.c[GEOM_DIM - 1]), shift);
}

/* The highest real part of an eigenvalue, and how far from that any can be. */
GEOM_HELPER geom_real geom_tensorNT_detail_highest(geom_tensorNT_detail_upper upper, geom_real *radius)
{
    geom_real highest = upper.t.c[0][0], lowest = upper.t.c[0][0];
    GEOM_FOR (i, GEOM_DIM) {
        highest = GEOM_MAX(upper.t.c[i][i], highest);
        lowest = GEOM_MIN(upper.t.c[i][i], lowest);
    }
    *radius = highest - lowest + upper.imaginary;
    return highest;
}

/* These work in place, since gcc is slow to pass and return such structs. */
GEOM_ASIDE void geom_tensorNT_detail_exp_of_large(geom_tensorNT *a)
{
    geom_tensorNT_detail_schur schur;
    geom_tensorNT_detail_find_schur(a, GEOM_ONE, &schur);
    geom_real radius;
    const geom_real highest = geom_tensorNT_detail_highest(schur.upper, &radius);
    /* An entry of the result may be a third of one of exp T. */
    const geom_real size = geom_scalarT_detail_power_of_two(schur.exponent),
                    room = GEOM_SELECT(GEOM_LESS(GEOM_CONSTANT(GEOM_EXPONENT_BIAS / 2.0), highest), GEOM_CONSTANT(4),
                                       GEOM_ZERO);
    geom_tensorNT f = geom_tensorNT_zero();
#if GEOM_DIM == 3
    /* The first row is linear in T's, and its products with the last block must not overflow. */
    geom_tensorNT t = geom_tensorNT_detail_plus_identity(schur.upper.t, -highest);
    const geom_scalarT_detail_unit unit = geom_vector2T_detail_unit(geom_vector2T_load(t.c[0] + 1, 1));
    GEOM_FOR (k, 2)
        t.c[0][k + 1] *= unit.reciprocal;
    t = geom_tensorNT_detail_exp_by_squaring(t, schur.exponent, radius, f, false);
    GEOM_FOR (k, 2)
        f.c[0][k + 1] = geom_tensorNT_detail_times_exp(t.c[0][k + 1], highest * size,
                                                       geom_scalarT_detail_exponent(unit.size) - room);
#endif
    geom_tensorNT_detail_exp_of_blocks(schur.upper, size, -room, &f);
    *a = geom_tensorNT_detail_or_nan(geom_tensorNT_detail_out_of_schur(&schur, f, room), GEOM_ALWAYS, *a, *a);
}

GEOM_ASIDE void geom_tensorNT_detail_exp_derivative_of_large(geom_tensorNT *a, const geom_tensorNT *direction)
{
    geom_tensorNT_detail_schur schur;
    geom_tensorNT_detail_find_schur(a, GEOM_ONE, &schur);
    geom_real radius;
    const geom_real highest = geom_tensorNT_detail_highest(schur.upper, &radius),
                    one = geom_scalarT_detail_power_of_two(-schur.exponent);
    geom_tensorNT_detail_upper lowered = schur.upper;
    lowered.t = geom_tensorNT_detail_plus_identity(lowered.t, -highest);
    const geom_vectorNT sizes =
        geom_vectorNT_add(geom_tensorNT_detail_value_sizes(lowered), geom_vectorNT_detail_filled(one));
    const geom_tensorNT_detail_levelled levelled = geom_tensorNT_detail_level(&schur, lowered, sizes, *direction);
    const geom_tensorNT change =
        geom_tensorNT_detail_exp_by_squaring(levelled.upper.t, schur.exponent, radius, levelled.direction, true);
    const geom_scalarT_detail_split size =
        geom_scalarT_detail_split_exp_less_1(highest * geom_scalarT_detail_power_of_two(schur.exponent));
    *a = geom_tensorNT_detail_unlevel(&schur, &levelled, geom_tensorNT_scale(change, 1 + size.digits), size.exponent);
}

GEOM_ASIDE void geom_tensorNT_detail_exp_of_decoupled(geom_tensorNT *a)
{
    const geom_tensorNT_detail_split split = geom_tensorNT_detail_take_apart(*a);
    const geom_tensorNT rows = geom_tensorNT_detail_join(
        &split, geom_tensorMT_exp(split.rest), geom_scalarT_exp(split.last), geom_tensorNT_detail_unit(*a).poison);
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            a->c[i][j] = geom_tensorNT_detail_pick(&split, rows.c[i][(j + 2) % GEOM_DIM], rows.c[i][(j + 1) % GEOM_DIM],
                                                   rows.c[i][j]);
}
#endif

/** The exponential of @p a, within 16 eps times its condition number. Nothing overflows on the way; if the result does,
 * it is not finite. A decoupled axis gets the scalar `exp` of its entry, and leaves the rest to the dimension below.
 *
 * @batch tensors */
GEOM_API geom_tensorNT geom_tensorNT_exp(geom_tensorNT a)
{
#if GEOM_DIM == 1
    a.c[0][0] = geom_scalarT_exp(a.c[0][0]) + a.c[0][0] * GEOM_ZERO;
    return a;
#else
    geom_tensorNT_detail_centred centred;
    geom_tensorNT result = a;
    const geom_mask is_coupled = geom_tensorNT_detail_is_coupled(a);
    const geom_mask is_quick = is_coupled & geom_tensorNT_detail_is_moderate(a, &centred);
    if (GEOM_ANY(is_quick))
        result = geom_tensorNT_detail_exp_by_polynomial(centred, a, false);
    if (!GEOM_DETAIL_SELDOM(!GEOM_ALL(is_quick)))
        return result;
    if (!GEOM_ALL(is_coupled)) {
        geom_tensorNT other = geom_tensorNT_detail_select(is_coupled, geom_tensorNT_zero(), a);
        geom_tensorNT_detail_exp_of_decoupled(&other);
        result = geom_tensorNT_detail_select(is_coupled, result, other);
    }
    const geom_mask is_large = is_coupled & GEOM_NOT(is_quick);
    if (GEOM_ANY(is_large)) {
        geom_tensorNT other = geom_tensorNT_detail_copy(a);
        geom_tensorNT_detail_exp_of_large(&other);
        result = geom_tensorNT_detail_select(is_large, other, result);
    }
    return result;
#endif
}

/** The derivative of `exp` at @p a along @p direction, within 16 eps times its condition number. */
GEOM_API geom_tensorNT geom_tensorNT_exp_derivative(geom_tensorNT a, geom_tensorNT direction)
{
    geom_tensorNT result = a;
#if GEOM_DIM == 1
    result.c[0][0] = geom_tensorNT_detail_times_exp(direction.c[0][0], a.c[0][0], GEOM_ZERO);
#else
    geom_tensorNT_detail_centred centred;
    const geom_real size = geom_tensorNT_detail_largest_binade(direction);
    const geom_mask is_quick = geom_tensorNT_detail_is_moderate(a, &centred) &
                               (geom_scalarT_detail_is_safe_square(size * size) | GEOM_EQUAL(size, GEOM_ZERO));
    if (GEOM_ANY(is_quick))
        result = geom_tensorNT_detail_exp_by_polynomial(centred, direction, true);
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(is_quick))) {
        geom_tensorNT other = geom_tensorNT_detail_copy(a);
        const geom_tensorNT same = geom_tensorNT_detail_copy(direction);
        geom_tensorNT_detail_exp_derivative_of_large(&other, &same);
        result = geom_tensorNT_detail_select(is_quick, result, other);
    }
#endif
    return geom_tensorNT_detail_or_nan(result, GEOM_ALWAYS, a, direction);
}
