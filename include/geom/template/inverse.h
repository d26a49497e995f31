/* Inverse and solve. Both try the adjugate over the determinant and check that it can be trusted. If not, they take
 * the same formula with cofactors that are exact to rounding, on wide numbers. doc/methods.md has the reasoning. */

/* A tensor is singular if changing each component by this many eps of itself could make its determinant zero. */
#define GEOM_SINGULAR_EPS 4

typedef struct {
    GEOM_WIDE cofactor[GEOM_DIM][GEOM_DIM];
    GEOM_WIDE determinant; /* NaN if the tensor is singular or not finite */
} GEOM_TENSOR_FN(detail_expansion);

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_TENSOR_FN(detail_wide_cofactor)(GEOM_TENSOR a, int i, int j)
{
#if GEOM_DIM == 3
    const GEOM_VECTOR upper = GEOM_ROW(a, (i + 1) % 3);
    const GEOM_VECTOR lower = GEOM_ROW(a, (i + 2) % 3);
    return GEOM_WIDE_FN(minor)(
        GEOM_WIDE_FN(from_real)(upper.c[(j + 1) % 3]), GEOM_WIDE_FN(from_real)(lower.c[(j + 2) % 3]),
        GEOM_WIDE_FN(from_real)(upper.c[(j + 2) % 3]), GEOM_WIDE_FN(from_real)(lower.c[(j + 1) % 3]));
#else
    const GEOM_TENSOR cofactor = GEOM_TENSOR_FN(cofactor)(a);
    return GEOM_WIDE_FN(from_real)(cofactor.c[i][j]);
#endif
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_TENSOR_FN(detail_expansion) GEOM_TENSOR_FN(detail_expand)(GEOM_TENSOR a)
{
    GEOM_TENSOR_FN(detail_expansion) expansion;
    GEOM_WIDE determinant = GEOM_WIDE_FN(from_real)(GEOM_ZERO);
    GEOM_WIDE sensitivity = determinant;
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
            expansion.cofactor[i][j] = GEOM_TENSOR_FN(detail_wide_cofactor)(a, i, j);
            GEOM_WIDE term = GEOM_WIDE_FN(multiply)(GEOM_WIDE_FN(from_real)(a.c[i][j]), expansion.cofactor[i][j]);
            if (i == 0)
                determinant = GEOM_WIDE_FN(add)(determinant, term);
            term.digits = GEOM_ABS(term.digits);
            sensitivity = GEOM_WIDE_FN(add)(sensitivity, term);
        }
    }
    GEOM_REAL margin = GEOM_ABS(GEOM_WIDE_FN(ratio)(determinant, sensitivity));
    GEOM_MASK regular = GEOM_LESS(GEOM_CONSTANT(GEOM_SINGULAR_EPS * GEOM_EPSILON), margin);
    determinant.digits = GEOM_SELECT(regular, determinant.digits, GEOM_NAN);
    expansion.determinant = determinant;
    return expansion;
}

GEOM_DETAIL_RARE GEOM_HOST_DEV GEOM_TENSOR GEOM_TENSOR_FN(detail_careful_inverse)(GEOM_TENSOR a)
{
    const GEOM_TENSOR_FN(detail_expansion) expansion = GEOM_TENSOR_FN(detail_expand)(a);
    GEOM_TENSOR inverse;
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            inverse.c[i][j] = GEOM_WIDE_FN(ratio)(expansion.cofactor[j][i], expansion.determinant);
    return inverse;
}

GEOM_DETAIL_RARE GEOM_HOST_DEV GEOM_VECTOR GEOM_TENSOR_FN(detail_careful_solve)(GEOM_TENSOR a, GEOM_VECTOR b)
{
    const GEOM_TENSOR_FN(detail_expansion) expansion = GEOM_TENSOR_FN(detail_expand)(a);
    GEOM_VECTOR x;
    GEOM_FOR (j, GEOM_DIM) {
        GEOM_WIDE sum = GEOM_WIDE_FN(from_real)(GEOM_ZERO);
        GEOM_FOR (i, GEOM_DIM) {
            GEOM_WIDE term = GEOM_WIDE_FN(multiply)(expansion.cofactor[i][j], GEOM_WIDE_FN(from_real)(b.c[i]));
            sum = GEOM_WIDE_FN(add)(sum, term);
        }
        x.c[j] = GEOM_WIDE_FN(ratio)(sum, expansion.determinant);
    }
    return x;
}

/* The determinant's terms summed without their signs: a few eps of this bound its rounding error. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_TENSOR_FN(detail_determinant_terms)(GEOM_TENSOR a)
{
#if GEOM_DIM == 1
    return GEOM_ABS(a.c[0][0]);
#elif GEOM_DIM == 2
    return GEOM_ABS(a.c[0][0] * a.c[1][1]) + GEOM_ABS(a.c[0][1] * a.c[1][0]);
#else
    GEOM_VECTOR terms;
    GEOM_FOR (j, 3) {
        int k = (j + 1) % 3;
        int l = (j + 2) % 3;
        terms.c[j] = a.c[0][j] * (GEOM_ABS(a.c[1][k] * a.c[2][l]) + GEOM_ABS(a.c[1][l] * a.c[2][k]));
    }
    return GEOM_VECTOR_FN(detail_norm_l1)(terms);
#endif
}

typedef struct {
    GEOM_TENSOR inverse;
    GEOM_MASK trusted;
} GEOM_TENSOR_FN(detail_attempt);

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_TENSOR_FN(detail_attempt) GEOM_TENSOR_FN(detail_try_inverse)(GEOM_TENSOR a)
{
    GEOM_UNIT unit = GEOM_TENSOR_FN(detail_unit)(a);
    a = GEOM_TENSOR_FN(scale)(a, unit.reciprocal);
    GEOM_TENSOR adjugate = GEOM_TENSOR_FN(adjugate)(a);
    GEOM_REAL determinant = GEOM_TENSOR_FN(determinant)(a);
    GEOM_REAL terms = GEOM_TENSOR_FN(detail_determinant_terms)(a);
    GEOM_REAL factor = GEOM_DIVIDE(unit.reciprocal, determinant);

    GEOM_TENSOR_FN(detail_attempt) attempt;
    attempt.inverse = GEOM_TENSOR_FN(scale)(adjugate, factor);
    /* Far enough from singular that the careful path would agree, and nothing has left the range. */
    GEOM_REAL noise = terms * GEOM_CONSTANT(4 * GEOM_SINGULAR_EPS * GEOM_EPSILON);
    attempt.trusted = GEOM_LESS(noise + GEOM_CONSTANT(GEOM_SMALLEST_NORMAL / GEOM_EPSILON), GEOM_ABS(determinant)) &
                      GEOM_AT_MOST(GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), GEOM_ABS(factor)) &
                      GEOM_SCALAR_FN(detail_is_finite)(factor);
#if GEOM_DIM == 3
    /* Where all the cofactors have cancelled, the determinant's error is beyond what the condition number excuses. */
    attempt.trusted &= GEOM_AT_MOST(terms, 32 * GEOM_TENSOR_FN(detail_unit)(adjugate).size);
#endif
    return attempt;
}

/** A⁻¹, within 16 cond(A) eps in the Frobenius norm, at any scale. All NaN if @p a is not finite or is singular, which
 * means that changing each component by 4 eps of itself could make the determinant zero. A component too large to
 * represent is ±∞. */
GEOM_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_TENSOR_FN(inverse)(GEOM_TENSOR a)
{
    const GEOM_TENSOR_FN(detail_attempt) attempt = GEOM_TENSOR_FN(detail_try_inverse)(a);
    if (GEOM_ALL(attempt.trusted))
        return attempt.inverse;
    return GEOM_TENSOR_FN(detail_select)(attempt.trusted, attempt.inverse, GEOM_TENSOR_FN(detail_careful_inverse)(a));
}

/** Whether the `inverse` of @p a is finite. */
GEOM_INLINE GEOM_HOST_DEV bool GEOM_TENSOR_FN(is_invertible)(GEOM_TENSOR a)
{
    return GEOM_ALL(GEOM_EQUAL(GEOM_TENSOR_FN(detail_unit)(GEOM_TENSOR_FN(inverse)(a)).poison, GEOM_ZERO));
}

/** The x for which A x = @p b, within 16 cond(A) eps, at any scale. All NaN if @p a is singular, as for `inverse`. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_TENSOR_FN(solve)(GEOM_TENSOR a, GEOM_VECTOR b)
{
    const GEOM_TENSOR_FN(detail_attempt) attempt = GEOM_TENSOR_FN(detail_try_inverse)(a);
    GEOM_VECTOR x = GEOM_TENSOR_FN(apply)(attempt.inverse, b);

    /* A good inverse can still give a poor x. A small residual can't, so long as cond eps is well below 1. */
    GEOM_REAL condition = GEOM_TENSOR_FN(detail_unit)(a).size * GEOM_TENSOR_FN(detail_unit)(attempt.inverse).size;
    GEOM_MASK conditioned = GEOM_LESS(condition, GEOM_CONSTANT(1 / (512 * GEOM_EPSILON)));
    GEOM_REAL residual = GEOM_VECTOR_FN(detail_norm_l1)(GEOM_VECTOR_FN(sub)(GEOM_TENSOR_FN(apply)(a, x), b));
    GEOM_REAL size = GEOM_TENSOR_FN(detail_unit)(a).size * GEOM_VECTOR_FN(detail_norm_l1)(x);
    GEOM_MASK solved = GEOM_AT_MOST(residual * GEOM_CONSTANT(1 / (8 * GEOM_EPSILON)), size);
    GEOM_MASK in_range = GEOM_LESS(GEOM_CONSTANT(16 * GEOM_SMALLEST_NORMAL), size) & GEOM_LESS(size, GEOM_INFINITY);
    GEOM_MASK homogeneous = GEOM_EQUAL(GEOM_VECTOR_FN(detail_norm_l1)(b), GEOM_ZERO);
    GEOM_MASK trusted = attempt.trusted & conditioned & solved & (in_range | homogeneous);
    if (GEOM_ALL(trusted))
        return x;
    return GEOM_VECTOR_FN(detail_select)(trusted, x, GEOM_TENSOR_FN(detail_careful_solve)(a, b));
}

#undef GEOM_SINGULAR_EPS
