/* Exponentials, logarithms and powers from + - * and /, so that they have the same bits everywhere. */

/* ln 2 in two parts, the first so short that its product with an exponent is exact. */
#define GEOM_LN_2_HIGH GEOM_CONSTANT(GEOM_BY_PRECISION(0.693115234375, 0.6931471805592082))
#define GEOM_LN_2_LOW GEOM_CONSTANT(GEOM_BY_PRECISION(3.1946184945309415e-5, 7.371002565167799e-13))
#define GEOM_LN_2 GEOM_CONSTANT(0.6931471805599453)
#define GEOM_OVER_LN_2 GEOM_CONSTANT(1.4426950408889634)

/* digits * 2^exponent, with digits near 1. */
typedef struct {
    geom_real digits, exponent;
} geom_scalarT_detail_split;

/* Even and odd powers are summed apart, which halves the wait. The highest power's term comes first. */
GEOM_HELPER geom_real geom_scalarT_detail_polynomial(const geom_number *terms, int degree, geom_real x)
{
    /* Not an array with the subscript k % 2, which Intel's compilers get wrong at -O2 where the loop stays rolled. */
    geom_real older = GEOM_CONSTANT(terms[0]), newer = GEOM_CONSTANT(terms[1]);
    GEOM_FOR (k, degree - 1) {
        const geom_real next = older * (x * x) + terms[k + 2];
        older = newer;
        newer = next;
    }
    return newer + x * older;
}

/* The whole number nearest to a small x. */
GEOM_HELPER geom_real geom_scalarT_detail_round(geom_real x)
{
    return x + GEOM_CONSTANT(1.5 * GEOM_INTEGER_SHIFT) - GEOM_CONSTANT(1.5 * GEOM_INTEGER_SHIFT);
}

/* Limits x, and keeps a NaN. */
GEOM_HELPER geom_real geom_scalarT_detail_within(geom_real x, geom_real limit)
{
    return GEOM_MIN(limit, GEOM_MAX(-limit, x));
}

/* e^r - 1 for |r| <= 0.35. The polynomial is a Chebyshev fit of (e^r - 1 - r) / r^2. */
GEOM_HELPER geom_real geom_scalarT_detail_small_expm1(geom_real r)
{
#if GEOM_PRECISION == 32
    const float terms[] = {1.98919699e-4f, 1.39345317e-3f, 8.33331003e-3f, 4.16664569e-2f, 0.166666667f, 0.5f};
#else
    const double terms[] = {2.0915433598076003e-9,
                            2.5106262550879078e-8,
                            2.755727183153613e-7,
                            2.755725286336732e-6,
                            2.480158732699005e-5,
                            1.9841269876840357e-4,
                            1.3888888888883332e-3,
                            8.333333333325551e-3,
                            4.166666666666667e-2,
                            0.1666666666666667,
                            0.5};
#endif
    return r + r * r * geom_scalarT_detail_polynomial(terms, GEOM_BY_PRECISION(5, 10), r);
}

/* e^x as (1 + digits) 2^exponent. Past its limit, no product of five numbers brings it back into range. */
GEOM_HELPER geom_scalarT_detail_split geom_scalarT_detail_split_exp_less_1(geom_real x)
{
    x = geom_scalarT_detail_within(x, GEOM_CONSTANT(5 * GEOM_EXPONENT_BIAS));
    const geom_real n = geom_scalarT_detail_round(x * GEOM_OVER_LN_2);
    const geom_scalarT_detail_split power = {
        geom_scalarT_detail_small_expm1(x - n * GEOM_LN_2_HIGH - n * GEOM_LN_2_LOW), n};
    return power;
}

/** eˣ, within 2 ulp. Unlike C's, it has the same bits on every machine. */
GEOM_API geom_real geom_scalarT_exp(geom_real x)
{
    const geom_scalarT_detail_split power = geom_scalarT_detail_split_exp_less_1(x);
    return geom_scalarT_detail_shifted(1 + power.digits, power.exponent);
}

/* e^x - 1 for x <= 0. */
GEOM_HELPER geom_real geom_scalarT_detail_expm1(geom_real x)
{
    const geom_scalarT_detail_split power = geom_scalarT_detail_split_exp_less_1(x);
    const geom_real scale = geom_scalarT_detail_power_of_two(power.exponent);
    return scale * power.digits + (scale - 1);
}

/* |x| 2^shift, with digits from sqrt(1/2) to sqrt(2). x is finite and not zero. */
GEOM_HELPER geom_scalarT_detail_split geom_scalarT_detail_split_of(geom_real x, geom_real shift)
{
    const geom_mask subnormal = GEOM_LESS(GEOM_ABS(x), GEOM_CONSTANT(GEOM_SMALLEST_NORMAL));
    x = GEOM_ABS(x) * GEOM_SELECT(subnormal, GEOM_CONSTANT(1 / GEOM_EPSILON), GEOM_ONE);
    shift = GEOM_SELECT(subnormal, shift - GEOM_FRACTION_BITS, shift);

    /* This sum carries into the exponent just when the digits reach sqrt(2). */
    const geom_bits one = GEOM_TO_BITS(GEOM_ONE), lowest = GEOM_TO_BITS(GEOM_CONSTANT(0.7071067811865476));
    const geom_bits exponent = (GEOM_TO_BITS(x) + (one - lowest)) & GEOM_EXPONENT_FIELD;
    const geom_scalarT_detail_split split = {GEOM_FROM_BITS(GEOM_TO_BITS(x) - exponent + one),
                                             geom_scalarT_detail_exponent(GEOM_FROM_BITS(exponent)) + shift};
    return split;
}

/* log(digits) + extra, for a small extra. With f = digits - 1 and s = f / (2 + f), the logarithm is 2 atanh(s), and
 * 2s = f - f^2/2 + s f^2/2. The polynomial is a Chebyshev fit of (2 atanh(s) / s - 2) / s^2 in s^2. */
GEOM_HELPER geom_real geom_scalarT_detail_small_log(geom_real digits, geom_real extra)
{
#if GEOM_PRECISION == 32
    const float terms[] = {0.295821589f, 0.399887318f, 0.666666852f};
#else
    const double terms[] = {0.14619343453512615, 0.15331487235865734, 0.18182896183483085, 0.2222221103781659,
                            0.28571428626570206, 0.3999999999989819,  0.666666666666667};
#endif
    const geom_real f = digits - 1, s = GEOM_DIVIDE(f, 2 + f), half_square = f * f / 2;
    const geom_real series = s * s * geom_scalarT_detail_polynomial(terms, GEOM_BY_PRECISION(2, 6), s * s);
    return f - (half_square - (s * (half_square + series) + extra));
}

/* log(x 2^shift) + extra, for a small extra. */
GEOM_HELPER geom_real geom_scalarT_detail_log(geom_real x, geom_real shift, geom_real extra)
{
    const geom_scalarT_detail_split split = geom_scalarT_detail_split_of(x, shift);
    const geom_real regular = split.exponent * GEOM_LN_2_HIGH +
                              geom_scalarT_detail_small_log(split.digits, split.exponent * GEOM_LN_2_LOW + extra);
    const geom_real not_positive = GEOM_SELECT(GEOM_EQUAL(x, GEOM_ZERO), -GEOM_INFINITY, GEOM_NAN);
    return GEOM_SELECT(GEOM_LESS(GEOM_ZERO, x), GEOM_SELECT(GEOM_LESS(x, GEOM_INFINITY), regular, x), not_positive);
}

/** The natural logarithm of @p x, within 2 ulp: −∞ at 0, and NaN below. Unlike C's, it has the same bits on every
 * machine. */
GEOM_API geom_real geom_scalarT_log(geom_real x)
{
    return geom_scalarT_detail_log(x, GEOM_ZERO, GEOM_ZERO);
}

/* log(1 + x). The extra term is what rounding the sum lost. */
GEOM_HELPER geom_real geom_scalarT_detail_log1p(geom_real x)
{
    const geom_real sum = 1 + x;
    return geom_scalarT_detail_log(sum, GEOM_ZERO, GEOM_DIVIDE(x - (sum - 1), sum));
}

/* log(high / low) for 0 <= low <= high, which keeps its digits as the two meet. */
GEOM_HELPER geom_real geom_scalarT_detail_log_ratio(geom_real high, geom_real low)
{
    const geom_mask fits = GEOM_LESS(high * GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), low);
    return GEOM_EITHER(fits, geom_scalarT_detail_log1p(GEOM_DIVIDE(high - low, low)),
                       geom_scalarT_log(high) - geom_scalarT_log(low));
}

/* x^p, within a few eps times 1 + |p| at any scale: the product of p and x's exponent is formed exactly. */
GEOM_HELPER geom_scalarT_detail_split geom_scalarT_detail_split_pow(geom_scalarT_detail_split x, geom_real p)
{
    const geom_real log_digits = geom_scalarT_detail_small_log(x.digits, GEOM_ZERO);
    const geom_real exponent = p * (x.exponent + log_digits * GEOM_OVER_LN_2),
                    limit = GEOM_CONSTANT(4 * GEOM_EXPONENT_BIAS);
    const geom_real n = geom_scalarT_detail_round(geom_scalarT_detail_within(exponent, limit));
    const geom_real p_high = GEOM_FROM_BITS(GEOM_TO_BITS(p) >> 12 << 12);
    const geom_real rest = (p_high * x.exponent - n + (p - p_high) * x.exponent) * GEOM_LN_2 + p * log_digits;
    const geom_scalarT_detail_split power = {
        1 + geom_scalarT_detail_small_expm1(GEOM_SELECT(GEOM_LESS(GEOM_ABS(exponent), limit), rest, GEOM_ZERO)), n};
    return power;
}

GEOM_HELPER geom_mask geom_scalarT_detail_is_whole(geom_real x)
{
    return GEOM_EQUAL(GEOM_FLOOR(x), x);
}

/* (x 2^shift)^p. A negative x needs a whole p. */
GEOM_HELPER geom_real geom_scalarT_detail_pow(geom_real x, geom_real shift, geom_real p)
{
    const geom_scalarT_detail_split power = geom_scalarT_detail_split_pow(geom_scalarT_detail_split_of(x, shift), p);
    const geom_real size = geom_scalarT_detail_shifted(power.digits, power.exponent);
    const geom_real sign = GEOM_SELECT(geom_scalarT_detail_is_whole(p / 2), GEOM_ONE, GEOM_COPY_SIGN(GEOM_ONE, x));
    const geom_real at_zero =
        GEOM_SELECT(GEOM_LESS(p, GEOM_ZERO), GEOM_INFINITY, GEOM_SELECT(GEOM_EQUAL(p, GEOM_ZERO), GEOM_ONE, GEOM_ZERO));
    return GEOM_SELECT(GEOM_EQUAL(x, GEOM_ZERO), at_zero, size * sign + x * GEOM_ZERO);
}

#undef GEOM_LN_2_HIGH
#undef GEOM_LN_2_LOW
#undef GEOM_LN_2
#undef GEOM_OVER_LN_2
