/* Numbers with an exponent of their own, which neither overflow nor underflow. For rare paths: they are slow. */

/* digits * 2^exponent. Zero has an exponent below that of any other number, so that sums ignore it. */
typedef struct {
    GEOM_REAL digits, exponent;
} GEOM_WIDE;

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_WIDE_FN(make)(GEOM_REAL digits, GEOM_REAL exponent)
{
    GEOM_UNIT unit = GEOM_SCALAR_FN(detail_unit_for)(GEOM_SCALAR_FN(detail_binade)(digits));
    GEOM_WIDE x = {digits * unit.reciprocal, GEOM_SELECT(GEOM_EQUAL(digits, GEOM_ZERO), GEOM_CONSTANT(-65536),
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

/* a / b as an ordinary number. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_WIDE_FN(ratio)(GEOM_WIDE a, GEOM_WIDE b)
{
    return GEOM_SCALAR_FN(detail_shifted)(GEOM_DIVIDE(a.digits, b.digits), a.exponent - b.exponent);
}
