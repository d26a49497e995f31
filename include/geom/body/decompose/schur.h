/** The eigenvalues of a tensor, ascending by their real and then their imaginary parts. */
typedef struct geom_spectrumNT {
    geom_vectorNT real;      /**< A complex pair has the same one twice. */
    geom_vectorNT imaginary; /**< Exactly 0 for a real value. */
} geom_spectrumNT;

#if GEOM_DIM > 1
/* Upper triangular, unless the last two axes have a complex pair. Their block then has its real part twice on the
 * diagonal, and the other two entries have the product -imaginary^2. */
typedef struct {
    geom_tensorNT t;
    geom_real imaginary;
} geom_tensorNT_detail_upper;

/* The real Schur form: A, or its transpose, is 2^exponent D Q T Q^T D^-1, where D is 2 to the `balance`. */
typedef struct {
    geom_tensorNT_detail_upper upper;
    geom_tensorNT q;
    geom_vectorNT balance;
    geom_real exponent; /* even */
    geom_real noise;    /* what rounding may have done to the last block: 0 if Q only exchanges axes */
    geom_mask is_transposed, is_first_rounded;
} geom_tensorNT_detail_schur;

#if GEOM_DIM == 3
#include "real_eigenvector.h"
#endif

/* D^-1 A D 2^shift. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_balanced(geom_tensorNT a, geom_vectorNT balance, geom_real shift)
{
    if (!GEOM_ALL(geom_vectorNT_equal(balance, geom_vectorNT_zero()) & GEOM_EQUAL(shift, GEOM_ZERO)))
        GEOM_FOR (i, GEOM_DIM)
            GEOM_FOR (j, GEOM_DIM)
                a.c[i][j] = geom_scalarT_detail_shifted(a.c[i][j], balance.c[j] - balance.c[i] + shift);
    return a;
}

/* Osborne's iteration (1960). Undoing it magnifies errors, so a row or a column shrinks only while it stands out: above
 * the diagonal, as James, Langou and Lowery (2014) have it, above `least`, and near the rest of the tensor. */
GEOM_HELPER void geom_tensorNT_detail_balance(geom_tensorNT *a, geom_real least, geom_vectorNT *balance)
{
    bool has_changed = true;
    GEOM_DETAIL_ROLLED_FOR (int sweep = 0; sweep < GEOM_EXPONENT_BIAS && has_changed; sweep++) {
        has_changed = false;
        GEOM_FOR (i, GEOM_DIM) {
            const int j = (i + 1) % GEOM_DIM, k = (i + GEOM_DIM - 1) % GEOM_DIM;
            const geom_real row = GEOM_MAX(GEOM_ABS(a->c[i][j]), GEOM_ABS(a->c[i][k])),
                            column = GEOM_MAX(GEOM_ABS(a->c[j][i]), GEOM_ABS(a->c[k][i])),
                            rest = GEOM_MAX(GEOM_MAX(GEOM_ABS(a->c[j][j]), GEOM_ABS(a->c[k][k])),
                                            GEOM_MAX(GEOM_ABS(a->c[j][k]), GEOM_ABS(a->c[k][j])));
            const geom_real own = GEOM_MAX(GEOM_MAX(GEOM_ABS(a->c[i][i]), least), rest / 16);
            const geom_real gap = geom_scalarT_detail_exponent(geom_scalarT_detail_binade(GEOM_MAX(row, own))) -
                                  geom_scalarT_detail_exponent(geom_scalarT_detail_binade(GEOM_MAX(column, own)));
            const geom_mask is_uneven =
                GEOM_LESS(GEOM_CONSTANT(3), GEOM_ABS(gap)) & GEOM_LESS(GEOM_ZERO, GEOM_MIN(row, column));
            if (!GEOM_DETAIL_SELDOM(GEOM_ANY(is_uneven)))
                continue;
            const geom_real shift =
                GEOM_SELECT(is_uneven, geom_scalarT_detail_round(gap * GEOM_CONSTANT(0.49)), GEOM_ZERO);
            GEOM_FOR (other, GEOM_DIM) {
                if (other != i) {
                    a->c[other][i] *= geom_scalarT_detail_power_of_two(shift);
                    a->c[i][other] *= geom_scalarT_detail_power_of_two(-shift);
                }
            }
            balance->c[i] += shift;
            has_changed = true;
        }
    }
}

#if GEOM_DIM == 3
/* Turns a real eigenvector onto the first axis. Where an axis is one, of A or of its transpose, nothing is rounded. */
GEOM_HELPER void geom_tensorNT_detail_deflate(geom_tensorNT_detail_schur *schur)
{
    geom_tensorNT a = schur->upper.t;
    geom_vectorNT vector = geom_vectorNT_zero();
    geom_mask is_axis = GEOM_NEVER;
    GEOM_FOR (side, 2) {
        GEOM_FOR (i, 3) {
            const int j = (i + 1) % 3, k = (i + 2) % 3;
            const geom_real rest =
                side == 0 ? GEOM_ABS(a.c[j][i]) + GEOM_ABS(a.c[k][i]) : GEOM_ABS(a.c[i][j]) + GEOM_ABS(a.c[i][k]);
            const geom_mask is_found = GEOM_NOT(is_axis) & GEOM_EQUAL(rest, GEOM_ZERO);
            vector.c[i] = GEOM_SELECT(is_found, GEOM_ONE, vector.c[i]);
            schur->is_transposed |= side == 0 ? GEOM_NEVER : is_found;
            is_axis |= is_found;
        }
    }
    if (!GEOM_ALL(is_axis))
        vector = geom_vectorNT_detail_select(is_axis, vector, geom_tensorNT_detail_real_eigenvector(a));
    a = geom_tensorNT_detail_select(schur->is_transposed, geom_tensorNT_transpose(a), a);
    schur->is_first_rounded = GEOM_NOT(is_axis);
    schur->q = geom_vectorNT_basis(vector);
    schur->upper.t = geom_tensorNT_multiply(geom_tensorNT_transpose(schur->q), geom_tensorNT_multiply(a, schur->q));
    schur->upper.t.c[1][0] = schur->upper.t.c[2][0] = GEOM_ZERO;
}
#endif

/* Gives the turn that takes the last block to its form: LAPACK's standard one (Bai and Demmel, 1993). */
GEOM_HELPER geom_vector2T geom_tensorNT_detail_standardize(geom_tensorNT_detail_upper *upper, geom_mask *is_exact)
{
    geom_real *const first = upper->t.c[GEOM_DIM - 2] + GEOM_DIM - 2;
    geom_real *const second = upper->t.c[GEOM_DIM - 1] + GEOM_DIM - 2;
    const geom_vector3T parts = geom_vector3T_make((first[0] - second[1]) / 2, first[1], second[0]);
    const geom_scalarT_detail_unit unit = geom_vector3T_detail_unit(parts);
    const geom_real h = parts.c[0] * unit.reciprocal, b = parts.c[1] * unit.reciprocal,
                    c = parts.c[2] * unit.reciprocal;
    const geom_real bc = geom_scalarT_detail_unpaired(b * c), discriminant = GEOM_FMA(h, h, bc) + GEOM_FMA(b, c, -bc);
    const geom_real root = GEOM_SQRT(GEOM_ABS(discriminant)), z = h + GEOM_COPY_SIGN(root, h);
    const geom_mask is_complex = GEOM_LESS(discriminant, GEOM_ZERO), is_level = GEOM_EQUAL(z, GEOM_ZERO);

    /* Real values: the first axis goes to the eigenvector (z, c). */
    const geom_mask is_triangle = GEOM_EQUAL(b, GEOM_ZERO) | GEOM_EQUAL(c, GEOM_ZERO) | is_level;
    const geom_mask is_lower = is_triangle & GEOM_LESS(GEOM_ABS(first[1]), GEOM_ABS(second[0]));
    const geom_real shift = GEOM_DIVIDE(bc, GEOM_SELECT(is_level, GEOM_ONE, z)) * unit.size;
    geom_tensor2T block = {{{GEOM_SELECT(is_lower, second[1], first[0] + shift), first[1] - second[0]},
                            {GEOM_ZERO, GEOM_SELECT(is_lower, first[0], second[1] - shift)}}};
    geom_real x = GEOM_SELECT(is_triangle, GEOM_ZERO, z),
              y = GEOM_SELECT(is_triangle, GEOM_SELECT(is_lower, GEOM_ONE, GEOM_ZERO), c);
    *is_exact = is_triangle;

    /* Complex values: the symmetric part turns until it is all shear. */
    if (GEOM_ANY(is_complex)) {
        const geom_mask is_standard = GEOM_EQUAL(h, GEOM_ZERO);
        const geom_real shear = (b + c) / 2, spin = (b - c) / 2, all_shear = GEOM_SQRT(h * h + shear * shear);
        const geom_real sign = GEOM_COPY_SIGN(GEOM_ONE, shear), mean = (first[0] + second[1]) / 2;
        const geom_real larger = sign * GEOM_SELECT(is_complex, GEOM_ABS(spin) + all_shear, GEOM_ONE),
                        smaller = GEOM_DIVIDE(discriminant, larger);
        const geom_mask is_above = GEOM_LESS(GEOM_ZERO, sign * spin);
        const geom_tensor2T turned = {
            {{mean, GEOM_SELECT(is_standard, first[1], GEOM_SELECT(is_above, larger, smaller) * unit.size)},
             {GEOM_SELECT(is_standard, second[0], GEOM_SELECT(is_above, smaller, larger) * unit.size), mean}}};
        block = geom_tensor2T_detail_select(is_complex, turned, block);
        x = GEOM_SELECT(is_complex, all_shear + GEOM_ABS(shear), x);
        y = GEOM_SELECT(is_complex, -sign * h, y);
        *is_exact |= is_complex & is_standard;
    }
    upper->imaginary = GEOM_SELECT(is_complex, root * unit.size, GEOM_ZERO);
    GEOM_FOR (j, 2) {
        first[j] = block.c[0][j];
        second[j] = block.c[1][j];
    }
    return geom_tensorNT_detail_turn_to(x, y);
}

GEOM_HELPER geom_tensor2T geom_tensorNT_detail_last_block(geom_tensorNT a)
{
    return geom_tensor2T_from_rows(geom_vector2T_load(a.c[GEOM_DIM - 2] + GEOM_DIM - 2, 1),
                                   geom_vector2T_load(a.c[GEOM_DIM - 1] + GEOM_DIM - 2, 1));
}

/* An entry that scaling rounded to zero becomes the least number with its sign, or a regular tensor could turn
 * singular. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_kept_from_zero(geom_tensorNT scaled, geom_tensorNT given)
{
    const geom_real least = GEOM_CONSTANT(GEOM_SMALLEST_NORMAL * GEOM_EPSILON);
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            scaled.c[i][j] = GEOM_SELECT(GEOM_EQUAL(scaled.c[i][j], GEOM_ZERO),
                                         geom_scalarT_detail_within(given.c[i][j], least), scaled.c[i][j]);
    return scaled;
}

/* A tensor that is not finite is taken as zero. `least` is 1 if the caller's function works on that scale however small
 * the tensor is, and else 0. */
GEOM_ASIDE void geom_tensorNT_detail_find_schur(const geom_tensorNT *given, geom_real least,
                                                geom_tensorNT_detail_schur *schur)
{
    const geom_tensorNT a =
        geom_tensorNT_detail_select(geom_tensorNT_detail_all_finite(*given), *given, geom_tensorNT_zero());
    const geom_real size = geom_scalarT_detail_exponent(GEOM_MAX(geom_tensorNT_detail_unit(a).size, least));
    schur->exponent =
        GEOM_SELECT(GEOM_LESS(size, GEOM_CONSTANT(-16)), 2 * geom_scalarT_detail_round(size / 2),
                    GEOM_SELECT(GEOM_LESS(GEOM_CONSTANT(GEOM_EXPONENT_BIAS - 8), size), GEOM_CONSTANT(8), GEOM_ZERO));
    schur->upper.t = geom_tensorNT_scale(a, geom_scalarT_detail_power_of_two(-schur->exponent));
    if (GEOM_DETAIL_SELDOM(GEOM_ANY(GEOM_LESS(GEOM_ZERO, schur->exponent))))
        schur->upper.t = geom_tensorNT_detail_kept_from_zero(schur->upper.t, a);
    schur->q = geom_tensorNT_identity();
    schur->balance = geom_vectorNT_zero();
    schur->is_transposed = schur->is_first_rounded = GEOM_NEVER;
    geom_tensorNT_detail_balance(&schur->upper.t, least, &schur->balance);
#if GEOM_DIM == 3
    geom_tensorNT_detail_deflate(schur);
#endif
    geom_mask is_exact;
    const geom_vector2T turn = geom_tensorNT_detail_standardize(&schur->upper, &is_exact);
    GEOM_FOR (i, GEOM_DIM)
        geom_tensorNT_detail_turn_pair(turn, &schur->q.c[i][GEOM_DIM - 2], &schur->q.c[i][GEOM_DIM - 1]);
#if GEOM_DIM == 3
    geom_tensorNT_detail_turn_pair(turn, &schur->upper.t.c[0][1], &schur->upper.t.c[0][2]);
#endif
    const geom_real of_block = geom_tensor2T_norm_linf(geom_tensorNT_detail_last_block(schur->upper.t));
    schur->noise =
        GEOM_CONSTANT(8 * GEOM_EPSILON) * GEOM_SELECT(schur->is_first_rounded, geom_tensorNT_norm_linf(schur->upper.t),
                                                      GEOM_SELECT(is_exact, GEOM_ZERO, of_block));
}

/* From the axes of T to those of A, times 2^shift. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_out_of_schur(const geom_tensorNT_detail_schur *schur, geom_tensorNT a,
                                                            geom_real shift)
{
    a = geom_tensorNT_multiply(geom_tensorNT_multiply(schur->q, a), geom_tensorNT_transpose(schur->q));
    a = geom_tensorNT_detail_select(schur->is_transposed, geom_tensorNT_transpose(a), a);
    return geom_tensorNT_detail_balanced(a, geom_vectorNT_negate(schur->balance), shift);
}
#endif

/** The eigenvalues of @p a. They are those of a tensor within 8 eps ‖A‖ of it, so a repeated value that lacks an
 * eigenvector may split by the square or cube root of that. Rows and columns are balanced first, and an axis that is an
 * eigenvector of A or Aᵀ gives its value exactly.
 *
 * @batch tensors */
GEOM_API geom_spectrumNT geom_tensorNT_eigenvalues(geom_tensorNT a)
{
    const geom_scalarT_detail_unit unit = geom_tensorNT_detail_unit(a);
    geom_spectrumNT values = {geom_tensorNT_diagonal(a), geom_vectorNT_zero()};
#if GEOM_DIM > 1
    geom_tensorNT_detail_schur schur;
    geom_tensorNT_detail_find_schur(&a, GEOM_ZERO, &schur);
    const geom_real size = geom_scalarT_detail_power_of_two(schur.exponent);
    values.real = geom_vectorNT_scale(geom_tensorNT_diagonal(schur.upper.t), size);
    values.imaginary.c[GEOM_DIM - 1] = schur.upper.imaginary * size;
    values.imaginary.c[GEOM_DIM - 2] = -values.imaginary.c[GEOM_DIM - 1];
    GEOM_FOR (step, GEOM_DIM == 2 ? 1 : 3) {
        const int j = step % 2;
        const geom_mask is_after = GEOM_LESS(values.real.c[j + 1], values.real.c[j]) |
                                   (GEOM_EQUAL(values.real.c[j + 1], values.real.c[j]) &
                                    GEOM_LESS(values.imaginary.c[j + 1], values.imaginary.c[j]));
        values.real = geom_vectorNT_detail_exchanged(values.real, j, is_after);
        values.imaginary = geom_vectorNT_detail_exchanged(values.imaginary, j, is_after);
    }
#endif
    values.real = geom_vectorNT_detail_poisoned(values.real, unit);
    values.imaginary = geom_vectorNT_detail_poisoned(values.imaginary, unit);
    return values;
}
