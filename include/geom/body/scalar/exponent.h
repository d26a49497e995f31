/* Exact scaling by powers of two, which keeps intermediates in range without changing their digits. */

GEOM_HELPER geom_real geom_scalarT_detail_infinity(void)
{
    return GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_ZERO) | GEOM_EXPONENT_FIELD);
}

GEOM_HELPER geom_real geom_scalarT_detail_nan(void)
{
    return GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_CONSTANT(1.5)) | GEOM_EXPONENT_FIELD);
}

GEOM_HELPER geom_mask geom_scalarT_detail_is_finite(geom_real x)
{
    return GEOM_LESS(GEOM_ABS(x), GEOM_INFINITY);
}

GEOM_HELPER geom_real geom_scalarT_detail_clamp(geom_real x, geom_real low, geom_real high)
{
    return GEOM_MIN(GEOM_MAX(x, low), high);
}

/* The result of an operation that the spare lanes of a register must not share, as what they hold could trap. */
GEOM_HELPER geom_real geom_scalarT_detail_unpaired(geom_real x)
{
#if GEOM_PRECISION == 32 && !GEOM_PACKED
    GEOM_DETAIL_UNPAIRED(x);
#endif
    return x;
}

/* For a number that may be noise, and has several uses. No vectoriser takes packs apart. */
GEOM_HELPER geom_real geom_scalarT_detail_pinned(geom_real x)
{
#if !GEOM_PACKED
    GEOM_DETAIL_PIN(x);
#endif
    return x;
}

/* |x| rounded down to a power of two: 0 below the normal range, and infinity for infinity and NaN. */
GEOM_HELPER geom_real geom_scalarT_detail_binade(geom_real x)
{
    return GEOM_FROM_BITS(GEOM_TO_BITS(x) & GEOM_EXPONENT_FIELD);
}

/* The larger and the smaller of two binades. A scalar's are compared where they were made, in integer registers. */
GEOM_HELPER geom_real geom_scalarT_detail_larger_binade(geom_real a, geom_real b)
{
#if GEOM_PACKED
    return GEOM_MAX(a, b);
#else
    const geom_bits first = GEOM_TO_BITS(a), second = GEOM_TO_BITS(b);
    return GEOM_FROM_BITS(first > second ? first : second);
#endif
}

GEOM_HELPER geom_real geom_scalarT_detail_smaller_binade(geom_real a, geom_real b)
{
#if GEOM_PACKED
    return GEOM_MIN(a, b);
#else
    const geom_bits first = GEOM_TO_BITS(a), second = GEOM_TO_BITS(b);
    return GEOM_FROM_BITS(first < second ? first : second);
#endif
}

GEOM_HELPER geom_mask geom_scalarT_detail_is_binade_in(geom_real binade, geom_number least, geom_number limit)
{
#if GEOM_PACKED
    return GEOM_AT_MOST(GEOM_CONSTANT(least), binade) & GEOM_LESS(binade, GEOM_CONSTANT(limit));
#else
    return GEOM_TO_BITS(binade) - GEOM_TO_BITS(least) < GEOM_TO_BITS(limit) - GEOM_TO_BITS(least);
#endif
}

/* A power of two in which to measure some numbers, so that the largest is below 4 and, if normal, at least 1. */
typedef struct {
    geom_real size;
    geom_real reciprocal;
    geom_real poison; /* +0 if all the numbers are finite, else NaN: adding it spreads NaN and removes -0 */
} geom_scalarT_detail_unit;

GEOM_HELPER geom_scalarT_detail_unit geom_scalarT_detail_unit_for(geom_real largest_binade)
{
    geom_scalarT_detail_unit unit;
    unit.size = geom_scalarT_detail_smaller_binade(
        geom_scalarT_detail_larger_binade(largest_binade, GEOM_CONSTANT(GEOM_SMALLEST_NORMAL)),
        GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL));
    unit.reciprocal = GEOM_FROM_BITS(2 * GEOM_TO_BITS(GEOM_ONE) - GEOM_TO_BITS(unit.size));
    unit.poison = largest_binade * GEOM_ZERO;
    return unit;
}

/* Adding this to a small whole number leaves that number in the low bits of the sum. */
#define GEOM_INTEGER_SHIFT (1 / GEOM_EPSILON)

/* The base-2 logarithm of a normal power of two. */
GEOM_HELPER geom_real geom_scalarT_detail_exponent(geom_real power)
{
    geom_bits shifted = (GEOM_TO_BITS(power) >> GEOM_FRACTION_BITS) | GEOM_TO_BITS(GEOM_CONSTANT(GEOM_INTEGER_SHIFT));
    return GEOM_FROM_BITS(shifted) - GEOM_CONSTANT(GEOM_INTEGER_SHIFT + GEOM_EXPONENT_BIAS);
}

/* 2 to a whole exponent, which is first clamped to the normal range. */
GEOM_HELPER geom_real geom_scalarT_detail_power_of_two(geom_real exponent)
{
    geom_real clamped =
        geom_scalarT_detail_clamp(exponent, GEOM_CONSTANT(1 - GEOM_EXPONENT_BIAS), GEOM_CONSTANT(GEOM_EXPONENT_BIAS));
    geom_real shifted = clamped + GEOM_CONSTANT(GEOM_INTEGER_SHIFT + GEOM_EXPONENT_BIAS);
    return GEOM_FROM_BITS(GEOM_TO_BITS(shifted) << GEOM_FRACTION_BITS);
}

/* x 2^exponent. The shift takes two factors, the nearer to 1 first, so that only the last rounds. */
GEOM_HELPER geom_real geom_scalarT_detail_shifted(geom_real x, geom_real exponent)
{
    geom_real last = geom_scalarT_detail_power_of_two(exponent);
    return geom_scalarT_detail_unpaired(
        x * geom_scalarT_detail_power_of_two(exponent - geom_scalarT_detail_exponent(last)) * last);
}

/* (a + b) / 2, also where the sum overflows. */
GEOM_HELPER geom_real geom_scalarT_detail_midpoint(geom_real a, geom_real b)
{
    return GEOM_SELECT(geom_scalarT_detail_is_finite(a + b), (a + b) / 2, a / 2 + b / 2);
}

/* What the rounded a + b lacks, exactly, by Knuth's method. */
GEOM_HELPER geom_real geom_scalarT_detail_lost_in_sum(geom_real a, geom_real b)
{
    const geom_real sum = a + b, of_b = sum - a;
    return (a - (sum - of_b)) + (b - of_b);
}

/* Whether a sum of squares neither overflowed nor lost a term that matters to underflow. */
GEOM_HELPER geom_mask geom_scalarT_detail_is_safe_square(geom_real square)
{
    return GEOM_LESS(GEOM_CONSTANT(GEOM_SMALLEST_NORMAL / GEOM_EPSILON / GEOM_EPSILON), square) &
           GEOM_LESS(square, GEOM_INFINITY);
}
