/* Numbers with an exponent of their own, which neither overflow nor underflow. For rare paths: they are slow. */

/* What the rounded a + b lacks, exactly, by Knuth's method. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SCALAR_FN(detail_lost_in_sum)(GEOM_REAL a, GEOM_REAL b)
{
    const GEOM_REAL sum = a + b, of_b = sum - a;
    return (a - (sum - of_b)) + (b - of_b);
}

/* digits * 2^exponent. Zero has an exponent below that of any other number, so that sums ignore it. */
typedef struct {
    GEOM_REAL digits, exponent;
} GEOM_WIDE;

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_WIDE_FN(make)(GEOM_REAL digits, GEOM_REAL exponent)
{
    GEOM_UNIT unit = GEOM_SCALAR_FN(detail_unit_for)(GEOM_SCALAR_FN(detail_binade)(digits));
    GEOM_WIDE x = {GEOM_SCALAR_FN(detail_unpaired)(digits * unit.reciprocal),
                   GEOM_SELECT(GEOM_EQUAL(digits, GEOM_ZERO), GEOM_CONSTANT(-65536),
                               exponent + GEOM_SCALAR_FN(detail_exponent)(unit.size))};
    return x;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_WIDE_FN(from_real)(GEOM_REAL x)
{
    return GEOM_WIDE_FN(make)(x, GEOM_ZERO);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_WIDE_FN(multiply)(GEOM_WIDE a, GEOM_WIDE b)
{
    GEOM_WIDE product = {a.digits * b.digits, a.exponent + b.exponent};
    return product;
}

/* The digits of x for a larger exponent. The shift stops at the end of the normal range, far below any rounding. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_WIDE_FN(digits_at)(GEOM_WIDE x, GEOM_REAL exponent)
{
    return x.digits * GEOM_SCALAR_FN(detail_power_of_two)(x.exponent - exponent);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_WIDE_FN(add)(GEOM_WIDE a, GEOM_WIDE b)
{
    GEOM_REAL exponent = GEOM_MAX(a.exponent, b.exponent);
    return GEOM_WIDE_FN(make)(GEOM_WIDE_FN(digits_at)(a, exponent) + GEOM_WIDE_FN(digits_at)(b, exponent), exponent);
}

/* ab - cd within one eps however much cancels, by Kahan's method: the second fma recovers the rounding of cd. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_WIDE_FN(minor)(GEOM_WIDE a, GEOM_WIDE b, GEOM_WIDE c, GEOM_WIDE d)
{
    GEOM_REAL exponent = GEOM_MAX(a.exponent + b.exponent, c.exponent + d.exponent);
    GEOM_REAL a_digits = GEOM_WIDE_FN(digits_at)(a, exponent - b.exponent);
    GEOM_REAL c_digits = GEOM_WIDE_FN(digits_at)(c, exponent - d.exponent);
    GEOM_REAL cd = c_digits * d.digits;
    return GEOM_WIDE_FN(make)(GEOM_FMA(a_digits, b.digits, -cd) + GEOM_FMA(-c_digits, d.digits, cd), exponent);
}

/* An x from `make` as an ordinary number. One that is too large becomes infinite without raising overflow. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_WIDE_FN(to_real)(GEOM_WIDE x)
{
    const GEOM_REAL most = GEOM_CONSTANT(GEOM_EXPONENT_BIAS);
    const GEOM_REAL in_range = GEOM_SCALAR_FN(detail_shifted)(x.digits, GEOM_MIN(x.exponent, most));
    return in_range + GEOM_COPY_SIGN(GEOM_SELECT(GEOM_LESS(most, x.exponent), GEOM_INFINITY, GEOM_ZERO), x.digits);
}

/* a / b as an ordinary number. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_WIDE_FN(ratio)(GEOM_WIDE a, GEOM_WIDE b)
{
    return GEOM_SCALAR_FN(detail_shifted)(GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(a.digits, b.digits)),
                                          a.exponent - b.exponent);
}
