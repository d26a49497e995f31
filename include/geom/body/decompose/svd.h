/* The singular value decomposition, solved directly, as a chain of steps like eigen.h. doc/methods.md derives it. */

/** A tensor as A = U diag(`values`) Vᵀ. */
typedef struct geom_svdNT {
    geom_tensorNT u;      /**< U, orthogonal: column k is the left vector of value k. */
    geom_vectorNT values; /**< In descending order of size. */
    geom_tensorNT v;      /**< V, a rotation: column k is the right vector of value k. */
} geom_svdNT;

/** A tensor as A = Q S. */
typedef struct geom_polarNT {
    geom_tensorNT orthogonal; /**< Q, whose determinant is −1 if that of A is negative. */
    geom_symNT stretch;       /**< S, positive semidefinite: the right stretch tensor. */
} geom_polarNT;

typedef struct {
    geom_scalarT_detail_unit unit;
    geom_tensorNT a; /* if coupled, in that unit, and all NaN unless it is finite; else as it was given */
#if GEOM_DIM > 1
    geom_mask coupled;
#endif
} geom_svdNT_detail_input;

GEOM_HELPER void geom_svdNT_detail_take(geom_svdNT_detail_input *input, geom_tensorNT a)
{
    a = geom_tensorNT_detail_pinned(a);
    input->unit = geom_tensorNT_detail_unit(a);
    geom_real factor = input->unit.reciprocal + input->unit.poison;
#if GEOM_DIM > 1
    input->coupled = geom_tensorNT_detail_is_coupled(a);
    factor = GEOM_SELECT(input->coupled, factor, GEOM_ONE);
#endif
    input->a = geom_tensorNT_scale(a, factor);
}

#if GEOM_DIM > 1
/* The decomposition of what a decoupled axis leaves. */
GEOM_HELPER geom_svdMT_detail_scaled geom_svdNT_detail_of_rest(geom_tensorNT a)
{
    geom_svdMT_detail_work work;
    return geom_svdMT_detail_end_signed(geom_svdMT_detail_solve(&work, geom_tensorNT_detail_take_apart(a).rest), false);
}
#endif

/* Each of these supplies geom_svdNT_detail_work, with a member `input`, and these functions of it: begin, find, and
 * of_scaled, which is the signed decomposition of the input's `a` where that is coupled. */
#if GEOM_DIM == 1
#include "svd_1d.h"
#elif GEOM_DIM == 2
#include "svd_2d.h"
#else
#include "svd_3d.h"
#endif

/* A decomposition whose values are in a unit, so that they can't have left the range. */
typedef struct {
    geom_svdNT svd;
    geom_real size, reciprocal;
    geom_real largest_rounded; /* of the values that are not exact, or 0 */
} geom_svdNT_detail_scaled;

#if GEOM_DIM > 1
/* For a tensor with a decoupled axis: that axis as it is, sorted in among the answer for the rest. */
GEOM_HELPER geom_svdNT_detail_scaled geom_svdNT_detail_of_decoupled(const geom_svdNT_detail_work *work,
                                                                    bool keep_in_range)
{
    const geom_tensorNT_detail_split split = geom_tensorNT_detail_take_apart(work->input.a);
    const geom_real poison = work->input.unit.poison;
    const geom_real shift = keep_in_range ? geom_tensorNT_detail_decoupled_shift(&split) : GEOM_ZERO;
    const geom_real reciprocal = keep_in_range ? geom_scalarT_detail_power_of_two(-shift) : GEOM_ONE;
#if GEOM_DIM == 3 && GEOM_PACKED
    const geom_svdMT_detail_scaled rest = work->of_rest;
#else
    const geom_svdMT_detail_scaled rest = geom_svdNT_detail_of_rest(work->input.a);
#endif
    geom_svdNT svd = {geom_tensorNT_detail_join(&split, rest.svd.u, GEOM_ONE, poison),
                      geom_vectorNT_detail_filled(split.last * reciprocal + poison),
                      geom_tensorNT_detail_join(&split, rest.svd.v, GEOM_ONE, poison)};
    GEOM_FOR (i, GEOM_DIM - 1)
        svd.values.c[i] = rest.svd.values.c[i] * (rest.size * reciprocal) + poison;
    const geom_real largest_rounded = GEOM_SELECT(split.was_first & split.was_last, GEOM_ZERO, svd.values.c[0]);
    GEOM_FOR (step, GEOM_DIM - 1) {
        const int j = GEOM_DIM - 2 - step;
        const geom_mask exchange = GEOM_LESS(GEOM_ABS(svd.values.c[j]), GEOM_ABS(svd.values.c[j + 1]));
        svd.u = geom_tensorNT_detail_exchanged(svd.u, j, exchange);
        svd.values = geom_vectorNT_detail_exchanged(svd.values, j, exchange);
        svd.v = geom_tensorNT_detail_exchanged(svd.v, j, exchange);
    }

    /* Each sign moves on to the last value, and U stays a rotation. */
    geom_vectorNT signs = geom_vectorNT_detail_filled(GEOM_ONE);
    GEOM_FOR (j, GEOM_DIM - 1) {
        signs.c[j] = GEOM_COPY_SIGN(GEOM_ONE, svd.values.c[j]);
        signs.c[GEOM_DIM - 1] *= signs.c[j];
    }
    svd.u = geom_tensorNT_detail_scale_columns(svd.u, signs);
    GEOM_FOR (j, GEOM_DIM)
        svd.values.c[j] *= signs.c[j];
    const geom_svdNT_detail_scaled result = {svd, geom_scalarT_detail_power_of_two(shift), reciprocal, largest_rounded};
    return result;
}
#endif

/* Unless `keep_in_range`, the unit may be 1 although a value overflows. */
GEOM_HELPER geom_svdNT_detail_scaled geom_svdNT_detail_end_signed(const geom_svdNT_detail_work *work,
                                                                  bool keep_in_range)
{
    const geom_svdNT_detail_input *input = &work->input;
    const geom_svdNT zero = {geom_tensorNT_zero(), geom_vectorNT_zero(), geom_tensorNT_zero()};
    geom_svdNT_detail_scaled result = {zero, input->unit.size, input->unit.reciprocal, GEOM_ZERO};
#if GEOM_DIM == 1
    (void)keep_in_range;
    result.svd = geom_svdNT_detail_of_scaled(work);
#elif defined(GEOM_DETAIL_DEVICE)
    /* Returning at once spares a GPU's registers, but costs gcc 10% on the host. */
    if (!input->coupled)
        return geom_svdNT_detail_of_decoupled(work, keep_in_range);
    result.svd = geom_svdNT_detail_of_scaled(work);
    result.largest_rounded = result.svd.values.c[0];
#else
    const geom_mask coupled = input->coupled;
    if (GEOM_DIM == 2 || GEOM_ANY(coupled))
        result.svd = geom_svdNT_detail_of_scaled(work);
    result.largest_rounded = result.svd.values.c[0];
    if (!GEOM_ALL(coupled)) {
        geom_svdNT_detail_scaled apart = geom_svdNT_detail_of_decoupled(work, keep_in_range);
        if (GEOM_ANY(coupled)) {
            apart.svd.u = geom_tensorNT_detail_select(coupled, result.svd.u, apart.svd.u);
            apart.svd.values = geom_vectorNT_detail_select(coupled, result.svd.values, apart.svd.values);
            apart.svd.v = geom_tensorNT_detail_select(coupled, result.svd.v, apart.svd.v);
            apart.size = GEOM_SELECT(coupled, result.size, apart.size);
            apart.reciprocal = GEOM_SELECT(coupled, result.reciprocal, apart.reciprocal);
            apart.largest_rounded = GEOM_SELECT(coupled, result.largest_rounded, apart.largest_rounded);
        }
        result = apart;
    }
#endif
    return result;
}

/* Moves the last value's sign into U. */
GEOM_HELPER geom_svdNT_detail_scaled geom_svdNT_detail_end_unsigned(const geom_svdNT_detail_work *work,
                                                                    bool keep_in_range)
{
    geom_svdNT_detail_scaled result = geom_svdNT_detail_end_signed(work, keep_in_range);
    const geom_real last = result.svd.values.c[GEOM_DIM - 1];
    GEOM_FOR (i, GEOM_DIM)
        result.svd.u.c[i][GEOM_DIM - 1] *= GEOM_COPY_SIGN(GEOM_ONE, last);
    result.svd.values.c[GEOM_DIM - 1] = GEOM_ABS(last);
    return result;
}

GEOM_HELPER geom_svdNT geom_svdNT_detail_unscaled(geom_svdNT_detail_scaled result)
{
    result.svd.values = geom_vectorNT_scale(result.svd.values, result.size);
    return result.svd;
}

/* U V^T. */
GEOM_HELPER geom_tensorNT geom_svdNT_detail_turn(geom_svdNT svd)
{
    return geom_tensorNT_multiply(svd.u, geom_tensorNT_transpose(svd.v));
}

GEOM_HELPER geom_svdNT geom_svdNT_detail_end_svd(const geom_svdNT_detail_work *work)
{
    return geom_svdNT_detail_unscaled(geom_svdNT_detail_end_unsigned(work, false));
}

GEOM_HELPER geom_vectorNT geom_svdNT_detail_end_values(const geom_svdNT_detail_work *work)
{
    return geom_svdNT_detail_end_svd(work).values;
}

GEOM_HELPER geom_svdNT geom_svdNT_detail_end_signed_svd(const geom_svdNT_detail_work *work)
{
    geom_svdNT svd = geom_svdNT_detail_unscaled(geom_svdNT_detail_end_signed(work, false));
    /* No -0. Under fast-math, clang may drop an added 0. */
    const geom_real last = svd.values.c[GEOM_DIM - 1];
    svd.values.c[GEOM_DIM - 1] = GEOM_SELECT(GEOM_EQUAL(last, GEOM_ZERO), GEOM_ZERO, last);
    return svd;
}

GEOM_HELPER geom_polarNT geom_svdNT_detail_end_polar(const geom_svdNT_detail_work *work)
{
    const geom_svdNT_detail_scaled result = geom_svdNT_detail_end_unsigned(work, true);
    const geom_polarNT polar = {
        geom_svdNT_detail_turn(result.svd),
        geom_symNT_scale(geom_symNT_detail_from_axes(result.svd.v, result.svd.values), result.size)};
    return polar;
}

GEOM_HELPER geom_tensorNT geom_svdNT_detail_end_nearest_rotation(const geom_svdNT_detail_work *work)
{
    return geom_svdNT_detail_turn(geom_svdNT_detail_end_signed(work, true).svd);
}

/* Runs the chain on one tensor. */
GEOM_HELPER const geom_svdNT_detail_work *geom_svdNT_detail_solve(geom_svdNT_detail_work *work, geom_tensorNT a)
{
    geom_svdNT_detail_begin(work, a);
    geom_svdNT_detail_find(1, work);
    return work;
}

/** The singular value decomposition of @p a, in a fixed number of steps. No value is negative.
 *
 * For every finite A, with Frobenius norms and a unit of eps (‖A‖ + the smallest normal number), each value is within
 * 5 units, ‖AV − U diag(values)‖ is within 8, and ‖UᵀU − I‖ and ‖VᵀV − I‖ are at most 10 eps. An axis whose row and
 * column are zero off the diagonal has its exact value and vectors, and the others are as if it were not there. A value
 * too large to represent, or within its bound of that, is ∞, and its vectors are still valid. If @p a is not finite,
 * everything is NaN.
 *
 * @batch tensors; written out */
GEOM_API geom_svdNT geom_tensorNT_svd(geom_tensorNT a)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_end_svd(geom_svdNT_detail_solve(&work, a));
}

/** As `svd`, but U is a rotation too, and the last value has the sign of det A: negative for an inverted element. A
 * value within its bound of 0 may have either sign, and `polar` then either orientation.
 *
 * @batch tensors; written out */
GEOM_API geom_svdNT geom_tensorNT_signed_svd(geom_tensorNT a)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_end_signed_svd(geom_svdNT_detail_solve(&work, a));
}

/** The descending singular values of @p a: those of `svd`, to the bit with contraction off, for less work.
 *
 * @batch tensors; written out */
GEOM_API geom_vectorNT geom_tensorNT_singular_values(geom_tensorNT a)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_end_values(geom_svdNT_detail_solve(&work, a));
}

/** The polar decomposition of @p a. In the units of `svd`, ‖QS − A‖ is within 12, and ‖QᵀQ − I‖ ≤ 14 eps. A singular
 * tensor has several Q, and gets one of them. If @p a is not finite, everything is NaN.
 *
 * @batch tensors; written out */
GEOM_API geom_polarNT geom_tensorNT_polar(geom_tensorNT a)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_end_polar(geom_svdNT_detail_solve(&work, a));
}

/** A rotation as near to @p a as any, in the Frobenius norm: the Q of `polar` if det A > 0, and never a reflection.
 * ‖RᵀR − I‖ ≤ 14 eps. Zero gives the identity.
 *
 * @batch tensors; written out */
GEOM_API geom_tensorNT geom_tensorNT_nearest_rotation(geom_tensorNT a)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_end_nearest_rotation(geom_svdNT_detail_solve(&work, a));
}

/** The Moore-Penrose inverse of @p a, whose singular values up to @p relative_cutoff times the largest count as zero.
 *
 * A cutoff of 16 eps drops those that are zero but for rounding. The error is at most 16 eps of the result's norm,
 * times the largest value over the gap between those kept and those dropped, or 0. All NaN if an argument is not
 * finite, and not finite if the result is too large to represent. */
GEOM_API geom_tensorNT geom_tensorNT_pseudo_inverse(geom_tensorNT a, geom_real relative_cutoff)
{
    geom_svdNT_detail_work work;
    const geom_svdNT_detail_scaled result = geom_svdNT_detail_end_unsigned(geom_svdNT_detail_solve(&work, a), true);
    const geom_real cutoff = GEOM_MAX(relative_cutoff * result.svd.values.c[0], GEOM_ZERO);
    geom_vectorNT inverses;
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real value = result.svd.values.c[i];
        /* clang would move the division ahead of a choice between the value and infinity. */
        const geom_real kept = GEOM_SELECT(GEOM_LESS(cutoff, value), GEOM_ONE, GEOM_ZERO);
        inverses.c[i] =
            geom_scalarT_detail_unpaired(GEOM_DIVIDE(kept, GEOM_MAX(1 - kept, value))) + relative_cutoff * GEOM_ZERO;
    }
    const geom_tensorNT left = geom_tensorNT_detail_scale_columns(result.svd.v, inverses);
    return geom_tensorNT_scale(geom_tensorNT_multiply(left, geom_tensorNT_transpose(result.svd.u)), result.reciprocal);
}

/* With M = U^T dA V, the change of U V^T is U W V^T, where W_ij = (M_ij - M_ji) / (s_i + s_j); and the stretch changes
 * by V (M - W diag(s)) V^T. Neither divides by a difference of values. */
GEOM_HELPER geom_polarNT geom_svdNT_detail_polar_change(geom_svdNT_detail_scaled result, geom_tensorNT direction)
{
    const geom_svdNT svd = result.svd;
    const geom_scalarT_detail_unit step = geom_tensorNT_detail_unit(direction);
    direction = geom_tensorNT_scale(direction, step.reciprocal + step.poison);
    const geom_tensorNT m =
        geom_tensorNT_multiply(geom_tensorNT_transpose(svd.u), geom_tensorNT_multiply(direction, svd.v));
    geom_tensorNT spin;
    geom_symNT stretching;
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        const int i = GEOM_SYM_ROW(k), j = GEOM_SYM_COLUMN(k);
        geom_real mean = geom_scalarT_detail_midpoint(svd.values.c[i], svd.values.c[j]);
        /* A smaller one may be what rounding left of 0. */
        mean = GEOM_SELECT(GEOM_LESS(GEOM_CONSTANT(8 * GEOM_EPSILON) * result.largest_rounded, mean), mean, GEOM_NAN);
        const geom_real skew = (m.c[i][j] - m.c[j][i]) / 2;
        spin.c[i][j] = i == j ? skew : skew * (GEOM_DIVIDE(step.size * result.reciprocal, mean));
        spin.c[j][i] = -spin.c[i][j];
        stretching.c[k] = i == j ? m.c[i][j] : m.c[i][j] - skew * (GEOM_DIVIDE(svd.values.c[j], mean));
    }
    const geom_polarNT change = {
        geom_tensorNT_multiply(geom_tensorNT_multiply(svd.u, spin), geom_tensorNT_transpose(svd.v)),
        geom_symNT_scale(geom_symNT_transform(stretching, svd.v), step.size)};
    return change;
}

/** The derivatives of both parts of the `polar` of @p a, as it moves in @p direction. Repeated values, as at A = I,
 * cost no accuracy.
 *
 * Let σ be the least sum of two singular values. The error is at most 50 eps (‖A‖ / σ) times ‖direction‖ / σ for Q, and
 * times ‖direction‖ for S. Where σ is 0 there is no derivative: the result is NaN if σ comes out at most 16 eps of the
 * largest value that `svd` does not find exactly. */
GEOM_API geom_polarNT geom_tensorNT_polar_derivative(geom_tensorNT a, geom_tensorNT direction)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_polar_change(geom_svdNT_detail_end_unsigned(geom_svdNT_detail_solve(&work, a), true),
                                          direction);
}

/** The derivative of the `nearest_rotation` of @p a, as it moves in @p direction. The bound is that of
 * `polar_derivative`, with the values of `signed_svd`. */
GEOM_API geom_tensorNT geom_tensorNT_nearest_rotation_derivative(geom_tensorNT a, geom_tensorNT direction)
{
    geom_svdNT_detail_work work;
    return geom_svdNT_detail_polar_change(geom_svdNT_detail_end_signed(geom_svdNT_detail_solve(&work, a), true),
                                          direction)
        .orthogonal;
}
