/* (f(b) - f(a)) / (b - a) for a <= b, and f'(a) where they are equal. The plain quotient loses all its digits as the
 * two meet, so each is written in a form that does not cancel. */

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_DIVIDED_FN(log)(GEOM_REAL a, GEOM_REAL b)
{
    const GEOM_REAL quotient = a == b ? GEOM_RECIPROCAL(a) : GEOM_DIVIDE(GEOM_SCALAR_FN(detail_log_ratio)(b, a), b - a);
    return GEOM_SELECT(GEOM_LESS(GEOM_ZERO, a), quotient, GEOM_NAN);
}

/* Over e^b. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_DIVIDED_FN(exp)(GEOM_REAL a, GEOM_REAL b)
{
    return a == b ? GEOM_ONE : GEOM_DIVIDE(GEOM_SCALAR_FN(detail_expm1)(a - b), a - b);
}

/* p (x 2^shift)^(p - 1), for p other than 0. p - 1 would round, and the power alone may overflow where this does not.
 */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SCALAR_FN(detail_pow_slope)(GEOM_REAL x, GEOM_REAL shift, GEOM_REAL p)
{
    if (x == 0)
        return p < 1 ? GEOM_INFINITY : p == 1 ? GEOM_ONE : GEOM_ZERO;
    const GEOM_SPLIT base = GEOM_SPLIT_FN(of)(x, shift), factor = GEOM_SPLIT_FN(of)(p, GEOM_ZERO);
    const GEOM_SPLIT power = GEOM_SPLIT_FN(pow)(base, p);
    const GEOM_REAL size = GEOM_SCALAR_FN(detail_shifted)(GEOM_DIVIDE(power.digits, base.digits) * factor.digits,
                                                          power.exponent - base.exponent + factor.exponent);
    return GEOM_COPY_SIGN(size, x < 0 && GEOM_SCALAR_FN(detail_is_whole)(p / 2) ? -p : p) + x * GEOM_ZERO;
}

/* Of x^p, over its slope at the base, which has the larger power of the two. With r = other / base, that leaves
 * (r^p - 1) / (p (r - 1)), in which |r^p| <= 1. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_DIVIDED_FN(pow)(GEOM_REAL base, GEOM_REAL other, GEOM_REAL p)
{
    if (base == other || p == 0)
        return GEOM_ONE;
    const GEOM_REAL high = GEOM_MAX(GEOM_ABS(base), GEOM_ABS(other)), low = GEOM_MIN(GEOM_ABS(base), GEOM_ABS(other));
    const GEOM_REAL log_ratio = GEOM_SCALAR_FN(detail_log_ratio)(high, low);
    const GEOM_REAL change = GEOM_SCALAR_FN(detail_expm1)(-GEOM_ABS(p) * log_ratio);
    if ((base < 0) != (other < 0))
        return GEOM_DIVIDE(GEOM_SCALAR_FN(detail_is_whole)(p / 2) ? change : -2 - change,
                           p * (GEOM_DIVIDE(other, base) - 1));
    /* A slight change is p times the logarithm, and may have underflowed. */
    return GEOM_ABS((change > GEOM_CONSTANT(-GEOM_EPSILON) ? log_ratio : GEOM_DIVIDE(change, p)) *
                    GEOM_DIVIDE(base, other - base));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_DIVIDED_FN(positive_part)(GEOM_REAL a, GEOM_REAL b)
{
    if (b <= 0 || a >= 0)
        return b <= 0 ? GEOM_ZERO : GEOM_ONE;
    /* b - a could overflow, and so could the larger over the smaller. */
    const GEOM_REAL ratio = GEOM_DIVIDE(GEOM_MIN(-a, b), GEOM_MAX(-a, b));
    return GEOM_DIVIDE(b < -a ? ratio : GEOM_ONE, 1 + ratio);
}
