/* The derivatives of functions of a symmetric tensor, by the formula of Daleckii and Krein. */

/** The derivative in @p direction of your own function f, at the tensor whose decomposition is @p e.
 *
 * Component (i, j) of @p differences is (f(λᵢ) − f(λⱼ)) / (λᵢ − λⱼ), or f′(λᵢ) where the two are equal. The result is
 * as accurate as those are, so write them in a form that does not cancel. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_JOIN(GEOM_EIGEN, _function_derivative)(GEOM_EIGEN e, GEOM_SYM differences,
                                                                               GEOM_SYM direction)
{
    GEOM_SYM change = GEOM_SYM_FN(transform)(direction, GEOM_TENSOR_FN(transpose)(e.vectors));
    GEOM_FOR (k, GEOM_SYM_COUNT)
        change.c[k] *= differences.c[k];
    return GEOM_SYM_FN(transform)(change, e.vectors);
}

/** The map from a direction to the `function_derivative` in it. It equals its transpose exactly. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_JOIN(GEOM_EIGEN, _function_tangent)(GEOM_EIGEN e, GEOM_SYM differences)
{
    /* Each pair of eigenvectors adds the outer square of its symmetric product. */
    GEOM_SYMMAP tangent = GEOM_SYMMAP_FN(zero)();
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        const int i = GEOM_SYM_ROW(k), j = GEOM_SYM_COLUMN(k);
        GEOM_SYM pair;
        GEOM_FOR (p, GEOM_SYM_COUNT) {
            const GEOM_REAL *upper = e.vectors.c[GEOM_SYM_ROW(p)], *lower = e.vectors.c[GEOM_SYM_COLUMN(p)];
            pair.c[p] = i == j ? upper[i] * lower[i] : upper[i] * lower[j] + upper[j] * lower[i];
        }
        const GEOM_SYM weighted = GEOM_SYM_FN(scale)(pair, i == j ? differences.c[k] : differences.c[k] / 2);
        GEOM_FOR (p, GEOM_SYM_COUNT)
            GEOM_FOR (q, GEOM_SYM_COUNT)
                tangent.c[p][q] = q < p ? tangent.c[q][p] : tangent.c[p][q] + weighted.c[p] * pair.c[q];
    }
    return tangent;
}

/* All that a function's derivatives need. */
#define GEOM_SLOPES GEOM_SYM_FN(detail_slopes)
#define GEOM_SLOPES_FN(name) GEOM_JOIN(GEOM_SLOPES, _##name)
typedef struct {
    GEOM_EIGEN eigen;
    GEOM_SYM differences;
} GEOM_SLOPES;

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SLOPES_FN(derivative)(GEOM_SLOPES slopes, GEOM_SYM direction)
{
    return GEOM_JOIN(GEOM_EIGEN, _function_derivative)(slopes.eigen, slopes.differences, direction);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SLOPES_FN(tangent)(GEOM_SLOPES slopes)
{
    return GEOM_JOIN(GEOM_EIGEN, _function_tangent)(slopes.eigen, slopes.differences);
}

/* The lower and the higher of the pair that place k of a sym stands for. */
#define GEOM_LOWER(values, k) (values).c[GEOM_SYM_ROW(k)]
#define GEOM_HIGHER(values, k) (values).c[GEOM_SYM_COLUMN(k)]

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SLOPES GEOM_SLOPES_FN(of_sqrt)(GEOM_SYM s)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(of)(s);
    const GEOM_VECTOR roots = GEOM_SPECTRUM_FN(roots)(spectrum);
    GEOM_SLOPES slopes = {spectrum.eigen, s};
    GEOM_FOR (k, GEOM_SYM_COUNT)
        slopes.differences.c[k] = GEOM_RECIPROCAL(GEOM_LOWER(roots, k) + GEOM_HIGHER(roots, k));
    return slopes;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SLOPES GEOM_SLOPES_FN(of_log)(GEOM_SYM s)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(of)(s);
    const GEOM_VECTOR values = spectrum.eigen.values;
    GEOM_SLOPES slopes = {spectrum.eigen, s};
    GEOM_FOR (k, GEOM_SYM_COUNT)
        slopes.differences.c[k] = (k < GEOM_DIM ? GEOM_RECIPROCAL(GEOM_MAX(GEOM_ZERO, values.c[k % GEOM_DIM]))
                                                : GEOM_DIVIDED_FN(log)(GEOM_LOWER(values, k), GEOM_HIGHER(values, k))) *
                                  GEOM_SCALAR_FN(detail_power_of_two)(-spectrum.shift);
    return slopes;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SLOPES GEOM_SLOPES_FN(of_exp)(GEOM_SYM s)
{
    GEOM_SLOPES slopes = {GEOM_SYM_FN(eigen)(s), s};
    const GEOM_VECTOR values = slopes.eigen.values;
    GEOM_FOR (k, GEOM_SYM_COUNT)
        slopes.differences.c[k] = k < GEOM_DIM
                                      ? GEOM_SCALAR_FN(exp)(GEOM_LOWER(values, k))
                                      : GEOM_HIGHER(slopes.differences, k) *
                                            GEOM_DIVIDED_FN(exp)(GEOM_LOWER(values, k), GEOM_HIGHER(values, k));
    return slopes;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SLOPES GEOM_SLOPES_FN(of_pow)(GEOM_SYM s, GEOM_REAL p)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(of)(s);
    const GEOM_VECTOR values = GEOM_SPECTRUM_FN(bases)(spectrum.eigen.values, p);
    GEOM_VECTOR at_values;
    GEOM_FOR (i, GEOM_DIM)
        at_values.c[i] = GEOM_SCALAR_FN(detail_pow_slope)(values.c[i], spectrum.shift, p);
    GEOM_SLOPES slopes = {spectrum.eigen, s};
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        const GEOM_REAL a = GEOM_LOWER(values, k), b = GEOM_HIGHER(values, k);
        const bool from_a = (GEOM_ABS(a) > GEOM_ABS(b)) == (p > 0);
        const GEOM_REAL factor = k < GEOM_DIM ? GEOM_ONE : GEOM_DIVIDED_FN(pow)(from_a ? a : b, from_a ? b : a, p);
        slopes.differences.c[k] =
            p == 0 ? 0 : factor * GEOM_SELECT(from_a, GEOM_LOWER(at_values, k), GEOM_HIGHER(at_values, k));
    }
    return slopes;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SLOPES GEOM_SLOPES_FN(of_positive_part)(GEOM_SYM s)
{
    GEOM_SLOPES slopes = {GEOM_SPECTRUM_FN(of)(s).eigen, s};
    GEOM_FOR (k, GEOM_SYM_COUNT)
        slopes.differences.c[k] =
            GEOM_DIVIDED_FN(positive_part)(GEOM_LOWER(slopes.eigen.values, k), GEOM_HIGHER(slopes.eigen.values, k));
    return slopes;
}

/** The derivative of the `sqrt` of @p s in @p direction. It is not finite unless @p s is positive definite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(sqrt_derivative)(GEOM_SYM s, GEOM_SYM direction)
{
    return GEOM_SLOPES_FN(derivative)(GEOM_SLOPES_FN(of_sqrt)(s), direction);
}

/** The map from a direction to the `sqrt_derivative` of @p s in it. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYM_FN(sqrt_tangent)(GEOM_SYM s)
{
    return GEOM_SLOPES_FN(tangent)(GEOM_SLOPES_FN(of_sqrt)(s));
}

/** The derivative of the `log` of @p s in @p direction. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(log_derivative)(GEOM_SYM s, GEOM_SYM direction)
{
    return GEOM_SLOPES_FN(derivative)(GEOM_SLOPES_FN(of_log)(s), direction);
}

/** The map from a direction to the `log_derivative` of @p s in it. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYM_FN(log_tangent)(GEOM_SYM s)
{
    return GEOM_SLOPES_FN(tangent)(GEOM_SLOPES_FN(of_log)(s));
}

/** The derivative of the `exp` of @p s in @p direction. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(exp_derivative)(GEOM_SYM s, GEOM_SYM direction)
{
    return GEOM_SLOPES_FN(derivative)(GEOM_SLOPES_FN(of_exp)(s), direction);
}

/** The map from a direction to the `exp_derivative` of @p s in it. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYM_FN(exp_tangent)(GEOM_SYM s)
{
    return GEOM_SLOPES_FN(tangent)(GEOM_SLOPES_FN(of_exp)(s));
}

/** The derivative of the `pow` of @p s in @p direction. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(pow_derivative)(GEOM_SYM s, GEOM_REAL exponent, GEOM_SYM direction)
{
    return GEOM_SLOPES_FN(derivative)(GEOM_SLOPES_FN(of_pow)(s, exponent), direction);
}

/** The map from a direction to the `pow_derivative` of @p s in it. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYM_FN(pow_tangent)(GEOM_SYM s, GEOM_REAL exponent)
{
    return GEOM_SLOPES_FN(tangent)(GEOM_SLOPES_FN(of_pow)(s, exponent));
}

/** The derivative of the `positive_part` of @p s in @p direction. The slope at an eigenvalue of 0 is 0. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(positive_part_derivative)(GEOM_SYM s, GEOM_SYM direction)
{
    return GEOM_SLOPES_FN(derivative)(GEOM_SLOPES_FN(of_positive_part)(s), direction);
}

/** The map from a direction to the `positive_part_derivative` of @p s in it. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYM_FN(positive_part_tangent)(GEOM_SYM s)
{
    return GEOM_SLOPES_FN(tangent)(GEOM_SLOPES_FN(of_positive_part)(s));
}

#undef GEOM_SLOPES
#undef GEOM_SLOPES_FN
#undef GEOM_LOWER
#undef GEOM_HIGHER
