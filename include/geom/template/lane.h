/* The operations that batched bodies use in place of `if`, `?:` and <math.h>, on one number. Each has a twin for SIMD
 * packs in src/batch/ that gives the same bits. */

#define GEOM_MATH GEOM_BY_PRECISION(GEOM_DETAIL_MATH_32, GEOM_DETAIL_MATH_64)
#define GEOM_FORGET(x) GEOM_DETAIL_FORGET(x, GEOM_WORD)

typedef GEOM_WORD GEOM_BITS;

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SCALAR_FN(detail_constant)(GEOM_NUMBER x)
{
    return x;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_MASK GEOM_LESS(GEOM_REAL a, GEOM_REAL b)
{
    GEOM_FORGET(a);
    GEOM_FORGET(b);
    return a < b;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_MASK GEOM_AT_MOST(GEOM_REAL a, GEOM_REAL b)
{
    GEOM_FORGET(a);
    GEOM_FORGET(b);
    return a <= b;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_MASK GEOM_EQUAL(GEOM_REAL a, GEOM_REAL b)
{
    GEOM_FORGET(a);
    GEOM_FORGET(b);
    return a == b;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_ANY(GEOM_MASK mask)
{
    return mask != 0;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_ALL(GEOM_MASK mask)
{
    return mask != 0;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SELECT(GEOM_MASK mask, GEOM_REAL if_set, GEOM_REAL if_clear)
{
#ifdef GEOM_DETAIL_ASSUMES_FINITE /* as it would of the result of `?:` */
    if (mask)
        return if_set;
    return if_clear;
#else
    return mask ? if_set : if_clear;
#endif
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_FLAG GEOM_TO_FLAG(GEOM_MASK mask)
{
    return mask != 0;
}

/* Minimum and maximum give b on a tie or a NaN, as the x86 instructions do. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_MIN(GEOM_REAL a, GEOM_REAL b)
{
    return GEOM_SELECT(GEOM_LESS(a, b), a, b);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_MAX(GEOM_REAL a, GEOM_REAL b)
{
    return GEOM_SELECT(GEOM_LESS(b, a), a, b);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_ABS(GEOM_REAL x)
{
    return GEOM_MATH(fabs)(x);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_COPY_SIGN(GEOM_REAL magnitude, GEOM_REAL sign)
{
    return GEOM_MATH(copysign)(magnitude, sign);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SQRT(GEOM_REAL x)
{
#if GEOM_PRECISION == 32 && defined(GEOM_DETAIL_NVIDIA_DEVICE)
    return __fsqrt_rn(x);
#elif GEOM_PRECISION == 32 && defined(GEOM_DETAIL_SQRT_INSTRUCTION)
    __asm__(GEOM_DETAIL_SQRT_INSTRUCTION : "+x"(x));
    return x;
#else
    return GEOM_MATH(sqrt)(x);
#endif
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FLOOR(GEOM_REAL x)
{
    return GEOM_MATH(floor)(x);
}

/* ab + c, rounded once. A library call on some hosts, so for rare paths only. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FMA(GEOM_REAL a, GEOM_REAL b, GEOM_REAL c)
{
#ifdef GEOM_DETAIL_CALLS_FMA
    return GEOM_BY_PRECISION(geom_detail_fmaf, geom_detail_fma)(a, b, c);
#else
    return GEOM_MATH(fma)(a, b, c);
#endif
}

/* p - q for two products: zero if they are equal, even where the compiler fuses one of them into the subtraction. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_CANCEL(GEOM_REAL p, GEOM_REAL q)
{
#ifdef GEOM_DETAIL_ASSUMES_FINITE
    GEOM_FORGET(p);
    GEOM_FORGET(q);
    if (p == q)
        return p * 0 - q * 0;
    return p - q;
#else
    return p == q ? p * 0 - q * 0 : p - q;
#endif
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_BITS GEOM_TO_BITS(GEOM_REAL x)
{
    GEOM_BITS bits;
    GEOM_FORGET(x);
    GEOM_DETAIL_MEMCPY(&bits, &x, sizeof bits);
    return bits;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FROM_BITS(GEOM_BITS bits)
{
    GEOM_REAL x;
    GEOM_DETAIL_MEMCPY(&x, &bits, sizeof x);
    GEOM_FORGET(x);
    return x;
}

#undef GEOM_MATH
#undef GEOM_FORGET
