/* The vocabulary of the bodies. A body is plain C, included once for each dimension and precision, and for SIMD packs.
 *
 * Capitals in a name are filled in: geom_pointNT_distance is geom_point3d_distance, geom_point2f_distance and so on.
 * `make api` defines each such spelling that it finds.
 *
 *   N   the dimension, GEOM_DIM; M is one less
 *   T   GEOM_SUFFIX: f or d, as GEOM_PRECISION is 32 or 64; or fx or dx if GEOM_PACKED
 *   S   f or d, for one lane of a pack
 *   X   fx or dx, even where a pack is one plain number
 *
 * A header includes a body for each type by naming it in GEOM_BODY, or for each precision in GEOM_TEMPLATE. A shared
 * body takes its stem from the one that includes it: geom_selfNT_add from geom_self, geom_ATOMIC_add from
 * GEOM_ATOMIC_STEM.
 *
 *   geom_real         float, double, or a pack of either
 *   geom_mask         the result of comparing two reals; combine masks with & and |
 *   geom_flag         0 or 1 in an integer as wide as a real, so that a struct of both has no padding
 *   geom_truth        a public answer of yes or no: a bool, or a pack's mask
 *   geom_sign         a public -1, 0 or +1: an int, or a pack of reals
 *   GEOM_LANE(x, i)   number i of the GEOM_LANES in a real
 *
 * A rare path that packs can't take is taken one lane at a time. GEOM_REDO(result, settled, type, call) puts the call's
 * result, of that type, in each lane that is not settled. In the call, GEOM_OF_LANE(type, value) is that lane's value.
 *
 * Any name that contains "detail" is private. So are these macros: the public headers only borrow them, and
 * return_names.h lists each one. A macro that one body needs is defined and undefined there.
 */
#ifndef GEOM_BODY_NAMES_H
#define GEOM_BODY_NAMES_H

#define GEOM_PASTE(a, b) a##b
#define GEOM_JOIN(a, b) GEOM_PASTE(a, b)
#define GEOM_PASTE_NAME(stem, dimension, suffix, rest) stem##dimension##suffix##rest
#define GEOM_SPELL(stem, dimension, suffix, rest) GEOM_PASTE_NAME(stem, dimension, suffix, rest)
#define GEOM_BELOW_2 1
#define GEOM_BELOW_3 2
#define GEOM_LOWER_DIM GEOM_JOIN(GEOM_BELOW_, GEOM_DIM)
#define GEOM_LANE_SUFFIX GEOM_BY_PRECISION(f, d)
#define GEOM_PACK_SUFFIX GEOM_BY_PRECISION(fx, dx)

/* Each function begins with one of these. A plain formula is public too, and may follow a user's fast-math flags. A
 * helper is always inlined, and so is the short common path of an eager function. hints.h has the last three, which are
 * for other paths. */
#define GEOM_API GEOM_INLINE GEOM_HOST_DEV
#define GEOM_PLAIN GEOM_INLINE GEOM_DETAIL_FOLLOWS_CALLER GEOM_HOST_DEV
#define GEOM_EAGER GEOM_INLINE GEOM_DETAIL_EAGER GEOM_HOST_DEV
#define GEOM_HELPER GEOM_FORCE_INLINE GEOM_HOST_DEV
#define GEOM_ASIDE GEOM_DETAIL_ASIDE GEOM_HOST_DEV
#define GEOM_RARE GEOM_DETAIL_RARE GEOM_HOST_DEV
#define GEOM_APART GEOM_DETAIL_APART GEOM_HOST_DEV

/* A tensor's row i, for an index that is known when compiling. */
#define GEOM_ROW(a, i) geom_vectorNT_load((a).c[i], 1)

/* Where a sym stores row i and column j, and the reverse. g++ would warn of (i) == (j) on the diagonal. */
#define GEOM_SYM_COUNT (GEOM_DIM * (GEOM_DIM + 1) / 2)
#define GEOM_SYM_PLACE(i, j) ((i) - (j) == 0 ? (i) : GEOM_DIM - 1 + (i) + (j))
#define GEOM_SYM_ROW(k) ((k) < GEOM_DIM ? (k) : ((k)-GEOM_DIM) / 2)
#define GEOM_SYM_COLUMN(k) ((k) < GEOM_DIM ? (k) : ((k)-GEOM_DIM + 3) / 2)
#define GEOM_SYM_COPIES(k) ((k) < GEOM_DIM ? 1 : 2) /* how many components place k stands for */

/* A loop whose count is known when compiling. */
#define GEOM_FOR(i, count) GEOM_DETAIL_UNROLL for (int i = 0; i < (count); i++)

#define GEOM_PICK_32(for_float, for_double) for_float
#define GEOM_PICK_64(for_float, for_double) for_double
#define GEOM_BY_PRECISION(for_float, for_double) GEOM_JOIN(GEOM_PICK_, GEOM_PRECISION)(for_float, for_double)

/* The number in one lane of a geom_real, and its format. */
#define geom_number GEOM_BY_PRECISION(float, double)
#define geom_word GEOM_BY_PRECISION(uint32_t, uint64_t)
#define GEOM_FRACTION_BITS GEOM_BY_PRECISION(23, 52)
#define GEOM_EXPONENT_BIAS GEOM_BY_PRECISION(127, 1023)
#define GEOM_EXPONENT_FIELD ((geom_word)(2 * GEOM_EXPONENT_BIAS + 1) << GEOM_FRACTION_BITS)
#define GEOM_EPSILON GEOM_BY_PRECISION(1.1920928955078125e-7, 2.220446049250313e-16)
#define GEOM_SMALLEST_NORMAL GEOM_BY_PRECISION(1.1754943508222875e-38, 2.2250738585072014e-308)

/* Operations that C's operators can't express on packs. See lane.h. */
#define GEOM_CONSTANT(x) geom_scalarT_detail_constant((geom_number)(x))
#define GEOM_LESS geom_scalarT_detail_less
#define GEOM_AT_MOST geom_scalarT_detail_at_most
#define GEOM_EQUAL geom_scalarT_detail_equal
#define GEOM_ANY geom_scalarT_detail_any
#define GEOM_ALL geom_scalarT_detail_all
#define GEOM_SELECT geom_scalarT_detail_select
#define GEOM_MIN geom_scalarT_detail_min
#define GEOM_MAX geom_scalarT_detail_max
#define GEOM_ABS geom_scalarT_detail_abs
#define GEOM_COPY_SIGN geom_scalarT_detail_copy_sign
#define GEOM_SQRT geom_scalarT_detail_sqrt
#define GEOM_FLOOR geom_scalarT_detail_floor
#define GEOM_FMA geom_scalarT_detail_fma
#define GEOM_CANCEL geom_scalarT_detail_cancel
#define GEOM_TO_FLAG geom_scalarT_detail_to_flag
#define geom_bits geom_scalarT_detail_bits
#define GEOM_TO_BITS geom_scalarT_detail_to_bits
#define GEOM_FROM_BITS geom_scalarT_detail_from_bits
#define GEOM_NOT geom_scalarT_detail_not
#define GEOM_ALWAYS GEOM_EQUAL(GEOM_ZERO, GEOM_ZERO)
#define GEOM_NEVER GEOM_LESS(GEOM_ZERO, GEOM_ZERO)

/* A select of reals that, like `?:`, works out only what some lane needs. */
#define GEOM_EITHER(mask, if_set, if_clear)                                                                            \
    GEOM_SELECT(mask, GEOM_ANY(mask) ? (if_set) : GEOM_ZERO, GEOM_ALL(mask) ? GEOM_ZERO : (if_clear))

/* How many reals a struct of them holds, and the most that packs transpose in registers: a symmap's. */
#define GEOM_WIDTH(value) ((int)(sizeof(value) / (GEOM_LANES * sizeof(geom_number))))
#define GEOM_MOST_WIDTH 36

/* In place of `/` on reals, unless the divisor is a constant power of two. nvcc's --use_fast_math, which no macro
 * reveals, would estimate a float's quotient. */
#define GEOM_DIVIDE(a, b) GEOM_BY_PRECISION(GEOM_DETAIL_DIVIDE_32(a, b), ((a) / (b)))
#define GEOM_RECIPROCAL(x) GEOM_BY_PRECISION(GEOM_DETAIL_RECIPROCAL_32(x), (1 / (x)))

/* x * GEOM_ZERO is NaN unless x is finite. Under fast-math, clang would take x * 0 for 0. */
#ifdef GEOM_DETAIL_ASSUMES_FINITE
#define GEOM_ZERO GEOM_FROM_BITS(0)
#else
#define GEOM_ZERO GEOM_CONSTANT(0)
#endif
#define GEOM_ONE GEOM_CONSTANT(1)
#define GEOM_INFINITY geom_scalarT_detail_infinity()
#define GEOM_NAN geom_scalarT_detail_nan()

/* How many 32-bit limbs an exact sum may need, if each product has this many factors. */
#define GEOM_EXACT_LIMBS(degree) ((degree) * (2 * GEOM_EXPONENT_BIAS + GEOM_FRACTION_BITS + 1) / 32 + 3)

/* A position on an axis. Packs redefine these. See fold_index.h. */
#define geom_index int64_t
#define GEOM_INDEX_STEM geom_detail_index

/* One body serves every filter, and a constant count of taps leaves only its own work. */
#define GEOM_MOST_TAPS 4
#define GEOM_FOR_TAPS(k, taps)                                                                                         \
    GEOM_FOR (k, GEOM_MOST_TAPS)                                                                                       \
        if (k < (taps))

/* Calls function(taps, ...) with a count that is a constant. */
#define GEOM_WITH_CONSTANT_TAPS(taps, function, ...)                                                                   \
    ((taps) == 1   ? function(1, __VA_ARGS__)                                                                          \
     : (taps) == 2 ? function(2, __VA_ARGS__)                                                                          \
     : (taps) == 3 ? function(3, __VA_ARGS__)                                                                          \
                   : function(4, __VA_ARGS__))

/* Loops run over three axes. One that the field lacks has a single tap, and stands for the last axis in subscripts. */
#define GEOM_TAPS_ON(a, taps) ((a) < GEOM_DIM ? (taps) : 1)
#define GEOM_AXIS_OR_LAST(a) ((a) < GEOM_DIM ? (a) : GEOM_DIM - 1)
#define GEOM_FOR_PLANE(j, k, taps)                                                                                     \
    GEOM_FOR_TAPS (j, GEOM_TAPS_ON(1, taps))                                                                           \
        GEOM_FOR_TAPS (k, GEOM_TAPS_ON(2, taps))

#endif
