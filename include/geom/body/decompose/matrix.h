/* Each algorithm is compiled twice, with the same arithmetic. Up to 6 rows its loops are unrolled and no subscript
 * depends on the data, which keeps a matrix in a GPU's registers. */

/* A whole number near 16 log2 |x|. Sums of them are exact, and zero's is below any sum of the others. */
GEOM_HELPER geom_real geom_matrixT_detail_grade(geom_real x)
{
    const geom_real shift = GEOM_CONSTANT(1 / GEOM_EPSILON);
    return GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_ABS(x)) >> (GEOM_FRACTION_BITS - 4) | GEOM_TO_BITS(shift)) - shift;
}

GEOM_HELPER geom_real geom_matrixT_detail_grade_or_none(geom_real x)
{
    return GEOM_SELECT(GEOM_EQUAL(x, GEOM_ZERO), GEOM_CONSTANT(-2048.0 * GEOM_EXPONENT_BIAS),
                       geom_matrixT_detail_grade(x));
}

GEOM_HELPER void geom_matrixT_detail_exchange(geom_mask mask, geom_real *a, geom_real *b)
{
    const geom_real first = *a, second = *b;
    *a = GEOM_SELECT(mask, second, first);
    *b = GEOM_SELECT(mask, first, second);
}

/* clang-format off */
#define GEOM_DENSE_STEM GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_large)
#define GEOM_ROOM GEOM_MOST_UNKNOWNS
#define GEOM_IS_UNROLLED 0
#define GEOM_SPAN(i, from, to) GEOM_DETAIL_ROLLED_FOR (int i = (from); i < (to); i++)
#define GEOM_SPAN_DOWN(i, from, to) GEOM_DETAIL_ROLLED_FOR (int i = (to) - 1; i >= (from); i--)
#include "dense.h"

#define GEOM_DENSE_STEM GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_small)
#define GEOM_ROOM 6
#define GEOM_IS_UNROLLED 1
#define GEOM_SPAN(i, from, to) GEOM_FOR (i, GEOM_ROOM) if ((from) <= i && i < (to))
#define GEOM_SPAN_DOWN(i, from, to) \
    GEOM_DETAIL_UNROLL for (int i = GEOM_ROOM - 1; i >= 0; i--) if ((from) <= i && i < (to))
#include "dense.h"
/* clang-format on */

/* A host has no use for unrolled code unless it knows n. */
#if defined(GEOM_DETAIL_DEVICE)
#define GEOM_BY_SIZE(name, n, ...)                                                                                     \
    ((n) <= 6 ? GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_small_##name)(n, __VA_ARGS__)                           \
              : GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_large_##name)(n, __VA_ARGS__))
#elif defined(__GNUC__)
#define GEOM_BY_SIZE(name, n, ...)                                                                                     \
    (__builtin_constant_p(n) && (n) <= 6                                                                               \
         ? GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_small_##name)(n, __VA_ARGS__)                                \
         : GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_large_##name)(n, __VA_ARGS__))
#else
#define GEOM_BY_SIZE(name, n, ...) GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_large_##name)(n, __VA_ARGS__)
#endif

GEOM_HELPER bool geom_matrixT_detail_refuses(int n, geom_real *numbers, int count)
{
    GEOM_ASSERT(0 <= n && n <= GEOM_MOST_UNKNOWNS);
    if (0 <= n && n <= GEOM_MOST_UNKNOWNS)
        return false;
    GEOM_DETAIL_ROLLED_FOR (int i = 0; i < count; i++)
        numbers[i] = GEOM_NAN;
    return true;
}

/** Overwrites @p a with its LU factors, and writes #GEOM_PIVOTS_PER_ROW n numbers to @p pivots. Both are only for
 * `lu_solve`. Gives false if @p a is singular or not finite, or @p n is out of range. */
GEOM_EAGER geom_truth geom_matrixT_lu(int n, geom_real *a, geom_real *pivots)
{
    return geom_matrixT_detail_refuses(n, a, 0) ? GEOM_NEVER : GEOM_BY_SIZE(lu, n, a, pivots);
}

/** Overwrites @p b with the x for which A x = b, given what `lu` made of A. The error is at most 4 n eps cond A, and
 * the rows and columns may be in any units. All NaN if `lu` gave false. */
GEOM_EAGER void geom_matrixT_lu_solve(int n, const geom_real *lu, const geom_real *pivots, geom_real *b)
{
    if (!geom_matrixT_detail_refuses(n, b, n))
        GEOM_BY_SIZE(lu_solve, n, lu, pivots, b);
}

/** Overwrites @p b with the x for which A x = b, by `lu` and `lu_solve`. It overwrites @p a too. Gives false, and all
 * NaN, if @p a is singular or not finite, or @p n is out of range. */
GEOM_EAGER geom_truth geom_matrixT_solve(int n, geom_real *a, geom_real *b)
{
    return geom_matrixT_detail_refuses(n, b, n) ? GEOM_NEVER : GEOM_BY_SIZE(solve, n, a, b);
}

/** Overwrites the symmetric @p a, of which only the lower triangle is read, with the lower triangular L for which
 * L Lᵀ = A. Each entry of L Lᵀ is within (n + 1) eps √(AᵢᵢAⱼⱼ). Gives false, and all NaN, unless @p a is finite,
 * positive definite and not singular. */
GEOM_EAGER geom_truth geom_matrixT_cholesky(int n, geom_real *a)
{
    return geom_matrixT_detail_refuses(n, a, 0) ? GEOM_NEVER : GEOM_BY_SIZE(definite_cholesky, n, a);
}

/** Overwrites @p b with the x for which L Lᵀ x = b, given the @p l of `cholesky`, within 4 n eps cond A. */
GEOM_EAGER void geom_matrixT_cholesky_solve(int n, const geom_real *l, geom_real *b)
{
    if (!geom_matrixT_detail_refuses(n, b, n))
        GEOM_BY_SIZE(cholesky_solve, n, l, b);
}

#undef GEOM_BY_SIZE
